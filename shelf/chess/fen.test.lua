-- What is wrong with a position is told in words. As in perft.test.lua, the state carries what is compared.
local fen = require("fen")

local function problem_with(text)
  local position, problem = fen.read(text)
  return problem or select(2, fen.is_playable(position)) or "none"
end

local tests = {}
for text, problem in pairs({
  ["4k3/8/8/8/8/8/8/4K3 w"] = "a FEN has six fields, as in " .. fen.START,
  ["4k3/8/8/8/8/8/4K3 w - - 0 1"] = "a FEN has eight ranks of eight squares",
  ["4k4/8/8/8/8/8/8/4K3 w - - 0 1"] = "a FEN has eight ranks of eight squares",
  ["4k3/8/8/8/8/8/8/4K2X w - - 0 1"] = "a FEN has eight ranks of eight squares",
  ["8/8/8/8/8/8/8/4K3 w - - 0 1"] = "each side needs a king",
  ["4k3/8/8/8/8/8/8/K3K3 w - - 0 1"] = "a side has two kings",
  ["4k2P/8/8/8/8/8/8/4K3 w - - 0 1"] = "a pawn is on the first or last rank",
  ["4k3/8/8/8/8/PPPPPPPP/PPPPPPPP/4K3 w - - 0 1"] = "a side has more than sixteen men",
  ["4k3/8/8/8/8/8/8/4K3 w A - 0 1"] = "castling rights are - or some of KQkq",
  ["4k3/8/8/8/8/8/8/R3K3 w K - 0 1"] = "the right K needs its king and rook at home",
  ["4k3/8/8/8/8/8/8/4K3 w - e9 0 1"] = "the en passant field is - or a square",
  ["4k3/8/8/8/8/8/8/4K3 w - e6 0 1"] = "no pawn has just passed e6",
  ["4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999999999999"] = "a count of moves is over 100000",
  ["4k2R/8/8/8/8/8/8/4K3 w - - 0 1"] = "the side that has moved is in check",
  ["4k3/8/8/4p3/8/8/8/4K3 w - e6 0 1"] = "none",
}) do
  tests[#tests + 1] = {
    name = "the problem with " .. text,
    position = { problem = problem_with(text) },
    expect = { state = { problem = problem } },
  }
end
return tests
