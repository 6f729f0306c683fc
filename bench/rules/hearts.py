"""Random matches of Hearts, with each deal compared with OpenSpiel's at every position.

OpenSpiel plays one deal, so it is dealt Rondel's hands for each. It runs with `qs_breaks_hearts`
off. A copy with that setting on, as it is by default, counts the positions where that matters.
"""

import importlib
import random
from typing import Any

from common import Match, Server, Tally, serve

SEATS = range(4)
TARGET = 100
ALL_POINTS = 26
DIRECTIONS = ("Left", "Right", "Across", "No Pass")
QUEEN_BREAKS = (
    "by default OpenSpiel lets the queen of spades break hearts, and so allows more leads"
)


class MismatchError(Exception):
    """The two disagree in a way that no known difference explains."""


def actions_of(state: Any) -> dict[str, int]:
    """By Rondel's names, in which a ten is 10 and not T."""
    return {state.action_to_string(it).replace("T", "10"): it for it in state.legal_actions()}


def apply(states: list[Any], name: str) -> None:
    for state in states:
        state.apply_action(actions_of(state)[name])


def expect(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise MismatchError(f"{what}: Rondel has {ours}, and OpenSpiel {theirs}")


def deal_alike(match: Match, direction: str) -> list[Any]:
    """OpenSpiel's deal with our rule for the queen, and then with its own."""
    spiel = importlib.import_module("pyspiel")
    games = [spiel.load_game("hearts", {"qs_breaks_hearts": it}) for it in (False, True)]
    states = [game.new_initial_state() for game in games]
    apply(states, direction)
    for one_each in zip(*(match.frame(seat)["view"]["hand"] for seat in SEATS), strict=True):
        for card in one_each:
            apply(states, card)
    return states


def pass_cards(match: Match, states: list[Any], dice: random.Random, tally: Tally) -> None:
    expect("who passes", match.waiting(), list(SEATS))
    for seat in SEATS:
        offered = match.frame(seat)["ask"]["forms"][0]["fields"][0]["of"]
        expect("the cards to pass", sorted(offered), sorted(actions_of(states[0])))
        tally.positions += 1
        cards = dice.sample(offered, 3)
        match.act(seat, {"type": "pass", "cards": cards})
        for card in cards:
            apply(states, card)


def play_tricks(match: Match, states: list[Any], dice: random.Random, tally: Tally) -> None:
    state, by_default = states
    while not state.is_terminal():
        seat = state.current_player()
        choices = (match.frame(seat)["ask"] or {}).get("choices", [])
        expect("who plays", match.waiting(), [seat])
        expect("the legal cards", sorted(choices), sorted(actions_of(state)))
        if by_default.legal_actions() != state.legal_actions():
            tally.differences[QUEEN_BREAKS] += 1
        tally.positions += 1
        card = dice.choice(choices)
        match.act(seat, card)
        apply(states, card)


def compare_match(server: Server, dice: random.Random, tally: Tally) -> None:
    match = server.create("hearts", seats=4, options={"target": TARGET})
    scores, deals = [0] * 4, 0
    while max(scores) < TARGET:
        expect("the result", match.ranks(), None)
        direction = DIRECTIONS[deals % 4]
        states = deal_alike(match, direction)
        if direction != "No Pass":
            pass_cards(match, states, dice, tally)
        play_tricks(match, states, dice, tally)
        # A return is 26 less the seat's points.
        returns = states[0].returns()
        scores = [scores[seat] + ALL_POINTS - round(returns[seat]) for seat in SEATS]
        expect("the scores", match.frame()["view"]["scores"], scores)
        tally.results += 1
        deals += 1
    expect("the ranks", match.ranks(), [1 + sum(it < own for it in scores) for own in scores])


def compare(games: int, seed: int) -> Tally:
    """`results` counts deals. The server shuffles, so `seed` decides only what is played."""
    tally, dice = Tally(), random.Random(seed)
    with serve() as server:
        for number in range(games):
            try:
                compare_match(server, dice, tally)
            except MismatchError as error:
                tally.mismatches.append(f"game {number}: {error}")
            tally.games += 1
    return tally
