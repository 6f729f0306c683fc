-- Hearts in numbers, for programs that learn. An action is a card, by its place in the deck, and a pass
-- takes three of them.
local cards, rules = require("cards"), require("rules")

local learning = {}

local ORDER = cards.ORDER

local function marks(list)
  local block = { size = 52 }
  for _, card in ipairs(list) do
    block[ORDER[card]] = 1
  end
  return block
end

local function cards_of(chosen)
  local list = {}
  for index, number in ipairs(chosen) do
    list[index] = cards.DECK[number + 1]
  end
  return list
end

function learning.layout()
  return { actions = 52 }
end

function learning.actions(state, seat, ask, chosen)
  local sending, leading_on = {}, {}
  if state.trick.seat then
    for _, card in ipairs(ask.choices) do
      sending[ORDER[card] - 1] = card
    end
    return sending
  end
  local picked = cards_of(chosen)
  for _, card in ipairs(state.hands[seat]) do
    if not cards.find(picked, card) then
      if #picked == 2 then
        sending[ORDER[card] - 1] = { type = "pass", cards = cards.sort({ picked[1], picked[2], card }) }
      else
        leading_on[#leading_on + 1] = ORDER[card] - 1
      end
    end
  end
  return sending, leading_on
end

-- By seat: its cards in this trick and in this deal's finished ones, and the suits that it has not followed.
local function history(state)
  local function blocks(size)
    return per_seat({ size = size })
  end
  local now, earlier, lacks = blocks(52), blocks(52), blocks(4)
  local function add(trick, played)
    local led = cards.SUIT[trick.cards[1]]
    for place, card in ipairs(trick.cards) do
      local player = rules.player(trick, place)
      played[player][ORDER[card]] = 1
      if cards.SUIT[card] ~= led then lacks[player][cards.find(cards.SUITS, led)] = 1 end
    end
  end
  for _, trick in ipairs(state.tricks) do
    add(trick, earlier)
  end
  add(state.trick, now)
  return now, earlier, lacks
end

-- Seats come in the order of play, with this one first.
function learning.observe(state, seat, _, chosen)
  local pass = rules.pass_of(state.deal)
  local received = pass and state.passed[rules.left_of(seat, -pass.places)] or {}
  local observation = {
    marks(state.hands[seat]),
    marks(#chosen > 0 and cards_of(chosen) or state.passed[seat]),
    marks(received),
    { size = 4, [pass and pass.places or 4] = 1 },
    { not state.trick.seat, state.broken, #state.tricks / 13 },
  }
  local now, earlier, lacks = history(state)
  for places = 0, 3 do
    local other = rules.left_of(seat, places)
    local figures =
      { state.trick.seat == other, state.taken[other] / 26, math.min(state.scores[other] / state.target, 1) }
    observation[#observation + 1] = { now[other], earlier[other], lacks[other], figures }
  end
  return observation
end

return learning
