"""What ten times the matches, stored entries or spectators cost, by `rondel bench`.

Each pair runs at one rate, in turns, and each figure is a median of three. The executable is
$RONDEL, or else the release build.
"""

import json
import os
import statistics
import subprocess

RONDEL = os.environ.get("RONDEL", "target/release/rondel")
COMMON = "bench tycoon --seats 4 --seconds 4 --warm-up 1 --json"

# What grows, the flags with a place for its size, the smaller size, and what the cost is for.
PAIRS = [
    ("Matches", "--rate 3000 --sockets 400 --matches {}", 1000, "commands"),
    ("Stored entries", "--rate 3000 --sockets 400 --matches 1000 --entries 100 --asleep {}",
     1000, "commands"),
    ("Spectators", "--rate 500 --matches 20 --spectators {}", 5, "frames"),
]  # fmt: skip


def cost(flags: str, unit: str) -> float:
    """The server's CPU time, in microseconds."""
    command = [RONDEL, *COMMON.split(), *flags.split()]
    report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    each_second = report["server_cpu_us_per_command"] * report["commands_per_second"]
    return float(each_second / report[f"{unit}_per_second"])


def main() -> None:
    print("| Ten times the | Flags | CPU µs for | Before | After | Ratio |")
    print("|---|---|---|---|---|---|")
    for name, flags, size, unit in PAIRS:
        runs = [[cost(flags.format(size * times), unit) for times in (1, 10)] for _ in range(3)]
        small, large = (statistics.median(costs) for costs in zip(*runs, strict=True))
        figures = f"{small:.1f} | {large:.1f} | {large / small:.2f}"
        print(f"| {name} | `{flags.format(size)}` | {unit} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
