"""$http_proxy."""

import contextlib
import os
import select
import socket
import socketserver
import threading

import pytest
from harness import first_choice, play

from rondel import Bot, RondelError

FAR = "http://rondel.test"


class Carrier(socketserver.BaseRequestHandler):
    """Takes any request to the test's server."""

    def handle(self):
        near = self.request
        while (head := self.read_head()).startswith(b"CONNECT"):
            near.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
        with socket.create_connection(self.server.target) as far, contextlib.suppress(OSError):
            far.sendall(head)
            while data := (ready := select.select([near, far], [], [])[0][0]).recv(65536):
                (far if ready is near else near).sendall(data)

    def read_head(self):
        head = b""
        while not head.endswith(b"\r\n\r\n") and (byte := self.request.recv(1)):
            head += byte
        self.server.heads.append(head.decode().lower())
        return head


@pytest.fixture
def heads(server, monkeypatch):
    """What a proxy in $http_proxy has been asked."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Carrier) as proxy:
        proxy.target, proxy.heads, proxy.daemon_threads = ("127.0.0.1", server.port), [], True
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{proxy.server_address[1]}")
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy.heads
        proxy.shutdown()


def plays_at(url):
    bot = Bot("One", first_choice, url=url, patience=0)
    bot.create("four", ["me", "bot:random"], bot_pace_ms=0)
    assert len(play(bot)) == 1


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_server_on_this_machine_is_reached_directly(server, heads, host):
    plays_at(f"http://{host}:{server.port}")
    assert heads == []


def test_a_proxy_carries_requests_and_the_socket_under_our_own_name(heads):
    plays_at(FAR)
    starts = {head.partition(" http/")[0] for head in heads}
    assert {f"post {FAR}/api/players", "connect rondel.test:80", "get /api/ws"} <= starts
    assert all("user-agent: rondel-python" in head for head in heads)


def test_a_socks_proxy_is_refused_by_name_unless_it_is_not_needed(server, heads, monkeypatch):
    for name in ["http_proxy", "all_proxy", "socks_proxy"]:
        monkeypatch.setenv(name, "socks5://me:hush@127.0.0.1:1")
    plays_at(server.url)
    with pytest.raises(RondelError, match="http_proxy is a socks5:// proxy") as refusal:
        plays_at(FAR)
    assert "hush" not in str(refusal.value)
