-- How pawns move. Nothing here asks, throws or draws, so the view and the bot can use it too.
--
-- A *step* is how far a pawn has come along its own way, and `pawns[seat][pawn]` is that pawn's step.
-- A *square* is one of the 52 of the track, which all seats share. They count clockwise from seat 1's start.
local YARD, START, LAST_ON_TRACK, HOME = 0, 1, 51, 57
local SQUARES, QUARTER = 52, 13

local rules = { YARD = YARD, START = START, LAST_ON_TRACK = LAST_ON_TRACK, HOME = HOME }
rules.SQUARES, rules.QUARTER = SQUARES, QUARTER

-- The step of the star that follows each start.
rules.STAR = 9

-- The board's corners count clockwise from 1. Two players sit opposite each other.
function rules.corner(seats, seat)
  return seats == 2 and 2 * seat - 1 or seat
end

-- The square that a seat reaches at this step, or nil if the step is off the track.
function rules.square(seats, seat, step)
  if step < START or step > LAST_ON_TRACK then return nil end
  return ((rules.corner(seats, seat) - 1) * QUARTER + step - 1) % SQUARES + 1
end

-- A pawn is safe off the track, and on starts and stars.
-- Those lie alike in every quarter, so they are at the same steps for every seat.
function rules.is_safe(step)
  return step > LAST_ON_TRACK or step == YARD or step % QUARTER == START or step % QUARTER == rules.STAR
end

-- The other seats' pawns that `seat` would run into at this step, each as { seat, pawn }.
-- One is captured, and more are a block. On a safe square nobody is in the way.
function rules.rivals_at(pawns, seat, step)
  local rivals = {}
  if rules.is_safe(step) then return rivals end
  local square = rules.square(#pawns, seat, step)
  for other, steps in ipairs(pawns) do
    for pawn, other_step in ipairs(steps) do
      if other ~= seat and rules.square(#pawns, other, other_step) == square then
        rivals[#rivals + 1] = { seat = other, pawn = pawn }
      end
    end
  end
  return rivals
end

-- The step to which a throw takes a pawn, if nothing stops it.
function rules.landing(from, die)
  return from == YARD and START or from + die
end

-- Why a pawn at `from` cannot use this throw, or nil if it can.
local function obstacle(pawns, seat, from, die)
  if from == YARD then return die ~= 6 and "needs_six" or nil end
  if from + die > HOME then return "too_high" end
  for step = from + 1, from + die do
    if #rules.rivals_at(pawns, seat, step) > 1 then return "blocked" end
  end
end

-- The pawns that can use this throw, the leader first. If none can, also what stops the leader.
function rules.movable(pawns, seat, die)
  local steps = pawns[seat]
  local leader_first = range(1, #steps)
  table.sort(leader_first, function(a, b)
    return steps[a] > steps[b]
  end)

  local movable, why_not = {}, nil
  for _, pawn in ipairs(leader_first) do
    if steps[pawn] ~= HOME then
      local why = obstacle(pawns, seat, steps[pawn], die)
      if not why then movable[#movable + 1] = pawn end
      why_not = why_not or why
    end
  end
  return movable, why_not
end

-- Moves a movable pawn. Returns its new step, and the seat whose pawn it captured, if any.
function rules.move(pawns, seat, pawn, die)
  local to = rules.landing(pawns[seat][pawn], die)
  local captured = rules.rivals_at(pawns, seat, to)[1]
  pawns[seat][pawn] = to
  if captured then pawns[captured.seat][captured.pawn] = YARD end
  return to, captured and captured.seat
end

-- Of one seat's pawns: how many are home, and how many steps they all have left.
function rules.progress(steps)
  local home, left = 0, 0
  for _, step in ipairs(steps) do
    if step == HOME then home = home + 1 end
    left = left + HOME - step
  end
  return home, left
end

-- The seat that has every pawn home, if there is one.
function rules.winner(pawns)
  for seat, steps in ipairs(pawns) do
    if rules.progress(steps) == #steps then return seat end
  end
end

-- Numbers to rank the seats by: pawns home come first, and the steps left only break a tie.
function rules.scores(pawns)
  local scores = {}
  for seat, steps in ipairs(pawns) do
    local home, left = rules.progress(steps)
    scores[seat] = 1000 * home - left
  end
  return scores
end

return rules
