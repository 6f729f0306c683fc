-- The part of Lua's library that a game gets, made the same on every run. `costs.lua` meters it.
-- It works on the real libraries, so that a string's methods are covered too.

local base, host, shared = ...

local error, type, next, rawget = error, type, next, rawget
local getmetatable, setmetatable, tostring = getmetatable, setmetatable, tostring
local raw = { find = string.find, gsub = string.gsub, format = string.format, move = table.move, sort = table.sort }
local pack, unpack = table.pack, table.unpack

for name, value in next, {
  assert = assert, error = error, ipairs = ipairs, select = select,
  type = type, rawequal = rawequal, rawget = rawget, rawlen = rawlen, rawset = rawset,
  string = string, table = table, math = math, utf8 = utf8, _VERSION = _VERSION,
} do base[name] = value end

-- The last bit of these differs between machines.
for _, name in ipairs { "acos", "asin", "atan", "cos", "exp", "log", "sin", "tan", "randomseed" } do
  math[name] = nil
end
string.dump, string.pack, string.packsize, string.unpack = nil

-- Order

local RANK = { number = 1, string = 2, boolean = 3 }

-- The order of distinct keys does not depend on the pivots that Lua picks.
local function sort(keys, bytes)
  local count = #keys
  if count > 64 or bytes > 1024 then host.spend(count * 4 + bytes / 8, 0) end
  if count > 1 then raw.sort(keys) end
end

function shared.sort_numbers(numbers) sort(numbers, 0) end
shared.raw_format = raw.format

local function sorted_keys(t, caller)
  if type(t) ~= "table" then error(caller .. " takes a table, not " .. type(t), 0) end
  local keys, names, count, name_count, bytes = {}, {}, 0, 0, 0
  for key in next, t do
    local kind = type(key)
    if kind == "number" then
      count = count + 1
      keys[count] = key
    elseif kind == "string" then
      name_count, bytes = name_count + 1, bytes + #key
      names[name_count] = key
    elseif kind ~= "boolean" then
      error(caller .. " cannot put keys in order that are tables or functions", 0)
    end
  end
  sort(keys, 0)
  sort(names, bytes)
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
  host.log(table.concat(values, " "))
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
