-- Caravan: gather goods round a ring of towns, and catch the wandering trader to sell them.
local towns, trader = require("towns"), require("trader")

local game = {
  name = "Caravan",
  seats = { 2, 4 },
  secrets = false,
  options = { goal = { title = "Coins to win", default = 20, min = 5, max = 60 } },
  rules = [[
Go one, two or three towns along the road, and pick up that town's good. You carry three at most.

When you and the trader meet, she offers to buy your load: 1 coin for salt, 2 for figs, 4 for silk, and 1
more for a full load. She walks a town after each turn, and rests when she gets where she was going.

The first to reach the goal wins.]],
  translations = {
    en = { go = "Press the town to go to", offer = "The trader offers {coins} for your load" },
  },
  scripts = { wander = trader.wander },
}

local LOAD = 3

function game.setup(_, options)
  local state = { places = per_seat(1), loads = per_seat({}), coins = per_seat(0), seat = 1 }
  state.goal, state.trader = options.goal, { town = 4 }
  spawn(trader.wander, state)
  return state
end

local function take_turn(state, seat)
  local choices = {}
  for steps = 1, 3 do
    choices[steps] = towns.after(state.places[seat], steps)
  end
  local town, load = ask(seat, "go", choices), state.loads[seat]
  state.places[seat] = town
  if #load < LOAD then load[#load + 1] = town end
  emit("{seat} goes to {town}", { seat = seat, town = towns[town].name })
  trader.offer(state, seat)
  tick()
end

-- Whose turn it is lies in the state, so that `play` can start afresh at the checkpoint.
function game.play(state)
  while math.max(table.unpack(state.coins)) < state.goal do
    checkpoint()
    if is_standing(state.seat) then take_turn(state, state.seat) end
    state.seat = state.seat % #state.places + 1
  end
  return ranked_by(state.coins)
end

function game.view(state)
  local spaces, she = {}, state.trader
  for place, town in ipairs(towns) do
    spaces[place] = { text = town.name, picture = town.picture, marked = place == she.town, choice = place }
  end
  local news = she.bound and "The trader is at {town}, bound for {bound}" or "The trader rests at {town}"
  local shown = {
    parts.scores(state.coins, { goal = state.goal }),
    parts.text(news, { town = towns[she.town].name, bound = she.bound and towns[she.bound].name }),
    parts.track(spaces, { tokens = state.places }),
  }
  for _, seat in ipairs(standing()) do
    local goods = {}
    for place = 1, LOAD do
      local town = towns[state.loads[seat][place]]
      goods[place] = town and { picture = town.picture } or false
    end
    shown[#shown + 1] = parts.dice(goods, { title = { text = "{seat} carries", seat = seat } })
  end
  -- The page draws only the parts. The rest is for bots.
  return { parts = shown, loads = state.loads, trader = towns.after(she.town, she.bound and 1 or 0) }
end

game.stand_in = "greedy"
game.bots = {
  greedy = function(view, ask)
    if ask.kind == "offer" then return ask.values.coins > 2 and "sell" or "keep" end
    local carried = #view.loads[ask.seat]
    local function appeal(town)
      local gap = (view.trader - town) % #towns
      local meeting = gap == 0 and 3 or gap <= 2 and 1 or 0
      return (carried < LOAD and 1.5 * towns[town].price or 0) + meeting * carried
    end
    table.sort(ask.choices, function(a, b)
      return appeal(a) > appeal(b)
    end)
    return ask.choices[1]
  end,
}

function game.evaluate(state)
  return per_seat(function(seat)
    return state.coins[seat] + 0.7 * towns.worth(state.loads[seat])
  end)
end

game.invariants = {
  ["nobody carries too much"] = function(state)
    for seat, load in ipairs(state.loads) do
      if #load > LOAD then return false, "seat " .. seat .. " has " .. #load end
    end
    return true
  end,
}

return game
