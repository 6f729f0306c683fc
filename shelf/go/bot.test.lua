-- The bot's decisions, as Black, are sent as the steps of a match.
local bot, reading, rules = require("bot.steady"), require("bot.reading"), require("rules")

local function decide(board, phase, last)
  local position, choices = rules.position(board), { "pass" }
  for index, point in ipairs((rules.legal_points(position, 1, {}))) do
    choices[index + 1] = { at = position.grid.names[point] }
  end
  local view = { board = board, phase = phase, komi = 7.5, last = last }
  return bot(view, { seat = 1, kind = phase, choices = choices }, 1, 60000)
end

local function plays(name, board, last, expected)
  return {
    name = "the bot " .. name,
    position = { board = board },
    steps = { { 1, decide(board, "move", last) } },
    expect = { state = { last = expected } },
  }
end

local FINISHED = {
  "...XO....",
  ".X.XO.O..",
  "...XO....",
  "XXXXOOOOO",
  "...XXO...",
  ".O..XO.O.",
  "....XO...",
  ".XX.XO...",
  "....XO...",
}

-- Black's stone at c7 is in atari, and a ladder would run to the bottom right.
local function ladder(row_4)
  local board = { ".........", "..O......", ".OXO.....", ".O......." }
  table.move({ ".........", row_4, ".........", ".........", "........." }, 1, 5, 5, board)
  return board
end

local function can_run(board)
  local position = rules.position(board)
  local point = position.grid.point_named
  return reading.saving_moves(position, position.group_at[point.c7])[point.c6]
end

local function reads(name, board, expected)
  return {
    name = "the bot " .. name,
    position = { board = board },
    steps = { { 1, can_run(board) and { at = "c6" } or "pass" } },
    expect = { state = { last = expected } },
  }
end

return {
  reads("sees that a ladder is lost", ladder("........."), "pass"),
  reads("sees a stone that breaks a ladder", ladder(".....X..."), "c6"),
  {
    name = "the bot does not pass before dead stones are captured, when the game is played out",
    position = { board = FINISHED, phase = "play_out", passes = 1 },
    steps = { { 1, decide(FINISHED, "play_out", "pass") } },
    expect = { waiting = { 2 }, state = { passes = 0 } },
  },
  plays("captures stones that would get away", {
    ".........",
    ".........",
    "...XX....",
    "..XOOX...",
    "..XOO....",
    "...XX.O..",
    ".........",
    "......O..",
    ".........",
  }, "e5", "f5"),
  plays("runs from atari", {
    ".........",
    ".........",
    "...OO....",
    "..OXXO...",
    "..OXX....",
    "...OO.X..",
    ".........",
    "......X..",
    ".........",
  }, "f6", "f5"),
  plays("passes when nothing is left", FINISHED, "pass", "pass"),
}
