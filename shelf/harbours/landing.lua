-- The start: each seat puts a house on a quay, and then, in the opposite order, another anywhere.
local buildings, goods, hands = require("buildings"), require("goods"), require("hands")
local map = require("map")

local landing = {}

function landing.is_over(state)
  return state.landed == 2 * #state.hands
end

-- The richest corner comes first, so that it is what the clock plays.
local function house_choices(state, on_a_quay)
  local choices, odds = {}, {}
  for name, corner in pairs(map.corners) do
    if buildings.has_room(state, name) and (corner.harbour or not on_a_quay) then
      choices[#choices + 1], odds[name] = { type = "house", at = name }, 0
      for _, hex in ipairs(corner.hexes) do
        odds[name] = odds[name] + map.odds(state.lands[hex].number)
      end
    end
  end
  table.sort(choices, function(a, b)
    return odds[a.at] > odds[b.at]
  end)
  return choices
end

local function road_choices(corner)
  local choices = {}
  for index, link in ipairs(map.corners[corner].links) do
    choices[index] = { type = "road", at = link.edge }
  end
  return choices
end

local function settle(state, seat, on_a_quay)
  local corner = ask(seat, on_a_quay and "land" or "settle", house_choices(state, on_a_quay)).at
  if not is_standing(seat) then return end
  buildings.place(state, seat, "house", corner)
  local harbour, supplies = map.harbours[map.corners[corner].harbour], goods.none()
  emit(on_a_quay and "{seat} lands at {harbour}" or "{seat} builds a house", {
    seat = seat,
    harbour = on_a_quay and harbour.name or nil,
  })
  for _, hex in ipairs(map.corners[corner].hexes) do
    local good = state.lands[hex].good
    if good then supplies[good] = supplies[good] + 1 end
  end
  if on_a_quay and seat == #state.hands then
    -- This makes up for moving last.
    local ware = state.wares[map.corners[corner].harbour]
    supplies[ware] = supplies[ware] + 1
  end
  hands.gain(state, seat, supplies)
  emit("{seat} collects {goods}", { seat = seat, goods = goods.words(supplies) })

  local edge = ask(seat, "first_road", road_choices(corner)).at
  if not is_standing(seat) then return end
  buildings.place(state, seat, "road", edge)
  emit("{seat} builds a road", { seat = seat })
end

function landing.next_house(state)
  local seats = #state.hands
  local on_a_quay = state.landed < seats
  settle(state, on_a_quay and state.landed + 1 or 2 * seats - state.landed, on_a_quay)
  state.landed = state.landed + 1
end

return landing
