-- The floor: a game's rules under the plain interpreter, with random answers and no engine.
-- It returns how many commands it played.
-- luacheck: globals emit emit_to reveal sleep between some_of checkpoint dice range standing copy
-- luacheck: globals won_by ranked_by drawn all_ranked_by is_standing per_seat shuffle
-- luacheck: globals ask ask_all ask_any
local source, seats, games = ...
local game, state, commands = nil, nil, 0
local function nothing() end
emit, emit_to, reveal, sleep, between, some_of = nothing, nothing, nothing, nothing, nothing, nothing
checkpoint = nothing
won_by, ranked_by, drawn, all_ranked_by = nothing, nothing, nothing, nothing
function dice(sides)
  return math.random(sides)
end
function range(first, last)
  local list = {}
  for n = first, last do
    list[#list + 1] = n
  end
  return list
end
function standing()
  return range(1, seats)
end
function is_standing()
  return true
end
function copy(value)
  if type(value) ~= "table" then return value end
  local twin = {}
  for key, item in pairs(value) do
    twin[key] = copy(item)
  end
  return twin
end
function per_seat(value)
  local list = {}
  for seat = 1, seats do
    list[seat] = type(value) == "function" and value(seat) or copy(value)
  end
  return list
end
function shuffle(list)
  for last = #list, 2, -1 do
    local other = math.random(last)
    list[last], list[other] = list[other], list[last]
  end
  return list
end
function ask(seat, kind, about)
  local question, choices = game.questions and game.questions[kind], about
  if question then choices = (type(question) == "function" and question or question.choices)(state, seat, about) end
  commands = commands + 1
  return choices[math.random(#choices)]
end
function ask_all(asked, kind, about)
  local answers = {}
  for _, seat in ipairs(asked) do
    answers[seat] = ask(seat, kind, about)
  end
  return answers
end
function ask_any(asks)
  for _, it in ipairs(asks) do
    local asked = type(it[1]) == "table" and it[1] or { it[1] }
    if not it.optional then return asked[1], ask(asked[1], it[2], it[3]) end
  end
end
game = load(source)()
local options = {}
for name, option in pairs(game.options or {}) do
  options[name] = option.default
end
for _ = 1, games do
  state = game.setup(seats, options)
  game.play(state)
end
return commands
