-- The five goods, and bundles of them. A bundle is a table such as { timber = 2, salt = 1 }.
local goods = { "timber", "slate", "flax", "honey", "salt" }

function goods.none()
  return { timber = 0, slate = 0, flax = 0, honey = 0, salt = 0 }
end

function goods.count(bundle)
  local count = 0
  for _, good in ipairs(goods) do
    count = count + (bundle[good] or 0)
  end
  return count
end

-- One name for each good in the bundle: { "timber", "timber", "salt" }.
function goods.list(bundle)
  local list = {}
  for _, good in ipairs(goods) do
    for _ = 1, bundle[good] or 0 do
      list[#list + 1] = good
    end
  end
  return list
end

-- What fills a blank with "2 timber and 1 salt", in the reader's language.
function goods.words(bundle)
  local words = {}
  for _, good in ipairs(goods) do
    if (bundle[good] or 0) > 0 then words[#words + 1] = { text = "{n} {good}", n = bundle[good], good = good } end
  end
  return words
end

function goods.covers(hand, bundle)
  for _, good in ipairs(goods) do
    if hand[good] < (bundle[good] or 0) then return false end
  end
  return true
end

-- The fields of a form: a stepper for each good, from 0 to what `most` has of it.
function goods.steppers(most, start)
  local fields = {}
  for _, good in ipairs(goods) do
    local top = most[good] or 0
    fields[good] = between(0, top, { start = math.min(top, start and start[good] or 0) })
  end
  return fields
end

return goods
