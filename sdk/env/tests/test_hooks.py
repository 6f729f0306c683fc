"""The hooks of a Lua game, as the manual gives them and as an author gets them wrong."""

import re

import pytest
from harness import ROOT, take

from rondel_env import Match, RulesError, check

GAME = """
local game = { name = "Guess", seats = 2 }
function game.setup() return { secret = dice(2) } end
function game.redraw(state) state.secret = dice(2) end
function game.view() return {} end
function game.play(state) return won_by(ask(1, "guess", { 1, 2 }) == state.secret and 1 or 2) end
game.learning = {
  layout = function() return { actions = 2 } end,
  actions = function(state) return { [0] = 1, [1] = 2 } end,
  observe = function(state) return { 0.5, { true, { size = 3, fill = -1, [2] = 0 } } } end,
}
return game
"""


def game_with(tmp_path, old="", new=""):
    assert old in GAME
    (tmp_path / "guess.lua").write_text(GAME.replace(old, new))
    return tmp_path / "guess.lua"


def test_an_observation_is_flattened_and_hooks_change_nothing(tmp_path):
    plain = Match(game_with(tmp_path))
    match = Match(game_with(tmp_path, "(state) return {", "(state) state.secret = 9; return {"))
    for it in (plain, match):
        assert it.observe(0).tolist() == [0.5, 1, -1, 0, -1]
        it.step(0, 1)
    assert match.record()["entries"] == plain.record()["entries"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            "0.5",
            "2",
            "guess.lua:10: an observation has numbers from -1 to 1, but its number 1 is 2",
        ),
        ("0.5", "0/0", "numbers from -1 to 1"),
        ("0.5", "'a'", "its number 1 is a string"),
        ("0.5", "state.nothing.here", "guess.lua:10: attempt to index"),
        ("[2] = 0", "[4] = 0", "a block of size 3 in the observation has a place 4"),
        ("size = 3", "size = 1e12", "at most 1000000 numbers"),
        ("0.5", "state.secret / 2", "is told a secret by number 1 of its observation"),
        ("actions = 2", "actions = 2, shape = { 2, 3 }", "shape [2, 3], but this one has 5"),
        ("actions = 2", "actions = 0", "guess.lua:8: `layout` must return"),
        ("actions = 2", "actions = 1", "offers action 1, but its layout has only 1"),
        ("{ [0] = 1, [1] = 2 }", "{}", "offers seat 0 no action"),
        ("[0] = 1, [1] = 2", "[0] = 1", "no actions send the choice 2"),
        ("[0] = 1, [1] = 2", "[-1] = 1", "guess.lua:9: `actions` must return"),
        ("[0] = 1, [1] = 2", "[0] = state.secret, [1] = 3 - state.secret", "secret by its actions"),
    ],
)
def test_the_check_names_a_mistake(tmp_path, old, new, cause):
    with pytest.raises(RulesError, match=re.escape(cause)):
        check(game_with(tmp_path, old, new), seed=2)


def test_an_action_whose_command_is_refused_is_the_games_fault(tmp_path):
    with pytest.raises(RulesError, match="action 1 sends 3, which it refuses"):
        Match(game_with(tmp_path, "[1] = 2", "[1] = 3")).step(0, 1)


def test_a_hook_that_is_missing_or_misspelt_is_found_at_loading(tmp_path):
    with pytest.raises(ValueError, match="`learning` has no field `observes`"):
        Match(game_with(tmp_path, "observe", "observes"))
    with pytest.raises(ValueError, match="`learning` needs a function `layout`"):
        Match(game_with(tmp_path, "layout =", "--"))


def test_the_manuals_hooks_fit_the_manuals_game(tmp_path):
    duel, hooks = (
        re.findall(r"```lua\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)[0]
        for page in ("lua.md", "lua-learning.md")
    )
    (tmp_path / "duel.lua").write_text(duel.replace("return game", hooks + "return game"))
    check(tmp_path / "duel.lua", steps=100)
    assert take(Match(tmp_path / "duel.lua"), 0, 2) == 3
