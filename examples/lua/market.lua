-- Night Market: sealed bids, from hands that nobody else sees.
local game = {
  name = "Night Market",
  seats = { 2, 5 },
  options = { rounds = { title = "Rounds", default = 8, min = 2, max = 10 } },
  rules = [[
Everybody is dealt one coin card for each round, from a deck with five each of 1 to 12.

- Each round a lantern, worth 1 to 10 points, is put up for sale.
- Everybody bids one card from their hand, in secret, and it is spent whatever happens.
- Equal bids cancel each other out. The highest that is left buys all that is for sale.
- If no bid is left, the lanterns stay, and the next is added to them.

When the hands are empty, the most points win.]],
}

game.translations = {
  en = { bid = "Bid one of your cards", ["bid.choice"] = "Bid {value}" },
  zh = {
    ["Night Market"] = "夜市",
    Rounds = "回合数",
    bid = "出一张牌竞价",
    ["bid.choice"] = "出价 {value}",
    ["Round {round} of {rounds}"] = "第 {round} 回合，共 {rounds} 回合",
    Points = "分数",
    Lantern = "灯笼",
    ["For sale"] = "待售的灯笼",
    ["Last bids"] = "上回合的出价",
    ["Your hand"] = "你的手牌",
    ["{seat} bids {card}"] = "{seat} 出价 {card}",
    ["{seat} buys lanterns worth {points}"] = "{seat} 买下了价值 {points} 分的灯笼",
    ["Nobody buys"] = "无人买下",
    rules = [[
牌堆里有 1 到 12 的钱币牌各五张。有几个回合，每人就发几张。

- 每回合摆出一盏灯笼，价值 1 到 10 分。
- 每人暗中出一张手牌竞价，无论结果如何，这张牌都会用掉。
- 相同的出价互相抵消。剩下的最高出价买下所有待售的灯笼。
- 如果没有出价剩下，灯笼留到下一回合，与新的一起出售。

手牌出完时，分数最高者获胜。]],
  },
}

local function deal(deck, count)
  local hand = {}
  for place = 1, count do
    hand[place] = table.remove(deck)
  end
  table.sort(hand)
  return hand
end

function game.setup(_, options)
  local deck = {}
  for _ = 1, 5 do
    table.move(range(1, 12), 1, 12, #deck + 1, deck)
  end
  shuffle(deck)
  return {
    hands = per_seat(function()
      return deal(deck, options.rounds)
    end),
    deck = deck,
    lanterns = shuffle(range(1, 10)),
    for_sale = {},
    last_bids = {},
    scores = per_seat(0),
    round = 0,
    rounds = options.rounds,
  }
end

-- The choices depend on a secret, so they are worked out from the state whenever they are wanted.
game.questions = {
  bid = function(state, seat)
    local cards = {}
    for _, card in ipairs(state.hands[seat]) do
      if card ~= cards[#cards] then cards[#cards + 1] = card end
    end
    return cards
  end,
}

local function spend(hand, card)
  for place, held in ipairs(hand) do
    if held == card then return table.remove(hand, place) end
  end
end

local function highest_unmatched(bids)
  local counts, best = {}, nil
  for _, card in pairs(bids) do
    counts[card] = (counts[card] or 0) + 1
  end
  for seat, card in pairs(bids) do
    if counts[card] == 1 and (not best or card > bids[best]) then best = seat end
  end
  return best
end

function game.play(state)
  for round = 1, state.rounds do
    state.round = round
    table.insert(state.for_sale, table.remove(state.lanterns))

    local bids = ask_all(standing(), "bid")
    state.last_bids = {}
    for seat, card in pairs(bids) do
      if is_standing(seat) then
        spend(state.hands[seat], card)
        state.last_bids[seat] = card
        emit("{seat} bids {card}", { seat = seat, card = card })
      end
    end

    local buyer = highest_unmatched(state.last_bids)
    if buyer then
      local points = 0
      for _, lantern in ipairs(state.for_sale) do
        points = points + lantern
      end
      state.scores[buyer], state.for_sale = state.scores[buyer] + points, {}
      emit("{seat} buys lanterns worth {points}", { seat = buyer, points = points })
    else
      emit("Nobody buys")
    end
  end
  return ranked_by(state.scores)
end

function game.view(state, seat)
  local for_sale, last_bids, hand = {}, {}, {}
  for place, lantern in ipairs(state.for_sale) do
    for_sale[place] = { id = "lantern " .. lantern, title = "Lantern", value = lantern, colour = "red" }
  end
  local buyer = highest_unmatched(state.last_bids)
  for bidder, card in pairs(state.last_bids) do
    local colour = bidder == buyer and "orange" or "yellow"
    table.insert(last_bids, { value = card, colour = colour, seat = bidder, marked = bidder == buyer })
  end
  -- All of a view is sent, so it has this seat's cards, and only the number of anybody else's.
  for place, card in ipairs(seat and state.hands[seat] or {}) do
    hand[place] = { value = card, colour = "yellow", choice = card }
  end
  local held = {}
  for other, cards in ipairs(state.hands) do
    held[other] = #cards
  end
  local round = { text = "Round {round} of {rounds}", round = state.round, rounds = state.rounds }

  return {
    parts.counters(state.scores, { title = "Points" }),
    parts.pile(#state.lanterns > 0 and { { hidden = true } } or {}, { title = round, count = #state.lanterns }),
    parts.cards(for_sale, { title = "For sale" }),
    parts.trick(last_bids, { title = "Last bids", held = held }),
    seat and parts.hand(hand, { title = "Your hand" }),
  }
end

-- For the search bot: deals again all that `seat` cannot see. Sorting forgets how it lay before.
function game.redraw(state, seat)
  for other, hand in ipairs(state.hands) do
    if other ~= seat then table.move(hand, 1, #hand, #state.deck + 1, state.deck) end
  end
  table.sort(state.deck)
  shuffle(state.deck)
  for other, hand in ipairs(state.hands) do
    if other ~= seat then state.hands[other] = deal(state.deck, #hand) end
  end
  table.sort(state.lanterns)
  shuffle(state.lanterns)
end

return game
