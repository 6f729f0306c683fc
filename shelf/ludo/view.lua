-- What a seat sees: the board with its pawns, each player's die in their yard, and figures for the panels.
local board, rules, texts = require("board"), require("rules"), require("texts")

-- In squares. A pawn is larger than its square, and larger still while a finger has to find it.
local PAWN, PAWN_TO_PRESS, PAWN_AT_HOME, DIE = 1.25, 1.5, 0.85, 1.9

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
    label = pawn_label(seats, seat, pawn, step),
    dim = not is_standing(seat) or nil,
  }
end

-- A die stays in its owner's yard until their next turn, so everybody can see who threw what.
local function die_piece(state, seat)
  local throw = state.throws[seat]
  local x, y = board.yard_centre(rules.corner(#state.pawns, seat))
  local die = { id = "die " .. seat, kind = "die", x = x, y = y, size = DIE }
  if throw then
    die.value, die.label = throw.die, { text = "{seat} threw {die}", seat = seat, die = throw.die }
    if seat ~= state.seat then die.size = 0.7 * DIE end
  elseif seat == state.seat then
    die.text, die.seat, die.choice = "?", seat, "roll"
    die.label = { text = "{seat} is to throw", seat = seat }
  else
    return nil
  end
  return die
end

-- Says under a die why it moved nothing. Which way is under depends on how the board is turned.
local function note_shape(state, seat, viewers_corner)
  local wasted = state.throws[seat] and state.throws[seat].wasted
  if not wasted then return nil end
  local x, y = board.yard_centre(rules.corner(#state.pawns, seat))
  local right, down = board.turned(viewers_corner, 0, 2.63)
  local note = texts.WASTED[wasted].note
  return { shape = "text", text = note, x = x + right, y = y + down, size = 0.55, bold = true, fill = "white" }
end

local function board_part(state, viewer)
  local seats = #state.pawns
  local empty, viewers_corner = board.FOR_SEATS[seats], rules.corner(seats, viewer or 1)
  local shapes, pieces, own = { table.unpack(empty.shapes) }, {}, {}
  for seat, steps in ipairs(state.pawns) do
    for pawn in ipairs(steps) do
      table.insert(pieces, pawn_piece(state, seat, pawn))
      if seat == viewer then own[pawn] = pieces[#pieces] end
    end
    if is_standing(seat) then
      pieces[#pieces + 1] = die_piece(state, seat)
      shapes[#shapes + 1] = note_shape(state, seat, viewers_corner)
    end
  end
  if viewer == state.seat and state.die then
    for _, pawn in ipairs((rules.movable(state.pawns, viewer, state.die))) do
      own[pawn].choice, own[pawn].size = pawn, PAWN_TO_PRESS
    end
  end
  return parts.board({
    turn = -90 * (viewers_corner - 1) % 360,
    shapes = shapes,
    spaces = empty.spaces,
    pieces = pieces,
  })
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
