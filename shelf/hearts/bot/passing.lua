-- Which three cards to pass: those that leave the least dangerous hand.
local cards = require("cards")

local QUEEN = cards.HEIGHT[cards.QUEEN]

-- The danger of holding the queen, or else the ace or king of spades, by how many other spades guard it, from none.
local QUEEN_DANGER, HONOUR_DANGER = { 12, 10, 6, 1.5, -2 }, { 6, 5.5, 4, 1.5, 0.5 }

local function spade_danger(heights)
  local guards, honours, has_queen = 0, 0, false
  for _, height in ipairs(heights) do
    has_queen = has_queen or height == QUEEN
    if height < QUEEN then guards = guards + 1 end
    if height > QUEEN then honours = honours + 1 end
  end
  if has_queen then return QUEEN_DANGER[guards + honours + 1] or -4 end
  -- Low spades are kept in any case, since the queen may be passed to us.
  return honours * (HONOUR_DANGER[guards + 1] or 0) - 0.8 * math.min(guards, 4)
end

--- A high card is a danger unless there are low ones to play before it. `heights` are in rising order.
local function exposure(heights)
  local total = 0
  for index, height in ipairs(heights) do
    total = total + math.max(0, height - 2 - 2.5 * index)
  end
  return total
end

-- A suit that is gone, or soon will be, lets us throw away other dangers.
local SHORTNESS = { [0] = 2, 1.3, 0.5 }

local function danger(hand, passed)
  local heights = { clubs = {}, diamonds = {}, spades = {}, hearts = {} }
  for index, card in ipairs(hand) do
    if not passed[index] then
      local suit = heights[cards.SUIT[card]]
      suit[#suit + 1] = cards.HEIGHT[card]
    end
  end
  -- The first trick is safe for one club, however high.
  local has_clubs = table.remove(heights.clubs)
  local total = spade_danger(heights.spades) + 0.4 * exposure(heights.hearts)
  -- A high heart with low ones under it is what stops a moon.
  if #heights.hearts >= 3 and heights.hearts[#heights.hearts] >= QUEEN then total = total - 1.2 end
  total = total + 0.3 * exposure(heights.clubs) - (SHORTNESS[#heights.clubs] or 0) + (has_clubs and 0.3 or 0)
  return total + 0.3 * exposure(heights.diamonds) - (SHORTNESS[#heights.diamonds] or 0)
end

return function(hand)
  local best, least = nil, math.huge
  for first = #hand, 3, -1 do
    for second = first - 1, 2, -1 do
      for third = second - 1, 1, -1 do
        local left = danger(hand, { [first] = true, [second] = true, [third] = true })
        if left < least then
          best, least = { hand[third], hand[second], hand[first] }, left
        end
      end
    end
  end
  return best
end
