-- The open fields of a form. `form.rs` reads them, and checks their values.

local base, host = ...

local error, type, pairs = error, type, base.pairs

-- The order in which the fields were made. It is kept apart from them, where no game can see it.
local numbers, count = setmetatable({}, { __mode = "k" }), 0
host.field_numbers = numbers

if not host.has_field_settings then
  function base.between(least, most)
    return { ["$between"] = { least, most } }
  end
  function base.some_of(list)
    return { ["$some_of"] = list }
  end
  return
end

-- Where a field keeps each setting. Under a key with a `$`, seats are converted for the wire.
local OF_BETWEEN <const> = { start = "$start" }
local OF_SOME_OF <const> = { start = "$start", count = "count", least = "least", most = "most" }

local function field(caller, made, settings, keys, known)
  count = count + 1
  numbers[made] = count
  if type(settings) == "table" then
    for name, value in pairs(settings) do
      made[keys[name] or error(caller .. " has no setting " .. base.tostring(name) .. "; it has " .. known, 0)] = value
    end
  elseif settings then
    -- It may be only the second result of a call, so it fails no match.
    host.note_slip(caller .. " takes its settings in a table; it has " .. known)
  end
  return made
end

function base.between(least, most, settings)
  return field("between", { ["$between"] = { least, most } }, settings, OF_BETWEEN, "start")
end

function base.some_of(list, settings)
  if type(list) ~= "table" then error("some_of takes a list, not " .. type(list), 0) end
  return field("some_of", { ["$some_of"] = list }, settings, OF_SOME_OF, "count, least, most and start")
end
