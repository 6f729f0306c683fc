-- The bot `steady`. It never offers a draw, and takes one only when it has nothing to play for.
local moves, fen, search = require("moves"), require("fen"), require("search")

local OPENING_MOVES, LONG_GAME = 6, 40

local function wants_draw(score, position)
  return score < -250 or position.number > LONG_GAME and score < 30
end

return function(view, ask)
  -- A stand-in leaves the answer to an offer to the person whose seat it is.
  if ask.optional and ask.standing_in then return nil end

  local position = fen.read(view.fen)
  local move, score = search(position, view.recent, position.number <= OPENING_MOVES and 20 or 3)
  -- An optional ask is an offer made on the other player's turn, so the score is theirs.
  if ask.optional then return { type = wants_draw(-score, position) and "accept_draw" or "decline_draw" } end
  if ask.kind == "move_or_draw" and not ask.standing_in and wants_draw(score, position) then
    return { type = "accept_draw" }
  end
  return moves.command(move)
end
