-- What the mover may do after the throw, in any order: build, buy, offer, deliver.
local buildings, goods, hands = require("buildings"), require("goods"), require("hands")
local offers, trader = require("offers"), require("trader")

local actions = {}

local BUILT = { road = "{seat} builds a road", house = "{seat} builds a house", town = "{seat} builds a town" }

local function choices(state, seat)
  local hand, list = state.hands[seat], { "end_turn" }
  if trader.awaits(state, seat) and goods.covers(hand, state.ship.order) then list[#list + 1] = "deliver" end
  for _, kind in ipairs({ "town", "house", "road" }) do
    if goods.covers(hand, buildings.COSTS[kind]) then
      for _, site in ipairs(buildings.sites(state, seat, kind)) do
        list[#list + 1] = { type = kind, at = site }
      end
    end
  end
  for _, get in ipairs(goods) do
    local price = buildings.price(state, seat, get)
    for _, pay in ipairs(goods) do
      if pay ~= get and hand[pay] >= price then
        list[#list + 1] = { type = "buy", get = get, pay = pay, price = price }
      end
    end
  end
  return list
end

local function forms(state, seat)
  local may_offer = #state.offered < offers.IN_A_TURN and #offers.listeners(state, seat) > 0
  return may_offer and goods.count(state.hands[seat]) > 0 and { offers.form(state, seat, "offer") } or {}
end

local function check(_, _, command)
  if command.type == "offer" then return offers.check(command) end
  return true
end

actions.question = { choices = choices, forms = forms, check = check }

local function buy(state, seat, command)
  hands.pay(state, seat, { [command.pay] = command.price })
  hands.gain(state, seat, { [command.get] = 1 })
  emit(
    "{seat} buys 1 {good} for {n} {paid}",
    { seat = seat, good = command.get, n = command.price, paid = command.pay }
  )
end

function actions.perform(state, seat, command)
  if command == "deliver" then
    trader.deliver(state, seat)
  elseif command.type == "offer" then
    offers.make(state, seat, command)
  elseif command.type == "buy" then
    buy(state, seat, command)
  else
    hands.pay(state, seat, buildings.COSTS[command.type])
    buildings.place(state, seat, command.type, command.at)
    emit(BUILT[command.type], { seat = seat })
  end
end

return actions
