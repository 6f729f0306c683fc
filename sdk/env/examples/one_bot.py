"""One `decide` for Liar's Dice, in three places.

In this process:  python one_bot.py local
In the arena:     rondel arena liars_dice --bots "cmd:python one_bot.py,random" --games 20
On a server:      python one_bot.py, and invite the bot Counter to a match
"""

import sys

import rondel


def decide(frame: rondel.Frame) -> rondel.Command:
    """Makes the lowest bid that is likely to be true, and otherwise calls."""
    own = frame.view["dice"]
    unseen = sum(frame.view["counts"]) - len(own)

    def expected(face: int) -> float:
        faces = {face, 1} if frame.options["ones_wild"] else {face}
        return sum(die in faces for die in own) + unseen * len(faces) / 6

    bids = (choice for choice in frame.ask.choices if choice["type"] == "bid")
    return next((bid for bid in bids if bid["count"] <= expected(bid["face"])), frame.ask.default)


if __name__ == "__main__":
    if sys.argv[1:] == ["local"]:
        from rondel_env import Match, play

        results = [play(Match("liars_dice", seed=seed), [decide, "random"]) for seed in range(200)]
        print(f"It won {results.count([1, 2])} of {len(results)} matches against random")
    else:
        rondel.Bot("Counter", decide, games=["liars_dice"]).run()
