-- Hearts, for four. Seat 2 is on the left of seat 1, and so on round the table.
--
-- A card is its rank and the first letter of its suit, such as "2C", "10H" or "QS". Asks and their commands:
--   pass_left, pass_right, pass_across   { type = "pass", cards = { "QS", "AH", "KH" } }
--   open, lead, follow                   a card
--
-- Beside its parts, a view has these for bots:
--   hand, passed, received   the viewer's cards, and the three that it gave and got in this deal
--   trick                    { seat, cards }: who leads, and the cards so far in the order played
--   tricks                   this deal's finished tricks, each also with the `to_seat` that took it
--   taken, scores            each seat's points in this deal, and from the finished deals
--   deal, target, broken     the deal's number, the score that ends the game, and whether a heart has been played
local cards, defaults, rules, texts = require("cards"), require("defaults"), require("rules"), require("texts")

local SEATS = { 1, 2, 3, 4 }

local game = {
  name = "Hearts",
  tagline = "Dodge the hearts and the queen of spades, or take them all and shoot the moon.",
  icon = "art/icon.svg",
  cover = "art/cover.svg",
  seats = 4,
  options = {
    target = {
      title = "Target score",
      description = "The game ends when somebody has this many points",
      default = 100,
      min = 1,
      max = 200,
    },
  },
  rules = texts.rules,
  translations = texts.translations,
  view = require("view"),
  redraw = require("unseen").redraw,
  bots = { steady = require("bot.steady") },
  stand_in = "steady",
  learning = require("learning"),
}

local function give_the_first_lead(state)
  for seat, hand in ipairs(state.hands) do
    if cards.find(hand, cards.OPENER) then state.trick.seat = seat end
  end
end

-- Nobody has the lead until the cards are passed.
local function deal(state)
  local deck = shuffle(copy(cards.DECK))
  state.hands = per_seat(function(seat)
    return cards.sort({ table.unpack(deck, 13 * seat - 12, 13 * seat) })
  end)
  state.deal, state.trick, state.tricks = state.deal + 1, { cards = {} }, {}
  state.passed, state.taken, state.broken = per_seat({}), per_seat(0), false
  if not rules.pass_of(state.deal) then give_the_first_lead(state) end
end

function game.setup(_, options)
  local state = { target = options.target, scores = per_seat(0), deal = 0 }
  deal(state)
  return state
end

local pass_question = {
  forms = function(state, seat)
    return { { type = "pass", cards = some_of(state.hands[seat], { count = 3 }) } }
  end,
  default = function(state, seat)
    return { type = "pass", cards = defaults.pass(state.hands[seat]) }
  end,
}

-- The choices depend on a secret hand, so `redraw` needs them to be a named question.
local card_question = {
  choices = rules.playable,
  default = function(state, seat)
    return defaults.card(rules.playable(state, seat), state.trick)
  end,
}

-- Each kind has a prompt of its own.
game.questions = {
  pass_left = pass_question,
  pass_right = pass_question,
  pass_across = pass_question,
  open = card_question,
  lead = card_question,
  follow = card_question,
}

local function pass_cards(state)
  local pass = rules.pass_of(state.deal)
  for seat, answer in ipairs(ask_all(SEATS, "pass_" .. pass.direction)) do
    local to_seat = rules.left_of(seat, pass.places)
    state.passed[seat] = cards.sort(copy(answer.cards))
    for _, card in ipairs(answer.cards) do
      cards.remove(state.hands[seat], card)
      table.insert(state.hands[to_seat], card)
    end
    cards.sort(state.hands[to_seat])
    local told = { seat = seat, to_seat = to_seat, cards = cards.write(state.passed[seat]) }
    emit_to({ seat, to_seat }, "{seat} passes {cards} to {to_seat}", told)
  end
  give_the_first_lead(state)
  emit("Everybody has passed three cards")
end

local function ask_for_a_card(state, seat)
  local led = state.trick.cards[1]
  if led then return ask(seat, "follow", nil, { suit = cards.SUIT[led] }) end
  return ask(seat, #state.tricks == 0 and "open" or "lead")
end

local function play_card(state)
  local trick = state.trick
  local seat = rules.player(trick, #trick.cards + 1)
  local card = ask_for_a_card(state, seat)
  cards.remove(state.hands[seat], card)
  table.insert(trick.cards, card)
  emit(
    #trick.cards == 1 and "{seat} leads {card}" or "{seat} plays {card}",
    { seat = seat, card = cards.WRITTEN[card] }
  )
  if cards.SUIT[card] == "hearts" and not state.broken then
    state.broken = true
    emit("{seat} breaks hearts", { seat = seat })
  end
end

local TAKES = { [0] = "{seat} takes the trick", "{seat} takes the trick and 1 point" }

local function take_trick(state)
  local trick = state.trick
  local winner, points = rules.player(trick, rules.winning_place(trick)), cards.points(trick.cards)
  trick.to_seat, state.taken[winner] = winner, state.taken[winner] + points
  table.insert(state.tricks, trick)
  state.trick, state.last_trick = { seat = winner, cards = {} }, trick
  emit(TAKES[points] or "{seat} takes the trick and {n} points", { seat = winner, n = points })
end

local function score_deal(state)
  local added, shooter = rules.score(state.taken)
  state.added, state.moon_seat = added, shooter
  if shooter then emit("{seat} shoots the moon!", { seat = shooter }) end
  for seat, points in ipairs(added) do
    state.scores[seat] = state.scores[seat] + points
    emit("{seat} scores {n}, and has {total}", { seat = seat, n = points, total = state.scores[seat] })
  end
end

local function lowest_first(points)
  return per_seat(function(seat)
    return -points[seat]
  end)
end

function game.play(state)
  while true do
    checkpoint()
    if not state.trick.seat then pass_cards(state) end
    play_card(state)
    if #state.trick.cards == 4 then take_trick(state) end
    if #state.hands[state.trick.seat] == 0 and #state.trick.cards == 0 then
      score_deal(state)
      if math.max(table.unpack(state.scores)) >= state.target then return ranked_by(lowest_first(state.scores)) end
      deal(state)
      emit("Deal {n} begins", { n = state.deal })
    end
  end
end

-- The others play on, and the cards of a seat that resigned are played by default.
function game.leave(state)
  state.is_abandoned = #standing() <= 1
  if state.is_abandoned then return won_by(standing()) end
end

function game.evaluate(state)
  local is_scored = #state.tricks == 13
  local added = is_scored and per_seat(0) or rules.score(state.taken)
  return per_seat(function(seat)
    return -state.scores[seat] - added[seat]
  end)
end

game.invariants = {
  ["no card is in two places"] = function(state)
    local places, seen = { state.trick.cards, table.unpack(state.hands) }, {}
    for _, trick in ipairs(state.tricks) do
      places[#places + 1] = trick.cards
    end
    for _, place in ipairs(places) do
      for _, card in ipairs(place) do
        if seen[card] then return false, card end
        seen[card] = true
      end
    end
    return true
  end,
  ["everybody has a card for each trick to come"] = function(state)
    local counts = {}
    for place = 1, 4 do
      local seat = state.trick.seat and rules.player(state.trick, place) or place
      counts[place] = #state.hands[seat] + (state.trick.cards[place] and 1 or 0)
    end
    return math.min(table.unpack(counts)) == math.max(table.unpack(counts)), table.concat(counts, ", ")
  end,
}

return game
