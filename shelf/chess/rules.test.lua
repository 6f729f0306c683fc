local WHITE_WINS, BLACK_WINS, DRAWN = { 1, 2 }, { 2, 1 }, { 1, 1 }
local PROMOTIONS = { q = "queen", r = "rook", b = "bishop", n = "knight" }
local WORDS = { offer = "offer_draw", accept = "accept_draw", decline = "decline_draw" }

-- Steps from text such as "e2e4 e7e5 !e1g1 offer decline". A "!" marks a step that must be refused.
-- Each is taken by the player to move, but an answer to an offer by the player who was offered it.
local function test(name, fen, text, expect)
  local steps, seat, offered = {}, fen and fen:find(" b ") and 2 or 1, nil
  for mark, word in text:gmatch("(!?)(%w+)") do
    local command = WORDS[word] and { type = WORDS[word] }
      or { from = word:sub(1, 2), to = word:sub(3, 4), promotion = PROMOTIONS[word:sub(5)] }
    local is_answer = word == "accept" or word == "decline"
    steps[#steps + 1] = { is_answer and offered or seat, command, refused = mark == "!" or nil }
    if word == "offer" then offered = 3 - seat end
    if command.from and mark == "" then seat = 3 - seat end
  end
  return { name = name, position = fen and { fen = fen }, steps = steps, expect = expect }
end

local function at(fen)
  return { state = { fen = fen } }
end

local function drawn_by(reason)
  return { ranks = DRAWN, state = { ending = { reason = reason } } }
end

local WHITE_TO_MOVE, BLACK_TO_MOVE = { waiting = { 1 } }, { waiting = { 2 } }
local ROOKS = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
local KNIGHTS_OUT_AND_BACK = " g1f3 g8f6 f3g1 f6g8 "

-- Ten moves each, in which no position repeats and which can be played three times over.
local function ten_moves(pawn_file)
  local there_and_back = " a1b1 a8b8 b1c1 b8c8 c1b1 c8a8 b1a1 a8c8 a1c1 c8b8 c1b1 b8d8 b1d1 d8c8 d1c1 c8b8 c1a1 b8a8 "
  return there_and_back .. ("%s2%s3 %s7%s6 "):format(pawn_file, pawn_file, pawn_file, pawn_file)
end
local LONG_GAME = "r3k3/5ppp/8/8/8/8/5PPP/R3K3 w - - 0 2"

return {
  -- Moving
  test("White moves first", nil, "!e7e5 !e2e5 e2e4", {
    waiting = { 2 },
    state = { fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", last = { from = "e2", to = "e4" } },
    events = { { seat = 1, man = "pawn", from = "e2", to = "e4" } },
  }),
  test("only a knight jumps", nil, "!a1a3 !c1e3 !d1d3 g1f3 e7e5 !f2f4", WHITE_TO_MOVE),
  test("a pawn goes two squares only at first", nil, "e2e3 a7a6 !e3e5", WHITE_TO_MOVE),
  test("a pawn captures only diagonally", nil, "e2e4 e7e5 !e4e5 !e4d5 d2d4 e5d4", {
    state = { captured = { {}, { "pawn" } }, origins = { d4 = "e7", e4 = "e2" } },
    events = { { seat = 2, taken = "pawn", to = "d4" } },
  }),
  test("a pinned man stays on its line", "4r1k1/8/8/8/8/8/4R3/4K3 w - - 0 1", "!e2d2 e2e5", BLACK_TO_MOVE),
  test("the kings never touch", "8/8/8/4k3/8/4K3/P7/8 w - - 0 1", "!e3e4 !e3d4 e3d3", BLACK_TO_MOVE),
  test("a check must be answered", nil, "e2e4 f7f6 d1h5 !a7a6 !e8f7", {
    kind = "escape_check",
    events = { "{seat} gives check" },
  }),
  test("only the king answers a double check", "4r1k1/8/8/8/8/5n2/3Q2P1/4K3 w - - 0 1", "!g2f3 !d2e2 e1f2", {
    waiting = { 2 },
  }),
  test("the default is a move to a safe square", "k6r/8/8/8/8/6P1/6PK/3Q4 w - - 0 1", "", {
    choices = { { from = "h2", to = "g1" }, { from = "d1", to = "h5" } },
  }),

  -- Castling
  test("castling moves the rook too", ROOKS, "e1g1 e8c8", {
    state = { fen = "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2", origins = { g1 = "e1", f1 = "h1", c8 = "e8", d8 = "a8" } },
    events = { "{seat} castles kingside", "{seat} castles queenside" },
  }),
  test("no castling after the king has moved", ROOKS, "e1e2 a8b8 e2e1 b8a8 !e1g1 !e1c1", WHITE_TO_MOVE),
  test("no castling with a rook that has moved", ROOKS, "h1h2 a8b8 h2h1 b8a8 !e1g1 e1c1", BLACK_TO_MOVE),
  test("a rook that is taken ends its right", ROOKS, "h1h8", at("r3k2R/8/8/8/8/8/8/R3K3 b Qq - 0 1")),
  test("no castling past a man", "4k3/8/8/8/8/8/8/RN2K1nR w KQ - 0 1", "!e1c1 !e1g1"),
  test("no castling out of check", "4r1k1/8/8/8/8/8/8/R3K2R w KQ - 0 1", "!e1c1 !e1g1"),
  test("no castling through or into check", "2r1kr2/8/8/8/8/8/8/R3K2R w KQ - 0 1", "!e1c1 !e1g1"),
  test("the rook may be attacked, or cross an attack", "rr2k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "e1c1", BLACK_TO_MOVE),

  -- En passant and promotion
  test("en passant takes the pawn that passed", nil, "e2e4 a7a6 e4e5 d7d5 e5d6", {
    state = { fen = "rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3", captured = { { "pawn" }, {} } },
    events = { "{seat} takes a pawn en passant, from {from} to {to}" },
  }),
  test("en passant is allowed only at once", nil, "e2e4 a7a6 e4e5 d7d5 a2a3 a6a5 !e5d6"),
  test("en passant may not uncover the king", "8/2p5/8/KP5r/8/8/8/7k b - - 0 1", "c7c5 !b5c6"),
  test("en passant can answer a check", "7k/2p5/8/1P6/3K4/8/8/8 b - - 0 1", "c7c5 b5c6", BLACK_TO_MOVE),
  test("a promotion must be named, and only where due", "7k/P7/8/8/8/8/1P6/K7 w - - 0 1", "!a7a8 !b2b3q a7a8q", {
    state = { fen = "Q6k/8/8/8/8/8/1P6/K7 b - - 0 1" },
    events = { { text = "{seat} promotes the pawn to a {man}", man = "queen" }, "{seat} gives check" },
  }),
  test("a pawn can capture and become a knight", "7k/p7/8/8/8/8/6p1/K6R b - - 0 1", "g2h1n", {
    state = { fen = "7k/p7/8/8/8/8/8/K6n w - - 0 2", captured = { {}, { "rook" } } },
  }),

  -- Endings
  test("checkmate wins", nil, "f2f3 e7e5 g2g4 d8h4", { ranks = BLACK_WINS, events = { "{seat} wins by checkmate" } }),
  test("stalemate draws", "7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "g5g6", drawn_by("stalemate")),
  test("bare kings draw", "7k/8/8/8/8/8/r7/K7 w - - 0 1", "a1a2", drawn_by("material")),
  test("a lone knight draws", "7k/8/8/8/8/8/r7/KN6 w - - 0 1", "a1a2", drawn_by("material")),
  test("bishops on one colour draw", "5b1k/8/8/8/8/8/r7/K1B5 w - - 0 1", "a1a2", drawn_by("material")),
  test("bishops on both colours play on", "4b2k/8/8/8/8/8/r7/K1B5 w - - 0 1", "a1a2", BLACK_TO_MOVE),
  test("two knights play on", "7k/8/8/8/8/8/r7/KNN5 w - - 0 1", "a1a2", BLACK_TO_MOVE),
  test("a knight and a bishop play on", "5b1k/8/8/8/8/8/r7/KN6 w - - 0 1", "a1a2", BLACK_TO_MOVE),
  test("a position that stands twice plays on", nil, KNIGHTS_OUT_AND_BACK .. "g1f3 g8f6 f3g1", BLACK_TO_MOVE),
  test("a position that stands three times draws", nil, KNIGHTS_OUT_AND_BACK:rep(2), drawn_by("repetition")),
  test("a lost right to castle makes a new position", ROOKS, ("e1e2 e8e7 e2e1 e7e8 "):rep(2), WHITE_TO_MOVE),
  test(
    "a lapsed right to take en passant makes a new position",
    nil,
    "e2e4 a7a6 e4e5 d7d5" .. (" g1f3 b8c6 f3g1 c6b8"):rep(2),
    WHITE_TO_MOVE
  ),
  test(
    "a double step that nobody can take makes no new position",
    nil,
    "e2e4 e7e5" .. KNIGHTS_OUT_AND_BACK:rep(2),
    drawn_by("repetition")
  ),
  test(
    "nor does one that only a pinned pawn could take",
    "8/2p5/8/KP5r/8/8/8/7k b - - 0 1",
    "c7c5" .. (" a5a4 h1h2 a4a5 h2h1"):rep(2),
    drawn_by("repetition")
  ),
  test("fifty moves draw", "7k/p7/8/8/8/8/8/KR6 w - - 98 80", "b1b2 h8h7", drawn_by("fifty_moves")),
  test("a pawn's move starts the fifty again", "7k/p7/8/8/8/8/8/KR6 w - - 98 80", "b1b2 a7a6", WHITE_TO_MOVE),
  test("a capture starts the fifty again", "7k/1p6/8/8/8/8/8/KR6 w - - 99 80", "b1b7", BLACK_TO_MOVE),
  test("mate on the fiftieth move wins", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "a1a8", { ranks = WHITE_WINS }),
  {
    name = "a player may resign out of turn",
    steps = { { resign = 2 } },
    expect = { ranks = WHITE_WINS, state = { ending = { reason = "resignation", seat = 2 } } },
  },
  {
    name = "a move can be taken back",
    steps = { { 1, { from = "e2", to = "e4" } }, { 2, { from = "e7", to = "e5" } }, { takeback = 1 } },
    expect = { waiting = { 1 }, state = { fen = require("fen").START, last = false } },
  },

  -- Offers
  test("no draw is offered on the first move", nil, "!offer e2e4 !offer e7e5 offer", {
    waiting = { 1 },
    events = { "{seat} offers a draw" },
  }),
  test("a draw cannot be accepted unless it is offered", nil, "e2e4 e7e5 !accept"),
  test("an offer can be accepted at once", nil, "e2e4 e7e5 offer accept", drawn_by("agreement")),
  test("an offer stands after its maker's move", nil, "e2e4 e7e5 offer g1f3 accept", drawn_by("agreement")),
  test("an offer can be declined", nil, "e2e4 e7e5 offer g1f3 decline !accept", {
    waiting = { 2 },
    kind = "move",
    events = { "{seat} declines the draw" },
  }),
  test("a move declines an offer", nil, "e2e4 e7e5 offer g1f3 b8c6 !accept", {
    events = { "{seat} declines the draw" },
  }),
  test("an offer is not repeated at once", nil, "e2e4 e7e5 offer !offer decline !offer g1f3 offer", {
    state = { offering_seat = 2 },
  }),
  test("offers are ten moves apart", LONG_GAME, "offer" .. ten_moves("f"):gsub("f2f3", "!offer f2f3") .. "offer", {
    state = { offers = { { 2, 12 }, {} } },
  }),
  test(
    "a player offers three times at most",
    LONG_GAME,
    "offer" .. ten_moves("f") .. "offer" .. ten_moves("g") .. "offer" .. ten_moves("h") .. "!offer"
  ),
}
