-- The four notices in the corners of the sea: costs, the trader's order, the yield, storm or offer, and the dice.
-- Each adds to the `shapes` and `pieces` of a board.
local buildings, chart, goods = require("buildings"), require("chart"), require("goods")
local harvest = require("harvest")

local panels = {}

local WIDTH, HEIGHT = 2.68, 2.24
local LEFT, RIGHT, TOP, BOTTOM = -5.78, 3.1, -5.23, 2.99

local function sheet(board, x, y, is_urgent)
  table.insert(board.shapes, {
    shape = "rect",
    x = x,
    y = y,
    width = WIDTH,
    height = HEIGHT,
    radius = 0.2,
    fill = { chart.PAPER, "#f1e0b8" },
    stroke = is_urgent and chart.GOLD or "#12475e",
    stroke_width = is_urgent and 0.12 or 0.04,
  })
end

local function caption(board, words, x, y, fill)
  table.insert(board.shapes, chart.text(words, x + WIDTH / 2, y, 0.33, fill))
end

-- A picture for each good of the bundle, in the middle of `width`. Like goods overlap as far as they must.
local function row(board, bundle, x, y, width, size)
  local list, repeats = goods.list(bundle), 0
  for index = 2, #list do
    if list[index] == list[index - 1] then repeats = repeats + 1 end
  end
  local spare = width - (#list - repeats) * size
  local step = math.min(0.8 * size, spare / math.max(1, repeats))
  x = x + (spare - repeats * step - size) / 2
  for index, good in ipairs(list) do
    x = x + (good == list[index - 1] and step or size)
    table.insert(board.shapes, chart.picture(good, x, y, size))
  end
end

local function owned_by(seat, piece)
  piece.seat, piece.colour = seat, not seat and "grey" or nil
  return piece
end

function panels.costs(board, seat)
  sheet(board, LEFT, TOP)
  for line, name in ipairs({ "road", "house", "town" }) do
    local y, cost = TOP + 0.72 * line - 0.32, buildings.COSTS[name]
    table.insert(
      board.pieces,
      owned_by(seat, {
        id = "cost of a " .. name,
        kind = name == "town" and "city" or name,
        x = LEFT + 0.33,
        y = y,
        size = 0.52,
        angle = name == "road" and -45 or nil,
        label = { text = "A {building} costs {goods}", building = name, goods = goods.words(cost) },
      })
    )
    row(board, cost, LEFT + 0.62, y, WIDTH - 0.66, 0.5)
  end
end

function panels.order(board, state, seat)
  local ship = state.ship
  if not ship.bound then return end
  sheet(board, RIGHT, TOP)
  caption(board, "Trader wants", RIGHT, TOP + 0.34)
  row(board, ship.order, RIGHT + 0.08, TOP + 0.92, WIDTH - 0.16, 0.72)
  local is_served = seat and ship.served[seat]
  caption(board, is_served and "Delivered" or { text = "for {n} points", n = buildings.POINTS.cargo }, RIGHT, TOP + 1.5)
  local turns = ship.due - state.turn
  local stay = turns > 1 and { text = "Stays {n} turns", n = turns } or "Last call"
  caption(board, ship.anchored and stay or "On her way", RIGHT, TOP + 1.94, "#12617f")
end

function panels.storm(board)
  sheet(board, LEFT, BOTTOM, true)
  table.insert(board.shapes, chart.picture("storm", LEFT + WIDTH / 2, BOTTOM + 0.8, 1.25))
  table.insert(board.shapes, chart.text("Storm!", LEFT + WIDTH / 2, BOTTOM + 1.8, 0.42, chart.RED))
end

function panels.yield(board, state)
  if not state.dice then return end
  sheet(board, LEFT, BOTTOM)
  if #state.yields == 0 then return caption(board, "No yield", LEFT, BOTTOM + HEIGHT / 2) end
  local height = (HEIGHT - 0.1) / #state.hands
  for seat in ipairs(state.hands) do
    local y, share = BOTTOM + 0.05 + height * (seat - 0.5), harvest.share(state, seat)
    local has_share = goods.count(share) > 0
    table.insert(board.pieces, {
      id = "share of " .. seat,
      kind = "token",
      seat = seat,
      x = LEFT + 0.38,
      y = y,
      size = 0.44,
      dim = not has_share,
      label = { text = "{seat} collects {goods}", seat = seat, goods = has_share and goods.words(share) or "nothing" },
    })
    if has_share then row(board, share, LEFT + 0.76, y, WIDTH - 0.9, 0.54) end
  end
end

-- Rivals see the offer from their own side.
function panels.offer(board, offer, seat)
  local is_rival = seat and seat ~= offer.seat
  sheet(board, LEFT, BOTTOM, true)
  caption(board, is_rival and "You get" or "Offered", LEFT, BOTTOM + 0.3, "#1d6b34")
  row(board, offer.give, LEFT + 0.2, BOTTOM + 0.8, WIDTH - 0.4, 0.57)
  caption(board, is_rival and "You give" or "Wanted", LEFT, BOTTOM + 1.36, chart.RED)
  row(board, offer.get, LEFT + 0.2, BOTTOM + 1.86, WIDTH - 0.4, 0.57)
end

function panels.dice(board, state)
  for index, value in ipairs(state.dice or {}) do
    local x = RIGHT + 0.25 + 1.2 * index - 0.5
    table.insert(
      board.pieces,
      { id = "die " .. index, kind = "die", value = value, x = x, y = BOTTOM + 0.85, size = 1 }
    )
  end
  local round = (state.turn - 1) // #state.hands + 1
  caption(
    board,
    round == state.rounds and "Last round!" or { text = "Round {n}", n = round },
    RIGHT + 0.15,
    BOTTOM + 1.66,
    "#fff"
  )
  caption(board, { text = "Goal: {n}", n = state.goal }, RIGHT + 0.15, BOTTOM + 2.08, "#fff")
end

return panels
