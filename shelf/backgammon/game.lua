-- Backgammon: a match to a score, with the doubling cube, gammons and the Crawford rule.
--
-- Each player numbers the points from their own home, 1 to 24, and moves towards 1.
--
-- Commands, by the ask's kind:
--   cube                "roll" or "double". It is asked only of a player who may double.
--   doubled             "take" or "drop"
--   move, enter, short  A whole turn. It is `enter` from the bar, and `short` if not all dice can be played.
--                       { steps = { { from = "bar", to = 20, die = 5 }, { from = 8, to = 6, die = 2 } } }
--                       `to` may be "off". Send one of the choices as it is: not every order is listed.
--
-- Beside its parts, a view has these for bots:
--   checkers      For each seat 25 counts, by that seat's own numbers. The last is the bar.
--   turn_seat     Who is on roll
--   dice          The dice that are to be played, four for a double
--   cube          Its `value`, its owner's `seat` unless it is in the middle, and `offered`
--   scores, goal  The match
--   crawford      True in the Crawford game
local board, turns, notation = require("board"), require("turns"), require("notation")
local texts, evaluation = require("texts"), require("evaluation")

local game = {
  name = "Backgammon",
  tagline = "Race your checkers home, hit the stragglers, and double when you dare.",
  icon = "art/icon.svg",
  cover = "art/cover.svg",
  seats = 2,
  secrets = false,
  options = {
    goal = {
      title = "Points to win",
      description = "A match to 1 is a single game, without the doubling cube.",
      default = 3,
      min = 1,
      max = 15,
    },
  },
  rules = texts.rules,
  translations = texts.translations,
  view = require("view"),
  bots = { steady = require("bot") },
  stand_in = "steady",
  learning = require("learning"),
}

-- Seconds in which to take in a roll that cannot be played, and the end of a game.
local PAUSE_WHEN_STUCK <const>, PAUSE_BETWEEN_GAMES <const> = 2, 4

local function set_out_checkers(state)
  state.checkers, state.cube = per_seat(board.starting_side), { value = 1 }
  state.rolls, state.last_move, state.turn_seat, state.outcome = per_seat(false), nil, nil, nil
end

function game.setup(_, options)
  local state = { goal = options.goal, scores = per_seat(0), crawford = false }
  set_out_checkers(state)
  return state
end

-- Each player throws one die, until they differ. The higher starts, and plays both.
local function opening_roll(state)
  local first, second
  repeat
    first, second = dice(6), dice(6)
  until first ~= second
  state.turn_seat = first > second and 1 or 2
  emit("{seat} throws the higher die and starts", { seat = state.turn_seat })
  return first, second
end

-- The cube is dead for a player who would win the match at the present stake.
local function may_double(state, seat)
  local cube = state.cube
  return not state.crawford and cube.seat ~= 3 - seat and state.scores[seat] + cube.value < state.goal
end

-- Returns whether the double is taken.
local function offer_double(state, seat)
  local other, stake = 3 - seat, state.cube.value
  state.cube.offered = true
  emit("{seat} doubles to {value}", { seat = seat, value = 2 * stake })
  local answer = ask(other, "doubled", { "take", "drop" }, { value = 2 * stake, stake = stake })
  state.cube.offered = nil
  if answer == "drop" then
    emit("{seat} drops the double", { seat = other })
    return false
  end
  state.cube = { value = 2 * stake, seat = other }
  emit("{seat} takes, and owns the cube at {value}", { seat = other, value = 2 * stake })
  return true
end

local function play_roll(state, seat, first, second)
  local mine, theirs = state.checkers[seat], state.checkers[3 - seat]
  local high, low, on_bar = math.max(first, second), math.min(first, second), mine[board.BAR] > 0
  local roll = { dice = high == low and { high, high, high, high } or { high, low } }
  local choices, unplayed, any_order = turns.legal(mine, theirs, roll.dice)
  state.rolls[seat], roll.any_order = roll, any_order
  local told = { seat = seat, high = high, low = low }

  if #choices == 0 then
    roll.stuck = on_bar and "Cannot enter" or "No legal move"
    emit(on_bar and texts.CANNOT_ENTER or texts.CANNOT_MOVE, told)
    sleep(PAUSE_WHEN_STUCK)
  else
    emit("{seat} rolls {high}-{low}", told)
    local kind = unplayed > 0 and "short" or on_bar and "enter" or "move"
    local steps = ask(seat, kind, choices, { high = high, low = low, n = #roll.dice - unplayed }).steps
    local hits, waiting = {}, theirs[board.BAR]
    for i, step in ipairs(steps) do
      hits[i] = board.move(mine, theirs, step)
    end
    state.last_move = { seat = seat, journeys = notation.journeys(steps, hits) }
    local line = theirs[board.BAR] > waiting and "{seat} hits with {moves}" or "{seat} plays {moves}"
    emit(line, { seat = seat, moves = notation.write(state.last_move.journeys) })
  end
  roll.played = true
end

-- Returns how the game was won and for how many points, if this turn wins it.
local function take_turn(state)
  local first, second
  if not state.turn_seat then
    first, second = opening_roll(state)
  else
    local seat = state.turn_seat
    if may_double(state, seat) and ask(seat, "cube", { "roll", "double" }) == "double" then
      if not offer_double(state, seat) then return "dropped", state.cube.value end
    end
    first, second = dice(6), dice(6)
  end

  local seat = state.turn_seat
  play_roll(state, seat, first, second)
  if board.borne_off(state.checkers[seat]) == board.CHECKERS then
    local how, multiple = board.defeat(state.checkers[3 - seat])
    return how, multiple * state.cube.value
  end
  state.turn_seat = 3 - seat
end

-- The Crawford game follows the one in which either player first comes within a point of the match.
local function start_next_game(state, winner)
  local match_point = state.goal - 1
  state.crawford = state.scores[winner] == match_point and state.scores[3 - winner] < match_point
  set_out_checkers(state)
  if state.crawford then emit("{seat} needs one more point: no doubling in this Crawford game", { seat = winner }) end
end

function game.play(state)
  while true do
    checkpoint()
    local how, points = take_turn(state)
    if how then
      local seat = state.turn_seat
      state.scores[seat] = state.scores[seat] + points
      state.outcome = { seat = seat, how = how, points = points }
      emit(texts.win(how, points), { seat = seat, points = points })
      if state.scores[seat] >= state.goal then return won_by(seat) end
      sleep(PAUSE_BETWEEN_GAMES)
      start_next_game(state, seat)
    end
  end
end

function game.leave(state, seat)
  state.resigned_seat = seat
end

-- The score, and what the game in hand is likely to add to it.
function game.evaluate(state)
  local seat, values = state.turn_seat, copy(state.scores)
  if seat and not state.outcome then
    local chance = evaluation.chance(state.checkers[seat], state.checkers[3 - seat])
    values[seat] = values[seat] + chance * state.cube.value
    values[3 - seat] = values[3 - seat] + (1 - chance) * state.cube.value
  end
  return values
end

game.invariants = {
  ["no side has over fifteen checkers, or a count below zero"] = function(state)
    for seat, side in ipairs(state.checkers) do
      if board.borne_off(side) < 0 or math.min(table.unpack(side)) < 0 then return false, "seat " .. seat end
    end
    return true
  end,
  ["no point holds both colours"] = function(state)
    for point = 1, 24 do
      local white, black = state.checkers[1][point], state.checkers[2][board.opposite(point)]
      if white > 0 and black > 0 then return false, "seat 1's point " .. point end
    end
    return true
  end,
  ["the cube has an owner exactly when it has been turned"] = function(state)
    return (state.cube.value > 1) == (state.cube.seat ~= nil)
  end,
  ["nobody doubles in the Crawford game"] = function(state)
    return not state.crawford or (state.cube.value == 1 and not state.cube.offered)
  end,
}

return game
