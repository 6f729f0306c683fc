-- Backgammon in numbers, for programs that learn.
--
-- A turn takes an action for each of its steps, in an order that the ask lists: 6 * (point - 1) + die - 1,
-- where the bar is point 25. `WORDS` follow.
local board = require("board")

local learning = {}

local WORDS = { roll = 150, double = 151, take = 152, drop = 153 }

local function number_of(step)
  return 6 * ((step.from == "bar" and board.BAR or step.from) - 1) + step.die - 1
end

local function step_of(number)
  local from, die = number // 6 + 1, number % 6 + 1
  return { from = from, to = from > die and from - die or "off", die = die }
end

local function begins_with(steps, chosen)
  for place, number in ipairs(chosen) do
    if not steps[place] or number_of(steps[place]) ~= number then return false end
  end
  return true
end

function learning.layout()
  return { actions = 154 }
end

function learning.actions(_, _, ask, chosen)
  local sending, leading_on = {}, {}
  for _, command in ipairs(ask.choices) do
    if WORDS[command] then
      sending[WORDS[command]] = command
    elseif begins_with(command.steps, chosen) then
      local number = number_of(command.steps[#chosen + 1])
      if #command.steps == #chosen + 1 then
        sending[number] = command
      else
        leading_on[#leading_on + 1] = number
      end
    end
  end
  return sending, leading_on
end

-- For each point and the bar: whether it has one, two and three checkers, and how many more.
local function observe_side(side)
  local points = { size = 4 * board.BAR }
  for point, count in ipairs(side) do
    for nth = 1, math.min(count, 3) do
      points[4 * point - 4 + nth] = 1
    end
    if count > 3 then points[4 * point] = (count - 3) / (board.CHECKERS - 3) end
  end
  return { points, board.borne_off(side) / board.CHECKERS }
end

-- The checkers and the dice are as the chosen steps leave them.
function learning.observe(state, seat, _, chosen)
  local mine, theirs, dice = copy(state.checkers[seat]), copy(state.checkers[3 - seat]), { 0, 0, 0, 0, 0, 0 }
  local roll = state.turn_seat and state.rolls[state.turn_seat]
  for _, die in ipairs(roll and not roll.played and roll.dice or {}) do
    dice[die] = dice[die] + 0.25
  end
  for _, number in ipairs(chosen) do
    local step = step_of(number)
    board.move(mine, theirs, step)
    dice[step.die] = dice[step.die] - 0.25
  end
  local cube, goal = state.cube, state.goal
  return {
    observe_side(mine),
    observe_side(theirs),
    dice,
    state.turn_seat == seat,
    { math.min(cube.value / goal, 1), cube.seat == seat, cube.seat == 3 - seat, cube.offered == true },
    { math.min(state.scores[seat] / goal, 1), math.min(state.scores[3 - seat] / goal, 1), state.crawford },
  }
end

return learning
