"""Tokens, addresses and lost replies."""

import contextlib
import ssl
import stat
import subprocess

import pytest
from harness import PATIENCE, Proxy, eventually, first_choice, play, running

from rondel import Bot, Refused, RondelError, Unreachable

SOLO = ("four", ["me", "bot:random"])


def creator(server, name, **settings):
    return server.summary(Bot(name, first_choice, **settings).create(*SOLO))["creator"]


def test_a_private_token_is_kept_for_each_server_and_name(server, proxy, tokens):
    assert creator(server, "One") == creator(server, "One", url=f"{server.url}/")
    others = creator(server, "../Two"), creator(server, "One", url=proxy.url)
    assert len({creator(server, "One"), *others}) == 3
    assert [stat.S_IMODE(file.stat().st_mode) for file in tokens.iterdir()] == [0o600] * 3


@pytest.mark.parametrize("spoilt", [b"unknown", b"", b"\xff\n\0"])
def test_a_bad_saved_token_is_replaced(server, tokens, spoilt):
    first = creator(server, "One")
    [file] = tokens.iterdir()
    file.write_bytes(spoilt)
    assert first != creator(server, "One") == creator(server, "One")


def test_a_running_bot_registers_again_on_a_wiped_server(server, tmp_path, caplog):
    bot = Bot("One", first_choice, games=["four"])
    match = bot.create("four", ["me", "open"])
    with running(bot):
        [before] = eventually(lambda: server.call("bots?game=four")["bots"])
        server.kill()
        server.database = tmp_path / "another.db"
        server.start()
        [after] = eventually(lambda: server.call("bots?game=four")["bots"])
        eventually(lambda: f"{match}, seat 0 is lost" in caplog.text)
    assert before["id"] != after["id"]


def test_a_given_token_is_used_and_not_kept(server, tokens, monkeypatch):
    player = server.call("players", {"name": "Given", "bot": True})
    monkeypatch.setenv("RONDEL_TOKEN", player["token"])
    assert creator(server, "One") == player["id"]
    monkeypatch.setenv("RONDEL_TOKEN", "unknown")
    with pytest.raises(RondelError, match="RONDEL_TOKEN"):
        play(Bot("One", first_choice))
    assert not tokens.exists()


def test_a_creation_whose_reply_is_lost_makes_one_match(server, proxy):
    proxy.lose = b"seed_sha256"
    match = Bot("One", first_choice, url=proxy.url).create(*SOLO, listed=True)
    assert proxy.lose is None
    assert [each["id"] for each in server.call("matches")["matches"]] == [match]


def test_a_key_finds_the_match_of_an_earlier_run():
    bots = [Bot("One", first_choice) for _ in range(2)]
    runs = [(bot.create(*SOLO, key="a", bot_pace_ms=0), play(bot)) for bot in bots]
    assert runs[0] == runs[1]
    assert runs[0][1][0].status == "finished"


def test_a_move_whose_ack_is_lost_is_decided_and_played_once(server, proxy):
    frames = []
    bot = Bot("One", lambda frame: frames.append(frame) or first_choice(frame), url=proxy.url)
    match = bot.create(*SOLO, bot_pace_ms=0)
    proxy.lose = b'"ack"'
    play(bot)
    assert proxy.sockets == 2
    assert len(frames) == len(server.entries(match, 0))
    dropped = [event["seat"] for frame in frames for event in frame.events]
    assert dropped == [0, 1] * (len(frames) - 1)


def test_tls_under_a_path(server, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with contextlib.closing(Proxy(server, tls)) as proxy:
        with pytest.raises(Unreachable, match="CERTIFICATE_VERIFY_FAILED"):
            Bot("One", first_choice, url=proxy.url, patience=0).create(*SOLO)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        bot = Bot("One", first_choice, url=proxy.url, patience=PATIENCE)
        bot.create(*SOLO, bot_pace_ms=0)
        assert [result.status for result in play(bot)] == ["finished"]


def test_patience_runs_out(server):
    bot = Bot("One", first_choice, patience=0.2)
    bot.create(*SOLO)
    server.kill()
    with pytest.raises(Unreachable, match=str(server.port)):
        play(bot)
    server.start()


def test_mistakes_are_named(server):
    with pytest.raises(Refused, match="nim") as refusal:
        Bot("One", first_choice).create("nim", ["me"])
    assert refusal.value.code == "bad_request"
    with pytest.raises(Refused, match="name"):
        play(Bot("", first_choice))
    with pytest.raises(RondelError, match="not a match's id"):
        Bot("One", first_choice).join("../players")
    with pytest.raises(RondelError, match="address is like"):
        Bot("One", first_choice, url=f"127.0.0.1:{server.port}")
    with pytest.raises(RondelError, match="not as a Rondel server"):
        creator(server, "One", url=f"{server.url}/elsewhere")
