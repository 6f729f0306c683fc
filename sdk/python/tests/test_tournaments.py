"""Joining a tournament in one line, and playing it through."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import PATIENCE, SDK, eventually, first_choice

from rondel import Bot, Refused, RondelError


class Organiser:
    def __init__(self, server, **terms):
        self.server = server
        self.token = server.call("players", {"name": "Host"})["token"]
        body = {"name": "Cup", "game": "four", "format": "round_robin", "bot_pace_ms": 0, **terms}
        self.id = server.call("tournaments", body, self.token)["id"]
        self.link = f"{server.url}/t/{self.id}"

    def post(self, route, **body):
        return self.server.call(f"tournaments/{self.id}/{route}", body, self.token)

    def read(self):
        return self.server.call(f"tournaments/{self.id}")

    def line(self, name):
        return next((it for it in self.read()["standings"] if it["player"]["name"] == name), None)


@pytest.fixture
def example():
    """Starts the manual's bot, which knows the server only from the link."""
    started = []

    def start(name, link):
        command = [sys.executable, SDK / "examples/tournament_bot.py", name, link]
        env = {**os.environ, "RONDEL_URL": "", "PYTHONPATH": SDK / "src"}
        started.append(subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def enter():
    pool = ThreadPoolExecutor()
    yield lambda name, tournament, decide=first_choice: pool.submit(
        Bot(name, decide, patience=10).play_tournament, tournament
    )
    pool.shutdown(wait=False)


def test_it_is_played_through_a_restart_of_the_server_and_of_the_bot(server, example, enter):
    cup = Organiser(server, games=2, roster=["bot:random"])
    stopped = []

    def decide(frame):
        stopped.append(frame.match)
        eventually(lambda: "restarted" in stopped)
        return first_choice(frame)

    one, two = example("One", cup.link), enter("Two", cup.id, decide)
    eventually(lambda: len(cup.read()["standings"]) == 3)
    cup.post("start")
    eventually(lambda: stopped)
    one.kill()
    server.kill()
    server.start()
    stopped.append("restarted")
    said, _ = example("One", f" {cup.link}/?from=chat ").communicate(timeout=PATIENCE)

    standing, line = two.result(PATIENCE), cup.line("Two")
    assert (standing.is_final, standing.entrants, standing.forfeits) == (True, 3, 0)
    assert (standing.rank, standing.points) == (line["rank"], line["points"])
    assert standing.wins + standing.draws + standing.losses == 4
    assert f"rank={cup.line('One')['rank']}, entrants=3" in said and "forfeits=0" in said
    assert enter("Two", cup.link).result(PATIENCE) == standing
    with pytest.raises(RondelError, match=r"not in tournament .* finished"):
        enter("Late", cup.id).result(PATIENCE)


def test_it_returns_when_the_tournament_is_cancelled_and_an_interrupt_ends_it(
    server, example, enter
):
    cup = Organiser(server)
    one, two = example("One", cup.link), enter("Two", cup.id)
    eventually(lambda: len(cup.read()["standings"]) == 2)
    one.send_signal(signal.SIGINT)
    # The server holds a poll for 20 seconds.
    one.wait(15)
    cup.post("cancel")
    assert not two.result(PATIENCE).is_final


def test_what_names_no_tournament_is_refused(server):
    bot, unknown = Bot("One", first_choice), "00000000-0000-4000-8000-000000000000"
    for text in ["", "cup", f"{server.url}/t/", f"{server.url}/m/{unknown}"]:
        with pytest.raises(RondelError, match="named by its id, or a link"):
            bot.play_tournament(text)
    with pytest.raises(Refused) as refused:
        bot.play_tournament(unknown)
    assert refused.value.key == "no_tournament"
