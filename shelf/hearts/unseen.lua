-- What one seat can work out about the cards that it cannot see, and deals of them that fit.
-- `redraw` and the bot both use it, so it reads only what that seat is shown.
local cards, rules = require("cards"), require("rules")

local unseen = {}

local SUIT, POINTS = cards.SUIT, cards.POINTS

-- A set of seats is a number with a bit for each.
local ALL_SEATS = 15

local function bit(seat)
  return 1 << seat - 1
end

--- For each card, the seats that the play so far allows to hold it; and how many cards each seat has left.
local function read_the_play(known)
  local holders, room, is_broken = {}, { 13, 13, 13, 13 }, false
  for _, card in ipairs(cards.DECK) do
    holders[card] = ALL_SEATS
  end
  local lacks = { {}, {}, {}, {} }
  for number = 1, #known.tricks + 1 do
    local trick = known.tricks[number] or known.trick
    for place, card in ipairs(trick.cards) do
      local seat, led = rules.player(trick, place), SUIT[trick.cards[1]]
      holders[card], room[seat] = 0, room[seat] - 1
      if SUIT[card] ~= led then lacks[seat][led] = true end
      if number == 1 and POINTS[card] > 0 then lacks[seat].plain_cards = true end
      if place == 1 and led == "hearts" and not is_broken then
        lacks[seat].clubs, lacks[seat].diamonds, lacks[seat].spades = true, true, true
      end
      is_broken = is_broken or SUIT[card] == "hearts"
    end
  end
  for _, card in ipairs(cards.DECK) do
    for seat = 1, 4 do
      if lacks[seat][SUIT[card]] or lacks[seat].plain_cards and POINTS[card] == 0 then
        holders[card] = holders[card] & ~bit(seat)
      end
    end
  end
  return holders, room
end

--- Returns a function that deals the other three hands anew each time, with a `random` like math.random.
--- `known` has the seat's `hand` and what it `passed`, the `deal`'s number, its `tricks`, and the open `trick`.
function unseen.dealer(known, seat, random)
  local holders, room = read_the_play(known)
  for _, card in ipairs(known.hand) do
    holders[card] = 0
  end
  for _, card in ipairs(known.passed) do
    holders[card] = holders[card] & bit(rules.left_of(seat, rules.pass_of(known.deal).places))
  end
  if known.trick.seat and #known.tricks == 0 then
    holders[cards.OPENER] = holders[cards.OPENER] & bit(known.trick.seat)
  end

  local others = { rules.left_of(seat, 1), rules.left_of(seat, 2), rules.left_of(seat, 3) }
  local pool = cards.filter(cards.DECK, function(card)
    holders[card] = holders[card] & ~bit(seat)
    return holders[card] ~= 0
  end)

  -- The spare room of a set of seats is what is left after the cards that can go nowhere else. While none
  -- is negative, the rest can be dealt (Hall's theorem), so no deal is ever begun again.
  local sets, first_spare = {}, {}
  for set = 1, ALL_SEATS do
    first_spare[set] = 0
    if set & bit(seat) == 0 and set | bit(seat) ~= ALL_SEATS then sets[#sets + 1] = set end
    for _, other in ipairs(others) do
      if set & bit(other) ~= 0 then first_spare[set] = first_spare[set] + room[other] end
    end
    for _, card in ipairs(pool) do
      if holders[card] & ~set == 0 then first_spare[set] = first_spare[set] - 1 end
    end
  end

  return function()
    local hands, spare, weights = { {}, {}, {}, {} }, { table.unpack(first_spare) }, {}
    for left = #pool, 1, -1 do
      local drawn = random(left)
      local card = pool[drawn]
      pool[drawn], pool[left] = pool[left], card
      local may_hold, allowed, total = holders[card], holders[card], 0
      for index = 1, #sets do
        local set = sets[index]
        if spare[set] == 0 and may_hold & ~set ~= 0 then allowed = allowed & ~set end
      end
      for index = 1, 3 do
        local other = others[index]
        if allowed >> other - 1 & 1 == 1 then total = total + room[other] - #hands[other] end
        weights[index] = total
      end
      local roll = random(total)
      local taker = others[roll <= weights[1] and 1 or roll <= weights[2] and 2 or 3]
      hands[taker][#hands[taker] + 1] = card
      for index = 1, #sets do
        local set = sets[index]
        if set >> taker - 1 & 1 == 1 and may_hold & ~set ~= 0 then spare[set] = spare[set] - 1 end
      end
    end
    return hands
  end
end

--- Every card that a seat has held since the pass.
local function held_by(state, seat)
  local held = copy(state.hands[seat])
  for number = 1, #state.tricks + 1 do
    local trick = state.tricks[number] or state.trick
    for place, card in ipairs(trick.cards) do
      if rules.player(trick, place) == seat then held[#held + 1] = card end
    end
  end
  return held
end

function unseen.redraw(state, seat)
  local known = { hand = state.hands[seat], passed = state.passed[seat] }
  known.deal, known.tricks, known.trick = state.deal, state.tricks, state.trick
  for other, hand in ipairs(unseen.dealer(known, seat, math.random)()) do
    if other ~= seat then state.hands[other] = cards.sort(hand) end
  end
  -- What the others passed to each other is a secret too.
  for giver = 1, 4 do
    local taker = #state.passed[giver] > 0 and rules.left_of(giver, rules.pass_of(state.deal).places)
    if taker and giver ~= seat and taker ~= seat then
      state.passed[giver] = cards.sort({ table.unpack(shuffle(held_by(state, taker)), 1, 3) })
    end
  end
end

return unseen
