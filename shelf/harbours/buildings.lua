-- What may be built where, and what it brings. All of it is public, so where these functions take a
-- `board`, that is the state or a bot's view.
local map = require("map")

local buildings = {}

buildings.COSTS = {
  road = { timber = 1, slate = 1 },
  house = { timber = 1, flax = 2, honey = 1 },
  town = { slate = 2, honey = 2, salt = 2 },
}
buildings.POINTS = { house = 1, town = 3, cargo = 2 }
buildings.YIELD = { house = 1, town = 2 }

local MARKET_PRICE, HARBOUR_PRICE = 4, 2
local STORE, STORE_ON_A_QUAY = 5, 2

function buildings.owner(board, corner)
  local building = board.buildings[corner]
  return building and building.seat
end

-- Whether neither this corner nor any next to it is built on.
function buildings.has_room(board, corner)
  if board.buildings[corner] then return false end
  for _, link in ipairs(map.corners[corner].links) do
    if board.buildings[link.corner] then return false end
  end
  return true
end

-- The set of corners from which the seat can build on: a rival's building ends a road.
function buildings.reach(board, seat)
  local reach = {}
  for edge, road in pairs(board.roads) do
    if road.seat == seat then
      local ends = map.edges[edge]
      reach[ends[1]], reach[ends[2]] = true, true
    end
  end
  for corner, building in pairs(board.buildings) do
    reach[corner] = building.seat == seat or nil
  end
  return reach
end

-- The places where the seat may build a "road", a "house" or a "town", if it can pay.
function buildings.sites(board, seat, kind)
  local sites, listed = {}, {}
  for corner in pairs(buildings.reach(board, seat)) do
    if kind == "road" then
      for _, link in ipairs(map.corners[corner].links) do
        if not board.roads[link.edge] and not listed[link.edge] then
          sites[#sites + 1], listed[link.edge] = link.edge, true
        end
      end
    elseif kind == "house" then
      if buildings.has_room(board, corner) then sites[#sites + 1] = corner end
    elseif board.buildings[corner] and board.buildings[corner].kind == "house" then
      sites[#sites + 1] = corner
    end
  end
  return sites
end

function buildings.place(state, seat, kind, at)
  if kind == "road" then
    state.roads[at] = { seat = seat }
  else
    state.buildings[at] = { seat = seat, kind = kind }
  end
  state.newest = at
end

-- How many of a harbour's two quays the seat has built on.
function buildings.quays(board, seat, harbour)
  local count = 0
  for _, quay in ipairs(map.harbours[harbour].quays) do
    if buildings.owner(board, quay) == seat then count = count + 1 end
  end
  return count
end

-- How many goods of one kind the seat pays for this one: fewer if a harbour of its own sells it.
function buildings.price(board, seat, good)
  for harbour, ware in ipairs(board.wares) do
    if ware == good and buildings.quays(board, seat, harbour) > 0 then return HARBOUR_PRICE end
  end
  return MARKET_PRICE
end

-- How many goods the seat keeps in a storm.
function buildings.store(board, seat)
  local store = STORE
  for harbour in ipairs(map.harbours) do
    store = store + STORE_ON_A_QUAY * buildings.quays(board, seat, harbour)
  end
  return store
end

-- Every seat's points.
function buildings.points(board)
  local points = {}
  for seat, cargoes in ipairs(board.cargoes) do
    points[seat] = cargoes * buildings.POINTS.cargo
  end
  for _, building in pairs(board.buildings) do
    points[building.seat] = points[building.seat] + buildings.POINTS[building.kind]
  end
  return points
end

return buildings
