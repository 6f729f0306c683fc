-- The trader is a script: a ship that wanders from harbour to harbour. A tick is a turn.
--
-- `state.ship` is what everybody sees of her:
--   harbour   where she lies, or the one that she has left
--   anchored  whether she lies there still
--   bound     her next harbour, or false until the settlers have landed
--   order     the cargo that she wants where she lies, or under sail where she is bound
--   served    by seat, whether it has delivered that cargo
--   called    by harbour, whether she has been there on this voyage
--   due       the turn on which she next drops or weighs anchor
local buildings, goods, hands = require("buildings"), require("goods"), require("hands")
local map = require("map")

local trader = {}

local TURNS_UNDER_SAIL = 1

local function settlers_at(state, harbour)
  local seats = {}
  for _, seat in ipairs(standing()) do
    if buildings.quays(state, seat, harbour) > 0 then seats[#seats + 1] = seat end
  end
  return seats
end

-- She calls at every settled harbour, in any order, before she calls at one again.
local function choose_harbour(state)
  local ship, settled, fresh = state.ship, {}, {}
  for harbour in ipairs(map.harbours) do
    if #settlers_at(state, harbour) > 0 and not (ship.anchored and harbour == ship.harbour) then
      settled[#settled + 1] = harbour
      if not ship.called[harbour] then fresh[#fresh + 1] = harbour end
    end
  end
  if #fresh == 0 then
    ship.called, fresh = { false, false, false, false, false, false }, settled
  end
  ship.bound = #fresh > 0 and fresh[math.random(#fresh)] or ship.harbour % #map.harbours + 1
  ship.called[ship.bound] = true
end

-- She wants two each of two goods, but never the one that the harbour sells.
local function weigh_anchor(state)
  local ship, wanted = state.ship, {}
  for _, good in ipairs(goods) do
    if good ~= state.wares[ship.bound] then wanted[#wanted + 1] = good end
  end
  shuffle(wanted)
  ship.anchored, ship.served = false, per_seat(false)
  ship.order = { [wanted[1]] = 2, [wanted[2]] = 2 }
  emit("The trader sails for {harbour}, and wants {goods}", {
    harbour = map.harbours[ship.bound].name,
    goods = goods.words(ship.order),
  })
end

local function drop_anchor(state)
  local ship = state.ship
  ship.harbour, ship.anchored = ship.bound, true
  choose_harbour(state)
  emit("The trader drops anchor at {harbour}", { harbour = map.harbours[ship.harbour].name })
end

local function pay_dues(state)
  local settlers = settlers_at(state, state.ship.harbour)
  if #settlers == 0 then return end
  for seat, good in pairs(ask_all(settlers, "dues", { table.unpack(goods) })) do
    if is_standing(seat) then
      hands.gain_in_secret(state, seat, good)
      emit("{seat} takes a good from the trader's hold", { seat = seat })
      emit_to(seat, "You took {good}", { good = good })
    end
  end
end

-- Each leg starts the script over, so it is always at its first wait, and no checkpoint is skipped.
function trader.voyage(state, turns)
  wait_ticks(turns)
  local ship = state.ship
  if ship.anchored then
    ship.due = state.turn + TURNS_UNDER_SAIL
    weigh_anchor(state)
  else
    ship.due = state.turn + #state.hands
    drop_anchor(state)
    pay_dues(state)
  end
  start_over(state, ship.due - state.turn)
end

function trader.launch(state)
  state.ship = {
    harbour = math.random(#map.harbours),
    anchored = false,
    bound = false,
    order = {},
    served = per_seat(false),
    called = { false, false, false, false, false, false },
    due = state.turn + TURNS_UNDER_SAIL,
  }
  spawn(trader.voyage, state, TURNS_UNDER_SAIL)
end

function trader.set_first_course(state)
  choose_harbour(state)
  weigh_anchor(state)
end

-- Whether she would take her cargo from this seat now.
function trader.awaits(board, seat)
  local ship = board.ship
  return ship.anchored and not ship.served[seat] and buildings.quays(board, seat, ship.harbour) > 0
end

function trader.deliver(state, seat)
  local ship = state.ship
  hands.pay(state, seat, ship.order)
  ship.served[seat], state.cargoes[seat] = true, state.cargoes[seat] + 1
  emit("{seat} delivers {goods} to the trader, for {n} points", {
    seat = seat,
    goods = goods.words(ship.order),
    n = buildings.POINTS.cargo,
  })
end

return trader
