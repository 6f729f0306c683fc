-- The rules text, the prompts, and sentences that are chosen by what happened.
local texts = {
  CANNOT_ENTER = "{seat} rolls {high}-{low} and cannot enter from the bar",
  CANNOT_MOVE = "{seat} rolls {high}-{low} and has no legal move",
  ENDINGS = {
    single = "{seat} bore off first and won the match",
    gammon = "{seat} won the match with a gammon",
    backgammon = "{seat} won the match with a backgammon",
  },
}

-- The log's line for the end of a game.
function texts.win(how, points)
  if how == "gammon" then return "{seat} wins a gammon, for {points} points" end
  if how == "backgammon" then return "{seat} wins a backgammon, for {points} points" end
  return points == 1 and "{seat} wins the game, for 1 point" or "{seat} wins the game, for {points} points"
end

-- The same news, under the winner's name on the board.
function texts.banner(how, points)
  if how == "gammon" then return "A gammon: {points} points" end
  if how == "backgammon" then return "A backgammon: {points} points" end
  return points == 1 and "1 point" or "{points} points"
end

texts.rules = [[
Race your fifteen checkers round the board to your home, points 6 to 1 at the bottom right, and then bear them
off. The first to bear off all fifteen wins the game. You move from 24 towards 1, and your opponent comes the
other way.

# Moving

Each player throws one die, and the higher starts by playing both. After that you take turns to roll two dice.

- Each die moves one checker that many points. The same checker may take both, one after the other.
- A double is played four times.
- You cannot land on a point that holds two or more of your opponent's checkers.
- You must play as many of the dice as you can. If you can play either but not both, play the higher.

Press a checker and then where it goes, or drag it. You can undo until you confirm the turn.

# Hitting

A checker alone on a point is a blot. Land on it, and it goes to the bar in the middle. A player with a
checker on the bar can move nothing else until it has entered at the far end: a 1 enters on point 24, and a 6
on point 19.

# Bearing off

While all your checkers are home, a die can take one off the point of that number, into the tray on the right.
A die higher than your highest checker takes that checker off.

# Scoring

The first to reach the goal wins the match. A game is worth:

- 1 point, if the loser has borne off a checker;
- 2 for a gammon, if the loser has borne off none;
- 3 for a backgammon, if the loser also has a checker on the bar or in the winner's home.

# The doubling cube

Before you roll, you may offer to double what the game is worth. Your opponent drops, and loses the game at
the old stake, or takes, and then owns the cube. Only its owner may double again. The cube shows 64 until it
is first turned, and the stake is then 1.

You cannot double if the stake is already enough to win you the match. When a player first comes within one
point of the goal, the next game is played without the cube. That is the Crawford rule.

# Reading the table

The number beside the checker in a player's panel is their pips: how far all their checkers have yet to go, so
fewer is better. Your opponent's last move glows, and rings show where it began. The log numbers the points
from the mover's side: 13/8 moves from 13 to 8, a star is a hit, and (2) means two checkers.]]

texts.translations = {
  en = {
    move = "Move your checkers by {high}-{low}",
    enter = "Enter from the bar with {high}-{low}",
    short = "{high}-{low}: you can play only {n} of the dice",
    cube = "Roll, or double the stake",
    doubled = "Play on for {value}, or drop and lose {stake}",
    roll = "Roll",
    double = "Double",
    take = "Take",
    drop = "Drop",
  },
  ["zh-Hans"] = require("chinese"),
}

return texts
