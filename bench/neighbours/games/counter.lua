-- Seat 1 adds numbers for ever, and may take them back. Each step does a little work.
-- luacheck: read globals ask
local game = { name = "Counter", seats = 2, takebacks = true, secrets = false }

function game.setup()
  return { sum = 0 }
end

function game.view(state)
  return { sum = state.sum }
end

function game.play(state)
  while true do
    local number = ask(1, "add", { 1, 2 })
    for _ = 1, 1000 do
      state.sum = state.sum + number
    end
  end
end

return game
