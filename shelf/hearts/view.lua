-- What a player sees: the trick, their hand, everybody's points, and one line of news.
local cards, rules = require("cards"), require("rules")

local HEART = { kind = "picture", picture = "art/heart.svg" }

--- The id lets the page slide a card from the hand to the table. It has the deal's number, since the last
--- trick of one deal is still on the table when its cards are dealt again.
local function face(card, deal)
  return { id = deal .. "-" .. card, rank = card:sub(1, -2), suit = cards.SUIT[card] }
end

local function add_trick(pieces, trick, deal)
  local winning_place = trick.to_seat and rules.winning_place(trick)
  for place, card in ipairs(trick.cards) do
    local piece = face(card, deal)
    piece.seat, piece.to_seat, piece.marked = rules.player(trick, place), trick.to_seat, place == winning_place or nil
    pieces[#pieces + 1] = piece
  end
end

--- The cards of the last trick have a `to_seat`, so the page shows them for a moment and sweeps them there.
local function draw_trick(state)
  local pieces = {}
  if state.last_trick then add_trick(pieces, state.last_trick, #state.tricks > 0 and state.deal or state.deal - 1) end
  add_trick(pieces, state.trick, state.deal)
  local held = per_seat(function(seat)
    return #state.hands[seat]
  end)
  return parts.trick(pieces, { held = held })
end

local function draw_hand(state, seat, received)
  local trick, hand = state.trick, state.hands[seat]
  local is_to_play = trick.seat and rules.player(trick, #trick.cards + 1) == seat
  local playable, pieces = is_to_play and rules.playable(state, seat) or {}, {}
  for index, card in ipairs(hand) do
    local piece = face(card, state.deal)
    piece.item = not trick.seat and card or nil
    piece.choice = cards.find(playable, card) and card
    piece.marked = #hand == 13 and cards.find(received, card) and true or nil
    pieces[index] = piece
  end
  return parts.hand(pieces)
end

local function queen_taker(state)
  for _, trick in ipairs(state.tricks) do
    if cards.find(trick.cards, cards.QUEEN) then return trick.to_seat end
  end
end

local function news(state, seat)
  local is_between_deals = #state.tricks == 0 and (not state.trick.seat or not rules.pass_of(state.deal))
  if (is_between_deals or #state.tricks == 13) and state.moon_seat then
    return parts.text("{seat} shoots the moon!", { seat = state.moon_seat })
  end
  if is_between_deals and state.added and seat then
    local text = state.trick.seat and "You scored {n} · no passing this deal" or "You scored {n} · game to {target}"
    return parts.text(text, { n = state.added[seat], target = state.target })
  end
  if #state.tricks == 0 then
    return parts.text("Deal {n} · game to {target}", { n = state.deal, target = state.target })
  end
  local queen_seat = queen_taker(state)
  return parts.text(queen_seat and "{hearts} · {seat} took Q♠" or "{hearts} · Q♠ to come", {
    hearts = state.broken and "Hearts broken" or "Hearts not broken",
    seat = queen_seat,
  })
end

local function ending(state)
  if state.is_abandoned then return parts.ending("Everybody else resigned") end
  local highest = math.max(table.unpack(state.scores))
  if highest < state.target then return nil end
  local text = state.moon_seat and "{moon_seat} shot the moon, and {seat} reached {n}"
    or "{seat} reached {n}. The lowest score wins."
  return parts.ending(text, { seat = cards.find(state.scores, highest), n = highest, moon_seat = state.moon_seat })
end

return function(state, seat)
  local view = { trick = state.trick, tricks = state.tricks, taken = state.taken, scores = state.scores }
  view.deal, view.target, view.broken = state.deal, state.target, state.broken
  view.parts = {
    parts.counters(state.scores, { title = "Score" }),
    parts.counters(state.taken, { title = "This deal", icon = HEART }),
    draw_trick(state),
    news(state, seat),
  }
  if seat then
    local pass = rules.pass_of(state.deal)
    view.hand, view.passed = state.hands[seat], state.passed[seat]
    view.received = pass and state.passed[rules.left_of(seat, -pass.places)] or {}
    if #state.tricks < 13 then table.insert(view.parts, draw_hand(state, seat, view.received)) end
  end
  view.parts[#view.parts + 1] = ending(state)
  return view
end
