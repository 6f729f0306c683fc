"""The package beside the executable: the same frames, records and bots."""

import asyncio
import dataclasses
import json
import pickle
import re
import shlex
import subprocess
import sys
import urllib.request

import pytest
import rondel as library
from harness import ALL, EXAMPLES, RONDEL, ROOT, each, rondel, wander

from rondel_env import IllegalAction, Match, play


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    database = tmp_path_factory.mktemp("server") / "rondel.db"
    command = [RONDEL, "serve", "--listen", "127.0.0.1:0", "--database", database, "--log", "error"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield "http://" + re.search(r"127\.0\.0\.1:\d+", server.stdout.readline())[0]
        finally:
            server.kill()


@pytest.mark.parametrize(
    ("game", "options"), [("liars_dice", {"dice_each": 2}), ("tycoon", {"max_rounds": 2})]
)
def test_a_function_is_given_the_frames_that_a_server_gives_it(url, tmp_path, game, options):
    frames = []

    def decide(frame):
        frames.append(frame)
        return frame.ask.default

    bot = library.Bot("Plain", decide, url=url, token_dir=tmp_path)
    match_id = bot.create(game, ["me", "bot:steady"], options=options, bot_pace_ms=0)
    bot.run()
    with urllib.request.urlopen(f"{url}/api/matches/{match_id}/record", timeout=60) as response:
        record = json.load(response)

    match, compared = Match.from_record(record, seq=0), {frame.seq: frame for frame in frames}
    assert len(compared) > 1
    for entry in record["entries"]:
        if sent := compared.pop(match.seq, None):
            ask = dataclasses.replace(sent.ask, remaining_ms=None)
            own = match.frame(0)
            assert own == dataclasses.replace(sent, match=own.match, ask=ask)
        match.send(entry["seat"], entry["command"])
    assert not compared and match.ranks == record["ranks"] == Match.from_record(record).ranks
    assert match.wire_frame()["result"] == {"ranks": record["ranks"]}


def test_the_example_bot_plays_here_and_in_the_arena(tmp_path):
    script = [sys.executable, str(EXAMPLES / "one_bot.py")]
    here = subprocess.run([*script, "local"], capture_output=True, text=True, check=True).stdout
    assert int(re.search(r"won (\d+) of 200", here)[1]) > 150
    bots = f"cmd:{shlex.join(script)},random"
    said = rondel("arena", "liars_dice", "--bots", bots, "--games", "2", cwd=tmp_path)
    assert "2 games" in said


def test_a_function_may_be_async_and_its_mistakes_are_raised():
    async def leftmost(frame):
        return frame.ask.choices[0]

    assert play(Match("four"), [leftmost, lambda _: None]) == [1, 2]
    with pytest.raises(IllegalAction, match="column 0 is full"):
        play(Match("four"), [leftmost, lambda _: {"type": "drop", "column": 0}])


def test_an_async_function_keeps_its_loop_and_may_play_matches_of_its_own():
    loops = set()

    async def leftmost(frame):
        return frame.ask.choices[0]

    async def thinker(frame):
        loops.add(asyncio.get_running_loop())
        assert play(Match("four"), [leftmost, leftmost]) == [1, 2]
        return await leftmost(frame)

    for seed in range(2):
        play(Match("four", seed=seed), [thinker, "random"])
    assert len(loops) == 1


@each({name: ALL[name] for name in ["four", "cove", "ludo", "caravan"]})
def test_the_executable_replays_a_record(terms, tmp_path):
    match = Match(**terms)
    wander(match, 60)
    match.save(tmp_path / "match.json", [f"Agent {seat}" for seat in range(match.seats)])
    assert "Agent 1" in rondel("replay", tmp_path / "match.json")


def test_a_record_opens_however_it_was_saved_and_not_if_it_is_false(tmp_path):
    match, path = Match("liars_dice"), tmp_path / "match.json"
    wander(match, 9)
    record = match.record()
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        path.write_text(json.dumps(record, indent=2), encoding=encoding, newline="\r\n")
        assert Match.from_record(path).record() == record
    assert Match.from_record(str(path), seq=3).record()["entries"] == record["entries"][:3]
    with pytest.raises(ValueError, match="seq runs from 0 to 9, not 10"):
        Match.from_record(record, seq=10)
    record["entries"][4]["fingerprint"] = "0"
    with pytest.raises(ValueError, match="entry 5 does not replay"):
        Match.from_record(record)


def test_a_record_with_a_takeback_opens_and_is_pickled():
    match = Match("four")
    match.step(0, 3)
    record = match.record()
    record["entries"].append(
        {"seq": 2, "kind": "takeback", "seat": 0, "fingerprint": record["opening"]}
    )
    again = pickle.loads(pickle.dumps(Match.from_record(record)))
    assert (again.seq, again.view(), again.record()) == (2, Match("four").view(), record)


def test_the_search_example_beats_random():
    script = EXAMPLES / "search.py"
    assert len(script.read_text().splitlines()) <= 50
    said = subprocess.run([sys.executable, script, "four", "2"], capture_output=True, text=True)
    assert re.search("won [12] of 2", said.stdout), said.stderr


def test_the_manuals_code_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    listings = re.findall(r"```python\n(.*?)```", (ROOT / "docs/env.md").read_text(), re.S)
    assert listings
    exec("\n".join(listings), {})
