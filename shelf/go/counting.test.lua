local bot = require("bot.steady")

local function after_two_passes(...)
  return { { 1, "pass" }, { 2, "pass" }, ... }
end

local function mark(...)
  return { type = "count", dead = { ... } }
end

-- Black has five columns and White four, and each has left something behind the other's wall.
local WALLS = {
  "....XO...",
  "....XO...",
  ".OO.XO...",
  "....XO...",
  "XXXXXOOOO",
  "....XO...",
  "....XO.X.",
  "....XO...",
  "....XO...",
}

-- Neither can take a liberty of the two groups in the corner without losing its own.
local SEKI = {
  ".XXXX.OX.",
  "OOOOOOOX.",
  "XXXXXXXX.",
  ".........",
  "XXXXXXXXX",
  "OOOOOOOOO",
  ".........",
  "..O...O..",
  ".........",
}

-- The group at the top has two eyes. The one at the bottom has a single long one, with Black inside it.
local EYES = {
  ".O.OX....",
  "OOOOX....",
  "XXXXX....",
  ".........",
  "....X....",
  ".........",
  "XXXXX....",
  "OOOOX....",
  ".X.OX....",
}

local function reviews(name, marking, phase)
  local answer = bot({ board = WALLS, komi = 7.5, dead = marking.dead }, { seat = 2, kind = "review" })
  return {
    name = "the bot " .. name,
    position = { board = WALLS },
    steps = after_two_passes({ 1, marking }, { 2, answer }),
    expect = { state = { phase = phase } },
  }
end

return {
  {
    name = "an empty board goes to White by the komi",
    steps = after_two_passes(),
    expect = { ranks = { 2, 1 }, events = { { black = 0, white = 7.5 } } },
  },
  {
    name = "a level count is a draw",
    options = { komi = "0" },
    steps = after_two_passes(),
    expect = { ranks = { 1, 1 } },
  },
  {
    name = "whoever passed first marks, and dead stones count for their captor",
    position = { board = WALLS },
    steps = after_two_passes(
      { expect = { waiting = { 1 }, kind = "mark", state = { dead = { "b7", "h3" } } } },
      { 1, mark("b7", "h3"), expect = { waiting = { 2 }, choices = { "accept", "play_on" } } },
      { 2, "accept" }
    ),
    expect = { ranks = { 1, 2 }, events = { { black = 45, white = 43.5 } } },
  },
  {
    name = "a group is marked by its first stone alone",
    position = { board = WALLS },
    steps = after_two_passes({ 1, mark("c7"), refused = true }, { 1, mark("a1"), refused = true }),
  },
  {
    name = "the players may agree on any marking, and a point that both touch is nobody's",
    position = { board = WALLS },
    steps = after_two_passes({ 1, mark("h3") }, { 2, "accept" }),
    expect = { ranks = { 2, 1 }, events = { { black = 29, white = 45.5 } } },
  },
  {
    name = "a false marking is refused by default",
    position = { board = WALLS },
    steps = after_two_passes({ 1, mark("b7", "f9") }),
    expect = { choices = { "play_on", "accept" } },
  },
  {
    name = "after a refusal, play goes on in turn and every stone counts as alive",
    position = { board = WALLS },
    steps = after_two_passes(
      { 1, mark("b7", "f9") },
      { 2, "play_on", expect = { waiting = { 1 }, kind = "play_out" } },
      { 1, "pass" },
      { 2, { at = "j1" } },
      { 1, "pass" },
      { 2, "pass" }
    ),
    expect = { ranks = { 2, 1 }, events = { { black = 30, white = 34.5 } } },
  },
  {
    name = "the marker may play on instead",
    position = { board = WALLS },
    steps = after_two_passes({ 1, "play_on" }),
    expect = { waiting = { 1 }, kind = "play_out", state = { dead = {} } },
  },
  {
    name = "nothing in a seki is suggested as dead, and its liberties are nobody's",
    position = { board = SEKI },
    steps = after_two_passes({ expect = { state = { dead = {} } } }, { 1, mark() }, { 2, "accept" }),
    expect = { events = { { black = 35, white = 51.5 } } },
  },
  {
    name = "a group with one eye is suggested as dead, and one with two is not",
    position = { board = EYES },
    steps = after_two_passes(),
    expect = { state = { dead = { "a2" } } },
  },
  {
    name = "a player may resign during the marking",
    position = { board = WALLS },
    steps = after_two_passes({ 1, mark() }, { resign = 2 }),
    expect = { ranks = { 1, 2 } },
  },
  reviews("accepts a true marking, though it loses", mark("b7", "h3"), "over"),
  reviews("refuses a marking that leaves a dead stone", mark("b7"), "play_out"),
  reviews("refuses a marking that kills a living group", mark("b7", "h3", "f9"), "play_out"),
}
