-- The bot `steady`. It tries each move on a copy of the pawns, and takes the one that leaves it furthest
-- ahead of its rivals. So captures, flight, safe squares and blocks all follow from what a pawn is worth.
local rules = require("rules")

-- What a pawn gains by getting there, in steps.
local OUT_OF_THE_YARD = 20
local IN_THE_COLUMN = 10
local AT_HOME = 3

-- How much of a pawn is written off for a rival that is more than one throw behind it.
local DISTANT_THREAT = 0.05

local function worth(step)
  if step == rules.YARD then return 0 end
  if step <= rules.LAST_ON_TRACK then return OUT_OF_THE_YARD + step end
  -- Nothing can happen to a pawn in its column, so steps within it gain nothing until the last.
  return OUT_OF_THE_YARD + rules.LAST_ON_TRACK + IN_THE_COLUMN + (step == rules.HOME and AT_HOME or 0)
end

local function is_in_block(steps, step)
  local together = 0
  for _, other_step in ipairs(steps) do
    if other_step == step then together = together + 1 end
  end
  return together > 1
end

-- Roughly the chance that the pawn of `seat` at this step is captured soon.
local function danger(pawns, seat, step)
  if rules.is_safe(step) or is_in_block(pawns[seat], step) then return 0 end
  local square, escapes = rules.square(#pawns, seat, step), 1
  for rival, steps in ipairs(pawns) do
    for _, rival_step in ipairs(steps) do
      local rival_square = rival ~= seat and rules.square(#pawns, rival, rival_step)
      local gap = rival_square and (square - rival_square) % rules.SQUARES
      -- A rival that turns into its column first is no threat.
      if gap and gap <= 12 and rival_step + gap <= rules.LAST_ON_TRACK then
        escapes = escapes * (1 - (gap <= 6 and 1 / 6 or DISTANT_THREAT))
      end
    end
  end
  return 1 - escapes
end

local function strength(pawns, seat)
  local total = 0
  for _, step in ipairs(pawns[seat]) do
    total = total + worth(step) * (1 - danger(pawns, seat, step))
  end
  return total
end

-- How far `seat` is ahead of its average rival.
local function lead(pawns, seat)
  local rivals = 0
  for rival = 1, #pawns do
    if rival ~= seat then rivals = rivals + strength(pawns, rival) end
  end
  return strength(pawns, seat) - rivals / (#pawns - 1)
end

return function(view, ask)
  if ask.kind == "throw" then return "roll" end
  local best, best_lead = nil, -math.huge
  for _, pawn in ipairs(ask.choices) do
    local pawns = copy(view.pawns)
    rules.move(pawns, ask.seat, pawn, view.die)
    local new_lead = lead(pawns, ask.seat)
    if new_lead > best_lead then
      best, best_lead = pawn, new_lead
    end
  end
  return best
end
