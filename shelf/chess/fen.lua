-- Positions as text, in Forsyth-Edwards Notation. A position that is read also has the move's `number`.
local board, moves = require("board"), require("moves")

local fen = {}

fen.START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

local FIELDS = "^(%S+) ([wb]) (%S+) (%S+) (%d+) (%d+)$"
local LONGEST_PLACEMENT = 64 + 7
local SLASH, ZERO = string.byte("/0", 1, 2)
-- `MEN` goes by a letter's byte.
local MEN, LETTERS = {}, {}
for kind, letter in ipairs({ "P", "N", "B", "R", "Q", "K" }) do
  MEN[letter:byte()], MEN[letter:lower():byte()] = kind, -kind
  LETTERS[kind], LETTERS[-kind] = letter, letter:lower()
end

-- Every move reads a position, and one call for all its bytes costs far less than a match for each.
local function read_men(text)
  if #text > LONGEST_PLACEMENT then return nil end
  local letters = { text:byte(1, -1) }
  local men, kings, file, rank = board.empty(), {}, 1, 8
  for index = 1, #letters do
    local letter = letters[index]
    local man = MEN[letter]
    if man and file <= 8 then
      men[board.square(file, rank)] = man
      if man == board.KING or man == -board.KING then kings[man // board.KING] = board.square(file, rank) end
      file = file + 1
    elseif letter == SLASH and file == 9 and rank > 1 then
      file, rank = 1, rank - 1
    elseif letter > ZERO and letter <= ZERO + 8 then
      file = file + letter - ZERO
    else
      return nil
    end
  end
  if file == 9 and rank == 1 then return men, kings end
end

-- Returns the position, or nil and what is wrong with the text.
function fen.read(text)
  local placement, turn, rights, passed, quiet, number = text:match(FIELDS)
  if not placement then return nil, "a FEN has six fields, as in " .. fen.START end
  local men, kings = read_men(placement)
  if not men then return nil, "a FEN has eight ranks of eight squares" end
  if not (kings[board.WHITE] and kings[board.BLACK]) then return nil, "each side needs a king" end
  if rights ~= "-" and not rights:match("^K?Q?k?q?$") then return nil, "castling rights are - or some of KQkq" end
  if passed ~= "-" and not board.NAMED[passed] then return nil, "the en passant field is - or a square" end

  local castling = 0
  for _, castle in ipairs(moves.CASTLES) do
    if rights:find(castle.letter) then castling = castling | castle.bit end
  end
  return {
    men = men,
    kings = kings,
    side = turn == "w" and board.WHITE or board.BLACK,
    castling = castling,
    passed = board.NAMED[passed] or false,
    quiet = tonumber(quiet),
    number = tonumber(number),
  }
end

-- Returns whether the rules can play on from this position, and if not, why.
function fen.is_playable(position)
  local men, side, passed = position.men, position.side, position.passed
  if math.max(position.quiet, position.number) > 100000 then return false, "a count of moves is over 100000" end
  local counts = { [board.WHITE] = 0, [board.BLACK] = 0 }
  for _, square in ipairs(board.SQUARES) do
    local kind, owner, rank = math.abs(men[square]), men[square] > 0 and board.WHITE or board.BLACK, board.rank(square)
    if kind == board.PAWN and (rank == 1 or rank == 8) then return false, "a pawn is on the first or last rank" end
    if kind == board.KING and position.kings[owner] ~= square then return false, "a side has two kings" end
    if kind > 0 then counts[owner] = counts[owner] + 1 end
    if counts[owner] > 16 then return false, "a side has more than sixteen men" end
  end
  for _, castle in ipairs(moves.CASTLES) do
    local are_home = men[castle.king] == board.KING * castle.side and men[castle.rook] == board.ROOK * castle.side
    if position.castling & castle.bit ~= 0 and not are_home then
      return false, "the right " .. castle.letter .. " needs its king and rook at home"
    end
  end
  if passed then
    local is_clear = board.rank(passed) == (side == board.WHITE and 6 or 3) and men[passed] == 0
    if not (is_clear and men[passed + 10 * side] == 0 and men[passed - 10 * side] == -side * board.PAWN) then
      return false, "no pawn has just passed " .. board.NAMES[passed]
    end
  end
  if moves.is_attacked(men, position.kings[-side], side) then return false, "the side that has moved is in check" end
  return true
end

local function write_men(men)
  local text = {}
  for rank = 8, 1, -1 do
    local gap = 0
    for square = board.square(1, rank), board.square(8, rank) do
      local letter = LETTERS[men[square]]
      if letter then text[#text + 1] = gap > 0 and gap .. letter or letter end
      gap = letter and 0 or gap + 1
    end
    if gap > 0 then text[#text + 1] = gap end
    if rank > 1 then text[#text + 1] = "/" end
  end
  return table.concat(text)
end

-- The first four fields, which are equal just when two positions count as the same for repetition.
-- That is why the square that a pawn passed is written only if the pawn can be taken there.
function fen.key(position)
  local rights = ""
  for _, castle in ipairs(moves.CASTLES) do
    if position.castling & castle.bit ~= 0 then rights = rights .. castle.letter end
  end
  return table.concat({
    write_men(position.men),
    position.side == board.WHITE and "w" or "b",
    rights == "" and "-" or rights,
    moves.can_take_en_passant(position) and board.NAMES[position.passed] or "-",
  }, " ")
end

function fen.write(position)
  return fen.key(position) .. " " .. position.quiet .. " " .. position.number
end

return fen
