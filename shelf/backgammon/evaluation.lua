-- How good a position is. Everything is priced in pips, of which an average roll moves about eight.
local board, shots, weights = require("board"), require("shots"), require("weights")

local BAR <const>, HOME <const> = board.BAR, board.HOME

local evaluation = {}

local AVERAGE_ROLL <const> = 8.17

local function have_contact(mine, theirs)
  return board.rearmost(mine) > board.opposite(board.rearmost(theirs))
end

local function closed_points(side)
  local closed = 0
  for point = 1, HOME do
    if side[point] > 1 then closed = closed + 1 end
  end
  return closed
end

-- The pips that a side will really roll to bear off, those wasted on gaps and low points included.
local function race_length(side)
  local left, waste = board.CHECKERS - board.borne_off(side), 5
  waste = waste + 2 * math.max(side[1] - 1, 0) + math.max(side[2] - 1, 0) + math.max(side[3] - 3, 0)
  for point = 4, HOME do
    if side[point] == 0 then waste = waste + 1 end
  end
  return math.max(board.pips(side) + waste, 7 * ((left + 1) // 2) + 1)
end

-- The fewest dice that could bring every checker home.
local function dice_to_come_home(side)
  local needed = 0
  for point = HOME + 1, BAR do
    needed = needed + side[point] * ((point - 1) // 6)
  end
  return needed
end

-- Come home without wasting pips inside, and then take checkers off.
local function race_value(side)
  local outside = 0
  for point = HOME + 1, BAR do
    outside = outside + side[point] * (point - HOME)
  end
  return 8 * board.borne_off(side) - race_length(side) - 2 * dice_to_come_home(side) - outside
end

-- The points that stand in the other side's way, and the best row of them.
local function blockade(mine, theirs, their_last)
  local value, row, prime, behind = 0, 0, 0, theirs[BAR]
  for point = math.max(their_last, 1), #weights.point do
    if mine[point] > 1 then
      value, row = value + weights.point[point], math.min(row + 1, #weights.prime)
      prime = math.max(prime, weights.prime[row] * math.sqrt(math.min(behind, 3)))
    else
      row, behind = 0, behind + theirs[board.opposite(point)]
    end
  end
  -- Home points that it has passed still matter, should it be hit.
  for point = 1, math.min(their_last - 1, HOME) do
    if mine[point] > 1 then value = value + weights.passed_point * weights.point[point] end
  end
  return value + prime
end

-- Spare checkers should be spread where they can make points, and not stacked or out of play.
local function spares(mine)
  local value = 0
  for point = 1, 13 do
    local count = mine[point]
    if count > 0 and count ~= 2 then
      if weights.buried[point] then
        value = value - weights.buried[point] * math.max(count - 2, 1)
      elseif point < 12 then
        value = value + weights.builder
      end
      if count > 3 then value = value - weights.stacked * (count - 3) * (count - 3) end
    end
  end
  return value
end

-- The checkers at the far end: how many have yet to escape, their best anchor, and what hems the last one in.
local function back_checkers(mine, theirs, rearmost)
  local anchor, stragglers, blocks = 0, mine[BAR], 0
  for point = 19, 24 do
    if mine[point] > 1 then anchor = math.max(anchor, weights.anchor[point]) end
    stragglers = stragglers + mine[point]
  end
  for point = math.max(rearmost - 6, 1), rearmost - 1 do
    if theirs[board.opposite(point)] > 1 then blocks = blocks + 1 end
  end
  return anchor - weights.stragglers[math.min(stragglers, 3)] - weights.hemmed_in * blocks
end

-- What a side's position is worth apart from its pips, and what it may lose to the next roll's hits.
local function judge(mine, theirs, my_rearmost, their_rearmost, lead)
  local entering = weights.on_bar[closed_points(theirs)]
  local value = blockade(mine, theirs, board.opposite(their_rearmost)) + spares(mine)
  value = value + back_checkers(mine, theirs, my_rearmost) - mine[BAR] * entering
  local setback = weights.hit_entering * entering + weights.hit_lead * math.min(math.max(lead, 0), 100)
  local danger = shots.expected_loss(mine, theirs, function(point)
    return (setback + weights.hit_pips * (BAR - point)) * (point > 18 and weights.hit_at_the_back or 1)
  end)
  return value + weights.borne_off * board.borne_off(mine), danger
end

-- For the side that has just moved. The leader of the race wants the sides apart, and the trailer wants a fight.
local function contact_value(mine, theirs)
  local my_rearmost, their_rearmost = board.rearmost(mine), board.rearmost(theirs)
  local lead = board.pips(theirs) - board.pips(mine) - AVERAGE_ROLL / 2
  local my_value, my_danger = judge(mine, theirs, my_rearmost, their_rearmost, lead)
  local their_value, their_danger = judge(theirs, mine, their_rearmost, my_rearmost, -lead)
  local overlap = math.max(my_rearmost - board.opposite(their_rearmost), 0)
  local race = lead - weights.contact * math.sqrt(overlap) * lead / (math.abs(lead) + 15)
  return race + my_value - their_value - my_danger + weights.threat * their_danger
end

-- Returns a function that ranks the positions to which `mine` can move from this one: more is better.
function evaluation.ranker(mine, theirs)
  return have_contact(mine, theirs) and contact_value or race_value
end

local function logistic(x)
  return 1 / (1 + 2.718 ^ -x)
end

-- The chance that `mine` wins the game, when it is about to roll.
function evaluation.chance(mine, theirs)
  if have_contact(mine, theirs) then return logistic(-0.027 * contact_value(theirs, mine)) end
  -- A lead counts for less in a longer race, by the square root of its length.
  local my_length, their_length = race_length(mine), race_length(theirs)
  local spread = math.sqrt(math.max(my_length + their_length - 24, 4))
  return logistic(1.25 * (their_length - my_length + AVERAGE_ROLL / 2) / spread)
end

-- Roughly what share of the winner's wins will be gammons.
function evaluation.gammon_share(winner, loser)
  if board.borne_off(loser) > 0 then return 0 end
  if have_contact(winner, loser) then
    local far_back = loser[BAR] + loser[24] + loser[23] + loser[22]
    return math.min(0.05 + 0.08 * far_back + 0.08 * loser[BAR], 0.6)
  end
  local winner_needs = dice_to_come_home(winner) + board.CHECKERS - board.borne_off(winner)
  return logistic(1.3 * dice_to_come_home(loser) + 1 - winner_needs)
end

return evaluation
