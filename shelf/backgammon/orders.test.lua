-- The page must accept exactly the orders of steps that the rules allow. Each test works the legal
-- orders out one die at a time, and compares them with those that the page would make of the choices.
local board, turns = require("board"), require("turns")

local function without(list, index)
  local rest = { table.unpack(list) }
  table.remove(rest, index)
  return rest
end

local function after(sides, step)
  local moved = { { table.unpack(sides[1]) }, { table.unpack(sides[2]) } }
  board.move(moved[1], moved[2], step)
  return moved
end

local function single_steps(sides, die)
  local steps, rearmost = {}, board.rearmost(sides[1])
  for from = rearmost == 25 and 25 or 1, rearmost do
    local to = from - die
    local may_land = to > 0 and sides[2][25 - to] < 2
    local may_leave = rearmost <= 6 and (to == 0 or to < 0 and from == rearmost)
    if sides[1][from] > 0 and (may_land or may_leave) then
      table.insert(steps, { from = from == 25 and "bar" or from, to = may_land and to or "off" })
    end
  end
  return steps
end

-- Scores each order by the pips of the dice that it uses: the rules want the most dice, and then the higher.
local function score_orders(sides, dice, written, used, scores)
  scores[written] = math.max(scores[written] or 0, board.rearmost(sides[1]) == 0 and 99 or used)
  for i, die in ipairs(dice) do
    for _, step in ipairs(die ~= dice[i - 1] and single_steps(sides, die) or {}) do
      score_orders(
        after(sides, step),
        without(dice, i),
        written .. " " .. step.from .. "/" .. step.to,
        used + die,
        scores
      )
    end
  end
end

local function legal_orders(sides, dice)
  local scores, most, orders = {}, 0, {}
  score_orders(sides, dice, "", 0, scores)
  local all = dice[1] * #dice // 2 + dice[2] * #dice // 2
  for _, score in pairs(scores) do
    most = math.max(most, math.min(score, all))
  end
  for written, score in pairs(scores) do
    if score >= most and written ~= "" then orders[written] = true end
  end
  return orders
end

local function page_orders(sides, steps, any_order, written, found)
  if #steps == 0 then found[written] = true end
  for i, step in ipairs(steps) do
    local waits_for_bar = steps[1].from == "bar" and step.from ~= "bar"
    if i == 1 or any_order and not waits_for_bar and (step.from == "bar" or sides[1][step.from] > 0) then
      page_orders(
        after(sides, step),
        without(steps, i),
        any_order,
        written .. " " .. step.from .. "/" .. step.to,
        found
      )
    end
  end
end

local function compare(sides, dice)
  local choices, _, any_order = turns.legal(sides[1], sides[2], dice)
  local legal, offered = legal_orders(sides, dice), {}
  for _, choice in ipairs(choices) do
    local found = {}
    page_orders(sides, choice.steps, any_order, "", found)
    for written in pairs(found) do
      assert(legal[written], "the page would accept" .. written)
      assert(not offered[written], "two choices are made by" .. written)
      offered[written] = true
    end
  end
  for written in pairs(legal) do
    assert(offered[written], "the page would refuse" .. written)
  end
  return choices
end

local function case(name, mine, theirs, high, low)
  local sides = { board.side(mine), board.side(theirs) }
  return {
    name = "every legal order: " .. name,
    options = { goal = 1 },
    position = { checkers = sides, turn_seat = 1 },
    dice = { high, low },
    expect = { choices = compare(sides, high == low and { high, high, high, high } or { high, low }) },
  }
end

local START = board.starting_side()

return {
  case("an opening 6-1", START, START, 6, 1),
  case("an opening 4-4", START, START, 4, 4),
  case("hitting on the way", { [13] = 2, [7] = 1 }, { [13] = 1, [19] = 1 }, 6, 1),
  case("a double with two on the bar", { [25] = 2, [13] = 2, [8] = 1 }, START, 2, 2),
  case("coming home and bearing off with a double", { [8] = 1, [6] = 2, [2] = 2 }, { 2 }, 2, 2),
  case("coming home and bearing off with two dice", { [7] = 1, [6] = 2, [3] = 2 }, { 2 }, 6, 3),
  case("a high die after a low one", { [6] = 1, [5] = 1, [2] = 1 }, { 2 }, 6, 1),
  case("two high dice", { [4] = 1, [2] = 2 }, { 2 }, 6, 5),
  case("a high double", { [5] = 1, [3] = 2, [1] = 2 }, { 2 }, 4, 4),
  case("bearing off past an anchor", { [6] = 2, [5] = 2, [2] = 2 }, { [24] = 2 }, 5, 2),
}
