-- What the rules call, apart from waits and scripts: tables, seats, luck, events and endings.

local base, host, shared = ...

local error, type, next, ipairs = error, type, next, ipairs
local tointeger, show, roll, draw = math.tointeger, base.tostring, host.roll, host.draw

-- `entries.lua` fills the match in. The host empties the cache when memory is short.
local match = {}
shared.match, shared.cache = match, {}

local function refuse(message) error(match.may.refusal or message, 0) end

local function may_act(what)
  if not match.may.act then refuse("only `setup`, `play` and `leave` can " .. what) end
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
  local mask, numbers = 0, match.seat_numbers
  for _, seat in ipairs(seats) do mask = mask | 1 << (numbers[seat] or seat_of(caller, seat)) - 1 end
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
  seat = seat_of("eliminate", seat)
  may_act("eliminate")
  host.eliminate(seat)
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

local function lucky(bound)
  if not match.may.luck then refuse("only `setup`, `play`, `leave`, `redraw` and bots have luck") end
  return bound
end

function base.dice(sides) return roll(lucky(whole("dice", sides or 6, 1, MOST_RESULTS))) end

function math.random(least, most)
  if least == nil then return draw(lucky(1 << 30)) / (1 << 30) end
  if most == nil then least, most = 1, least end
  least = whole("math.random", least, -MOST_RESULTS, MOST_RESULTS)
  most = whole("math.random", most, least, least + MOST_RESULTS - 1)
  return least + draw(lucky(most - least + 1))
end

function base.shuffle(list)
  if type(list) ~= "table" then error("shuffle takes a list, not " .. type(list), 0) end
  local count = #list
  if count > 1 then lucky(whole("shuffle", count, 1, MOST_RESULTS)) end
  for last = count, 2, -1 do
    local other = draw(last) + 1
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

local function emit(event, mask)
  if not match.may.act then may_act("emit") end
  local complaint = host.emit(event, mask)
  if complaint then error(complaint, 0) end
end

function base.emit(event, values) emit(event_of(event, values)) end

function base.emit_to(seats, event, values) emit(event_of(event, values), mask_of("emit_to", seats)) end

function base.reveal()
  may_act("reveal")
  host.reveal()
end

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

shared.refuse, shared.whole = refuse, whole
shared.seat_of, shared.mask_of, shared.list_of = seat_of, mask_of, list_of
