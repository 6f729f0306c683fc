import os
import random
import subprocess
from pathlib import Path

import pytest

import rondel_env

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
EXAMPLES = HERE.parent / "examples"
RONDEL = os.environ.get("RONDEL", ROOT / "target/debug/rondel")
# More than 1 makes the random tests so many times longer.
SCALE = int(os.environ.get("RONDEL_ENV_SCALE", "1"))

# Terms for matches that are short, but have all the rules.
SHORT = {
    "tycoon": {"seats": 3, "options": {"max_rounds": 4, "dealt_deeds": 4}},
    "isle": {"seats": 3, "options": {"max_rounds": 12}},
    "liars_dice": {"seats": 3},
    "backgammon": {"options": {"goal": 2}},
    "harbours": {"options": {"goal": 7, "rounds": 4}},
    "hearts": {"options": {"target": 20}},
    "ludo": {"seats": 3, "options": {"pawns": 2, "head_start": True}},
}
BUILT_IN = {game: {"game": game, **SHORT.get(game, {})} for game in rondel_env.games()}
BUILT_IN["cove"] = {**BUILT_IN["isle"], "board": "smugglers-cove"}
FILES = {
    path.stem: {"game": path}
    for path in [*(ROOT / "examples/lua").iterdir(), HERE / "games/haggle.lua"]
}
ALL = BUILT_IN | FILES


def each(cases):
    return pytest.mark.parametrize("terms", cases.values(), ids=cases)


def wander(match, steps, seed=0):
    """Takes random actions, and returns them."""
    luck, taken = random.Random(seed), []
    while match.waiting and len(taken) < steps:
        seat = match.waiting[0]
        taken.append((seat, luck.choice(match.legal(seat))))
        match.step(*taken[-1])
    return taken


def all_of(match):
    """All that a match shows to anybody, but for events."""
    seats = [
        (match.view(it), match.legal(it), match.observe(it).tobytes()) for it in range(match.seats)
    ]
    return match.seq, match.waiting, match.ranks, seats


def take(match, seat, *actions):
    """Returns the command that the actions send."""
    for action in actions:
        command = match.actions(seat)[action]
        match.step(seat, action)
    return command


def rondel(*arguments, **how):
    done = subprocess.run([RONDEL, *arguments], capture_output=True, text=True, timeout=120, **how)
    assert done.returncode == 0, done.stderr
    return done.stdout
