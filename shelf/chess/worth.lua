-- What the bot thinks that a position is worth, in hundredths of a pawn.
local board = require("board")

local worth = {}

worth.OF_KIND = { [0] = 0, 100, 315, 330, 500, 920, 0 }

-- From 0 at the edge to 3 in the middle.
local function inward(line)
  return line <= 4 and line - 1 or 8 - line
end

-- What each kind gains from its square. A rank counts from its owner's side, and `late` runs from 0
-- with all the pieces on the board to 1 in an ending.
local PLACING = {
  [board.PAWN] = function(file, rank, late)
    local centre = ({ -2, -3, 3, 12 })[inward(file) + 1] * (math.min(rank, 4) - 2)
    local run = ({ 0, 0, 4, 12, 26, 52, 90, 0 })[rank]
    return centre * (1 - late) + run * (0.3 + 0.7 * late)
  end,
  [board.KNIGHT] = function(file, rank)
    return 8 * inward(file) + 7 * inward(rank) - (inward(file) == 0 and 36 or 26)
  end,
  [board.BISHOP] = function(file, rank)
    return 3 * inward(file) + 3 * inward(rank) - (rank == 1 and 18 or 6)
  end,
  [board.ROOK] = function(file, rank)
    return 3 * inward(file) + (rank == 7 and 18 or 0)
  end,
  [board.QUEEN] = function(file, rank, late)
    return 3 * (inward(file) + inward(rank)) * late - (rank > 2 and 12 or 0) * (1 - late)
  end,
  [board.KING] = function(file, rank, late)
    local shelter = ({ 20, 30, 22, -5, 0, -5, 35, 22 })[file] - 30 * math.min(rank - 1, 3)
    return shelter * (1 - late) + 9 * (inward(file) + inward(rank)) * late
  end,
}

-- Each side's points in pieces other than pawns.
local function forces(men)
  local points = { [board.WHITE] = 0, [board.BLACK] = 0 }
  for _, square in ipairs(board.SQUARES) do
    local kind, side = math.abs(men[square]), men[square] > 0 and board.WHITE or board.BLACK
    if kind > board.PAWN then points[side] = points[side] + board.POINTS[kind] end
  end
  return points[board.WHITE], points[board.BLACK]
end

-- Returns, for this stage of the game, what each man on each square is worth to its owner. The second
-- result is the side that has enough in hand to hunt the other king, if either has.
function worth.tables(men)
  local white, black = forces(men)
  local late = math.max(0, math.min(1, (50 - white - black) / 36))
  local hunter = math.min(white, black) <= 3 and math.abs(white - black) >= 5 and (white > black and 1 or -1)
  local tables = {}
  for kind, placing in ipairs(PLACING) do
    tables[kind], tables[-kind] = board.empty(), board.empty()
    for _, square in ipairs(board.SQUARES) do
      local file, rank = board.file(square), board.rank(square)
      -- In a hunt the pieces go wherever they are needed, and the kings are left to `worth.hunt`.
      local bonus = (kind == board.PAWN or not hunter) and math.floor(placing(file, rank, late)) or 0
      tables[kind][square] = worth.OF_KIND[kind] + bonus
      tables[-kind][board.square(file, 9 - rank)] = worth.OF_KIND[kind] + bonus
    end
  end
  return tables, hunter
end

-- For the side to move.
function worth.total(position, tables)
  local total = 0
  for _, square in ipairs(board.SQUARES) do
    local man = position.men[square]
    if man ~= 0 then total = total + tables[man][square] * (man * position.side > 0 and 1 or -1) end
  end
  return total
end

-- A king is mated at the edge, with the hunter's own king close by.
function worth.hunt(king, prey)
  local file, rank = board.file(prey), board.rank(prey)
  local gap = math.abs(board.file(king) - file) + math.abs(board.rank(king) - rank)
  local across, along = inward(file), inward(rank)
  return 250 - 14 * (across + along) - 12 * math.min(across, along) - 9 * gap
end

return worth
