-- Every kind of form. The option `scene` says what is asked, and the view has what was last sent.
local GOODS <const> = { "wood", "brick", "wool", "grain", "ore" }
local COLOURS <const> = { wood = "green", brick = "red", wool = "white", grain = "yellow", ore = "grey" }

local game = {
  name = "Traders",
  seats = 3,
  secrets = false,
  options = { scene = { default = "turn", of = { "turn", "discard", "pass", "bid" } } },
}

game.translations = {
  en = { bank = "Give {rate} {give} for {get}", ["bank.title"] = "Bank", discard = "Discard" },
  zh = {
    wood = "木材",
    brick = "砖",
    wool = "羊毛",
    grain = "谷物",
    ore = "矿石",
    get = "换得",
    to_seat = "交易对象",
    bank = "用 {rate} 个{give}换{get}",
    ["bank.title"] = "银行",
    ["an offer needs two sides"] = "交易双方都要有东西",
  },
}

local function bundle(most)
  local fields = {}
  for nth, good in ipairs(GOODS) do
    fields[good] = between(0, most[nth])
  end
  return fields
end

local function total(counts)
  local sum = 0
  for _, count in pairs(counts) do
    sum = sum + count
  end
  return sum
end

local function offers(state, seat)
  local forms = {}
  for other = 1, 3 do
    if other ~= seat then
      local give, get = bundle(state.held), bundle({ 9, 9, 9, 9, 9 })
      forms[#forms + 1] = { type = "offer", to_seat = other, give = give, get = get }
    end
  end
  return forms
end

local function is_fair(_, _, it)
  return it.type ~= "offer" or (total(it.give) > 0 and total(it.get) > 0), "an offer needs two sides"
end

local function actions()
  local list = { "end_turn", "spill", { type = "road" }, { type = "house" } }
  for _, give in ipairs(GOODS) do
    for _, get in ipairs(GOODS) do
      local rate = give == "wool" and 2 or 4
      if get ~= give then list[#list + 1] = { type = "bank", give = give, get = get, rate = rate } end
    end
  end
  return list
end

game.questions = {
  turn = { choices = actions, forms = offers, check = is_fair },
  meanwhile = { forms = offers, check = is_fair },
  discard = {
    forms = function(state)
      return { { type = "discard", lose = bundle(state.held) } }
    end,
    check = function(_, _, it)
      return total(it.lose) == 4, "discard exactly four"
    end,
  },
  pass = {
    forms = function()
      local cards = some_of({ "wood", "wood", "ore", "wool" }, { count = 2, start = { "ore" } })
      return { { type = "pass", cards = cards } }
    end,
  },
  bid = {
    choices = function()
      return { "pass" }
    end,
    forms = function()
      return { { type = "bid", price = between(1, 500, { start = 40 }), ore = between(1, 4, { start = 2 }) } }
    end,
  },
}

function game.setup(_, options)
  return { held = { 3, 2, 0, 4, 1 }, scene = options.scene, sent = false }
end

function game.play(state)
  local mover = 1
  for _ = 1, 20 do
    local asks = { { mover, state.scene } }
    if state.scene == "turn" then asks[2] = { mover % 3 + 1, "meanwhile", optional = true } end
    local _, command = ask_any(asks)
    state.sent = command
    if command == "spill" then state.held[1] = 1 end
    if command == "end_turn" then mover = mover % 3 + 1 end
  end
  return drawn()
end

function game.view(state)
  local icons, cards = { road = { kind = "road", seat = 1 }, house = { kind = "house", seat = 1 } }, {}
  for nth, good in ipairs(GOODS) do
    icons[good] = { kind = "tile", colour = COLOURS[good] }
    cards[nth] = { title = good, colour = COLOURS[good], count = state.held[nth] }
  end
  return { sent = state.sent, parts = { parts.text("The island"), parts.icons(icons), parts.hand(cards) } }
end

return game
