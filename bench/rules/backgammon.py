"""Random games of backgammon: the positions that each roll can lead to, and what the game is worth.

Both programs are given the same dice. OpenSpiel has no cube, so each match is a single game. It
plays a double as two actions, which are joined here into one turn.
"""

import importlib
import random
import re
import time
from collections.abc import Generator, Iterator
from typing import Any

from common import TIMEOUT_SECONDS, Json, Match, Server, Tally, serve

# For each seat, the checkers on its own points 1 to 24 and then on the bar.
Position = tuple[tuple[int, ...], ...]
Roll = tuple[int, int]
SpielState = Any

BAR = 25
ROLLS = 2_000
# Our rules pause on a roll that cannot be played, so this many matches are played by turns.
AT_ONCE = 50


class MismatchError(Exception):
    """The two programs disagree."""


def our_position(view: Json) -> Position:
    return tuple(tuple(side) for side in view["checkers"])


def after_turn(position: Position, seat: int, turn: Json) -> Position:
    sides = [list(side) for side in position]
    mine, theirs = sides[seat], sides[1 - seat]
    for step in turn["steps"]:
        mine[(BAR if step["from"] == "bar" else step["from"]) - 1] -= 1
        if step["to"] != "off":
            mine[step["to"] - 1] += 1
            theirs[BAR - 1] += theirs[24 - step["to"]]
            theirs[24 - step["to"]] = 0
    return tuple(tuple(side) for side in sides)


def spiel_position(state: SpielState) -> Position:
    """Its first player moves from index 0 to 23. Only its picture of the board shows the bar."""
    bar = next(line for line in str(state).splitlines() if line.startswith("Bar:"))
    first = (*(state.board(0, 23 - index) for index in range(24)), bar.count("x"))
    second = (*(state.board(1, index) for index in range(24)), bar.count("o"))
    return first, second


def spiel_turns(state: SpielState) -> dict[Position, SpielState]:
    """The states in which the player on roll can finish the turn."""
    found: dict[Position, SpielState] = {}
    half_played: dict[Position, SpielState] = {}
    for action in state.legal_actions():
        child = state.child(action)
        goes_on = child.current_player() == state.current_player()
        (half_played if goes_on else found)[spiel_position(child)] = child
    for child in half_played.values():
        found |= spiel_turns(child)
    return found


def throw(state: SpielState, roll: Roll) -> None:
    """In the opening roll each die is one player's. OpenSpiel names that outcome by its starter."""
    opening = not state.history()
    for action in state.legal_actions():
        name = state.action_to_string(action)
        faces = re.search(r"roll: (\d)(\d)", name)
        starts = not opening or ("X starts" in name) == (roll[0] > roll[1])
        if faces and starts and sorted(map(int, faces.groups())) == sorted(roll):
            state.apply_action(action)
            return
    raise MismatchError(f"OpenSpiel cannot throw {roll}")


def await_ask(server: Server, match_id: str) -> Generator[None, None, Match]:
    """Yields while the rules pause, and then returns the match as it stands."""
    deadline = time.monotonic() + 10 * TIMEOUT_SECONDS
    while not ((match := Match(server, match_id)).waiting() or match.ranks()):
        if time.monotonic() > deadline:
            raise MismatchError("our match asks nobody")
        yield
    return match


def check_turn(
    frame: Json, roll: Roll, before: Position, expected: set[Position], tally: Tally
) -> list[tuple[Json, Position]]:
    """Returns each choice that OpenSpiel allows too, with the position that it leads to."""
    view, seat = frame["view"], frame["seat"]
    if frame["ask"] is None or our_position(view) != before or set(view["dice"]) != set(roll):
        raise MismatchError(f"seat {seat} should be asked to play {roll} in {before}")
    ours = [(turn, after_turn(before, seat, turn)) for turn in frame["ask"]["choices"]]
    reached = {position for _, position in ours}
    extra = reached - expected
    # OpenSpiel makes it play both dice, which shows only when the lower one hits on the way.
    if sum(before[seat]) == 1 and extra and not any(any(it[seat]) for it in reached):
        tally.differences["We let the last checker come off with one die"] += 1
    elif extra:
        raise MismatchError(f"seat {seat} plays {roll} in {before}: only we reach {extra}")
    if missing := expected - reached:
        raise MismatchError(f"seat {seat} plays {roll} in {before}: we cannot reach {missing}")
    return [(turn, position) for turn, position in ours if position in expected]


def check_result(match: Match, state: SpielState) -> None:
    view, returns = match.frame()["view"], state.returns()
    ours = (match.ranks(), view["scores"], our_position(view))
    ranks = [1 if points > 0 else 2 for points in returns]
    theirs = (ranks, [max(points, 0) for points in returns], spiel_position(state))
    if ours != theirs:
        raise MismatchError(f"we end with {ours}, and OpenSpiel with {theirs}")


def play(server: Server, state: SpielState, luck: random.Random, tally: Tally) -> Iterator[None]:
    """Plays one game in both programs, and yields whenever ours pauses."""
    rolls = [(luck.randint(1, 6), luck.randint(1, 6)) for _ in range(ROLLS)]
    dice = [die for roll in rolls for die in roll]
    match = server.create("backgammon", seats=2, options={"goal": 1}, practice={"dice": dice})
    for roll in rolls:
        if not state.history() and roll[0] == roll[1]:
            continue
        throw(state, roll)
        seat, before, turns = state.current_player(), spiel_position(state), spiel_turns(state)
        tally.positions += 1
        # Had our rules asked for a move here, the next ask or the result would not match.
        if set(turns) == {before}:
            state = turns[before]
            continue
        if roll[0] == roll[1]:
            tally.differences["OpenSpiel plays a double as two actions"] += 1
        match = yield from await_ask(server, match.id)
        turn, after = luck.choice(check_turn(match.frame(seat), roll, before, set(turns), tally))
        match.act(seat, turn)
        state = turns[after]
        if state.is_terminal():
            check_result(match, state)
            tally.results += 1
            return
    raise MismatchError(f"no result after {ROLLS} rolls")


def compare(games: int, seed: int) -> Tally:
    spiel = importlib.import_module("pyspiel")
    rules = spiel.load_game(
        "backgammon", {"scoring_type": "full_scoring", "max_player_turns": ROLLS}
    )
    tally = Tally()
    playing: dict[int, Iterator[None]] = {}
    with serve() as server:
        while playing or tally.games < games:
            while len(playing) < AT_ONCE and tally.games < games:
                luck = random.Random(f"{seed} {tally.games}")
                tally.games += 1
                playing[tally.games] = play(server, rules.new_initial_state(), luck, tally)
            for number, game in list(playing.items()):
                try:
                    next(game)
                except StopIteration:
                    del playing[number]
                except MismatchError as error:
                    tally.mismatches.append(f"game {number}: {error}")
                    del playing[number]
            time.sleep(0.5)
    return tally
