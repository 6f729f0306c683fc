-- Where a stone may be played, what it captures, and how the board is counted.
local Board = require("board")

local rules = {}

local EMPTY, BLACK, WHITE = Board.EMPTY, Board.BLACK, Board.WHITE

-- A position's hash is the exclusive or of a random key for each of its stones (Zobrist hashing). So the
-- hash after a move follows from the stones that come and go, and a past position costs one number to keep.
local KEYS = { {}, {} }
local key = 1
for cell = 1, 21 * 21 do
  for colour = BLACK, WHITE do
    key = (key ~ key >> 29) * 6364136223846793005 + 1442695040888963407
    KEYS[colour][cell] = key >> 11
  end
end

--- The board with what a turn needs to know of it: its groups, and their hashes and its own.
function rules.position(rows)
  local position = Board.read(rows)
  position.groups, position.group_at = Board.groups(position)
  position.hash = 0
  for _, group in ipairs(position.groups) do
    local hash, keys = 0, KEYS[group.colour]
    for _, stone in ipairs(group.stones) do
      hash = hash ~ keys[stone]
    end
    group.hash, position.hash = hash, position.hash ~ hash
  end
  return position
end

local NONE = {}

--- The groups that a stone on this empty point would capture, or nil if it would be suicide.
local function captures(position, point, colour)
  local cells, sides = position.cells, position.grid.sides
  local captured, has_liberty = NONE, false
  for side = 1, 4 do
    local beside = point + sides[side]
    local group = position.group_at[beside]
    if not group then
      has_liberty = has_liberty or cells[beside] == EMPTY
    elseif group.colour == colour then
      has_liberty = has_liberty or #group.liberties > 1
    elseif #group.liberties == 1 and group ~= captured[1] and group ~= captured[2] and group ~= captured[3] then
      captured, has_liberty = { group, table.unpack(captured) }, true
    end
  end
  return has_liberty and captured or nil
end

--- The points where `colour` may play, and those that only superko forbids.
--- `seen` is the set of the hashes of all earlier positions.
function rules.legal_points(position, colour, seen)
  local legal, repeating = {}, {}
  for _, point in ipairs(position.grid.points) do
    local captured = position.cells[point] == EMPTY and captures(position, point, colour)
    if captured then
      local hash = position.hash ~ KEYS[colour][point]
      for index = 1, #captured do
        hash = hash ~ captured[index].hash
      end
      local list = seen[hash] and repeating or legal
      list[#list + 1] = point
    end
  end
  return legal, repeating
end

--- Writes a legal move into the rows that `position` was read from. Returns how many stones it captures.
function rules.place(rows, position, point, colour)
  local count = 0
  Board.write(rows, position.grid, point, colour)
  for _, group in ipairs(captures(position, point, colour)) do
    for _, stone in ipairs(group.stones) do
      Board.write(rows, position.grid, stone, EMPTY)
    end
    count = count + #group.stones
  end
  return count
end

--- Area scoring, once the groups named in `dead` are taken off. Returns `points` and `stones` for each
--- colour, the `territory` as Board.territory gives it, and the set of the `dead` stones.
function rules.count(rows, dead, komi)
  local board = Board.read(rows)
  local count = { points = { 0, komi }, stones = { 0, 0 }, dead = {} }
  for _, name in ipairs(dead) do
    for _, stone in ipairs(Board.group(board, board.grid.point_named[name]).stones) do
      board.cells[stone], count.dead[stone] = EMPTY, true
    end
  end
  count.territory = Board.territory(board)
  for _, point in ipairs(board.grid.points) do
    local cell = board.cells[point]
    local owner = count.territory[point] or cell
    if owner ~= EMPTY then count.points[owner] = count.points[owner] + 1 end
    if cell ~= EMPTY then count.stones[cell] = count.stones[cell] + 1 end
  end
  return count
end

--- How far `colour` is ahead in a count.
function rules.lead(count, colour)
  return count.points[colour] - count.points[3 - colour]
end

return rules
