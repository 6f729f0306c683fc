"""Two matches that differ only in secrets give a seat the same observations and actions."""

import itertools

from harness import BUILT_IN, SCALE, each, take, wander

from rondel_env import Match


def seen_by(match, seat):
    return match.observe(seat).tobytes(), match.actions(seat), match.waiting


@each({name: BUILT_IN[name] for name in ["liars_dice", "hearts", "harbours", "isle", "cove"]})
def test_a_redraw_changes_what_the_others_observe_and_not_what_its_seat_does(terms):
    match, others_differ = Match(**terms), 0
    for round in range(40 * SCALE):
        wander(match, 7, seed=round)
        if not match.waiting:
            match = match.rematch(round)
        seat = round % match.seats
        twin = match.fork(seat)
        assert twin.observe(seat).tobytes() == match.observe(seat).tobytes()
        assert twin.actions(seat) == match.actions(seat)
        others = [it for it in range(match.seats) if it != seat and not match.chosen(it)]
        others_differ += any((twin.observe(it) != match.observe(it)).any() for it in others)
    assert others_differ


def test_the_order_of_tycoons_cards_is_not_observed():
    # With the same starter and dice, seeds differ only in how the cards lie. The throw draws one.
    matches = [Match("tycoon", seed=seed, practice={"dice": [3, 4]}) for seed in range(12)]
    matches = [match for match in matches if match.waiting == [0]]
    assert all(seen_by(it, 0) == seen_by(matches[0], 0) for it in matches)
    for match in matches:
        match.step(0, 0)
    assert any(seen_by(it, 0) != seen_by(matches[0], 0) for it in matches)


def test_the_dice_under_another_cup_are_not_observed():
    twins = [Match("liars_dice", practice={"dice": [1, 2, 3, 4, 5] + [it] * 5}) for it in (2, 6)]
    for seat, bid in zip(itertools.cycle([0, 1]), [3, 9, 14, 20]):
        assert seen_by(twins[0], 0) == seen_by(twins[1], 0)
        assert seen_by(twins[0], 1) != seen_by(twins[1], 1)
        for match in twins:
            match.step(seat, bid)


def test_a_pass_that_is_being_chosen_or_is_sealed_is_not_observed():
    twins = [Match("hearts"), Match("hearts")]
    for _ in range(3):
        take(twins[0], 0, twins[0].legal(0)[0])
        take(twins[1], 0, twins[1].legal(0)[-1])
        assert all(seen_by(twins[0], it) == seen_by(twins[1], it) for it in (1, 2, 3))
    assert twins[0].record()["entries"] != twins[1].record()["entries"]


def test_a_fork_with_the_seed_of_its_match_does_not_have_its_dice():
    match = Match("ludo", seed=1)
    fork = match.fork(0, seed=1)
    for it in (match, fork):
        wander(it, 30)
    assert fork.view() != match.view()
