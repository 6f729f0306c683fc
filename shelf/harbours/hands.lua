-- Hands are secret, but most of what enters and leaves them is public. `state.known[seat]` is what
-- everybody can be sure that a seat holds. Bots read it, and `redraw` leaves it in place.
local goods = require("goods")

local hands = {}

function hands.gain(state, seat, bundle)
  local hand, known = state.hands[seat], state.known[seat]
  for good, count in pairs(bundle) do
    hand[good], known[good] = hand[good] + count, known[good] + count
  end
end

function hands.pay(state, seat, bundle)
  local hand, known = state.hands[seat], state.known[seat]
  for good, count in pairs(bundle) do
    hand[good], known[good] = hand[good] - count, math.max(0, known[good] - count)
  end
end

-- Offering goods proves that the seat has them.
function hands.show(state, seat, bundle)
  local known = state.known[seat]
  for good, count in pairs(bundle) do
    known[good] = math.max(known[good], count)
  end
end

function hands.gain_in_secret(state, seat, good)
  state.hands[seat][good] = state.hands[seat][good] + 1
end

function hands.lose_in_secret(state, seat, bundle)
  local hand, known, lost = state.hands[seat], state.known[seat], goods.count(bundle)
  for _, good in ipairs(goods) do
    hand[good], known[good] = hand[good] - (bundle[good] or 0), math.max(0, known[good] - lost)
  end
end

function hands.redraw(state, viewer)
  for seat, hand in ipairs(state.hands) do
    if seat ~= viewer then
      local guess = copy(state.known[seat])
      for _ = goods.count(guess) + 1, goods.count(hand) do
        local good = goods[math.random(#goods)]
        guess[good] = guess[good] + 1
      end
      for _, good in ipairs(goods) do
        hand[good] = guess[good]
      end
    end
  end
end

return hands
