-- The map as it is drawn: the sea, the lands with their numbers, the harbours, and the trader's course.
local buildings, landing, map = require("buildings"), require("landing"), require("map")

local chart = {}

chart.INK, chart.PAPER, chart.RED, chart.GOLD = "#2f2519", "#fdf5df", "#b3261e", "#ffd54a"

local HALF_HEX = 0.866
local SEA = {
  shape = "rect",
  x = -5.9,
  y = -5.35,
  width = 11.8,
  height = 10.7,
  radius = 0.3,
  fill = { "#2b88a3", "#1c6787" },
  texture = "water",
}
local COAST = { shape = "picture", x = -5.5, y = -5.2, width = 11, height = 10.4, picture = "art/coast.svg" }

-- Where each harbour's sign stands, at the end of its piers.
local SIGNS = { { 0, -4.7 }, { 4.07, -2.35 }, { 4.07, 2.35 }, { 0, 4.7 }, { -4.07, 2.35 }, { -4.07, -2.35 } }

-- The ship's way round the island, clockwise: each harbour's berth, and then the cape after it.
local LANE = {
  { 1.5, -4.7 },
  { 2.4, -4.62 },
  { 5.1, -1.65 },
  { 5.22, 0 },
  { 5.1, 1.65 },
  { 2.4, 4.62 },
  { -1.5, 4.7 },
  { -2.4, 4.62 },
  { -5.1, 1.65 },
  { -5.22, 0 },
  { -5.1, -1.65 },
  { -2.4, -4.62 },
}
local LANE_SPACES = parts.path(LANE, { prefix = "lane", closed = true })

-- A view is sent at every move, so its numbers are kept short.
local function round(number)
  return math.floor(100 * number + 0.5) / 100
end

function chart.picture(name, x, y, size)
  local picture = "art/" .. name .. ".svg"
  return {
    shape = "picture",
    x = round(x - size / 2),
    y = round(y - size / 2),
    width = size,
    height = size,
    picture = picture,
  }
end

function chart.text(text, x, y, size, fill)
  return { shape = "text", text = text, x = round(x), y = round(y), size = size, bold = true, fill = fill or chart.INK }
end

local function centre(q, r)
  return HALF_HEX * (2 * q + r), 1.5 * r
end

function chart.corner_position(corner)
  local q, r, side = corner:match("(.+),(.+),(.)")
  local x, y = centre(tonumber(q), tonumber(r))
  return x, y + (side == "n" and -1 or 1)
end

-- The pictures have a plain disc for each number and sign. This covers it when the throw has hit it.
local function lit_disc(x, y)
  return { shape = "circle", x = x, y = y, radius = 0.45, fill = chart.GOLD, stroke = "#7a4a00", stroke_width = 0.07 }
end

local function thrown(state)
  return state.dice and state.dice[1] + state.dice[2]
end

-- A number has a dot for each way to throw it.
local function draw_land(shapes, hex, land, is_lit)
  local x, y = centre(hex.q, hex.r)
  local odds = map.odds(land.number)
  shapes[#shapes + 1] = chart.picture("lands/" .. (land.good or "lagoon"), x, y, 2)
  if is_lit then shapes[#shapes + 1] = lit_disc(x, y + 0.22) end
  local ink = odds == 5 and chart.RED or chart.INK
  shapes[#shapes + 1] = chart.text(land.number, x, y + 0.14, 0.54, ink)
  shapes[#shapes + 1] = chart.text(("•"):rep(odds), x, y + 0.45, 0.17, ink)
end

local function draw_harbour(shapes, sign, ware, is_lit)
  local x, y = sign[1], sign[2]
  if is_lit then shapes[#shapes + 1] = lit_disc(x, y) end
  shapes[#shapes + 1] = chart.picture(ware, x, y, 0.66)
end

-- The places of `LANE` on the shorter way to her next berth, both ends included, and 1 if that is clockwise.
local function course(ship)
  local ahead = (ship.bound - ship.harbour) % #map.harbours
  local step, places = ahead <= 3 and 1 or -1, { 2 * ship.harbour - 1 }
  repeat
    places[#places + 1] = (places[#places] - 1 + step) % #LANE + 1
  until places[#places] == 2 * ship.bound - 1
  return places, step
end

local function draw_course(shapes, ship)
  local places, step = course(ship)
  local legs = {}
  for index = ship.anchored and 1 or #places - 1, #places do
    local point = LANE[places[index]]
    legs[#legs + 1] = (#legs == 0 and "M" or step == 1 and "A5 5 0 0 1 " or "A5 5 0 0 0 ")
      .. point[1]
      .. " "
      .. point[2]
  end
  local berth = LANE[places[#places]]
  shapes[#shapes + 1] = { shape = "path", d = table.concat(legs), stroke = "#fff", stroke_width = 0.07, dashed = true }
  local anchor = chart.picture("anchor", berth[1], berth[2], 0.72)
  anchor.over = true
  shapes[#shapes + 1] = anchor
end

function chart.shapes(state)
  local shapes, number = { SEA }, thrown(state)
  if state.ship.bound then draw_course(shapes, state.ship) end
  shapes[#shapes + 1] = COAST
  for index, hex in ipairs(map.hexes) do
    draw_land(shapes, hex, state.lands[index], state.lands[index].number == number)
  end
  for index, sign in ipairs(SIGNS) do
    draw_harbour(shapes, sign, state.wares[index], number == 2 or number == 12)
  end
  return shapes
end

local CELLS = {}
for index, hex in ipairs(map.hexes) do
  CELLS[index] = { q = hex.q, r = hex.r }
end

local function corner_words(state, name)
  local corner, words = map.corners[name], {}
  for index, hex in ipairs(corner.hexes) do
    local land = state.lands[hex]
    words[index] = land.good and { text = "{good} on {n}", good = land.good, n = land.number } or "the lagoon"
  end
  words[#words + 1] = corner.harbour and map.harbours[corner.harbour].name
  return words
end

-- The spaces are invisible. Those that the seat might press are named by the lands round them.
function chart.spaces(state, seat)
  local spaces = { parts.hexes(CELLS), LANE_SPACES }
  local is_landing = not landing.is_over(state)
  if not seat or not (is_landing or state.thrown and seat == (state.turn - 1) % #state.hands + 1) then return spaces end
  local reach = buildings.reach(state, seat)
  for name, corner in pairs(map.corners) do
    if (is_landing or reach[name]) and buildings.has_room(state, name) or buildings.owner(state, name) == seat then
      spaces[#spaces + 1] = { name = name, label = { text = "By {lands}", lands = corner_words(state, name) } }
    end
    for _, link in ipairs(reach[name] and corner.links or {}) do
      if not state.roads[link.edge] then
        local label = { text = "Towards {lands}", lands = corner_words(state, link.corner) }
        spaces[#spaces + 1] = { name = link.edge, label = label }
      end
    end
  end
  return spaces
end

-- Under sail she is drawn off the last cape before her next harbour.
function chart.ship(ship)
  local piece = { id = "ship", kind = "picture", picture = "art/ship.svg", size = 1.28 }
  local here, bound = map.harbours[ship.harbour].name, ship.bound and map.harbours[ship.bound].name
  if ship.anchored then
    piece.at = "lane" .. 2 * ship.harbour - 1
    piece.label = { text = "The trader lies at {harbour}, and goes on to {bound}", harbour = here, bound = bound }
  elseif ship.bound then
    local places = course(ship)
    piece.at, piece.via = "lane" .. places[#places - 1], {}
    for index = 2, #places - 2 do
      piece.via[index - 1] = "lane" .. places[index]
    end
    piece.label = { text = "The trader is bound for {harbour}", harbour = bound }
  else
    piece.at, piece.label = "lane" .. 2 * ship.harbour - 1, "The trader"
  end
  return piece
end

return chart
