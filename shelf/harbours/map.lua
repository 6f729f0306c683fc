-- What touches what on the island, which has the same shape in every match.
--
--   map.hexes[i]       { q, r, name, corners }: eighteen lands, and last the lagoon in their midst
--   map.corners[name]  { hexes, links, harbour }: a link is { edge, corner }, one road's length away
--   map.edges[name]    the two corners that it joins
--   map.harbours[i]    { name, quays }, clockwise from the north: a quay is a corner
local map = { hexes = {}, corners = {}, edges = {}, harbours = {} }

local function add_hex(q, r)
  local index, corners = #map.hexes + 1, parts.hex_corners(q, r)
  map.hexes[index] = { q = q, r = r, name = q .. "," .. r, corners = corners }
  for _, name in ipairs(corners) do
    map.corners[name] = map.corners[name] or { hexes = {}, links = {} }
    table.insert(map.corners[name].hexes, index)
  end
  for side, edge in ipairs(parts.hex_edges(q, r)) do
    if not map.edges[edge] then
      local from, to = corners[side], corners[side % 6 + 1]
      map.edges[edge] = { from, to }
      table.insert(map.corners[from].links, { edge = edge, corner = to })
      table.insert(map.corners[to].links, { edge = edge, corner = from })
    end
  end
end

for r = -2, 2 do
  for q = math.max(-2, -2 - r), math.min(2, 2 - r) do
    if q ~= 0 or r ~= 0 then add_hex(q, r) end
  end
end
add_hex(0, 0)
map.LAGOON = #map.hexes

-- A harbour lies off the middle land of each shore. Its quays are on either side of that land's tip.
local SHORES = {
  { "North Harbour", 1, -2 },
  { "North-east Harbour", 2, -1 },
  { "South-east Harbour", 1, 1 },
  { "South Harbour", -1, 2 },
  { "South-west Harbour", -2, 1 },
  { "North-west Harbour", -1, -1 },
}
for tip, shore in ipairs(SHORES) do
  local corners = parts.hex_corners(shore[2], shore[3])
  local quays = { corners[(tip - 2) % 6 + 1], corners[tip % 6 + 1] }
  map.harbours[tip] = { name = shore[1], quays = quays }
  for _, quay in ipairs(quays) do
    map.corners[quay].harbour = tip
  end
end

-- In how many of the 36 throws of two dice a number comes up.
function map.odds(number)
  return 6 - math.abs(7 - number)
end

return map
