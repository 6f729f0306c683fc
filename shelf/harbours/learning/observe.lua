-- What a seat of Harbours observes, for programs that learn. Seats come in the order of play, with this
-- one first. Of the others' goods it has only their number, and what everybody knows.
local actions, buildings = require("learning.actions"), require("buildings")
local goods, map, offers = require("goods"), require("map"), require("offers")

local PLACES = actions.PLACES
local CORNERS, EDGES, HARBOURS = 54, 72, 6
local KINDS = {
  land = 1,
  settle = 2,
  first_road = 3,
  start_turn = 4,
  storm = 5,
  act = 6,
  reply = 7,
  await_replies = 8,
  pick_deal = 9,
  dues = 10,
}

-- A count with no bound, which is a half at 4.
local function amount(count)
  return count / (count + 4)
end

local function amounts(bundle)
  local block = { size = #goods }
  for place, good in ipairs(goods) do
    block[place] = bundle and bundle[good] and amount(bundle[good])
  end
  return block
end

local function one_of(size, place)
  return place and { size = size, [place] = 1 } or { size = size }
end

local function one_good(good)
  return one_of(#goods, good and PLACES[good] + 1)
end

local function island(state)
  local list, ship = {}, state.ship
  for _, land in ipairs(state.lands) do
    list[#list + 1] = { one_good(land.good), map.odds(land.number) / 6, land.number / 12 }
  end
  for _, ware in ipairs(state.wares) do
    list[#list + 1] = one_good(ware)
  end
  local due = amount(math.max(0, (ship.due or 0) - state.turn))
  return { list, one_of(HARBOURS, ship.harbour), one_of(HARBOURS, ship.bound), ship.anchored, amounts(ship.order), due }
end

local function holdings(state, seat)
  local built, roads = { house = { size = CORNERS }, town = { size = CORNERS } }, { size = EDGES }
  for corner, building in pairs(state.buildings) do
    if building.seat == seat then built[building.kind][PLACES[corner] + 1] = 1 end
  end
  for edge, road in pairs(state.roads) do
    if road.seat == seat then roads[PLACES[edge] + 1] = 1 end
  end
  return { built.house, built.town, roads }
end

local function player(state, seat, points)
  local reply = state.offer and state.offer.replies[seat]
  local terms = state.offer and state.offer.seat == seat and state.offer or type(reply) == "table" and reply or {}
  return {
    (state.turn - 1) % #state.hands + 1 == seat,
    math.min(points[seat] / state.goal, 1),
    amount(state.cargoes[seat]),
    amount(goods.count(state.hands[seat])),
    amounts(state.known[seat]),
    { state.deaf[seat], state.ship.served and state.ship.served[seat] or false, reply == "decline" },
    { amounts(terms.give), amounts(terms.get) },
    holdings(state, seat),
  }
end

return function(state, seat, ask, chosen)
  local seats, points, give, get = #state.hands, buildings.points(state), actions.bundles(chosen)
  local observation = {
    one_of(10, ask and KINDS[ask.kind]),
    { state.turn / (state.rounds * seats), #state.offered / offers.IN_A_TURN },
    { amounts(state.hands[seat]), amounts(give), amounts(get) },
    island(state),
  }
  for place = 0, seats - 1 do
    observation[#observation + 1] = player(state, (seat - 1 + place) % seats + 1, points)
  end
  return observation
end
