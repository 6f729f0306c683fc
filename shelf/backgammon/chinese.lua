-- Every text in Simplified Chinese, by its English or its key.
return {
  Backgammon = "西洋双陆棋",
  ["Race your checkers home, hit the stragglers, and double when you dare."] = "掷骰竞速回家，击落对方孤子，看准时机加倍。",
  ["Points to win"] = "获胜分数",
  ["A match to 1 is a single game, without the doubling cube."] = "1 分制只下一局，不用加倍骰。",

  move = "按 {high}-{low} 移动你的棋子",
  enter = "用 {high}-{low} 从中梁入场",
  short = "掷出 {high}-{low}，但只能走 {n} 步",
  cube = "掷骰，或先提出加倍",
  doubled = "接受则本局算 {value} 分，放弃则输 {stake} 分",
  roll = "掷骰",
  double = "加倍",
  take = "接受",
  drop = "放弃",

  ["{seat} throws the higher die and starts"] = "{seat} 点数较大，先走",
  ["{seat} rolls {high}-{low}"] = "{seat} 掷出 {high}-{low}",
  ["{seat} plays {moves}"] = "{seat} 走 {moves}",
  ["{seat} hits with {moves}"] = "{seat} 走 {moves}，击落对方棋子",
  ["{seat} rolls {high}-{low} and cannot enter from the bar"] = "{seat} 掷出 {high}-{low}，无法从中梁入场",
  ["{seat} rolls {high}-{low} and has no legal move"] = "{seat} 掷出 {high}-{low}，无棋可走",
  ["{seat} doubles to {value}"] = "{seat} 提出加倍到 {value}",
  ["{seat} drops the double"] = "{seat} 不接受加倍，放弃本局",
  ["{seat} takes, and owns the cube at {value}"] = "{seat} 接受加倍，持有加倍骰，倍数为 {value}",
  ["{seat} needs one more point: no doubling in this Crawford game"] = "{seat} 只差 1 分：本局为克劳福德局，不能加倍",
  ["{seat} wins the game, for 1 point"] = "{seat} 赢下本局，得 1 分",
  ["{seat} wins the game, for {points} points"] = "{seat} 赢下本局，得 {points} 分",
  ["{seat} wins a gammon, for {points} points"] = "{seat} 全胜，得 {points} 分",
  ["{seat} wins a backgammon, for {points} points"] = "{seat} 完胜，得 {points} 分",

  ["{seat} bore off first and won the match"] = "{seat} 率先移出全部棋子，赢得比赛",
  ["{seat} won the match with a gammon"] = "{seat} 以全胜赢得比赛",
  ["{seat} won the match with a backgammon"] = "{seat} 以完胜赢得比赛",
  ["{seat} resigned the match"] = "{seat} 认输",

  ["{seat} wins"] = "{seat} 获胜",
  ["1 point"] = "1 分",
  ["{points} points"] = "{points} 分",
  ["A gammon: {points} points"] = "全胜：{points} 分",
  ["A backgammon: {points} points"] = "完胜：{points} 分",
  ["Cannot enter"] = "无法入场",
  ["No legal move"] = "无棋可走",
  ["Doubling cube: the stake is {value}"] = "加倍骰：倍数为 {value}",
  ["Point {n}"] = "{n} 号位",
  ["Opponent's bar"] = "对方的中梁",
  ["Opponent's tray"] = "对方的棋槽",
  Bar = "中梁",
  Tray = "棋槽",
  Goal = "目标",
  Score = "得分",
  Pips = "点数",

  rules = [[
把你的十五枚棋子绕棋盘走回内盘（右下角的 6 到 1 号位），再移出棋盘。先移出全部棋子的一方赢得本局。你从 24 号位走向 1 号位，对方方向相反。

# 走棋

双方各掷一枚骰子，点数大的先走，并使用这两个点数。此后轮流掷两枚骰子。

- 每枚骰子让一枚棋子前进相应的格数。同一枚棋子可以先后走两枚骰子。
- 两枚骰子点数相同时，走四次。
- 不能落在有对方两枚或更多棋子的位置。
- 能走的骰子必须走完。两枚骰子都能单独走、却不能都走时，必须走点数大的。

先点棋子再点落点，也可以拖动。确认之前可以撤销。

# 击落

独占一个位置的棋子是孤子。落在对方的孤子上，就把它击落到棋盘中间的中梁上。中梁上有棋子的一方，必须先让它从起点重新入场，才能走别的棋子：掷 1 进 24 号位，掷 6 进 19 号位。

# 移出

你的棋子全部在内盘时，可以按骰子的点数，把相应位置的一枚棋子移到右侧的棋槽。点数大于你最靠后的棋子所在的位置时，就移出那枚棋子。

# 计分

先达到目标分数的一方赢得比赛。每局的分值是：

- 输家已移出棋子：1 分；
- 输家一枚也没有移出，称为全胜：2 分；
- 输家一枚也没有移出，且还有棋子在中梁上或赢家的内盘里，称为完胜：3 分。

# 加倍骰

掷骰之前，你可以提出把本局的分值加倍。对方可以放弃，按原来的倍数输掉本局；也可以接受，并持有加倍骰。此后只有持有者才能再次加倍。无人加倍时，加倍骰显示 64，倍数为 1。

现有倍数已足以让你赢得比赛时，你不能加倍。首次有一方距目标只差 1 分时，下一局不能加倍，这就是克劳福德规则。

# 看懂棋桌

玩家栏里棋子旁的数字是“点数”：这一方的棋子总共还要走的格数，越少越好。对方刚走的棋子会发光，虚线圈是它们的起点。

记录按走棋一方的编号书写：13/8 表示从 13 号位走到 8 号位，星号表示击落，(2) 表示两枚棋子，bar 是中梁，off 是移出。]],
}
