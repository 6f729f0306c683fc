local function words(text)
  local list = {}
  for word in text:gmatch("%S+") do
    list[#list + 1] = word
  end
  return list
end

--- Seat 1 leads. Unless `fields` say otherwise, the first trick has been played.
local function position(hands, fields)
  local made = {
    hands = { words(hands[1]), words(hands[2]), words(hands[3]), words(hands[4]) },
    trick = { seat = 1, cards = {} },
    tricks = { { seat = 2, cards = words("2C 3C 4C 5C"), to_seat = 1 } },
  }
  for name, value in pairs(fields or {}) do
    made[name] = value
  end
  return made
end

local function trick(cards)
  local steps = {}
  for seat, card in ipairs(words(cards)) do
    steps[seat] = { seat, card }
  end
  return steps
end

local function pass(cards)
  return { type = "pass", cards = words(cards) }
end

local function before_the_pass(deal)
  local hands = { "2C 3C 4C 5C", "2D 3D 4D 5D", "2S 3S 4S 5S", "2H 3H 4H 5H" }
  return position(hands, { deal = deal, trick = { cards = {} }, tricks = {} })
end

local PASSES = { { 3, pass("2S 3S 4S") }, { 1, pass("4C 2C 3C") }, { 4, pass("2H 3H 4H") }, { 2, pass("2D 3D 4D") } }
local LAST_TRICK = { "AH", "2H", "6C", "7C" }

return {
  {
    name = "everybody passes at once",
    expect = { waiting = { 1, 2, 3, 4 }, kind = "pass_left" },
  },
  {
    name = "a pass is exactly three different cards of one's own",
    position = before_the_pass(1),
    steps = {
      { 1, pass("2C 3C"), refused = true },
      { 1, pass("2C 3C 4C 5C"), refused = true },
      { 1, pass("2C 3C 3C"), refused = true },
      { 1, pass("2C 3C 2D"), refused = true },
    },
  },
  {
    name = "nobody gets cards before everybody has passed",
    position = before_the_pass(1),
    steps = { table.unpack(PASSES, 1, 3) },
    expect = { waiting = { 2 }, state = { hands = { [2] = words("2D 3D 4D 5D") } } },
  },
  {
    name = "the first pass is to the left, and whoever then has the two of clubs leads it",
    position = before_the_pass(1),
    steps = PASSES,
    expect = { waiting = { 2 }, choices = { "2C" }, state = { hands = { [2] = words("2C 3C 4C 5D") } } },
  },
  { name = "the second is to the right", position = before_the_pass(2), steps = PASSES, expect = { waiting = { 4 } } },
  { name = "the third is across", position = before_the_pass(3), steps = PASSES, expect = { waiting = { 3 } } },
  {
    name = "the fourth deal has no pass",
    position = position(LAST_TRICK, { deal = 3, broken = true }),
    steps = trick("AH 2H 6C 7C"),
    expect = { kind = "open", choices = { "2C" }, state = { deal = 4, broken = false, taken = { 0, 0, 0, 0 } } },
  },
  {
    name = "the fifth passes to the left again",
    position = position(LAST_TRICK, { deal = 4 }),
    steps = trick("AH 2H 6C 7C"),
    expect = { kind = "pass_left" },
  },
  {
    name = "a player must follow suit, or else may play anything",
    position = position({ "6C 2D", "7C 2H", "QS 3H", "8C 9C" }),
    steps = {
      { 1, "6C", expect = { choices = { "7C" } } },
      { 2, "2H", refused = true },
      { 2, "7C", expect = { choices = { "QS", "3H" } } },
    },
  },
  {
    name = "the highest card of the suit led takes the points and the lead",
    position = position({ "9C 2D", "AH 2H", "10C 3H", "QS 4H" }),
    steps = trick("9C AH 10C QS"),
    expect = { waiting = { 3 }, state = { taken = { 0, 0, 14, 0 }, last_trick = { to_seat = 3 } } },
  },
  {
    name = "no points may be played to the first trick",
    position = position({ "2C 3C 4C", "KS QS 2H", "5C 6C 7C", "8C 9C 10C" }, { tricks = {} }),
    steps = { { 1, "3C", refused = true }, { 1, "2C" } },
    expect = { choices = { "KS" } },
  },
  {
    name = "unless a player has nothing else",
    position = position({ "2C 3C", "QS 2H", "5C 6C", "8C 9C" }, { tricks = {} }),
    steps = { { 1, "2C" } },
    expect = { choices = { "QS", "2H" } },
  },
  {
    name = "no heart may be led before one is played, even beside a lone queen",
    position = position({ "QS 2H", "2D 3D", "4D 5D", "6D 7D" }),
    expect = { choices = { "QS" } },
  },
  {
    name = "a player with only hearts may lead one",
    position = position({ "2H 3H", "2D 3D", "4D 5D", "6D 7D" }),
    steps = { { 1, "3H" } },
    expect = { state = { broken = true }, events = { "{seat} breaks hearts" } },
  },
  {
    name = "a discarded heart breaks hearts",
    position = position({ "AC 2D 2H", "3D 4D 3H", "6C 7C 8C", "9C 10C JC" }),
    steps = trick("AC 3H 6C 9C"),
    expect = { choices = { "2D", "2H" } },
  },
  {
    name = "the queen does not",
    position = position({ "AC 2D 2H", "3D 4D QS", "6C 7C 8C", "9C 10C JC" }),
    steps = trick("AC QS 6C 9C"),
    expect = { choices = { "2D" } },
  },
  {
    name = "25 points are no moon, and the game goes on below the target",
    position = position(LAST_TRICK, { taken = { 23, 1, 0, 0 }, scores = { 74, 0, 5, 0 } }),
    steps = trick("AH 2H 6C 7C"),
    expect = { state = { scores = { 99, 1, 5, 0 }, deal = 2 } },
  },
  {
    name = "shooting the moon gives 26 to each of the others",
    position = position(LAST_TRICK, { taken = { 24, 0, 0, 0 }, scores = { 90, 0, 5, 0 } }),
    steps = trick("AH 2H 6C 7C"),
    expect = { state = { scores = { 90, 26, 31, 26 } }, events = { { text = "{seat} shoots the moon!", seat = 1 } } },
  },
  {
    name = "at the target the lowest score wins, and equal scores share a place",
    position = position(LAST_TRICK, { taken = { 0, 13, 11, 0 }, scores = { 98, 7, 30, 20 } }),
    steps = trick("AH 2H 6C 7C"),
    expect = { ranks = { 4, 1, 3, 1 } },
  },
  {
    name = "the target is an option",
    options = { target = 1 },
    position = position(LAST_TRICK, { taken = { 0, 13, 11, 0 } }),
    steps = trick("AH 2H 6C 7C"),
    expect = { ranks = { 2, 4, 3, 1 } },
  },
  {
    name = "a seat that resigned ducks by default, and comes last",
    options = { target = 1 },
    position = position({ "KS 2D", "QS AS", "2S 3D", "3S 4D" }),
    steps = { { resign = 2 }, { 1, "KS" }, { 3, "2S" }, { 4, "3S" }, { 1, "2D" }, { 3, "3D" }, { 4, "4D" } },
    expect = { state = { scores = { 13, 0, 0, 0 } }, ranks = { 3, 4, 1, 1 } },
  },
  {
    name = "a seat may resign during the pass",
    position = before_the_pass(1),
    steps = { PASSES[1], PASSES[2], { resign = 4 }, PASSES[4] },
    expect = { waiting = { 2 }, state = { passed = { [4] = words("3H 4H 5H") } } },
  },
  {
    name = "the last seat left wins",
    steps = { { resign = 1 }, { resign = 2 }, { resign = 4 } },
    expect = { ranks = { 4, 3, 1, 2 } },
  },
}
