"""Random games of chess: the position and legal moves at every turn, and the result.

One game in three starts from a position that is rich in castling, en passant and promotion, and in
some the players often move a man back, since random moves alone seldom repeat a position.
"""

import importlib
import random
from collections import Counter
from typing import Any

from common import Json, Match, Tally, serve

RICH_POSITIONS = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "r3k2r/p1p1p1p1/8/1P1P1P1P/1p1p1p1p/8/P1P1P1P1/R3K2R w KQkq - 0 1",
]
PROMOTIONS = {None: "", "queen": "q", "rook": "r", "bishop": "b", "knight": "n"}
# OpenSpiel's player 1 is White.
RANKS = {(-1, 1): [1, 2], (1, -1): [2, 1], (0, 0): [1, 1]}

PHANTOM_EN_PASSANT = "OpenSpiel counts an en passant that is not legal against a repetition"


def our_moves(frame: Json) -> dict[str, Json]:
    moves = (choice for choice in frame["ask"]["choices"] if "from" in choice)
    return {it["from"] + it["to"] + PROMOTIONS[it.get("promotion")]: it for it in moves}


def their_moves(spiel: Any, state: Any) -> dict[str, int]:
    board = state.board()
    return {spiel.chess.action_to_move(it, board).to_lan(): it for it in state.legal_actions()}


def their_fen(state: Any, moves: dict[str, int]) -> str:
    """As we write it: with an en passant square only if a pawn may go there."""
    fields = str(state).split()
    ranks = ["".join("." * int(c) if c.isdigit() else c for c in r) for r in fields[0].split("/")]

    def is_pawn(square: str) -> bool:
        return ranks[8 - int(square[1])]["abcdefgh".index(square[0])] in "Pp"

    if not any(move[2:4] == fields[3] and is_pawn(move[:2]) for move in moves):
        fields[3] = "-"
    return " ".join(fields)


def play(spiel: Any, state: Any, match: Match, dice: random.Random, tally: Tally) -> str | None:
    """Plays to the end of either game, and returns the first mismatch."""
    retreats = dice.choice([0, 0, 0, 0.3])
    played: list[str] = []
    seen: Counter[str] = Counter()
    while not state.is_terminal():
        seat, theirs = 1 - state.current_player(), their_moves(spiel, state)
        frame, fen = match.frame(seat), their_fen(state, theirs)
        key = fen.rsplit(" ", 2)[0]
        seen[key] += 1
        if frame["view"]["fen"] != fen:
            return f"we are at {frame['view']['fen']}"
        if match.ranks() == [1, 1] and seen[key] == 3:
            tally.differences[PHANTOM_EN_PASSANT] += 1
            return None
        if match.waiting() != [seat]:
            return f"we wait for {match.waiting()}, with the result {match.ranks()}"
        ours = our_moves(frame)
        tally.positions += 1
        if ours.keys() != theirs.keys():
            return f"only one of us allows {sorted(ours.keys() ^ theirs.keys())}"

        back = played[-2][2:4] + played[-2][:2] if len(played) > 1 else ""
        move = back if back in ours and dice.random() < retreats else dice.choice(sorted(ours))
        match.act(seat, ours[move])
        state.apply_action(theirs[move])
        played.append(move)

    tally.results += 1
    black, white = state.returns()
    if match.ranks() != RANKS[black, white]:
        return f"our result is {match.ranks()}, and theirs {RANKS[black, white]}"
    return None


def compare(games: int, seed: int) -> Tally:
    spiel = importlib.import_module("pyspiel")
    game, dice, tally = spiel.load_game("chess"), random.Random(seed), Tally()
    with serve() as server:
        for number in range(games):
            if number % 3 == 2:
                fen = dice.choice(RICH_POSITIONS)
                state = game.new_initial_state(fen)
                match = server.create("chess", 2, practice={"position": {"fen": fen}})
            else:
                state, match = game.new_initial_state(), server.create("chess", 2)
            tally.games += 1
            if mismatch := play(spiel, state, match, dice, tally):
                tally.mismatches.append(f"game {number}, at {state}: {mismatch}")
    return tally
