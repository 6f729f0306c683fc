-- What is played for somebody whose time runs out, or who has resigned. It keeps out of trouble, and no more.
local cards, rules = require("cards"), require("rules")

local defaults = {}

local SUIT, HEIGHT = cards.SUIT, cards.HEIGHT

local function danger(card)
  local catches_queen = SUIT[card] == "spades" and HEIGHT[card] >= HEIGHT[cards.QUEEN]
  return HEIGHT[card] + cards.POINTS[card] + (catches_queen and 5 or 0)
end

local function safest_first(list)
  local sorted = copy(list)
  table.sort(sorted, function(a, b)
    return danger(a) < danger(b)
  end)
  return sorted
end

function defaults.pass(hand)
  return cards.sort({ table.unpack(safest_first(hand), #hand - 2) })
end

--- The most dangerous card that cannot take the trick, or else the safest.
function defaults.card(playable, trick)
  local sorted, best = safest_first(playable), trick.cards[rules.winning_place(trick)]
  local losers = cards.filter(sorted, function(card)
    return best and (SUIT[card] ~= SUIT[best] or HEIGHT[card] < HEIGHT[best])
  end)
  return losers[#losers] or sorted[1]
end

return defaults
