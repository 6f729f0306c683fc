-- The rules for a newcomer, the prompts, and the Chinese.
local texts = {}

texts.tagline = "No luck and no secrets: trap the other king before yours is trapped."

texts.rules = [[
White moves first, and then the players take turns to move one man. You win by checkmate: attacking the other king so
that it has no escape.

# How the men move

A man captures by moving onto an enemy man's square. Only the knight can jump over others.

- The king goes one square in any direction.
- The queen goes any distance in a straight line or along a diagonal.
- A rook goes any distance in a straight line.
- A bishop goes any distance along a diagonal.
- A knight jumps two squares one way and one square to the side.
- A pawn goes one square forward, or two on its first move. It captures one square diagonally forward.

# Check

A king that is attacked is in check. You may never leave your king in check: move it, take the attacker, or put a man in
between. If you cannot, that is checkmate.

# Special moves

- Castling: move your king two squares towards a rook, and the rook hops over it. Neither may have moved before, and the
squares between them must be empty. The king may not be in check, cross an attacked square or land on one.
- En passant: a pawn that has just gone two squares can be taken by an enemy pawn as if it had gone one, but only on the
very next move.
- Promotion: a pawn that reaches the far side becomes a queen, a rook, a bishop or a knight, as you choose.

# Draws

These draw the game at once, and nobody has to claim them:

- Stalemate: the player to move is not in check, and has no legal move.
- Too few men to mate: beside the kings there is nothing, one knight, or only bishops on squares of one colour.
- The same position stands for the third time, with the same player to move and the same rights to castle and to take en
passant.
- Each player has made fifty moves with no capture and no pawn's move, unless the last of them is checkmate.

From your second move on, you may offer a draw on your turn, and then move as usual. The offer stands until the other
player accepts, declines or moves. You may offer three times in a game, at least ten moves apart.

# The panels

Each player's panel shows the men that they have taken, and any lead in points. A pawn counts 1, a knight or a bishop 3,
a rook 5 and a queen 9. Points are only a guide, and never decide the game.]]

texts.endings = {
  checkmate = "{seat} wins by checkmate",
  resignation = "{seat} resigns",
  agreement = "{seat} agrees to a draw",
  stalemate = "Drawn by stalemate",
  material = "Drawn: too few men are left to mate",
  repetition = "Drawn: the same position has stood three times",
  fifty_moves = "Drawn: fifty moves with no capture and no pawn's move",
}

local english = {
  move = "Press a piece, then where it goes",
  escape_check = "Check! Press a piece to answer it",
  move_or_draw = "Accept the draw, or move to play on",
  draw_offered = "You are offered a draw",
  offer_draw = "Offer a draw",
  accept_draw = "Accept the draw",
  decline_draw = "Decline",
}

local chinese = {
  Chess = "国际象棋",
  [texts.tagline] = "不靠运气，没有秘密：抢先将死对方的王。",

  move = "先点棋子，再点要去的格子",
  escape_check = "将军！请点一枚棋子应将",
  move_or_draw = "接受和棋，或走一步继续对局",
  draw_offered = "对方提议和棋",
  offer_draw = "提和",
  accept_draw = "接受和棋",
  decline_draw = "拒绝",
  promotion = "升变",

  pawn = "兵",
  knight = "马",
  bishop = "象",
  rook = "车",
  queen = "后",
  king = "王",
  White = "白方",
  Black = "黑方",
  Colour = "执子",
  Captured = "吃子",
  ["{square}, in check"] = "{square}，被将军",

  ["{seat} moves the {man} from {from} to {to}"] = "{seat} 把{man}从 {from} 走到 {to}",
  ["{seat} takes the {taken} on {to} with the {from} {man}"] = "{seat} 用 {from} 的{man}吃掉 {to} 的{taken}",
  ["{seat} takes a pawn en passant, from {from} to {to}"] = "{seat} 吃过路兵，从 {from} 走到 {to}",
  ["{seat} castles kingside"] = "{seat} 短易位",
  ["{seat} castles queenside"] = "{seat} 长易位",
  ["{seat} promotes the pawn to a {man}"] = "{seat} 把兵升变为{man}",
  ["{seat} gives check"] = "{seat} 将军",
  ["{seat} offers a draw"] = "{seat} 提议和棋",
  ["{seat} declines the draw"] = "{seat} 拒绝和棋",

  [texts.endings.checkmate] = "{seat} 将死对方获胜",
  [texts.endings.resignation] = "{seat} 认输",
  [texts.endings.agreement] = "{seat} 同意和棋",
  [texts.endings.stalemate] = "和棋：无子可动",
  [texts.endings.material] = "和棋：子力不足，无法将死",
  [texts.endings.repetition] = "和棋：同一局面出现三次",
  [texts.endings.fifty_moves] = "和棋：五十回合没有吃子，也没有动兵",

  rules = [[
白方先走，双方轮流走一枚棋子。攻击对方的王，使它无路可逃，即为将死，将死对方者获胜。

# 走法

走到对方棋子所在的格子，就把它吃掉。只有马能越过别的棋子。

- 王：横、竖、斜走一格。
- 后：横、竖、斜走，格数不限。
- 车：横、竖走，格数不限。
- 象：斜走，格数不限。
- 马：先直走两格，再向旁边走一格。
- 兵：向前走一格，第一步可以走两格。吃子时向斜前方走一格。

# 将军

王受到攻击，叫作被将军。走完一步后，自己的王不能处于被将军的状态：可以移开王、吃掉进攻的棋子，或用别的棋子挡住。都做不到，就被将死。

# 特殊走法

- 王车易位：把王朝车的方向走两格，车越过王停在它旁边。王和这个车都必须没有走动过，中间不能有棋子。王不能正被将军，也不能经过或到达受攻击的格子。
- 吃过路兵：兵刚走了两格时，对方的兵可以当它只走了一格把它吃掉，但只限紧接着的一步。
- 升变：兵到达底线后，由你选择变成后、车、象或马。

# 和棋

以下情况立即和棋，无须提出：

- 逼和：轮到走棋的一方没有被将军，却无子可动。
- 子力不足：除双方的王以外没有棋子、只有一个马，或只有同色格的象。
- 同一局面第三次出现，并且轮到同一方走，易位和吃过路兵的权利也相同。
- 双方各走了五十步，没有吃子，也没有动兵；最后一步将死的除外。

从自己的第二步起，轮到你时可以提和，然后照常走棋。对方接受、拒绝或走棋之前，提议一直有效。每局最多提和三次，两次之间至少相隔十回合。

# 玩家面板

面板显示各方吃掉的棋子和领先的分数：兵 1 分，马和象各 3 分，车 5 分，后 9 分。分数只供参考，不决定胜负。]],
}

texts.translations = { en = english, ["zh-Hans"] = chinese }

return texts
