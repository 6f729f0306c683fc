-- The board: its points, its groups of stones and its territory.
--
-- The state keeps a board as rows of text, top row first: "X" is Black, "O" is White and "." is empty.
-- `read` turns those into one list of cells with a border round it, so that every point has four neighbours.
local Board = {}

-- A colour is also the seat that plays it, and `3 - colour` is the other one.
local EMPTY, BLACK, WHITE, BORDER = 0, 1, 2, 3
Board.EMPTY, Board.BLACK, Board.WHITE, Board.BORDER = EMPTY, BLACK, WHITE, BORDER
Board.LETTERS = "abcdefghjklmnopqrst"

local MARKS = { "X", "O", [EMPTY] = "." }
local CELL_OF_BYTE = { [("."):byte()] = EMPTY, [("X"):byte()] = BLACK, [("O"):byte()] = WHITE }

local function make_grid(size)
  local width = size + 2
  local grid = { size = size, width = width, points = {}, names = {}, point_named = {}, border = {} }
  grid.sides = { -width, -1, 1, width }
  for cell = 1, width * width do
    local row, column = (cell - 1) // width, (cell - 1) % width
    grid.border[cell], grid.names[cell] = BORDER, false
    if row >= 1 and row <= size and column >= 1 and column <= size then
      local name = Board.LETTERS:sub(column, column) .. size + 1 - row
      grid.points[#grid.points + 1], grid.names[cell], grid.point_named[name] = cell, name, cell
    end
  end
  return grid
end

local GRIDS = { [9] = make_grid(9), [13] = make_grid(13), [19] = make_grid(19) }

--- A board is its `cells`, and the `grid` that all boards of its size share.
function Board.read(rows)
  local grid = GRIDS[#rows]
  local cells = table.move(grid.border, 1, #grid.border, 1, {})
  for row, text in ipairs(rows) do
    local bytes, before = { text:byte(1, -1) }, row * grid.width + 1
    for column = 1, grid.size do
      cells[before + column] = CELL_OF_BYTE[bytes[column]]
    end
  end
  return { grid = grid, cells = cells }
end

function Board.empty_rows(size)
  local rows = {}
  for row = 1, size do
    rows[row] = MARKS[EMPTY]:rep(size)
  end
  return rows
end

--- Both count from 1, at the top left.
function Board.row_and_column(grid, point)
  return (point - 1) // grid.width, (point - 1) % grid.width
end

function Board.write(rows, grid, point, cell)
  local row, column = Board.row_and_column(grid, point)
  rows[row] = rows[row]:sub(1, column - 1) .. MARKS[cell] .. rows[row]:sub(column + 1)
end

--- The stones that are joined to the one at `point`, and their liberties: the empty points beside them.
function Board.group(board, point)
  local cells, sides, colour = board.cells, board.grid.sides, board.cells[point]
  local stones, liberties, seen = { point }, {}, { [point] = true }
  for _, stone in ipairs(stones) do
    for side = 1, 4 do
      local beside = stone + sides[side]
      local list = cells[beside] == colour and stones or cells[beside] == EMPTY and liberties
      if list and not seen[beside] then
        list[#list + 1], seen[beside] = beside, true
      end
    end
  end
  return { colour = colour, stones = stones, liberties = liberties, name = board.grid.names[point] }
end

--- All the groups, each named after its first stone in reading order, and the group of each stone.
function Board.groups(board)
  local groups, group_at = {}, {}
  for _, point in ipairs(board.grid.points) do
    if board.cells[point] ~= EMPTY and not group_at[point] then
      local group = Board.group(board, point)
      groups[#groups + 1] = group
      for _, stone in ipairs(group.stones) do
        group_at[stone] = group
      end
    end
  end
  return groups, group_at
end

--- For each empty point, the colour that alone surrounds it, or EMPTY if there is none.
function Board.territory(board)
  local cells, sides, owners = board.cells, board.grid.sides, {}
  for _, start in ipairs(board.grid.points) do
    if cells[start] == EMPTY and not owners[start] then
      local region, touches = { start }, {}
      owners[start] = EMPTY
      for _, point in ipairs(region) do
        for side = 1, 4 do
          local beside = point + sides[side]
          touches[cells[beside]] = true
          if cells[beside] == EMPTY and not owners[beside] then
            region[#region + 1], owners[beside] = beside, EMPTY
          end
        end
      end
      local owner = touches[BLACK] == touches[WHITE] and EMPTY or touches[BLACK] and BLACK or WHITE
      for _, point in ipairs(region) do
        owners[point] = owner
      end
    end
  end
  return owners
end

return Board
