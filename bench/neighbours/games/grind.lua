-- Each step takes most of what a step may, so a search of it takes many seconds.
-- luacheck: read globals ask drawn
local game = { name = "Grind", seats = 2, secrets = false }

function game.view()
  return {}
end

function game.play()
  local sum = 0
  for _ = 1, 1000 do
    ask(1, "go", { 1, 2 })
    for number = 1, 1500000 do
      sum = sum + number
    end
  end
  return drawn()
end

return game
