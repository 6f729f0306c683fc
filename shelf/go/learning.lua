-- Go in numbers, for programs that learn.
--
-- The first actions are the points in reading order, and `AFTER_POINTS` follow. In the marking, the
-- first stone of a group turns it from dead to alive or back, and "count" sends the marking.
local Board = require("board")

local learning = {}

local AFTER_POINTS = { pass = 0, play_on = 1, accept = 2, count = 3 }

local function number_of(grid, point)
  local row, column = Board.row_and_column(grid, point)
  return (row - 1) * grid.size + column - 1
end

-- The groups that count as dead, and the actions of those that can still be turned.
local function marking(state, board, chosen)
  local was_dead, is_turned, dead, unturned = {}, {}, {}, {}
  for _, name in ipairs(state.dead) do
    was_dead[name] = true
  end
  for _, number in ipairs(chosen) do
    is_turned[number] = true
  end
  for _, group in ipairs((Board.groups(board))) do
    local number = number_of(board.grid, group.stones[1])
    if was_dead[group.name] ~= is_turned[number] then dead[#dead + 1] = group end
    if not is_turned[number] then unturned[#unturned + 1] = number end
  end
  return dead, unturned
end

function learning.layout(state)
  local size = #state.board
  return { actions = size * size + 4, shape = { 13, size, size } }
end

function learning.actions(state, _, ask, chosen)
  local board, actions = Board.read(state.board), {}
  local grid, points = board.grid, #board.grid.points
  for _, command in ipairs(ask.choices) do
    local word = AFTER_POINTS[command]
    actions[word and points + word or number_of(grid, grid.point_named[command.at])] = command
  end
  if ask.kind ~= "mark" then return actions end
  local names, dead, unturned = {}, marking(state, board, chosen)
  for index, group in ipairs(dead) do
    names[index] = group.name
  end
  actions[points + AFTER_POINTS.count] = { type = "count", dead = names }
  return actions, unturned
end

function learning.observe(state, seat, _, chosen)
  local board = Board.read(state.board)
  local grid, size = board.grid, #board.grid.points
  local own, other, empty = { size = size }, { size = size }, { size = size }
  local last, forbidden, dead = { size = size }, { size = size }, { size = size }
  for place, point in ipairs(grid.points) do
    local cell = board.cells[point]
    local plane = cell == Board.EMPTY and empty or cell == seat and own or other
    plane[place] = 1
  end
  local function mark(plane, point)
    if point then plane[number_of(grid, point) + 1] = 1 end
  end
  mark(last, grid.point_named[state.last])
  for _, name in ipairs(state.forbidden or {}) do
    mark(forbidden, grid.point_named[name])
  end
  for _, group in ipairs((#state.dead > 0 or #chosen > 0) and marking(state, board, chosen) or {}) do
    for _, stone in ipairs(group.stones) do
      mark(dead, stone)
    end
  end

  local planes = { own, other, empty, last, forbidden, dead }
  local komi = (seat == Board.WHITE and state.komi or -state.komi) / 10
  local phase = state.phase
  local facts = { state.seat == seat, seat == Board.BLACK, komi, state.passes / 2 }
  for _, fill in ipairs(facts) do
    planes[#planes + 1] = { size = size, fill = fill }
  end
  for _, name in ipairs({ "mark", "review", "play_out" }) do
    planes[#planes + 1] = { size = size, fill = phase == name }
  end
  return planes
end

return learning
