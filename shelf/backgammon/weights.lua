-- What the features of a position are worth, in pips. They were fitted to GNU Backgammon's judgement of
-- positions from this bot's own games, and then rounded. Each is relative to the others: the low points
-- are negative because `on_bar` already rewards closing them.
return {
  -- Holding a point that the other side has yet to pass, from the ace point outwards.
  point = { -6, -1.5, 2.5, 6, 9, 9.5, 2, 2.5, 2.5, 2.5, 2, 0.5, 1.5 },
  -- The share of that which a home point keeps once it is passed.
  passed_point = 0.7,
  -- A row of so many points, with a checker behind it.
  prime = { 0, 1, 3, 7.5, 12, 15 },
  -- Holding a point in the other home, as a safe place to enter and wait.
  anchor = { [19] = 3.5, [20] = 10, [21] = 8.5, [22] = 5, [23] = 1.5, [24] = 0 },
  -- A spare checker that bears on the points still to be made.
  builder = 0.6,
  borne_off = 4.4,
  -- How much contact takes from a lead in the race.
  contact = 2.5,
  -- The share of the other side's danger that counts, since it moves first.
  threat = 0.4,

  -- The rest are costs. A checker on the bar, by the closed points of the home that it must enter.
  on_bar = { [0] = 2, 3.5, 5, 8.5, 15, 21, 24 },
  -- A spare checker on the lowest points, where it is out of play.
  buried = { 4, 2.5, 1.5 },
  -- A tall stack, by the square of the checkers beyond three.
  stacked = 0.5,
  -- So many checkers that have yet to escape.
  stragglers = { [0] = 0, 0, 4.5, 6.5 },
  -- Each point that blocks a die of the rearmost checker.
  hemmed_in = 1.5,
  -- Being hit, in shares of `on_bar`, of the pips lost and of a lead in the race.
  hit_entering = 1.6,
  hit_pips = 0.4,
  hit_lead = 0.1,
  -- The share of that for a blot in the other home, where the hitter takes a risk too.
  hit_at_the_back = 0.2,
}
