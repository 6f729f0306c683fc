-- How the bot judges: what a seat could build next, what that is worth, and how near a hand is to it.
-- All of it is worked out from public facts, so the bot can put itself in a rival's place.
local buildings, goods, map = require("buildings"), require("goods"), require("map")
local trader = require("trader")

local plans = {}

local COSTS, POINTS = buildings.COSTS, buildings.POINTS
local MOST_ROADS = 3
local HIGH_TIDE = 2 / 36

-- Adds what a house on the corner collects in a throw, on average, `times` over.
local function add_yield(board, corner, income, times)
  for _, hex in ipairs(map.corners[corner].hexes) do
    local land = board.lands[hex]
    local share = times * map.odds(land.number) / 36
    if land.good then
      income[land.good] = income[land.good] + share
    else
      for _, good in ipairs(goods) do
        income[good] = income[good] + share / #goods
      end
    end
  end
  local ware = board.wares[map.corners[corner].harbour]
  if ware then income[ware] = income[ware] + times * HIGH_TIDE end
  return income
end

function plans.income(board, seat)
  local income = goods.none()
  for corner, building in pairs(board.buildings) do
    if building.seat == seat then add_yield(board, corner, income, buildings.YIELD[building.kind]) end
  end
  return income
end

-- What one more share of a corner's yield is worth, in points. Goods that the seat lacks count for more.
local function yield_worth(board, corner, income)
  local worth, yield = 0, add_yield(board, corner, goods.none(), 1)
  for _, good in ipairs(goods) do
    worth = worth + yield[good] * (4 + 4 / (1 + 12 * income[good]))
  end
  return worth
end

-- What a new house would bring, apart from its point.
function plans.site_worth(board, seat, corner, income)
  local worth, harbour = yield_worth(board, corner, income), map.corners[corner].harbour
  if harbour and buildings.quays(board, seat, harbour) == 0 then
    worth = worth + 0.6 + 0.4 / (1 + 12 * income[board.wares[harbour]])
  end
  return worth
end

-- Calls `visit(corner, roads, first_edge)` for each corner with room that a few new roads would reach.
function plans.explore(board, starts, visit)
  local queue, seen = {}, {}
  for corner in pairs(starts) do
    queue[#queue + 1], seen[corner] = { corner = corner, roads = 0 }, true
  end
  for _, step in ipairs(queue) do
    if buildings.has_room(board, step.corner) then visit(step.corner, step.roads, step.first_edge) end
    for _, link in ipairs(step.roads < MOST_ROADS and map.corners[step.corner].links or {}) do
      if not (seen[link.corner] or board.roads[link.edge] or board.buildings[link.corner]) then
        seen[link.corner] = true
        queue[#queue + 1] = { corner = link.corner, roads = step.roads + 1, first_edge = step.first_edge or link.edge }
      end
    end
  end
end

local function house_plans(board, seat, income, growth)
  local best = {}
  plans.explore(board, buildings.reach(board, seat), function(corner, roads, first_edge)
    -- A house is also the ground for a town, and a rival may get to a far site first.
    local worth = (POINTS.house + 0.6 + growth * plans.site_worth(board, seat, corner, income)) * (1 - 0.08 * roads)
    if best[roads] and best[roads].worth >= worth then return end
    local cost = goods.none()
    for _, good in ipairs(goods) do
      cost[good] = (COSTS.house[good] or 0) + roads * (COSTS.road[good] or 0)
    end
    local step = first_edge and { type = "road", at = first_edge } or { type = "house", at = corner }
    best[roads] = { worth = worth, points = POINTS.house, cost = cost, step = step, step_cost = COSTS[step.type] }
  end)
  return best
end

-- The seat's prospects: its `plans`, each { worth, points, cost, step, step_cost }, where `step` is the
-- command that begins it; the `price` that it pays for each good; and the rounds that it must `wait` for one.
function plans.outlook(board, seat)
  local income, lacking = plans.income(board, seat), board.goal - board.points[seat]
  -- Near the end, only points matter.
  local growth, list = math.min(1, lacking / 8), {}
  for _, plan in pairs(house_plans(board, seat, income, growth)) do
    list[#list + 1] = plan
  end

  local town
  for _, corner in ipairs(buildings.sites(board, seat, "town")) do
    local worth = POINTS.town - POINTS.house + growth * yield_worth(board, corner, income)
    if not town or worth > town.worth then town = { worth = worth, step = { type = "town", at = corner } } end
  end
  if town then
    town.points, town.cost, town.step_cost = POINTS.town - POINTS.house, COSTS.town, COSTS.town
    list[#list + 1] = town
  end

  local ship = board.ship
  local is_coming = not ship.anchored and ship.bound and buildings.quays(board, seat, ship.bound) > 0
  if is_coming or trader.awaits(board, seat) then
    local order = ship.order
    -- The chance does not keep, so it counts for more than its points.
    list[#list + 1] =
      { worth = POINTS.cargo + 1.5, points = POINTS.cargo, cost = order, step = "deliver", step_cost = order }
  end
  for _, plan in ipairs(list) do
    if plan.points >= lacking then plan.worth = plan.worth + plan.points end
  end

  local price, wait, total = {}, {}, goods.count(income)
  for _, good in ipairs(goods) do
    price[good] = buildings.price(board, seat, good)
    wait[good] = 1 / (#board.points * (income[good] + 0.5 * (total - income[good]) / price[good]) + 0.05)
  end
  return { plans = list, price = price, wait = wait }
end

-- Buys what the hand lacks of `cost` with what it can spare, as far as that goes. Returns the rounds to
-- wait for the rest, the goods that are lost by buying, and the first purchase: what to buy, and with what.
function plans.shortfall(outlook, hand, cost)
  local spare, rounds, lost, first_bought, first_paid = {}, 0, 0, nil, nil
  for index, good in ipairs(goods) do
    spare[index] = hand[good] - (cost[good] or 0)
  end
  for index, good in ipairs(goods) do
    local price = outlook.price[good]
    for _ = 1, -spare[index] do
      local most = 1
      for other = 2, #goods do
        if spare[other] > spare[most] then most = other end
      end
      if spare[most] >= price then
        spare[most], lost = spare[most] - price, lost + price - 1
        first_bought, first_paid = first_bought or good, first_paid or goods[most]
      else
        rounds = rounds + outlook.wait[good]
      end
    end
  end
  return rounds, lost, first_bought, first_paid
end

-- How good a hand is, and its best plan. A second plan and the goods themselves count a little.
function plans.judge(outlook, hand)
  local best, second, chosen = 0, 0, nil
  for _, plan in ipairs(outlook.plans) do
    local rounds, lost = plans.shortfall(outlook, hand, plan.cost)
    local score = plan.worth / (1.5 + rounds + 0.15 * lost)
    if score > best then
      best, second, chosen = score, best, plan
    elseif score > second then
      second = score
    end
  end
  local stock = 0
  for _, good in ipairs(goods) do
    stock = stock + math.sqrt(hand[good] * outlook.wait[good]) + hand[good]
  end
  return best + 0.3 * second + 0.05 * stock, chosen
end

return plans
