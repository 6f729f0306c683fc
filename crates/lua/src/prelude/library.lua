-- The part of Lua's library that a script gets: the same on every run, and never endless.
-- It works on the real libraries, so that a string's methods are covered too.

local spend, pay_for_pattern, notice_memory, log = ...

local error, type, select, pcall, next, rawget = error, type, select, pcall, next, rawget
local getmetatable, setmetatable, tostring = getmetatable, setmetatable, tostring
local raw = {
  find = string.find, match = string.match, gmatch = string.gmatch, gsub = string.gsub,
  rep = string.rep, format = string.format, move = table.move, sort = table.sort,
}
local concat, pack, unpack = table.concat, table.pack, table.unpack

local base = {
  assert = assert, error = error, ipairs = ipairs, select = select, tonumber = tonumber,
  type = type, rawequal = rawequal, rawget = rawget, rawlen = rawlen, rawset = rawset,
  string = string, table = table, math = math, utf8 = utf8, _VERSION = _VERSION,
}

-- The last bit of these differs between machines.
for _, name in ipairs { "acos", "asin", "atan", "cos", "exp", "log", "sin", "tan", "randomseed" } do
  math[name] = nil
end
string.dump, string.pack, string.packsize, string.unpack = nil

-- Order

local RANK = { number = 1, string = 2, boolean = 3 }

local function sorted_keys(t, caller)
  if type(t) ~= "table" then error(caller .. " takes a table, not " .. type(t), 0) end
  local keys, names, count, name_count = {}, {}, 0, 0
  for key in next, t do
    local kind = type(key)
    if kind == "number" then
      count = count + 1
      keys[count] = key
    elseif kind == "string" then
      name_count = name_count + 1
      names[name_count] = key
    elseif kind ~= "boolean" then
      error(caller .. " cannot put keys in order that are tables or functions", 0)
    end
  end
  raw.sort(keys)
  raw.sort(names)
  raw.move(names, 1, name_count, count + 1, keys)
  if rawget(t, false) ~= nil then keys[#keys + 1] = false end
  if rawget(t, true) ~= nil then keys[#keys + 1] = true end
  return keys
end

function base.pairs(t)
  local keys, at = sorted_keys(t, "pairs"), 0
  return function()
    for place = at + 1, #keys do
      local value = rawget(t, keys[place])
      if value ~= nil then
        at = place
        return keys[place], value
      end
    end
    at = #keys
  end
end

local function follows(key, last)
  local rank, last_rank = RANK[type(key)], RANK[type(last)]
  if rank ~= last_rank then return rank > last_rank end
  if rank == RANK.boolean then return key and not last end
  return key > last
end

function base.next(t, last)
  local keys = sorted_keys(t, "next")
  for place = 1, #keys do
    local key = keys[place]
    if last == nil or follows(key, last) then return key, rawget(t, key) end
  end
  return nil
end

local function ascending(a, b) return a < b end

-- A merge sort, which is stable. Lua's own picks its pivots by the clock.
function table.sort(list, less)
  if type(list) ~= "table" then error("table.sort takes a table, not " .. type(list), 0) end
  less = less or ascending
  local count, width = #list, 1
  local from, to = table.move(list, 1, count, 1, {}), {}
  while width < count do
    for start = 1, count, 2 * width do
      local middle, last = start + width, start + 2 * width - 1
      if last > count then last = count end
      local left, right = start, middle
      for place = start, last do
        if right <= last and (left >= middle or less(from[right], from[left])) then
          to[place], right = from[right], right + 1
        else
          to[place], left = from[left], left + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  raw.move(from, 1, count, 1, list)
end

-- No addresses, and no sight of the garbage collector

local function show(value)
  local kind = type(value)
  if kind ~= "table" and kind ~= "function" then return (tostring(value)) end
  local meta = getmetatable(value)
  return type(meta) == "table" and rawget(meta, "__tostring") and tostring(value) or kind
end
base.tostring = show

function string.format(format, ...)
  if type(format) == "string" and raw.find(raw.gsub(format, "%%%%", ""), "%%[-+ #%d.]*p") then
    error("string.format has no %p, since addresses differ from run to run", 0)
  end
  local values = pack(...)
  for place = 1, values.n do
    local kind = type(values[place])
    if kind == "table" or kind == "function" then values[place] = show(values[place]) end
  end
  return (raw.format(format, unpack(values, 1, values.n)))
end

function base.print(...)
  local values = pack(...)
  for place = 1, values.n do values[place] = show(values[place]) end
  log(concat(values, " "))
end

function base.getmetatable(t)
  return type(t) == "table" and getmetatable(t) or nil
end

-- These would show the collector or the order of keys, or run where instructions are not counted.
local FORBIDDEN = { "__gc", "__mode", "__pairs", "__close" }

function base.setmetatable(t, meta)
  for _, event in base.ipairs(type(meta) == "table" and FORBIDDEN or {}) do
    if rawget(meta, event) ~= nil then error("a metatable cannot have " .. event, 0) end
  end
  return setmetatable(t, meta)
end

-- Budgets

-- The host's errors, which are userdata, and a lack of memory go on past any handler.
local function caught(ok, ...)
  if not ok and (type((...)) == "userdata" or ... == "not enough memory") then error((...), 0) end
  return ok, ...
end

function base.pcall(...) return caught(pcall(...)) end

local function handled(handler, ok, ...)
  if ok then return ok, ... end
  return ok, (select(2, base.pcall(handler, ...)))
end

-- Lua's own would run the handler where instructions are not counted.
function base.xpcall(body, handler, ...) return handled(handler, base.pcall(body, ...)) end

-- Work that is done in C counts no instructions, so it is paid for beforehand.
function string.rep(text, count, between)
  local times = base.tonumber(count) or 0
  spend(times / 8, (times + 0.0) * (#show(text) + #show(between or "")))
  return (raw.rep(text, count, between))
end

function table.move(from, first, last, ...)
  spend((base.tonumber(last) or 0) + 0.0 - (base.tonumber(first) or 0), 0)
  return (raw.move(from, first, last, ...))
end

-- The same numbers are in `patterns.rs`.
local PLAIN <const>, NO_ANCHOR <const> = 1, 2

-- A tail call would take the function's name out of its errors.
local function all(...) return ... end

function string.find(text, pattern, start, plain)
  local is_plain = plain or type(pattern) == "string" and not raw.find(pattern, "[$^*+?.([%%-]")
  pay_for_pattern(text, pattern, start, 1, is_plain and PLAIN or nil)
  return all(raw.find(text, pattern, start, plain))
end

function string.match(text, pattern, start)
  pay_for_pattern(text, pattern, start, 1)
  return all(raw.match(text, pattern, start))
end

function string.gmatch(text, pattern, start)
  pay_for_pattern(text, pattern, start, nil, NO_ANCHOR)
  return (raw.gmatch(text, pattern, start))
end

function string.gsub(text, pattern, with, most)
  pay_for_pattern(text, pattern, 1, most)
  return all(raw.gsub(text, pattern, with, most))
end

-- A few large allocations can outrun the instruction count, but each sets the collector going.
local sentinel = {}
function sentinel.__gc()
  notice_memory()
  setmetatable({}, sentinel)
end
setmetatable({}, sentinel)

return base
