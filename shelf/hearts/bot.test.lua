-- The bot's decisions, as seat 1, are sent as the steps of a match.
local bot, cards, rules, unseen = require("bot.steady"), require("cards"), require("rules"), require("unseen")

local seed = 1
local function random(count)
  seed = seed * 6364136223846793005 + 1442695040888963407
  return (seed >> 33) % count + 1
end

local function words(text)
  local list = {}
  for word in text:gmatch("%S+") do
    list[#list + 1] = word
  end
  return list
end

--- A deal without a pass, in which `leader` began and these cards have been played, as seat 1 sees it.
local function after(leader, played, hand)
  local view = { deal = 4, target = 100, scores = { 0, 0, 0, 0 }, taken = { 0, 0, 0, 0 }, passed = {} }
  view.hand, view.tricks, view.trick, view.broken = cards.sort(words(hand)), {}, { seat = leader, cards = {} }, false
  for _, card in ipairs(words(played)) do
    local trick = view.trick
    trick.cards[#trick.cards + 1], view.broken = card, view.broken or cards.SUIT[card] == "hearts"
    if #trick.cards == 4 then
      trick.to_seat = rules.player(trick, rules.winning_place(trick))
      view.taken[trick.to_seat] = view.taken[trick.to_seat] + cards.points(trick.cards)
      view.tricks[#view.tricks + 1], view.trick = trick, { seat = trick.to_seat, cards = {} }
    end
  end
  return view
end

local function state_for(view)
  local hands = unseen.dealer(view, 1, random)()
  hands[1] = view.hand
  return { hands = hands, deal = 4, trick = view.trick, tricks = view.tricks, taken = view.taken, broken = view.broken }
end

local function plays(name, view, expected)
  local state = state_for(view)
  return {
    name = "the bot " .. name,
    position = state,
    steps = { { 1, bot(view, { seat = 1, choices = rules.playable(state, 1) }, random) } },
    expect = { events = { { seat = 1, card = cards.WRITTEN[expected] } } },
  }
end

local function passes(name, hand, expected)
  local hands = { cards.sort(words(hand)), {}, {}, {} }
  for _, card in ipairs(cards.DECK) do
    local seat = #hands[2] < 13 and 2 or #hands[3] < 13 and 3 or 4
    if not cards.find(hands[1], card) then table.insert(hands[seat], card) end
  end
  local steps = {}
  for seat = 1, 4 do
    steps[seat] = { seat, bot({ hand = hands[seat], trick = { cards = {} } }, { seat = seat }) }
  end
  return {
    name = "the bot " .. name,
    position = { hands = hands },
    steps = steps,
    expect = { events = { { seat = 1, cards = cards.write(words(expected)) } } },
  }
end

return {
  passes("passes an unguarded queen and her ace", "2C 3C 4C 5C 2D 3D 4D 5D QS AS 2H 3H AH", "QS AS AH"),
  passes("keeps a guarded queen, and empties a suit", "2C 3C 9D JD KD 2S 3S 4S 5S 6S QS 2H 3H", "9D JD KD"),
  plays("drops the queen under the ace", after(2, "2C 3C AC 4C AS", "5C 6C 2D 3D 4D 9D 2S 5S QS 2H 3H 9H"), "QS"),
  plays(
    "dumps the queen when it cannot follow",
    after(2, "2C 3C AC 4C 5D", "5C 6C 7C 8C 9C 2S 5S QS 2H 3H 9H 10H"),
    "QS"
  ),
  plays("ducks a trick that has the queen", after(2, "2C AC 3C 4C 9D QS", "5C 6C 7C 8D AD 2S 3S 4S 2H 3H 4H 9H"), "8D"),
  plays(
    "takes hearts to stop a moon",
    after(
      2,
      "2C 3C 4C 5C  6C AC 7C 8C  KC 9C 2H 10C  AH 3H 4H 5H  KH 6H QS 7H  AD 2D 3D 4D  KD 5D 6D 7D  AS 2S 3S 4S"
        .. "  JH 9H 7S",
      "8D 5S 6S 8H QH"
    ),
    "QH"
  ),
}
