"""Information-set Monte Carlo tree search, against the bot `random`: search.py [GAME] [MATCHES]"""

import math
import random
import sys

from rondel_env import Match, play


class Node:
    def __init__(self) -> None:
        self.children: dict[tuple[int, int], Node] = {}  # By seat and action
        self.reward, self.visits, self.chances = 0.0, 0, 0

    def promise(self) -> float:
        if not self.visits:
            return math.inf
        return self.reward / self.visits + math.sqrt(2 * math.log(self.chances) / self.visits)


def search(match: Match, seat: int, playouts: int = 300) -> int:
    root = Node()
    for _ in range(playouts):
        # Each playout guesses the secrets anew, so the tree is of what the seat knows.
        fork, node, path = match.fork(seat), root, list[tuple[int, Node]]()
        while (waiting := fork.waiting) and (node is root or node.visits):
            mover = seat if node is root else waiting[0]
            legal = fork.legal(mover)
            options = {it: node.children.setdefault((mover, it), Node()) for it in legal}
            for child in options.values():
                child.chances += 1
            action, node = max(options.items(), key=lambda it: (it[1].promise(), random.random()))
            fork.step(mover, action)
            path.append((mover, node))
        while waiting := fork.waiting:
            fork.step(waiting[0], random.choice(fork.legal(waiting[0])))
        for mover, node in path:
            node.visits, node.reward = node.visits + 1, node.reward + fork.rewards[mover]
    return max(match.legal(seat), key=lambda it: root.children[seat, it].visits)


if __name__ == "__main__":
    game = sys.argv[1] if len(sys.argv) > 1 else "liars_dice"
    matches, wins = int(sys.argv[2]) if len(sys.argv) > 2 else 20, 0
    for seed in range(matches):
        match = Match(game, seed=seed)
        while play(match, [None] + ["random"] * (match.seats - 1)) is None:
            match.step(0, search(match, 0))
        wins += match.rewards[0] == 1
    print(f"The search won {wins} of {matches} matches of {game} against random")
