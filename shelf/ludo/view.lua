-- What a seat sees: the board with its pawns, each player's die in their yard, and figures for the panels.
local board, rules, texts = require("board"), require("rules"), require("texts")

-- In squares. A pawn is larger than its square, and larger still while a finger has to find it.
local PAWN, PAWN_TO_PRESS, PAWN_AT_HOME = 1.3, 1.6, 0.95
local ROLL_BUTTON, DIE, EARLIER_DIE = 2.3, 1.75, 1.4

-- What a screen reader says of a pawn.
local function pawn_label(seats, seat, pawn, step)
  local square = rules.square(seats, seat, step)
  local text = "{seat}: pawn {pawn}, in the column, {left} from home"
  if square then
    text = "{seat}: pawn {pawn}, on square {square}, {left} from home"
  elseif step == rules.YARD then
    text = "{seat}: pawn {pawn}, in the yard"
  elseif step == rules.HOME then
    text = "{seat}: pawn {pawn}, home"
  end
  return { text = text, seat = seat, pawn = pawn, square = square, left = rules.HOME - step }
end

-- The spaces between two steps, for a pawn to hop along.
local function passed(seats, seat, pawn, from, to)
  local names = {}
  for step = from + 1, to - 1 do
    table.insert(names, board.space(seats, seat, pawn, step))
  end
  return names
end

local function pawn_piece(state, seat, pawn)
  local seats, step, last = #state.pawns, state.pawns[seat][pawn], state.last_move
  local has_just_moved = last and last.seat == seat and last.pawn == pawn
  return {
    id = "pawn " .. seat .. "." .. pawn,
    kind = "pawn",
    seat = seat,
    at = board.space(seats, seat, pawn, step),
    size = step == rules.HOME and PAWN_AT_HOME or PAWN,
    via = has_just_moved and passed(seats, seat, pawn, last.from, step) or nil,
    marked = has_just_moved or nil,
    label = pawn_label(seats, seat, pawn, step),
    dim = not is_standing(seat) or nil,
  }
end

-- Left alone, the page shrinks pieces that share a space. These keep their size, and overlap in a row.
local function spread_out(pawns, facing)
  local crowds = {}
  for _, pawn in ipairs(pawns) do
    crowds[pawn.at] = crowds[pawn.at] or {}
    table.insert(crowds[pawn.at], pawn)
  end
  for _, crowd in pairs(crowds) do
    for nth, pawn in ipairs(crowd) do
      if #crowd > 1 then
        pawn.x, pawn.y = board.turned(facing, (nth - 0.5) / #crowd - 0.5, 0)
      end
    end
  end
end

-- A die stays in its owner's yard until their next turn, so everybody can see who threw what.
local function die_piece(state, seat)
  local throw, is_their_turn = state.throws[seat], seat == state.seat
  if not throw and not is_their_turn then return nil end
  local piece = { id = "die " .. seat, size = is_their_turn and DIE or EARLIER_DIE }
  piece.x, piece.y = board.yard_centre(rules.corner(#state.pawns, seat))
  if throw then
    piece.kind, piece.value = "die", throw.die
    piece.label = { text = "{seat} threw {die}", seat = seat, die = throw.die }
  else
    -- It can be pressed only by a viewer whose ask offers this choice.
    piece.kind, piece.seat, piece.text, piece.choice = "token", seat, "Roll", "roll"
    piece.size, piece.label = ROLL_BUTTON, { text = "{seat} is to throw", seat = seat }
  end
  return piece
end

-- Says, under a die, why it moved nothing.
local function note_shape(state, seat, facing)
  local wasted = state.throws[seat] and state.throws[seat].wasted
  if not wasted then return nil end
  local x, y = board.yard_centre(rules.corner(#state.pawns, seat))
  local dx, dy = board.turned(facing, 0, 2.57)
  local note = texts.WASTED[wasted].note
  return { shape = "text", text = note, x = x + dx, y = y + dy, size = 0.56, bold = true, fill = "white" }
end

-- Lets the viewer press the pawns that can move, and marks the squares that those would reach.
local function offer_moves(state, viewer, own_pawns, spaces)
  local movable = rules.movable(state.pawns, viewer, state.die)
  for _, pawn in ipairs(movable) do
    own_pawns[pawn].choice, own_pawns[pawn].size = pawn, PAWN_TO_PRESS
    local landing = rules.landing(state.pawns[viewer][pawn], state.die)
    table.insert(spaces, { name = board.space(#state.pawns, viewer, pawn, landing), marked = true })
  end
end

-- The board turns to bring the viewer's corner to the bottom left, and all coordinates turn with it.
-- So a distance that is meant on the screen, such as "below", goes through `board.turned(facing, ...)`.
local function board_part(state, viewer)
  local seats = #state.pawns
  local facing = rules.corner(seats, viewer or 1)
  local shapes, spaces = { table.unpack(board.shapes[seats]) }, { table.unpack(board.spaces[seats]) }

  local pieces, own_pawns = {}, {}
  for seat, steps in ipairs(state.pawns) do
    for pawn in ipairs(steps) do
      table.insert(seat == viewer and own_pawns or pieces, pawn_piece(state, seat, pawn))
    end
  end
  if viewer == state.seat and state.die then offer_moves(state, viewer, own_pawns, spaces) end
  -- Later pieces lie on top, so the viewer's own come last.
  table.move(own_pawns, 1, #own_pawns, #pieces + 1, pieces)
  spread_out(pieces, facing)

  for _, seat in ipairs(standing()) do
    pieces[#pieces + 1] = die_piece(state, seat)
    shapes[#shapes + 1] = note_shape(state, seat, facing)
  end
  return parts.board({ turn = 90 * (1 - facing) % 360, shapes = shapes, spaces = spaces, pieces = pieces })
end

return function(state, viewer)
  local home, left = {}, {}
  for seat, steps in ipairs(state.pawns) do
    home[seat], left[seat] = rules.progress(steps)
  end
  local shown = {
    board_part(state, viewer),
    parts.counters(home, { title = "Pawns home", icon = { kind = "picture", picture = "art/home.svg" } }),
    parts.counters(left, { title = "Steps left", icon = { kind = "picture", picture = "art/steps.svg" } }),
  }

  local winner = rules.winner(state.pawns)
  if winner then
    table.insert(shown, parts.ending("{seat} has every pawn home.", { seat = winner }))
  elseif #standing() == 1 then
    table.insert(shown, parts.ending("Everybody else has left the game."))
  end
  -- The page draws only the parts. The rest is for bots.
  return { parts = shown, pawns = state.pawns, die = state.die }
end
