-- A diagram is the top left corner of a 9×9 board, so its first row is row 9.
local function board(diagram)
  local rows = {}
  for row = 1, 9 do
    rows[row] = ((diagram[row] or "") .. "........."):sub(1, 9)
  end
  return rows
end

local function at(point)
  return { at = point }
end

local KO = board({ ".XO.", "XO.O", ".XO." })

return {
  {
    name = "Black begins, and the players take turns",
    steps = {
      { 2, at("e5"), refused = true },
      { 1, at("a9"), expect = { waiting = { 2 }, events = { { text = "{seat} plays {at}", seat = 1, at = "a9" } } } },
      { 2, at("j9") },
    },
    expect = { waiting = { 1 }, state = { board = board({ "X.......O" }) } },
  },
  {
    name = "a point must be empty and on the board, which has no column i",
    steps = {
      { 1, at("e5") },
      { 2, at("e5"), refused = true },
      { 2, at("i5"), refused = true },
      { 2, at("k5"), refused = true },
      { 2, at("a10"), refused = true },
    },
  },
  {
    name = "13 lines reach n13",
    options = { size = 13 },
    steps = { { 1, at("n13") }, { 2, at("o1"), refused = true } },
  },
  {
    name = "19 lines reach t19",
    options = { size = 19 },
    steps = { { 1, at("t19") }, { 2, at("t1") } },
    expect = { state = { board = { [1] = "..................X", [19] = "..................O" } } },
  },
  {
    name = "filling the last liberty captures a group, which is counted once",
    position = { board = board({ "OOX", "O.", "X" }) },
    steps = { { 1, at("b8") } },
    expect = { state = { board = board({ "..X", ".X", "X" }), captures = { 3, 0 } }, events = { { n = 3 } } },
  },
  {
    name = "a stone with no liberty may be played if it captures, even four groups",
    position = { board = board({ "..X..", ".XOX.", "XO.OX", ".XOX.", "..X.." }) },
    steps = { { 1, at("c7") } },
    expect = { state = { board = board({ "..X..", ".X.X.", "X.X.X", ".X.X.", "..X.." }), captures = { 4, 0 } } },
  },
  {
    name = "suicide is refused",
    position = { board = board({ ".O", "O." }) },
    steps = { { 1, at("a9"), refused = true } },
  },
  {
    name = "so is the suicide of a group",
    position = { board = board({ "X.O", "OO." }) },
    steps = { { 1, at("b9"), refused = true }, { 1, "pass" }, { 2, at("b9") } },
    expect = { state = { captures = { 0, 1 } } },
  },
  {
    name = "a ko cannot be taken back at once, but can after moves elsewhere",
    position = { board = KO },
    steps = {
      { 1, at("c8"), expect = { state = { forbidden = { "b8" } } } },
      { 2, at("b8"), refused = true },
      { 2, at("j1") },
      { 1, at("a1") },
      { 2, at("b8") },
    },
    expect = { state = { captures = { 1, 1 } } },
  },
  {
    name = "passes do not lift a ko",
    position = { board = KO },
    steps = { { 1, at("c8") }, { 2, "pass" }, { 1, "pass" }, { 2, "play_on" }, { 2, at("b8"), refused = true } },
  },
  {
    name = "taking back at once is allowed in a snapback, which is a new position",
    position = { board = board({ "..OX", "OOOX", "XXX" }) },
    steps = { { 1, at("b9") }, { 2, at("a9") }, { 1, at("b9") } },
    expect = { state = { captures = { 5, 1 } } },
  },
  {
    name = "superko stops a triple ko",
    position = { board = board({ ".XO.", "XO.O", ".XO.", ".XO.", "X.XO", ".XO.", ".XO.", "XO.O", ".XO." }) },
    steps = {
      { 1, at("c8") },
      { 2, at("b5") },
      { 1, at("c2") },
      { 2, at("b8") },
      { 1, at("c5") },
      { 2, at("b2"), refused = true },
    },
  },
  {
    name = "superko is positional, whoever was to move",
    position = { board = board({ ".X.X", "OOX" }) },
    steps = {
      { 1, at("a9") },
      { 2, at("c9"), expect = { state = { captures = { 0, 2 } } } },
      { 1, at("b9"), refused = true },
    },
  },
  {
    name = "a move can be taken back with its captures and its place in the history",
    position = { board = KO },
    steps = {
      { 1, at("c8") },
      { takeback = 1, expect = { state = { board = KO, captures = { 0, 0 } } } },
      { 1, at("c8") },
    },
    expect = { waiting = { 2 } },
  },
  {
    name = "passes end the game only if they are in a row",
    steps = { { 1, "pass" }, { 2, at("e5") }, { 1, "pass" } },
    expect = { waiting = { 2 }, kind = "move" },
  },
  {
    name = "resigning loses",
    steps = { { 1, at("e5") }, { resign = 1 } },
    expect = { ranks = { 2, 1 } },
  },
  {
    name = "the board is counted as it stands after 3,000 moves",
    position = { moves = 2999 },
    steps = { { 1, at("e5") } },
    expect = { ranks = { 1, 2 }, events = { { n = 3000 }, { black = 81, white = 7.5 } } },
  },
}
