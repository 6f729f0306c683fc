-- A card is a string of its rank and its suit, such as "QS" or "10H".
local cards = {}

cards.SUITS = { "clubs", "diamonds", "spades", "hearts" }
cards.RANKS = { "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A" }
cards.QUEEN, cards.OPENER = "QS", "2C"

local SIGNS = { clubs = "♣", diamonds = "♦", spades = "♠", hearts = "♥" }

-- The deck is in the order of a sorted hand. The others are by card, and `HEIGHT` runs from 2 to 14 for an ace.
local DECK, ORDER, SUIT, HEIGHT, POINTS, WRITTEN = {}, {}, {}, {}, {}, {}
for _, suit in ipairs(cards.SUITS) do
  for index, rank in ipairs(cards.RANKS) do
    local card = rank .. suit:sub(1, 1):upper()
    DECK[#DECK + 1] = card
    ORDER[card], SUIT[card], HEIGHT[card], WRITTEN[card] = #DECK, suit, index + 1, rank .. SIGNS[suit]
    POINTS[card] = card == cards.QUEEN and 13 or suit == "hearts" and 1 or 0
  end
end
cards.DECK, cards.ORDER, cards.SUIT, cards.HEIGHT = DECK, ORDER, SUIT, HEIGHT
cards.POINTS, cards.WRITTEN = POINTS, WRITTEN

local function in_order(a, b)
  return ORDER[a] < ORDER[b]
end

function cards.sort(list)
  table.sort(list, in_order)
  return list
end

function cards.find(list, card)
  for index = 1, #list do
    if list[index] == card then return index end
  end
end

function cards.remove(list, card)
  table.remove(list, cards.find(list, card))
end

function cards.filter(list, is_kept)
  local kept = {}
  for _, card in ipairs(list) do
    if is_kept(card) then kept[#kept + 1] = card end
  end
  return kept
end

function cards.points(list)
  local total = 0
  for _, card in ipairs(list) do
    total = total + POINTS[card]
  end
  return total
end

--- As the log shows them: "Q♠ 10♥".
function cards.write(list)
  local words = {}
  for index, card in ipairs(list) do
    words[index] = WRITTEN[card]
  end
  return table.concat(words, " ")
end

return cards
