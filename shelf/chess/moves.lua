-- How the men move. The rules and the bot both use this, so it is written to be quick.
--
-- A position has:
--   men         a board; see board.lua
--   side        who is to move: 1 for White, -1 for Black
--   kings       each side's king's square
--   castling    the rights that are left, as the bits of `moves.CASTLES`
--   passed      the square that a pawn has just passed over, or false
--   quiet       how many turns have gone by since a capture or a pawn's move
-- A move is one number: from | to << 8 | promotion << 16.
local board = require("board")

local moves = {}

local PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING =
  board.PAWN, board.KNIGHT, board.BISHOP, board.ROOK, board.QUEEN, board.KING
local SQUARES, NAMED = board.SQUARES, board.NAMED

local JUMPS = { 21, 19, 12, 8, -8, -12, -19, -21 }
-- The four straight ones come first.
local DIRECTIONS = { 10, 1, -1, -10, 11, 9, -9, -11 }
local STEPS = {
  [KNIGHT] = JUMPS,
  [BISHOP] = { 11, 9, -9, -11 },
  [ROOK] = { 10, 1, -1, -10 },
  [QUEEN] = DIRECTIONS,
  [KING] = DIRECTIONS,
}

moves.CASTLES = {
  { bit = 1, letter = "K", side = board.WHITE, king = NAMED.e1, rook = NAMED.h1, step = 1 },
  { bit = 2, letter = "Q", side = board.WHITE, king = NAMED.e1, rook = NAMED.a1, step = -1 },
  { bit = 4, letter = "k", side = board.BLACK, king = NAMED.e8, rook = NAMED.h8, step = 1 },
  { bit = 8, letter = "q", side = board.BLACK, king = NAMED.e8, rook = NAMED.a8, step = -1 },
}

-- The rights that a move from or to each square ends.
local RIGHTS_AT = board.empty()
for _, castle in ipairs(moves.CASTLES) do
  RIGHTS_AT[castle.king], RIGHTS_AT[castle.rook] = RIGHTS_AT[castle.king] | castle.bit, castle.bit
end

-- Returns from, to, and the kind that a pawn becomes, or 0.
function moves.unpack(move)
  return move & 255, move >> 8 & 255, move >> 16
end

-- If this move of a king is castling, returns where the rook comes from and where it goes.
function moves.rook_path(from, to)
  if to == from + 2 then return from + 3, from + 1 end
  if to == from - 2 then return from - 4, from - 1 end
end

function moves.is_attacked(men, square, by)
  local pawn, knight, queen, king = PAWN * by, KNIGHT * by, QUEEN * by, KING * by
  if men[square - 9 * by] == pawn or men[square - 11 * by] == pawn then return true end
  for index = 1, 8 do
    local step = DIRECTIONS[index]
    local at = square + step
    local man = men[at]
    if man == king or men[square + JUMPS[index]] == knight then return true end
    while man == 0 do
      at = at + step
      man = men[at]
    end
    if man == queen or man == (index <= 4 and ROOK or BISHOP) * by then return true end
  end
  return false
end
local is_attacked = moves.is_attacked

function moves.in_check(position)
  return is_attacked(position.men, position.kings[position.side], -position.side)
end

-- Changes the position. Returns the man taken, or 0, and the rest of what `unmake` needs.
function moves.make(position, move)
  local men, side = position.men, position.side
  local castling, passed, quiet = position.castling, position.passed, position.quiet
  local from, to, promotion = move & 255, move >> 8 & 255, move >> 16
  local kind, taken = men[from] * side, men[to]

  men[from], men[to] = 0, (promotion > 0 and promotion or kind) * side
  if kind == PAWN and to == passed then
    taken, men[to - 10 * side] = -side * PAWN, 0
  elseif kind == KING then
    position.kings[side] = to
    local rook_from, rook_to = moves.rook_path(from, to)
    if rook_from then
      men[rook_from], men[rook_to] = 0, ROOK * side
    end
  end

  position.side = -side
  position.castling = castling & ~(RIGHTS_AT[from] | RIGHTS_AT[to])
  position.passed = kind == PAWN and to == from + 20 * side and from + 10 * side
  position.quiet = (kind == PAWN or taken ~= 0) and 0 or quiet + 1
  return taken, castling, passed, quiet
end

function moves.unmake(position, move, taken, castling, passed, quiet)
  local men, side = position.men, -position.side
  local from, to = move & 255, move >> 8 & 255
  local kind = move >> 16 > 0 and PAWN or men[to] * side

  men[from], men[to] = kind * side, taken
  if kind == PAWN and to == passed then
    men[to], men[to - 10 * side] = 0, taken
  elseif kind == KING then
    position.kings[side] = from
    local rook_from, rook_to = moves.rook_path(from, to)
    if rook_from then
      men[rook_from], men[rook_to] = ROOK * side, 0
    end
  end
  position.side, position.castling, position.passed, position.quiet = side, castling, passed, quiet
end

local function add_pawn_move(list, from, to, promotes)
  if not promotes then
    list[#list + 1] = from | to << 8
    return
  end
  for kind = QUEEN, KNIGHT, -1 do
    list[#list + 1] = from | to << 8 | kind << 16
  end
end

local function add_pawn_moves(list, position, from, only_gains)
  local men, side = position.men, position.side
  local ahead = from + 10 * side
  local promotes = not men[ahead + 10 * side]
  if men[ahead] == 0 and (promotes or not only_gains) then
    add_pawn_move(list, from, ahead, promotes)
    local is_at_home = not men[from - 20 * side]
    if is_at_home and men[ahead + 10 * side] == 0 then add_pawn_move(list, from, ahead + 10 * side) end
  end
  for to = ahead - 1, ahead + 1, 2 do
    local man = men[to]
    if man and man * side < 0 or to == position.passed then add_pawn_move(list, from, to, promotes) end
  end
end

-- Whether the king lands in check is tested later, as for its other moves.
local function add_castling(list, position)
  local men, side = position.men, position.side
  for _, castle in ipairs(moves.CASTLES) do
    if castle.side == side and position.castling & castle.bit ~= 0 then
      local king, step = castle.king, castle.step
      local at = king + step
      while men[at] == 0 do
        at = at + step
      end
      if at == castle.rook and not is_attacked(men, king + step, -side) then
        list[#list + 1] = king | (king + 2 * step) << 8
      end
    end
  end
end

-- The moves that the men could make if the king did not matter.
local function candidates(position, only_gains)
  local list, men, side = {}, position.men, position.side
  for index = 1, 64 do
    local from = SQUARES[index]
    local kind = men[from] * side
    if kind > 0 then
      if kind == PAWN then
        add_pawn_moves(list, position, from, only_gains)
      else
        local steps, slides = STEPS[kind], kind ~= KNIGHT and kind ~= KING
        for direction = 1, #steps do
          local step = steps[direction]
          local to = from + step
          local man = men[to]
          while man == 0 do
            if not only_gains then list[#list + 1] = from | to << 8 end
            to = to + step
            man = slides and men[to]
          end
          if man and man * side < 0 then list[#list + 1] = from | to << 8 end
        end
      end
    end
  end
  return list
end

-- The squares of the king and of the men that are pinned to it, as a set.
local function king_and_pinned(position)
  local men, side = position.men, position.side
  local king = position.kings[side]
  local found = { [king] = true }
  for index = 1, 8 do
    local step = DIRECTIONS[index]
    local shield = king + step
    while men[shield] == 0 do
      shield = shield + step
    end
    if men[shield] and men[shield] * side > 0 then
      local at = shield + step
      while men[at] == 0 do
        at = at + step
      end
      if men[at] == -side * QUEEN or men[at] == -side * (index <= 4 and ROOK or BISHOP) then found[shield] = true end
    end
  end
  return found
end

local function keeps_king_safe(position, move)
  local side = position.side
  local taken, castling, passed, quiet = moves.make(position, move)
  local is_safe = not is_attacked(position.men, position.kings[side], -side)
  moves.unmake(position, move, taken, castling, passed, quiet)
  return is_safe
end

-- Lists the legal moves, or with `only_gains` just the captures and promotions among them.
-- `in_check` saves working that out, if the caller knows. The second result measures the work done.
function moves.legal(position, only_gains, in_check)
  if in_check == nil then in_check = moves.in_check(position) end
  local list, legal = candidates(position, only_gains), {}
  if not in_check and not only_gains and position.castling ~= 0 then add_castling(list, position) end
  if #list == 0 then return list, 0 end

  -- Trying a move is slow, so only those that could expose the king are tried.
  local risky, passed, tried = king_and_pinned(position), position.passed, 0
  for index = 1, #list do
    local move = list[index]
    local is_risky = in_check or risky[move & 255] or move >> 8 == passed
    if is_risky then tried = tried + 1 end
    if not is_risky or keeps_king_safe(position, move) then legal[#legal + 1] = move end
  end
  return legal, tried
end

function moves.can_take_en_passant(position)
  local to, side = position.passed, position.side
  if not to then return false end
  for from = to - 10 * side - 1, to - 10 * side + 1, 2 do
    if position.men[from] == PAWN * side and keeps_king_safe(position, from | to << 8) then return true end
  end
  return false
end

-- The move as players and bots send it.
function moves.command(move)
  local from, to, promotion = moves.unpack(move)
  return { from = board.NAMES[from], to = board.NAMES[to], promotion = board.KINDS[promotion] }
end

function moves.of_command(command)
  local move = NAMED[command.from] | NAMED[command.to] << 8
  for kind = KNIGHT, QUEEN do
    if board.KINDS[kind] == command.promotion then return move | kind << 16 end
  end
  return move
end

return moves
