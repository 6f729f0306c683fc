"""Steps a second from Python, for rondel-env and OpenSpiel side by side on four in a row.

Each plays random matches in the same loop, in short turns of processor time, and the median turn
counts. It needs `pip install ./sdk/env open_spiel`. With `--all`, it also times every game.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import pyspiel

import rondel_env

CONNECT = pyspiel.load_game("connect_four")
TURN_SECONDS = 0.2

Work = Callable[[], int]
"""Plays a little, and returns how many steps that was."""


def ours(first: rondel_env.Match, observes: bool, clones: bool) -> int:
    match, steps, choose = first.rematch(random.getrandbits(32)), 0, random.choice
    while waiting := match.waiting:
        seat = waiting[0]
        if observes:
            match.observe(seat)
        if clones:
            match = match.clone()
        match.step(seat, choose(match.legal(seat)))
        steps += 1
    return steps


def theirs(observes: bool, clones: bool) -> int:
    state, steps, choose = CONNECT.new_initial_state(), 0, random.choice
    while not state.is_terminal():
        if observes:
            # It gives a list, which is not charged for becoming an array.
            state.observation_tensor()
        if clones:
            state = state.clone()
        state.apply_action(choose(state.legal_actions()))
        steps += 1
    return steps


def batched(threads: int | None) -> Work:
    batch, generator = rondel_env.Batch("four", 1024, threads=threads), np.random.default_rng(1)
    masks, noise = batch.observe().masks, generator.integers(1, 127, (64, 1024, 7), np.int8)

    def work() -> int:
        nonlocal masks
        masks = batch.step((masks * random.choice(noise)).argmax(axis=1)).masks
        return len(batch)

    return work


def rates(works: list[Work], turns: int, clock: Callable[[], float]) -> list[list[float]]:
    found: list[list[float]] = [[] for _ in works]
    for _ in range(turns):
        for work, own in zip(works, found, strict=True):
            began, steps = clock(), 0
            while (spent := clock() - began) < TURN_SECONDS:
                steps += sum(work() for _ in range(10))
            own.append(steps / spent)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=15)
    parser.add_argument("--all", action="store_true")
    arguments, four, median = parser.parse_args(), rondel_env.Match("four"), statistics.median
    random.seed(1)

    print(f"{'Each step':24}{'Rondel':>12}{'OpenSpiel':>12}  Ratio (least to most)")
    for name, observes, clones in [
        ("legal and step", False, False),
        ("and an observation", True, False),
        ("and a clone", False, True),
    ]:
        works: list[Work] = [
            partial(ours, four, observes, clones),
            partial(theirs, observes, clones),
        ]
        own, other = rates(works, arguments.turns, time.process_time)
        ratios = [a / b for a, b in zip(own, other, strict=True)]
        spread = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"{name:24}{median(own):12,.0f}{median(other):12,.0f}  {spread}")

    print("\nA batch of 1,024, with observations and masks")
    for name, clock in [("processor time", time.process_time), ("the clock", time.perf_counter)]:
        one, every = map(median, rates([batched(1), batched(None)], 5, clock))
        print(f"by {name}: {one:,.0f} on one thread, {every:,.0f} on all cores")

    if arguments.all:
        print(f"\n{'Game':24}{'Steps':>12}{'Observed':>12}")
        for game in rondel_env.games():
            match = rondel_env.Match(game)
            works = [partial(ours, match, observes, False) for observes in (False, True)]
            plain, observed = map(median, rates(works, 1, time.process_time))
            print(f"{game:24}{plain:12,.0f}{observed:12,.0f}")


if __name__ == "__main__":
    main()
