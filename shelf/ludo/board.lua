-- The empty board: its artwork, and the spaces that pieces stand on.
--
-- A square is 1 wide, and 0, 0 is the middle. Only the bottom left quarter is described, and `board.turned`
-- gives the other three.
local rules = require("rules")

local board = {}

-- stylua: ignore
local QUARTER_OF_TRACK = {
  { -1, 6 }, { -1, 5 }, { -1, 4 }, { -1, 3 }, { -1, 2 },
  { -2, 1 }, { -3, 1 }, { -4, 1 }, { -5, 1 }, { -6, 1 }, { -7, 1 },
  { -7, 0 }, { -7, -1 },
}
local YARD_CENTRE = { -4.5, 4.5 }
local PLACES_IN_YARD = { { -6, 3 }, { -3, 3 }, { -6, 6 }, { -3, 6 } }
local PLACES_AT_HOME = { { -0.27, 1.1 }, { 0.27, 1.1 }, { -0.8, 1.15 }, { 0.8, 1.15 } }

local FRAME, PAPER, LINE, NOBODYS = "#232c52", "#fffdf7", "#b9bfd3", "#c3c8d6"

-- Where a point of the first quarter lies in the quarter of `corner`.
function board.turned(corner, x, y)
  for _ = 2, corner do
    x, y = -y, x
  end
  return x, y
end

function board.yard_centre(corner)
  return board.turned(corner, table.unpack(YARD_CENTRE))
end

-- The name of the space for a pawn at this step. Those of the track are the squares' numbers.
function board.space(seats, seat, pawn, step)
  if step == rules.YARD then return "yard " .. seat .. "." .. pawn end
  if step == rules.HOME then return "home " .. seat .. "." .. pawn end
  return rules.square(seats, seat, step) or "column " .. seat .. "." .. step
end

local function rect(x, y, size, radius, paint)
  local shape = copy(paint)
  shape.shape, shape.radius = "rect", radius
  shape.x, shape.y, shape.width, shape.height = x - size / 2, y - size / 2, size, size
  return shape
end

-- `seat` is nil if nobody plays from this corner. Then it is grey, and has no spaces of its own.
local function draw_quarter(shapes, spaces, seats, corner, seat)
  local colour = seat and { seat = seat } or { fill = NOBODYS }

  local yard_x, yard_y = board.yard_centre(corner)
  table.insert(shapes, rect(yard_x, yard_y, 5.9, 0.45, colour))
  table.insert(shapes, rect(yard_x, yard_y, 4.7, 0.8, { fill = PAPER, opacity = seat and 1 or 0.5 }))

  local triangle = copy(colour)
  triangle.shape, triangle.stroke = "polygon", PAPER
  triangle.points = { { 0, 0 }, { board.turned(corner, -1.5, 1.5) }, { board.turned(corner, 1.5, 1.5) } }
  table.insert(shapes, triangle)

  for step = rules.LAST_ON_TRACK + 1, rules.HOME - 1 do
    local x, y = board.turned(corner, 0, rules.HOME + 1 - step)
    table.insert(shapes, rect(x, y, 0.94, 0.14, colour))
    if seat then table.insert(spaces, { name = board.space(seats, seat, nil, step), x = x, y = y }) end
  end

  -- A space that is named again gains these fields.
  local before = (corner - 1) * rules.QUARTER
  local start = copy(colour)
  start.name, start.picture, start.angle = before + rules.START, "art/arrow.svg", 90 * (corner - 1)
  table.insert(spaces, start)
  table.insert(spaces, { name = before + rules.STAR, picture = "art/star.svg" })

  for pawn = 1, seat and #PLACES_IN_YARD or 0 do
    local x, y = board.turned(corner, table.unpack(PLACES_IN_YARD[pawn]))
    local name = board.space(seats, seat, pawn, rules.YARD)
    table.insert(spaces, { name = name, x = x, y = y, shape = "circle", size = 1.3, seat = seat, opacity = 0.25 })
    x, y = board.turned(corner, table.unpack(PLACES_AT_HOME[pawn]))
    table.insert(spaces, { name = board.space(seats, seat, pawn, rules.HOME), x = x, y = y, size = 0.8 })
  end
end

local function draw(seats)
  local track, seat_at = {}, {}
  for corner = 1, 4 do
    for _, point in ipairs(QUARTER_OF_TRACK) do
      table.insert(track, { board.turned(corner, table.unpack(point)) })
    end
  end
  for seat = 1, seats do
    seat_at[rules.corner(seats, seat)] = seat
  end

  local shapes = { rect(0, 0, 15.4, 0.6, { fill = FRAME }) }
  local spaces = { parts.path(track, { closed = true, shape = "square", size = 0.94, fill = PAPER, stroke = LINE }) }
  for corner = 1, 4 do
    draw_quarter(shapes, spaces, seats, corner, seat_at[corner])
  end
  return { shapes = shapes, spaces = spaces }
end

-- By the number of seats. They are drawn once, when the file is loaded, and not for every view.
board.FOR_SEATS = { [2] = draw(2), [3] = draw(3), [4] = draw(4) }

return board
