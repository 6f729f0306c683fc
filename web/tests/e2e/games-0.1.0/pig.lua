-- Pig: roll as often as you dare, but a one loses all that the turn has won.
local game = {
  name = "Pig",
  seats = { 2, 6 },
  secrets = false,
  options = { goal = { title = "Points to win", default = 100, min = 10, max = 300 } },
  rules = "Roll to add to your pot, and hold to bank it. A one empties it. Bank the goal to win.",
  translations = { en = { move = "Roll the die, or hold what you have" } },
}

function game.setup(seats, options)
  return { scores = per_seat(0), pot = 0, goal = options.goal }
end

function game.play(state)
  while true do
    for _, seat in ipairs(standing()) do
      repeat
        local choices = state.pot > 0 and { "hold", "roll" } or { "roll" }
        if ask(seat, "move", choices) == "hold" then break end
        state.die = dice(6)
        state.pot = state.die == 1 and 0 or state.pot + state.die
        emit("{seat} rolls a {die}", { seat = seat, die = state.die })
      until state.die == 1
      emit("{seat} banks {points}", { seat = seat, points = state.pot })
      state.scores[seat], state.pot = state.scores[seat] + state.pot, 0
      if state.scores[seat] >= state.goal then return ranked_by(state.scores) end
    end
  end
end

function game.view(state, seat)
  return {
    parts.scores(state.scores, { goal = state.goal }),
    parts.dice({ state.die or false }),
    parts.text("{pot} in the pot", { pot = state.pot }),
  }
end

return game
