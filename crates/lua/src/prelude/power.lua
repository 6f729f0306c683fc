-- Returns the function that wraps the base of each `^` in a game. See `syntax/power.rs`.

local pow = ...

local setmetatable, tonumber = setmetatable, tonumber

local wrapped = {}

function wrapped.__pow(base, exponent)
  local number = tonumber(exponent)
  if number then return pow(tonumber(base[1]), number) end
  return base[1] ^ exponent
end

return function(base)
  return tonumber(base) and setmetatable({ base }, wrapped) or base
end
