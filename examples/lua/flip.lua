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
}

game.translations = {
  en = { place = "Put a disc on a square" },
  zh = {
    Flip = "翻转棋",
    ["Squares along a side"] = "每边格数",
    Discs = "棋子数",
    place = "选择一格落子",
    ["{seat} flips {count}"] = "{seat} 翻转了 {count} 枚棋子",
    ["{seat} has to pass"] = "{seat} 无处落子，只能跳过",
    rules = [[
落子时，要与自己的另一枚棋子在横、竖或斜线上夹住对方的一排棋子，被夹住的都归你。

无处落子的一方跳过。双方都无处落子时，棋子多者获胜。]],
  },
}

local DIRECTIONS = { { -1, -1 }, { -1, 0 }, { -1, 1 }, { 0, -1 }, { 0, 1 }, { 1, -1 }, { 1, 0 }, { 1, 1 } }

function game.setup(_, options)
  local rows, middle = {}, options.size // 2
  for row = 1, options.size do
    rows[row] = {}
    for column = 1, options.size do
      rows[row][column] = false
    end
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

local COLOURS = { "black", "white" }

function game.view(state)
  local size, last = #state.rows, state.last or {}
  local frame = { shape = "rect", x = -0.2, y = -0.2, width = size + 0.4, height = size + 0.4, radius = 0.2 }
  frame.fill, frame.texture = "#5b3a21", "wood"
  local spaces, discs = { parts.squares(size, size, { fills = { "#1f7a4d", "#278a59" }, labels = false }) }, {}
  for row, squares in ipairs(state.rows) do
    for column, owner in ipairs(squares) do
      -- The layout's a1 is at the bottom left. Naming one of its squares again adds to that square.
      local name = ("abcdefgh"):sub(column, column) .. size + 1 - row
      if owner then
        -- A disc keeps its id when it changes sides, so the page turns it over.
        table.insert(discs, { id = "disc " .. name, kind = "checker", colour = COLOURS[owner], at = name })
        if row == last.row and column == last.column then table.insert(spaces, { name = name, marked = true }) end
      else
        -- It can be pressed only while the ask offers this choice.
        table.insert(spaces, { name = name, choice = { row = row, column = column } })
      end
    end
  end
  local sides = per_seat(function(seat)
    return { { kind = "checker", colour = COLOURS[seat] } }
  end)
  return {
    parts.counters(count(state.rows), { title = "Discs", pieces = sides }),
    parts.board({ shapes = { frame }, spaces = spaces, pieces = discs }),
  }
end

return game
