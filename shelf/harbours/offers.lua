-- Trading between seats. The mover offers, the others reply out of turn, and the mover picks a reply.
--
-- `state.offer` is { seat, give, get, replies }. A reply is false until it comes, and then "decline",
-- or the { give, get } that the rival agrees to, which like the offer are as the mover sees them.
local goods, hands = require("goods"), require("hands")

local offers = {}

offers.IN_A_TURN, offers.MOST_GOODS = 3, 4
local SECONDS_TO_REPLY = 30

function offers.form(state, seat, type, start)
  local own, any = {}, {}
  for good, count in pairs(state.hands[seat]) do
    own[good], any[good] = math.min(count, offers.MOST_GOODS), offers.MOST_GOODS
  end
  start = start or {}
  return { type = type, give = goods.steppers(own, start.give), get = goods.steppers(any, start.get) }
end

function offers.check(terms)
  local given, got = goods.count(terms.give), goods.count(terms.get)
  if given == 0 or got == 0 then return false, "choose something to give and something to get" end
  if math.max(given, got) > offers.MOST_GOODS then return false, "at most {n} each way", { n = offers.MOST_GOODS } end
  for good, count in pairs(terms.give) do
    if count > 0 and terms.get[good] > 0 then return false, "{good} is on both sides", { good = good } end
  end
  return true
end

-- A seat that cannot pay is asked all the same, or the others would learn what it lacks.
offers.reply_question = {
  choices = function(state, seat)
    if goods.covers(state.hands[seat], state.offer.get) then return { "decline", "accept", "decline_all" } end
    return { "decline", "decline_all" }
  end,
  forms = function(state, seat)
    if goods.count(state.hands[seat]) == 0 then return {} end
    return { offers.form(state, seat, "counter", { give = state.offer.get, get = state.offer.give }) }
  end,
  check = function(_, _, command)
    if type(command) == "string" then return true end
    return offers.check(command)
  end,
}

-- The mover cannot take a counter-offer without the goods for it, which only the mover knows.
function offers.deal_choices(state, seat)
  local choices = { "withdraw" }
  for rival, reply in ipairs(state.offer.replies) do
    if type(reply) == "table" and goods.covers(state.hands[seat], reply.give) then
      choices[#choices + 1] = { type = "deal", seat = rival }
    end
  end
  return choices
end

-- The rivals whom an offer by this seat would wait for.
function offers.listeners(state, seat)
  local listeners = {}
  for _, rival in ipairs(standing()) do
    local has_replied = state.offer and state.offer.replies[rival]
    if rival ~= seat and not state.deaf[rival] and not has_replied then listeners[#listeners + 1] = rival end
  end
  return listeners
end

local function note_reply(state, rival, answer)
  local offer = state.offer
  if answer == "accept" then
    offer.replies[rival] = { give = copy(offer.give), get = copy(offer.get), accepted = true }
    hands.show(state, rival, offer.get)
    emit("{seat} accepts", { seat = rival })
  elseif type(answer) == "table" then
    offer.replies[rival] = { give = answer.get, get = answer.give }
    hands.show(state, rival, answer.give)
    emit("{seat} counters with {goods} for {price}", {
      seat = rival,
      goods = goods.words(answer.give),
      price = goods.words(answer.get),
    })
  else
    offer.replies[rival], state.deaf[rival] = "decline", answer == "decline_all"
    emit(answer == "decline" and "{seat} declines" or "{seat} wants no more offers this round", { seat = rival })
  end
end

-- Returns the mover's decision, if that comes before the last reply.
local function gather_replies(state, seat, summary)
  while is_standing(seat) do
    local listeners = offers.listeners(state, seat)
    if #listeners == 0 then return end
    local speaker, answer = ask_any({
      { listeners, "reply", values = summary },
      { seat, "await_replies", optional = true },
    }, SECONDS_TO_REPLY)
    if speaker == seat then return answer end
    if speaker then
      note_reply(state, speaker, answer)
    else
      -- So an absent rival holds the table up once a round at most.
      for _, rival in ipairs(offers.listeners(state, seat)) do
        state.offer.replies[rival], state.deaf[rival] = "decline", true
        emit("{seat} does not reply", { seat = rival })
      end
    end
  end
  return "withdraw"
end

-- The mover is asked only if there is something to decide.
local function decide(state, seat)
  local willing = {}
  for rival, reply in ipairs(state.offer.replies) do
    if type(reply) == "table" then willing[#willing + 1] = rival end
  end
  if #willing == 0 then return "withdraw" end
  if #willing == 1 and state.offer.replies[willing[1]].accepted then return { seat = willing[1] } end
  return ask(seat, "pick_deal")
end

function offers.make(state, seat, terms)
  state.offer = { seat = seat, give = terms.give, get = terms.get, replies = per_seat(false) }
  table.insert(state.offered, { give = copy(terms.give), get = copy(terms.get) })
  hands.show(state, seat, terms.give)
  local summary = { seat = seat, goods = goods.words(terms.give), price = goods.words(terms.get) }
  emit("{seat} offers {goods} for {price}", summary)

  local decision = gather_replies(state, seat, summary) or decide(state, seat)
  if decision == "withdraw" or not is_standing(seat) then
    emit("{seat} makes no trade", { seat = seat })
  else
    local rival = decision.seat
    local deal = state.offer.replies[rival]
    hands.pay(state, seat, deal.give)
    hands.pay(state, rival, deal.get)
    hands.gain(state, seat, deal.get)
    hands.gain(state, rival, deal.give)
    emit("{seat} trades {goods} to {other_seat} for {price}", {
      seat = seat,
      other_seat = rival,
      goods = goods.words(deal.give),
      price = goods.words(deal.get),
    })
  end
  state.offer = false
end

return offers
