-- The moves that are worth a thought, each with a first guess at its value in points.
local Board, life, rules, shapes = require("board"), require("life"), require("rules"), require("shapes")
local influence, reading = require("bot.influence"), require("bot.reading")

local EMPTY = Board.EMPTY

-- A point is settled if its ownership is beyond this, one way or the other.
local SETTLED = 0.8

--- What each move gains by capturing or saving groups that are short of liberties.
local function tactical_values(position, colour)
  local values = {}
  local function add(moves, value)
    for move in pairs(moves) do
      values[move] = (values[move] or 0) + value
    end
  end
  for _, group in ipairs(position.groups) do
    if reading.can_be_captured(position, group) then
      local saving, value = reading.saving_moves(position, group), 2 * #group.stones + 5
      local doubt = math.min(1, 1.2 - group.outlook * group.outlook)
      if group.colour == colour then
        add(saving, value * (group.outlook > 0 and 1 or doubt))
      else
        -- A group that cannot get away can be taken later.
        add(reading.capturing_moves(position, group), next(saving) and value * (group.outlook > 0 and 1 or doubt) or 1)
      end
    end
  end
  return values
end

--- How much hangs on a group: nothing if its fate is sure, and more if it is large or short of liberties.
local function urgency(group)
  return (1 - group.outlook * group.outlook) * math.min(#group.stones + 1, 8) / math.max(2, #group.liberties)
end

--- What a move does for the groups beside it: joining ours, giving them liberties, and squeezing the enemy's.
local function contact_value(turn, move, liberties)
  local position, value = turn.position, 0
  local friends, enemies, seen = 0, 0, {}
  for _, side in ipairs(position.grid.sides) do
    local group = position.group_at[move + side]
    if group and not seen[group] then
      seen[group] = true
      if group.colour == turn.colour then
        friends, value = friends + 1, value + urgency(group) * math.max(-1, math.min(2, liberties - #group.liberties))
      else
        enemies, value = enemies + 1, value + urgency(group) / 2
      end
    end
  end
  if enemies > 0 then value = value + 1.5 * math.min(friends, 2) end
  if shapes.is_urgent(position.cells, position.grid.width, move) then return value + 3.5 end
  return friends == 0 and enemies > 0 and value - 3 or value
end

--- Three stones in an L round an empty point are a clumsy shape, which wastes a stone and a liberty.
local function makes_empty_triangle(turn, move)
  local cells, width = turn.position.cells, turn.position.grid.width
  for _, corner in ipairs({ move, move - 1, move - width, move - width - 1 }) do
    local own, empty = 0, 0
    for _, point in ipairs({ corner, corner + 1, corner + width, corner + width + 1 }) do
      own, empty = own + (cells[point] == turn.colour and 1 or 0), empty + (cells[point] == EMPTY and 1 or 0)
    end
    if own == 2 and empty == 2 then return true end
  end
  return false
end

--- A jump or a diagonal step from one of our stones keeps in touch with it.
local function shape_value(turn, move)
  if makes_empty_triangle(turn, move) then return -3 end
  local cells, width, value = turn.position.cells, turn.position.grid.width, 0
  for _, side in ipairs(turn.position.grid.sides) do
    if cells[move + side] == EMPTY and cells[move + 2 * side] == turn.colour then return 1.5 end
    local across = math.abs(side) == 1 and side * width or -side // width
    if cells[move + side + across] == turn.colour then value = 1 end
  end
  return value
end

local LINE_VALUES = { -4, -1.5, 1, 1 }

--- Corners come first, then sides, and the lowest lines last.
local function place_value(turn, move)
  local grid = turn.position.grid
  local line, other_line = influence.lines(grid, move)
  local value = LINE_VALUES[line] or 0
  if grid.size == 9 then
    value = line >= 4 and 2 or value
  elseif line >= 3 and other_line <= 4 then
    value = value + (other_line == 4 and 2 or 1)
  end
  return value * turn.openness
end

local function nearness_value(turn, move)
  if not turn.last then return 0 end
  local row, column = Board.row_and_column(turn.position.grid, move)
  local last_row, last_column = Board.row_and_column(turn.position.grid, turn.last)
  local distance = math.abs(row - last_row) + math.abs(column - last_column)
  return 1.8 * math.max(0, 4 - distance) * (1 - math.abs(turn.ownership[move]))
end

local function liberties_after(turn, move)
  return reading.after(turn.position, move, turn.colour, function(group)
    return #group.liberties
  end)
end

--- What a move loses if the stone can be captured, or nil if it would be thrown away for nothing.
local function risk(turn, move)
  local position = turn.position
  return reading.after(position, move, turn.colour, function(group, captured)
    if not reading.can_be_captured(position, group) then return 0 end
    if captured > 0 then return 2 * math.max(0, #group.stones - captured) end
    if not shapes.is_killing_clump(group.stones, position.grid.width) then return nil end
    for _, side in ipairs(position.grid.sides) do
      local enemy = position.group_at[move + side]
      if enemy and enemy.colour ~= turn.colour and enemy.outlook < life.DEAD then return 12 end
    end
    -- At the very end, a stone with two liberties may still close a border.
    return #group.liberties > 1 and turn.ownership[move] > 0 and 12 or nil
  end)
end

--- Returns a function that says whether anything is still to be gained on a point.
local function open_points(turn)
  local dead = {}
  for _, group in ipairs(turn.position.groups) do
    -- When the game is played out, the enemy's dead stones must really be captured.
    local must_capture = turn.is_playing_out and group.colour ~= turn.colour
    if group.outlook < life.DEAD and not must_capture then dead[#dead + 1] = group.name end
  end
  local count = rules.count(turn.rows, dead, turn.komi)
  local sure_count = turn.is_playing_out and rules.count(turn.rows, {}, turn.komi) or count
  local is_content = turn.has_enemy_passed and rules.lead(sure_count, turn.colour) > 0
  return function(point)
    local owner, ownership = count.territory[point], turn.ownership[point]
    if owner == EMPTY then return ownership > -SETTLED end
    if is_content then return false end
    return owner == turn.colour and ownership < SETTLED or owner ~= turn.colour and ownership > -SETTLED + 0.2
  end
end

--- A list of `{ point, value }`, which is empty when it is time to pass.
return function(turn)
  local position, colour = turn.position, turn.colour
  local is_open, tactics = open_points(turn), tactical_values(position, colour)
  local gain, candidates = influence.gains(position, colour, turn.ownership), {}
  for _, move in ipairs(turn.legal) do
    local tactic = tactics[move] or 0
    local is_rescue = tactic > 5 and not turn.has_enemy_passed
    local is_wanted = (is_open(move) or is_rescue)
      and not shapes.is_eye(position.cells, position.grid.width, move, colour)
    local loss = is_wanted and risk(turn, move)
    if loss then
      local doubt = 1 - turn.ownership[move] * turn.ownership[move]
      local value = 0.6 * gain(move) + 7 * doubt + place_value(turn, move) + nearness_value(turn, move)
      value = value + shape_value(turn, move) + contact_value(turn, move, liberties_after(turn, move))
      candidates[#candidates + 1] = { point = move, value = value + tactic - loss }
    end
  end
  return candidates
end
