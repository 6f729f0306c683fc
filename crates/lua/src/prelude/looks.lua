-- Looks: the calls into a game that must not change its match, such as its view.
--
-- Each behaves as though the files had been run afresh for it, and each function been given a copy of
-- the state. That is also the slow way to make one. The quick way uses one run of the files for all,
-- and undoes what each function has written; see `guard.lua`.

local base, host, shared = ...

local error, type, next, pairs, copy = error, type, next, base.pairs, base.copy
local match, cache, guard = shared.match, shared.cache, shared.guard

-- The same numbers are in `look.rs`.
local UNGUARDED <const>, ITSELF <const>, SHARED_COPY <const> = 0, 1, 3
local NOTHING <const> = {}

local function same(value)
  return value
end

-- Each is given the game, a function through which to pass its arguments, one through which to pass
-- a result before the next call, and the state.
local looks = {}

function looks.view(game, lend, _, state, seat)
  local view = game.view(lend(state), seat)
  if type(view) ~= "table" then
    error("view must return a table, not " .. type(view), 0)
  elseif view.part then
    return { parts = { view } }
  end
  -- A part that is not for this viewer leaves false or a gap.
  local shown = {}
  for place, part in next, view do
    if place ~= #shown + 1 or not part then
      shown = nil
      break
    end
    shown[place] = part
  end
  if not shown then
    shown = {}
    for place, part in pairs(view) do
      if type(place) ~= "number" then return view end
      if part then shown[#shown + 1] = part end
    end
  end
  return type(shown[1]) == "table" and shown[1].part and { parts = shown } or view
end

local function list_of(kind, listed)
  if type(listed) ~= "table" then error('the choices of "' .. kind .. '" must be a list, not ' .. type(listed), 0) end
  return listed
end

-- Returns the choices, the places of those that the check refuses, the default and the forms.
function looks.offer(game, lend, keep, state, kind, seat, about)
  local question = game.questions[kind]
  if type(question) == "function" then return list_of(kind, question(lend(state), seat, lend(about))) end
  local function call(own)
    return keep(own(lend(state), seat, lend(about)), state, about)
  end
  local listed, refused, check = {}, nil, question.check
  if question.choices then listed = list_of(kind, call(question.choices)) end
  if check then
    refused = {}
    local is_lent = lend ~= same
    for place = 1, #listed do
      local choice, own_state, own_about = listed[place], state, about
      if is_lent then
        own_state, own_about = lend(state), lend(about)
      end
      if type(choice) == "table" then choice = copy(choice) end
      if not keep(check(own_state, seat, choice, own_about), state, about) then refused[#refused + 1] = place end
    end
  end
  local default = question.default and call(question.default)
  return listed, refused, default, question.forms and call(question.forms)
end

function looks.check(game, lend, _, state, kind, seat, about, command)
  local question = game.questions[kind]
  if type(question) == "function" or not question.check then return true end
  local accepted, reason, values = question.check(lend(state), seat, command, lend(about))
  return not not accepted, reason, values
end

function looks.evaluate(game, lend, _, state)
  local scores = game.evaluate(lend(state))
  return type(scores) == "table" and #scores == match.seats and scores
end

function looks.invariants(game, lend, keep, state)
  for name, invariant in pairs(game.invariants) do
    local holds, detail = invariant(lend(state))
    if not keep(holds, state) then
      return name, holds == nil and "it returns nothing" or type(detail) == "string" and detail
    end
  end
end

function looks.layout(game, lend, _, state)
  return (game.learning.layout(lend(state)))
end

function looks.actions(game, lend, _, state, seat, ask, chosen)
  local sending, leading_on = game.learning.actions(lend(state), seat, ask, chosen)
  return sending, leading_on
end

function looks.observe(game, lend, _, state, seat, ask, chosen)
  return (game.learning.observe(lend(state), seat, ask, chosen))
end

function looks.is_settled(game, lend, _, state)
  return not not game.is_settled(lend(state))
end

function looks.plausibility(game, lend, _, state, seat)
  local weight = game.plausibility(lend(state), seat)
  return type(weight) == "number" and weight
end

local by_number = {
  looks.view,
  looks.offer,
  looks.check,
  looks.evaluate,
  looks.invariants,
  looks.layout,
  looks.actions,
  looks.observe,
  looks.is_settled,
  looks.plausibility,
}

local function subject(how)
  if how == ITSELF and not host.has_metatables then
    return match.state
  elseif how ~= SHARED_COPY then
    return guard.copy(match.state)
  end
  local state = cache.state or guard.copy(match.state)
  cache.state = state
  return state
end

-- Returns whether there are writes to undo, once the host has read the look's results, and then those.
function shared.look(how, number, first, second, third, fourth)
  local look = by_number[number]
  match.may = NOTHING
  if how == UNGUARDED then
    return false, look(shared.run_files(), copy, same, match.state, first, second, third, fourth)
  end
  local game = cache.game or guard.game()
  shared.is_trying = true
  first, second, third, fourth = look(game, same, guard.keep, subject(how), first, second, third, fourth)
  shared.is_trying = false
  return guard.has_written(), first, second, third, fourth
end
