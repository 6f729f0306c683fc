-- rondel game test shelf/harbours
local function land(good, number)
  return { good = good, number = number }
end

-- stylua: ignore
local LANDS = {
  land("timber", 4), land("slate", 6), land("flax", 9),
  land("honey", 10), land("salt", 3), land("timber", 5), land("honey", 8),
  land("slate", 8), land("flax", 4), land("slate", 10), land("salt", 11),
  land("timber", 9), land("honey", 11), land("flax", 3), land("timber", 6),
  land("salt", 5), land("slate", 10), land("honey", 4),
  { number = 7 },
}
local WARES = { "salt", "flax", "honey", "salt", "timber", "slate" }

-- The North Harbour's quays, which both touch slate 6; a quay of the South Harbour; and a corner of the lagoon.
local WEST_QUAY, EAST_QUAY, SOUTH_QUAY, LAGOON = "1,-3,s", "2,-3,s", "-1,3,n", "0,0,s"

local function hand(has)
  local full = { timber = 0, slate = 0, flax = 0, honey = 0, salt = 0 }
  for good, count in pairs(has or {}) do
    full[good] = count
  end
  return full
end

local function holding(first, second, third)
  return { hand(first), hand(second), hand(third) }
end

local function house(seat)
  return { seat = seat, kind = "house" }
end

local function town(seat)
  return { seat = seat, kind = "town" }
end

local function with(fields, changes)
  for name, value in pairs(changes or {}) do
    fields[name] = value
  end
  return fields
end

-- The ship lies at the North Harbour. Her script's first wait always ends with the first turn.
local function ship(changes)
  return with({
    harbour = 1,
    anchored = true,
    bound = 4,
    order = { flax = 2, honey = 2 },
    served = { false, false, false },
    called = { true, false, false, true, false, false },
    due = 2,
  }, changes)
end

-- Seat 1 has thrown. Seats 1 and 2 share the North Harbour, and seat 3 has a quay in the south.
local function scene(changes)
  return with({
    lands = LANDS,
    wares = WARES,
    landed = 6,
    thrown = true,
    ship = ship(),
    buildings = { [WEST_QUAY] = house(1), [EAST_QUAY] = house(2), [SOUTH_QUAY] = house(3) },
  }, changes)
end

local function build(type, at)
  return { type = type, at = at }
end

local function terms(type, give, get)
  return { type = type, give = hand(give), get = hand(get) }
end

local TIMBER_FOR_SALT = terms("offer", { timber = 1 }, { salt = 1 })
local TRADERS = scene({ hands = holding({ timber = 5 }, { salt = 2 }, { salt = 1, flax = 1 }) })
local SIXES = { 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3 }

return {
  -- Landing
  {
    name = "first houses go on quays, second houses anywhere in the opposite order, and each brings goods",
    position = { lands = LANDS, wares = WARES },
    steps = {
      { 1, build("house", LAGOON), refused = true },
      { 1, build("house", WEST_QUAY), expect = { state = { hands = holding({ timber = 1, slate = 1 }) } } },
      { 1, build("road", "0,0,e"), refused = true },
      { 1, build("road", "0,-2,e") },
      { 2, build("house", WEST_QUAY), refused = true },
      { 2, build("house", EAST_QUAY) },
      { 2, build("road", "1,-2,e") },
      {
        3,
        build("house", SOUTH_QUAY),
        expect = { state = { hands = { [3] = hand({ slate = 1, honey = 1, salt = 1 }) } } },
      },
      { 3, build("road", "-1,2,e"), expect = { waiting = { 3 }, kind = "settle" } },
      { 3, build("house", "0,-1,n"), refused = true },
      { 3, build("house", LAGOON) },
      { 3, build("road", "0,0,se"), expect = { waiting = { 2 } } },
      { 2, build("house", "0,0,n") },
      { 2, build("road", "0,0,ne") },
      { 1, build("house", "2,0,n") },
      { 1, build("road", "2,0,ne") },
    },
    expect = { waiting = { 1 }, kind = "start_turn", events = { "The trader sails for {harbour}, and wants {goods}" } },
  },
  {
    name = "a seat that resigns while landing builds nothing",
    steps = { { resign = 1 } },
    expect = { waiting = { 2 }, kind = "land", state = { newest = false, hands = holding() } },
  },

  -- The throw
  {
    name = "a land yields one good to a house and two to a town",
    position = scene({
      thrown = false,
      buildings = { [WEST_QUAY] = house(1), [EAST_QUAY] = town(2), [LAGOON] = town(3) },
    }),
    dice = { 2, 4 },
    steps = { { 1, "throw" } },
    expect = { kind = "act", state = { hands = holding({ slate = 1 }, { slate = 2 }) } },
  },
  {
    name = "high tide brings each quay its harbour's good",
    position = scene({
      thrown = false,
      buildings = { [WEST_QUAY] = town(1), [LAGOON] = house(2), [SOUTH_QUAY] = house(3) },
    }),
    dice = { 6, 6, 1, 1 },
    steps = {
      { 1, "throw", expect = { state = { hands = holding({ salt = 2 }, {}, { salt = 1 }) } } },
      { 1, "end_turn" },
      { 2, "throw" },
    },
    expect = { state = { hands = holding({ salt = 4 }, {}, { salt = 2 }) } },
  },
  {
    name = "in a storm all who hold too much discard at once, and then the lagoon yields",
    position = scene({
      thrown = false,
      buildings = { [WEST_QUAY] = house(1), [EAST_QUAY] = house(2), [LAGOON] = town(3) },
      hands = holding({ timber = 7 }, { timber = 5, salt = 4 }, { slate = 4, honey = 2 }),
    }),
    dice = { 3, 4, 3 },
    steps = {
      { 1, "throw", expect = { waiting = { 2, 3 }, kind = "storm" } },
      { 2, { type = "discard", lose = hand({ salt = 1 }) }, refused = "choose exactly 2" },
      { 2, { type = "discard", lose = hand({ flax = 2 }) }, refused = true },
      { 2, { type = "discard", lose = hand({ salt = 2 }) }, expect = { state = { hands = { [2] = { salt = 4 } } } } },
      { 3, "most_plentiful" },
    },
    expect = {
      waiting = { 1 },
      state = { hands = holding({ timber = 7 }, { timber = 5, salt = 2 }, { slate = 3, honey = 2, flax = 2 }) },
    },
  },
  {
    name = "a storm goes on when a seat resigns in it, and that seat collects nothing",
    position = scene({ thrown = false, buildings = { [LAGOON] = house(2) }, hands = holding({}, { salt = 9 }) }),
    dice = { 3, 4, 3 },
    steps = { { 1, "throw" }, { resign = 2 } },
    expect = { waiting = { 1 }, kind = "act", state = { hands = holding() } },
  },

  -- Building and buying
  {
    name = "with no goods there is nothing to do but end the turn",
    position = scene(),
    expect = { choices = { "end_turn" } },
  },
  {
    name = "two roads lead to room for a house, which becomes a town",
    position = scene({ hands = holding({ timber = 3, slate = 4, flax = 2, honey = 3, salt = 2 }) }),
    steps = {
      { 1, build("road", "0,-1,ne"), refused = true },
      { 1, build("road", "0,-2,e") },
      { 1, build("house", "0,-1,n"), refused = true },
      { 1, build("house", "1,-2,s"), refused = true },
      { 1, build("road", "0,-2,e"), refused = true },
      { 1, build("road", "0,-1,ne") },
      { 1, build("town", "1,-2,s"), refused = true },
      { 1, build("house", "1,-2,s") },
      { 1, build("town", EAST_QUAY), refused = true },
      { 1, build("town", "1,-2,s") },
    },
    expect = { state = { hands = holding(), buildings = { ["1,-2,s"] = town(1) } } },
  },
  {
    name = "a road cannot go on through a rival's building",
    position = scene({ hands = holding({ timber = 3, slate = 3 }) }),
    steps = {
      { 1, build("road", "1,-3,se") },
      { 1, build("road", "1,-2,ne") },
      { 1, build("road", "1,-2,e"), refused = true },
    },
  },
  {
    name = "a good costs four of a kind, or two at one's own harbour",
    position = scene({ hands = holding({ timber = 6 }) }),
    steps = {
      { 1, { type = "buy", get = "flax", pay = "timber", price = 2 }, refused = true },
      { 1, { type = "buy", get = "timber", pay = "timber", price = 4 }, refused = true },
      { 1, { type = "buy", get = "salt", pay = "timber", price = 2 } },
      { 1, { type = "buy", get = "flax", pay = "timber", price = 4 } },
    },
    expect = { state = { hands = holding({ salt = 1, flax = 1 }) } },
  },

  -- Offers
  {
    name = "an offer has goods on both sides, different ones, and no more than four",
    position = scene({ hands = holding({ timber = 4, salt = 1 }) }),
    steps = {
      { 1, terms("offer", { timber = 1 }, {}), refused = "something to get" },
      { 1, terms("offer", {}, { flax = 1 }), refused = "something to give" },
      { 1, terms("offer", { timber = 2 }, { timber = 1 }), refused = "timber is on both sides" },
      { 1, terms("offer", { timber = 4, salt = 1 }, { flax = 1 }), refused = "at most 4" },
      { 1, terms("offer", { salt = 2 }, { flax = 1 }), refused = true },
    },
  },
  {
    name = "a lone acceptance closes the deal, once all have replied",
    position = TRADERS,
    steps = { { 1, TIMBER_FOR_SALT }, { 3, "accept", expect = { waiting = { 2 } } }, { 2, "decline" } },
    expect = {
      kind = "act",
      state = { hands = holding({ timber = 4, salt = 1 }, { salt = 2 }, { timber = 1, flax = 1 }) },
    },
  },
  {
    name = "a rival who cannot pay is asked too, but cannot accept",
    position = TRADERS,
    steps = {
      { 1, terms("offer", { timber = 1 }, { flax = 1 }), expect = { waiting = { 2, 3 } } },
      { 2, "accept", refused = true },
    },
  },
  {
    name = "the mover picks between an acceptance and a counter-offer",
    position = TRADERS,
    steps = {
      { 1, TIMBER_FOR_SALT },
      { 3, "accept" },
      { 2, terms("counter", { salt = 2 }, { timber = 1 }), expect = { kind = "pick_deal", waiting = { 1 } } },
      { 1, { type = "deal", seat = 2 } },
    },
    expect = { state = { hands = holding({ timber = 4, salt = 2 }, { timber = 1 }, { salt = 1, flax = 1 }) } },
  },
  {
    name = "the mover cannot take a counter-offer without the goods",
    position = TRADERS,
    steps = { { 1, TIMBER_FOR_SALT }, { 3, "decline" }, { 2, terms("counter", { salt = 1 }, { honey = 1 }) } },
    expect = { kind = "pick_deal", choices = { "withdraw" } },
  },
  {
    name = "the mover need not wait for a slow rival",
    position = TRADERS,
    steps = {
      { 1, TIMBER_FOR_SALT },
      { 2, "accept" },
      { 1, { type = "deal", seat = 2 } },
    },
    expect = {
      waiting = { 1 },
      kind = "act",
      state = { hands = { [2] = { timber = 1 } }, deaf = { false, false, false } },
    },
  },
  {
    name = "a silent rival is not waited for again until their own turn",
    position = TRADERS,
    dice = SIXES,
    steps = {
      { 1, TIMBER_FOR_SALT },
      { 3, "decline" },
      { timer = true, expect = { kind = "act", events = { "{seat} does not reply", "{seat} makes no trade" } } },
      { 1, TIMBER_FOR_SALT, expect = { waiting = { 3 } } },
      { 3, "decline_all" },
      { 1, TIMBER_FOR_SALT, refused = true },
      { 1, "end_turn" },
      { 2, "throw" },
    },
    expect = { state = { deaf = { false, false, true } } },
  },
  {
    name = "three offers are the most in a turn",
    position = TRADERS,
    steps = {
      { 1, TIMBER_FOR_SALT },
      { 1, "withdraw" },
      { 1, TIMBER_FOR_SALT },
      { 1, "withdraw" },
      { 1, TIMBER_FOR_SALT },
      { 1, "withdraw" },
      { 1, TIMBER_FOR_SALT, refused = true },
      { 1, "end_turn" },
    },
    expect = { state = { offered = {} } },
  },
  {
    name = "an acceptance lapses when its seat resigns",
    position = TRADERS,
    steps = { { 1, TIMBER_FOR_SALT }, { 2, "accept" }, { resign = 2 }, { 3, "decline" } },
    expect = { kind = "act", state = { hands = holding({ timber = 5 }, {}, { salt = 1, flax = 1 }) } },
  },
  {
    name = "nothing is traded with a mover who has resigned",
    position = TRADERS,
    steps = { { 1, TIMBER_FOR_SALT }, { 2, "accept" }, { resign = 1 }, { 3, "accept" } },
    expect = {
      waiting = { 2 },
      kind = "start_turn",
      state = { hands = holding({}, { salt = 2 }, { salt = 1, flax = 1 }) },
    },
  },

  -- The trader
  {
    name = "on arriving she gives a good to each who has built there, stays a round, and sails on",
    position = scene({ ship = ship({ harbour = 4, anchored = false, bound = 1 }) }),
    dice = SIXES,
    steps = {
      { 1, "end_turn", expect = { kind = "dues", waiting = { 1, 2 } } },
      { 2, "flax" },
      { 1, "honey", expect = { state = { hands = holding({ honey = 1 }, { flax = 1 }), known = holding() } } },
      { 2, "throw" },
      { 2, "end_turn" },
      { 3, "throw" },
      { 3, "end_turn" },
      { 1, "throw", expect = { state = { ship = { anchored = true, harbour = 1, bound = 4 } } } },
      { 1, "end_turn", expect = { state = { ship = { anchored = false, order = { salt = false } } } } },
      { 2, "throw" },
      { 2, "end_turn" },
    },
    expect = { kind = "dues", waiting = { 3 }, state = { ship = { anchored = true, harbour = 4, bound = 1 } } },
  },
  {
    name = "she calls at every settled harbour before she returns to one",
    position = scene({
      buildings = { [WEST_QUAY] = house(1), [SOUTH_QUAY] = house(2), ["2,0,n"] = house(3) },
      ship = ship({ harbour = 4, anchored = false, bound = 1 }),
    }),
    steps = { { 1, "end_turn" } },
    expect = { state = { ship = { bound = 2 } } },
  },
  {
    name = "she takes one cargo from a seat at each call",
    position = scene({ hands = holding({ flax = 4, honey = 4 }) }),
    steps = { { 1, "deliver" }, { 1, "deliver", refused = true } },
    expect = { state = { cargoes = { 1, 0, 0 }, hands = holding({ flax = 2, honey = 2 }) } },
  },
  {
    name = "she takes no cargo from a seat that has not built there",
    position = scene({ turn = 3, hands = holding({}, {}, { flax = 2, honey = 2 }) }),
    steps = { { 3, "deliver", refused = true } },
  },
  {
    name = "she takes no cargo under sail",
    position = scene({ ship = ship({ anchored = false }), hands = holding({ flax = 2, honey = 2 }) }),
    steps = { { 1, "deliver", refused = true } },
  },

  -- The end
  {
    name = "a cargo that reaches the goal wins at once",
    options = { goal = 5 },
    position = scene({ turn = 2, cargoes = { 0, 1, 1 }, hands = holding({}, { flax = 2, honey = 2 }) }),
    steps = { { 2, "deliver" } },
    expect = { ranks = { 3, 1, 2 } },
  },
  {
    name = "a town is worth three points",
    options = { goal = 4 },
    position = scene({
      buildings = { [WEST_QUAY] = house(1), [LAGOON] = house(1) },
      hands = holding({ slate = 2, honey = 2, salt = 2 }),
    }),
    steps = { { 1, build("town", LAGOON) } },
    expect = { ranks = { 1, 2, 2 } },
  },
  {
    name = "the last round ends the match, and cargoes settle a tie",
    options = { rounds = 2 },
    position = scene({
      turn = 6,
      cargoes = { 0, 1, 0 },
      buildings = { [WEST_QUAY] = town(1), [EAST_QUAY] = house(2), [SOUTH_QUAY] = house(3) },
    }),
    steps = { { 3, "end_turn" } },
    expect = { ranks = { 2, 1, 3 } },
  },
  {
    name = "the last seat on the island wins",
    position = scene(),
    steps = { { resign = 1 }, { resign = 3 } },
    expect = { ranks = { 3, 1, 2 } },
  },
}
