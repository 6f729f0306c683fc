-- Ludo in numbers, for programs that learn. Action 0 throws the die, and any other moves that pawn.
local rules = require("rules")

local learning = {}

function learning.layout(state)
  return { actions = 1 + #state.pawns[1] }
end

function learning.actions(_, _, ask)
  local actions = {}
  for _, command in ipairs(ask.choices) do
    actions[command == "roll" and 0 or command] = command
  end
  return actions
end

-- Seats come in the order of play, with this one first.
function learning.observe(state, seat)
  local seats, die = #state.pawns, { size = 6 }
  if state.die then die[state.die] = 1 end
  local observation = { die, state.sixes / 3, { size = seats, [seat] = 1 } }
  for place = 0, seats - 1 do
    local other = (seat - 1 + place) % seats + 1
    observation[#observation + 1] = state.seat == other
    for _, step in ipairs(state.pawns[other]) do
      observation[#observation + 1] = { step / rules.HOME, { size = rules.HOME + 1, [step + 1] = 1 } }
    end
  end
  return observation
end

return learning
