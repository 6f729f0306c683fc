-- The rules as players read them, the prompts, and everything in Chinese.
local cards = require("cards")

local texts = {}

texts.rules = [[
Take as few points as you can. Each heart is 1 point, and the queen of spades is 13.

# Passing

Everybody is dealt 13 cards, and passes three of them before seeing what they get: to the left in the first deal,
then to the right, then across. Every fourth deal has no pass.

# Tricks

A trick is one card from each player, going to the left. The highest card of the suit that was led takes it, with
any points in it, and its player leads next. Aces are high, and there are no trumps.

- The two of clubs leads the first trick.
- You must follow the suit that was led. If you have none of it, play any card.
- No heart or queen of spades may be played to the first trick, unless you have nothing else.
- No heart may be led until hearts are broken, which is when one has been played, unless you have only hearts. The
queen of spades does not break hearts.

# Scoring

After 13 tricks, everybody adds the points that they took to their score. But whoever takes all 26 shoots the moon:
they score nothing, and each of the others scores 26.

The game ends after the deal in which somebody reaches the target, usually 100. The lowest score wins, and equal
scores share a place.

If somebody resigns, they come last and their cards are played for them.]]

local en = {
  pass_left = "Press three cards to pass left",
  pass_right = "Press three cards to pass right",
  pass_across = "Press three cards to pass across",
  open = "Press the two of clubs to begin",
  lead = "Press a card to lead",
  follow = "Press a card: {suit} if you can",
  pass = "Pass cards",
}

local zh = {
  Hearts = "红心大战",
  ["Dodge the hearts and the queen of spades, or take them all and shoot the moon."] = "躲开红心和黑桃 Q，或者把它们全部收下，一举翻盘。",
  rules = [[
得分越少越好。每张红心算 1 分，黑桃 Q 算 13 分。

# 传牌

每人发 13 张牌，先传出三张，然后才能看到收到的牌：第一局传给左家，第二局传给右家，第三局传给对家，第四局不传，如此循环。

# 出牌

每人向左依次出一张牌，合为一墩。首出花色中最大的牌赢得这一墩和其中的分，并由这位玩家首出下一墩。A 最大，没有将牌。

- 第一墩由梅花 2 首出。
- 必须跟首出的花色；没有这种花色时，可以出任何牌。
- 第一墩不能出红心或黑桃 Q，除非手里没有别的牌。
- 有人出过红心（红心已破）之后才能首出红心，除非手里只剩红心。黑桃 Q 不算破红心。

# 计分

13 墩打完后，各人把收到的分加入总分。但若有人收齐全部 26 分，就是“全收”：此人不加分，其余每人加 26 分。

某一局结束后，若有人达到目标分（通常为 100），游戏结束。总分最低者获胜，同分者名次并列。

认输的玩家排在最后，其手牌由系统代打。]],

  ["Target score"] = "目标分",
  ["The game ends when somebody has this many points"] = "有人达到这个分数时游戏结束",

  pass_left = "点选三张牌传给左家",
  pass_right = "点选三张牌传给右家",
  pass_across = "点选三张牌传给对家",
  open = "点梅花 2 开始",
  lead = "点一张牌首出",
  follow = "点一张牌，有{suit}须跟",
  pass = "传牌",
  cards = "牌",
  clubs = "梅花",
  diamonds = "方块",
  spades = "黑桃",
  hearts = "红心",

  ["{seat} passes {cards} to {to_seat}"] = "{seat} 把 {cards} 传给 {to_seat}",
  ["Everybody has passed three cards"] = "大家都传出了三张牌",
  ["{seat} leads {card}"] = "{seat} 首出 {card}",
  ["{seat} plays {card}"] = "{seat} 出 {card}",
  ["{seat} breaks hearts"] = "{seat} 破了红心",
  ["{seat} takes the trick"] = "{seat} 赢得这一墩",
  ["{seat} takes the trick and 1 point"] = "{seat} 赢得这一墩，收 1 分",
  ["{seat} takes the trick and {n} points"] = "{seat} 赢得这一墩，收 {n} 分",
  ["{seat} shoots the moon!"] = "{seat} 全收！",
  ["{seat} scores {n}, and has {total}"] = "{seat} 加 {n} 分，共 {total} 分",
  ["Deal {n} begins"] = "第 {n} 局开始",

  Score = "总分",
  ["This deal"] = "本局",
  ["Deal {n} · game to {target}"] = "第 {n} 局 · 打到 {target} 分",
  ["You scored {n} · game to {target}"] = "上局你加 {n} 分 · 打到 {target} 分",
  ["You scored {n} · no passing this deal"] = "上局你加 {n} 分 · 本局不传牌",
  ["{hearts} · {seat} took Q♠"] = "{hearts} · {seat} 收了 Q♠",
  ["{hearts} · Q♠ to come"] = "{hearts} · Q♠ 还没人收",
  ["Hearts broken"] = "红心已破",
  ["Hearts not broken"] = "红心未破",
  ["Everybody else resigned"] = "其他玩家都已认输",
  ["{seat} reached {n}. The lowest score wins."] = "{seat} 达到 {n} 分。最低分获胜。",
  ["{moon_seat} shot the moon, and {seat} reached {n}"] = "{moon_seat} 全收，{seat} 达到 {n} 分",
}

-- Wherever the page words a command, "QS" reads as "Q♠".
for _, card in ipairs(cards.DECK) do
  en[card], zh[card] = cards.WRITTEN[card], cards.WRITTEN[card]
end

texts.translations = { en = en, ["zh-Hans"] = zh }

return texts
