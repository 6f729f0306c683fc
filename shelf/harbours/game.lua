-- Harbours: settle an island, trade with your rivals, and load the wandering trader's ship.
--
-- For bots. A bundle is a table such as { timber = 2, salt = 1 }, of timber, slate, flax, honey and salt.
-- Corners and edges are named by `parts.hex_corners` and `parts.hex_edges`; map.lua numbers the hexes
-- and the harbours.
--
--   Ask            Commands
--   land, settle   { type = "house", at = corner }
--   first_road     { type = "road", at = edge }
--   start_turn     "throw"
--   storm          { type = "discard", lose = bundle }, or "most_plentiful"
--   act            "end_turn", "deliver", { type = "road" | "house" | "town", at = place },
--                  { type = "buy", get = good, pay = good, price = 2 or 4 },
--                  { type = "offer", give = bundle, get = bundle }
--   reply          "decline", "accept", "decline_all", { type = "counter", give = bundle, get = bundle }
--   await_replies  "withdraw", { type = "deal", seat = rival }. It is optional.
--   pick_deal      The same
--   dues           The name of a good
--
-- A bundle in a command has a number for each of the form's fields, even if that is 0.
--
--   In the view    Is
--   lands, wares   { good, number } by hex, and the good that each harbour sells
--   buildings      { seat, kind } by corner
--   roads          { seat } by edge
--   hand           The viewer's bundle
--   held, known    By seat: how many goods it has, and the bundle that it is sure to have
--   cargoes, points, deaf   By seat. A deaf seat hears no offers until its own turn.
--   goal, ship     The points that win; see trader.lua
--   offer, offered The open offer or false, as in offers.lua; the { give, get } of this turn's offers
local actions, bot, buildings = require("actions"), require("bot"), require("buildings")
local goods, hands, harvest = require("goods"), require("hands"), require("harvest")
local island, landing, map = require("island"), require("landing"), require("map")
local offers, plans, trader = require("offers"), require("plans"), require("trader")
local english, numbered = require("english"), require("learning.actions")

local game = {
  name = "Harbours",
  tagline = "Settle an island, bargain with your rivals, and load the wandering trader's ship.",
  icon = "art/icon.svg",
  cover = "art/cover.svg",
  seats = { 3, 4 },
  options = {
    goal = { title = "Points to win", default = 15, min = 4, max = 20 },
    rounds = { title = "Most rounds", default = 30, min = 2, max = 60 },
  },
  rules = english.rules,
  translations = { en = english.translations, ["zh-Hans"] = require("chinese") },
  questions = {
    act = actions.question,
    storm = harvest.storm_question,
    reply = offers.reply_question,
    await_replies = offers.deal_choices,
    pick_deal = offers.deal_choices,
  },
  scripts = { voyage = trader.voyage },
  view = require("view"),
  redraw = hands.redraw,
  bots = { steady = bot },
  stand_in = "steady",
  learning = {
    layout = function()
      return { actions = numbered.COUNT }
    end,
    actions = numbered.list,
    observe = require("learning.observe"),
  },
}

function game.setup(_, options)
  local state = {
    goal = options.goal,
    rounds = options.rounds,
    lands = island.lands(),
    wares = island.wares(),
    buildings = {},
    roads = {},
    hands = per_seat(goods.none()),
    known = per_seat(goods.none()),
    cargoes = per_seat(0),
    deaf = per_seat(false),
    landed = 0,
    turn = 1,
    thrown = false,
    offer = false,
    offered = {},
    -- The rest is only for the view.
    dice = false,
    throws = 0,
    yields = {},
    storm = false,
    newest = false,
    ending = false,
  }
  trader.launch(state)
  return state
end

local function has_won(state, seat)
  return buildings.points(state)[seat] >= state.goal
end

-- All that a turn has come to is in the state, so each of its decisions can have a checkpoint.
local function take_turn(state, seat)
  while is_standing(seat) and not has_won(state, seat) do
    checkpoint()
    if state.thrown then
      local command = ask(seat, "act")
      if command == "end_turn" then return emit("{seat} ends the turn", { seat = seat }) end
      actions.perform(state, seat, command)
    else
      ask(seat, "start_turn", { "throw" })
      state.thrown, state.deaf[seat] = true, false
      if is_standing(seat) then harvest.throw(state, seat) end
    end
  end
end

-- Cargoes settle a tie.
local function finish(state, ending)
  local points = buildings.points(state)
  state.ending = ending
  return ranked_by(per_seat(function(seat)
    return 100 * points[seat] + state.cargoes[seat]
  end))
end

function game.play(state)
  while not landing.is_over(state) do
    checkpoint()
    landing.next_house(state)
  end
  if not state.ship.bound then trader.set_first_course(state) end

  local seats = #state.hands
  while true do
    local seat = (state.turn - 1) % seats + 1
    take_turn(state, seat)
    if has_won(state, seat) then
      return finish(state, { text = "{seat} reaches the goal of {n} points", seat = seat, n = state.goal })
    elseif state.turn >= state.rounds * seats then
      return finish(state, { text = "The season is over after {n} rounds", n = state.rounds })
    end
    state.turn, state.thrown, state.offered = state.turn + 1, false, {}
    tick()
  end
end

-- What a seat has built stays in the way, but yields nothing.
function game.leave(state, seat)
  hands.pay(state, seat, copy(state.hands[seat]))
  if state.offer then state.offer.replies[seat] = "decline" end
  if #standing() == 1 then return finish(state, { text = "Everybody else has left the island" }) end
end

function game.evaluate(state)
  local points = buildings.points(state)
  return per_seat(function(seat)
    local income, stock = goods.count(plans.income(state, seat)), goods.count(state.hands[seat])
    local kept, sites = math.min(stock, buildings.store(state, seat)), #buildings.sites(state, seat, "house")
    return points[seat] + 3 * income + 0.15 * kept + 0.5 * math.min(sites, 2)
  end)
end

game.invariants = {
  ["a seat holds what it is known to hold, and never less than nothing"] = function(state)
    for seat, hand in ipairs(state.hands) do
      for good, count in pairs(state.known[seat]) do
        if count < 0 or hand[good] < count then return false, "seat " .. seat .. ", " .. good end
      end
    end
    return true
  end,
  ["no two buildings are neighbours"] = function(state)
    for edge, ends in pairs(map.edges) do
      if state.buildings[ends[1]] and state.buildings[ends[2]] then return false, edge end
    end
    return true
  end,
  ["offers in a turn are bounded"] = function(state)
    return #state.offered <= offers.IN_A_TURN
  end,
}

return game
