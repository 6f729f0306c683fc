-- A race along a track. Change anything, and save.

---@type rondel.Game
local game = {
  name = "GAME_NAME",
  seats = { 2, 4 },
  -- Nothing is hidden from anybody, so the search bot can play.
  secrets = false,
  options = { length = { title = "Spaces", default = 20, min = 8, max = 40 } },
  rules = "Throw two dice, and move by one of them. The first to land exactly on the last space wins. "
    .. "Going past it bounces you back, and landing on somebody sends them back three.",
  translations = { en = { pick = "Move by one of the dice" } },
}

-- Returns the state: everything that is on the table. Seats count from 1.
function game.setup(seats, options)
  return { places = per_seat(1), length = options.length, dice = {} }
end

local function move(state, seat, steps)
  local place = state.length - math.abs(state.length - state.places[seat] - steps)
  for other, theirs in ipairs(state.places) do
    if other ~= seat and theirs == place then state.places[other] = math.max(1, place - 3) end
  end
  state.places[seat] = place
  emit("{seat} moves to {place}", { seat = seat, place = place })
end

-- The whole match, from top to bottom. `ask` waits for the player.
function game.play(state)
  while true do
    for _, seat in ipairs(standing()) do
      state.dice = { dice(6), dice(6) }
      move(state, seat, ask(seat, "pick", state.dice))
      if state.places[seat] == state.length then return ranked_by(state.places) end
    end
  end
end

-- What one seat sees. For a spectator, `seat` is nil.
function game.view(state, seat)
  local dice = {}
  for place, die in ipairs(state.dice) do dice[place] = { value = die, choice = die } end
  return { parts.track(state.length, { tokens = state.places }), parts.dice(dice) }
end

return game
