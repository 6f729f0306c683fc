"""What the library does for a bot at the table."""

import threading

import pytest
from harness import PATIENCE, ROOT, Person, drop, eventually, first_choice, play, running

from rondel import Bot


def solo(bot):
    return bot.create("four", ["me", "bot:random"], bot_pace_ms=0)


@pytest.mark.parametrize(
    ("decide", "warning"),
    [
        (lambda _: 1 / 0, "ZeroDivisionError"),
        (lambda _: next(iter([])), "StopIteration"),
        (lambda _: None, "returned None"),
        (lambda _: drop(99), "was refused"),
        (lambda _: {"type": {1}}, "not JSON serializable"),
        (lambda _: {"type": "x" * 70_000}, "64 KiB"),
    ],
)
def test_a_failing_function_plays_the_default_with_a_warning(server, caplog, decide, warning):
    defaults = []
    bot = Bot("One", lambda frame: defaults.append(frame.ask.default) or decide(frame))
    match = solo(bot)
    play(bot)
    assert [entry["command"] for entry in server.entries(match, 0)] == defaults
    assert len(caplog.messages) == len(defaults)
    assert all(warning in line and "playing the default" in line for line in caplog.messages)


def test_a_bot_finishes_a_lua_game_whose_commands_are_strings(server, caplog):
    server.kill()
    server.start("--games", ROOT / "examples/lua")
    sent = []

    def decide(frame):
        sent.append("hold" if "hold" in frame.ask.choices else "roll")
        return sent[-1]

    bot = Bot("Piglet", decide)
    match = bot.create("pig", ["me", "bot:random"], options={"goal": 20}, bot_pace_ms=0)
    assert [result.status for result in play(bot)] == ["finished"]
    played = [entry["command"] for entry in server.entries(match, 0)]
    assert played == sent and "roll" in played and not caplog.messages


def test_a_blocked_function_holds_up_no_other_match_on_the_socket(proxy):
    other_ended = threading.Event()

    def decide(frame):
        if frame.match == slow:
            other_ended.wait(PATIENCE)
        return first_choice(frame)

    bot = Bot("One", decide, url=proxy.url, on_end=lambda _: other_ended.set())
    slow, quick = solo(bot), solo(bot)
    assert [result.match for result in play(bot)] == [quick, slow]
    assert proxy.sockets == 1


def test_an_async_function_plays_both_seats():
    async def decide(frame):
        return drop(frame.seat)

    bot = Bot("One", decide)
    bot.create("four", ["me", "me"])
    assert sorted((result.seat, result.rank) for result in play(bot)) == [(0, 1), (1, 2)]


def test_an_optional_ask_is_ignored_or_answered(server, caplog):
    seen = []

    def decide(frame):
        seen.append(frame.seq)
        return next((it for it in frame.ask.choices if it["type"] == "reject"), None)

    position = {"deeds": [{"square": 1, "owner": 0}]}
    person = Person(server, game="tycoon", practice={"position": position})
    bot = Bot("One", decide)
    bot.join(person.match)
    with running(bot):
        eventually(lambda: seen)
        person.play({"type": "offer", "to": 1, "give": {"squares": [1]}, "take": {"cash": 900}})
        eventually(lambda: len(seen) == 3)
    assert (seen, person.summary()["seq"], caplog.messages) == ([0, 1, 2], 2, [])


def test_a_bid_that_is_overtaken_is_decided_again(server, caplog):
    highs = []

    def decide(frame):
        if frame.ask.kind != "bid":
            return None
        highs.append(frame.view["auction"]["high"])
        if len(highs) == 1:
            person.play({"type": "bid", "amount": 20})
        return {"type": "bid", "amount": highs[-1] + 1}

    person = Person(server, game="tycoon", practice={"position": {"turn": 0}, "dice": [1, 2]})
    bot = Bot("One", decide)
    bot.join(person.match)
    person.play({"type": "roll"})
    person.play({"type": "decline"})
    with running(bot):
        eventually(lambda: person.summary()["seq"] == 4)
    assert (highs, caplog.messages) == ([0, 20], [])


def test_it_agrees_to_a_pause_and_moves_after_it(server, caplog):
    person, bot = Person(server), Bot("One", first_choice)
    bot.join(person.match)
    person.play(drop(0))
    person.post("pause", paused=True)
    with running(bot):
        eventually(lambda: person.summary()["paused"])
        assert person.summary()["seq"] == 1
        person.post("pause", paused=False)
        eventually(lambda: person.summary()["seq"] == 2)
    assert caplog.messages == []


@pytest.mark.parametrize(("agrees", "seq"), [(True, 3), (False, 2)])
def test_it_answers_a_wish_for_a_takeback(server, agrees, seq):
    person, bot = Person(server), Bot("One", first_choice, takebacks=agrees)
    bot.join(person.match)
    with running(bot):
        person.play(drop(3))
        person.await_ask()
        person.post("takeback", seat=0, seq=2, wanted=True)
        eventually(lambda: person.summary()["seats"][0]["takeback"] is None)
        assert person.summary()["seq"] == seq
        person.play(drop(4))
        eventually(lambda: person.summary()["seq"] == seq + 2)


def test_it_takes_its_seat_back_from_a_stand_in(server, caplog):
    bot = Bot("One", lambda _: drop(6))
    clock = {"ask_seconds": 1, "bank_seconds": 0}
    match = bot.create("four", ["me", "bot:random"], clock=clock, bot_pace_ms=500)
    eventually(lambda: server.summary(match)["seats"][0]["stand_in"])
    with running(bot):
        eventually(lambda: not server.summary(match)["seats"][0]["stand_in"])
    assert "back from a stand-in" in caplog.text


def test_it_follows_a_renumbered_seat_and_ends_when_removed(server):
    person = Person(server, ["me", "bot:steady", "open", "open"], "tycoon", join_code="word")
    bot = Bot("One", first_choice, games=["tycoon"])
    assert bot.join(person.match, "word") == 2
    with running(bot, forever=False) as results:
        [listed] = eventually(lambda: server.call("bots?game=tycoon")["bots"])
        person.post("seats", type="remove", seat=1, holder=None)
        with pytest.raises(TimeoutError):
            results.result(0.3)
        person.post("seats", type="remove", seat=1, holder=listed["id"])
        assert results.result(PATIENCE) == []


def test_invitations_are_accepted_or_declined(server):
    keen, shy, broken = Person(server), Person(server), Person(server)
    answers, ended = {keen.match: True, shy.match: False}, []
    settings = {"accept": lambda it: answers[it.match], "on_end": ended.append}
    with running(Bot("One", first_choice, games=["four"], **settings)) as results:
        [bot] = eventually(lambda: server.call("bots?game=four")["bots"])
        for person in keen, shy, broken:
            person.post("seats", type="invite", seat=1, bot=bot["id"])
            eventually(lambda it=person: it.summary()["seats"][1]["kept_for"] is None)
        statuses = [person.summary()["status"] for person in (keen, shy, broken)]
        assert statuses == ["playing", "waiting", "waiting"]
        keen.post("resign", seat=0)
        assert [(it.match, it.rank) for it in eventually(lambda: ended)] == [(keen.match, 1)]
        assert not results.done()
