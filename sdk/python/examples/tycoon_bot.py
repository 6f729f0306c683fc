"""A Tycoon bot that buys what it can afford, builds early and keeps some cash for rent.

With a number, it plays that many matches against `steady`. Without, it waits for invitations.
"""

import sys

import rondel
from rondel import Command, Frame

RESERVE = 150


def decide(frame: Frame) -> Command | None:
    if answer := answer_offer(frame):
        return answer
    if frame.ask.optional:
        return None
    match frame.ask.kind:
        case "buy":
            return buy(frame) or frame.ask.default
        case "bid":
            return bid(frame) or frame.ask.default
        case "roll" | "end_turn":
            return improve(frame) or frame.ask.default
        case _:
            # In debt, the default mortgages and sells in a sensible order.
            return frame.ask.default


def choices(frame: Frame, kind: str) -> list[Command]:
    return [choice for choice in frame.ask.choices if choice["type"] == kind]


def spare_cash(frame: Frame) -> int:
    return int(frame.view["players"][frame.seat]["cash"]) - RESERVE


def price(frame: Frame, square: int) -> int:
    return int(frame.board["squares"][square]["price"])


def buy(frame: Frame) -> Command | None:
    here = frame.view["players"][frame.seat]["at"]
    return {"type": "buy"} if price(frame, here) <= spare_cash(frame) else None


def bid(frame: Frame) -> Command | None:
    """Raises by 10, up to the deed's price."""
    auction = frame.view["auction"]
    amount = auction["high"] + 10
    limit = min(price(frame, auction["square"]), spare_cash(frame))
    return {"type": "bid", "amount": amount} if amount <= limit else None


def improve(frame: Frame) -> Command | None:
    """Gives one order. The seat is then asked again, so this goes on while the cash lasts."""
    for order in choices(frame, "unmortgage") + choices(frame, "build"):
        square = frame.board["squares"][order["square"]]
        cost = square["house_cost"] if order["type"] == "build" else square["mortgage"] * 1.1
        if cost <= spare_cash(frame):
            return order
    return None


def answer_offer(frame: Frame) -> Command | None:
    """Accepts an offer that brings twice what it costs, and rejects any other."""

    def worth(side: Command) -> int:
        deeds = sum(price(frame, square) for square in side.get("squares", []))
        return deeds + int(side.get("cash", 0)) + 50 * len(side.get("release_cards", []))

    for offer in frame.view["offers"]:
        is_good = worth(offer.get("give", {})) >= 2 * worth(offer.get("take", {}))
        for kind in ["accept", "reject"] if is_good else ["reject"]:
            if (answer := {"type": kind, "offer": offer["id"]}) in frame.ask.choices:
                return answer
    return None


def main(matches: int) -> None:
    bot = rondel.Bot("Landlady", decide, games=[] if matches else ["tycoon"])
    for _ in range(matches):
        bot.create("tycoon", ["me", "bot:steady"], options={"max_rounds": 30}, bot_pace_ms=0)
    results = bot.run()
    print(f"Won {sum(result.rank == 1 for result in results)} of {len(results)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 0)
