-- Chess. White is seat 1 here, and seat 0 on the wire.
--
-- Commands:
--   { from = "e2", to = "e4" }                        a move; castling is the king's move
--   { from = "e7", to = "e8", promotion = "queen" }   or "rook", "bishop" or "knight"
--   { type = "offer_draw" }                           on your turn; you must still move
--   { type = "accept_draw" }, { type = "decline_draw" }
--
-- Beside its parts, the view has:
--   fen            the position; it names an en passant square only if that capture is legal
--   recent         the moves since the last that cannot be undone, as "g1f3", for finding repetitions
--   offering_seat  who has offered a draw, while the offer stands
--
-- A test or a practice match starts from any position with { fen = "..." }.
local board, moves, fen, draws = require("board"), require("moves"), require("fen"), require("draws")
local texts = require("texts")

local game = {
  name = "Chess",
  tagline = texts.tagline,
  icon = "art/icon.svg",
  cover = "art/cover.svg",
  seats = 2,
  secrets = false,
  takebacks = true,
  rules = texts.rules,
  translations = texts.translations,
  view = require("view"),
  bots = { steady = require("bot") },
  stand_in = "steady",
  learning = require("learning"),
}

function game.setup()
  return {
    fen = fen.START,
    -- How often each earlier position has stood, since the last move that cannot be undone.
    seen = {},
    recent = {},
    -- For each man that has moved, by its square: the square where it began.
    origins = {},
    captured = per_seat({}),
    offers = per_seat({}),
  }
end

-- The first choice is played for somebody whose time runs out, so it should give nothing away.
local function choices_of(position, legal)
  local choices, safe = {}, nil
  for index, move in ipairs(legal) do
    local _, to = moves.unpack(move)
    choices[index] = moves.command(move)
    safe = safe or not moves.is_attacked(position.men, to, -position.side) and index
  end
  if safe then table.insert(choices, 1, table.remove(choices, safe)) end
  return choices
end

-- Waits for a move, or for a word about a draw from whoever may say one.
local function next_command(state, position, legal)
  local seat, offering = board.seat(position.side), state.offering_seat
  local kind = offering == 3 - seat and "move_or_draw" or moves.in_check(position) and "escape_check" or "move"
  local asks = { { seat, kind, choices_of(position, legal) } }
  if offering then
    asks[2] = { 3 - offering, "draw_offered", { { type = "decline_draw" }, { type = "accept_draw" } }, optional = true }
  elseif draws.may_offer(state.offers[seat], position.number) then
    asks[2] = { seat, "may_offer", { { type = "offer_draw" } }, optional = true }
  end
  return ask_any(asks)
end

local function follow(state, from, to)
  state.origins[to], state.origins[from] = state.origins[from] or from, nil
end

-- `key` is that of the position before the move.
local function make_move(state, position, key, seat, command)
  local move = moves.of_command(command)
  local from, to = moves.unpack(move)
  local man = board.KINDS[math.abs(position.men[from])]
  local taken, castling, passed = moves.make(position, move)
  if seat == 2 then position.number = position.number + 1 end
  state.fen, state.last = fen.write(position), { from = command.from, to = command.to }

  if position.quiet == 0 or position.castling ~= castling then
    state.seen, state.recent = {}, {}
  else
    state.seen[key] = (state.seen[key] or 0) + 1
    table.insert(state.recent, command.from .. command.to)
  end

  local told = { seat = seat, man = man, from = command.from, to = command.to, taken = board.KINDS[math.abs(taken)] }
  local rook_from, rook_to = moves.rook_path(from, to)
  follow(state, command.from, command.to)
  if told.taken then table.insert(state.captured[seat], told.taken) end
  if man == "king" and rook_from then
    follow(state, board.NAMES[rook_from], board.NAMES[rook_to])
    emit(to > from and "{seat} castles kingside" or "{seat} castles queenside", { seat = seat })
  elseif man == "pawn" and to == passed then
    emit("{seat} takes a pawn en passant, from {from} to {to}", told)
  elseif told.taken then
    emit("{seat} takes the {taken} on {to} with the {from} {man}", told)
  else
    emit("{seat} moves the {man} from {from} to {to}", told)
  end
  if command.promotion then emit("{seat} promotes the pawn to a {man}", { seat = seat, man = command.promotion }) end
  if moves.in_check(position) then emit("{seat} gives check", { seat = seat }) end
end

local function decline_draw(state, seat)
  state.offering_seat = nil
  emit("{seat} declines the draw", { seat = seat })
end

-- `seat` is whoever gave mate, resigned or accepted the draw.
local function finish(state, reason, seat, result)
  state.ending, state.offering_seat = { reason = reason, seat = seat }, nil
  emit(texts.endings[reason], { seat = seat })
  return result
end

function game.play(state)
  while true do
    checkpoint()
    local position = assert(fen.read(state.fen))
    local legal, other = moves.legal(position), board.seat(-position.side)
    if #legal == 0 and moves.in_check(position) then return finish(state, "checkmate", other, won_by(other)) end
    local key = fen.key(position)
    local draw = draws.reason(position, #legal > 0, 1 + (state.seen[key] or 0))
    if draw then return finish(state, draw, nil, drawn()) end

    local seat, command = next_command(state, position, legal)
    if command.type == "offer_draw" then
      state.offering_seat = seat
      table.insert(state.offers[seat], position.number)
      emit("{seat} offers a draw", { seat = seat })
    elseif command.type == "accept_draw" then
      return finish(state, "agreement", seat, drawn())
    elseif command.type == "decline_draw" then
      decline_draw(state, seat)
    else
      if state.offering_seat == other then decline_draw(state, seat) end
      make_move(state, position, key, seat, command)
    end
  end
end

function game.leave(state, seat)
  return finish(state, "resignation", seat, won_by(3 - seat))
end

function game.evaluate(state)
  local lead = board.lead(fen.read(state.fen).men)
  return { lead, -lead }
end

game.invariants = {
  ["the position can be played"] = function(state)
    local position, problem = fen.read(state.fen)
    if not position then return false, problem end
    return fen.is_playable(position)
  end,
}

return game
