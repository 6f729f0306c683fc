//! Every way to be refused: commands, options and positions.

use std::collections::BTreeSet;

use rondel_engine::{Rejected, Seat};
use rondel_games::isle::Illegal;
use serde_json::json;

use crate::land::short_by;
use crate::money::{eve, lottery};
use crate::scene::*;
use crate::variants::variants;

#[test]
fn each_key_has_its_case() {
    let armed = || seats(2).holds(0, "levy boom shield scaffold banish").carries(0, "mine");
    let shopper = |points: i64| seats(2).player(0, "points", points).walks(SHOP - 1, 1);
    let pockets = "mine ".repeat(figure("most_tools") as usize);
    let trades = "0 buy_shares tea 1;".repeat(figure("trades_a_turn") as usize);
    let offer = shopper(500).play("0 roll").frame(Some(0))["view"]["offer"].to_string();
    let absent = ["levy", "boom", "slump", "seize", "wreck", "snail"]
        .into_iter()
        .find(|it| !offer.contains(it));
    let not_offered = format!("0 buy_card {}", absent.unwrap());
    let cases = [
        (armed(), "", "0 buy", "not_now"),
        (armed().holds(1, "levy"), "0 play levy seat 1", "1 play levy seat 0", "not_now"),
        (armed().cash(0, 1), "", "0 buy_shares tea 1", "short_of_cash"),
        (shopper(tool_points("car") - 1), "0 roll", "0 buy_tool car", "short_of_points"),
        (armed(), "", "0 roll 0", "out_of_range"),
        (armed(), "", "0 buy_shares tea 255", "out_of_range"),
        (armed(), "", "0 sell_shares tea 1", "out_of_range"),
        (seats(2).walks(BANK - 1, 1), "0 roll", "0 withdraw -9223372036854775808", "out_of_range"),
        (armed(), "", "0 play snail seat 1", "no_such_card"),
        (armed(), "", "0 use car", "no_such_tool"),
        (armed(), "0 play levy seat 1", "0 play boom company tea", "one_card"),
        (armed(), "", "0 play levy seat 0", "bad_card_target"),
        (armed(), "", "0 play levy seat 255", "bad_card_target"),
        (armed(), "", "0 play levy company tea", "bad_card_target"),
        (armed(), "", "0 play scaffold street 255", "bad_card_target"),
        (armed(), "", "0 play shield", "bad_card_target"),
        (armed(), "", "0 play banish", "bad_card_target"),
        (armed(), "", "0 use mine", "bad_tool_target"),
        (armed(), &trades, "0 sell_shares tea 1", "too_many_trades"),
        (
            armed().player(0, "shares", [0, 0, figure("most_shares")]),
            "",
            "0 buy_shares tea 1",
            "no_room",
        ),
        (shopper(500).carries(0, &pockets), "0 roll", "0 buy_tool die", "no_room"),
        (shopper(500), "0 roll", &not_offered, "not_on_offer"),
        (seats(2).walks(FORK, 1), "0 roll", "0 go 255", "no_road"),
        (short_by(2, 1).owns(0, &[1]), "0 roll", "0 sell 5", "not_that_plot"),
        (short_by(2, 1).owns(0, &[1]), "0 roll", "0 sell 255", "not_that_plot"),
    ];
    let mut keys = BTreeSet::new();
    for (scene, steps, step, key) in cases {
        scene.play(steps).refuses(step, key);
        keys.insert(key.to_owned());
    }
    assert_eq!(keys, variants::<Illegal>("key"));
    armed().play("").refuses("1 roll", "not_asked");
    lottery(&eve(2)).refuses("0 ticket 0", "out_of_range").refuses("0 ticket 255", "out_of_range");
}

#[test]
fn a_refusal_says_what_would_do() {
    let table = seats(2).player(0, "shares", [2, 0, 0]).play("");
    let ask = table.game.ask(Seat::new(0)).unwrap();
    let refusal = |step| ask.check(&table.answer(step).1).unwrap_err();
    assert_eq!(refusal("0 sell_shares ferry 3").to_string(), "`count` must be 1 to 2");
    assert_eq!(refusal("0 sell_shares tea 1").to_string(), "`count` is more than you have");
    assert_eq!(json!(refusal("0 roll 2").params()), json!({"field": "dice", "most": 1}));
}

#[test]
fn impossible_positions_and_options_are_refused_with_the_cause() {
    let two = || seats(2);
    let twice = json!([{"spirit": "gale", "square": 1}, {"spirit": "gale", "square": 2}]);
    for (scene, cause) in [
        (two().at(0, LAST + 1), "a square must be 0 to 26, not 27"),
        (two().cash(1, -1), "cash must be 0 to 1000000, not -1"),
        (two().player(0, "savings", i64::MAX), "savings must be"),
        (two().player(0, "points", 60_000), "points must be"),
        (two().player(0, "bomb", 0), "fuse must be"),
        (two().player(0, "shares", [0, 0, 255]), "number of shares"),
        (two().holds(0, &"levy ".repeat(40)), "number of cards"),
        (two().carries(0, &"die ".repeat(40)), "number of tools"),
        (two().holds(0, "joker"), "unknown word `joker`"),
        (two().player(0, "money", 1), "unknown field `money`"),
        (two().set("turn", 2), "a seat must be 0 to 1, not 2"),
        (two().set("round", 0), "round must be"),
        (two().set("round", 6).option("max_rounds", 5), "round must be 1 to 5, not 6"),
        (two().set("index", 99), "index must be"),
        (two().set("index", i64::MAX), "index must be"),
        (two().owns(2, &[1]), "a seat must be"),
        (two().owns(0, &[WELL]), "square 4 is no plot"),
        (two().owns(0, &[255]), "a square must be"),
        (two().built(0, &[1], 5), "a level must be 0 to 4"),
        (two().owns(0, &[1, 1]), "a plot is listed twice"),
        (two().hazard("car", 1), "a car cannot lie on the map"),
        (two().hazard("mine", 1).hazard("bomb", 1), "listed twice"),
        (two().spirit("gale", "host", 2), "a seat must be"),
        (two().spirit("gale", "host", 0).spirit("want", "host", 0), "a host is listed twice"),
        (two().set("spirits", twice), "a spirit is listed twice"),
        (two().set("spirits", json!([{"spirit": "gale"}])), "either a square or a host"),
        (two().option("start_cash", 99), "start_cash must be 100 to 1000000"),
        (two().option("max_rounds", 0), "max_rounds must be 1 to"),
    ] {
        let Err(Rejected::Refused(refusal)) = scene.start() else { panic!("accepted: {cause}") };
        assert!(["bad_position", "option_out_of_range"].contains(&refusal.key()), "{cause}");
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}
