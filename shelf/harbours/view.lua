-- What a seat sees: the board, its own goods, and a few figures for each player.
local buildings, chart, goods = require("buildings"), require("chart"), require("goods")
local harvest, panels = require("harvest"), require("panels")

local CARD_COLOURS = { timber = "#5f8148", slate = "#626f80", flax = "#5a93c4", honey = "#e0a526", salt = "#d98f8a" }

local function picture(name)
  return { kind = "picture", picture = "art/" .. name .. ".svg" }
end

local function add_buildings(pieces, state)
  for edge, road in pairs(state.roads) do
    pieces[#pieces + 1] =
      { id = "road " .. edge, kind = "road", seat = road.seat, at = edge, size = 0.95, marked = edge == state.newest }
  end
  for corner, building in pairs(state.buildings) do
    local is_town = building.kind == "town"
    pieces[#pieces + 1] = {
      id = building.kind .. " " .. corner,
      kind = is_town and "city" or "house",
      seat = building.seat,
      at = corner,
      size = is_town and 0.86 or 0.72,
      marked = corner == state.newest,
    }
  end
end

-- The goods of the last throw appear over the buildings that earned them, and fly to their owners.
local function add_yields(pieces, state)
  for index, yield in ipairs(state.yields) do
    local piece, x, y = picture(yield.good), chart.corner_position(yield.at)
    piece.id, piece.to_seat = ("yield %d of throw %d"):format(index, state.throws), yield.seat
    piece.x, piece.y, piece.size, piece.count = x, y - 0.5, 0.8, yield.count > 1 and yield.count or nil
    pieces[#pieces + 1] = piece
  end
end

local function board_part(state, seat)
  local board =
    { shapes = chart.shapes(state), spaces = chart.spaces(state, seat), pieces = { chart.ship(state.ship) } }
  add_buildings(board.pieces, state)
  panels.costs(board, seat)
  panels.order(board, state, seat)
  if state.offer then
    panels.offer(board, state.offer, seat)
  elseif state.storm then
    panels.storm(board)
  else
    panels.yield(board, state)
  end
  panels.dice(board, state)
  add_yields(board.pieces, state)
  return parts.board(board)
end

local function add_replies(shown, offer)
  for rival, reply in ipairs(offer.replies) do
    if type(reply) == "table" then
      local terms = { seat = rival, goods = goods.words(reply.get), price = goods.words(reply.give) }
      shown[#shown + 1] = parts.text("{seat}: {goods} for your {price}", terms)
    end
  end
end

local function hand_part(hand)
  local cards = {}
  for _, good in ipairs(goods) do
    cards[#cards + 1] = {
      id = good,
      text = good .. ".card",
      picture = "art/" .. good .. ".svg",
      colour = CARD_COLOURS[good],
      count = hand[good],
      dim = hand[good] == 0,
    }
  end
  return parts.hand(cards, { title = "Your goods" })
end

local function icons_part(seat)
  local icons = {
    road = { kind = "road", seat = seat },
    house = { kind = "house", seat = seat },
    town = { kind = "city", seat = seat },
    throw = { kind = "die", value = 5 },
    buy = picture("crate"),
    deliver = picture("ship"),
  }
  for _, good in ipairs(goods) do
    icons[good] = picture(good)
  end
  return parts.icons(icons)
end

return function(state, seat)
  local points = buildings.points(state)
  local held = per_seat(function(holder)
    return goods.count(state.hands[holder])
  end)
  local stores = per_seat(function(holder)
    return buildings.store(state, holder)
  end)
  local shown = {
    parts.counters(points, { title = "Points", icon = picture("star") }),
    parts.counters(held, { title = "Goods", icon = picture("crate") }),
    parts.counters(stores, { title = "Safe in a storm", icon = picture("storm") }),
    parts.counters(state.cargoes, { title = "Cargoes", icon = picture("ship") }),
    board_part(state, seat),
  }
  if state.offer and state.offer.seat == seat then add_replies(shown, state.offer) end
  local excess = seat and state.storm and harvest.excess(state, seat) or 0
  if excess > 0 then shown[#shown + 1] = parts.text("Give up {n}", { n = excess }) end
  if seat then
    shown[#shown + 1] = hand_part(state.hands[seat])
    shown[#shown + 1] = icons_part(seat)
  end
  if state.ending then shown[#shown + 1] = parts.ending(state.ending.text, state.ending) end

  local view = { parts = shown, hand = seat and state.hands[seat], held = held, points = points }
  for field in ("lands wares buildings roads known cargoes deaf goal ship offer offered"):gmatch("%a+") do
    view[field] = state[field]
  end
  return view
end
