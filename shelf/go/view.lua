-- What the players see: the board, their panels, and one line of news.
local Board, rules = require("board"), require("rules")

local EMPTY, BLACK, WHITE = Board.EMPTY, Board.BLACK, Board.WHITE
local COLOURS, COLOUR_NAMES = { "black", "white" }, { "Black", "White" }
local STONES = { { kind = "stone", colour = "black" }, { kind = "stone", colour = "white" } }
local INK, TERRITORY_FILLS = "#3d2a12", { "#16130f", "#fffdf6" }

local function artwork(size, star_points)
  local margin = 0.4 + size / 60
  local side, corner = size + 2 * margin, size / 60
  local function slab(drop, paint)
    paint.shape, paint.radius = "rect", corner
    paint.x, paint.y, paint.width, paint.height = -margin, drop - margin, side, side
    return paint
  end
  return {
    edge = slab(size / 70, { fill = "#94662a" }),
    face = slab(0, { fill = { "#ecc57c", "#dcab5a" }, texture = "wood" }),
    rim = { shape = "rect", x = 0.5, y = 0.5, width = size - 1, height = size - 1, stroke = INK, stroke_width = 0.06 },
    lines = parts.intersections(size, size, { stroke = INK, letters = Board.LETTERS:sub(1, size), dots = star_points }),
  }
end

local ARTWORK = {
  [9] = artwork(9, { "c3", "g3", "e5", "c7", "g7" }),
  [13] = artwork(13, { "d4", "k4", "g7", "d10", "k10" }),
  [19] = artwork(19, { "d4", "k4", "q4", "d10", "k10", "q10", "d16", "k16", "q16" }),
}

--- A small square on a point, as a piece of an SVG path.
local function square(grid, point)
  local row, column = Board.row_and_column(grid, point)
  return ("M%d.35 %d.35h.3v.3h-.3z"):format(column - 1, row - 1)
end

--- One path for each colour is far smaller than a shape for each point.
local function add_territory(shapes, grid, count)
  local squares = { {}, {} }
  for _, point in ipairs(grid.points) do
    local owner = count.territory[point] or EMPTY
    if owner ~= EMPTY then table.insert(squares[owner], square(grid, point)) end
  end
  for colour, list in ipairs(squares) do
    if #list > 0 then
      shapes[#shapes + 1] = { shape = "path", d = table.concat(list), fill = TERRITORY_FILLS[colour], over = true }
    end
  end
end

local function stones(state, board, count, is_marking)
  local pieces, group_at = {}, is_marking and select(2, Board.groups(board))
  for _, point in ipairs(board.grid.points) do
    local colour, name = board.cells[point], board.grid.names[point]
    if colour ~= EMPTY then
      pieces[#pieces + 1] = {
        -- Without an id, a new stone could be taken for a captured one that has moved.
        id = 2 * point + colour,
        kind = "stone",
        colour = COLOURS[colour],
        at = name,
        marked = name == state.last or nil,
        -- The stones of a group share an item, so a press on any of them ticks them all.
        item = is_marking and group_at[point].name or nil,
        dim = count and not is_marking and count.dead[point] or nil,
      }
    end
  end
  return pieces
end

local function draw_board(state, seat, count)
  local board, art = Board.read(state.board), ARTWORK[#state.board]
  local shapes = { art.edge, art.face, art.rim }
  if count then add_territory(shapes, board.grid, count) end
  for _, name in ipairs(state.forbidden or {}) do
    local ko = square(board.grid, board.grid.point_named[name])
    shapes[#shapes + 1] = { shape = "path", d = ko, fill = "#e4b86b", stroke = INK, over = true }
  end
  local is_marking = state.phase == "mark" and seat == state.seat
  return parts.board({ shapes = shapes, spaces = { art.lines }, pieces = stones(state, board, count, is_marking) })
end

--- There is always a line, so that the board does not change size when there is news.
local function news(state, count)
  if count then
    local text = state.phase == "mark" and "Suggested count: Black {black}, White {white}"
      or "Black {black} · White {area} + {komi} komi = {white}"
    local black, white = table.unpack(count.points)
    return parts.text(
      text,
      { black = black, white = white, area = math.tointeger(white - state.komi), komi = state.komi }
    )
  end
  if state.resigned_seat then return parts.text("{seat} has resigned", { seat = state.resigned_seat }) end
  if state.passes == 1 then return parts.text("{seat} has passed", { seat = 3 - state.seat }) end
  if state.phase == "play_out" then return parts.text("Every stone left will count as alive") end
  return parts.text("Move {n} · komi {komi}", { n = state.moves + 1, komi = state.komi })
end

local function ending(state, count)
  if state.resigned_seat then
    return parts.ending("{colour} wins by resignation", { colour = COLOUR_NAMES[3 - state.resigned_seat] })
  end
  local lead = rules.lead(count, BLACK)
  if lead == 0 then return parts.ending("The count is level") end
  return parts.ending(
    "{colour} wins by {n}",
    { colour = COLOUR_NAMES[lead > 0 and BLACK or WHITE], n = math.abs(lead) }
  )
end

return function(state, seat)
  local is_counting = state.phase ~= "move" and state.phase ~= "play_out" and not state.resigned_seat
  local count = is_counting and rules.count(state.board, state.dead, state.komi)

  local shown = { draw_board(state, seat, count), news(state, count) }
  shown[#shown + 1] = { part = "counters", title = "Colour", pieces = { { STONES[BLACK] }, { STONES[WHITE] } } }
  if count then shown[#shown + 1] = parts.counters(count.points, { title = "Points" }) end
  shown[#shown + 1] = parts.counters(state.captures, { title = "Captures" })
  if seat then shown[#shown + 1] = parts.icons({ move = STONES[seat], play_out = STONES[seat] }) end
  if state.phase == "over" then shown[#shown + 1] = ending(state, count) end

  return {
    parts = shown,
    board = state.board,
    phase = state.phase,
    komi = state.komi,
    last = state.last,
    captures = state.captures,
    dead = state.dead,
  }
end
