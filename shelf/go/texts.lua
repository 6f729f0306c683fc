-- The rules as players read them, the prompts, and everything in Chinese.
local texts = {}

texts.rules = [[
Surround more of the board than your opponent. Black moves first. On your turn, put a stone on an empty crossing, or
pass. Stones never move.

# Capturing

Stones of one colour that are joined along the lines are a group. The empty points next to a group are its
liberties. Fill the last liberty of an enemy group, and it is captured and taken off.

- You may not play a stone that leaves its own group with no liberty, unless it captures. So a group with two
separate holes, called eyes, can never be captured.
- You may not bring back an earlier position of the board. A point where that would happen, usually a ko, shows a
hollow square. Play elsewhere first.

# The end

Pass when your borders are closed and no move gains anything. After two passes in a row, whoever passed first marks
the dead groups: those that could not escape capture. A suggestion is already ticked. If the other player accepts,
those stones come off and the board is counted.

Either player may play on instead. The next two passes in a row then end the game with every stone counted as alive,
so first capture all that you think are dead. That costs you no points.

# Counting

You get a point for each of your stones on the board, and for each empty point that your stones alone surround.
Captured stones are not counted. White adds the komi, usually 7.5, for moving second. The higher total wins.

A game that reaches 3,000 moves is counted as it stands.]]

local en = {
  move = "Press a point to play, or pass",
  play_out = "Capture any dead stones, then pass",
  mark = "Press the dead groups, if any",
  count = "Count",
  review = "Are the faded stones dead?",
  pass = "Pass",
  accept = "Accept",
  play_on = "Play on",
  dead = "Dead groups",
}

local zh = {
  Go = "围棋",
  ["Surround more of the board than your opponent, one stone at a time."] = "一子一子落下，围出比对手更大的地盘。",
  rules = [[
围出比对手更大的地盘。黑方先行。轮到你时，在空的交叉点上落一子，或者停一手。棋子落下后不再移动。

# 提子

沿线相连的同色棋子是一块棋，与它相邻的空点叫作气。堵住对方一块棋的最后一口气，就把它从棋盘上提走。

- 除非能提子，否则不能下在使己方无气的点上。因此，有两个分开的眼的棋永远不会被提走。
- 不能使棋盘重现先前的局面。这样的点通常是劫，会标上空心方块，须先在别处落子。

# 终局

边界都已封好、再下也无利可图时，就停一手。双方连续停一手后，先停的一方标出死棋，也就是逃不掉被提的棋。建议的死棋已经选好。另一方同意后，拿掉死棋并数子。

任何一方都可以要求继续下。此后双方再连续停一手，对局即告结束，盘上的棋子全部算活棋，所以请先提掉你认为已死的棋。这样做不会损失点数。

# 数子

你在盘上的每颗棋子算一点，只被你的棋子围住的每个空点也算一点。提走的棋子不计。白方后行，另加贴目，通常为 7.5 点。总数多的一方获胜。

对局达到 3000 手时，按当时的盘面数子。]],

  ["Board size"] = "棋盘大小",
  ["Lines each way"] = "纵横的路数",
  Komi = "贴目",
  ["Points that White gets for moving second"] = "白方因后行而得到的点数",

  move = "点一个交叉点落子，或停一手",
  play_out = "提掉死棋，然后停一手",
  mark = "点选死棋（如果有）",
  count = "数子",
  review = "变淡的棋子是死棋吗？",
  pass = "停一手",
  accept = "同意",
  play_on = "继续下",
  dead = "死棋",

  ["{seat} passes"] = "{seat} 停一手",
  ["{seat} plays {at}"] = "{seat} 下在 {at}",
  ["{seat} plays {at} and captures {n}"] = "{seat} 下在 {at}，提 {n} 子",
  ["{seat} marks no stones as dead"] = "{seat} 认为没有死棋",
  ["{seat} marks as dead: {groups}"] = "{seat} 标出死棋：{groups}",
  ["{seat} accepts the count"] = "{seat} 同意数子结果",
  ["{seat} plays on. After two more passes, every stone counts as alive."] = "{seat} 要求继续下。双方再连续停一手后，所有棋子都算活棋。",
  ["The game has reached {n} moves, so the board is counted as it stands"] = "对局已达 {n} 手，按现在的盘面数子",
  ["Black has {black} points, and White has {white}"] = "黑方 {black} 点，白方 {white} 点",

  Black = "黑方",
  White = "白方",
  Colour = "执子",
  Points = "点数",
  Captures = "提子",
  ["Move {n} · komi {komi}"] = "第 {n} 手 · 贴 {komi}",
  ["{seat} has resigned"] = "{seat} 已认输",
  ["{seat} has passed"] = "{seat} 停了一手",
  ["Every stone left will count as alive"] = "留在盘上的棋子都将算作活棋",
  ["Suggested count: Black {black}, White {white}"] = "按建议数子：黑 {black}，白 {white}",
  ["Black {black} · White {area} + {komi} komi = {white}"] = "黑 {black} · 白 {area} + 贴 {komi} = {white}",
  ["{colour} wins by {n}"] = "{colour}胜 {n} 点",
  ["{colour} wins by resignation"] = "{colour}中盘胜",
  ["The count is level"] = "双方点数相同，和棋",
}

texts.translations = { en = en, ["zh-Hans"] = zh }

return texts
