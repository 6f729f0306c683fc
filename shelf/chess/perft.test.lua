-- The published counts, to depth 3. scripts/perft goes on to 4.
local fen, perft = require("fen"), require("perft")

local tests = {}
for index, known in ipairs(perft.POSITIONS) do
  local position, counted, published = fen.read(known.fen), {}, {}
  for depth = 1, 3 do
    counted[depth], published[depth] = perft.count(position, depth), known.counts[depth]
  end
  -- A test can only expect things of a match, so the counts are handed to it in the state.
  tests[index] = {
    name = "perft of " .. known.name,
    position = { fen = known.fen, counts = counted },
    expect = { state = { counts = published } },
  }
end
return tests
