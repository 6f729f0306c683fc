-- Caravan: gather goods round a ring of towns, and catch the wandering trader to sell them.
local towns, trader = require("towns"), require("trader")

local game = {
  name = "Caravan",
  tagline = "Gather goods along a desert road, and catch the wandering trader to sell them.",
  icon = "art/icon.svg",
  cover = "art/cover.svg",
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

-- The map never changes, so it is built once. A town is a stop on the road, with its name and its good outside.
local scenery = { { shape = "picture", picture = "art/desert.svg", x = -6, y = -5.6, width = 12, height = 11.2 } }
local road = {}
for place, town in ipairs(towns) do
  road[place] = { town.x, town.y }
  local outward = town.y < 0 and -1 or 1
  local name = { shape = "text", text = town.name, size = 0.5, bold = true, fill = "#4a2c0f" }
  name.x, name.y = town.x, town.y + 1.3 * outward
  local good = { shape = "picture", picture = town.picture, width = 1, height = 1 }
  good.x, good.y = town.x - 0.5, town.y + 2.05 * outward - 0.5
  table.move({ name, good }, 1, 2, #scenery + 1, scenery)
end

-- The path names its spaces 1, 2 and so on, and pieces hop along it. Naming a space again adds to it.
local stops = { parts.path(road, { closed = true, line = "#b98548", shape = "circle", size = 1.9, fill = "#fff6e0" }) }
for place, town in ipairs(towns) do
  table.insert(stops, { name = place, label = town.name, choice = place })
end

local function goods(load)
  local pieces = {}
  for place, town in ipairs(load) do
    pieces[place] = { kind = "picture", picture = towns[town].picture, label = towns[town].good }
  end
  return pieces
end

function game.view(state, viewer)
  local she, loads = state.trader, per_seat({})
  local pieces = { { id = "trader", kind = "picture", picture = "art/trader.svg", label = "Trader", at = she.town } }
  for _, seat in ipairs(standing()) do
    table.insert(pieces, { id = "pawn " .. seat, kind = "pawn", seat = seat, at = state.places[seat], size = 1.5 })
    loads[seat] = goods(state.loads[seat])
  end
  -- A narrow panel has room only for the coins, so the viewer's own load also lies on the rug in the middle.
  for place, good in ipairs(goods(state.loads[viewer] or {})) do
    good.x, good.y = 1.1 * (place - 2), 0.9
    table.insert(pieces, good)
  end
  local coins = { text = "Coins, of {goal}", goal = state.goal }
  local news = she.bound and "The trader is at {town}, bound for {bound}" or "The trader rests at {town}"
  local shown = {
    parts.counters(state.coins, { title = coins, icon = { kind = "token", colour = "yellow" } }),
    parts.text(news, { town = towns[she.town].name, bound = she.bound and towns[she.bound].name }),
    parts.board({ shapes = scenery, spaces = stops, pieces = pieces }),
    parts.counters({}, { title = "Load", pieces = loads }),
  }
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
