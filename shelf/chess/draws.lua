-- The rules that draw a game, and those for offering a draw.
local board = require("board")

local draws = {}

-- Fifty moves by each player.
draws.QUIET_TURNS = 100

local OFFERS, MOVES_BETWEEN_OFFERS = 3, 10

-- True if no mate is possible: beside the kings there is one knight, or only bishops on one colour.
function draws.lacks_material(men)
  local knights, bishops_on = 0, { [0] = 0, [1] = 0 }
  for _, square in ipairs(board.SQUARES) do
    local kind = men[square] < 0 and -men[square] or men[square]
    if kind == board.KNIGHT then
      knights = knights + 1
    elseif kind == board.BISHOP then
      bishops_on[(board.file(square) + board.rank(square)) % 2] = 1
    elseif kind ~= 0 and kind ~= board.KING then
      return false
    end
  end
  local colours = bishops_on[0] + bishops_on[1]
  return knights + colours <= 1
end

-- Why a position that is not checkmate is drawn, or nil. `times` is how often it has stood.
function draws.reason(position, can_move, times)
  if not can_move then return "stalemate" end
  if draws.lacks_material(position.men) then return "material" end
  if times >= 3 then return "repetition" end
  if position.quiet >= draws.QUIET_TURNS then return "fifty_moves" end
end

-- `earlier` lists the numbers of the moves at which this player has offered before.
function draws.may_offer(earlier, number)
  if #earlier == 0 then return number > 1 end
  return #earlier < OFFERS and number >= earlier[#earlier] + MOVES_BETWEEN_OFFERS
end

return draws
