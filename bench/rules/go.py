"""Random games of Go, compared with OpenSpiel's at every position.

OpenSpiel forbids only the immediate retaking of a ko, and ends the game in a draw if a position is
repeated. It has no marking of dead stones, so the players agree that none are dead, or play on.
"""

import importlib
import random
from typing import Any

from common import Match, Server, Tally, serve

SIZES = (9, 9, 9, 13, 9, 9, 9, 19)
KOMIS = ("7.5", "0.5", "7", "0")
SUPERKO = "superko forbids a move that OpenSpiel allows and scores as a draw"
RANKS_BY_RETURN = {1.0: [1, 2], -1.0: [2, 1], 0.0: [1, 1]}


class MismatchError(Exception):
    """The two disagree in a way that no known difference explains."""


def rows_of(state: Any) -> tuple[str, ...]:
    """OpenSpiel's board, written as in Rondel's view."""
    lines = (line.split() for line in str(state).splitlines())
    return tuple(it[1].replace("+", ".") for it in lines if len(it) == 2 and it[0].isdigit())


def their_moves(
    state: Any, seen: set[tuple[str, ...]], ours: set[str], tally: Tally
) -> dict[str, int]:
    """OpenSpiel's actions by name, less those that Rondel lacks and that do repeat a position."""
    moves = {state.action_to_string(it).split()[1].lower(): it for it in state.legal_actions()}
    for name in moves.keys() - ours:
        if rows_of(state.child(moves[name])) in seen:
            tally.differences[SUPERKO] += 1
            del moves[name]
    return moves


def play_moves(match: Match, state: Any, dice: random.Random, tally: Tally) -> None:
    seen = {rows_of(state)}
    while not state.is_terminal():
        seat = state.current_player()
        if match.waiting() != [seat]:
            raise MismatchError(f"seats {match.waiting()} are to move, not {seat}")
        frame = match.frame(seat)
        if tuple(frame["view"]["board"]) != rows_of(state):
            raise MismatchError(f"the boards differ: {frame['view']['board']}")
        commands = {it if it == "pass" else it["at"]: it for it in frame["ask"]["choices"]}
        moves = their_moves(state, seen, set(commands), tally)
        if moves.keys() != commands.keys():
            raise MismatchError(f"only one allows {sorted(moves.keys() ^ commands.keys())}")
        tally.positions += 1

        name = dice.choice(sorted(moves))
        match.act(seat, commands[name])
        state.apply_action(moves[name])
        if name != "pass" and rows_of(state) in seen:
            raise MismatchError(f"{name} was allowed to repeat a position")
        seen.add(rows_of(state))


def count_all_alive(match: Match, dice: random.Random) -> None:
    """Ends the match by one of the two ways that leave every stone on the board."""
    if match.ranks() is not None:
        return
    marker = match.waiting()[0]
    match.act(marker, {"type": "count", "dead": []})
    if dice.random() < 0.5:
        match.act(1 - marker, "accept")
    else:
        match.act(1 - marker, "play_on")
        match.act(marker, "pass")
        match.act(1 - marker, "pass")


def compare_margin(match: Match, state: Any, size: int) -> None:
    """OpenSpiel tells only who won, so the game is replayed with the komi that should level it."""
    view = match.frame()["view"]
    black, white = next(it["values"] for it in view["parts"] if it.get("title") == "Points")
    level = new_state(size, black - white + view["komi"])
    for action in state.history():
        level.apply_action(action)
    if level.returns() != [0.0, 0.0]:
        raise MismatchError(f"the margin is not {black - white}")


def new_state(size: int, komi: float) -> Any:
    settings = {"board_size": size, "komi": float(komi), "max_game_length": 3000}
    return importlib.import_module("pyspiel").load_game("go", settings).new_initial_state()


def compare_game(server: Server, size: int, dice: random.Random, tally: Tally) -> None:
    komi = dice.choice(KOMIS)
    match = server.create("go", seats=2, options={"size": size, "komi": komi})
    state = new_state(size, float(komi))
    try:
        play_moves(match, state, dice, tally)
        count_all_alive(match, dice)
        if match.ranks() != RANKS_BY_RETURN[state.returns()[0]]:
            raise MismatchError(f"the ranks are {match.ranks()}, but returns {state.returns()}")
        compare_margin(match, state, size)
        tally.results += 1
    except MismatchError as error:
        tally.mismatches.append(f"game {tally.games}, move {len(state.history())}: {error}")
    tally.games += 1


def compare(games: int, seed: int) -> Tally:
    tally, dice = Tally(), random.Random(seed)
    with serve() as server:
        for number in range(games):
            compare_game(server, SIZES[number % len(SIZES)], dice, tally)
    return tally
