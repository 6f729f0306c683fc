-- A run of the game's files whose writes can be undone. `syntax/guard.rs` has rewritten each
-- assignment to note the old value first, and the library functions that write do the same here.
--
-- Whatever cannot be undone raises an error, which no `pcall` catches.

local base, host, shared = ...

local error, type, next, pcall, select = error, type, next, pcall, select
local rawget, rawset, getmetatable, setmetatable = rawget, rawset, getmetatable, setmetatable
local has_metatables, cache = host.has_metatables, shared.cache

-- The log has three places for each write: the table, the key and the old value. A write to an
-- upvalue has a function that undoes it, and no key.
local LONGEST_LOG <const>, USUAL_LOG <const> = 3 * 20000, 3 * 512
local log, logged = {}, 0
-- The tables that each function of a question is to find as they were, and how much of the log has
-- been gone through for those.
local lent, settled = nil, 0
-- The tables whose keys are being worked out.
local pending, pending_count = {}, 0
-- What the top level of the files writes is meant to last.
local is_loading = false

local guard = {}
shared.guard = guard

local function give_up()
  error("this cannot be undone", 0)
end

local function overflow()
  if not is_loading then give_up() end
  logged = 0
end

local function note(t, key)
  local at = logged + 3
  -- In this order, since the budget can run out between any two instructions.
  log[at - 2], log[at - 1], log[at] = t, key, t[key]
  logged = at
  if at > LONGEST_LOG then overflow() end
  return t
end

local function note_undo(undo)
  log[logged + 1], log[logged + 2], log[logged + 3] = undo, nil, nil
  logged = logged + 3
  if logged > LONGEST_LOG then overflow() end
end

if has_metatables then
  note = function(t, key)
    local meta = getmetatable(t)
    if type(meta) == "table" and rawget(meta, "__newindex") ~= nil and not is_loading then give_up() end
    log[logged + 1], log[logged + 2], log[logged + 3] = t, key, rawget(t, key)
    logged = logged + 3
    if logged > LONGEST_LOG then overflow() end
    return t
  end
end

local function note_table(t)
  pending_count = pending_count + 1
  pending[pending_count] = t
  return t
end

local function note_key(key)
  local t = pending[pending_count]
  pending[pending_count], pending_count = nil, pending_count - 1
  note(t, key)
  return key
end

local function note_range(t, first, last)
  if last - first + 0.0 > LONGEST_LOG then
    overflow()
    return
  end
  for key = first, last do
    note(t, key)
  end
end

-- Our own work on the state is bounded by memory, and must not stop half way. So it runs in a
-- coroutine that is older than the count of instructions.
local helper = coroutine.wrap(function(job, argument)
  while true do
    job, argument = coroutine.yield(pcall(job, argument))
  end
end)

local function uncounted(job, argument)
  local ok, result = helper(job, argument)
  if not ok then error(result, 0) end
  return result
end

local function clone(t, copies)
  local first = next(t)
  -- Growing a table from nothing takes longer than filling it.
  local made = first == nil and {}
    or first == 1 and { nil, nil, nil, nil, nil, nil, nil, nil }
    or { a = nil, b = nil, c = nil, d = nil }
  copies[t] = made
  for key, item in next, t do
    if type(item) == "table" then item = copies[item] or clone(item, copies) end
    made[key] = item
  end
  return made
end

local function copy(t)
  return clone(t, {})
end

-- The last write of a look that failed may have been noted, and yet been impossible.
local function undo(has_failed)
  local entries, is_plain = log, not (has_failed or has_metatables)
  for at = logged, 3, -3 do
    local t, key = entries[at - 2], entries[at - 1]
    if key == nil then
      if type(t) == "function" then pcall(t) end
    elseif is_plain then
      t[key] = entries[at]
    elseif type(t) == "table" and key == key then
      rawset(t, key, entries[at])
    end
    entries[at - 2], entries[at - 1], entries[at] = false, false, false
  end
  if has_failed or logged > USUAL_LOG then
    log, pending = {}, {}
  end
  logged, pending_count, lent, settled = 0, 0, nil, 0
end

function guard.copy(t)
  return uncounted(copy, t)
end

function guard.undo(has_failed)
  shared.is_trying = false
  if is_loading then guard.end_loading() end
  uncounted(undo, has_failed)
end

function guard.has_written()
  return logged > 0
end

-- Between the functions of one question

local function collect(t, found)
  found[t] = true
  for _, item in next, t do
    if type(item) == "table" and not found[item] then collect(item, found) end
  end
end

local function exchange(at)
  local t, key = log[at - 2], log[at - 1]
  if type(t) == "table" then
    local value = rawget(t, key)
    rawset(t, key, log[at])
    log[at] = value
  end
end

-- The log is played back and then forward again, to see which tables they had at first.
local function find_lent(roots)
  local found = {}
  for at = logged, 3, -3 do
    exchange(at)
  end
  local ok, problem = pcall(collect, roots, found)
  for at = 3, logged, 3 do
    exchange(at)
  end
  return ok and found or error(problem, 0)
end

-- Returns the value with a copy in place of each lent table, as the function would have been given.
local function detach(value, done)
  if type(value) ~= "table" then return value end
  if done[value] then return done[value] end
  local own = lent[value] and {} or value
  done[value] = own
  for key, item in next, value do
    local kept = detach(item, done)
    if lent[value] then
      own[key] = kept
    elseif lent[item] then
      rawset(note(own, key), key, kept)
    end
  end
  return own
end

local function undo_lent(result)
  local is_detached = false
  for at = logged, settled + 3, -3 do
    if lent[log[at - 2]] then
      if not is_detached then
        result, is_detached = detach(result, {}), true
      end
      rawset(log[at - 2], log[at - 1], log[at])
      log[at - 2], log[at - 1] = false, nil
    end
  end
  settled = logged
  return result
end

-- Undoes what a call has written to the state and to `about`, and returns its result as it was before
-- that. What it has written to the files' own variables stays until the look ends.
function guard.keep(result, state, about)
  if logged == settled then return result end
  lent = lent or uncounted(find_lent, { state, about })
  return uncounted(undo_lent, result)
end

-- The library

local function guarded_tables()
  local plain, tables = base.table, {}
  for name, value in next, plain do
    tables[name] = value
  end
  -- With metatables, a length could be one thing here and another in the call.
  local function length(list)
    if has_metatables and getmetatable(list) and not is_loading then
      local meta = getmetatable(list)
      if type(meta) ~= "table" or rawget(meta, "__len") ~= nil then give_up() end
    end
    return #list
  end
  function tables.insert(list, ...)
    local last = length(list) + 1
    note_range(list, select("#", ...) < 2 and last or ... + 0 | 0, last)
    plain.insert(list, ...)
  end
  function tables.remove(list, place)
    local last = length(list)
    note_range(list, place and place + 0 | 0 or last, last + 1)
    return (plain.remove(list, place))
  end
  function tables.move(from, first, last, to_place, to)
    note_range(to or from, to_place + 0 | 0, to_place + last - first | 0)
    return (plain.move(from, first, last, to_place, to))
  end
  function tables.sort(list, less)
    note_range(list, 1, length(list))
    plain.sort(list, less)
  end
  return tables
end

-- An iterator holds its place, so one that the top level made cannot serve a look.
local function for_one_run(iterate)
  return function(...)
    if not is_loading then return iterate(...) end
    local step = iterate(...)
    return function()
      if not is_loading then give_up() end
      return step()
    end
  end
end

local function guarded_library()
  local library = {}
  for name, value in next, base do
    library[name] = value
  end
  library.table, library.pairs = guarded_tables(), for_one_run(base.pairs)
  function library.rawset(t, key, value)
    return rawset(note(t, key), key, value)
  end
  function library.setmetatable(t, meta)
    if type(meta) == "table" and rawget(meta, "__metatable") ~= nil then give_up() end
    local old = getmetatable(t)
    note_undo(function()
      setmetatable(t, old)
    end)
    return base.setmetatable(t, meta)
  end
  return library
end

local gmatch = string.gmatch

function guard.end_loading()
  is_loading, log, logged = false, {}, 0
  rawset(string, "gmatch", gmatch)
end

-- The game, from the one run that serves every look.
function guard.game()
  if not cache.game then
    is_loading = true
    rawset(string, "gmatch", for_one_run(gmatch))
    local game = shared.runner(guarded_library(), note, note, note_table, note_key, note_undo)()
    guard.end_loading()
    cache.game = game
    return game
  end
  return cache.game
end
