-- A game of many scripts. Each waits a tick, counts and starts over, and each command is one tick.
local game = {
  name = "Crowd",
  seats = 1,
  secrets = false,
  memory = 64,
}

local SCRIPTS = 100
local CHECKPOINTS = false

local function count(state)
  wait_ticks(1)
  state.count = state.count + 1
  start_over(state)
end

game.scripts = { count = count }

function game.setup()
  local state = { count = 0, turn = 0 }
  for _ = 1, SCRIPTS do
    spawn(count, state)
  end
  return state
end

function game.play(state)
  while state.turn < 20 do
    if CHECKPOINTS then checkpoint() end
    ask(1, "go", { "on" })
    state.turn = state.turn + 1
    tick()
  end
  return drawn()
end

function game.view(state)
  return { parts.text("{count}", state) }
end

return game
