-- How good a position is. Everything is priced in pips, so making the five point is worth about a good roll.
local board, shots = require("board"), require("shots")

local BAR <const>, HOME <const> = board.BAR, board.HOME

local evaluation = {}

local AVERAGE_ROLL <const> = 8.17
-- Holding a point that the other side has yet to pass, from the ace point outwards.
local POINT = { 2, 5, 8, 11, 13, 14, 9, 7, 5, 4, 3, 1, 2 }
-- Holding a point at the far end, as a safe place to enter and wait. Only the best one counts.
local ANCHOR = { [18] = 9, [19] = 10, [20] = 13, [21] = 12, [22] = 8, [23] = 5, [24] = 4 }
-- A row of this many points, for each of the first two checkers behind it.
local PRIME = { [0] = 0, 0, 1, 3, 7, 13, 22 }
-- A checker on the bar, by how many points of the home that it must enter are closed.
local ON_BAR = { [0] = 2, 3, 5, 9, 15, 24, 36 }
-- A spare checker on the lowest points, where it is out of play.
local BURIED = { 5, 3.5, 1.5 }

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

local function blockade(mine, theirs, their_last)
  local value, row, best = 0, 0, 0
  local behind = theirs[BAR]
  for point = math.max(their_last, 1), #POINT do
    if mine[point] > 1 then
      value, row = value + POINT[point], math.min(row + 1, 6)
      best = math.max(best, PRIME[row] * math.min(behind, 2))
    else
      row, behind = 0, behind + theirs[25 - point]
    end
  end
  return value + best
end

-- What a side's position is worth, leaving aside the next roll's hits.
local function structure(mine, theirs)
  local their_last = board.opposite(board.rearmost(theirs))
  local value = blockade(mine, theirs, their_last) - board.pips(mine) + 4 * board.borne_off(mine)
  -- Home points that the other side has passed still matter, should it be hit.
  for point = 1, math.min(their_last - 1, HOME) do
    if mine[point] > 1 then value = value + 0.7 * POINT[point] end
  end
  for point, cost in ipairs(BURIED) do
    value = value - cost * (mine[point] > 1 and mine[point] - 2 or mine[point])
  end
  local anchor, stragglers = 0, mine[BAR]
  for point = 4, 24 do
    local count = mine[point]
    if count > 3 then value = value - 0.3 * (count - 3) ^ 2 end
    if count > 1 and point >= 18 then anchor = math.max(anchor, ANCHOR[point]) end
    if point >= 19 then stragglers = stragglers + count end
  end
  return value + anchor - 5 * math.min(stragglers, 3) - mine[BAR] * ON_BAR[closed_points(theirs)]
end

-- A blot that is hit loses its pips, and must enter again. Deep in the other home it is seldom worth hitting.
local function danger(mine, theirs)
  local entering = ON_BAR[closed_points(theirs)]
  return shots.expected_loss(mine, theirs, function(point)
    if point > 18 then return 0.5 * (BAR - point + entering) end
    return BAR - point + entering + 8
  end)
end

local function contact_value(mine, theirs)
  return structure(mine, theirs) - structure(theirs, mine) - danger(mine, theirs) + 0.3 * danger(theirs, mine)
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
  if have_contact(mine, theirs) then return logistic(0.03 * (AVERAGE_ROLL / 2 - contact_value(theirs, mine))) end
  -- A lead counts for less in a longer race, by the square root of its length.
  local my_length, their_length = race_length(mine), race_length(theirs)
  return logistic(2.4 * (their_length - my_length + AVERAGE_ROLL / 2) / math.sqrt(my_length + their_length - 4))
end

-- Roughly what share of the winner's wins will be gammons.
function evaluation.gammon_share(winner, loser)
  if board.borne_off(loser) > 0 then return 0 end
  if have_contact(winner, loser) then
    local far_back = loser[BAR] + loser[24] + loser[23] + loser[22]
    return math.min(0.05 + 0.1 * far_back, 0.6)
  end
  local winner_needs = dice_to_come_home(winner) + board.CHECKERS - board.borne_off(winner)
  return logistic(1.3 * dice_to_come_home(loser) + 1 - winner_needs)
end

return evaluation
