-- The legal ways to play a roll, as commands: { steps = { { from = 13, to = 8, die = 5 }, ... } }.
local board = require("board")

local BAR <const>, OFF <const>, HOME <const> = board.BAR, board.OFF, board.HOME

local turns = {}

-- All turns share these tables, since doubles can be played in over two thousand ways.
local STEPS = {}
for die = 1, 6 do
  STEPS[die] = {}
  for from = 1, BAR do
    STEPS[die][from] = { from = from == BAR and "bar" or from, to = from > die and from - die or "off", die = die }
  end
end

local function can_move(theirs, from, die, rearmost)
  if rearmost == BAR and from ~= BAR then return false end
  if from > die then return theirs[board.opposite(from - die)] < 2 end
  return rearmost <= HOME and (from == die or from == rearmost)
end

-- Calls `found(steps, unplayed)` for each way to play the dice in the order given, as far as they go.
-- Once the last checker is off, no die counts as unplayed.
-- With `rear_first`, no step starts behind the one before it, so each set of steps is met once.
-- A hit opens and closes nothing for the mover, so the other side is left as it is.
local function explore(mine, theirs, dice, rear_first, found)
  local steps = {}
  local function extend(depth, limit)
    local die, rearmost = dice[depth], board.rearmost(mine)
    if not die or rearmost == OFF then return found(steps, 0) end
    local stuck = true
    for from = math.min(rearmost, limit), 1, -1 do
      if mine[from] > 0 and can_move(theirs, from, die, rearmost) then
        local to = from - die
        stuck, steps[depth], mine[from] = false, STEPS[die][from], mine[from] - 1
        if to > OFF then mine[to] = mine[to] + 1 end
        extend(depth + 1, rear_first and from or BAR)
        if to > OFF then mine[to] = mine[to] - 1 end
        steps[depth], mine[from] = nil, mine[from] + 1
      end
    end
    if stuck and depth > 1 then found(steps, #dice - #steps) end
  end
  extend(1, BAR)
end

-- Two turns that are made by the same presses are one, whichever die bears off which checker.
local function without_repeats(list, every_order)
  local kept, seen = {}, {}
  for _, turn in ipairs(list) do
    local names = {}
    for i, step in ipairs(turn.steps) do
      names[i] = step.from .. "/" .. step.to
    end
    if not every_order then table.sort(names) end
    local key = table.concat(names, " ")
    if not seen[key] then table.insert(kept, turn) end
    seen[key] = true
  end
  return kept
end

local function list_turns(mine, theirs, dice, every_order)
  local list, fewest = {}, #dice
  -- As many dice as possible must be played.
  local function keep(steps, unplayed)
    if unplayed < fewest then
      list, fewest = {}, unplayed
    end
    if unplayed == fewest then list[#list + 1] = { steps = { table.unpack(steps) } } end
  end

  local high, low = math.max(dice[1], dice[2]), math.min(dice[1], dice[2])
  if high == low then
    explore(mine, theirs, dice, not every_order, keep)
    return list, fewest
  end
  explore(mine, theirs, { high, low }, false, keep)
  local high_can_be_played = #list > 0
  explore(mine, theirs, { low, high }, false, function(steps, unplayed)
    -- If either die can be played but not both, it must be the higher.
    if unplayed == 0 or not high_can_be_played then keep(steps, unplayed) end
  end)
  return without_repeats(list, every_order), fewest
end

-- Whether some turn bears a checker off that must first wait for those behind it.
local function order_matters(list, rearmost)
  for _, turn in ipairs(list) do
    for _, step in ipairs(turn.steps) do
      if step.to == "off" and (rearmost > HOME or step.from < math.min(step.die, rearmost)) then return true end
    end
  end
  return false
end

-- Returns the turns for two dice, or for the four of a double, and how many of the dice cannot be played.
-- The third result is the board's `any_order`. It is usually true, and each set of steps is then listed
-- once. It is false when bearing off has to wait for another step, and each legal order is then listed.
function turns.legal(mine, theirs, dice)
  local list, unplayed = list_turns(mine, theirs, dice, false)
  local any_order = not order_matters(list, board.rearmost(mine))
  if not any_order then list = list_turns(mine, theirs, dice, true) end
  return list, unplayed, any_order
end

return turns
