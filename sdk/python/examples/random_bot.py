import random

import rondel


def decide(frame: rondel.Frame) -> rondel.Command | None:
    return None if frame.ask.optional else random.choice(frame.ask.choices)


rondel.Bot("Dizzy", decide, games=["four", "liars_dice", "tycoon"]).run()
