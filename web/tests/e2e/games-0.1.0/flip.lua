-- Flip: trap lines of the other player's discs between your own.
local game = {
  name = "Flip",
  seats = 2,
  secrets = false,
  takebacks = true,
  options = { size = { title = "Squares along a side", default = 6, min = 4, max = 8 } },
  rules = [[
Put a disc where it traps a line of the other player's discs against one of yours: across, down or
slantwise. All that it traps become yours.

A player with no such square passes. When neither has one, the most discs win.]],
  translations = { en = { place = "Put a disc on a square" } },
}

local DIRECTIONS = { { -1, -1 }, { -1, 0 }, { -1, 1 }, { 0, -1 }, { 0, 1 }, { 1, -1 }, { 1, 0 }, { 1, 1 } }

function game.setup(seats, options)
  local rows, middle = {}, options.size // 2
  for row = 1, options.size do
    rows[row] = {}
    for column = 1, options.size do rows[row][column] = false end
  end
  rows[middle][middle], rows[middle + 1][middle + 1] = 2, 2
  rows[middle][middle + 1], rows[middle + 1][middle] = 1, 1
  return { rows = rows }
end

-- How many discs `seat` would trap from this square, in one direction.
local function trapped(rows, seat, row, column, step)
  for count = 0, #rows do
    row, column = row + step[1], column + step[2]
    local owner = rows[row] and rows[row][column]
    if not owner then return 0 end
    if owner == seat then return count end
  end
end

local function moves(rows, seat)
  local found = {}
  for row = 1, #rows do
    for column = 1, #rows do
      for direction = 1, rows[row][column] and 0 or #DIRECTIONS do
        if trapped(rows, seat, row, column, DIRECTIONS[direction]) > 0 then
          found[#found + 1] = { row = row, column = column }
          break
        end
      end
    end
  end
  return found
end

local function place(rows, seat, row, column)
  local flipped = 0
  for _, step in ipairs(DIRECTIONS) do
    for far = 1, trapped(rows, seat, row, column, step) do
      rows[row + far * step[1]][column + far * step[2]] = seat
      flipped = flipped + 1
    end
  end
  rows[row][column] = seat
  return flipped
end

local function count(rows)
  local discs = per_seat(0)
  for _, row in ipairs(rows) do
    for _, owner in ipairs(row) do
      if owner then discs[owner] = discs[owner] + 1 end
    end
  end
  return discs
end

function game.play(state)
  local seat, choices = 1, moves(state.rows, 1)
  while #choices > 0 do
    state.last = ask(seat, "place", choices)
    local flipped = place(state.rows, seat, state.last.row, state.last.column)
    emit("{seat} flips {count}", { seat = seat, count = flipped })

    choices = moves(state.rows, 3 - seat)
    if #choices > 0 then
      seat = 3 - seat
    else
      choices = moves(state.rows, seat)
      if #choices > 0 then emit("{seat} has to pass", { seat = 3 - seat }) end
    end
  end
  return ranked_by(count(state.rows))
end

function game.view(state, seat)
  local discs, last = count(state.rows), state.last or {}
  -- A view's state is a copy, so it can be turned into the picture.
  for row, squares in ipairs(state.rows) do
    for column, owner in ipairs(squares) do
      squares[column] = owner and { seat = owner, marked = row == last.row and column == last.column or nil }
        or { choice = { row = row, column = column } }
    end
  end
  return { parts.scores(discs), parts.grid(state.rows) }
end

return game
