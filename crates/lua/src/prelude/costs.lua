-- Work that is done in C counts no instructions, so each library function that can do much pays for
-- it: beforehand if it could run without end, and otherwise by the size of what it made.

local base, host, shared = ...

local spend, pay_for_pattern, show = host.spend, host.pay_for_pattern, base.tostring
local error, type, select, pcall = error, type, select, pcall
local getmetatable, setmetatable, tonumber = getmetatable, setmetatable, tonumber

-- Called as fields, so that an error has the function's name.
local raw = { tonumber = tonumber }
for _, library in ipairs({ string, table, utf8 }) do
  for name, value in next, library do
    raw[name] = value
  end
end

local BYTES_AN_INSTRUCTION <const> = 64
-- So little work is covered by the instructions of the call itself.
local FREE_BYTES <const>, FREE_VALUES <const> = 256, 16
-- A call that fails has made nothing to go by, so it pays for going through all the usual memory.
local FAILED_CALL <const> = 65536
local is_unpaid = false

local function size(value)
  return type(value) == "string" and #value or 0
end

local function pay_for_bytes(bytes)
  if bytes > FREE_BYTES then spend(bytes / BYTES_AN_INSTRUCTION, 0) end
end

local function pay_for_range(first, last, each)
  local count = (tonumber(last) or 0) + 0.0 - (tonumber(first) or 0)
  if count > FREE_VALUES then spend(count * (each or 0.125), 0) end
end

local function made(text, ...)
  is_unpaid = false
  pay_for_bytes(#text)
  return text, ...
end

local function all(...)
  return ...
end

-- Errors

-- The host's errors, which are userdata, and a lack of memory go on past any handler. So does every
-- error in code that is only being tried.
local function caught(ok, ...)
  if not ok then
    local problem = ...
    if shared.is_trying or type(problem) == "userdata" or problem == "not enough memory" then error(problem, 0) end
    pay_for_bytes(size(problem))
    if is_unpaid then
      is_unpaid = false
      spend(FAILED_CALL, 0)
    end
  end
  return ok, ...
end
shared.caught = caught

function base.pcall(...)
  is_unpaid = false
  return caught(pcall(...))
end

local function handled(handler, ok, ...)
  if ok then return ok, ... end
  return ok, (select(2, base.pcall(handler, ...)))
end

-- Lua's own would run the handler where instructions are not counted.
function base.xpcall(body, handler, ...)
  return handled(handler, base.pcall(body, ...))
end

-- Strings

local own = {}

function base.tonumber(...)
  local text = ...
  if type(text) == "string" and #text > FREE_BYTES then pay_for_bytes(#text) end
  return (raw.tonumber(...))
end

function own.upper(...)
  return made(raw.upper(...))
end

function own.lower(...)
  return made(raw.lower(...))
end

function own.reverse(...)
  return made(raw.reverse(...))
end

function own.sub(text, first, last)
  local part = raw.sub(text, first, last)
  if #part > FREE_BYTES then pay_for_bytes(#part) end
  return part
end

function own.byte(text, first, last)
  if last == nil then return all(raw.byte(text, first)) end
  pay_for_range(0, #raw.sub(text, first or 1, last))
  return all(raw.byte(text, first, last))
end

function own.rep(text, count, between)
  local times = tonumber(count) or 0
  local bytes = (times + 0.0) * (#show(text) + #show(between or ""))
  spend(times / 8 + bytes / BYTES_AN_INSTRUCTION, bytes)
  return (raw.rep(text, count, between))
end

function own.format(format, ...)
  local bytes = size(format)
  local values = raw.pack(...)
  for place = 1, values.n do
    bytes = bytes + size(values[place])
  end
  pay_for_bytes(bytes + 8 * size(format))
  return (raw.format(format, ...))
end

-- The same numbers are in `patterns.rs`.
local PLAIN <const>, NO_ANCHOR <const> = 1, 2

function own.find(text, pattern, start, plain)
  pay_for_bytes(4 * size(pattern))
  local is_plain = plain or type(pattern) == "string" and not raw.find(pattern, "[$^*+?.([%%-]")
  pay_for_pattern(text, pattern, start, 1, is_plain and PLAIN or nil)
  return all(raw.find(text, pattern, start, plain))
end

function own.match(text, pattern, start)
  pay_for_pattern(text, pattern, start, 1)
  return all(raw.match(text, pattern, start))
end

function own.gmatch(text, pattern, start)
  pay_for_pattern(text, pattern, start, nil, NO_ANCHOR)
  local search, is_over = raw.gmatch(text, pattern, start), false
  local function found(first, ...)
    is_over = first == nil
    return first, ...
  end
  -- Lua's own would repeat its last search, unpaid, whenever it was called again.
  return function()
    if not is_over then
      is_over = true
      return found(search())
    end
  end
end

function own.gsub(text, pattern, with, most)
  pay_for_pattern(text, pattern, 1, most, nil, size(with))
  is_unpaid = type(with) ~= "string" and size(text) > FREE_BYTES
  return made(raw.gsub(text, pattern, with, most))
end

for name, paying in next, own do
  rawset(string, name, paying)
end

-- These read on to the next character, however far off that is.
local function pay_for_text(text, first, last)
  if size(text) > FREE_BYTES then pay_for_bytes(8 * #raw.sub(text, first or 1, last or -1)) end
end

own = {}

function own.len(text, first, last, lax)
  pay_for_text(text, first, last)
  return all(raw.len(text, first, last, lax))
end

function own.codepoint(text, first, last, lax)
  pay_for_text(text, first, last or first or 1)
  return all(raw.codepoint(text, first, last, lax))
end

function own.offset(text, count, start)
  local place = raw.offset(text, count, start)
  if size(text) > FREE_BYTES then
    local from = tonumber(start) or (tonumber(count) < 0 and #text or 1)
    pay_for_bytes(place and 2 * math.abs(place - from % (#text + 2)) or #text)
  end
  return place
end

function own.codes(text, lax)
  local step, subject, start = raw.codes(text, lax)
  return function(within, place)
    is_unpaid = size(within) > FREE_BYTES
    local found, code = step(within, place)
    is_unpaid = false
    pay_for_bytes((found or size(within)) - (tonumber(place) or 0))
    return found, code
  end,
    subject,
    start
end

for name, paying in next, own do
  rawset(utf8, name, paying)
end

-- Tables

-- The list with its length, which is read once so that no `__len` can give two answers.
local function measured(list)
  if type(list) ~= "table" then return list, 0 end
  local length = #list
  if getmetatable(list) == nil then return list, length end
  local function fixed()
    return length
  end
  return setmetatable({}, { __index = list, __newindex = list, __len = fixed }), length
end

own = {}

-- Most calls are on short lists, and take the first way out.
local SHORT <const> = 64
local has_no_metatables = not host.has_metatables

function own.insert(list, ...)
  if has_no_metatables and type(list) == "table" and #list <= SHORT or select("#", ...) < 2 then
    raw.insert(list, ...)
    return
  end
  local subject, length = measured(list)
  pay_for_range(..., length)
  raw.insert(subject, ...)
end

function own.remove(list, place)
  if has_no_metatables and type(list) == "table" and #list <= SHORT or place == nil then
    return (raw.remove(list, place))
  end
  local subject, length = measured(list)
  pay_for_range(place, length)
  return (raw.remove(subject, place))
end

function own.move(from, first, last, to_place, to)
  pay_for_range(first, last)
  return (raw.move(from, first, last, to_place, to))
end

function own.unpack(list, first, last)
  if has_no_metatables and type(list) == "table" and first == nil and last == nil and #list <= SHORT then
    return raw.unpack(list)
  end
  last = last or list and #list
  pay_for_range(first, last)
  return raw.unpack(list, first, last)
end

function own.concat(list, between, first, last)
  if last == nil and type(list) == "table" then last = #list end
  -- Writing out a number is dear.
  pay_for_range(first, last, 4)
  is_unpaid = true
  return made(raw.concat(list, between, first, last))
end

for name, paying in next, own do
  rawset(table, name, paying)
end

-- A few large allocations can outrun the instruction count, but each sets the collector going.
local sentinel = {}
function sentinel.__gc()
  host.notice_memory()
  setmetatable({}, sentinel)
end
if host.notice_memory then setmetatable({}, sentinel) end
