-- The calls of `play` that yield to the host, which answers with a complaint or nil, and then the
-- results. A wait returns no seat when somebody has left, and is then made again.

local base, host, shared = ...

local error, type, next, ipairs, yield = error, type, next, ipairs, coroutine.yield
local copy, show, match, cache = base.copy, base.tostring, shared.match, shared.cache
local refuse, seat_of, mask_of, list_of = shared.refuse, shared.seat_of, shared.mask_of, shared.list_of

-- The same numbers are in `flow.rs`.
local ASK <const>, ASK_ALL <const>, ASK_ANY <const>, DEFAULT <const> = 1, 2, 3, 4
local CHECKPOINT <const>, SAVE <const>, ARRIVED <const> = 5, 6, 7

local function call(number, mask, kind, about, values)
  local may = match.may
  if not may.wait then refuse("only `play` can ask or sleep") end
  local complaint, first, second, third = yield(number, mask, kind, about, values)
  match.may, cache.state = may, nil
  if complaint then error(complaint, 0) end
  return first, second, third
end

-- Returns what the host is sent, and the list that an answer is picked from if it is given here.
local function question(kind, about)
  if match.questions[kind] then
    return about and copy(about)
  elseif type(kind) ~= "string" then
    error("an ask's kind is a string, not " .. type(kind), 0)
  elseif type(about) ~= "table" then
    error('give the ask "' .. kind .. "\" a list of choices, or put it in the game's questions", 0)
  end
  return about, about
end

local function chosen(list, answer)
  if list then return list[answer] end
  return answer
end

local function default(seat, kind, about, list)
  if list then return list[1] end
  return (call(DEFAULT, 1 << seat - 1, kind, about))
end

local function run_ready_scripts()
  if match.has_ready_scripts then shared.scripts.run() end
end

function base.ask(seat, kind, given, values)
  seat = match.seat_numbers[seat] or seat_of("ask", seat)
  while true do
    if match.has_ready_scripts then shared.scripts.run() end
    local about, list = question(kind, given)
    if match.out & 1 << seat - 1 ~= 0 then return default(seat, kind, about, list) end
    local by, answer = call(ASK, 1 << seat - 1, kind, about, values)
    if by and list then
      return list[answer]
    elseif by then
      return answer
    end
  end
end

function base.ask_all(seats, kind, given, values)
  local mask = mask_of("ask_all", seats)
  while true do
    run_ready_scripts()
    local about, list = question(kind, given)
    local present = mask & ~match.out
    local answers = present == 0 and {} or call(ASK_ALL, present, kind, about, values)
    if answers then
      for _, seat in ipairs(list_of(present)) do
        answers[seat] = chosen(list, answers[seat])
      end
      for _, seat in ipairs(list_of(mask ~ present)) do
        answers[seat] = default(seat, kind, about, list)
      end
      return answers
    end
  end
end

local function milliseconds(seconds)
  if type(seconds) == "number" and seconds >= 0.001 and seconds <= 86400 then return (seconds * 1000 + 0.5) // 1 end
  error("a wait lasts from 0.001 to 86400 seconds, not " .. show(seconds), 0)
end

local ASK_FIELDS <const> = { true, true, true, optional = true, values = true }

-- Returns the asks that have a seat still in the match, the first compulsory one if none of those
-- is, and whether a seat is in two of them.
local function pose(asks)
  local posed, absent, compulsory, optional = {}, nil, 0, 0
  for _, ask in ipairs(asks) do
    if type(ask) ~= "table" then error("each ask of ask_any is a list: { seats, kind, choices }", 0) end
    local mask, about, list = mask_of("ask_any", ask[1]), question(ask[2], ask[3])
    for field in next, ask do
      if not ASK_FIELDS[field] then
        host.note_slip("an ask of ask_any has no field `" .. show(field) .. "`; it has optional and values")
      end
    end
    local twice = mask & ~match.out & (ask.optional and optional or compulsory)
    if twice ~= 0 then
      local rule = "; a seat may have one ask that is optional and one that is not"
      error("ask_any asks seat " .. list_of(twice)[1] .. " twice" .. rule, 0)
    end
    local it = {
      seats = mask & ~match.out,
      kind = ask[2],
      about = about,
      values = ask.values,
      optional = not not ask.optional,
      place = #posed + 1,
      list = list,
    }
    if it.optional then
      optional = optional | mask
    else
      compulsory = compulsory | mask
    end
    if it.seats ~= 0 then
      posed[it.place] = it
    elseif mask ~= 0 and not it.optional and not absent then
      absent, it.seat = it, list_of(mask)[1]
    end
  end
  return posed, compulsory & ~match.out ~= 0, absent, compulsory & optional ~= 0
end

function base.ask_any(asks, seconds)
  if type(asks) ~= "table" then error("ask_any takes a list of asks, not " .. type(asks), 0) end
  local time = seconds and milliseconds(seconds) or nil
  while true do
    run_ready_scripts()
    local posed, is_awaited, ask, tells_kind = pose(asks)
    local seat, answer
    if is_awaited or time then
      local place
      seat, answer, place = call(ASK_ANY, nil, nil, posed, time)
      if seat == 0 then return nil end
      ask = posed[place]
      answer = seat and chosen(ask.list, answer)
    elseif ask then
      seat, answer = ask.seat, default(ask.seat, ask.kind, ask.about, ask.list)
    else
      error("ask_any needs an ask that is not optional, or a time", 0)
    end
    if seat and tells_kind then
      return seat, answer, ask.kind
    elseif seat then
      return seat, answer
    end
  end
end

function base.sleep(seconds)
  base.ask_any({}, seconds or 0)
end

function base.checkpoint()
  local scripts = shared.scripts
  if match.may.arrive then
    match.may = match.may.arrive
    call(ARRIVED)
    return
  elseif not match.may.wait or scripts and scripts.is_running() then
    error("only `play` can take a checkpoint", 0)
  end
  run_ready_scripts()
  if call(CHECKPOINT) then
    local saved, obstacle = nil, nil
    if scripts then
      saved, obstacle = scripts.save()
    end
    local all = { state = match.state, seats = match.seats, out = match.out, scripts = saved }
    call(SAVE, nil, nil, obstacle or all)
  end
end
