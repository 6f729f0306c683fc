-- The bot. It guesses the other hands many times from all that it has seen, tries each of its cards in every
-- guess, and plays the one that costs least. Counting cards, voids and stopping a moon all follow from that.
local cards, unseen = require("cards"), require("unseen")
local choose_pass, trial = require("bot.passing"), require("bot.trial")

-- How many cards the trials of one decision may play, and the most guesses that they are spread over.
local MOST_CARDS, MOST_GUESSES = 24000, 120

-- Habits stop a moon less well than people do, so a plan to shoot must look better by this many points.
local MOON_MARGIN = 2

--- Leaves out each card that is as good as the one below it, since no other hand has a card between them.
local function distinct(choices, view)
  local is_gone, kept = {}, {}
  for _, trick in ipairs(view.tricks) do
    for _, card in ipairs(trick.cards) do
      is_gone[card] = true
    end
  end
  local below
  for _, card in ipairs(cards.DECK) do
    if cards.find(choices, card) then
      local is_alike = below and cards.SUIT[below] == cards.SUIT[card] and cards.POINTS[below] == cards.POINTS[card]
      if not is_alike then kept[#kept + 1] = card end
      below = card
    elseif not is_gone[card] then
      below = nil
    end
  end
  return kept
end

local function mean_height(hand)
  local total = 0
  for _, card in ipairs(hand) do
    total = total + cards.HEIGHT[card]
  end
  return total / math.max(1, #hand)
end

local function could_shoot(view, seat)
  local taker = trial.sole_taker(view.taken)
  return taker == seat or taker == 0 and mean_height(view.hand) >= 9
end

--- Nobody shoots with a poor hand, so a suspect is given the best of several.
local function guess_hands(deal, suspect)
  local best = deal()
  for _ = 1, suspect and 4 or 0 do
    local other = deal()
    if mean_height(other[suspect]) > mean_height(best[suspect]) then best = other end
  end
  return best
end

--- The seat's points beside the others', and far more or less if they would end the game.
local function cost(view, seat, added)
  local own, lowest, highest, others = view.scores[seat] + added[seat], math.huge, 0, 0
  for other = 1, 4 do
    local score = view.scores[other] + added[other]
    if other ~= seat then
      lowest, others = math.min(lowest, score), others + score
    end
    highest = math.max(highest, score)
  end
  local ending = highest < view.target and 0 or own <= lowest and -8 or 8
  return own - others / 6 - lowest / 6 + ending
end

local function choose_card(view, ask, random)
  local seat, choices, plans = ask.seat, distinct(ask.choices, view), {}
  if #choices == 1 then return choices[1] end
  for _, card in ipairs(choices) do
    plans[#plans + 1] = { card = card, cost = 0 }
    if could_shoot(view, seat) then plans[#plans + 1] = { card = card, cost = 0, shooter = seat } end
  end

  local deal, taker = unseen.dealer(view, seat, random), trial.sole_taker(view.taken)
  local rival = taker ~= 0 and taker ~= seat and taker or nil
  local guesses = math.min(MOST_GUESSES, MOST_CARDS // (4 * #view.hand * #plans))
  for round = 1, guesses do
    -- Whoever has all the points so far is taken to be shooting in every other guess.
    local suspect = round % 2 == 0 and rival or nil
    local guess = guess_hands(deal, suspect)
    guess[seat] = view.hand
    for each = 1, 4 do
      guess[each] = trial.as_bits(guess[each])
    end
    for _, plan in ipairs(plans) do
      local added = trial.run(view, guess, seat, plan.card, plan.shooter or suspect)
      plan.cost = plan.cost + cost(view, seat, added) + (plan.shooter and MOON_MARGIN or 0)
    end
  end
  table.sort(plans, function(a, b)
    return a.cost < b.cost
  end)
  return plans[1].card
end

--- Tests have no luck, so they give a `random` of their own.
return function(view, ask, random)
  if not view.trick.seat then return { type = "pass", cards = choose_pass(view.hand) } end
  return choose_card(view, ask, random or math.random)
end
