-- The bot. Playouts show which groups live and which points are in doubt, tactics and influence give each
-- move a first value, and more playouts choose among the best few.
local life, playouts, rules = require("life"), require("playouts"), require("rules")
local list_candidates = require("bot.candidates")

-- The turns of playouts that a decision may use, to survey the board and then to compare moves.
local SURVEY_TURNS, TRIAL_TURNS = 10000, 18000
local MOST_SURVEYS, MOST_TRIALS, FINALISTS = 120, 60, 8

--- Fills in the turn's `ownership` and each group's `outlook`. Returns the playouts' results.
local function survey(turn, series)
  local results = {}
  while series.turns < SURVEY_TURNS and #results < MOST_SURVEYS do
    local lead, first_to_play = series.play(turn.colour, nil, turn.last)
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
  local finalists, weight = table.move(candidates, 1, left, 1, {}), 1 + variance / VALUE_VARIANCE
  for _, it in ipairs(finalists) do
    it.total, it.weight = (it.value - best_value + mean) * weight, weight
  end
  while #finalists > 1 do
    local stop = series.turns + TRIAL_TURNS // 3
    for _ = 1, MOST_TRIALS do
      for _, it in ipairs(finalists) do
        it.total, it.weight = it.total + series.play(turn.colour, it.point), it.weight + 1
        it.value = it.total / it.weight
      end
      if series.turns > stop then break end
    end
    table.sort(finalists, by_value)
    finalists = table.move(finalists, 1, (#finalists + 1) // 2, 1, {})
  end
  return finalists[1].point
end

local function choose_move(view, ask)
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
  }
  for _, choice in ipairs(ask.choices) do
    if choice ~= "pass" then table.insert(turn.legal, grid.point_named[choice.at]) end
  end
  turn.openness = #turn.legal / #grid.points

  local series = playouts.from(position, math.random(1 << 30))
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
  local least = {}
  for _, group in ipairs(life.judge(view.board)) do
    if group.outlook < (group.colour == seat and -life.DEAD or 2 * life.DEAD) then least[#least + 1] = group.name end
  end
  local function lead(dead)
    return rules.lead(rules.count(view.board, dead, view.komi), seat)
  end
  local offered, expected = lead(view.dead), lead(life.dead_groups(view.board))
  local costs_the_game = expected >= 0 and offered <= 0
  return (offered >= expected or offered >= lead(least) and not costs_the_game) and "accept" or "play_on"
end

return function(view, ask)
  if ask.kind == "mark" then return ask.default end
  if ask.kind == "review" then return review(view, ask.seat) end
  return choose_move(view, ask)
end
