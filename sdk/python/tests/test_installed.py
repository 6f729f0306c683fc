"""The package as pip installs it, and the examples as people run them."""

import contextlib
import json
import re
import shutil
import subprocess
import sys
import venv

import pytest
from harness import PATIENCE, SDK, Person, eventually

# It says when it has moved in every match, and holds its last round back until it is told to go on.
TWENTY = """
import asyncio, json, sys, rondel, tycoon_bot

async def main():
    told = asyncio.create_task(asyncio.to_thread(sys.stdin.read))
    unmoved = set()

    async def decide(frame):
        if frame.ask.kind == "end_turn" and frame.match in unmoved:
            unmoved.remove(frame.match)
            if not unmoved:
                print(json.dumps(matches), flush=True)
        if frame.view["round"] == 5:
            await told
        return tycoon_bot.decide(frame)

    bot = rondel.Bot("Twenty", decide)
    terms = {"options": {"max_rounds": 5}, "bot_pace_ms": 0}
    matches = [bot.create("tycoon", ["me", "bot:steady", "bot:steady"], **terms) for _ in range(20)]
    unmoved.update(matches)
    print(json.dumps({result.match: result.status for result in await bot.run_async()}))

asyncio.run(main())
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fresh")
    # A build writes beside its source.
    source = shutil.copytree(SDK, folder / "source", ignore=shutil.ignore_patterns(".*", "build"))
    venv.create(folder / "env", symlinks=True)
    python = folder / "env/bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python, "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", source], check=True)
    return python


@contextlib.contextmanager
def started(*command):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=SDK / "examples", text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def output(*command):
    with started(*command) as process:
        printed, warnings = process.communicate(timeout=PATIENCE)
    assert (process.returncode, warnings) == (0, "")
    return printed


def test_twenty_matches_at_once_across_a_killed_server(python, server):
    with started(python, "-c", TWENTY) as bot:
        matches = json.loads(bot.stdout.readline())
        server.kill()
        assert "retrying" in bot.stderr.readline()
        server.start()
        printed, warnings = bot.communicate(timeout=PATIENCE)

    assert json.loads(printed) == dict.fromkeys(matches, "finished")
    assert len(matches) == 20
    assert "default" not in warnings
    for match in matches:
        entries = server.entries(match, 0)
        assert {entry["author"] for entry in entries} == {"player"}
        assert entries[0]["at"] < server.killed_at < entries[-1]["at"]


def test_the_package_says_that_it_is_typed(python):
    assert list(python.parents[1].glob("lib/*/site-packages/rondel/py.typed"))


def test_the_first_bot_plays_a_match(python):
    assert "status='finished'" in output(python, "first_bot.py")


def test_the_tycoon_bot_is_never_refused(python):
    assert re.fullmatch(r"Won \d of 2\n", output(python, "tycoon_bot.py", "2"))


def test_the_random_bot_is_invited_and_resumes_after_it_is_killed(python, server):
    person = Person(server)
    with started(python, "random_bot.py"):
        [bot] = eventually(lambda: server.call("bots?game=four")["bots"])
        person.post("seats", type="invite", seat=1, bot=bot["id"])
        person.play(person.await_ask()["default"])
        person.await_ask()
    person.play(person.await_ask()["default"])
    with started(python, "random_bot.py"):
        eventually(lambda: person.summary()["seq"] == 4)
