//! What Lua leaves to the run or to the machine, and what each version of the API keeps.

use rondel_engine::erased::erase;
use rondel_engine::{Seed, Terms};
use rondel_lua::LuaGame;
use serde_json::json;

use crate::{Played, assert_starts, failure_of, playing, script, value_of};

#[test]
fn a_list_with_gaps_has_the_same_length_in_every_interpreter() {
    let lengths = "local lengths = {}
        for size = 1, 60 do
          local t = {}
          for n = 1, size do t['name' .. n], t[n * 7 % 23 + 1] = n, n end
          lengths[size] = #copy(t)
        end
        return lengths";
    // They are all kept, so that each lies at another address.
    let body = playing(&format!("state.it = (function() {lengths} end)()"));
    let games: Vec<_> = (0..20).map(|_| Played::start(&body, 1)).collect();
    games.iter().for_each(|game| assert_eq!(game.view(), games[0].view()));
}

#[test]
fn a_power_is_the_same_on_every_system_and_otherwise_as_in_lua() {
    let powers = value_of("local t = {} for n = 1, 300 do t[n] = (n / 7) ^ 1.37 end return t");
    let expected = (1..=300).map(|n| libm::pow(f64::from(n) / 7.0, 1.37));
    assert!(powers.as_array().unwrap().iter().map(|it| it.as_f64().unwrap()).eq(expected));

    let own = "setmetatable({}, { __pow = function(a, b) return type(a) .. type(b) end })";
    assert_eq!(
        value_of(&format!("return {{ 2^10, -2^2, 2^3^2, '3'^'2', 2^-1, {own}^2, 2^{own} }}")),
        json!([1024, -4, 512, 9, 0.5, "tablenumber", "numbertable"])
    );
    assert_eq!(value_of("return math.type(2^2)"), "float");
    for mistake in ["local _ = 2 ^ state.none", "local _ = state.none ^ 2"] {
        assert_starts(&failure_of(mistake), "test.lua:2: attempt to perform arithmetic on a nil");
    }
}

#[test]
fn an_option_is_no_seat_except_in_a_match_of_version_one() {
    let source = script(&format!(
        "game.options = {{ first_seat = {{ default = 1, min = 1, max = 2 }} }}
         function game.setup(_, options) return options end\n{}",
        playing("")
    ));
    // The view shifts it to the wire's count.
    for (version, on_the_wire) in [(1, 1), (2, 0)] {
        let game = erase(LuaGame::pinned("test", version, &source).unwrap());
        let game = Played(game.start(Terms::new(2, Seed::from_number(1))).unwrap());
        assert_eq!(game.view(), json!({"first_seat": on_the_wire}));
    }
    assert!(LuaGame::pinned("test", 3, &source).is_none());
}
