-- The parts that a view is built from.

local base = ...

local error, type, next, range, tointeger = error, type, next, base.range, math.tointeger
local find = string.find

local parts = {}
base.parts = parts

-- Adds the settings to `made`, if each is in `known`, which has a space on both sides of every name.
local function with_settings(caller, made, settings, known)
  if settings == nil then return made end
  if type(settings) ~= "table" then error("parts." .. caller .. " takes a table of settings", 0) end
  for name, value in next, settings do
    if type(name) ~= "string" or find(name, " ", 1, true) or not find(known, " " .. name .. " ", 1, true) then
      error("parts." .. caller .. " has no setting " .. base.tostring(name), 0)
    end
    made[name] = value
  end
  return made
end

-- `tag` is "part" or "layout".
local function with_list(tag, name, field, settings_known)
  local known = " " .. settings_known .. " "
  return function(list, settings)
    if type(list) ~= "table" then error("parts." .. name .. " takes a list, not " .. type(list), 0) end
    return with_settings(name, { [tag] = name, [field] = list }, settings, known)
  end
end

parts.scores = with_list("part", "scores", "values", "title goal")
parts.grid = with_list("part", "grid", "rows", "title")
parts.dice = with_list("part", "dice", "dice", "title")
parts.cards = with_list("part", "cards", "cards", "title")
parts.hand = with_list("part", "hand", "cards", "title")
parts.trick = with_list("part", "trick", "cards", "title held")
parts.pile = with_list("part", "pile", "cards", "title count")
parts.counters = with_list("part", "counters", "values", "title icon pieces")
parts.icons = with_list("part", "icons", "icons", "")

local track = with_list("part", "track", "spaces", "title tokens")

function parts.track(spaces, settings)
  local made = track(type(spaces) == "number" and range(1, spaces) or spaces, settings)
  local places = made.tokens
  -- The page counts spaces from 0.
  made.tokens = places
    and base.per_seat(function(seat)
      local place = places[seat]
      return place and made.spaces[place] ~= nil and place - 1 or false
    end)
  return made
end

local function with_words(part)
  return function(text, values)
    if type(text) ~= "string" then error("parts." .. part .. " takes a string, not " .. type(text), 0) end
    if values and type(values) ~= "table" then error("a text's values are a table, not " .. type(values), 0) end
    local made = values and base.copy(values) or {}
    made.part, made.text = part, text
    return made
  end
end

parts.text, parts.ending = with_words("text"), with_words("ending")

-- Boards

local OF_A_BOARD <const> = " title shapes spaces pieces turn any_order "
local PAINT <const> = "fill seat texture stroke stroke_width dashed opacity"

function parts.board(settings)
  return with_settings("board", { part = "board" }, settings, OF_A_BOARD)
end

local function with_size(layout, settings_known)
  local known = " " .. settings_known .. " "
  return function(columns, rows, settings)
    if type(columns) ~= "number" or type(rows) ~= "number" then
      error("parts." .. layout .. " takes two numbers, of columns and of rows", 0)
    end
    return with_settings(layout, { layout = layout, columns = columns, rows = rows }, settings, known)
  end
end

parts.squares = with_size("squares", "fills letters labels")
parts.intersections = with_size("intersections", "stroke letters labels dots")
parts.hexes = with_list("layout", "hexes", "cells", PAINT)
parts.path = with_list("layout", "path", "points", "prefix closed line size shape " .. PAINT)

local function around_a_hex(caller, steps)
  return function(q, r)
    q, r = type(q) == "number" and tointeger(q), type(r) == "number" and tointeger(r)
    if not (q and r) then error("parts." .. caller .. " takes two whole numbers, q and r", 0) end
    local names = {}
    for at = 1, #steps, 3 do
      names[#names + 1] = q + steps[at] .. "," .. r + steps[at + 1] .. "," .. steps[at + 2]
    end
    return names
  end
end

parts.hex_corners = around_a_hex("hex_corners", { 0, 0, "n", 1, -1, "s", 0, 1, "n", 0, 0, "s", -1, 1, "n", 0, -1, "s" })
parts.hex_edges = around_a_hex("hex_edges", { 0, 0, "ne", 0, 0, "e", 0, 0, "se", -1, 1, "ne", -1, 0, "e", 0, -1, "se" })
