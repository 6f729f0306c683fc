-- The bot `steady`. It judges the position after each legal turn, and looks no further, so its work is
-- bounded by the number of turns. It handles the cube by its chance of winning the match.
local board, evaluation = require("board"), require("evaluation")

-- How far a game's chances may swing before the next turn. A double is due when that could make it a drop.
local SWING <const> = 0.06
-- What being able to redouble adds to the chances of a player who takes.
local OWNING_THE_CUBE <const> = 0.03

local function best_turn(mine, theirs, choices)
  local value_of = evaluation.ranker(mine, theirs)
  local best, best_value = nil, -math.huge
  for _, turn in ipairs(choices) do
    local my_side, their_side = { table.unpack(mine) }, { table.unpack(theirs) }
    for _, step in ipairs(turn.steps) do
      board.move(my_side, their_side, step)
    end
    if board.rearmost(my_side) == board.OFF then return turn end
    local value = value_of(my_side, their_side)
    if value > best_value then
      best, best_value = turn, value
    end
  end
  return best
end

-- The chance of winning the match when each needs so many points, by Janowski's formula.
local function match_chance(i_need, they_need)
  if i_need <= 0 then return 1 end
  if i_need > they_need then return 1 - match_chance(they_need, i_need) end
  local lead = they_need - i_need
  if i_need == 1 and lead > 0 then return math.min(0.55 + 0.55 * lead / (they_need + 2), 0.99) end
  return 0.5 + 0.85 * lead / (they_need + 6)
end

-- The doubler's chances of the match: if the double is dropped, and as a function of the stake played
-- for and a correction to the chance of this game.
local function prospects(view, doubler)
  local mine, theirs = view.checkers[doubler], view.checkers[3 - doubler]
  local i_need, they_need = view.goal - view.scores[doubler], view.goal - view.scores[3 - doubler]
  local chance = evaluation.chance(mine, theirs)
  local my_gammons, their_gammons = evaluation.gammon_share(mine, theirs), evaluation.gammon_share(theirs, mine)

  local function after(points, gammons, need, other_need)
    return (1 - gammons) * match_chance(need - points, other_need)
      + gammons * match_chance(need - 2 * points, other_need)
  end
  local function played_for(stake, correction)
    local wins = math.min(chance + correction, 1)
    local if_won = after(stake, my_gammons, i_need, they_need)
    local if_lost = 1 - after(stake, their_gammons, they_need, i_need)
    return wins * if_won + (1 - wins) * if_lost
  end
  return match_chance(i_need - view.cube.value, they_need), played_for
end

local function should_double(view, seat)
  local stake = view.cube.value
  local if_dropped, played_for = prospects(view, seat)
  local too_good = played_for(stake, 0) > if_dropped
  local nothing_to_lose = view.scores[3 - seat] + stake >= view.goal
  if too_good then return false end
  if nothing_to_lose then return true end
  return played_for(2 * stake, 0) > played_for(stake, 0) and played_for(2 * stake, SWING) >= if_dropped
end

local function should_take(view, seat)
  local stake = 2 * view.cube.value
  local if_dropped, played_for = prospects(view, 3 - seat)
  local can_redouble = view.scores[seat] + stake < view.goal
  return played_for(stake, can_redouble and -OWNING_THE_CUBE or 0) <= if_dropped
end

return function(view, ask)
  if ask.kind == "cube" then return should_double(view, ask.seat) and "double" or "roll" end
  if ask.kind == "doubled" then return should_take(view, ask.seat) and "take" or "drop" end
  return best_turn(view.checkers[ask.seat], view.checkers[3 - ask.seat], ask.choices)
end
