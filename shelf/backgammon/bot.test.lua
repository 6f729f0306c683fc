-- The bot's decisions, as seat 1, are sent as the steps of a match.
local board, turns, bot = require("board"), require("turns"), require("bot")

local function plays(name, mine, theirs, high, low, moves)
  local checkers = { board.side(mine), board.side(theirs) }
  local choices = turns.legal(checkers[1], checkers[2], high == low and { high, high, high, high } or { high, low })
  return {
    name = "the bot " .. name,
    options = { goal = 1 },
    position = { checkers = checkers, turn_seat = 1 },
    dice = { high, low },
    steps = { { 1, bot({ checkers = checkers }, { seat = 1, kind = "move", choices = choices }) } },
    expect = { events = { { seat = 1, moves = moves } } },
  }
end

-- The bot decides for both seats, in a match to 7.
local function cubes(name, mine, theirs, scores, expected)
  local checkers = { board.side(mine), board.side(theirs) }
  local view = { checkers = checkers, scores = scores, goal = 7, cube = { value = 1 } }
  local steps = { { 1, bot(view, { seat = 1, kind = "cube" }) } }
  if steps[1][2] == "double" then steps[2] = { 2, bot(view, { seat = 2, kind = "doubled" }) } end
  return {
    name = "the bot " .. name,
    options = { goal = 7 },
    position = { checkers = checkers, scores = scores, turn_seat = 1 },
    steps = steps,
    expect = { state = expected },
  }
end

local START = board.starting_side()
local RACER = { [4] = 3, [5] = 4, [6] = 4, [8] = 2, [10] = 2 }
local EIGHT_BEHIND = { [4] = 3, [5] = 4, [6] = 4, [10] = 2, [12] = 2 }
local FAR_BEHIND = { [4] = 2, [5] = 3, [6] = 4, [11] = 3, [12] = 3 }
local TAKEN = { cube = { value = 2, seat = 2 } }

-- Nothing blocks fifteen lone checkers, so 1-1 can be played in 2,226 ways.
local SCATTERED = {}
for _, point in ipairs({ 3, 5, 6, 8, 9, 11, 12, 14, 15, 17, 18, 20, 21, 23, 24 }) do
  SCATTERED[point] = 1
end

return {
  plays("makes its five point", START, START, 3, 1, "8/5 6/5"),
  plays("makes its bar point", START, START, 6, 1, "13/7 8/7"),
  plays("runs to safety", START, START, 6, 5, "24/13"),
  plays("hits a blot", START, { [24] = 2, [13] = 4, [9] = 1, [8] = 3, [6] = 5 }, 6, 2, "24/16*"),
  plays("bears off when it can", { 1, 2, 2, 2, 2, 2 }, RACER, 5, 2, "5/off 2/off"),
  plays("copes with the widest roll", SCATTERED, { [25] = 2 }, 1, 1, nil),
  cubes("does not double at the start", START, START, { 0, 0 }, { cube = { value = 1 }, scores = { 0, 0 } }),
  cubes("doubles and takes with a fair lead", RACER, EIGHT_BEHIND, { 0, 0 }, TAKEN),
  cubes("doubles and drops with a long lead", RACER, FAR_BEHIND, { 0, 0 }, { scores = { 1, 0 } }),
  cubes("doubles at once after the Crawford game", START, START, { 2, 6 }, TAKEN),
}
