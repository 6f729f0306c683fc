-- A side is one player's checkers: how many stand on each point, counted from that player's own
-- home. Point 25 is the bar. Checkers that are borne off are in no list.
local board = { BAR = 25, OFF = 0, HOME = 6, CHECKERS = 15 }

local BAR <const>, OFF <const> = board.BAR, board.OFF

-- Makes a side from the points that are not empty, as in { [6] = 5, [8] = 3 }.
function board.side(counts)
  local side = {}
  for point = 1, BAR do
    side[point] = counts[point] or 0
  end
  return side
end

function board.starting_side()
  return board.side({ [24] = 2, [13] = 5, [8] = 3, [6] = 5 })
end

-- The other player's number for the same point.
function board.opposite(point)
  return 25 - point
end

-- The point of the checker that has furthest to go, or OFF if none is left.
function board.rearmost(side)
  for point = BAR, 1, -1 do
    if side[point] > 0 then return point end
  end
  return OFF
end

function board.pips(side)
  local pips = 0
  for point = 1, BAR do
    pips = pips + point * side[point]
  end
  return pips
end

function board.borne_off(side)
  local off = board.CHECKERS
  for point = 1, BAR do
    off = off - side[point]
  end
  return off
end

-- Plays a legal step of a command, and returns whether it hit.
function board.move(mine, theirs, step)
  local from = step.from == "bar" and BAR or step.from
  mine[from] = mine[from] - 1
  if step.to == "off" then return false end
  mine[step.to] = mine[step.to] + 1
  local target = board.opposite(step.to)
  if theirs[target] == 0 then return false end
  theirs[target], theirs[BAR] = 0, theirs[BAR] + 1
  return true
end

-- What a game is worth, before the cube, to the player who has just beaten this side.
function board.defeat(side)
  if board.borne_off(side) > 0 then return "single", 1 end
  if board.rearmost(side) < board.opposite(board.HOME) then return "gammon", 2 end
  return "backgammon", 3
end

return board
