-- The empty board and its spaces, built once. A checker is 1 wide, and 0, 0 is the middle of the bar.
-- Every player sees the same board, with their own home at the bottom right.
local artwork = {}

local BAR_EDGE <const>, FELT_EDGE <const>, FELT_END <const> = 0.52, 6.52, 6.8
local POINT_LENGTH <const>, TRAY_X <const>, RAIL_Y <const> = 5.4, 7.24, 7.13
local ROW_Y <const> = FELT_END - POINT_LENGTH / 2

local WALNUT, DARK_WALNUT, SHADOW = { "#7a4a28", "#5a3319" }, "#2e190b", "#00000038"
local BRASS, INLAY, FELT = "#d2ab5c", "#f0dcae", { "#1f5c49", "#184c3c" }
-- Each pair runs from a point's base to its tip.
local POINT_FILLS = { [0] = { "#c9a869", "#e2c88f" }, { "#8f2b24", "#b5432f" } }

artwork.INLAY, artwork.BRASS, artwork.TRAY_X = INLAY, BRASS, TRAY_X
artwork.HALF_X, artwork.FELT_END = (BAR_EDGE + FELT_EDGE) / 2, FELT_END

-- Returns a point's x, and 1 if it is in the near row or -1 if it is in the far one.
function artwork.place_of(point)
  local column, row = point <= 12 and point or 25 - point, point <= 12 and 1 or -1
  return column <= 6 and FELT_EDGE + 0.5 - column or 6.5 - BAR_EDGE - column, row
end

-- The y of the top one of so many checkers on a point, where they close up to fit.
function artwork.top_checker_y(row, count)
  return row * (FELT_END + 0.5 - math.min(count, POINT_LENGTH))
end

-- A rectangle by its centre.
function artwork.box(x, y, width, height, paint)
  paint.shape, paint.x, paint.y, paint.width, paint.height = "rect", x - width / 2, y - height / 2, width, height
  return paint
end

local box, shapes, spaces = artwork.box, {}, {}

local function draw(shape)
  shapes[#shapes + 1] = shape
end

local function draw_case()
  draw(box(0.46, 0, 15, 15, { radius = 0.36, fill = WALNUT, texture = "wood" }))
  draw(box(0.46, 0, 14.9, 14.9, { radius = 0.32, stroke = "#ffe2b033", stroke_width = 0.04 }))
  for side = -1, 1, 2 do
    draw(box(side * artwork.HALF_X, 0, 6, 2 * FELT_END, { fill = FELT, texture = "felt" }))
    draw(
      box(
        TRAY_X,
        side * ROW_Y,
        1.04,
        POINT_LENGTH + 0.1,
        { radius = 0.12, fill = "#123a2e", stroke = DARK_WALNUT, stroke_width = 0.07 }
      )
    )
  end
end

local function draw_point(point)
  local x, row = artwork.place_of(point)
  local base, tip, fill = row * FELT_END, row * (FELT_END - POINT_LENGTH - 0.15), POINT_FILLS[point % 2]
  draw({
    shape = "polygon",
    points = { { x - 0.47, base }, { x + 0.47, base }, { x, tip } },
    fill = row == 1 and { fill[2], fill[1] } or fill,
  })
  draw({ shape = "text", x = x, y = row * RAIL_Y, text = point, size = 0.46, fill = INLAY })
end

-- The shade that the rim casts on the felt, the seam where the case folds, and its hinges.
local function draw_fittings()
  for side = -1, 1, 2 do
    local x = side * artwork.HALF_X
    draw(box(x, 0.15 - FELT_END, 6, 0.3, { fill = { "#00000066", "#00000000" } }))
    draw(box(x, 0, 5.9, 2 * FELT_END - 0.1, { stroke = SHADOW, stroke_width = 0.1 }))
    draw(box(x, 0, 6.04, 2 * FELT_END + 0.04, { stroke = DARK_WALNUT, stroke_width = 0.06 }))
  end
  draw({ shape = "line", points = { { 0, -7.47 }, { 0, 7.47 } }, stroke = DARK_WALNUT, stroke_width = 0.05 })
  for side = -1, 1, 2 do
    draw(box(0, side * 4.7, 0.56, 0.9, { radius = 0.07, fill = { "#e0bf76", "#a47c34" } }))
    draw(box(0, side * 4.7, 0.12, 0.96, { radius = 0.05, fill = "#85621f" }))
  end
end

local function add_space(name, label, x, y, height, stack)
  spaces[#spaces + 1] = { name = name, label = label, x = x, y = y, width = 1, height = height, stack = stack }
  return spaces[#spaces]
end

draw_case()
for point = 1, 24 do
  local x, row = artwork.place_of(point)
  local label = { text = "Point {n}", n = point }
  draw_point(point)
  add_space(point, label, x, row * ROW_Y, POINT_LENGTH, row == 1 and "up" or "down")
end
draw_fittings()
-- A checker that is hit waits beside the row that it must enter.
add_space("bar", "Bar", 0, -2.2, 3, "up").first = true
add_space("their_bar", "Opponent's bar", 0, 2.2, 3, "down")
add_space("off", "Tray", TRAY_X, ROW_Y, POINT_LENGTH, "up")
add_space("their_off", "Opponent's tray", TRAY_X, -ROW_Y, POINT_LENGTH, "down")

artwork.shapes, artwork.spaces = shapes, spaces

return artwork
