-- The road, which is a ring of towns.
local towns = deck("towns.csv")

function towns.after(town, steps)
  return (town + steps - 1) % #towns + 1
end

-- What the goods from these towns fetch.
function towns.worth(load)
  local coins = 0
  for _, town in ipairs(load) do
    coins = coins + towns[town].price
  end
  return coins
end

return towns
