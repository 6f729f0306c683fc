import copy
import json
import pickle
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from harness import ALL, BUILT_IN, ROOT, all_of, each, wander

from rondel_env import IllegalAction, Match, RulesError, boards, play


def test_a_match_of_four_in_a_row():
    match = Match("four", seats=2, seed=1)
    for column in [0, 1, 0, 1, 0, 1]:
        assert (match.ranks, match.rewards) == (None, [0, 0])
        assert match.legal(match.waiting[0]) == list(range(7))
        match.step(match.waiting[0], np.int32(column))
    own, other, empty = match.observe(1)
    assert own[:, 1].tolist() == other[:, 0].tolist() == [1, 1, 1, 0, 0, 0]
    assert (own + other + empty == 1).all()
    match.send(0, {"type": "drop", "column": np.int64(0)})
    assert (match.waiting, match.legal(0), match.ranks, match.rewards) == ([], [], [1, 2], [1, -1])
    with pytest.raises(IllegalAction, match="the match is over"):
        match.step(1, 0)


def test_what_is_refused_changes_nothing():
    match = Match("four")
    for turn in range(6):
        match.step(turn % 2, 3)
    before = all_of(match)
    for attempt, cause in [
        (lambda: match.step(0, 3), r"cannot take action 3; it has \[0, 1, 2, 4, 5, 6\]"),
        (lambda: match.step(0, -1), "cannot take action -1"),
        (lambda: match.step(1, 0), r"seat 1 is not asked anything; .* waiting for \[0\]"),
        (lambda: match.frame(1), "seat 1 is not asked"),
        (lambda: match.send(0, {"type": "drop", "column": 3}), "column 3 is full"),
        (lambda: match.send(0, "drop"), "no such command"),
        (lambda: match.actions(0, [2]), "2 is no action that others follow"),
    ]:
        with pytest.raises(IllegalAction, match=cause):
            attempt()
    assert all_of(match) == before


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Match("whist"), 'there is no game "whist"; try tycoon'),
        (lambda: Match("missing.lua"), "missing.lua: cannot read it"),
        (lambda: Match(ROOT / "docs"), "a game's folder has a game.lua"),
        (lambda: Match("hearts", 2), "hearts takes 4 seats, not 2"),
        (lambda: Match("tycoon", 300), "tycoon takes 2 to 8 seats, not 300"),
        (lambda: Match("four", seed=-1), "a seed runs from 0"),
        (lambda: Match("tycoon", options={"max_round": 5}), "max_round"),
        (lambda: Match("tycoon", options={"max_rounds": 0}), "max_rounds must be 1 to"),
        (lambda: Match("isle", board="atlantis"), "try lantern-bay"),
        (lambda: Match("four", board="classic"), "four has no boards"),
        (lambda: Match("isle", board=ROOT / "crates/games/src/tycoon/classic.toml"), "for tycoon"),
        (lambda: Match("four").legal(2), "seats run from 0 to 1, not 2"),
        (lambda: Match("four").step_bot(0, "genius"), 'no bot "genius"'),
        (lambda: play(Match("four"), ["random"]), "a list of 2 players"),
        (lambda: Match("four").record(["Ann"]), "needs 2 names"),
        (lambda: Match("four").fork(0).record(), "a fork has no record"),
        (lambda: Match(**ALL["haggle"]).fork(0), "would show its secrets"),
    ],
)
def test_bad_arguments_name_their_cause(attempt, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        attempt()


@each(ALL)
def test_clones_pickles_and_records_go_on_as_the_match_does(terms):
    match = Match(**terms, seed=5)
    wander(match, 17)
    copies = [match.clone(), copy.deepcopy(match), pickle.loads(pickle.dumps(match))]
    taken = wander(match, 25, seed=1)
    for other in copies:
        for seat, action in taken:
            other.step(seat, action)
        assert all_of(other) == all_of(match)
        assert other.record() == match.record()
    replayed = Match.from_record(json.dumps(match.record()))
    assert [replayed.view(it) for it in range(match.seats)] == [it[0] for it in all_of(match)[3]]


@each(BUILT_IN)
def test_bots_play_to_the_end(terms):
    match = Match(**terms)
    ranks = play(match, ["random"] * match.seats)
    assert ranks == match.ranks == match.record()["ranks"] and 1 in ranks
    assert match.waiting == [] and sum(match.rewards) == pytest.approx(0)


def test_a_fork_redraws_what_its_seat_cannot_see_and_can_be_pickled():
    match = Match("liars_dice")
    forks = [match.fork(0) for _ in range(8)]
    assert all(fork.view(0) == match.view(0) for fork in forks)
    assert len({tuple(fork.view(1)["dice"]) for fork in [match, *forks]}) == 9
    assert all_of(Match("liars_dice").fork(0)) == all_of(forks[0])
    assert all_of(match.fork(0, seed=3)) == all_of(match.fork(0, seed=3))
    # The opening's events have the real dice.
    assert forks[0].wire_frame(1)["events"] == [] != match.wire_frame(1)["events"]
    assert match.fork(0).wire_frame(1)["events"] == []

    fork, again = forks[1], pickle.loads(pickle.dumps(forks[1]))
    assert play(fork, ["random"] * 2) == play(again, ["random"] * 2)
    assert all_of(fork) == all_of(again)


def test_a_lua_file_is_read_afresh_and_travels_with_its_pickle(tmp_path):
    path, source = tmp_path / "My Pig.lua", (ROOT / "examples/lua/pig.lua").read_text()
    path.write_text("\ufeff" + source, newline="\r\n")
    match = Match(path)
    wander(match, 5)
    pickled = pickle.dumps(match)
    path.write_text(source + "\nthis is no Lua")
    with pytest.raises(ValueError, match=r"My Pig\.lua:\d+"):
        Match(str(path))
    path.unlink()
    assert match.game == "my-pig" and all_of(pickle.loads(pickled)) == all_of(match)


def test_boards_and_practice():
    assert boards("isle") == ["lantern-bay", "butterfly-cay", "smugglers-cove"]
    from_file = Match("isle", board=ROOT / "crates/games/src/isle/maps/butterfly-cay.toml")
    assert from_file.board == Match("isle", board="butterfly-cay").board != Match("isle").board
    match = Match("liars_dice", practice={"dice": [6] * 5})
    assert Match.from_record(match.record()).view(0)["dice"] == [6] * 5


def test_rules_that_break_are_blamed_every_time(tmp_path):
    (tmp_path / "broken.lua").write_text(
        'return { name = "B", seats = 1, view = function() return {} end,\n'
        'play = function() ask(1, "go", { 1 }); error("oops") end }'
    )
    match = Match(tmp_path / "broken.lua")
    for attempt in [lambda: match.step(0, 0), lambda: match.legal(0), match.clone]:
        with pytest.raises(RulesError, match=r"broken\.lua:2: oops"):
            attempt()
    for attempt in [lambda: match.waiting, lambda: play(match, ["random"])]:
        with pytest.raises(RulesError, match="oops"):
            attempt()


def test_threads_may_share_a_match():
    match = Match("ludo")

    def play_a_fork(seed):
        fork = match.fork(0, seed)
        wander(fork, 20)
        return all_of(fork)

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(play_a_fork, range(8))) == list(map(play_a_fork, range(8)))
