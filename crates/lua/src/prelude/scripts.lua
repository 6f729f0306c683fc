-- Scripts: coroutines that live across turns. `play` runs them, one at a time, and passes their asks
-- on to the host.
--
-- A checkpoint cannot copy a coroutine. It keeps a script as its name and arguments, which is enough
-- only while the script is at its first wait, and got there without reading or doing anything.

local base, host, shared = ...

local error, type, next, ipairs, xpcall = error, type, next, ipairs, xpcall
local create, resume, yield = coroutine.create, coroutine.resume, coroutine.yield
local format = shared.raw_format
local pack, unpack, concat, remove = table.pack, table.unpack, table.concat, table.remove
local match, whole, show, sort = shared.match, shared.whole, base.tostring, shared.sort_numbers

-- What a script yields besides the host's calls, whose numbers are above 0.
local WAIT <const>, START_OVER <const>, END <const> = -1, -2, -3
local MOST_TICKS <const>, MOST_MESSAGES <const> = 1000000000, 1024
-- A new coroutine counts its instructions from 0, and may never reach a look at the budget.
local INSTRUCTIONS_OF_A_START <const> = 100
local NONE <const> = {}

local now, last_id, alive, by_id, names
-- Sets of ids: by the time at which they wake, by the event that they wait for, and by owner.
local sleepers, listeners, owned
-- The scripts that are ready are a queue.
local ready, first_ready, last_ready
local current, traceback

local scripts = {}
shared.scripts = scripts

function scripts.clear()
  now, last_id, alive, by_id, names = 0, 0, 0, {}, nil
  sleepers, listeners, owned = {}, {}, {}
  ready, first_ready, last_ready, current = {}, 1, 0, nil
end
scripts.clear()

-- A set keeps its size under this key.
local SIZE <const> = 0

local function add(sets, key, id)
  local set = sets[key]
  if not set then
    sets[key] = { [SIZE] = 1, [id] = true }
  elseif not set[id] then
    set[SIZE], set[id] = set[SIZE] + 1, true
  end
end

local function drop(sets, key, id)
  local set = sets[key]
  if set and set[id] then
    set[SIZE], set[id] = set[SIZE] - 1, nil
    if set[SIZE] == 0 then sets[key] = nil end
  end
end

-- Oldest first, so that nothing depends on how a set came about.
local function in_order(set)
  local ids, count = {}, 0
  for id in next, set or NONE do
    if id ~= SIZE then
      count = count + 1
      ids[count] = id
    end
  end
  sort(ids)
  return ids
end

-- Waiting and waking

local function listen(script)
  if script.ticks then
    script.wake_at = now + script.ticks
    add(sleepers, script.wake_at, script.id)
  end
  for _, event in ipairs(script.events or NONE) do
    add(listeners, event, script.id)
  end
end

local function stop_listening(script)
  if script.wake_at then
    drop(sleepers, script.wake_at, script.id)
    script.ticks, script.wake_at = script.wake_at - now, nil
  end
  for _, event in ipairs(script.events or NONE) do
    drop(listeners, event, script.id)
  end
end

local function enqueue(script)
  last_ready = last_ready + 1
  ready[last_ready], match.has_ready_scripts = script, true
end

local function wake(script, why, value, event)
  stop_listening(script)
  script.ticks, script.events, script.wants_message, script.child = nil, nil, nil, nil
  script.why, script.value, script.event = why, value, event
  enqueue(script)
end

-- Wakes a script if what it waits for is there already.
local function wake_if_due(script)
  local child = script.child
  if script.paused then
    return
  elseif script.wants_message and script.mailbox and script.mailbox[1] ~= nil then
    wake(script, "message", remove(script.mailbox, 1))
  elseif child and not (script.children and script.children[child]) then
    local results = script.results or {}
    wake(script, "child", results[child])
    results[child] = nil
  elseif script.ticks == 0 then
    wake(script, "ticks")
  end
end

-- Ending

-- A script with all that descend from it, parents first.
local function family(script)
  local all, place = { script }, 1
  while all[place] do
    if all[place].children then
      for _, id in ipairs(in_order(all[place].children)) do
        all[#all + 1] = by_id[id]
      end
    end
    place = place + 1
  end
  return all
end

-- The error of a child that was never awaited becomes the script's own, so that none is lost.
local function lost_error(script)
  for _, id in ipairs(script.results and in_order(script.results) or NONE) do
    if script.results[id].traceback then return script.results[id] end
  end
end

-- For a script that is stopped from outside, and so never comes to raise that error.
local function note_lost_error(script)
  local lost = lost_error(script)
  if lost then host.note_slip("a script's child failed, and was never awaited: " .. show(lost[2])) end
end

function scripts.note_lost_errors()
  for _, script in next, by_id do
    note_lost_error(script)
  end
end

local function finish(script, result)
  for _, it in ipairs(family(script)) do
    stop_listening(it)
    drop(owned, it.owner, it.id)
    if it.results and (it ~= script or result ~= lost_error(it)) then note_lost_error(it) end
    by_id[it.id], it.has_ended, alive = nil, true, alive - 1
  end
  local parent = by_id[script.parent]
  if parent then
    parent.results = parent.results or {}
    parent.children[script.id], parent.results[script.id] = nil, result
    wake_if_due(parent)
  elseif result.traceback then
    error(show(result[2]) .. "\n" .. result.traceback, 0)
  end
end

-- Running

local function note_traceback(problem)
  traceback = host.traceback()
  return problem
end

local function body(script)
  local result = pack(xpcall(script.run, note_traceback, unpack(script.args, 1, script.args.n)))
  if not result[1] then
    result.traceback, traceback = traceback or "", nil
  end
  return END, result
end

local function start(script)
  host.spend(INSTRUCTIONS_OF_A_START, 0)
  script.thread = create(body)
  return resume(script.thread, script)
end

local function advance(script)
  local why, value, event = script.why, script.value, script.event
  script.why, script.value, script.event = nil, nil, nil
  if script.waits == 0 then
    return start(script)
  elseif not script.thread then
    -- It came from a checkpoint, so it first goes back to its wait.
    start(script)
  end
  return resume(script.thread, why, value, event)
end

-- It can still await the children that it passes to itself.
local function start_over(script, args)
  local results, passed = script.results, nil
  for place = 1, results and args.n or 0 do
    local id = args[place]
    if id ~= nil and results[id] then
      passed = passed or {}
      passed[id], results[id] = results[id], nil
    end
  end
  if lost_error(script) then
    finish(script, lost_error(script))
    return
  end
  script.args, script.results = args, passed
  script.thread, script.waits, script.can_restart = nil, 0, nil
  first_ready = first_ready - 1
  ready[first_ready] = script
end

local function run(script)
  current = script
  local ok, call, first, second, third, fourth = advance(script)
  while ok and call > 0 and not script.has_ended do
    current, script.waits = nil, script.waits + 1
    local rights = match.may
    first, second, third, fourth = yield(call, first, second, third, fourth)
    match.may, shared.cache.state = rights, nil
    if script.has_ended then return end
    current = script
    ok, call, first, second, third, fourth = resume(script.thread, first, second, third, fourth)
  end
  current = nil
  if not ok then
    error(call, 0)
  elseif call == END then
    shared.caught(first[1], first[2])
  end
  if script.has_ended then
    return
  elseif call == WAIT then
    script.waits = script.waits + 1
    script.ticks, script.events, script.wants_message, script.child = first, second, third, fourth
    if not script.paused then
      listen(script)
      wake_if_due(script)
    end
  elseif call == END then
    finish(script, first[1] and lost_error(script) or first)
  else
    start_over(script, first)
  end
end

function scripts.run()
  if current or not match.may.wait then return end
  while first_ready <= last_ready do
    local script = ready[first_ready]
    ready[first_ready], first_ready = nil, first_ready + 1
    if script.paused then
      script.is_held = true
    elseif not script.has_ended then
      run(script)
    end
  end
  first_ready, last_ready, match.has_ready_scripts = 1, 0, false
end

function scripts.is_running()
  return current ~= nil
end

-- What the rules and scripts call

local function may(caller)
  if not match.may.act then shared.refuse("only `setup`, `play`, `leave` and scripts can call " .. caller) end
end

local function key_of(what, key)
  if type(key) ~= "string" and math.type(key) ~= "integer" then
    error(what .. " is a string or a whole number, not " .. show(key), 0)
  end
  return key
end

-- Nil if it has ended.
local function find(caller, id)
  may(caller)
  if math.type(id) ~= "integer" or id < 1 or id > last_id then
    error(caller .. " takes the number that spawn gave, not " .. show(id), 0)
  end
  return by_id[id]
end

local function adopt(script)
  by_id[script.id], alive = script, alive + 1
  if script.owner then add(owned, script.owner, script.id) end
  local parent = by_id[script.parent]
  if parent then
    parent.children = parent.children or {}
    parent.children[script.id] = true
  end
end

local function name_of(script_function)
  if not names then
    names = {}
    for name, named in base.pairs(match.game.scripts or NONE) do
      names[named] = names[named] or name
    end
  end
  return names[script_function]
end

local function spawn(owner, parent, script_function, args)
  if type(script_function) ~= "function" then error("a script is a function, not " .. type(script_function), 0) end
  last_id = last_id + 1
  local script = { id = last_id, run = script_function, args = args, waits = 0, owner = owner }
  script.name = name_of(script_function)
  if parent then
    script.parent, script.owner, script.paused = parent.id, parent.owner, parent.paused
  end
  adopt(script)
  enqueue(script)
  scripts.run()
  return script.id
end

function base.spawn(script_function, ...)
  may("spawn")
  return spawn(nil, current, script_function, pack(...))
end

function base.spawn_for(owner, script_function, ...)
  may("spawn_for")
  return spawn(key_of("an owner", owner), nil, script_function, pack(...))
end

function base.tick()
  may("tick")
  now = now + 1
  for _, id in ipairs(in_order(sleepers[now])) do
    wake(by_id[id], "ticks")
  end
  scripts.run()
end

function base.announce(event, value)
  may("announce")
  for _, id in ipairs(in_order(listeners[key_of("an event", event)])) do
    wake(by_id[id], "event", value, event)
  end
  scripts.run()
end

function base.send(id, message)
  local script = find("send", id)
  if message == nil then
    error("send takes a message after the script's number", 0)
  elseif not script or #(script.mailbox or NONE) >= MOST_MESSAGES then
    return false
  end
  script.mailbox = script.mailbox or {}
  script.mailbox[#script.mailbox + 1] = message
  wake_if_due(script)
  scripts.run()
  return true
end

function base.is_alive(id)
  return find("is_alive", id) ~= nil
end

local controls = {}

function controls.pause(script)
  for _, it in ipairs(family(script)) do
    stop_listening(it)
    it.paused = true
  end
end

function controls.resume(script)
  for _, it in ipairs(family(script)) do
    if it.paused then
      it.paused = nil
      listen(it)
      wake_if_due(it)
      if it.is_held then
        it.is_held = nil
        enqueue(it)
      end
    end
  end
end

function controls.cancel(script)
  finish(script, pack(false, "cancelled"))
end

local function after_control()
  if current and current.has_ended then yield(WAIT) end
  scripts.run()
end

for name, control in next, controls do
  base[name] = function(id)
    local script = find(name, id)
    if script then control(script) end
    after_control()
  end
  base[name .. "_all"] = function(owner)
    may(name .. "_all")
    for _, id in ipairs(in_order(owned[key_of("an owner", owner)])) do
      -- A child goes with its parent.
      if by_id[id] and not by_id[id].parent then control(by_id[id]) end
    end
    after_control()
  end
end

-- What only scripts call

local function suspend(caller, ...)
  if not current then error("only a script can call " .. caller .. "; start one with spawn", 0) end
  return yield(...)
end

function base.wait_ticks(ticks)
  suspend("wait_ticks", WAIT, whole("wait_ticks", ticks, 0, MOST_TICKS))
end

function base.wait_for(event)
  local _, value = suspend("wait_for", WAIT, nil, { key_of("an event", event) })
  return value
end

function base.wait_message()
  local _, message = suspend("wait_message", WAIT, nil, nil, true)
  return message
end

local CAUSES <const> = { ticks = true, events = true, message = true }

function base.wait_any(causes)
  local usage = 'wait_any takes a table such as { ticks = 2, events = { "dawn" }, message = true }'
  for cause in base.pairs(type(causes) == "table" and causes or { false }) do
    if not CAUSES[cause] or type(causes.events or NONE) ~= "table" then error(usage, 0) end
  end
  local ticks, events = causes.ticks and whole("wait_any", causes.ticks, 0, MOST_TICKS) or nil, {}
  for place, event in ipairs(causes.events or NONE) do
    events[place] = key_of("an event", event)
  end
  if not (ticks or events[1] or causes.message) then error(usage, 0) end
  return suspend("wait_any", WAIT, ticks, events, causes.message and true or nil)
end

function base.await(id)
  local _, result = suspend("await", WAIT, nil, nil, nil, whole("await", id, 1, math.maxinteger))
  if not result then error("await takes a child of this script, once", 0) end
  return unpack(result, 1, result.n)
end

function base.start_over(...)
  suspend("start_over", START_OVER, pack(...))
end

-- Checkpoints

-- Each stands in for a table while a script is tried, and cannot be read.
local is_opaque = NONE

local function checked_type(value)
  if is_opaque[value] then error("it cannot be read", 0) end
  return type(value)
end

local run_files_to_try

-- The scripts of another run of the files, so that trying one cannot touch the match.
local function scripts_to_try()
  if not run_files_to_try then
    local library = {}
    for name, value in next, base do
      library[name] = value
    end
    library.type = checked_type
    run_files_to_try = shared.runner(library)
  end
  return run_files_to_try().scripts
end

-- Tries the way to the first wait again, with nothing to read and no right to act.
local function can_restart(script, trial)
  local args, stand_ins = {}, {}
  is_opaque = {}
  for place = 1, script.args.n do
    local given = script.args[place]
    if type(given) == "table" then
      stand_ins[given] = stand_ins[given] or function()
        error("it cannot be read", 0)
      end
      given = stand_ins[given]
      is_opaque[given] = true
    end
    args[place] = given
  end
  host.spend(INSTRUCTIONS_OF_A_START, 0)
  local thread = create(function()
    trial.scripts = trial.scripts or scripts_to_try()
    shared.is_trying = true
    trial.scripts[script.name](unpack(args, 1, script.args.n))
  end)
  local rights, out = match.may, match.out
  match.may, match.out, current = NONE, nil, script
  local ok, call = resume(thread)
  match.may, match.out, shared.is_trying, current, is_opaque = rights, out, false, nil, NONE
  shared.caught(ok, call)
  return ok and call == WAIT
end

-- The same for scripts whose trials must go alike.
local function signature(script)
  local key, args, first_places = script.name, script.args, {}
  for place = 1, args.n do
    local given = args[place]
    local kind = type(given)
    if kind == "table" or kind == "function" then
      first_places[given] = first_places[given] or place
      given = first_places[given]
    end
    key = key .. "," .. kind .. format("%q", given)
  end
  return key
end

local function obstacle(script, trial)
  if not script.name then
    return "a script is not in the game's `scripts`"
  elseif script.waits > 1 then
    return "the script `" .. script.name .. "` is past its first wait, and has not started over"
  elseif script.waits == 1 and script.can_restart == nil then
    local key = signature(script)
    if trial.known[key] == nil then trial.known[key] = can_restart(script, trial) end
    script.can_restart = trial.known[key]
  end
  if script.can_restart == false then
    return "the script `" .. script.name .. "` reads a table or acts before its first wait"
  end
end

local UNSAVED <const> = { run = true, thread = true, children = true, wake_at = true }

-- Returns the scripts as plain data, or nil and why they are not.
function scripts.save()
  local saved, trial = { now = now, last_id = last_id }, { known = {} }
  for place, id in ipairs(in_order(by_id)) do
    local script, fields = by_id[id], {}
    local problem = obstacle(script, trial)
    if problem then return nil, problem end
    for name, value in next, script do
      if not UNSAVED[name] then fields[name] = value end
    end
    fields.ticks = script.wake_at and script.wake_at - now or script.ticks
    saved[place] = fields
  end
  return saved
end

function scripts.restore(saved)
  now, last_id = saved.now, saved.last_id
  for _, script in ipairs(saved) do
    script.run = match.game.scripts[script.name]
    adopt(script)
    if not script.paused then listen(script) end
  end
end

-- Looking at them

function scripts.count()
  return last_id, alive, now
end

local function waits_for(script)
  local ticks, causes = script.wake_at and script.wake_at - now or script.ticks, {}
  causes[1] = ticks and (ticks == 1 and "1 tick" or ticks .. " ticks")
  for _, event in ipairs(script.events or NONE) do
    causes[#causes + 1] = show(event)
  end
  causes[#causes + 1] = script.wants_message and "a message"
  causes[#causes + 1] = script.child and "the end of #" .. script.child
  local is_ready = script.why or script.waits == 0
  return causes[1] and concat(causes, " or ") or is_ready and "its turn to run" or "an answer"
end

function scripts.list()
  local list = {}
  for place, id in ipairs(in_order(by_id)) do
    local script = by_id[id]
    list[place] = {
      id = id,
      parent = script.parent,
      name = script.name or "unnamed",
      owner = show(script.owner or "none"),
      waits_for = waits_for(script),
      paused = script.paused,
      thread = script.thread,
    }
  end
  return list
end
