-- The trader is a script. She rests, picks a town, and walks there, trading on the way.
local towns = require("towns")

local trader = {}

function trader.offer(state, seat)
  local load = state.loads[seat]
  if #load == 0 or state.places[seat] ~= state.trader.town then return end
  -- A full load earns a coin more.
  local coins = towns.worth(load) + #load // 3
  if ask(seat, "offer", { "sell", "keep" }, { coins = coins }) == "sell" then
    state.coins[seat], state.loads[seat] = state.coins[seat] + coins, {}
    emit("{seat} sells for {coins}", { seat = seat, coins = coins })
  end
end

function trader.wander(state)
  wait_ticks(2)
  local me = state.trader
  me.bound = towns.after(me.town, dice(4))
  emit("The trader sets out for {town}", { town = towns[me.bound].name })
  while me.bound do
    wait_ticks(1)
    me.town = towns.after(me.town, 1)
    if me.town == me.bound then me.bound = nil end
    for _, seat in ipairs(standing()) do
      trader.offer(state, seat)
    end
  end
  start_over(state)
end

return trader
