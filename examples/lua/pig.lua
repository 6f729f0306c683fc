-- Pig: roll as often as you dare, but a one loses all that the turn has won.
local game = {
  name = "Pig",
  seats = { 2, 6 },
  secrets = false,
  options = { goal = { title = "Points to win", default = 100, min = 10, max = 300 } },
  rules = "Roll to add to your pot, and hold to bank it. A one empties it. Bank the goal to win.",
}

game.translations = {
  en = { move = "Roll the die, or hold what you have" },
  zh = {
    Pig = "贪心骰",
    ["Points to win"] = "获胜分数",
    Points = "分数",
    move = "继续掷骰，还是收手",
    hold = "收手",
    ["{seat} rolls a {die}"] = "{seat} 掷出 {die}",
    ["{seat} banks {points}"] = "{seat} 存入 {points} 分",
    ["{pot} in the pot"] = "本回合 {pot} 分",
    rules = "掷骰累积分数，收手即可存入。掷出 1 则本回合作废。先存满目标分数者获胜。",
  },
}

function game.setup(_, options)
  return { scores = per_seat(0), pot = 0, rolls = 0, goal = options.goal }
end

function game.play(state)
  while true do
    for _, seat in ipairs(standing()) do
      repeat
        local choices = state.pot > 0 and { "hold", "roll" } or { "roll" }
        if ask(seat, "move", choices) == "hold" then break end
        state.die, state.rolls = dice(6), state.rolls + 1
        state.pot = state.die == 1 and 0 or state.pot + state.die
        emit("{seat} rolls a {die}", { seat = seat, die = state.die })
      until state.die == 1
      emit("{seat} banks {points}", { seat = seat, points = state.pot })
      state.scores[seat], state.pot = state.scores[seat] + state.pot, 0
      if state.scores[seat] >= state.goal then return ranked_by(state.scores) end
    end
  end
end

function game.view(state)
  local height = 5.6 + 0.8 * #state.scores
  local shapes = {
    { shape = "rect", x = 0, y = 0, width = 10, height = height, radius = 0.6, fill = "#1f7a55", texture = "felt" },
    { shape = "text", x = 9, y = 4.8, text = state.goal, size = 0.5, bold = true, fill = "white" },
  }
  -- A new id makes it a new die, so the page rolls it even if it shows the same number again.
  local die = { id = "die " .. state.rolls, kind = "die", value = state.die or 6, x = 5, y = 2.5, size = 3.4 }
  die.dim = not state.die
  local pieces = { die }
  -- Each seat's pawn goes along a lane towards the goal.
  for seat, score in ipairs(state.scores) do
    local x, y = 1 + 8 * math.min(1, score / state.goal), 4.8 + 0.8 * seat
    table.insert(shapes, { shape = "line", points = { { 1, y }, { 9, y } }, stroke = "#ffffff50", stroke_width = 0.3 })
    table.insert(pieces, { id = "pawn " .. seat, kind = "pawn", seat = seat, x = x, y = y - 0.3 })
  end
  return {
    parts.counters(state.scores, { title = "Points" }),
    parts.board({ shapes = shapes, pieces = pieces }),
    parts.text("{pot} in the pot", { pot = state.pot }),
  }
end

return game
