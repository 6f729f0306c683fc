-- The bot `steady`. It saves for its best plan, and gets what that lacks from rivals, its harbours or
-- the market. It never looks ahead: a decision judges at most a few hundred hands.
local buildings, goods, map = require("buildings"), require("goods"), require("map")
local plans = require("plans")

-- It leaves one of its offers unused, to spare the patience of people.
local MOST_OFFERS = 2
-- By how much a trade must better its hand, in the units of `plans.judge`.
local WORTH_OFFERING, WORTH_ACCEPTING = 0.15, 0.02

local function best_of(list, score)
  local best, highest = nil, -math.huge
  for _, item in ipairs(list) do
    local value = score(item)
    if value and value > highest then
      best, highest = item, value
    end
  end
  return best
end

-- A function that says how much better this seat's hand would be after giving one bundle for another.
local function appraiser(view, seat, hand)
  local outlook = plans.outlook(view, seat)
  local before = plans.judge(outlook, hand)
  return function(give, get)
    local after = {}
    for _, good in ipairs(goods) do
      after[good] = hand[good] - (give[good] or 0) + (get[good] or 0)
      if after[good] < 0 then return -math.huge end
    end
    return plans.judge(outlook, after) - before
  end
end

-- What a trade with this rival must gain. A leader pays more, and one who could win with it is refused.
local function margin(view, seat, rival)
  if view.points[rival] + buildings.POINTS.cargo >= view.goal then return math.huge end
  local lead = view.points[rival] - view.points[seat]
  local is_leader = lead >= 2 and view.points[rival] == math.max(table.unpack(view.points))
  return WORTH_ACCEPTING + (is_leader and 0.15 * lead or 0)
end

-- The ask's form of this type, with its steppers set from bundles such as `values.give`.
local function fill(ask, type, values)
  for _, form in ipairs(ask.forms) do
    if form.command.type == type then
      for name, bundle in pairs(values) do
        for good in pairs(form.command[name]) do
          form.command[name][good] = bundle[good] or 0
        end
      end
      return form.command
    end
  end
end

-- Every swap of one or two of a good in the hand for one of another.
local function simple_swaps(hand)
  local swaps = {}
  for _, given in ipairs(goods) do
    for count = 1, math.min(2, hand[given]) do
      for _, got in ipairs(goods) do
        if got ~= given then swaps[#swaps + 1] = { give = { [given] = count }, get = { [got] = 1 } } end
      end
    end
  end
  return swaps
end

local function was_offered(view, swap)
  for _, earlier in ipairs(view.offered) do
    if goods.covers(earlier.get, swap.get) then
      local given, count = next(swap.give)
      if (earlier.give[given] or 0) >= count then return true end
    end
  end
  return false
end

-- The offer that helps it most, of those that some rival seems able and willing to take.
local function best_offer(view, seat)
  local gain, partners = appraiser(view, seat, view.hand), {}
  for rival, known in ipairs(view.known) do
    if rival ~= seat and not view.deaf[rival] and view.held[rival] > 0 then
      partners[#partners + 1] = {
        gain = appraiser(view, rival, known),
        ours = math.max(WORTH_OFFERING, margin(view, seat, rival)),
        theirs = margin(view, rival, seat) - 2 * WORTH_ACCEPTING,
      }
    end
  end
  return best_of(simple_swaps(view.hand), function(swap)
    local gained = gain(swap.give, swap.get)
    if gained < WORTH_OFFERING or was_offered(view, swap) then return nil end
    for _, partner in ipairs(partners) do
      if gained > partner.ours and partner.gain(swap.get, swap.give) > partner.theirs then return gained end
    end
  end)
end

local answers = {}

function answers.land(view, ask)
  local income = plans.income(view, ask.seat)
  return best_of(ask.choices, function(choice)
    return plans.site_worth(view, ask.seat, choice.at, income)
  end)
end
answers.settle = answers.land

function answers.first_road(view, ask)
  local income = plans.income(view, ask.seat)
  return best_of(ask.choices, function(choice)
    local ends, prospects = map.edges[choice.at], 0
    local far_end = view.buildings[ends[1]] and ends[2] or ends[1]
    plans.explore(view, { [far_end] = true }, function(corner, roads)
      prospects = prospects + (plans.site_worth(view, ask.seat, corner, income) / roads) ^ 3
    end)
    return prospects
  end)
end

function answers.act(view, ask)
  local seat, hand = ask.seat, view.hand
  local outlook = plans.outlook(view, seat)
  local _, plan = plans.judge(outlook, hand)
  if not plan or (plan.step == "deliver" and not view.ship.anchored) then return "end_turn" end
  if goods.covers(hand, plan.step_cost) then return plan.step end

  local swap = #view.offered < MOST_OFFERS and best_offer(view, seat)
  local offer = swap and fill(ask, "offer", swap)
  if offer then return offer end

  local rounds, _, bought, paid = plans.shortfall(outlook, hand, plan.cost)
  local is_overstocked = goods.count(hand) > buildings.store(view, seat)
  if bought and (rounds == 0 or is_overstocked or outlook.wait[bought] > 1.2) then
    return { type = "buy", get = bought, pay = paid, price = outlook.price[bought] }
  end
  -- Goods that the best plan can spare, or that a storm would take, may pay for a step of another.
  local side_plan = best_of(outlook.plans, function(other)
    if not goods.covers(hand, other.step_cost) or (other.step == "deliver" and not view.ship.anchored) then
      return nil
    end
    local left = copy(hand)
    for good, count in pairs(other.step_cost) do
      left[good] = left[good] - count
    end
    local is_free = plans.shortfall(outlook, left, plan.cost) <= rounds
    return (is_free or is_overstocked) and other.worth / goods.count(other.cost)
  end)
  return side_plan and side_plan.step or "end_turn"
end

function answers.reply(view, ask)
  local offer, gain = view.offer, appraiser(view, ask.seat, view.hand)
  local needed = margin(view, ask.seat, offer.seat)
  if gain(offer.get, offer.give) > needed then return "accept" end
  if not goods.covers(view.hand, offer.get) then return "decline" end

  -- It has what is wanted, so it names a price of its own, if the mover might pay that.
  local known = view.known[offer.seat]
  local movers_gain, prices = appraiser(view, offer.seat, known), {}
  for _, good in ipairs(goods) do
    if offer.get[good] == 0 then
      local more = copy(offer.give)
      more[good] = (more[good] or 0) + 1
      prices[#prices + 1] = { [good] = 1 }
      if goods.count(more) <= 3 then prices[#prices + 1] = more end
    end
  end
  local price = best_of(prices, function(bundle)
    local gained = gain(offer.get, bundle)
    return gained > needed + WORTH_ACCEPTING and movers_gain(bundle, offer.get) > WORTH_ACCEPTING and gained
  end)
  return price and fill(ask, "counter", { give = offer.get, get = price }) or "decline"
end

function answers.pick_deal(view, ask)
  local gain = appraiser(view, ask.seat, view.hand)
  return best_of(ask.choices, function(choice)
    if choice == "withdraw" then return 0 end
    local terms = view.offer.replies[choice.seat]
    -- Of two like replies it takes that of the seat with fewer points.
    return gain(terms.give, terms.get) - margin(view, ask.seat, choice.seat) - 0.001 * view.points[choice.seat]
  end)
end

function answers.dues(view, ask)
  local gain = appraiser(view, ask.seat, view.hand)
  return best_of(ask.choices, function(good)
    return gain({}, { [good] = 1 })
  end)
end

function answers.storm(view, ask)
  local outlook, hand, lose = plans.outlook(view, ask.seat), copy(view.hand), goods.none()
  for _ = buildings.store(view, ask.seat) + 1, goods.count(hand) do
    local least_missed = best_of(goods, function(good)
      if hand[good] == 0 then return nil end
      local left = copy(hand)
      left[good] = left[good] - 1
      return (plans.judge(outlook, left))
    end)
    hand[least_missed], lose[least_missed] = hand[least_missed] - 1, lose[least_missed] + 1
  end
  return fill(ask, "discard", { lose = lose })
end

-- It has no answer to `start_turn`, which has one choice, or to `await_replies`: it hears everybody out.
return function(view, ask)
  local answer = answers[ask.kind]
  return answer and answer(view, ask)
end
