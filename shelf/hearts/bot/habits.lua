-- How a sound player picks a card without looking ahead. The bot has all four seats play so in its trials.
--
-- For speed, a suit is a number from 1 to 4, a card is the bit of its height, and a hand is a set of such
-- bits for each suit. Each habit is given the player's `hand` and the `play` that everybody can see:
--   out              the cards of each suit that have not been played, the player's own included
--   led, best        the suit of the trick, and the card that is taking it
--   place, points    the player's place in the trick, and the points in it so far
--   is_first, broken whether this is the first trick, and whether hearts may be led
local habits = {}

local SPADES <const>, HEARTS <const> = 3, 4
local QUEEN <const> = 1 << 12
local ABOVE_QUEEN <const> = 3 << 13

local function highest(set)
  set = set | set >> 1
  set = set | set >> 2
  set = set | set >> 4
  set = set | set >> 8
  return set ~ set >> 1
end

local COUNTS = { [0] = 0 }
for set = 1, 255 do
  COUNTS[set] = COUNTS[set >> 1] + (set & 1)
end

local function count(set)
  return COUNTS[set & 255] + COUNTS[set >> 8]
end

local function without_queen(suit, set)
  return suit == SPADES and set ~= QUEEN and set & ~QUEEN or set
end

local function may_lead(hand, play, suit)
  return hand[suit] ~= 0 and (suit ~= HEARTS or play.broken or hand[1] | hand[2] | hand[3] == 0)
end

--- Leads the card that is least likely to win, and low spades while they can smoke out the queen.
function habits.lead(hand, play)
  local best_suit, best_card, least = nil, nil, math.huge
  local is_queen_out = play.out[SPADES] & ~hand[SPADES] & QUEEN ~= 0
  for suit = 1, 4 do
    if may_lead(hand, play, suit) then
      local mine, theirs = without_queen(suit, hand[suit]), play.out[suit] & ~hand[suit]
      local card = mine & -mine
      local below, above = count(theirs & card - 1), count(theirs & -card)
      local risk = above == 0 and 12 or 8 * below / (below + above) + (below + above < 4 and below or 0)
      if suit ~= SPADES then
        risk = risk + 0.3 * count(mine)
      elseif card >= QUEEN and play.out[SPADES] & QUEEN ~= 0 then
        risk = risk + (card == QUEEN and below == 0 and above > 0 and -5 or 20)
      elseif is_queen_out then
        risk = risk + (mine & ABOVE_QUEEN == 0 and -4 or 3)
      elseif hand[SPADES] & QUEEN ~= 0 then
        risk = risk + 5
      end
      if risk < least then
        best_suit, best_card, least = suit, card, risk
      end
    end
  end
  return best_suit, best_card
end

--- Ducks with the highest card that loses, but sheds a winner when the trick looks clean.
function habits.follow(hand, play)
  local suit = play.led
  local mine = hand[suit]
  local losers, is_last = mine & play.best - 1, play.place == 4
  if suit == SPADES and losers & QUEEN ~= 0 then return suit, QUEEN end
  mine = without_queen(suit, mine)
  if play.is_first or is_last and (play.points == 0 or losers == 0) then return suit, highest(mine) end
  local theirs = play.out[suit] & ~hand[suit]
  if suit < SPADES and play.points == 0 and count(theirs) >= 7 then return suit, highest(mine) end
  if suit == SPADES and theirs & QUEEN ~= 0 and mine & QUEEN - 1 ~= 0 then return suit, highest(mine & QUEEN - 1) end
  if losers ~= 0 then return suit, highest(losers) end
  return suit, theirs & -(mine & -mine) == 0 and highest(mine) or mine & -mine
end

--- Throws the queen, then the spades that could catch her, then the top of the most exposed suit.
function habits.discard(hand, play, keeps_hearts)
  local spades = hand[SPADES]
  local may_give_points = not play.is_first or hand[1] | hand[2] | spades & ~QUEEN == 0
  if may_give_points and spades & QUEEN ~= 0 then return SPADES, QUEEN end
  if play.out[SPADES] & ~spades & QUEEN ~= 0 and spades & ABOVE_QUEEN ~= 0 then return SPADES, highest(spades) end
  local best_suit, best_card, most = nil, nil, -math.huge
  for suit = 1, 4 do
    local mine = suit == SPADES and spades & ~QUEEN or hand[suit]
    if mine ~= 0 and (suit ~= HEARTS or may_give_points) then
      local theirs, card = play.out[suit] & ~hand[suit], highest(mine)
      local exposure = (count(theirs & (mine & -mine) - 1) + count(theirs & card - 1)) / (count(theirs) + 1)
      if suit == HEARTS then exposure = exposure + (keeps_hearts and -2 or 0.4) end
      if suit == SPADES and play.out[SPADES] & QUEEN ~= 0 then exposure = exposure - 1 end
      if exposure > most then
        best_suit, best_card, most = suit, card, exposure
      end
    end
  end
  return best_suit, best_card
end

function habits.avoid_points(hand, play)
  if play.place == 1 then return habits.lead(hand, play) end
  if hand[play.led] ~= 0 then return habits.follow(hand, play) end
  return habits.discard(hand, play)
end

--- Against somebody who may be shooting the moon: keeps hearts back, and takes a cheap trick with points.
function habits.stop_moon(hand, play, is_shooter_winning)
  if play.place == 1 then return habits.lead(hand, play) end
  local suit = play.led
  if hand[suit] == 0 then return habits.discard(hand, play, is_shooter_winning) end
  local top = highest(without_queen(suit, hand[suit]))
  if is_shooter_winning and top > play.best and play.points > 0 and play.points < 13 then return suit, top end
  if suit == HEARTS then return suit, hand[suit] & -hand[suit] end
  return habits.follow(hand, play)
end

--- Shooting the moon: leads winners, takes every trick that has points, and throws away losers.
function habits.take_points(hand, play)
  local suit = play.led
  if play.place > 1 and hand[suit] ~= 0 then
    local mine = hand[suit]
    local can_wait = play.is_first or play.place == 4 and play.points == 0
    return suit, (can_wait or mine < play.best) and mine & -mine or highest(mine)
  end
  if play.is_first then return habits.discard(hand, play) end
  local best_suit, best_card, most = nil, nil, -math.huge
  for each = 1, 4 do
    local mine, theirs = hand[each], play.out[each] & ~hand[each]
    local card, appeal
    if play.place == 1 and may_lead(hand, play, each) then
      card = highest(mine)
      appeal = (card > theirs and 20 or each == HEARTS and -20 or 0) + count(mine) - count(theirs & -card)
    elseif play.place > 1 and mine ~= 0 then
      mine = without_queen(each, mine)
      card = mine & -mine
      appeal = (each == HEARTS or each == SPADES and card == QUEEN) and -1 or count(theirs & -card)
    end
    if card and appeal > most then
      best_suit, best_card, most = each, card, appeal
    end
  end
  return best_suit, best_card
end

return habits
