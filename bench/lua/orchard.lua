-- A game with a large state: a thousand trees, and a `check` on each of fifty choices.
local game = { name = "Orchard", seats = 2, secrets = false }

local ROWS, TREES, TURNS = 50, 20, 200
local CHECKPOINTS = false

function game.setup()
  local rows = {}
  for row = 1, ROWS do
    rows[row] = {}
    for tree = 1, TREES do
      rows[row][tree] = dice(6)
    end
  end
  return { rows = rows, picked = {}, scores = per_seat(0), turn = 0 }
end

game.questions = {
  pick = {
    choices = function()
      return range(1, ROWS)
    end,
    check = function(state, _, row)
      return (state.picked[row] or 0) < TREES, "that row is bare"
    end,
  },
}

function game.play(state)
  while state.turn < TURNS do
    if CHECKPOINTS then checkpoint() end
    local seat = state.turn % 2 + 1
    local row = ask(seat, "pick")
    local tree = (state.picked[row] or 0) + 1
    state.picked[row], state.turn, state.last = tree, state.turn + 1, row
    state.scores[seat] = state.scores[seat] + (state.rows[row][tree] or 0)
    emit("{seat} picks in row {row}", { seat = seat, row = row })
  end
  return ranked_by(state.scores)
end

function game.view(state)
  return { parts.scores(state.scores), parts.dice(state.rows[state.last or 1]) }
end

return game
