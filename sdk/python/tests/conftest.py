import contextlib

import pytest
from harness import Proxy, Server


@pytest.fixture
def tokens(tmp_path):
    return tmp_path / "state" / "rondel"


@pytest.fixture(autouse=True)
def server(tmp_path, tokens, monkeypatch):
    server = Server(tmp_path)
    monkeypatch.setenv("RONDEL_URL", server.url)
    monkeypatch.setenv("XDG_STATE_HOME", str(tokens.parent))
    monkeypatch.delenv("RONDEL_TOKEN", raising=False)
    yield server
    server.kill()


@pytest.fixture
def proxy(server):
    with contextlib.closing(Proxy(server)) as proxy:
        yield proxy
