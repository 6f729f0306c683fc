-- What a player sees: the board, and in the panels each player's colour and captures.
local board, moves, fen, texts = require("board"), require("moves"), require("fen"), require("texts")

local COLOURS = { "white", "black" }

local FRAME = {
  { shape = "rect", x = -0.2, y = -0.2, width = 8.4, height = 8.4, radius = 0.12, fill = "#54341e", texture = "wood" },
}
local SQUARES = parts.squares(8, 8, { fills = { "#b4835a", "#efd9b0" } })

local function piece(kind, seat)
  return { kind = "chess_" .. kind, colour = COLOURS[seat] }
end

-- A man's id is the square where it began, so the page can slide it from move to move.
local function pieces_of(state, position)
  local pieces = {}
  for _, square in ipairs(board.SQUARES) do
    local man, name = position.men[square], board.NAMES[square]
    if man ~= 0 then
      local shown = piece(board.KINDS[math.abs(man)], man > 0 and 1 or 2)
      shown.id, shown.at = "man-" .. (state.origins[name] or name), name
      pieces[#pieces + 1] = shown
    end
  end
  return pieces
end

local function spaces_of(state, position)
  local spaces = { SQUARES }
  if state.last then
    spaces[2], spaces[3] = { name = state.last.from, marked = true }, { name = state.last.to, marked = true }
  end
  if moves.in_check(position) then
    local name = board.NAMES[position.kings[position.side]]
    spaces[#spaces + 1] = { name = name, fill = "#e0564a", label = { text = "{square}, in check", square = name } }
  end
  return spaces
end

-- One piece for each kind that this seat has taken, the best first.
local function captures(state, seat)
  local counts, shown = {}, {}
  for _, kind in ipairs(state.captured[seat]) do
    counts[kind] = (counts[kind] or 0) + 1
  end
  for index = board.QUEEN, board.PAWN, -1 do
    local kind = board.KINDS[index]
    if counts[kind] then
      shown[#shown + 1] = piece(kind, 3 - seat)
      shown[#shown].count = counts[kind] > 1 and counts[kind] or nil
    end
  end
  return shown
end

return function(state, seat)
  local position = fen.read(state.fen)
  local lead, own = board.lead(position.men), seat or 1
  local shown = {
    parts.board({
      turn = seat == 2 and 180 or 0,
      shapes = FRAME,
      spaces = spaces_of(state, position),
      pieces = pieces_of(state, position),
    }),
    parts.counters({ "White", "Black" }, { title = "Colour", pieces = { { piece("king", 1) }, { piece("king", 2) } } }),
    parts.counters(
      { lead > 0 and "+" .. lead or "", lead < 0 and "+" .. -lead or "" },
      { title = "Captured", pieces = { captures(state, 1), captures(state, 2) } }
    ),
    parts.icons({
      queen = piece("queen", own),
      rook = piece("rook", own),
      bishop = piece("bishop", own),
      knight = piece("knight", own),
    }),
  }
  if state.ending then
    shown[#shown + 1] = parts.ending(texts.endings[state.ending.reason], { seat = state.ending.seat })
  end
  return { parts = shown, fen = state.fen, recent = state.recent, offering_seat = state.offering_seat }
end
