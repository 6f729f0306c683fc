-- Running a game's files. Each run has globals and modules of its own.

local base, host, shared = ...

local error, type, next, rawset, setmetatable = error, type, next, rawset, setmetatable

local function in_folder(caller, name)
  if not host.is_folder then
    error(caller .. " needs a game that is a folder: give Rondel the folder, not its game.lua", 0)
  elseif type(name) ~= "string" then
    error(caller .. " takes the name of a file, not " .. type(name), 0)
  end
  return (name:lower():gsub("\\", "/"))
end

function base.deck(name)
  local file = in_folder("deck", name)
  return host.deck(file) or host.deck(file .. ".csv") or error("the game has no deck " .. name, 0)
end

-- Each run makes its own.
base.require = true

local LOADING <const> = {}

-- Returns a function that runs the game's files and returns the game.
--
-- `library` has the globals, `note` is told before a module is kept, and the rest is passed on to
-- each file. With a `note`, the files are the guarded ones.
function shared.runner(library, note, ...)
  local tools, chunks = table.pack(shared.wrap_base, ...), {}
  local tool_count = note and tools.n or shared.wrap_base and 1 or 0

  local function run(file, own)
    chunks[file] = chunks[file] or host.load(file, note ~= nil)
    return (chunks[file](own, table.unpack(tools, 1, tool_count)))
  end

  local function require_for(own)
    local modules = {}
    return function(name)
      local file = in_folder("require", name):gsub("%.lua$", ""):gsub("%.", "/") .. ".lua"
      if modules[file] == LOADING then
        error("the module " .. name .. " requires itself, or has failed before", 0)
      elseif modules[file] == nil then
        chunks[file] = chunks[file]
          or host.load(file, note ~= nil)
          or error("the game has no module " .. name .. ", which would be the file " .. file, 0)
        if note then note(modules, file) end
        modules[file] = LOADING
        local module = run(file, own)
        modules[file] = module == nil or module
      end
      return modules[file]
    end
  end

  -- A file may add to a library, but only to its own layer over it.
  local layers, globals = {}, { __metatable = false }
  for name, value in next, library do
    if type(value) == "table" then layers[name] = { __index = value, __metatable = false } end
  end

  function globals.__index(own, name)
    local value = layers[name] and setmetatable({}, layers[name]) or library[name]
    if name == "_G" then
      value = own
    elseif name == "require" and value then
      value = require_for(own)
    end
    if value ~= nil then rawset(own, name, value) end
    return value
  end

  return function()
    return run(host.main, setmetatable({}, globals))
  end
end

shared.run_files = shared.runner(base)
