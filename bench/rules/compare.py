"""Plays random games of the shelf, and compares their legal moves and results with OpenSpiel's.

Needs `pip install open-spiel`. Exits with 1 on any difference that is not a known one.
"""

import argparse
import importlib

from common import Tally

NAMES = ["chess", "go", "backgammon", "hearts"]
MISMATCHES_SHOWN = 10


def row(name: str, tally: Tally) -> str:
    known = "; ".join(f"{rule}: {count:,}" for rule, count in sorted(tally.differences.items()))
    counts = (tally.games, tally.positions, tally.results, len(tally.mismatches))
    return f"| {name} | {' | '.join(f'{count:,}' for count in counts)} | {known or 'None'} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(NAMES)}; by default all")
    parser.add_argument("--games", type=int, default=20, help="how many of each to play")
    parser.add_argument("--seed", type=int, default=0, help="decides the moves that are chosen")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in NAMES]:
        parser.error(f"no comparison for {', '.join(unknown)}")
    if arguments.games < 1:
        parser.error("--games must be at least 1")

    print("| Game | Games | Positions | Results | Mismatches | Known differences of rules |")
    print("|---|---|---|---|---|---|")
    mismatches: list[str] = []
    for name in arguments.names or NAMES:
        tally: Tally = importlib.import_module(name).compare(arguments.games, arguments.seed)
        print(row(name, tally), flush=True)
        mismatches += [f"{name}: {text}" for text in tally.mismatches[:MISMATCHES_SHOWN]]
    if mismatches:
        raise SystemExit("\n".join(mismatches))


if __name__ == "__main__":
    main()
