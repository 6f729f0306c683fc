-- Which groups are dead when both players have passed. The rules suggest this marking, and the bot checks one by it.
local Board, playouts = require("board"), require("playouts")

local life = {}

local MOST_PLAYOUTS, MOST_WORK = 96, 180000

--- A group is marked dead if its outlook is below this. Between it and its negative, a group is in doubt.
life.DEAD = -0.3

--- From 1 if a group always survives the series of playouts, to -1 if its points always go to the enemy.
function life.outlook(series, group)
  local total = 0
  for _, stone in ipairs(group.stones) do
    total = total + series.ownership(stone, group.colour)
  end
  return total / #group.stones
end

--- The board's groups, each with its `outlook`. The same board always gets the same answer.
function life.judge(rows)
  local board = Board.read(rows)
  local series, groups = playouts.from(board, 1), Board.groups(board)
  for round = 1, MOST_PLAYOUTS do
    series.play(round % 2 + 1)
    if series.work > MOST_WORK then break end
  end
  for _, group in ipairs(groups) do
    group.outlook = life.outlook(series, group)
  end
  return groups
end

--- The names of those that look dead, among groups that have an `outlook`.
function life.dead_among(groups)
  local dead = {}
  for _, group in ipairs(groups) do
    if group.outlook < life.DEAD then dead[#dead + 1] = group.name end
  end
  return dead
end

return life
