import sys

import rondel


def decide(frame: rondel.Frame) -> rondel.Command | None:
    return None if frame.ask.optional else frame.ask.choices[0]


print(rondel.Bot(sys.argv[1], decide).play_tournament(sys.argv[2]))
