-- Go, with area scoring, no suicide and positional superko. Seat 1 is Black (seat 0 on the wire).
--
-- Asks and their commands:
--   move, play_out   { at = "d4" }, with no column i; or "pass"
--   mark             { type = "count", dead = { "c7" } }, which names each group by its first stone in reading
--                    order; or "play_on". The default is a suggested marking.
--   review           "accept" or "play_on"
--
-- Beside its parts, a view has these for bots:
--   board      rows of text, top row first: "X" is Black, "O" is White and "." is empty
--   phase      "move", "mark", "review", "play_out" or "over"
--   komi       what White adds to its points
--   last       the last move: a point, or "pass"
--   captures   how many stones each seat has captured
--   dead       the groups that are suggested, marked or agreed as dead
local Board, life, rules, texts = require("board"), require("life"), require("rules"), require("texts")

local BLACK, WHITE = Board.BLACK, Board.WHITE

-- Players who fill their own eyes could go on almost for ever.
local MOST_MOVES = 3000

local game = {
  name = "Go",
  tagline = "Surround more of the board than your opponent, one stone at a time.",
  icon = "art/icon.svg",
  cover = "art/cover.svg",
  seats = 2,
  secrets = false,
  takebacks = true,
  options = {
    size = { title = "Board size", description = "Lines each way", default = 9, of = { 9, 13, 19 } },
    komi = {
      title = "Komi",
      description = "Points that White gets for moving second",
      default = "7.5",
      of = { "0", "0.5", "5.5", "6.5", "7", "7.5" },
    },
  },
  rules = texts.rules,
  translations = texts.translations,
  view = require("view"),
  bots = { steady = require("bot.steady") },
  stand_in = "steady",
  learning = require("learning"),
}

function game.setup(_, options)
  return {
    board = Board.empty_rows(options.size),
    komi = tonumber(options.komi),
    phase = "move",
    seat = BLACK,
    moves = 0,
    passes = 0,
    captures = { 0, 0 },
    seen = {},
    dead = {},
  }
end

local function take_turn(state)
  local seat, position = state.seat, rules.position(state.board)
  local legal, repeating = rules.legal_points(position, seat, state.seen)
  local choices, names = { "pass" }, position.grid.names
  for index, point in ipairs(legal) do
    choices[index + 1] = { at = names[point] }
  end
  state.forbidden = {}
  for index, point in ipairs(repeating) do
    state.forbidden[index] = names[point]
  end

  local move = ask(seat, state.phase, choices)
  if move == "pass" then
    state.last, state.passes = "pass", state.passes + 1
    emit("{seat} passes", { seat = seat })
  else
    local captured = rules.place(state.board, position, position.grid.point_named[move.at], seat)
    state.seen[position.hash], state.last, state.passes = true, move.at, 0
    state.captures[seat] = state.captures[seat] + captured
    if captured == 0 then
      emit("{seat} plays {at}", { seat = seat, at = move.at })
    else
      emit("{seat} plays {at} and captures {n}", { seat = seat, at = move.at, n = captured })
    end
  end
  state.seat, state.moves, state.forbidden = 3 - seat, state.moves + 1, nil
end

game.questions = {
  mark = {
    choices = function()
      return { "play_on" }
    end,
    forms = function(state)
      local names = {}
      for index, group in ipairs((Board.groups(Board.read(state.board)))) do
        names[index] = group.name
      end
      return { { type = "count", dead = some_of(names, { start = state.dead }) } }
    end,
    default = function(state)
      return { type = "count", dead = state.dead }
    end,
  },
}

--- Whoever passed first marks the dead groups, and the other reviews that. Returns the seat that would
--- rather play on, if one would.
local function agree_on_dead_stones(state)
  local marker, reviewer = state.seat, 3 - state.seat
  state.phase, state.dead = "mark", life.dead_among(life.judge(state.board))
  local suggested = rules.count(state.board, state.dead, state.komi)
  local marking = ask(marker, "mark")
  if marking == "play_on" then return marker end

  state.phase, state.dead = "review", marking.dead
  local marked = rules.count(state.board, state.dead, state.komi)
  local groups = table.concat(state.dead, ", ")
  emit(groups == "" and "{seat} marks no stones as dead" or "{seat} marks as dead: {groups}", {
    seat = marker,
    groups = groups,
  })

  -- The first choice is played for somebody who is away, who must not be robbed by a false marking.
  local is_fair = rules.lead(marked, reviewer) >= rules.lead(suggested, reviewer)
  local choices = is_fair and { "accept", "play_on" } or { "play_on", "accept" }
  if ask(reviewer, "review", choices) == "play_on" then return reviewer end
  emit("{seat} accepts the count", { seat = reviewer })
end

local function count_the_board(state)
  local points = rules.count(state.board, state.dead, state.komi).points
  state.phase = "over"
  emit("Black has {black} points, and White has {white}", { black = points[BLACK], white = points[WHITE] })
  return ranked_by(points)
end

function game.play(state)
  while state.moves < MOST_MOVES do
    checkpoint()
    take_turn(state)
    if state.passes == 2 then
      local is_empty = not table.concat(state.board):find("[XO]")
      if state.phase == "play_out" or is_empty then return count_the_board(state) end
      local objector = agree_on_dead_stones(state)
      if not objector then return count_the_board(state) end
      state.phase, state.passes, state.dead = "play_out", 0, {}
      emit("{seat} plays on. After two more passes, every stone counts as alive.", { seat = objector })
    end
  end
  emit("The game has reached {n} moves, so the board is counted as it stands", { n = MOST_MOVES })
  return count_the_board(state)
end

function game.leave(state, seat)
  state.phase, state.resigned_seat, state.dead, state.forbidden = "over", seat, {}, nil
  return won_by(3 - seat)
end

function game.evaluate(state)
  return rules.count(state.board, state.dead, state.komi).points
end

game.invariants = {
  ["every group has a liberty"] = function(state)
    for _, group in ipairs((Board.groups(Board.read(state.board)))) do
      if #group.liberties == 0 then return false, group.name .. " has none" end
    end
    return true
  end,
  ["no position comes twice"] = function(state)
    return not state.seen[rules.position(state.board).hash]
  end,
}

return game
