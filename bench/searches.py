"""Rondel's `search` against OpenSpiel's C++ searches, at equal CPU time.

Needs `pip install open-spiel`. Four in a row is played against its MCTS with the solver, and Leduc
poker against its IS-MCTS. Each seed is played from both seats. After each pair of matches,
OpenSpiel's simulations are scaled so that both sides' CPU times stay equal. Every list of legal
moves and every payoff is compared, so the two play by the same rules.
"""

import argparse
import importlib
import json
import math
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from typing import IO, Any

VERSUS = ["cargo", "run", "--quiet", "--release", "-p", "rondel-games", "--example", "versus"]


@dataclass(frozen=True)
class Trial:
    spiel_name: str
    # OpenSpiel's exploration constant, which scales with the game's payoffs.
    uct_c: float


TRIALS = {"four": Trial("connect_four", 1.4), "leduc": Trial("leduc_poker", 10)}


@dataclass(frozen=True)
class Result:
    """One match, with the payoff to `search`."""

    payoff: int
    our_seconds: float
    their_seconds: float


def their_bot(spiel: Any, game: Any, uct_c: float, simulations: int, seed: int) -> Any:
    rollouts = spiel.RandomRolloutEvaluator(1, seed)
    if game.get_type().information == spiel.GameType.Information.PERFECT_INFORMATION:
        return spiel.MCTSBot(game, rollouts, uct_c, simulations, 1000, True, seed, False)
    most_visited = spiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    return spiel.ISMCTSBot(seed, rollouts, uct_c, simulations, -1, most_visited)


def play(pipes: tuple[IO[str], IO[str]], state: Any, bot: Any, seed: int, seat: int) -> Result:
    ours, replies = pipes
    print(seed, seat, file=ours, flush=True)
    cards: list[int] = []
    seconds = 0.0
    for line in replies:
        message = json.loads(line)
        cards = message.get("cards", cards)
        while state.is_chance_node():
            state.apply_action(cards.pop(0))
        if "legal" in message:
            if message["legal"] != state.legal_actions():
                sys.exit(f"seed {seed}: the legal moves differ after {state.history()}")
            if state.current_player() != seat:
                began = time.process_time()
                move = bot.step(state)
                seconds += time.process_time() - began
                print(move, file=ours, flush=True)
        elif "played" in message:
            state.apply_action(message["played"])
        elif "payoff" in message:
            if not state.is_terminal() or state.returns()[0] != message["payoff"]:
                sys.exit(f"seed {seed}: the results differ after {state.history()}")
            return Result(round(state.returns()[seat]), message["seconds"], seconds)
    sys.exit("`versus` stopped before the match ended")


def report(pairs: list[list[Result]], simulations: int) -> None:
    results = [result for pair in pairs for result in pair]
    means = [statistics.fmean(result.payoff for result in pair) for pair in pairs]
    margin = 1.96 * statistics.stdev(means) / math.sqrt(len(means))
    won, lost = (sum(result.payoff * sign > 0 for result in results) for sign in (1, -1))
    print(f"search won {won}, drew {len(results) - won - lost} and lost {lost}")
    print(f"its mean payoff: {statistics.fmean(means):+.3f} ± {margin:.3f} (95%)")
    ours = sum(result.our_seconds for result in results)
    theirs = sum(result.their_seconds for result in results)
    print(f"CPU: search {ours:.1f} s, OpenSpiel {theirs:.1f} s, last at {simulations} simulations")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TRIALS)
    parser.add_argument("--pairs", type=int, default=100, help="how many seeds (default: 100)")
    parser.add_argument("--first-seed", type=int, default=1_000_000)
    parser.add_argument("--playouts", type=int, default=3000, help="for a move of `search`")
    parser.add_argument("--uct-c", type=float, help="OpenSpiel's exploration constant")
    parser.add_argument("--versus", help="the example `versus`, if it is built already")
    arguments = parser.parse_args()
    if arguments.pairs < 2 or arguments.playouts < 1 or arguments.first_seed < 0:
        parser.error("it takes at least 2 pairs and 1 playout, and a seed from 0 up")
    try:
        spiel = importlib.import_module("pyspiel")
    except ImportError:
        sys.exit("OpenSpiel is missing: pip install open-spiel")
    trial = TRIALS[arguments.game]
    game = spiel.load_game(trial.spiel_name)
    uct_c = trial.uct_c if arguments.uct_c is None else arguments.uct_c
    command = [arguments.versus] if arguments.versus else VERSUS
    command = [*command, arguments.game, str(arguments.playouts)]

    pairs: list[list[Result]] = []
    simulations, granted, ours, theirs = arguments.playouts, 0, 0.0, 0.0
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as it:
        assert it.stdin and it.stdout
        for seed in range(arguments.first_seed, arguments.first_seed + arguments.pairs):
            bot = their_bot(spiel, game, uct_c, simulations, seed)
            pipes = (it.stdin, it.stdout)
            pairs.append([play(pipes, game.new_initial_state(), bot, seed, at) for at in (0, 1)])
            granted += simulations
            ours += sum(result.our_seconds for result in pairs[-1])
            theirs += sum(result.their_seconds for result in pairs[-1])
            simulations = max(10, round(granted / len(pairs) * ours / theirs))
    report(pairs, simulations)


if __name__ == "__main__":
    main()
