-- Where the host enters a game. `setup`, `play`, `leave`, `redraw` and scripts share one run of its
-- files, and the real state.

local base, _, shared = ...

local error, type, next, pairs, yield = error, type, next, base.pairs, coroutine.yield
local match, cache, scripts = shared.match, shared.cache, shared.scripts

-- The same number is in `flow.rs`.
local DONE <const> = 0

-- What each part of a game may do.
local NOTHING <const> = {}
local LUCK <const> = { luck = true }
local ACT <const> = { luck = true, act = true }
local PLAY <const> = { luck = true, act = true, wait = true }
local ARRIVE <const> = {
  arrive = PLAY,
  refusal = "started afresh, `play` must go straight to checkpoint(), with no ask, luck, event or spawn on the way",
}

local entries = { undo = shared.guard.undo }
shared.entries = entries

function entries.clear()
  match.game, match.state, match.seats, match.has_ready_scripts = nil, nil, nil, false
  match.out, match.questions, match.seat_numbers = 0, NOTHING, NOTHING
  match.may, cache.state = NOTHING, nil
  shared.is_trying = false
  if scripts then scripts.clear() end
end
entries.clear()

entries.describe = shared.run_files

local function begin(seats, out)
  local game = shared.run_files()
  match.game, match.seats, match.out, match.questions = game, seats, out, {}
  match.seat_numbers = base.range(1, seats)
  for kind in pairs(game.questions or NOTHING) do
    match.questions[kind] = true
  end
  return game
end

-- Makes `own` like `given`, keeping its tables, since a script may hold them.
local function refill(own, given, done)
  if type(own) ~= "table" or type(given) ~= "table" or done[own] then return given end
  done[own] = true
  for key in next, own do
    if given[key] == nil then own[key] = nil end
  end
  for key, value in pairs(given) do
    own[key] = refill(own[key], value, done)
  end
  return own
end

-- Returns what is wrong with the position, if anything.
local function place(state, position)
  local done = {}
  for name, value in pairs(position) do
    if state[name] and value and type(state[name]) ~= type(value) then
      return "`" .. name .. "` is a " .. type(state[name]) .. ", not a " .. type(value)
    end
    state[name] = match.has_ready_scripts and refill(state[name], value, done) or value
  end
end

-- These two are coroutines. Each yields the state, and then goes on to `play`.

function entries.play(seats, options, position)
  local game, state = begin(seats, 0), {}
  match.may = ACT
  if game.setup then state = game.setup(seats, options) end
  if type(state) ~= "table" then error("setup must return the state, a table, and not " .. type(state), 0) end
  match.state = state
  yield(state, position and place(state, position))
  match.may = PLAY
  if scripts then scripts.run() end
  local result = game.play(state)
  if scripts then scripts.note_lost_errors() end
  return DONE, nil, nil, result
end

function entries.restore(saved)
  local game = begin(saved.seats, saved.out)
  match.state = saved.state
  if scripts then scripts.restore(saved.scripts) end
  yield(saved.state)
  match.may = ARRIVE
  local result = game.play(saved.state)
  if match.may == ARRIVE then error(ARRIVE.refusal, 0) end
  return DONE, nil, nil, result
end

function entries.leave(seat)
  match.out, match.may, cache.state = match.out | 1 << seat - 1, ACT, nil
  return match.game.leave and (match.game.leave(match.state, seat))
end

function entries.redraw(seat)
  match.may, cache.state = LUCK, nil
  match.game.redraw(match.state, seat)
end

function entries.bot(name, seats, out, view, ask)
  local bot = begin(seats, out).bots[name]
  match.may = LUCK
  return (bot(view, ask))
end

entries.count_scripts = scripts and scripts.count

function entries.list_scripts()
  return scripts and scripts.list() or NOTHING
end
