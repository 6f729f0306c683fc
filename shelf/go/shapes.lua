-- What the eight points round an empty point say about playing there.
local shapes = {}

local EMPTY <const>, BORDER <const> = 0, 3

--- Whether the point is a true eye of `colour`: walled in, with too few enemies at its corners to cut the wall.
function shapes.is_eye(cells, width, point, colour)
  -- A border's bits include those of both colours.
  if cells[point - 1] & cells[point + 1] & cells[point - width] & cells[point + width] & colour == 0 then
    return false
  end
  local enemies, on_edge = 0, 0
  for row = point - width, point + width, 2 * width do
    for corner = row - 1, row + 1, 2 do
      if cells[corner] == BORDER then on_edge = 1 end
      if cells[corner] == 3 - colour then enemies = enemies + 1 end
    end
  end
  return enemies + on_edge < 2
end

--- If the point is a dead end among stones of one colour, its way out, where a stone makes or spoils an eye.
function shapes.mouth(cells, sides, point)
  local mouth, walls = nil, BORDER
  for side = 1, 4 do
    local beside = point + sides[side]
    if cells[beside] ~= EMPTY then
      walls = walls & cells[beside]
    elseif mouth then
      return nil
    else
      mouth = beside
    end
  end
  return walls ~= 0 and mouth or nil
end

-- Points of contact that are urgent for both sides, in the manner of the program MoGo. "*" is the point, "X" and
-- "O" are the two colours either way round, "x" is anything but X, "#" the border, and "?" anything.
local URGENT = {
  "XOX .*. ???", -- Bending round a stone that is held on both sides
  "XO. .*. ?.?", -- Bending round a stone where that cannot be cut
  "XO? X*. ?.?", -- Turning at the head of a stone
  "XO? O*. ?X?", -- Cutting, or connecting
  "XO? O*X ???",
  "XO? O*. ?.?",
  "?X? O*O xxx", -- Pushing between two stones
  "X.? O*? ###", -- Blocking along the edge
  "OX? x*O ###",
  "?XO ?*? ###",
}

-- For each mark, a bit for each cell that it allows, with X as Black and then with X as White.
local ALLOWS = {
  { ["."] = 1, X = 2, O = 4, ["#"] = 8, x = 13, ["?"] = 15 },
  { ["."] = 1, X = 4, O = 2, ["#"] = 8, x = 11, ["?"] = 15 },
}
-- Where the marks lie in a pattern's text, clockwise from the top left.
local RING = { 1, 2, 3, 7, 11, 10, 9, 5 }

-- Each pattern in every rotation, mirror image and colouring, as four bits for each place of the ring.
local function list_masks()
  local masks = {}
  for _, pattern in ipairs(URGENT) do
    for variant = 0, 15 do
      local mask, start, step, allows = 0, variant % 4 * 2, variant & 4 == 0 and 1 or -1, ALLOWS[variant // 8 + 1]
      for place = 0, 7 do
        local at = RING[(start + place * step) % 8 + 1]
        mask = mask | allows[pattern:sub(at, at)] << 4 * place
      end
      masks[#masks + 1] = mask
    end
  end
  return masks
end

local masks
local verdicts = {}

local function matches(ring)
  masks = masks or list_masks()
  for index = 1, #masks do
    if masks[index] & ring == ring then return true end
  end
  return false
end

function shapes.is_urgent(cells, width, point)
  local above, below = point - width, point + width
  local ring = 0x1 << cells[above - 1]
    | 0x10 << cells[above]
    | 0x100 << cells[above + 1]
    | 0x1000 << cells[point + 1]
    | 0x10000 << cells[below + 1]
    | 0x100000 << cells[below]
    | 0x1000000 << cells[below - 1]
    | 0x10000000 << cells[point - 1]
  local verdict = verdicts[ring]
  if verdict == nil then
    verdict = matches(ring)
    verdicts[ring] = verdict
  end
  return verdict
end

--- Whether these stones, once captured, leave room for only one eye. Giving up such a clump is how a group
--- is killed from inside, while giving up any other throws away a standoff (a seki).
function shapes.is_killing_clump(stones, width)
  if #stones <= 3 or #stones > 6 then return #stones <= 3 end
  local links, most = 0, 0
  for _, stone in ipairs(stones) do
    local touching = 0
    for _, other in ipairs(stones) do
      local gap = math.abs(stone - other)
      if gap == 1 or gap == width then touching = touching + 1 end
    end
    links, most = links + touching, math.max(most, touching)
  end
  local has_square = links // 2 >= #stones
  if #stones == 6 then return has_square and most == 4 end
  return has_square or most == #stones - 1
end

return shapes
