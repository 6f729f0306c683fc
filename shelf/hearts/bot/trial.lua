-- A trial: the rest of a deal, played out by habit from one guess at the hands. Cards are bits, as in habits.lua.
local cards, habits, rules = require("cards"), require("bot.habits"), require("rules")

local trial = {}

local SPADES <const>, HEARTS <const> = 3, 4
local QUEEN <const> = 1 << 12
local SUIT_NUMBERS = { clubs = 1, diamonds = 2, spades = SPADES, hearts = HEARTS }

-- The others grow suspicious of a seat that has all the points so far, once it has this many hearts.
local SUSPICIOUS_HEARTS <const> = 4

function trial.suit_and_bit(card)
  return SUIT_NUMBERS[cards.SUIT[card]], 1 << cards.HEIGHT[card]
end

function trial.as_bits(list)
  local hand = { 0, 0, 0, 0 }
  for _, card in ipairs(list) do
    local suit, bit = trial.suit_and_bit(card)
    hand[suit] = hand[suit] | bit
  end
  return hand
end

--- The seat that has taken all the points so far: 0 if there are none yet, and nil if they are split.
function trial.sole_taker(taken)
  local taker = 0
  for seat = 1, 4 do
    if taken[seat] > 0 then
      if taker ~= 0 then return nil end
      taker = seat
    end
  end
  return taker
end

local function put_down(play, seat, suit, card)
  if play.place == 1 or suit == play.led and card > play.best then
    play.led, play.best, play.winner = suit, card, seat
  end
  if suit == HEARTS then
    play.points, play.broken = play.points + 1, true
  elseif suit == SPADES and card == QUEEN then
    play.points = play.points + 13
  end
  play.out[suit], play.place = play.out[suit] & ~card, play.place + 1
end

--- Returns what each seat scores for the deal if `seat` now plays `card`. The `shooter`, if there is one,
--- tries for the moon for as long as that is possible.
function trial.run(view, guess, seat, card, shooter)
  local hands, out, taken = {}, { 0, 0, 0, 0 }, { table.unpack(view.taken) }
  for each, hand in ipairs(guess) do
    hands[each] = { hand[1], hand[2], hand[3], hand[4] }
    for suit = 1, 4 do
      out[suit] = out[suit] | hand[suit]
    end
  end
  local play = { out = out, place = 1, points = 0, is_first = #view.tricks == 0, broken = view.broken }
  for place, played in ipairs(view.trick.cards) do
    put_down(play, rules.player(view.trick, place), trial.suit_and_bit(played))
  end

  local taker, suit, bit = trial.sole_taker(taken), trial.suit_and_bit(card)
  while true do
    hands[seat][suit] = hands[seat][suit] & ~bit
    put_down(play, seat, suit, bit)
    seat = seat % 4 + 1
    if play.place > 4 then
      seat = play.winner
      if play.points > 0 then
        taken[seat], taker = taken[seat] + play.points, (taker == 0 or taker == seat) and seat or nil
      end
      if out[HEARTS] | out[SPADES] & QUEEN == 0 then return (rules.score(taken)) end
      play.place, play.points, play.is_first = 1, 0, false
    end
    if seat == shooter and (taker == 0 or taker == seat) then
      suit, bit = habits.take_points(hands[seat], play)
    elseif taker and taker ~= 0 and taker ~= seat and taken[taker] % 13 >= SUSPICIOUS_HEARTS then
      suit, bit = habits.stop_moon(hands[seat], play, play.winner == taker)
    else
      suit, bit = habits.avoid_points(hands[seat], play)
    end
  end
end

return trial
