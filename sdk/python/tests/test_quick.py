"""Bot accounts, and quick match."""

import pytest
from harness import PATIENCE, first_choice, play, running

from rondel import Bot, Refused, RondelError


def bot_account(server, name):
    """The owner's token, and the bot."""
    owner = server.call("accounts", {"name": f"{name}'s owner", "password": "seven owls"})["token"]
    return owner, server.call("players/me/bots", {"name": name}, owner)


def test_two_bot_accounts_play_a_run_of_rated_matches(server, proxy, tokens):
    accounts = [bot_account(server, name)[1] for name in ("Cog", "Gear")]
    cog, gear = (Bot("Any", first_choice, url=proxy.url, token=it["token"]) for it in accounts)
    cog.quick("four", rated=True, matches=None)
    gear.quick("four", rated=True, matches=2)
    proxy.lose = b'"matched"'
    with running(cog):
        results = play(gear)
    assert proxy.lose is None
    assert len({result.match for result in results}) == len(results) == 2
    leaders = server.call("games/four/leaderboard")["leaders"]
    assert {(it["player"]["name"], it["rating"]["matches"]) for it in leaders} == {
        ("Cog", 2),
        ("Gear", 2),
    }
    assert not tokens.exists()


def test_guests_play_an_unrated_match_and_are_refused_a_rated_one():
    one, two = Bot("One", first_choice), Bot("Two", first_choice)
    one.quick("four")
    two.quick("four")
    with running(one) as others:
        results = play(two) + others.result(PATIENCE)
    assert sorted(result.seat for result in results) == [0, 1]
    two.quick("four", rated=True)
    with pytest.raises(Refused) as refused:
        play(two)
    assert refused.value.key == "rated_guest"


def test_a_revoked_token_ends_the_run(server):
    owner, account = bot_account(server, "Cog")
    bot = Bot("Cog", first_choice, token=account["token"])
    bot.quick("four")
    with running(bot) as results:
        server.call(f"players/me/bots/{account['id']}/revoke", {}, owner)
        with pytest.raises(RondelError, match="does not know"):
            results.result(PATIENCE)


@pytest.mark.parametrize("token", ["", "se\ncret"])
def test_what_cannot_be_a_token_is_refused_without_being_shown(token):
    with pytest.raises(RondelError, match=r"^that is not a token$"):
        Bot("Cog", first_choice, token=token)
