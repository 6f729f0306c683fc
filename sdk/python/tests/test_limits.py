"""A bot under the server's own rates and quotas, which every test here runs with."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import PATIENCE, eventually, first_choice, play
from websockets.sync.client import connect

from rondel import Bot, Refused


def test_a_bot_with_200_matches_at_full_speed_meets_no_limit(caplog):
    bot = Bot("One", first_choice)
    for _ in range(200):
        bot.create("four", ["me", "bot:random"], bot_pace_ms=0)
    assert [result.status for result in play(bot)] == ["finished"] * 200
    assert "too many" not in caplog.text


def test_a_bot_at_a_quota_names_it_and_waits_for_room(server, monkeypatch, caplog):
    token = server.call("players", {"name": "One", "bot": True})["token"]
    monkeypatch.setenv("RONDEL_TOKEN", token)
    bot = Bot("One", first_choice)
    matches = [bot.create("four", ["open", "open"]) for _ in range(500)]
    with ThreadPoolExecutor(1) as thread:
        created = thread.submit(bot.create, "four", ["me", "open"])
        try:
            eventually(lambda: "too many unfinished matches" in caplog.text)
        finally:
            server.call(f"matches/{matches[0]}/cancel", {}, token)
        assert created.result(PATIENCE) not in matches


def test_a_bot_whose_socket_is_refused_waits_and_loses_no_seat(server, caplog):
    server.kill()
    server.start("--max-sockets", "1")
    bot = Bot("One", first_choice)
    bot.create("four", ["me", "bot:random"], bot_pace_ms=0)
    with ThreadPoolExecutor(1) as thread:
        with connect(f"ws://127.0.0.1:{server.port}/api/ws"):
            results = thread.submit(play, bot)
            eventually(lambda: "429" in caplog.text)
        assert [result.status for result in results.result()] == ["finished"]


def test_closed_sign_up_is_an_error_and_not_a_wait(server):
    server.kill()
    server.start("--sign-up", "closed")
    with pytest.raises(Refused, match="no new guests"):
        Bot("One", first_choice).create("four", ["me", "open"])
