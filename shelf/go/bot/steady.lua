-- The bot. Playouts show which groups live and which points are in doubt, tactics and influence give each
-- move a first value, and more playouts choose among the best few.
local life, playouts, rules = require("life"), require("playouts"), require("rules")
local list_candidates = require("bot.candidates")

-- The work that playouts may do for a decision. Two fifths survey the board, and a fifth goes to each round of trials.
local WORK = 300000
local MOST_SURVEYS, MOST_TRIALS, FINALISTS = 120, 60, 8

--- Fills in the turn's `ownership` and each group's `outlook`. Returns the playouts' results.
--- They are not told of the last move, so that whatever it threatens shows as being in doubt.
local function survey(turn, series)
  local results = {}
  while series.work < turn.work * 2 // 5 and #results < MOST_SURVEYS do
    local lead, first_to_play = series.play(turn.colour)
    results[#results + 1] = { lead = lead, first_to_play = first_to_play }
  end
  turn.ownership = {}
  for _, point in ipairs(turn.position.grid.points) do
    turn.ownership[point] = series.ownership(point, turn.colour)
  end
  for _, group in ipairs(turn.position.groups) do
    group.outlook = life.outlook(series, group)
  end
  return results
end

local function mean_and_variance(results)
  local sum, squares = 0, 0
  for _, result in ipairs(results) do
    sum, squares = sum + result.lead, squares + result.lead * result.lead
  end
  local mean = sum / #results
  return mean, squares / #results - mean * mean
end

-- How far a first value is usually wrong, as a variance. The noisier the playouts, the less they move it.
local VALUE_VARIANCE = 16

--- Credits a move with how much better the playouts went in which we, and not the enemy, got there first.
local function learn_from_survey(candidate, results, colour, mean, variance)
  local gain = 0
  for _, result in ipairs(results) do
    local first = result.first_to_play[candidate.point]
    if first then gain = gain + (first == colour and result.lead - mean or mean - result.lead) end
  end
  candidate.value = candidate.value + gain / (#results + variance / VALUE_VARIANCE)
end

local function by_value(a, b)
  return a.value > b.value
end

--- Tries the best few in playouts, and drops the worse half after each round.
local function best_of(candidates, turn, series, mean, variance)
  table.sort(candidates, by_value)
  local left, best_value = math.min(#candidates, FINALISTS), candidates[1].value
  while candidates[left].value < best_value - 3 * math.sqrt(VALUE_VARIANCE) do
    left = left - 1
  end
  local finalists, weight = table.move(candidates, 1, left, 1, {}), 1 + variance / VALUE_VARIANCE
  for _, it in ipairs(finalists) do
    it.total, it.weight = (it.value - best_value + mean) * weight, weight
  end
  while #finalists > 1 do
    local stop = series.work + turn.work // 5
    for _ = 1, MOST_TRIALS do
      for _, it in ipairs(finalists) do
        it.total, it.weight = it.total + series.play(turn.colour, it.point, turn.last), it.weight + 1
        it.value = it.total / it.weight
      end
      if series.work > stop then break end
    end
    table.sort(finalists, by_value)
    finalists = table.move(finalists, 1, (#finalists + 1) // 2, 1, {})
  end
  return finalists[1].point
end

local function choose_move(view, ask, seed, work)
  local position = rules.position(view.board)
  local grid = position.grid
  local turn = {
    rows = view.board,
    position = position,
    colour = ask.seat,
    komi = view.komi,
    last = grid.point_named[view.last],
    has_enemy_passed = view.last == "pass",
    is_playing_out = view.phase == "play_out",
    legal = {},
    work = work,
  }
  for _, choice in ipairs(ask.choices) do
    if choice ~= "pass" then table.insert(turn.legal, grid.point_named[choice.at]) end
  end
  turn.openness = #turn.legal / #grid.points

  local series = playouts.from(position, seed)
  local results = survey(turn, series)
  local candidates = list_candidates(turn)
  if #candidates == 0 then return "pass" end
  local mean, variance = mean_and_variance(results)
  for _, candidate in ipairs(candidates) do
    learn_from_survey(candidate, results, turn.colour, mean, variance)
  end
  return { at = grid.names[best_of(candidates, turn, series, mean, variance)] }
end

--- Accepts a marking that is no worse than its own would be, with every doubtful group given away.
local function review(view, seat)
  local groups, least = life.judge(view.board), {}
  for _, group in ipairs(groups) do
    if group.outlook < (group.colour == seat and -life.DEAD or 2 * life.DEAD) then least[#least + 1] = group.name end
  end
  local function lead(dead)
    return rules.lead(rules.count(view.board, dead, view.komi), seat)
  end
  local offered, expected = lead(view.dead), lead(life.dead_among(groups))
  local costs_the_game = expected >= 0 and offered <= 0
  return (offered >= expected or offered >= lead(least) and not costs_the_game) and "accept" or "play_on"
end

--- Tests have no luck and a smaller budget, so they give the last two.
return function(view, ask, seed, work)
  if ask.kind == "mark" then return ask.default end
  if ask.kind == "review" then return review(view, ask.seat) end
  return choose_move(view, ask, seed or math.random(1 << 30), work or WORK)
end
