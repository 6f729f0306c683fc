-- How likely blots are to be hit. A set of points is the bits of an integer, by the shooter's numbers,
-- so shifting it right by a die moves every checker at once.
local board = require("board")

local BAR <const> = board.BAR

local shots = {}

-- The points that can be landed on by playing `first` and then `second`.
local function reach(shooters, on_bar, open, first, second)
  if on_bar == 0 then
    local landed = shooters >> first & open
    return landed | landed >> second
  end
  local entered = 1 << BAR - first & open
  if entered == 0 or on_bar > 1 then return entered end
  return entered | (shooters | entered) >> second
end

local function reach_by_double(shooters, on_bar, open, die)
  local landed = on_bar > 0 and 1 << BAR - die & open or 0
  if on_bar > 0 and landed == 0 then return 0 end
  for _ = on_bar + 1, 4 do
    landed = landed | (shooters | landed) >> die & open
  end
  return landed
end

-- What `mine` loses on average to the next roll of `theirs`, if a hit on its point p costs `cost(p)`.
function shots.expected_loss(mine, theirs, cost)
  local shooters, open, blots, costs = 0, 0, 0, {}
  for point = 1, 24 do
    local bit, defenders = 1 << point, mine[25 - point]
    if theirs[point] > 0 then shooters = shooters | bit end
    if defenders < 2 then open = open | bit end
    if defenders == 1 then
      blots, costs[bit] = blots | bit, cost(25 - point)
    end
  end
  if blots == 0 then return 0 end

  local function worst(landed)
    local hit, most = landed & blots, 0
    while hit ~= 0 do
      local lowest = hit & -hit
      hit, most = hit ~ lowest, math.max(most, costs[lowest])
    end
    return most
  end
  local total, on_bar = 0, theirs[BAR]
  for high = 1, 6 do
    total = total + worst(reach_by_double(shooters, on_bar, open, high))
    for low = 1, high - 1 do
      total = total + 2 * worst(reach(shooters, on_bar, open, high, low) | reach(shooters, on_bar, open, low, high))
    end
  end
  return total / 36
end

return shots
