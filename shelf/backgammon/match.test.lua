-- The cube and the score.
local board = require("board")

local LAST_STEP = { steps = { { from = 1, to = "off", die = 2 } } }
local ABOUT_TO_WIN = { board.side({ 1 }), board.side({ [6] = 5 }) }
local ABOUT_TO_GAMMON = { board.side({ 1 }), board.side({ [6] = 15 }) }
-- The winning roll, and then an opening roll for seat 1.
local WIN_AND_START = { 2, 1, 3, 1 }
local OPENING_MOVE = { steps = { { from = 8, to = 5, die = 3 }, { from = 6, to = 5, die = 1 } } }

-- Seat 1 is on roll in a match to 7.
local function case(name, position, test)
  position.turn_seat = 1
  test.name, test.options, test.position = name, { goal = 7 }, position
  return test
end

return {
  case("a double that is taken gives the taker the cube", {}, {
    dice = { 3, 1 },
    steps = {
      { 1, "double", expect = { waiting = { 2 }, choices = { "take", "drop" } } },
      { 2, "take", expect = { state = { cube = { value = 2, seat = 2 } }, waiting = { 1 }, kind = "move" } },
      { 1, OPENING_MOVE, expect = { waiting = { 2 }, choices = { "roll", "double" } } },
      { 2, "double" },
      { 1, "take" },
    },
    expect = { state = { cube = { value = 4, seat = 1 } } },
  }),
  case("a drop loses the old stake, and a new game begins", { cube = { value = 2, seat = 1 } }, {
    steps = { { 1, "double" }, { 2, "drop" } },
    expect = { state = { scores = { 2, 0 }, cube = { value = 1, seat = false } }, kind = "move" },
  }),
  case("only the owner may redouble", { cube = { value = 2, seat = 2 } }, { expect = { kind = "move" } }),
  case("the cube is dead if the stake already wins the match", { cube = { value = 2, seat = 1 }, scores = { 5, 0 } }, {
    expect = { kind = "move" },
  }),
  case("the cube lives one point short of that", { cube = { value = 2, seat = 1 }, scores = { 4, 0 } }, {
    expect = { kind = "cube" },
  }),
  case("the cube multiplies a gammon", { checkers = ABOUT_TO_GAMMON, cube = { value = 2, seat = 2 } }, {
    dice = WIN_AND_START,
    steps = { { 1, LAST_STEP } },
    expect = {
      events = { { text = "{seat} wins a gammon, for {points} points", points = 4 } },
      state = { scores = { 4, 0 }, crawford = false, checkers = { board.starting_side(), board.starting_side() } },
    },
  }),
  case(
    "nobody doubles in the game after a player reaches match point",
    { checkers = ABOUT_TO_WIN, scores = { 5, 2 } },
    {
      dice = WIN_AND_START,
      steps = { { 1, "roll" }, { 1, LAST_STEP }, { 1, OPENING_MOVE } },
      expect = { state = { crawford = true }, waiting = { 2 }, kind = "move" },
    }
  ),
  case(
    "the trailer may double again after the Crawford game",
    { checkers = ABOUT_TO_WIN, scores = { 2, 6 }, crawford = true },
    {
      dice = { 2, 1, 1, 3 },
      steps = { { 1, LAST_STEP }, { 2, OPENING_MOVE } },
      expect = { state = { crawford = false }, waiting = { 1 }, kind = "cube" },
    }
  ),
  case("there is no second Crawford game", { checkers = ABOUT_TO_WIN, scores = { 5, 6 } }, {
    dice = WIN_AND_START,
    steps = { { 1, "roll" }, { 1, LAST_STEP } },
    expect = { state = { scores = { 6, 6 }, crawford = false } },
  }),
  case("passing the goal wins the match", { checkers = ABOUT_TO_GAMMON, scores = { 6, 6 } }, {
    dice = WIN_AND_START,
    steps = { { 1, LAST_STEP } },
    expect = { state = { scores = { 8, 6 } }, ranks = { 1, 2 } },
  }),
  case("a drop can bring on the Crawford game", { scores = { 5, 0 } }, {
    steps = { { 1, "double" }, { 2, "drop" } },
    expect = { state = { scores = { 6, 0 }, crawford = true } },
  }),
  case("a player who is doubled may resign the match", {}, {
    steps = { { 1, "double" }, { resign = 2 } },
    expect = { state = { resigned_seat = 2 }, ranks = { 1, 2 } },
  }),
}
