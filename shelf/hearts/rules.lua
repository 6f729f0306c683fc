-- Who passes to whom, which cards may be played, who takes a trick, and what a deal scores.
--
-- A trick is `{ seat, cards }`: who led, and the cards in the order played. A finished one also has the
-- `to_seat` that took it.
local cards = require("cards")

local rules = {}

local SUIT, HEIGHT, POINTS = cards.SUIT, cards.HEIGHT, cards.POINTS

rules.ALL_POINTS = 26

--- The seat that is this many places to the left.
function rules.left_of(seat, places)
  return (seat + places - 1) % 4 + 1
end

local PASSES = {
  { direction = "left", places = 1 },
  { direction = "right", places = 3 },
  { direction = "across", places = 2 },
  false,
}

--- The pass of the deal with this number, or false if it has none.
function rules.pass_of(deal)
  return PASSES[(deal - 1) % 4 + 1]
end

--- Who plays the card at this place in a trick.
function rules.player(trick, place)
  return rules.left_of(trick.seat, place - 1)
end

local function preferring(hand, is_allowed)
  local allowed = cards.filter(hand, is_allowed)
  return #allowed > 0 and allowed or hand
end

function rules.playable(state, seat)
  local hand, led, is_first_trick = state.hands[seat], state.trick.cards[1], #state.tricks == 0
  if not led then
    return preferring(hand, function(card)
      if is_first_trick then return card == cards.OPENER end
      return state.broken or SUIT[card] ~= "hearts"
    end)
  end
  local following = cards.filter(hand, function(card)
    return SUIT[card] == SUIT[led]
  end)
  if #following > 0 then return following end
  return preferring(hand, function(card)
    return not is_first_trick or POINTS[card] == 0
  end)
end

--- The place of the card that takes a trick, or that would if it ended now.
function rules.winning_place(trick)
  local best = 1
  for place, card in ipairs(trick.cards) do
    if SUIT[card] == SUIT[trick.cards[1]] and HEIGHT[card] > HEIGHT[trick.cards[best]] then best = place end
  end
  return best
end

--- What each seat adds to its score for the points that it took, and the seat that shot the moon, if one did.
function rules.score(taken)
  for shooter = 1, 4 do
    if taken[shooter] == rules.ALL_POINTS then
      local added = { rules.ALL_POINTS, rules.ALL_POINTS, rules.ALL_POINTS, rules.ALL_POINTS }
      added[shooter] = 0
      return added, shooter
    end
  end
  return taken
end

return rules
