import rondel


def decide(frame: rondel.Frame) -> rondel.Command:
    return min(frame.ask.choices, key=lambda drop: abs(drop["column"] - 3))


bot = rondel.Bot("Middle", decide)
bot.create("four", ["me", "bot:random"], bot_pace_ms=0)
print(bot.run())
