-- Scripts on a board's objects. An interpreter holds one run at a time; see `objects/mod.rs`.

local base, host, shared = ...

local error, type, next, rawset, setmetatable = error, type, next, rawset, setmetatable
local yield = coroutine.yield

-- The number of the object whose function is running, or false at the top level of a script.
local acting = false

local function order(name, ...)
  if not acting then error(name .. " can be called only inside a function, and not as the script loads", 0) end
  local refusal, reply = yield(acting, name, ...)
  -- The host's error goes on past any `pcall`.
  if refusal then host.refuse(refusal) end
  return reply
end

for _, name in next, host.orders do
  base[name] = function(...)
    return (order(name, ...))
  end
end

function math.random() -- luacheck: ignore 122
  error("a script's luck comes from dice(sides), and not from math.random", 0)
end

-- Each run of a script has its own globals, and its own layer over each library.
local globals = { __metatable = false }

function globals.__index(own, name)
  local value = base[name]
  if type(value) == "table" then
    value = setmetatable({}, { __index = value, __metatable = false })
    rawset(own, name, value)
  end
  return value
end

local function load(object)
  local chunk, name = host.load(object)
  local own = setmetatable({ me = name }, globals)
  acting = false
  chunk(own, shared.wrap_base)
  acting = object
  return own
end

local restore = {}

function restore.__close(saved)
  acting = saved[1]
end

function base.call(name, function_name, ...)
  local object = order("call", name, function_name)
  if not object then return nil end
  local _ <close> = setmetatable({ acting }, restore)
  return load(object)[function_name](...)
end

shared.load = load

function shared.run(object, function_name, ...)
  return (load(object)[function_name](...))
end

-- A run that has failed may have left a library call unpaid, which must not fall on the next.
function shared.clear()
  base.pcall(type, nil)
end
