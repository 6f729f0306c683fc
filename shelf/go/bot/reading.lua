-- Reading ahead: can a group with one or two liberties be captured by a run of ataris, as in a ladder?
local Board = require("board")

local reading = {}

local EMPTY = Board.EMPTY

-- How many stones one decision may look at. After that, every group is taken to be safe.
local work_left = 60000

local function group_at(board, point)
  local group = Board.group(board, point)
  work_left = work_left - #group.stones - 2
  return group
end

--- Plays a stone, and returns what `look(its group, stones captured)` says before taking it back.
--- Returns nil for suicide. Ko is ignored.
function reading.after(board, point, colour, look)
  local cells, captured = board.cells, {}
  cells[point] = colour
  for _, side in ipairs(board.grid.sides) do
    local enemy = cells[point + side] == 3 - colour and group_at(board, point + side)
    for _, stone in ipairs(enemy and #enemy.liberties == 0 and enemy.stones or {}) do
      cells[stone], captured[#captured + 1] = EMPTY, stone
    end
  end
  local group, verdict = group_at(board, point), nil
  if #group.liberties > 0 then verdict = look(group, #captured) end
  cells[point] = EMPTY
  for _, stone in ipairs(captured) do
    cells[stone] = 3 - colour
  end
  return verdict
end

--- The moves that might save a group: its liberties, and those of neighbours that have no more than it has.
local function defences(board, group)
  local moves, seen = { table.unpack(group.liberties) }, {}
  for _, stone in ipairs(group.stones) do
    for _, side in ipairs(board.grid.sides) do
      if board.cells[stone + side] == 3 - group.colour and not seen[stone + side] then
        local enemy = group_at(board, stone + side)
        for _, it in ipairs(enemy.stones) do
          seen[it] = true
        end
        if #enemy.liberties <= #group.liberties then
          table.move(enemy.liberties, 1, #enemy.liberties, #moves + 1, moves)
        end
      end
    end
  end
  return moves
end

-- A ladder across the largest board takes about 35 ataris.
local MOST_ATARIS = 40

local can_be_captured

local function saves(board, stone, move, ataris)
  return reading.after(board, move, board.cells[stone], function()
    return not can_be_captured(board, group_at(board, stone), ataris)
  end)
end

local function captures(board, stone, move, ataris)
  return reading.after(board, move, 3 - board.cells[stone], function()
    for _, defence in ipairs(defences(board, group_at(board, stone))) do
      if saves(board, stone, defence, ataris + 1) then return false end
    end
    return true
  end)
end

--- With the enemy to move.
function can_be_captured(board, group, ataris)
  if #group.liberties ~= 2 then return #group.liberties < 2 end
  if ataris > MOST_ATARIS or work_left < 0 then return false end
  local stone = group.stones[1]
  return captures(board, stone, group.liberties[1], ataris) or captures(board, stone, group.liberties[2], ataris)
end

function reading.can_be_captured(board, group)
  return can_be_captured(board, group, 0)
end

--- The set of moves after which the enemy cannot capture the group.
function reading.saving_moves(board, group)
  local moves = {}
  for _, move in ipairs(defences(board, group)) do
    moves[move] = saves(board, group.stones[1], move, 0) or nil
  end
  return moves
end

--- The set of the enemy's moves that capture the group, at once or in the end.
function reading.capturing_moves(board, group)
  local moves = {}
  for _, move in ipairs(group.liberties) do
    moves[move] = #group.liberties == 1 or captures(board, group.stones[1], move, 0) or nil
  end
  return moves
end

return reading
