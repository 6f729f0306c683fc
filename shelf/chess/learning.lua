-- Chess in numbers, for programs that learn. Each seat sees the board with its own men at the bottom,
-- and counts the squares from 0 along its own first rank, from the a-file.
--
--   0 to 4095     64 * from + to. A pawn that reaches the last rank becomes a queen.
--   4096 to 4167  It becomes a knight, a bishop or a rook: 24 * man + 3 * file + way, where the way is
--                 0 towards the a-file, 1 ahead or 2 towards the h-file.
--   4168 to 4170  Offer, accept or decline a draw
local board, fen, moves = require("board"), require("fen"), require("moves")

local learning = {}

local LESSER = { knight = 4096, bishop = 4120, rook = 4144 }
local DRAWS = { offer_draw = 4168, accept_draw = 4169, decline_draw = 4170 }

local function place_of(square, seat)
  local rank = board.rank(square)
  return 8 * (seat == 1 and rank - 1 or 8 - rank) + board.file(square) - 1
end

local function number_of(command, seat)
  if command.type then return DRAWS[command.type] end
  local from, to = place_of(board.NAMED[command.from], seat), place_of(board.NAMED[command.to], seat)
  local first = LESSER[command.promotion]
  return first and first + 3 * (from % 8) + to - from - 7 or 64 * from + to
end

function learning.layout()
  return { actions = 4171, shape = { 22, 8, 8 } }
end

function learning.actions(_, seat, ask)
  local actions = {}
  for _, command in ipairs(ask.choices) do
    actions[number_of(command, seat)] = command
  end
  return actions
end

function learning.observe(state, seat)
  local position, own = fen.read(state.fen), seat == 1 and board.WHITE or board.BLACK
  local planes = {}
  -- The seat's men from pawn to king, the other's, and the square that a pawn has just passed.
  for plane = 1, 13 do
    planes[plane] = { size = 64 }
  end
  for _, square in ipairs(board.SQUARES) do
    local man = position.men[square] * own
    if man ~= 0 then planes[man > 0 and man or 6 - man][place_of(square, seat) + 1] = 1 end
  end
  if position.passed then planes[13][place_of(position.passed, seat) + 1] = 1 end

  local function add(fill)
    planes[#planes + 1] = { size = 64, fill = fill }
  end
  for _, side in ipairs({ own, -own }) do
    for _, castle in ipairs(moves.CASTLES) do
      if castle.side == side then add(position.castling & castle.bit ~= 0) end
    end
  end
  add(position.side == own)
  add(own == board.WHITE)
  add(math.min(position.quiet / 100, 1))
  add(math.min((state.seen[fen.key(position)] or 0) / 2, 1))
  add(state.offering_seat and (state.offering_seat == seat and -1 or 1))
  return planes
end

return learning
