-- Alpha-beta search, one move deeper each time until its work is used up.
-- Every score is for the side to move, in hundredths of a pawn.
local board, moves, draws, worth = require("board"), require("moves"), require("draws"), require("worth")

local PAWN, ROOK, QUEEN, KING, OF_KIND = board.PAWN, board.ROOK, board.QUEEN, board.KING, worth.OF_KIND
local legal, make, unmake, in_check = moves.legal, moves.make, moves.unmake, moves.in_check

-- A mate is worth 100 less for each turn until it comes.
local MATE <const>, SURE_MATE <const> = 1000000, 900000
local MOST_DEPTH <const>, MOST_PLIES <const>, FREE_CAPTURES <const> = 10, 24, 4
-- A draw counts as this much of a loss, so the bot plays on when it is level.
local CONTEMPT <const> = 20

-- Work is counted in positions visited, moves listed and moves tried for legality. A unit takes
-- about 100 instructions and under 500 on any board, so the search stays within a bot's budget.
local POSITION_WORK <const>, WORK_TO_GO_DEEPER <const>, MOST_WORK <const> = 10, 50000, 300000

-- These belong to the search that is under way.
local position, men, tables, hunter, has_few_men
local work, visited, best_at, cutoffs

-- A position's hash is a sum of these, by exclusive or, over what has changed since the search began.
local function scramble(man, square)
  local bits = (man * 128 + square) * 6364136223846793005
  return (bits ~ bits >> 31) * 2685821657736338717
end
local OTHER_SIDE <const> = 6148914691236517205

local function hash_after(hash, man, from, to)
  return hash ~ scramble(man, from) ~ scramble(man, to) ~ OTHER_SIDE
end

local function draw_score(ply)
  return ply % 2 == 0 and -CONTEMPT or CONTEMPT
end

-- Likely moves first: the best of an earlier visit, big captures by small men, then those that have refuted others.
local function priorities(list, first)
  local side, found = position.side, {}
  for index = 1, #list do
    local move = list[index]
    local gain = OF_KIND[-side * men[move >> 8 & 255]] + OF_KIND[move >> 16]
    found[index] = move == first and 2 * MATE or gain > 0 and MATE + gain - side * men[move & 255] or cutoffs[move] or 0
  end
  return found
end

-- Takes the likeliest move from `index` on. Most lists are dropped early, so sorting them would be a waste.
local function pick(list, priority, index)
  local best, highest = index, priority[index]
  for other = index + 1, #list do
    if priority[other] > highest then
      best, highest = other, priority[other]
    end
  end
  local move = list[best]
  list[best], priority[best] = list[index], priority[index]
  return move
end

-- Past its depth, the search passes over lesser promotions, captures that fall `shortfall` short even
-- if they are free, and those that give a man for a lesser one. Far past it, it only takes back.
local function is_futile(move, shortfall, only_on)
  local side, from, to, promotion = position.side, move & 255, move >> 8 & 255, move >> 16
  if promotion > 0 then return promotion ~= QUEEN end
  local gain = OF_KIND[men[to] == 0 and PAWN or -side * men[to]]
  if gain + 150 < shortfall or only_on and to ~= only_on then return true end
  return gain + 50 < OF_KIND[side * men[from]] and moves.is_attacked(men, to, -side)
end

local visit

-- The score of a move. `standing` is what the men are worth where they stand before it.
local function try(move, depth, ply, alpha, beta, standing, hash)
  local side, from, to = position.side, move & 255, move >> 8 & 255
  local man = men[from]
  local taken, castling, passed, quiet = make(position, move)

  standing = standing + tables[men[to]][to] - tables[man][from]
  hash = hash_after(hash, man, from, to)
  if taken ~= 0 then
    standing = standing + tables[taken][to == passed and to - 10 * side or to]
    hash = hash ~ scramble(taken, to)
  elseif man == KING * side then
    local rook_from, rook_to = moves.rook_path(from, to)
    if rook_from then standing = standing + tables[ROOK * side][rook_to] - tables[ROOK * side][rook_from] end
  end

  local score
  if visited[hash] or has_few_men and position.quiet == 0 and draws.lacks_material(men) then
    score = draw_score(ply)
  else
    visited[hash] = true
    score = -visit(depth - 1, ply + 1, -beta, -alpha, -standing, hash, to)
    visited[hash] = nil
  end
  unmake(position, move, taken, castling, passed, quiet)
  return score
end

-- Past its depth, the search goes on through captures and checks until the position is calm.
function visit(depth, ply, alpha, beta, standing, hash, last_to)
  local is_checked = in_check(position)
  work = work + POSITION_WORK
  if ply >= MOST_PLIES then return standing end
  if is_checked and depth >= 0 then depth = depth + 1 end

  local only_gains, best = depth <= 0 and not is_checked, -MATE
  if only_gains then
    best = standing
    if hunter then
      best = best + hunter * position.side * worth.hunt(position.kings[hunter], position.kings[-hunter])
    end
    if best >= beta then return best end
    if best > alpha then alpha = best end
  end

  local list, tried = legal(position, only_gains, is_checked)
  work = work + POSITION_WORK + #list + 2 * tried
  if #list == 0 and not only_gains then return is_checked and 100 * ply - MATE or draw_score(ply) end
  if position.quiet >= draws.QUIET_TURNS then return draw_score(ply) end

  local priority, calm = priorities(list, best_at[hash]), best
  for index = 1, #list do
    local move = pick(list, priority, index)
    if not (only_gains and is_futile(move, alpha - calm, depth <= -FREE_CAPTURES and last_to)) then
      local score = try(move, depth, ply, alpha, beta, standing, hash)
      if work > MOST_WORK then return 0 end
      if score > best then best = score end
      if score > alpha then
        alpha = score
        if depth > 0 then best_at[hash] = move end
      end
      if score >= beta then
        if depth > 0 then cutoffs[move] = (cutoffs[move] or 0) + depth * depth end
        break
      end
    end
  end
  return best
end

-- The hashes of the positions that the match has been through, found by taking its moves back.
local function hashes_of(recent)
  local earlier, hash, hashes = table.move(men, 1, #men, 1, {}), 0, { [0] = true }
  for index = #recent, 1, -1 do
    local from, to = board.NAMED[recent[index]:sub(1, 2)], board.NAMED[recent[index]:sub(3, 4)]
    hash = hash_after(hash, earlier[to], from, to)
    hashes[hash], earlier[from], earlier[to] = true, earlier[to], 0
  end
  return hashes
end

local function count_men()
  local count = 0
  for _, square in ipairs(board.SQUARES) do
    if men[square] ~= 0 then count = count + 1 end
  end
  return count
end

-- Returns the best move and its score. A position that has stood before counts as a draw.
-- Each move gets a random bonus of up to `whim`, which is what varies the bot's games.
return function(root, recent, whim)
  position, men = root, root.men
  tables, hunter = worth.tables(men)
  work, visited, best_at, cutoffs, has_few_men = 0, hashes_of(recent), {}, {}, count_men() <= 6

  local standing, list, bonus = worth.total(root, tables), legal(root), {}
  local priority = priorities(list)
  for index = 1, #list do
    list[index] = pick(list, priority, index)
    bonus[list[index]] = math.random(0, whim)
  end

  -- The best move so far is kept first, so a pass that is cut short can only improve on the last.
  local best = standing
  for depth = 1, MOST_DEPTH do
    local alpha = -2 * MATE
    for index, move in ipairs(list) do
      local score = try(move, depth, 0, alpha - bonus[move], 2 * MATE, standing, 0)
      if work > MOST_WORK then return list[1], best end
      if score + bonus[move] > alpha then
        alpha, best = score + bonus[move], score
        table.insert(list, 1, table.remove(list, index))
      end
    end
    if math.abs(best) > SURE_MATE or depth >= 3 and (work > WORK_TO_GO_DEEPER or #list == 1) then break end
  end
  return list[1], best
end
