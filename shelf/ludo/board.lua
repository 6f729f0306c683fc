-- The empty board: its artwork, and the spaces that pawns stand on.
--
-- A square is 1 wide, and 0, 0 is the middle. Only the bottom left quarter is described, and `board.turned`
-- gives the other three.
local rules = require("rules")

local board = {}

-- stylua: ignore start
local TRACK = {
  { -1, 6 }, { -1, 5 }, { -1, 4 }, { -1, 3 }, { -1, 2 },
  { -2, 1 }, { -3, 1 }, { -4, 1 }, { -5, 1 }, { -6, 1 }, { -7, 1 },
  { -7, 0 }, { -7, -1 },
}
local COLUMN = { { 0, 6 }, { 0, 5 }, { 0, 4 }, { 0, 3 }, { 0, 2 } }
local PLACES_IN_YARD = { { -5.85, 3.15 }, { -3.15, 5.85 }, { -3.15, 3.15 }, { -5.85, 5.85 } }
local PLACES_AT_HOME = { { -0.27, 0.95 }, { 0.27, 0.95 }, { -0.78, 1.1 }, { 0.78, 1.1 } }

-- What takes a seat's colour. The squares are paler, so that a pawn of that colour stands out on them.
local COLOURED = {
  yard = { opacity = 1, points = { { -7.5, 1.5 }, { -1.5, 1.5 }, { -1.5, 7.5 }, { -7.5, 7.5 } } },
  start = { opacity = 0.65, points = { { -1.5, 5.5 }, { -0.5, 5.5 }, { -0.5, 6.5 }, { -1.5, 6.5 } } },
  column = { opacity = 0.65, points = { { -0.5, 1.5 }, { 0.5, 1.5 }, { 0.5, 6.5 }, { -0.5, 6.5 } } },
  home = { opacity = 1, points = { { 0, 0 }, { 1.5, 1.5 }, { -1.5, 1.5 } } },
}
-- stylua: ignore end

local FRAME = { shape = "rect", x = -7.7, y = -7.7, width = 15.4, height = 15.4, radius = 0.45, fill = "#232c52" }
local PAPER = { shape = "rect", x = -7.5, y = -7.5, width = 15, height = 15, fill = "#fffdf7" }
-- A picture cannot take the seats' colours, so this one has only lines, stars and gloss, to lie over them.
local PRINT = { shape = "picture", x = -7.5, y = -7.5, width = 15, height = 15, picture = "art/board.svg" }
local NOBODYS = "#b4bbd0"

-- Where a point of the first quarter lies in the quarter of `corner`.
function board.turned(corner, x, y)
  for _ = 2, corner do
    x, y = -y, x
  end
  return x, y
end

local function all_turned(corner, points)
  local turned = {}
  for nth, point in ipairs(points) do
    turned[nth] = { board.turned(corner, point[1], point[2]) }
  end
  return turned
end

function board.yard_centre(corner)
  return board.turned(corner, -4.5, 4.5)
end

-- The name of the space for a pawn at this step. Those of the track are the squares' numbers.
function board.space(seats, seat, pawn, step)
  if step == rules.YARD then return "yard " .. seat .. "." .. pawn end
  if step == rules.HOME then return "home " .. seat .. "." .. pawn end
  return rules.square(seats, seat, step) or "column " .. seat .. "." .. step - rules.LAST_ON_TRACK
end

local function shapes_for(seats)
  local seat_at = {}
  for seat = 1, seats do
    seat_at[rules.corner(seats, seat)] = seat
  end
  local shapes = { FRAME, PAPER }
  for corner = 1, 4 do
    for _, area in pairs(COLOURED) do
      local shape = { shape = "polygon", points = all_turned(corner, area.points), opacity = area.opacity }
      shape.seat = seat_at[corner]
      if not shape.seat then shape.fill = NOBODYS end
      table.insert(shapes, shape)
    end
  end
  table.insert(shapes, PRINT)
  return shapes
end

-- `parts.path` makes a space at each point, and names it by the prefix and its number.
local function spaces_for(seats)
  local track = {}
  for corner = 1, 4 do
    table.move(all_turned(corner, TRACK), 1, #TRACK, #track + 1, track)
  end
  local spaces = { parts.path(track, { closed = true, shape = "square" }) }
  for seat = 1, seats do
    local function add(name, points, settings)
      settings.prefix = name .. " " .. seat .. "."
      table.insert(spaces, parts.path(all_turned(rules.corner(seats, seat), points), settings))
    end
    add("yard", PLACES_IN_YARD, { shape = "circle", size = 1.3, seat = seat, opacity = 0.25 })
    add("column", COLUMN, { shape = "square" })
    add("home", PLACES_AT_HOME, { shape = "circle", size = 0.7 })
  end
  return spaces
end

-- By the number of seats. They are built once, when the file is loaded, and not for every view.
board.shapes, board.spaces = {}, {}
for seats = 2, 4 do
  board.shapes[seats], board.spaces[seats] = shapes_for(seats), spaces_for(seats)
end

return board
