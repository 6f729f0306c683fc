-- A board that is built for speed, on which playouts are made. There is one, which `reset` sets up again.
--
-- The stones of a chain (a group) form a ring through `next_stone`, and its figures are kept at its `head`.
-- A liberty is counted once for each stone that touches it. With the count go the sum of those points and
-- the sum of their squares, which show without a search whether they are all the same point: atari.
local Board = require("board")

local chains = {}

local EMPTY <const>, BORDER <const> = 0, 3

local cells, head, next_stone, size = {}, {}, {}, {}
local liberties, sum, squares = {}, {}, {}
local empties, place_in_empties, empty_count = {}, {}, 0
local sides = {}

-- Others may read these.
chains.cells, chains.head, chains.next_stone, chains.size, chains.empties = cells, head, next_stone, size, empties

local LISTS = { cells, head, next_stone, size, liberties, sum, squares, empties, place_in_empties }

function chains.empty_count()
  return empty_count
end

--- The only liberty of the chain with this head, or false if it has more.
function chains.last_liberty(chain)
  local total = sum[chain]
  return liberties[chain] * squares[chain] == total * total and total // liberties[chain]
end

local function join(kept, other)
  if size[kept] < size[other] then
    kept, other = other, kept
  end
  size[kept], liberties[kept] = size[kept] + size[other], liberties[kept] + liberties[other]
  sum[kept], squares[kept] = sum[kept] + sum[other], squares[kept] + squares[other]
  local stone = other
  repeat
    head[stone], stone = kept, next_stone[stone]
  until stone == other
  next_stone[kept], next_stone[other] = next_stone[other], next_stone[kept]
end

local function remove(chain)
  local stone, captor = chain, 3 - cells[chain]
  repeat
    empty_count = empty_count + 1
    cells[stone], empties[empty_count], place_in_empties[stone] = EMPTY, stone, empty_count
    for side = 1, 4 do
      local beside = stone + sides[side]
      if cells[beside] == captor then
        local it = head[beside]
        liberties[it], sum[it], squares[it] = liberties[it] + 1, sum[it] + stone, squares[it] + stone * stone
      end
    end
    stone = next_stone[stone]
  until stone == chain
end

--- Plays a stone that is not suicide. Returns how many stones it captures.
function chains.play(point, colour)
  local moved, place = empties[empty_count], place_in_empties[point]
  empties[place], place_in_empties[moved], empty_count = moved, place, empty_count - 1
  local own_count, own_sum, own_squares = 0, 0, 0
  for side = 1, 4 do
    local beside = point + sides[side]
    local cell = cells[beside]
    if cell == EMPTY then
      own_count, own_sum, own_squares = own_count + 1, own_sum + beside, own_squares + beside * beside
    elseif cell ~= BORDER then
      local it = head[beside]
      liberties[it], sum[it], squares[it] = liberties[it] - 1, sum[it] - point, squares[it] - point * point
    end
  end
  cells[point], head[point], next_stone[point], size[point] = colour, point, point, 1
  liberties[point], sum[point], squares[point] = own_count, own_sum, own_squares
  local before, enemy = empty_count, 3 - colour
  for side = 1, 4 do
    local beside = point + sides[side]
    local cell = cells[beside]
    if cell == colour then
      if head[beside] ~= head[point] then join(head[beside], head[point]) end
    elseif cell == enemy and liberties[head[beside]] == 0 then
      remove(head[beside])
    end
  end
  return empty_count - before
end

--- Sets up `board`, and returns a function that sets it up again quickly.
function chains.reset(board)
  local grid, cell_count = board.grid, #board.cells
  table.move(grid.sides, 1, 4, 1, sides)
  for _, list in ipairs(LISTS) do
    table.move(grid.border, 1, cell_count, 1, list)
  end
  for place, point in ipairs(grid.points) do
    cells[point], empties[place], place_in_empties[point] = EMPTY, point, place
  end
  empty_count = #grid.points
  for _, point in ipairs(grid.points) do
    if board.cells[point] ~= Board.EMPTY then chains.play(point, board.cells[point]) end
  end

  local saved, saved_count = copy(LISTS), empty_count
  return function()
    for index, list in ipairs(LISTS) do
      table.move(saved[index], 1, cell_count, 1, list)
    end
    empty_count = saved_count
  end
end

return chains
