-- A turn as players write it, such as "bar/22* 13/8(2)". A star is a hit.
local notation = {}

-- Joins the steps into the journeys of single checkers, rearmost first. A stop on the way is kept only if it hit.
function notation.journeys(steps, hits)
  local journeys = {}
  for i, step in ipairs(steps) do
    local journey
    for _, earlier in ipairs(journeys) do
      if earlier.to == step.from then journey = earlier end
    end
    if not journey then
      journey = { from = step.from, hits = {} }
      table.insert(journeys, journey)
    end
    journey.to = step.to
    if hits[i] then table.insert(journey.hits, step.to) end
  end
  table.sort(journeys, function(a, b)
    return (tonumber(a.from) or math.huge) > (tonumber(b.from) or math.huge)
  end)
  return journeys
end

local function route_of(journey)
  local stops = { journey.from }
  for _, point in ipairs(journey.hits) do
    table.insert(stops, point .. "*")
  end
  if journey.hits[#journey.hits] ~= journey.to then table.insert(stops, journey.to) end
  return table.concat(stops, "/")
end

function notation.write(journeys)
  local routes, counts = {}, {}
  for _, journey in ipairs(journeys) do
    local route = route_of(journey)
    -- Of several checkers that go together, only the first can have hit.
    if counts[route .. "*"] then route = route .. "*" end
    if not counts[route] then table.insert(routes, route) end
    counts[route] = (counts[route] or 0) + 1
  end
  for i, route in ipairs(routes) do
    if counts[route] > 1 then routes[i] = route .. "(" .. counts[route] .. ")" end
  end
  return table.concat(routes, " ")
end

return notation
