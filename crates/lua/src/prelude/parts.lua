-- The parts that a view is built from.

local base = ...

local error, type, next, range = error, type, next, base.range

local parts = {}
base.parts = parts

local function with_list(part, field, own_setting)
  return function(list, settings)
    if type(list) ~= "table" then error("parts." .. part .. " takes a list, not " .. type(list), 0) end
    local made = { part = part, [field] = list }
    if settings == nil then return made end
    if type(settings) ~= "table" then error("parts." .. part .. " takes a table of settings", 0) end
    for name, value in next, settings do
      if name ~= "title" and name ~= own_setting then
        error("parts." .. part .. " has no setting " .. base.tostring(name), 0)
      end
      made[name] = value
    end
    return made
  end
end

parts.scores = with_list("scores", "values", "goal")
parts.grid = with_list("grid", "rows")
parts.dice = with_list("dice", "dice")
parts.cards = with_list("cards", "cards")

local track = with_list("track", "spaces", "tokens")

function parts.track(spaces, settings)
  local made = track(type(spaces) == "number" and range(1, spaces) or spaces, settings)
  local places = made.tokens
  -- The page counts spaces from 0.
  made.tokens = places and base.per_seat(function(seat)
    local place = places[seat]
    return place and made.spaces[place] ~= nil and place - 1 or false
  end)
  return made
end

function parts.text(text, values)
  if type(text) ~= "string" then error("parts.text takes a string, not " .. type(text), 0) end
  if values and type(values) ~= "table" then error("a text's values are a table, not " .. type(values), 0) end
  local made = values and base.copy(values) or {}
  made.part, made.text = "text", text
  return made
end
