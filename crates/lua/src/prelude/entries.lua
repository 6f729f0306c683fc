-- Where the host enters a script. Each entry is the body of a coroutine, and ends with DONE.
--
-- `play`, `leave` and `redraw` share one run of the file, and the real state. Whatever only looks
-- gets a new run of the file and a copy of the state, so nothing that it does can last.

local base, match, script, wrap_base = ...

local error, type, ipairs, rawset, setmetatable = error, type, ipairs, rawset, setmetatable
local yield, copy = coroutine.yield, base.copy

local DONE <const> = 0

-- A script may add to a library, but only to its own layer over it.
local layers = {}
for name, value in next, base do
  if type(value) == "table" then layers[name] = { __index = value, __metatable = false } end
end

local globals = { __metatable = false }
function globals.__index(own, name)
  local value = layers[name] and setmetatable({}, layers[name]) or base[name]
  if name == "_G" then value = own end
  if value ~= nil then rawset(own, name, value) end
  return value
end

local function run_file()
  if wrap_base then return (script(setmetatable({}, globals), wrap_base)) end
  return (script(setmetatable({}, globals)))
end

local game, state
local entries = {}

function entries.describe() return DONE, run_file() end

function entries.play(seats, options)
  game = run_file()
  match.seats, match.questions = seats, {}
  for kind in base.pairs(game.questions or {}) do match.questions[kind] = true end
  state = {}
  if game.setup then state = game.setup(seats, options) end
  if type(state) ~= "table" then error("setup must return the state, a table, and not " .. type(state), 0) end
  yield(DONE, state)
  return DONE, (game.play(state))
end

function entries.leave(seat)
  match.out = match.out | 1 << seat - 1
  return DONE, game.leave and (game.leave(state, seat))
end

function entries.redraw(seat)
  game.redraw(state, seat)
  return DONE
end

function entries.view(seat)
  local view = run_file().view(copy(state), seat)
  if type(view) ~= "table" then error("view must return a table, not " .. type(view), 0) end
  if view.part then return DONE, { parts = { view } } end
  -- A part that is not for this viewer leaves false or a gap.
  local shown = {}
  for place, part in base.pairs(view) do
    if type(place) ~= "number" then return DONE, view end
    if part then shown[#shown + 1] = part end
  end
  return DONE, type(shown[1]) == "table" and shown[1].part and { parts = shown } or view
end

local function question_of(kind)
  local question = run_file().questions[kind]
  return type(question) == "function" and { choices = question } or question
end

-- Returns the choices that pass the check, all the choices if they differ, the default and the forms.
function entries.offer(kind, seat, about)
  local question = question_of(kind)
  local listed = question.choices(copy(state), seat, copy(about))
  if type(listed) ~= "table" then
    error('the choices of "' .. kind .. '" must be a list, not ' .. type(listed), 0)
  end
  local offer = { choices = listed }
  if question.check then
    offer.choices, offer.listed = {}, listed
    for _, choice in ipairs(listed) do
      if question.check(copy(state), seat, copy(choice), copy(about)) then
        offer.choices[#offer.choices + 1] = choice
      end
    end
  end
  offer.default = question.default and question.default(copy(state), seat, copy(about))
  offer.forms = question.forms and question.forms(copy(state), seat, copy(about))
  return DONE, offer
end

function entries.check(kind, seat, about, command)
  local accepted, reason = question_of(kind).check(copy(state), seat, command, copy(about))
  return DONE, not not accepted, reason
end

return entries
