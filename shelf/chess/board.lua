-- Squares and men, as numbers.
--
-- A board is a list of 120 places: twelve rows of ten, with the 64 squares in the middle. So a step
-- up is always +10, a step right is +1, and a man that leaves the squares lands on the border.
-- A place holds false on the border, 0 if it is empty, and otherwise a kind of man times its side.
local board = {}

board.WHITE, board.BLACK = 1, -1
board.PAWN, board.KNIGHT, board.BISHOP, board.ROOK, board.QUEEN, board.KING = 1, 2, 3, 4, 5, 6

board.KINDS = { "pawn", "knight", "bishop", "rook", "queen", "king" }
board.POINTS = { 1, 3, 3, 5, 9, 0 }

-- Files and ranks count from 1.
function board.square(file, rank)
  return 11 + 10 * rank + file
end

function board.file(square)
  return (square - 1) % 10
end

function board.rank(square)
  return square // 10 - 1
end

-- All the squares from a1 to h8, the name of each, and the square of each name.
board.SQUARES, board.NAMES, board.NAMED = {}, {}, {}
for rank = 1, 8 do
  for file = 1, 8 do
    local square, name = board.square(file, rank), ("abcdefgh"):sub(file, file) .. rank
    board.SQUARES[#board.SQUARES + 1], board.NAMES[square], board.NAMED[name] = square, name, square
  end
end

function board.empty()
  local men = {}
  for place = 1, 120 do
    men[place] = board.NAMES[place] ~= nil and 0
  end
  return men
end

function board.seat(side)
  return side == board.WHITE and 1 or 2
end

-- White's points less Black's.
function board.lead(men)
  local lead = 0
  for _, square in ipairs(board.SQUARES) do
    local man = men[square]
    if man ~= 0 then lead = lead + (man > 0 and board.POINTS[man] or -board.POINTS[-man]) end
  end
  return lead
end

return board
