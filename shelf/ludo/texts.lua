-- The game's words. English is the key of its own translation, so only asks and commands need `en`.
local texts = {}

texts.rules = [[
Be the first to bring all your pawns from your yard, once round the board, and up your own column to home.

# Your turn

Press Roll to throw the die, and move one pawn clockwise by that many squares. You must move if you can.
If there is only one move, it is made for you.

- It takes a six to bring a pawn out of your yard. It goes to your start, the square with your arrow.
- After a six you throw again, even if you could not move. A third six in a row is not played, and ends your turn.
- It takes an exact throw to get home.

# Meeting other pawns

- Land on a rival's pawn to capture it: it goes back to its yard.
- The four starts and the four stars are safe. Any pawns may share them, and none is captured there.
- On any other square of the track, two or more pawns of one colour are a block.
- No rival may land on a block or pass it. Its owner may, and its pawns move one at a time.
- Only your own pawns enter your column.

# The end

The game ends when somebody has every pawn home. The others are ranked by their pawns at home, and then by
who has the fewest steps left. The pawns of a player who resigns go back to their yard.]]

-- Why a throw moved nothing: a line for the log, and a note to go beside the die.
texts.WASTED = {
  needs_six = { line = "{seat} throws {die}, but needs a six to come out", note = "Needs a six" },
  too_high = { line = "{seat} throws {die}, but needs an exact throw to get home", note = "Too high" },
  blocked = { line = "{seat} throws {die}, but a block is in the way", note = "Blocked" },
  third_six = { line = "{seat} throws a third six, and loses the turn", note = "Third six" },
}

local en = {
  throw = "Press Roll, in your yard",
  move = "You threw {die}. Press a pawn",
  roll = "Roll",
  ["move.choice"] = "Move pawn {value}",
}

local zh = {
  Ludo = "鲁多棋",
  ["Throw a six, race round the board, and send your rivals back to the start."] = "掷出六点出发，绕盘飞奔，把对手撞回老家。",
  ["Pawns each"] = "每人棋子数",
  ["Two make a short game."] = "两枚棋子可以速战速决。",
  ["Begin with one pawn out"] = "开局时已有一枚棋子出发",

  throw = "点你营地里的“掷骰”",
  move = "你掷出了 {die}，点一枚棋子来走",
  roll = "掷骰",
  ["move.choice"] = "走 {value} 号棋子",

  ["{seat} throws {die} and moves a pawn"] = "{seat} 掷出 {die}，走了一枚棋子",
  ["{seat} throws {die} and brings a pawn out"] = "{seat} 掷出 {die}，一枚棋子出发",
  ["{seat} throws {die} and gets a pawn home"] = "{seat} 掷出 {die}，一枚棋子到达终点",
  ["{seat} throws {die} and captures a pawn of {captured_seat}"] = "{seat} 掷出 {die}，撞回了 {captured_seat} 的一枚棋子",
  ["{seat} throws {die}, but needs a six to come out"] = "{seat} 掷出 {die}，但要掷出 6 才能出发",
  ["{seat} throws {die}, but needs an exact throw to get home"] = "{seat} 掷出 {die}，但点数正好才能到达终点",
  ["{seat} throws {die}, but a block is in the way"] = "{seat} 掷出 {die}，但被路障挡住了",
  ["{seat} throws a third six, and loses the turn"] = "{seat} 连续第三次掷出 6，回合结束",
  ["{seat} has every pawn home."] = "{seat} 的棋子全部到达终点。",
  ["Everybody else has left the game."] = "其他玩家都已退出。",

  Roll = "掷骰",
  ["Needs a six"] = "需要 6 点",
  ["Too high"] = "点数太大",
  Blocked = "被挡住了",
  ["Third six"] = "第三个 6",
  ["Pawns home"] = "到达终点的棋子",
  ["Steps left"] = "剩余步数",
  ["{seat} is to throw"] = "轮到 {seat} 掷骰",
  ["{seat} threw {die}"] = "{seat} 掷出了 {die}",
  ["{seat}: pawn {pawn}, in the yard"] = "{seat} 的 {pawn} 号棋子，在营地",
  ["{seat}: pawn {pawn}, on square {square}, {left} from home"] = "{seat} 的 {pawn} 号棋子，在第 {square} 格，离终点 {left} 步",
  ["{seat}: pawn {pawn}, in the column, {left} from home"] = "{seat} 的 {pawn} 号棋子，在终点通道，离终点 {left} 步",
  ["{seat}: pawn {pawn}, home"] = "{seat} 的 {pawn} 号棋子，已到终点",

  rules = [[
让自己的棋子从营地出发，绕棋盘一圈，再沿自己的终点通道到达终点。最先全部到达者获胜。

# 你的回合

掷骰子，按点数顺时针走一枚棋子。能走就必须走。只有一种走法时，会自动替你走。

- 掷出 6 才能让一枚棋子离开营地，放到你的起点，也就是画着你的箭头的那一格。
- 掷出 6 后再掷一次，即使无棋可走。连续第三个 6 作废，回合结束。
- 点数正好才能到达终点。

# 棋子相遇

- 停在对手的棋子上，就把它撞回营地。
- 四个起点和四个星格是安全格。任何棋子都可以同处一格，不会被撞回。
- 在跑道的其他格子上，两枚或更多同色棋子构成路障。对手不能停在上面，也不能越过。路障的主人不受阻挡，路障中的棋子每次只走一枚。
- 只有你自己的棋子能进入你的终点通道。

# 结束

有人的棋子全部到达终点时，游戏结束。其他人先按到达终点的棋子数排名，相同时剩余步数少者在前。认输者的棋子回到营地。]],
}

texts.translations = { en = en, ["zh-Hans"] = zh }

return texts
