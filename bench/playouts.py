"""Random playouts of four in a row: Rondel's coroutine beside OpenSpiel's C++ rollouts.

Needs `pip install open-spiel`. The two take turns, and each figure is a median of three.
"""

import importlib
import statistics
import subprocess
import time

ROLLOUTS = 200_000
SPEED = [
    "cargo",
    "run",
    "--quiet",
    "--release",
    "-p",
    "rondel-games",
    "--example",
    "engine",
    "four",
]


def open_spiel(seed: int) -> float:
    """A search of one simulation makes all the rollouts in one call, so Python costs nothing."""
    spiel = importlib.import_module("pyspiel")
    game = spiel.load_game("connect_four")
    evaluator = spiel.RandomRolloutEvaluator(ROLLOUTS, seed)
    search = spiel.MCTSBot(game, evaluator, 2, 1, 100, False, seed, False)
    began = time.perf_counter()
    search.mcts_search(game.new_initial_state())
    return ROLLOUTS / (time.perf_counter() - began)


def rondel() -> float:
    table = subprocess.run(SPEED, check=True, stdout=subprocess.PIPE, text=True).stdout
    return float(table.split()[-3])


def main() -> None:
    runs = [(rondel(), open_spiel(seed)) for seed in range(3)]
    ours, theirs = (statistics.median(figures) for figures in zip(*runs, strict=True))
    print(f"playouts a second: Rondel {ours:,.0f}, OpenSpiel {theirs:,.0f}; {ours / theirs:.2f}x")


if __name__ == "__main__":
    main()
