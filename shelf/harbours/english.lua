-- The rules for a newcomer, and the wording of asks and commands.
local rules = [[
Settle an island, trade with your rivals, and load the wandering trader's ship. A house is worth 1 point, a town 3,
and each cargo that you deliver 2. The first to reach the goal, usually 15, wins.

# Landing

In turn, each puts a house on a quay: one of the two corners from which a harbour's piers run. Then, in the opposite
order, each puts a second house on any corner. Each of these comes with a road, and with one good from every land
that it touches. The last to land also gets one of the good on their harbour's sign. No two buildings may ever stand
on neighbouring corners.

# The throw

Begin your turn by throwing two dice. The lands with that number yield, for everybody: 1 good for each house at
their corners, and 2 for each town. Woods yield timber, crags slate, blue fields flax, meadows honey and pans salt.
The more dots a number has, the oftener it comes.

- 2 or 12 is high tide. Buildings on quays collect the good on their harbour's sign.
- 7 is a storm. You may keep 5 goods, and 2 more for each quay that you have built on, and must give up the rest.
  Then one kind of good is washed into the lagoon, and the buildings round it collect that.

# Then, in any order

- Build a road for 1 timber and 1 slate. It must join your roads or buildings, and cannot go on through a rival's
  building.
- Build a house on your road, for 1 timber, 2 flax and 1 honey.
- Make a house into a town, for 2 slate, 2 honey and 2 salt.
- Buy any good for 4 of another kind. If you have built at a harbour, the good on its sign costs you only 2.
- Offer up to 4 goods for up to 4 others, three times a turn at most. Your rivals accept, decline or counter, and
  you pick one reply or none. A lone acceptance closes the deal at once.
- Deliver the trader's cargo, if she lies at a harbour where you have built.

Whoever lets 30 seconds pass with no reply gets no more offers until their own turn. Decline all does the same.

# The trader

Her ship calls at every settled harbour, in any order, before she calls at one again, and an anchor marks her next.
She sails for one turn, and lies at anchor for a whole round.

When she arrives, everybody who has built there takes any one good from her hold, in secret. While she stays, each
of them may deliver the four goods that she wants, once, on their own turn.

# The end

The match also ends after its last round, usually the 30th, and then the most points win. Of those who are level on
points, the one with more cargoes is ahead. The buildings of a player who resigns stay where they are, and yield
nothing.]]

local translations = {
  land = "Press a quay for your first house",
  settle = "Press a corner for your next house",
  first_road = "Press an edge for your road",
  start_turn = "Your turn: throw the dice",
  storm = "Storm! Give up your surplus",
  act = "Build, trade, or end your turn",
  reply = "{seat} offers {goods} for {price}",
  await_replies = "Your rivals are replying",
  pick_deal = "With whom will you trade?",
  dues = "The trader is here: pick a gift",

  throw = "Throw",
  end_turn = "End turn",
  deliver = "Deliver",
  buy = "Buy {get} for {price} {pay}",
  ["buy.title"] = "Buy",
  offer = "Offer",
  accept = "Accept",
  decline = "Decline",
  decline_all = "Decline all",
  counter = "Counter",
  withdraw = "Withdraw",
  deal = "With {seat}",
  ["deal.title"] = "Trade",
  discard = "Give up",
  most_plentiful = "Choose for me",
  give = "You give",
  get = "You get",
  pay = "You pay 4, or 2 if your harbour sells it",
  lose = "You lose",

  ["timber.card"] = "Timber",
  ["slate.card"] = "Slate",
  ["flax.card"] = "Flax",
  ["honey.card"] = "Honey",
  ["salt.card"] = "Salt",
}

return { rules = rules, translations = translations }
