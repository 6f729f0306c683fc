import rondel


def decide(frame: rondel.Frame) -> rondel.Command:
    return frame.ask.choices[0]


bot = rondel.Bot("Climber", decide, on_end=print)
bot.quick("four", rated=True, matches=None)
bot.run()
