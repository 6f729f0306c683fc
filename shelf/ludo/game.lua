-- Ludo: race your pawns round the cross and home. This file is the course of a match; rules.lua says how a
-- pawn moves, view.lua and board.lua draw it, bot.lua plays it, and texts.lua has its words.
--
-- Commands: "roll" answers the ask "throw", and a pawn's number, from 1, answers the ask "move".
--
-- For bots, a view has these beside its parts:
--   pawns  For each seat, the step that each of its pawns has reached: 0 is the yard, 1 that seat's start
--          square, 51 its last square of the track, 52 to 56 its home column, and 57 home.
--   die    The throw that is about to be played, or false.
-- The starts are 13 squares apart in the order of the seats, or 26 if there are two seats.
local rules, texts = require("rules"), require("texts")

local game = {
  name = "Ludo",
  tagline = "Throw a six, race round the board, and send your rivals back to the start.",
  icon = "art/icon.svg",
  cover = "art/cover.svg",
  seats = { 2, 4 },
  secrets = false,
  options = {
    pawns = { title = "Pawns each", description = "Two make a short game.", default = 4, min = 2, max = 4 },
    head_start = { title = "Begin with one pawn out", default = false },
  },
  rules = texts.rules,
  translations = texts.translations,
  view = require("view"),
  bots = { steady = require("bot") },
  stand_in = "steady",
  learning = require("learning"),
}

-- Seconds for which a throw is shown before the game goes on unasked.
local PAUSE = 0.7

function game.setup(_, options)
  local pawns = {}
  for pawn = 1, options.pawns do
    pawns[pawn] = rules.YARD
  end
  if options.head_start then pawns[1] = rules.START end
  return {
    pawns = per_seat(pawns),
    seat = 1, -- Whose turn it is
    sixes = 0, -- How many it has thrown in this turn
    throws = per_seat(false), -- Each seat's last: { die, wasted }, where `wasted` says why nothing moved
    die = false, -- The throw that is about to be played
    last_move = false, -- { seat, pawn, from }
  }
end

local function waste_throw(state, seat, why)
  local throw = state.throws[seat]
  throw.wasted = why
  emit(texts.WASTED[why].line, { seat = seat, die = throw.die })
end

-- Pawns that stand together all make the same move, so a player is asked only if there is a real choice.
local function choose_pawn(state, seat, movable)
  local steps = state.pawns[seat]
  for _, pawn in ipairs(movable) do
    if steps[pawn] ~= steps[movable[1]] then return ask(seat, "move", movable, { die = state.die }) end
  end
  sleep(PAUSE)
  return movable[1]
end

local function move_pawn(state, seat, pawn)
  local from = state.pawns[seat][pawn]
  local to, captured_seat = rules.move(state.pawns, seat, pawn, state.die)
  state.last_move = { seat = seat, pawn = pawn, from = from }

  local line = "{seat} throws {die} and moves a pawn"
  if captured_seat then
    line = "{seat} throws {die} and captures a pawn of {captured_seat}"
  elseif to == rules.START then
    line = "{seat} throws {die} and brings a pawn out"
  elseif to == rules.HOME then
    line = "{seat} throws {die} and gets a pawn home"
  end
  emit(line, { seat = seat, die = state.die, captured_seat = captured_seat })
end

-- One throw and its move. Returns true if the seat throws again.
-- A player may resign at any `ask` or `sleep`, so each is followed by `is_standing`.
local function play_throw(state, seat)
  ask(seat, "throw", { "roll" })
  if not is_standing(seat) then return false end

  local die = dice(6)
  state.throws[seat] = { die = die }
  if die == 6 then state.sixes = state.sixes + 1 end
  if state.sixes == 3 then
    waste_throw(state, seat, "third_six")
    return false
  end

  local movable, why_not = rules.movable(state.pawns, seat, die)
  if #movable > 0 then
    state.die = die
    local pawn = choose_pawn(state, seat, movable)
    if is_standing(seat) then move_pawn(state, seat, pawn) end
    state.die = false
  else
    waste_throw(state, seat, why_not)
    -- Any other throw stays in sight while the next player throws.
    if die == 6 then sleep(PAUSE) end
  end
  return die == 6 and is_standing(seat)
end

local function pass_turn(state)
  repeat
    state.seat = state.seat % #state.pawns + 1
  until is_standing(state.seat)
  state.sixes = 0
end

-- All that a turn needs is in the state, so `search` can start `play` afresh at the checkpoint.
function game.play(state)
  while true do
    checkpoint()
    local again = play_throw(state, state.seat)
    if rules.winner(state.pawns) then return ranked_by(rules.scores(state.pawns)) end
    if not again then pass_turn(state) end
    state.throws[state.seat] = false
  end
end

function game.leave(state, seat)
  for pawn in ipairs(state.pawns[seat]) do
    state.pawns[seat][pawn] = rules.YARD
  end
  if #standing() == 1 then return won_by(standing()) end
end

-- For `search`: how far each seat's pawns have come, where getting out of the yard is worth two good throws.
function game.evaluate(state)
  return per_seat(function(seat)
    local worth = 0
    for _, step in ipairs(state.pawns[seat]) do
      if step ~= rules.YARD then worth = worth + 12 + step end
    end
    return worth
  end)
end

game.invariants = {
  ["every pawn is between its yard and home"] = function(state)
    for seat, steps in ipairs(state.pawns) do
      for _, step in ipairs(steps) do
        if step < rules.YARD or step > rules.HOME then return false, "seat " .. seat .. " has one at " .. step end
      end
    end
    return true
  end,
  ["rivals share only safe squares"] = function(state)
    for seat, steps in ipairs(state.pawns) do
      for _, step in ipairs(steps) do
        if #rules.rivals_at(state.pawns, seat, step) > 0 then return false, "seat " .. seat .. " at " .. step end
      end
    end
    return true
  end,
}

return game
