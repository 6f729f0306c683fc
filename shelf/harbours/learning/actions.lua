-- Harbours' actions, for programs that learn.
--
--   0 to 7      `WORDS`
--   8           Send an offer or a counter-offer
--   9 to 13     Give one more of a good: in an offer, or to the storm. For dues, take that good.
--   14 to 18    Get one more of a good in an offer, once something is given
--   19 to 21    Deal with the first, second or third seat after this one
--   22 to 46    Buy: 5 * the good to get + the good to pay
--   47 to 226   A house on each corner, a town on each, and a road on each edge, in the order of their names
local goods, harvest, map, offers = require("goods"), require("harvest"), require("map"), require("offers")

local actions = { COUNT = 227 }

local WORDS = {
  end_turn = 0,
  throw = 1,
  deliver = 2,
  most_plentiful = 3,
  decline = 4,
  accept = 5,
  decline_all = 6,
  withdraw = 7,
}
local SEND, GIVE, GET, DEAL, BUY = 8, 9, 14, 19, 22
local BUILD = { house = 47, town = 101, road = 155 }

-- Each good, corner and edge by its name, from 0.
local PLACES = {}
for place, good in ipairs(goods) do
  PLACES[good] = place - 1
end
for _, named in ipairs({ map.corners, map.edges }) do
  local count = 0
  for name in pairs(named) do
    PLACES[name], count = count, count + 1
  end
end
actions.PLACES = PLACES

local function number_of(command, seat, seats)
  if type(command) == "string" then return WORDS[command] or GIVE + PLACES[command] end
  if command.type == "deal" then return DEAL + (command.seat - seat) % seats - 1 end
  if command.type == "buy" then return BUY + 5 * PLACES[command.get] + PLACES[command.pay] end
  return BUILD[command.type] + PLACES[command.at]
end

-- What the chosen actions give, and what they get.
function actions.bundles(chosen)
  local give, get = goods.none(), goods.none()
  for _, number in ipairs(chosen) do
    local bundle, good = number < GET and give or get, goods[(number - GIVE) % 5 + 1]
    bundle[good] = bundle[good] + 1
  end
  return give, get
end

local function add_discards(state, seat, lost, sending, leading_on)
  local is_last = goods.count(lost) + 1 == harvest.excess(state, seat)
  for _, good in ipairs(goods) do
    if lost[good] < state.hands[seat][good] then
      if is_last then
        local lose = copy(lost)
        lose[good] = lose[good] + 1
        sending[GIVE + PLACES[good]] = { type = "discard", lose = lose }
      else
        leading_on[#leading_on + 1] = GIVE + PLACES[good]
      end
    end
  end
end

local function add_terms(hand, terms, sending, leading_on)
  local give, get = terms.give, terms.get
  local given, got = goods.count(give), goods.count(get)
  for _, good in ipairs(goods) do
    if given < offers.MOST_GOODS and give[good] < hand[good] and get[good] == 0 then
      leading_on[#leading_on + 1] = GIVE + PLACES[good]
    end
    if given > 0 and got < offers.MOST_GOODS and give[good] == 0 then
      leading_on[#leading_on + 1] = GET + PLACES[good]
    end
  end
  if got > 0 then sending[SEND] = terms end
end

function actions.list(state, seat, ask, chosen)
  local sending, leading_on = {}, {}
  for _, command in ipairs(#chosen == 0 and ask.choices or {}) do
    sending[number_of(command, seat, #state.hands)] = command
  end
  local form, give, get = ask.forms[1], actions.bundles(chosen)
  if ask.kind == "storm" then
    add_discards(state, seat, give, sending, leading_on)
  elseif form then
    add_terms(state.hands[seat], { type = form.command.type, give = give, get = get }, sending, leading_on)
  end
  return sending, leading_on
end

return actions
