"""How each `steady` of the shelf does against `random` and `search`, and its time for a move.

Name games to measure only those. `search` plays on a server, where it has a second for a move.
"""

import json
import subprocess
import sys
import time
from dataclasses import dataclass, field

from common import RONDEL, Json, Match, Server, serve


@dataclass
class Trial:
    game: str
    seats: int
    against_random: int
    against_search: int
    # The options against `search`, whose games take minutes.
    short: Json = field(default_factory=dict)


TRIALS = [
    Trial("chess", 2, 50, 6),
    Trial("go", 2, 20, 4),
    Trial("backgammon", 2, 100, 6, {"goal": 1}),
    Trial("hearts", 4, 40, 4, {"target": 1}),
    Trial("ludo", 2, 400, 6, {"pawns": 2, "head_start": True}),
    Trial("harbours", 3, 51, 3, {"goal": 7}),
]


def arena(game: str, bots: list[str], games: int) -> Json:
    command = [RONDEL, "arena", game, "--bots", ",".join(bots), "--games", str(games), "--json"]
    printed = subprocess.run([*command, "--jobs", "1"], check=True, stdout=subprocess.PIPE).stdout
    report: Json = json.loads(printed)
    return report


def wins_against_random(trial: Trial) -> int:
    bots = ["steady"] + ["random"] * (trial.seats - 1)
    return int(arena(trial.game, bots, trial.against_random)["bots"][0]["wins"])


def beats_search(server: Server, trial: Trial, seat: int) -> bool:
    seats = ["bot:steady" if it == seat else "bot:search" for it in range(trial.seats)]
    terms = {"game": trial.game, "seats": seats, "options": trial.short, "bot_pace_ms": 0}
    match_id = server.call("/matches", terms)["id"]
    while (ranks := Match(server, match_id).ranks()) is None:
        time.sleep(0.5)
    return ranks[seat] == 1 and ranks.count(1) == 1


def milliseconds_a_move(trial: Trial) -> float:
    """In games against itself, so with the work of the rules and the view."""
    report = arena(trial.game, ["steady"] * trial.seats, 2)
    return float(1000 * report["seconds"] / report["commands"])


def row(trial: Trial) -> str:
    with serve() as server:
        seats = [game % trial.seats for game in range(trial.against_search)]
        wins = sum(beats_search(server, trial, seat) for seat in seats)
    random = f"{wins_against_random(trial)} of {trial.against_random}"
    search = f"{wins} of {trial.against_search}"
    milliseconds = f"{milliseconds_a_move(trial):.3g} ms"
    return f"| {trial.game} | {trial.seats} | {random} | {search} | {milliseconds} |"


if __name__ == "__main__":
    print("| Game | Seats | Against `random` | Against `search` | A move |\n|---|--:|--:|--:|--:|")
    for trial in TRIALS:
        if trial.game in sys.argv[1:] or len(sys.argv) == 1:
            print(row(trial), flush=True)
