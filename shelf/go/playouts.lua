-- Playouts: quick games to the very end, by players who know only the plainest tactics.
-- Who tends to own each point after them says which groups live, and which moves matter.
local chains, shapes = require("chains"), require("shapes")

local playouts = {}

local EMPTY <const>, BLACK <const>, BORDER <const> = 0, 1, 3

local cells, head, next_stone, size, empties = chains.cells, chains.head, chains.next_stone, chains.size, chains.empties
local last_liberty, play = chains.last_liberty, chains.play
local is_eye, is_urgent, mouth = shapes.is_eye, shapes.is_urgent, shapes.mouth
local grid, width, sides, ring, ko

-- All that playouts do is counted, in units of about 100 instructions, so that no board can exhaust a budget.
local work
local MOST_WORK_A_PLAYOUT <const> = 20000

-- Playouts have dice of their own, so that the rules can judge a position without using the match's luck.
local seed

local function random(count)
  seed = seed * 6364136223846793005 + 1442695040888963407
  return (seed >> 33) % count + 1
end

--- Whether a stone here captures or has two liberties. If not, the second result is its one liberty, if any.
local function is_safe(point, colour)
  local liberty
  for side = 1, 4 do
    local beside = point + sides[side]
    local cell = cells[beside]
    if cell == EMPTY then
      if liberty then return true end
      liberty = beside
    elseif cell == 3 - colour and last_liberty(head[beside]) then
      return true
    end
  end
  local walked
  for side = 1, 4 do
    local first = point + sides[side]
    if cells[first] == colour and head[first] ~= walked and not last_liberty(head[first]) then
      local stone = first
      repeat
        work = work + 1
        for way = 1, 4 do
          local beside = stone + sides[way]
          if cells[beside] == EMPTY and beside ~= point and beside ~= liberty then
            if liberty then return true end
            liberty = beside
          end
        end
        stone = next_stone[stone]
      until stone == first
      walked = head[first]
    end
  end
  return false, liberty
end

local function is_sacrifice(point, colour)
  local stones, joined = { point }, {}
  for side = 1, 4 do
    local chain = cells[point + sides[side]] == colour and head[point + sides[side]]
    if chain and not joined[chain] then
      if size[chain] > 5 then return false end
      joined[chain] = true
      for _ = 1, size[chain] do
        stones[#stones + 1], chain = chain, next_stone[chain]
      end
    end
  end
  work = work + #stones * #stones // 4
  return shapes.is_killing_clump(stones, width)
end

--- A move that gets a chain out of atari: capturing one of its neighbours, or else extending.
local function rescue(chain, colour)
  local stone = chain
  repeat
    work = work + 1
    for side = 1, 4 do
      local beside = stone + sides[side]
      local capture = cells[beside] == 3 - colour and last_liberty(head[beside])
      if capture and capture ~= ko then return capture end
    end
    stone = next_stone[stone]
  until stone == chain
  local liberty = last_liberty(chain)
  return liberty ~= ko and is_safe(liberty, colour) and liberty
end

--- A move that saves or captures a chain in atari, on this point or beside it.
local function atari_move(point, colour)
  local capture
  for place = 1, 5 do
    local stone = point + (sides[place] or 0)
    local cell = cells[stone]
    local liberty = cell ~= EMPTY and cell ~= BORDER and last_liberty(head[stone])
    if liberty and cell == colour then
      local move = rescue(head[stone], colour)
      if move then return move end
    elseif liberty and liberty ~= ko then
      capture = liberty
    end
  end
  return capture
end

local function shape_move(last, colour)
  local start = random(10)
  if start > 8 then return nil end
  for place = start, start + 7 do
    local point = last + ring[place]
    if cells[point] == EMPTY and point ~= ko and is_urgent(cells, width, point) and is_safe(point, colour) then
      if not is_eye(cells, width, point, colour) then return point end
    end
  end
end

--- A point that makes or spoils an eye, at one of those that the last move touched or emptied.
local function eye_move(last, captured, colour)
  local count = chains.empty_count()
  for place = captured > 2 and count - captured + 1 or count + 1, count do
    local vital = mouth(cells, sides, empties[place])
    if vital and is_safe(vital, colour) then return vital end
  end
  for side = 1, 4 do
    local point = last + sides[side]
    if cells[point] == EMPTY then
      for way = 1, 4 do
        local eye = point + sides[way]
        if cells[eye] == EMPTY and mouth(cells, sides, eye) and is_safe(point, colour) then return point end
      end
    end
  end
end

local function any_move(colour)
  local count = chains.empty_count()
  local start = random(count)
  for place = start, start + count - 1 do
    local point = empties[place % count + 1]
    work = work + 2
    if point ~= ko and not is_eye(cells, width, point, colour) then
      local vital = mouth(cells, sides, point)
      if vital and is_safe(vital, colour) then return vital end
      local safe, liberty = is_safe(point, colour)
      if safe or liberty and is_sacrifice(point, colour) then return point end
    end
  end
end

--- Kos can make a playout go round in circles, so it is cut short if it is far longer than usual.
local function play_to_end(colour, first_move, last, first_to_play)
  local passes, captured, turns, most_turns = 0, 0, 0, 2 * chains.empty_count() + #grid.points // 2
  local most_work = work + MOST_WORK_A_PLAYOUT
  local before_last
  ko = nil
  while passes < 2 and turns < most_turns and work < most_work do
    local move = turns == 0 and first_move
      or last and atari_move(last, colour)
      or before_last and atari_move(before_last, colour)
      or last and (shape_move(last, colour) or eye_move(last, captured, colour))
      or any_move(colour)
    ko, passes = nil, move and 0 or passes + 1
    if move then
      captured = play(move, colour)
      if captured == 1 and size[head[move]] == 1 then ko = last_liberty(move) end
      first_to_play[move] = first_to_play[move] or colour
    end
    before_last, last, colour = last, move, 3 - colour
    turns, work = turns + 1, work + 9 + captured
  end
end

local SIGN = { 1, -1, [EMPTY] = 0, [BORDER] = 0 }

--- Adds 1 to `owned` for each point of Black's and takes 1 for each of White's. Returns Black's lead.
local function count_area(owned)
  local lead, points = 0, grid.points
  for index = 1, #points do
    local point = points[index]
    local owner = cells[point]
    if owner == EMPTY then owner = cells[point - 1] & cells[point + 1] & cells[point - width] & cells[point + width] end
    local sign = SIGN[owner]
    lead, owned[point] = lead + sign, owned[point] + sign
  end
  return lead
end

--- Starts a series of playouts from `board`, and ends any earlier series. Its `work` says how much it has done.
function playouts.from(board, first_seed)
  grid, width, sides, seed = board.grid, board.grid.width, board.grid.sides, first_seed
  ring = { -width - 1, -width, -width + 1, 1, width + 1, width, width - 1, -1 }
  table.move(ring, 1, 8, 9)
  local restore, owned, played = chains.reset(board), {}, 0
  for cell = 1, #board.cells do
    owned[cell] = 0
  end
  local series = { work = 0 }
  work = 0

  --- `colour` begins, with `first_move` if that is given. The threats of the `last` move are followed up.
  --- Returns that colour's lead without komi, and which colour was the first to play on each point.
  function series.play(colour, first_move, last)
    local first_to_play = {}
    restore()
    play_to_end(colour, first_move, last, first_to_play)
    work, played = work + #grid.points // 2, played + 1
    series.work = work
    return count_area(owned) * SIGN[colour], first_to_play
  end

  --- From 1 if the point has always ended as this colour's, to -1 if always as the other's.
  function series.ownership(point, colour)
    return owned[point] / played * (colour == BLACK and 1 or -1)
  end

  return series
end

return playouts
