-- What the rules call: waits, luck, events and endings. Whatever needs the match yields to the
-- host, which answers with a complaint or nil, and then the results.

local base, match = ...

local error, type, next, ipairs = error, type, next, ipairs
local yield, tointeger, show = coroutine.yield, math.tointeger, base.tostring

-- The same numbers are in `call.rs`.
local ROLL <const>, DRAW <const>, EMIT <const> = 1, 2, 3
local ELIMINATE <const>, REVEAL <const>, ASK <const> = 4, 5, 6
local ASK_ALL <const>, ASK_ANY <const>, DEFAULT <const> = 7, 8, 9

local function answered(complaint, ...)
  if complaint then error(complaint, 0) end
  return ...
end

local function whole(caller, value, least, most)
  local number = type(value) == "number" and tointeger(value)
  if number and number >= least and number <= most then return number end
  error(caller .. " takes a whole number from " .. least .. " to " .. most .. ", not " .. show(value), 0)
end

-- Tables

local function copy(value, copies)
  local made = {}
  copies[value] = made
  for key, item in next, value do
    if type(key) == "table" or type(key) == "function" or type(item) == "function" then
      error("only plain data can be copied or kept in the state: no functions, and no tables as keys", 0)
    end
    made[key] = type(item) == "table" and (copies[item] or copy(item, copies)) or item
  end
  return made
end

function base.copy(value)
  if type(value) == "function" then error("only plain data can be copied, and no function", 0) end
  return type(value) == "table" and copy(value, {}) or value
end

function base.range(first, last)
  if type(first) ~= "number" or type(last) ~= "number" then error("range takes two numbers, first and last", 0) end
  local list = {}
  for number = first, last do list[#list + 1] = number end
  return list
end

function base.between(least, most) return { ["$between"] = { least, most } } end

function base.some_of(list) return { ["$some_of"] = list } end

-- Seats

local function seat_count()
  return match.seats or error("there are no seats yet at the top level of the file", 0)
end

local function seat_of(caller, seat)
  local number = type(seat) == "number" and tointeger(seat)
  if number and number >= 1 and number <= seat_count() then return number end
  error(caller .. " takes a seat from 1 to " .. seat_count() .. ", not " .. show(seat), 0)
end

-- One seat or a list of them, as bits from 0.
local function mask_of(caller, seats)
  if type(seats) ~= "table" then return 1 << seat_of(caller, seats) - 1 end
  local mask = 0
  for _, seat in ipairs(seats) do mask = mask | 1 << seat_of(caller, seat) - 1 end
  return mask
end

local function list_of(mask)
  local seats = {}
  for seat = 1, seat_count() do
    if mask & 1 << seat - 1 ~= 0 then seats[#seats + 1] = seat end
  end
  return seats
end

function base.standing() return list_of(~match.out) end

function base.is_standing(seat) return match.out & 1 << seat_of("is_standing", seat) - 1 == 0 end

function base.eliminate(seat)
  answered(yield(ELIMINATE, seat_of("eliminate", seat)))
  match.out = match.out | 1 << seat - 1
end

function base.per_seat(value)
  local list = {}
  for seat = 1, seat_count() do
    if type(value) == "function" then list[seat] = value(seat) else list[seat] = base.copy(value) end
  end
  return list
end

-- Luck

local MOST_RESULTS <const> = 0xffffffff

function base.dice(sides) return answered(yield(ROLL, whole("dice", sides or 6, 1, MOST_RESULTS))) end

function math.random(least, most)
  if least == nil then return answered(yield(DRAW, 1 << 30)) / (1 << 30) end
  if most == nil then least, most = 1, least end
  least = whole("math.random", least, -MOST_RESULTS, MOST_RESULTS)
  most = whole("math.random", most, least, least + MOST_RESULTS - 1)
  return least + answered(yield(DRAW, most - least + 1))
end

function base.shuffle(list)
  if type(list) ~= "table" then error("shuffle takes a list, not " .. type(list), 0) end
  for last = #list, 2, -1 do
    local other = answered(yield(DRAW, last)) + 1
    list[last], list[other] = list[other], list[last]
  end
  return list
end

-- Events

local function event_of(event, values)
  if type(event) == "table" then return event end
  if type(event) ~= "string" then error("an event is a string or a table, not " .. type(event), 0) end
  if values and type(values) ~= "table" then error("an event's values are a table, not " .. type(values), 0) end
  local made = { text = event }
  for name, value in next, values or made do made[name] = value end
  return made
end

function base.emit(event, values) answered(yield(EMIT, event_of(event, values))) end

function base.emit_to(seats, event, values)
  answered(yield(EMIT, event_of(event, values), mask_of("emit_to", seats)))
end

function base.reveal() answered(yield(REVEAL)) end

-- Waits. Each returns no seat when somebody has left, and is then made again.

-- Returns what the host is sent, and the list that an answer is picked from if it is given here.
local function question(kind, about)
  if type(kind) ~= "string" then error("an ask's kind is a string, not " .. type(kind), 0) end
  if match.questions[kind] then return base.copy(about) end
  if type(about) ~= "table" then
    error('give the ask "' .. kind .. '" a list of choices, or put it in the game\'s questions', 0)
  end
  return about, about
end

local function chosen(list, answer)
  if list then return list[answer] end
  return answer
end

local function default(seat, kind, about, list)
  if list then return list[1] end
  return (answered(yield(DEFAULT, seat, kind, about)))
end

function base.ask(seat, kind, given)
  seat = seat_of("ask", seat)
  while true do
    local about, list = question(kind, given)
    if match.out & 1 << seat - 1 ~= 0 then return default(seat, kind, about, list) end
    local by, answer = answered(yield(ASK, 1 << seat - 1, kind, about))
    if by then return chosen(list, answer) end
  end
end

function base.ask_all(seats, kind, given)
  local mask = mask_of("ask_all", seats)
  while true do
    local about, list = question(kind, given)
    local present = mask & ~match.out
    local answers = present == 0 and {} or answered(yield(ASK_ALL, present, kind, about))
    if answers then
      for _, seat in ipairs(list_of(present)) do answers[seat] = chosen(list, answers[seat]) end
      for _, seat in ipairs(list_of(mask ~ present)) do answers[seat] = default(seat, kind, about, list) end
      return answers
    end
  end
end

local function milliseconds(seconds)
  if type(seconds) == "number" and seconds >= 0.001 and seconds <= 86400 then return (seconds * 1000 + 0.5) // 1 end
  error("a wait lasts from 0.001 to 86400 seconds, not " .. show(seconds), 0)
end

function base.ask_any(asks, seconds)
  if type(asks) ~= "table" then error("ask_any takes a list of asks, not " .. type(asks), 0) end
  local time = seconds and milliseconds(seconds)
  while true do
    local posed, lists, awaited, absent = {}, {}, false, nil
    for _, ask in ipairs(asks) do
      if type(ask) ~= "table" then error("each ask of ask_any is a list: { seats, kind, choices }", 0) end
      local mask, about, list = mask_of("ask_any", ask[1]), question(ask[2], ask[3])
      local present = mask & ~match.out
      for _, seat in ipairs(list_of(present)) do lists[seat] = list end
      if present ~= 0 then posed[#posed + 1] = { present, ask[2], about, not not ask.optional } end
      if not ask.optional and mask ~= 0 then
        awaited = awaited or present ~= 0
        absent = absent or { list_of(mask)[1], ask[2], about, list }
      end
    end
    if not awaited and not time then
      if not absent then error("ask_any needs an ask that is not optional, or a time", 0) end
      return absent[1], default(absent[1], absent[2], absent[3], absent[4])
    end
    local seat, answer = answered(yield(ASK_ANY, posed, time))
    if seat == 0 then return nil end
    if seat then return seat, chosen(lists[seat], answer) end
  end
end

function base.sleep(seconds) base.ask_any({}, seconds or 0) end

-- Endings. A result gives each seat the number of seats that it beat.

local function result(caller, scores, counts_everyone)
  if type(scores) ~= "table" then error(caller .. " takes a score for each seat, not " .. type(scores), 0) end
  local seats, beaten = list_of(counts_everyone and -1 or ~match.out), base.per_seat(0)
  for _, seat in ipairs(seats) do
    if type(scores[seat]) ~= "number" then error(caller .. " has no number for seat " .. seat, 0) end
  end
  for _, seat in ipairs(seats) do
    for _, other in ipairs(seats) do
      if scores[other] < scores[seat] then beaten[seat] = beaten[seat] + 1 end
    end
  end
  return { beaten = beaten, counts_everyone = counts_everyone }
end

function base.ranked_by(scores) return result("ranked_by", scores, false) end

function base.all_ranked_by(scores) return result("all_ranked_by", scores, true) end

function base.won_by(seats)
  local mask = mask_of("won_by", seats)
  return base.ranked_by(base.per_seat(function(seat) return mask >> seat - 1 & 1 end))
end

function base.drawn() return base.won_by({}) end
