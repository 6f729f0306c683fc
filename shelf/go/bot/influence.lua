-- Big points: how much of the board a stone would sway, going by the living stones near it.
local Board = require("board")

local influence = {}

local EMPTY = Board.EMPTY

-- A stone's influence by distance along empty points, from 1.
local REACH = { 1.2, 0.8, 0.45, 0.2 }
-- What a point is worth by its line, from the edge. Those near an edge are the easiest to keep.
local WORTH, CENTRE_WORTH = { 1.3, 1.3, 1.1, 0.8 }, 0.55

--- The point's lines from the nearest edge and from the nearest edge across that, counting from 1.
function influence.lines(grid, point)
  local row, column = Board.row_and_column(grid, point)
  row, column = math.min(row, grid.size + 1 - row), math.min(column, grid.size + 1 - column)
  return math.min(row, column), math.max(row, column)
end

local function spread(board, start, visit)
  local cells, sides, seen, front = board.cells, board.grid.sides, { [start] = true }, { start }
  for _, strength in ipairs(REACH) do
    local reached = {}
    for index = 1, #front do
      for side = 1, 4 do
        local point = front[index] + sides[side]
        if cells[point] == EMPTY and not seen[point] then
          seen[point], reached[#reached + 1] = true, point
          visit(point, strength)
        end
      end
    end
    front = reached
  end
end

local function control(amount)
  return amount / (1 + (amount < 0 and -amount or amount))
end

--- Returns a function that gives the points which a stone of `colour` would gain.
--- The position's groups need their `outlook`, and `ownership` is by point, from -1 to 1.
function influence.gains(position, colour, ownership)
  local field, worth = {}, {}
  for _, point in ipairs(position.grid.points) do
    local doubt = 1 - ownership[point] * ownership[point]
    field[point], worth[point] = 0, doubt * (WORTH[influence.lines(position.grid, point)] or CENTRE_WORTH)
  end
  for _, group in ipairs(position.groups) do
    local weight = math.max(0, math.min(1, group.outlook + 0.7)) * (group.colour == colour and 1 or -1)
    for _, stone in ipairs(group.stones) do
      spread(position, stone, function(point, strength)
        field[point] = field[point] + weight * strength
      end)
    end
  end
  return function(move)
    local gain = worth[move] * (1 - control(field[move]))
    spread(position, move, function(point, strength)
      gain = gain + worth[point] * (control(field[point] + strength) - control(field[point]))
    end)
    return gain
  end
end

return influence
