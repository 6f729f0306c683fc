-- rondel game test shelf/ludo
--
-- A position gives each pawn's step, and `dice` the throws. With two seats, the square that one reaches at step
-- n is the other's n + 26 or n - 26. So seat 1's step 5 is seat 2's 31, and seat 1's star at 9 is seat 2's 35.
local ROLL_1, ROLL_2 = { 1, "roll" }, { 2, "roll" }

-- A test in which seat 1 throws once, and no choice follows.
local function one_throw(name, pawns, die, expect)
  return {
    name = name,
    seats = #pawns,
    position = { pawns = pawns },
    dice = { die },
    steps = { ROLL_1 },
    expect = expect,
  }
end

-- The same, where the pawns end up as `after` and the log has this line.
local function moves(name, pawns, die, after, line)
  return one_throw(
    name,
    pawns,
    die,
    { state = { pawns = after }, events = { line or "{seat} throws {die} and moves a pawn" } }
  )
end

-- The same, where nothing moves, and the turn passes.
local function wasted(name, pawns, die, why)
  local line = "{seat} throws {die}, but " .. why
  return one_throw(name, pawns, die, { state = { pawns = pawns }, events = { line }, waiting = { 2 } })
end

local OUT, HOME = "{seat} throws {die} and brings a pawn out", "{seat} throws {die} and gets a pawn home"
local CAPTURE = "{seat} throws {die} and captures a pawn of {captured_seat}"

-- stylua: ignore
return {
  {
    name = "four pawns each begin in the yards, and seat 1 throws",
    expect = { state = { pawns = { { 0, 0, 0, 0 }, { 0, 0, 0, 0 } } }, waiting = { 1 }, choices = { "roll" } },
  },
  {
    name = "the options give fewer pawns and a head start",
    options = { pawns = 2, head_start = true },
    expect = { state = { pawns = { { 1, 0 }, { 1, 0 } } } },
  },

  -- Throwing
  wasted("only a six brings a pawn out", { { 0, 0 }, { 0, 0 } }, 5, "needs a six to come out"),
  moves("a six brings a pawn to its start", { { 0, 0 }, { 0, 0 } }, 6, { { 1, 0 }, { 0, 0 } }, OUT),
  one_throw("a six earns another throw", { { 0, 0 }, { 0, 0 } }, 6, { waiting = { 1 }, kind = "throw" }),
  one_throw("a six that moves nothing earns one too", { { 55, 57 }, { 0, 0 } }, 6, { waiting = { 1 }, kind = "throw" }),
  one_throw("a capture earns no throw", { { 2, 0 }, { 31, 0 } }, 3, { waiting = { 2 } }),
  {
    name = "a third six is not played, and the next player's sixes count afresh",
    position = { pawns = { { 2, 57 }, { 0, 0 } } },
    dice = { 6, 6, 6, 6 },
    steps = {
      ROLL_1, ROLL_1, ROLL_1,
      { expect = { events = { "{seat} throws a third six, and loses the turn" }, waiting = { 2 } } },
      ROLL_2,
    },
    expect = { state = { pawns = { { 14, 57 }, { 1, 0 } } }, waiting = { 2 } },
  },

  -- Choosing
  {
    name = "a player chooses among the pawns that can move, and the leader is the default",
    position = { pawns = { { 3, 0, 20, 55 }, { 0, 0, 0, 0 } } },
    dice = { 4 },
    steps = {
      { 1, "roll", expect = { kind = "move", choices = { 3, 1 } } },
      { 1, 2, refused = true },
      { 1, 1 },
    },
    expect = { state = { pawns = { { 7, 0, 20, 55 }, { 0, 0, 0, 0 } } }, waiting = { 2 } },
  },
  one_throw("a six may move a pawn or bring one out", { { 0, 4 }, { 0, 0 } }, 6, { kind = "move", choices = { 2, 1 } }),
  moves("the only move is made unasked", { { 4, 0 }, { 0, 0 } }, 3, { { 7, 0 }, { 0, 0 } }),
  moves("pawns that stand together are one move", { { 4, 4 }, { 0, 0 } }, 3, { { 7, 4 }, { 0, 0 } }),

  -- Captures and safe squares
  moves("landing on a rival captures it", { { 2, 0 }, { 31, 7 } }, 3, { { 5, 0 }, { 0, 7 } }, CAPTURE),
  moves("passing a rival does not", { { 2, 0 }, { 31, 0 } }, 4, { { 6, 0 }, { 31, 0 } }),
  moves("the last step of the track captures too", { { 49, 0 }, { 25, 0 } }, 2, { { 51, 0 }, { 0, 0 } }, CAPTURE),
  moves("three seats start 13 apart", { { 13, 0 }, { 3, 0 }, { 3, 0 } }, 3, { { 16, 0 }, { 0, 0 }, { 3, 0 } }, CAPTURE),
  moves("a star is safe", { { 6, 0 }, { 35, 0 } }, 3, { { 9, 0 }, { 35, 0 } }),
  moves("a rival's start is safe", { { 24, 0 }, { 1, 0 } }, 3, { { 27, 0 }, { 1, 0 } }),
  moves("an empty corner's start is safe", { { 11, 0 }, { 40, 0 } }, 3, { { 14, 0 }, { 40, 0 } }),
  moves("coming out captures nobody", { { 0, 0 }, { 27, 0 } }, 6, { { 1, 0 }, { 27, 0 } }, OUT),

  -- Blocks
  wasted("nobody lands on a block", { { 2, 0 }, { 31, 31 } }, 3, "a block is in the way"),
  wasted("nobody passes a block", { { 2, 0 }, { 31, 31 } }, 5, "a block is in the way"),
  moves("a pawn may stop short of a block", { { 2, 0 }, { 31, 31 } }, 2, { { 4, 0 }, { 31, 31 } }),
  moves("two on a safe square are no block", { { 6, 0 }, { 35, 35 } }, 5, { { 11, 0 }, { 35, 35 } }),
  moves("two on a start keep nobody in the yard", { { 0, 0 }, { 27, 27 } }, 6, { { 1, 0 }, { 27, 27 } }, OUT),
  moves("a block beyond the column is not in the way", { { 50, 0 }, { 26, 26 } }, 3, { { 53, 0 }, { 26, 26 } }),
  {
    name = "a pawn passes a block of its own",
    position = { pawns = { { 2, 5, 5 }, { 0, 0, 0 } } },
    dice = { 4 },
    steps = { ROLL_1, { 1, 1 } },
    expect = { state = { pawns = { { 6, 5, 5 }, { 0, 0, 0 } } } },
  },

  -- Getting home
  moves("each seat has a column of its own", { { 50, 0 }, { 53, 27 } }, 3, { { 53, 0 }, { 53, 27 } }),
  wasted("a throw may not overshoot home", { { 55, 57 }, { 0, 0 } }, 3, "needs an exact throw to get home"),
  moves("an exact throw gets home", { { 55, 0 }, { 0, 0 } }, 2, { { 57, 0 }, { 0, 0 } }, HOME),
  one_throw("the last pawn home wins, even with a six", { { 51, 57 }, { 56, 57 } }, 6, { ranks = { 1, 2 } }),
  one_throw("the others rank by pawns home, then by steps left",
    { { 56, 57 }, { 40, 40 }, { 57, 0 }, { 56, 56 } }, 1, { ranks = { 1, 4, 2, 3 } }),
  one_throw("those who have come equally far tie", { { 56, 57 }, { 10, 20 }, { 30, 0 } }, 1, { ranks = { 1, 2, 2 } }),

  -- Resigning
  { name = "the last player left wins", steps = { { resign = 1 } }, expect = { ranks = { 2, 1 } } },
  {
    name = "a resigned player's pawns leave the track, and their turns are skipped",
    seats = 3,
    position = { pawns = { { 0, 0 }, { 5, 5 }, { 0, 0 } } },
    dice = { 1 },
    steps = { { resign = 2 }, ROLL_1 },
    expect = { state = { pawns = { { 0, 0 }, { 0, 0 }, { 0, 0 } } }, waiting = { 3 } },
  },
  {
    name = "resigning before a throw passes the turn",
    seats = 3,
    steps = { { resign = 1 } },
    expect = { state = { throws = { false, false, false } }, waiting = { 2 } },
  },
  {
    name = "resigning after a six moves nothing, and comes last",
    seats = 3,
    position = { pawns = { { 30, 57, 40 }, { 56, 57, 57 }, { 0, 0, 0 } } },
    dice = { 6, 1 },
    steps = {
      ROLL_1,
      { resign = 1, expect = { state = { pawns = { [1] = { 0, 0, 0 }, [3] = { 0, 0, 0 } } } } },
      ROLL_2,
    },
    expect = { ranks = { 3, 1, 2 } },
  },
}
