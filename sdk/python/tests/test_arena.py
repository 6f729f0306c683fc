"""In the arena an error of the function loses the game, where on a server the default is played."""

import json
import os
import subprocess
import sys

import pytest
from harness import PATIENCE, ROOT, SDK


@pytest.mark.parametrize(
    ("command", "cause"),
    [("1 / 0", "ZeroDivisionError"), ("{'type': 'drop', 'column': 99}", "was refused")],
)
def test_an_error_is_a_forfeit(tmp_path, command, cause):
    (tmp_path / "bot.py").write_text(f"import rondel\nrondel.Bot('B', lambda _: {command}).run()")
    program = os.environ.get("RONDEL", ROOT / "target/debug/rondel")
    bots = f"cmd:'{sys.executable}' bot.py,random"
    run = subprocess.run(
        [program, "arena", "four", "--bots", bots, "--games", "4", "--json"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(SDK / "src")},
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )
    scores = [(it["wins"], it["forfeits"]) for it in json.loads(run.stdout)["bots"]]
    assert (run.returncode, scores) == (1, [(0, 4), (4, 0)])
    assert cause in run.stderr.splitlines()[-1]
