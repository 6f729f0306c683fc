-- What a player sees. Spaces are named by the viewer's own numbers, so that they match the viewer's commands.
local board, artwork, texts = require("board"), require("artwork"), require("texts")

local BAR <const> = board.BAR
local COLOURS = { "white", "black" }

local function text(words, x, y, size)
  return { shape = "text", text = words, x = x, y = y, size = size, fill = artwork.INLAY, bold = true }
end

-- The space of a place that `seat` calls so.
local function space_of(place, seat, viewer)
  if seat == viewer then return place end
  return type(place) == "string" and "their_" .. place or board.opposite(place)
end

local function add_checkers(pieces, state, seat, viewer)
  local side, arrived = state.checkers[seat], {}
  if state.last_move and state.last_move.seat == seat then
    for _, journey in ipairs(state.last_move.journeys) do
      arrived[journey.to] = (arrived[journey.to] or 0) + 1
    end
  end
  local function stack(place, count)
    local at = space_of(place, seat, viewer)
    local is_blot = count == 1 and seat ~= viewer and type(place) == "number"
    for nth = 1, count do
      pieces[#pieces + 1] = {
        kind = "checker",
        colour = COLOURS[seat],
        at = at,
        marked = nth > count - (arrived[place] or 0) or nil,
        knocked_to = is_blot and "their_bar" or nil,
      }
    end
  end
  for point = 1, 24 do
    stack(point, side[point])
  end
  stack("bar", side[BAR])
  stack("off", board.borne_off(side))
end

-- A ring where each checker of the opponent's last move stood.
local function add_departures(shapes, state, viewer)
  local move, heights = state.last_move, {}
  if not move or move.seat == viewer then return end
  for _, journey in ipairs(move.journeys) do
    local from = journey.from
    if from ~= "bar" then
      heights[from] = (heights[from] or state.checkers[move.seat][from]) + 1
      local x, row = artwork.place_of(board.opposite(from))
      local y = artwork.top_checker_y(row, heights[from])
      shapes[#shapes + 1] =
        { shape = "circle", x = x, y = y, radius = 0.4, fill = "#00000050", stroke = "#ffe27a", dashed = true }
    end
  end
end

-- Each player's last roll lies on the half to their right, until they roll again.
local function add_dice(pieces, shapes, state, seat, viewer)
  local roll = state.rolls[seat]
  if not roll or state.cube.offered and seat ~= state.turn_seat then return end
  local middle = seat == viewer and artwork.HALF_X or -artwork.HALF_X
  local size = roll.played and 1.05 or #roll.dice == 4 and 1.25 or 1.5
  for i, value in ipairs(roll.dice) do
    pieces[#pieces + 1] = {
      id = "die " .. seat .. "." .. i,
      kind = "die",
      value = value,
      colour = COLOURS[seat],
      x = middle + (i - (#roll.dice + 1) / 2) * (size + 0.18),
      y = roll.stuck and -0.35 or 0,
      size = size,
      dim = roll.played and seat == viewer,
    }
  end
  if roll.stuck then shapes[#shapes + 1] = text(roll.stuck, middle, 0.85, 0.6) end
end

-- The cube stands on the bar, at its owner's end. An offer puts it on the felt before the other player.
local function add_cube(pieces, state, viewer)
  if state.goal == 1 or state.crawford then return end
  local cube = state.cube
  local value = cube.offered and 2 * cube.value or cube.value
  local piece = { id = "cube", kind = "die", colour = "#f3e7c8", x = 0, y = 0, size = 1 }
  -- A real cube has no 1, and shows 64 until it is turned. Its face is a string, since a number would be pips.
  piece.text, piece.label =
    tostring(value == 1 and 64 or value), { text = "Doubling cube: the stake is {value}", value = value }
  if cube.offered then
    piece.x, piece.size, piece.marked = state.turn_seat == viewer and -artwork.HALF_X or artwork.HALF_X, 1.6, true
  elseif cube.seat then
    piece.y = (cube.seat == viewer and 1 or -1) * (artwork.FELT_END - 0.5)
  end
  pieces[#pieces + 1] = piece
end

local function add_goal(shapes, goal)
  shapes[#shapes + 1] = text("Goal", artwork.TRAY_X, -0.4, 0.42)
  shapes[#shapes + 1] = text(goal, artwork.TRAY_X, 0.25, 0.75)
end

local function add_banner(shapes, outcome)
  local words = { text = texts.banner(outcome.how, outcome.points), points = outcome.points }
  shapes[#shapes + 1] = artwork.box(0, 0, 12, 2.2, { radius = 0.25, fill = "#24140a", stroke = artwork.BRASS })
  shapes[#shapes + 1] = text({ text = "{seat} wins", seat = outcome.seat }, 0, -0.42, 0.7)
  shapes[#shapes + 1] = text(words, 0, 0.5, 0.6)
end

local function board_part(state, viewer)
  local shapes, pieces = { table.unpack(artwork.shapes) }, {}
  if state.goal > 1 then add_goal(shapes, state.goal) end
  add_departures(shapes, state, viewer)
  for seat = 1, 2 do
    add_checkers(pieces, state, seat, viewer)
  end
  if state.outcome then
    add_banner(shapes, state.outcome)
  else
    -- The viewer's dice come first, since a step dims the first die of its value.
    add_dice(pieces, shapes, state, viewer, viewer)
    add_dice(pieces, shapes, state, 3 - viewer, viewer)
    add_cube(pieces, state, viewer)
  end
  local roll = state.rolls[viewer]
  return parts.board({ shapes = shapes, spaces = artwork.spaces, pieces = pieces, any_order = roll and roll.any_order })
end

local function ending(state)
  if state.resigned_seat then return parts.ending("{seat} resigned the match", { seat = state.resigned_seat }) end
  local outcome = state.outcome
  if not outcome or state.scores[outcome.seat] < state.goal then return nil end
  return parts.ending(texts.ENDINGS[outcome.how], { seat = outcome.seat })
end

return function(state, seat)
  local colours = per_seat(function(owner)
    return { { kind = "checker", colour = COLOURS[owner] } }
  end)
  local pips = per_seat(function(owner)
    return board.pips(state.checkers[owner])
  end)
  local roll = state.rolls[state.turn_seat]
  return {
    parts = {
      parts.counters(state.scores, { title = "Score" }),
      parts.counters(pips, { title = "Pips", pieces = colours }),
      board_part(state, seat or 1),
      ending(state),
    },
    checkers = state.checkers,
    turn_seat = state.turn_seat,
    dice = roll and not roll.played and roll.dice or {},
    cube = state.cube,
    scores = state.scores,
    goal = state.goal,
    crawford = state.crawford,
  }
end
