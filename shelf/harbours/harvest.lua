-- The throw that begins a turn: what it yields, and the storm on a 7.
local buildings, goods, hands = require("buildings"), require("goods"), require("hands")
local map = require("map")

local harvest = {}

-- How many goods a storm takes from the seat.
function harvest.excess(state, seat)
  return math.max(0, goods.count(state.hands[seat]) - buildings.store(state, seat))
end

-- The goods that go if the seat does not choose: always one of what it has most of.
local function most_plentiful(state, seat)
  local left, lost = copy(state.hands[seat]), goods.none()
  for _ = 1, harvest.excess(state, seat) do
    local most = goods[1]
    for _, good in ipairs(goods) do
      if left[good] > left[most] then most = good end
    end
    left[most], lost[most] = left[most] - 1, lost[most] + 1
  end
  return lost
end

harvest.storm_question = {
  choices = function()
    return { "most_plentiful" }
  end,
  forms = function(state, seat)
    local most = {}
    for good, count in pairs(state.hands[seat]) do
      most[good] = math.min(count, harvest.excess(state, seat))
    end
    return { { type = "discard", lose = goods.steppers(most) } }
  end,
  check = function(state, seat, command)
    local count = harvest.excess(state, seat)
    return command == "most_plentiful" or goods.count(command.lose) == count, "choose exactly {n}", { n = count }
  end,
}

local function storm(state)
  local overstocked = {}
  for _, seat in ipairs(standing()) do
    if harvest.excess(state, seat) > 0 then overstocked[#overstocked + 1] = seat end
  end
  if #overstocked == 0 then return end
  state.storm = true
  for seat, answer in pairs(ask_all(overstocked, "storm")) do
    if is_standing(seat) then
      local lost = answer == "most_plentiful" and most_plentiful(state, seat) or answer.lose
      hands.lose_in_secret(state, seat, lost)
      emit("{seat} loses {n} to the storm", { seat = seat, n = goods.count(lost) })
      emit_to(seat, "You gave up {goods}", { goods = goods.words(lost) })
    end
  end
  state.storm = false
end

-- Pays every building on these corners, and notes it in `state.yields` for the view.
local function pay_out(state, corners, good)
  for _, corner in ipairs(corners) do
    local building = state.buildings[corner]
    if building and is_standing(building.seat) then
      local count = buildings.YIELD[building.kind]
      table.insert(state.yields, { seat = building.seat, at = corner, good = good, count = count })
    end
  end
end

-- What the last throw gave to the seat.
function harvest.share(state, seat)
  local share = goods.none()
  for _, yield in ipairs(state.yields) do
    if yield.seat == seat then share[yield.good] = share[yield.good] + yield.count end
  end
  return share
end

function harvest.throw(state, seat)
  state.dice, state.yields = { dice(6), dice(6) }, {}
  state.throws = state.throws + 1
  local number = state.dice[1] + state.dice[2]
  if number == 7 then
    emit("{seat} throws 7: a storm!", { seat = seat })
    storm(state)
    local flotsam = goods[dice(#goods)]
    emit("The storm washes {good} into the lagoon", { good = flotsam })
    pay_out(state, map.hexes[map.LAGOON].corners, flotsam)
  elseif number == 2 or number == 12 then
    emit("{seat} throws {n}: high tide in the harbours", { seat = seat, n = number })
    for index, harbour in ipairs(map.harbours) do
      pay_out(state, harbour.quays, state.wares[index])
    end
  else
    emit("{seat} throws {n}", { seat = seat, n = number })
    for index, land in ipairs(state.lands) do
      if land.number == number then pay_out(state, map.hexes[index].corners, land.good) end
    end
  end
  for _, owner in ipairs(standing()) do
    local share = harvest.share(state, owner)
    if goods.count(share) > 0 then
      hands.gain(state, owner, share)
      emit("{seat} collects {goods}", { seat = owner, goods = goods.words(share) })
    end
  end
end

return harvest
