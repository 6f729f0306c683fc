-- Deals a fair island: what each land yields and on which throw, and what each harbour sells.
local goods, map = require("goods"), require("map")

local island = {}

local LANDS = { timber = 4, slate = 4, flax = 3, honey = 4, salt = 3 }
local NUMBERS = { 3, 3, 4, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 10, 11, 11 }
local MOST_SWAPS = 2000

local neighbours, junctions = {}, {}
for _, corner in pairs(map.corners) do
  if #corner.hexes == 3 then junctions[#junctions + 1] = corner.hexes end
end
for first, a in ipairs(map.hexes) do
  for second = first + 1, map.LAGOON - 1 do
    local q, r = map.hexes[second].q - a.q, map.hexes[second].r - a.r
    if math.max(math.abs(q), math.abs(r), math.abs(q + r)) == 1 then table.insert(neighbours, { first, second }) end
  end
end

-- Counts what is unfair: like neighbours, a corner that is too rich, a good that is scarce or a glut.
local function faults(lands)
  local count, odds, supply = 0, {}, goods.none()
  for index, land in ipairs(lands) do
    odds[index] = map.odds(land.number)
    if land.good then supply[land.good] = supply[land.good] + odds[index] end
  end
  for _, pair in ipairs(neighbours) do
    local a, b = lands[pair[1]], lands[pair[2]]
    if a.good == b.good then count = count + 1 end
    if a.number == b.number or odds[pair[1]] + odds[pair[2]] == 10 then count = count + 1 end
  end
  for _, hexes in ipairs(junctions) do
    if odds[hexes[1]] + odds[hexes[2]] + odds[hexes[3]] > 13 then count = count + 1 end
  end
  for _, good in ipairs(goods) do
    if supply[good] < 3 * LANDS[good] or supply[good] > 4 * LANDS[good] then count = count + 1 end
  end
  return count
end

-- A { good, number } for each of `map.hexes`. The lagoon has no good of its own.
function island.lands()
  local yields, numbers, lands = shuffle(goods.list(LANDS)), shuffle(copy(NUMBERS)), {}
  for index, good in ipairs(yields) do
    lands[index] = { good = good, number = numbers[index] }
  end
  lands[map.LAGOON] = { number = 7 }

  local least = faults(lands)
  for swap = 1, MOST_SWAPS do
    if least == 0 then break end
    local a, b = lands[math.random(#yields)], lands[math.random(#yields)]
    local field = swap % 2 == 0 and "good" or "number"
    a[field], b[field] = b[field], a[field]
    local now = faults(lands)
    if now <= least then
      least = now
    else
      a[field], b[field] = b[field], a[field]
    end
  end
  return lands
end

-- The good that each harbour sells: all five, and one of them again on the opposite shore.
function island.wares()
  local wares = shuffle({ table.unpack(goods) })
  local twice = math.random(3)
  table.insert(wares, twice + 3, wares[twice])
  return wares
end

return island
