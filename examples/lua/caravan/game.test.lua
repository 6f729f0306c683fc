-- rondel game test examples/lua/caravan
return {
  {
    name = "a full load earns a coin more",
    position = { loads = { { 1, 2 }, {} } },
    steps = {
      { 1, 4, expect = { kind = "offer", waiting = { 1 } } },
      { 1, "sell" },
    },
    expect = { state = { coins = { 8, 0 } }, events = { { seat = 1, coins = 8 } } },
  },
  {
    name = "nobody goes further than three towns",
    steps = { { 1, 5, refused = "not one of the choices" } },
  },
  {
    name = "the trader walks to where the die sends her",
    dice = { 2 },
    steps = {
      { 1, 2 },
      { 2, 2, expect = { state = { trader = { town = 4, bound = 6 } } } },
      { 1, 3 },
      { 2, 3 },
    },
    expect = { state = { trader = { town = 6, bound = false } } },
  },
  {
    name = "reaching the goal wins",
    position = { coins = { 19, 0 } },
    steps = { { 1, 4 }, { 1, "sell" } },
    expect = { ranks = { 1, 2 } },
  },
}
