"""What action numbers mean. Trained programs depend on it, so none of these may change."""

import hashlib
import json
import os

import pytest
from harness import ALL, BUILT_IN, HERE, SCALE, each, take

from rondel_env import Match, check

FROZEN = HERE / "frozen.json"


@each(ALL)
def test_every_game_passes_the_check(terms):
    check(**terms, steps=250 * SCALE)


def digest(terms):
    """A hash of the actions and the observations along a path that they alone decide."""
    match, found = Match(**terms), hashlib.sha256()
    for step in range(200):
        if not match.waiting:
            match = match.rematch(step)
        seat = match.waiting[0]
        actions = match.actions(seat)
        found.update(json.dumps(actions, sort_keys=True, default=str).encode())
        found.update(match.observe(seat).astype("<f4").tobytes())
        match.step(seat, sorted(actions)[int(found.hexdigest(), 16) % len(actions)])
    return [match.action_count, list(match.observation_shape), found.hexdigest()[:16]]


@pytest.mark.parametrize("name", [*BUILT_IN, "haggle"])
def test_numbers_and_observations_are_frozen(name):
    frozen = json.loads(FROZEN.read_text())
    if name not in frozen and os.environ.get("RONDEL_FREEZE"):
        frozen[name] = digest(ALL[name])
        lines = (f"  {json.dumps(key)}: {json.dumps(it)}" for key, it in frozen.items())
        FROZEN.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    assert digest(ALL[name]) == frozen[name]
    assert Match(**ALL[name]).has_encoding == (name in BUILT_IN)


def digits(text, zero):
    return [zero + int(digit) for digit in text]


def test_any_bid_of_tycoon_is_reachable():
    match = Match("tycoon", practice={"dice": [1, 2]})
    mover = match.waiting[0]
    assert take(match, mover, 0, 4) == {"type": "decline"}
    assert take(match, match.waiting[0], 13, *digits("0137", 16)) == {"type": "bid", "amount": 137}
    bidder = match.waiting[0]
    assert match.actions(bidder)[10] == {"type": "bid", "amount": 147}
    assert list(match.actions(bidder, [13, *digits("013", 16)])) == digits("89", 16)
    assert list(match.actions(bidder, [13, *digits("150", 16)])) == digits("0", 16)


def test_a_trade_of_tycoon_is_offered_countered_and_accepted():
    match = Match("tycoon", options={"dealt_deeds": 2})
    ann, bob = match.waiting[0], 1 - match.waiting[0]

    def deeds(seat):
        return [deed["square"] for deed in match.view()["deeds"] if deed["owner"] == seat]

    hers, his, partner = deeds(ann), deeds(bob), match.action_count - 1
    before = match.observe(ann)
    take(match, ann, partner, 200 + hers[0])
    assert match.seq == 0 and (match.observe(ann) != before).any()
    assert take(match, ann, 200 + his[1], 14, *digits("0025", 16)) == {
        "type": "offer",
        "to": bob,
        "give": {"cash": 25, "squares": [hers[0]]},
        "take": {"squares": [his[1]]},
    }
    assert match.waiting == [ann] and match.asked == [0, 1]
    assert take(match, bob, 36, 200 + hers[1], 200 + his[1], 26)["replaces"] == 1
    assert take(match, ann, 28) == {"type": "accept", "offer": 2}
    assert deeds(ann) == sorted([hers[0], his[1]])

    take(match, ann, partner, 27)
    assert partner not in match.legal(ann) and 0 in match.legal(ann)


def test_isle_has_every_count_of_shares_and_every_sum_at_a_bank():
    match = Match("isle")
    actions = match.actions(match.waiting[0]).values()
    counts = [
        it["count"] for it in actions if it["type"] == "buy_shares" and it["company"] == "tea"
    ]
    assert counts == list(range(1, 21))
    while match.frame(seat := match.waiting[0]).ask.kind != "bank":
        match.send(seat, None)
    width = len(str(match.view()["players"][seat]["cash"]))
    assert take(match, seat, 21, *digits("7".zfill(width), 23)) == {"type": "deposit", "amount": 7}


def test_seats_pick_their_passes_of_hearts_side_by_side():
    match, passed = Match("hearts"), {}
    for _ in range(3):
        for seat in match.waiting:
            passed[seat] = take(match, seat, match.legal(seat)[0])
    assert all(match.view(seat)["passed"] == passed[seat]["cards"] for seat in range(4))


def test_chess_is_the_same_from_both_sides():
    white = Match("chess", practice={"position": {"fen": "r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1"}})
    black = Match("chess", practice={"position": {"fen": "4k3/8/8/8/8/8/1p6/R3K3 b - - 0 1"}})
    assert white.legal(0) == black.legal(1)
    assert (white.observe(0)[:13] == black.observe(1)[:13]).all()
    assert white.actions(0)[64 * 49 + 56] == {"from": "b7", "to": "a8", "promotion": "queen"}
    assert black.actions(1)[4096 + 3] == {"from": "b2", "to": "a1", "promotion": "knight"}


def test_go_marks_dead_groups_by_their_stones():
    match = Match("go")
    for seat, action in enumerate([0, 40, 81, 81]):
        match.step(seat % 2, action)
    suggested = set(match.actions(0)[84]["dead"])
    assert set(take(match, 0, 0, 84)["dead"]) == suggested ^ {"a9"}
    assert take(match, 1, 83) == "accept" and match.ranks


def test_harbours_trades():
    match = Match("harbours")
    while match.frame(seat := match.waiting[0]).ask.kind != "act":
        match.send(seat, None)
    goods, hand = ["timber", "slate", "flax", "honey", "salt"], match.view(seat)["hand"]
    give = next(place for place, good in enumerate(goods) if hand[good])
    get = (give + 1) % 5
    offer = take(match, seat, 9 + give, 14 + get, 14 + get, 8)
    assert (offer["give"][goods[give]], offer["get"][goods[get]]) == (1, 2)
    assert match.frame(match.waiting[0]).ask.kind == "reply"


def test_a_game_with_no_hooks_goes_by_places():
    match = Match(**ALL["haggle"])
    assert match.legal(0) == [0, 1] and take(match, 0, 1, 43) == 300
    # 70,006 sums take three actions, and each ware that may or may not be had takes one.
    assert match.actions(1, [1, 0, 0, 18, 1]) == {0: ...}
    assert match.actions(1, [1, 0, 0, 18, 1, 0]) == {0: "pass"}
    assert take(match, 1, 1, 1, 0, 7, 0, 0) == {"coins": 65536 + 7 - 5, "wares": ["silk"]}

    assert match.waiting == [0, 1] and match.actions(0) == {0: "snap", 256: None}
    match.step(0, 256)
    late = match.clone()
    match.step(1, 0)
    late.send(1, None)
    assert (match.ranks, late.ranks) == ([2, 1], [1, 1])
