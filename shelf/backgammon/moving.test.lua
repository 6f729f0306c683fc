-- Moving, hitting and bearing off. Seat 1 is on roll in a single game, and each side counts from its own home.
local board = require("board")

-- turn("13/8:5 bar/22:3") is the command that plays 13/8 with a 5, and enters with a 3.
local function turn(written)
  local steps = {}
  for from, to, die in written:gmatch("(%w+)/(%w+):(%d)") do
    table.insert(steps, { from = tonumber(from) or from, to = tonumber(to) or to, die = tonumber(die) })
  end
  return { steps = steps }
end

local function case(name, mine, theirs, dice, test)
  test.name, test.options, test.dice = name, { goal = 1 }, dice
  test.position = { checkers = { board.side(mine), board.side(theirs) }, turn_seat = 1 }
  return test
end

local function only(kind, ...)
  local choices = {}
  for i, written in ipairs({ ... }) do
    choices[i] = turn(written)
  end
  return { expect = { waiting = { 1 }, kind = kind, choices = choices } }
end

local function logged(written, moves)
  return { steps = { { 1, turn(written) } }, expect = { events = { { seat = 1, moves = moves } } } }
end

local function scores(points)
  return { steps = { { 1, turn("1/off:2") } }, expect = { state = { scores = { points, 0 } }, ranks = { 1, 2 } } }
end

local AWAY = { [2] = 2 }
local CLOSED = { 2, 2, 2, 2, 2, 2, [13] = 3 }

return {
  {
    name = "the opening roll is thrown again if level, and the higher die starts with both",
    dice = { 4, 4, 1, 3 },
    steps = { { 2, turn("8/5:3 6/5:1") } },
    expect = { events = { { seat = 2, high = 3, low = 1 }, { seat = 2, moves = "8/5 6/5" } }, waiting = { 1 } },
  },
  case("two checkers block a point", { [13] = 1 }, { [18] = 2 }, { 6, 1 }, only("move", "13/12:1 12/6:6")),
  case("one checker cannot jump two blocked points", { [13] = 1 }, { [18] = 2, [13] = 2 }, { 6, 1, 2, 1 }, {
    expect = { events = { "{seat} rolls {high}-{low} and has no legal move" }, waiting = { 2 } },
  }),
  case("a double is played four times", { [20] = 1 }, AWAY, { 3, 3 }, only("move", "20/17:3 17/14:3 14/11:3 11/8:3")),
  case("a double is played as far as it goes", { [20] = 1 }, { [14] = 2 }, { 3, 3 }, only("short", "20/17:3 17/14:3")),
  case(
    "a step that would leave the other die unplayable is not allowed",
    { [24] = 1, [3] = 1 },
    { [7] = 2 },
    { 6, 1 },
    only("move", "24/23:1 23/17:6")
  ),
  case(
    "of two dice that exclude each other, the higher",
    { [13] = 1 },
    { [19] = 2 },
    { 1, 6 },
    only("short", "13/7:6")
  ),
  case(
    "the lower die, if only it can be played",
    { [13] = 1 },
    { [18] = 2, [19] = 2 },
    { 1, 6 },
    only("short", "13/12:1")
  ),
  case("a blot that is hit goes to the bar", { [13] = 1 }, { [18] = 1, [6] = 2 }, { 6, 1, 2, 1 }, {
    steps = { { 1, turn("13/7:6 7/6:1") } },
    expect = {
      state = { checkers = { board.side({ [6] = 1 }), board.side({ [25] = 1, [6] = 2 }) } },
      events = { { text = "{seat} hits with {moves}", moves = "13/7*/6" } },
      kind = "enter",
    },
  }),
  case(
    "the bar is emptied first",
    { [25] = 1, [13] = 1 },
    { [6] = 2 },
    { 6, 1 },
    only("enter", "bar/24:1 24/18:6", "bar/24:1 13/7:6")
  ),
  case(
    "nothing else moves while one stays on the bar",
    { [25] = 2, [13] = 1 },
    { [6] = 2 },
    { 6, 1 },
    only("short", "bar/24:1")
  ),
  case("a closed home cannot be entered", { [25] = 1, [13] = 1 }, CLOSED, { 6, 1, 2, 1 }, {
    expect = {
      events = { { text = "{seat} rolls {high}-{low} and cannot enter from the bar", seat = 1, high = 6, low = 1 } },
      state = { rolls = { { stuck = "Cannot enter" }, { dice = { 2, 1 } } } },
      waiting = { 2 },
    },
  }),
  case("nothing is borne off until all are home", { [20] = 1, [2] = 1 }, { [12] = 2 }, { 6, 2 }, {
    steps = { { 1, turn("20/14:6 2/off:2"), refused = true }, { 1, turn("20/14:6 14/12:2") } },
    expect = { waiting = { 2 } },
  }),
  case(
    "the last checker home lets the other die bear off",
    { [8] = 1, [1] = 1 },
    AWAY,
    { 6, 1 },
    only("move", "8/2:6 2/1:1", "8/2:6 1/off:1", "8/7:1 7/1:6")
  ),
  case(
    "a high die bears off only the highest checker",
    { [4] = 1, [3] = 1, [2] = 1 },
    AWAY,
    { 6, 5 },
    only("move", "4/off:6 3/off:5")
  ),
  case(
    "an empty point bears nothing off while a checker is behind it",
    { [6] = 2, [3] = 1 },
    { [23] = 2 },
    { 4, 4, 2, 1 },
    {
      expect = { events = { "{seat} rolls {high}-{low} and has no legal move" }, waiting = { 2 } },
    }
  ),
  case("the last checker needs only one die", { [3] = 1 }, AWAY, { 6, 1 }, only("move", "3/off:6", "3/2:1 2/off:6")),
  case("a loser who has borne off loses 1, even from the bar", { 1 }, { [25] = 1, [6] = 13 }, { 2, 1 }, scores(1)),
  case("a gammon is worth 2", { 1 }, { [18] = 1, [6] = 14 }, { 2, 1 }, scores(2)),
  case("a checker in the winner's home makes a backgammon", { 1 }, { [19] = 1, [6] = 14 }, { 2, 1 }, scores(3)),
  case("a checker on the bar makes a backgammon", { 1 }, { [25] = 1, [6] = 14 }, { 2, 1 }, scores(3)),
  case("the log joins the steps of one checker", { [24] = 1 }, AWAY, { 6, 5 }, logged("24/18:6 18/13:5", "24/13")),
  case(
    "the log counts checkers that go together",
    { [8] = 2, [6] = 2 },
    { [20] = 1 },
    { 3, 3 },
    logged("8/5:3 8/5:3 6/3:3 6/3:3", "8/5*(2) 6/3(2)")
  ),
}
