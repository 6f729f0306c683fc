//! Each figure that the view quotes is what then happens.

use std::collections::BTreeSet;

use rondel_engine::{Dice, Input, Match, Seed};
use rondel_games::isle::{Command, Event, Isle, Reason, Tool};
use serde_json::{Value, json};

use crate::land::short_by;
use crate::scene::*;
use crate::table::Table;

/// Plays `command` and every choice at later forks, and returns each end in the form of a quote.
fn walk(game: &Match<Isle>, command: Command, mut end: Value) -> Vec<Value> {
    let (seat, mut game) = (game.state().turn, game.duplicate().unwrap());
    let mut next = command;
    loop {
        game.apply(Input::Answer(seat, next)).unwrap();
        let mut is_over = false;
        for event in game.events(None) {
            match *event {
                Event::Stepped { to, .. } => end["square"] = json!(to),
                Event::Triggered { tool: Tool::Bomb, .. } => end["takes_bomb"] = json!(true),
                Event::Triggered { tool, .. } => end["hazard"] = json!(tool),
                Event::BombExploded { .. } => (end["hazard"], is_over) = (json!("bomb"), true),
                Event::Stopped { .. } => is_over = true,
                Event::Possessed { spirit, .. } => end["spirit"] = json!(spirit),
                Event::TollWaived { because, .. } => end["waived"] = json!(because),
                Event::Paid { reason: Reason::Toll, amount, .. } => end["toll"] = json!(amount),
                Event::Bankrupt { owed, .. } => end["toll"] = json!(owed),
                _ => {}
            }
        }
        if let Some(debt) = game.state().debt {
            end["toll"] = json!(debt.amount);
        }
        if is_over {
            return vec![end];
        }
        let ask = game.ask(seat).unwrap();
        if ask.kind() == "fork" {
            return ask.choices().into_iter().flat_map(|it| walk(&game, it, end.clone())).collect();
        }
        next = ask.default().unwrap();
    }
}

/// Checks the quote of every road and chosen die that the mover is offered, and returns them all.
fn check_routes(game: &Match<Isle>) -> Vec<Value> {
    let Some(ask) = game.ask(game.state().turn) else { return Vec::new() };
    let (routes, mut all) = (game.view(None).quotes().routes, Vec::new());
    for command in ask.choices() {
        if matches!(command, Command::Go { .. } | Command::Use { tool: Tool::Die, .. }) {
            let route = routes.iter().find(|it| it.command == command).expect("it has a quote");
            let quoted: Vec<_> = route.landings.iter().map(|it| json!(it)).collect();
            let blank = json!({"toll": 0, "waived": null, "spirit": null, "hazard": null,
                               "takes_bomb": false});
            let walked = walk(game, command, blank);
            let agree = quoted.iter().all(|it| walked.contains(it))
                && walked.iter().all(|it| quoted.contains(it));
            assert!(agree, "{command:?} is quoted as {quoted:?}, and gives {walked:?}");
            all.extend(quoted);
        }
    }
    all
}

/// The checked quote for one step from the harbour, onto seat 1's plot.
fn first_step(scene: Scene, steps: &str) -> Value {
    let table = scene.built(1, &[1], 1).at(0, 0).carries(0, "die").play(steps);
    check_routes(&table.game).remove(0)
}

#[test]
fn a_quoted_toll_allows_for_spirits_and_a_passport() {
    let usual = toll(LOW, &[1]);
    let dearer = percent("want_toll_percent", usual);
    let with = |spirit| seats(2).spirit(spirit, "host", 0);
    assert_eq!(first_step(seats(2), "")["toll"], usual);
    assert_eq!(first_step(with("want"), "")["toll"], dearer);
    assert_eq!(first_step(with("plenty"), "")["waived"], "plenty");
    assert_eq!(first_step(seats(2).holds(0, "passport"), "0 play passport")["waived"], "passport");
    assert_eq!(first_step(with("plenty").spirit("mason", "square", 1), "")["toll"], usual);
    let both = seats(2).spirit("plenty", "square", 1).spirit("want", "square", 1);
    assert_eq!(first_step(both, "")["toll"], dearer);
}

#[test]
fn a_quote_tells_of_mines_roadblocks_and_bombs() {
    let mined = first_step(seats(2).hazard("mine", 1), "");
    assert_eq!((&mined["hazard"], &mined["toll"]), (&json!("mine"), &json!(0)));
    assert_eq!(first_step(seats(2).hazard("bomb", 1), "")["takes_bomb"], true);
    assert_eq!(first_step(seats(2).player(0, "bomb", 1), "")["hazard"], "bomb");

    let ends = |scene: Scene| -> Value {
        let quotes = check_routes(&scene.at(0, 0).carries(0, "die").play("").game);
        quotes.iter().map(|it| it["square"].clone()).collect()
    };
    assert_eq!(ends(seats(2).hazard("mine", 1).hazard("roadblock", 3)), json!([1, 2, 3, 3, 3, 3]));
    assert_eq!(ends(seats(2).player(0, "bomb", 2)), json!([1, 2, 2, 2, 2, 2]));
    assert_eq!(ends(seats(2).player(0, "bomb", 2).at(1, 1)), json!([1, 2, 3, 4, 5, 6]));
}

#[test]
fn every_quote_in_random_play_comes_true() {
    let mut met = BTreeSet::new();
    for seed in 0..12 {
        let kit = |scene: Scene, seat| {
            let scene = scene.carries(seat, "die die die bomb mine roadblock").cash(seat, 3000);
            scene.holds(seat, "passport festival closure summon").at(seat, LAST - seat as u8)
        };
        let scene = (0..3).fold(seats(3), kit).built(0, &[1, 5], 2).built(1, &[2, 3, 6], 1);
        let scene = scene.spirit("want", "square", 1).spirit("plenty", "square", 2);
        let mut game = scene.player(2, "bomb", 5).seed(seed).start().unwrap();
        let mut dice = Dice::new(Seed::from_number(seed));
        for _ in 0..150 {
            for quote in check_routes(&game) {
                met.extend(["hazard", "waived", "spirit"].map(|it| quote[it].to_string()));
            }
            let Some(seat) = game.waiting().iter().next() else { break };
            let command = *dice.pick(&game.ask(seat).unwrap().choices()).unwrap();
            game.apply(Input::Answer(seat, command)).unwrap();
        }
    }
    for case in ["bomb", "mine", "roadblock", "passport", "closure", "plenty", "want"] {
        assert!(met.contains(&json!(case).to_string()), "no quote had {case}");
    }
}

#[test]
fn each_viewer_is_quoted_its_own_tolls() {
    let table = seats(3).built(1, &[1], 1).spirit("want", "host", 0).walks(0, 1).play("");
    let dues = [0, 1, 2].map(|seat| table.frame(Some(seat))["view"]["dues"][1].clone());
    let usual = toll(LOW, &[1]);
    assert_eq!(dues, [percent("want_toll_percent", usual), 0, usual]);
    table.shows("/dues", json!([])).play("0 roll").paid("toll", json!([[0, 1, dues[0]]]));
}

#[test]
fn the_ladder_the_salary_a_gift_and_a_levy_are_as_quoted() {
    let scene = seats(2).set("index", 137).built(1, &[1], 2).holds(1, "festival").set("turn", 1);
    let table = scene.walks(LAST, 1).dice(&[1, 2]).play("1 play festival street 0; 1 roll");
    let [rung, salary] = ["/toll_ladders/0/2", "/salary"].map(|it| table.number(it));
    let table = table.play("0 roll").paid("toll", json!([[0, 1, rung]]));
    table.paid("salary", json!([[null, 0, salary]]));

    let scene = seats(2).set("index", 137).cash(1, 999).holds(0, "levy");
    let table = scene.spirit("plenty", "square", WELL).walks(WELL - 1, 1).play("");
    let [gift, levy] = ["/plenty_gift", "/levies/1"].map(|it| table.number(it));
    let table = table.play("0 play levy seat 1; 0 roll").paid("levy", json!([[1, 0, levy]]));
    table.paid("spirit", json!([[null, 0, gift]]));
}

#[test]
fn a_payday_is_promised_only_if_the_match_lasts_until_it() {
    let week = figure("week");
    let on =
        |round: i64, last: i64| seats(2).set("round", round).option("max_rounds", last).play("");
    on(4 * week + 1, 4 * week + 2).shows("/payday", Value::Null);
    on(week, week).shows("/payday", Value::Null);
    on(week, week + 1).shows("/payday", 1);
    let table = on(2, 100).shows("/payday", week - 1);
    table.play_to_event("lottery_drawn").shows("/round", week + 1).shows("/payday", week);
}

#[test]
fn a_debt_says_what_has_gone_towards_it_and_what_land_fetches() {
    let shares = 2 * figure("share_price");
    let scene = short_by(2, 30 + shares + 60).player(0, "savings", 30).built(0, &[1, 2], 0);
    let table = scene.player(0, "shares", [1, 0, 1]).play("0 roll").shows("/debt/short", 60);
    let fetches = table.number("/sale_prices/1");
    let table = table.play("0 sell 1").paid("sale", json!([[null, 0, fetches]]));
    let table = table.shows("/debt/short", 60 - fetches);
    table.shows("/debt/from_savings", 30).shows("/debt/from_shares", shares);
}

#[test]
fn a_bankruptcy_tells_the_toll_and_the_part_that_was_paid() {
    let due = toll(HIGH, &[4, 4]);
    let table = short_by(3, 124).play("0 roll").told("paid", "owed", json!([due]));
    table.told("bankrupt", "owed", json!([due])).told("bankrupt", "paid", json!([due - 124]));
    short_by(3, 0).play("0 roll").told("paid", "owed", json!([null]));
}

#[test]
fn a_stop_tells_what_the_mover_cannot_afford() {
    let stop = |scene: Scene| scene.walks(0, 1).play("0 roll");
    let lacks = |table: Table, reason: &str, cost: i64| {
        table.told("stopped", "shortfall", json!([{"reason": reason, "cost": cost, "cash": 9}]))
    };
    let poor = || seats(2).cash(0, 9);
    lacks(stop(poor()), "land", LOW).asks("- turn");
    lacks(stop(poor().owns(0, &[1])), "building", percent("building_percent", LOW));
    lacks(stop(poor().owns(1, &[1])), "toll", toll(LOW, &[0]));
    let gifted = poor().spirit("plenty", "square", 1);
    for scene in [seats(2), gifted, poor().built(0, &[1], 4), poor().hazard("mine", 1)] {
        stop(scene).told("stopped", "shortfall", json!([null]));
    }
}

#[test]
fn events_name_everybody_whom_they_concern() {
    let scene = seats(2).holds(0, "wreck").holds(1, "mirror").built(0, &[1], 1).built(1, &[2], 1);
    let table = scene.play("0 play wreck seat 1; 1 play mirror; 1 pick 1");
    let attack = json!({"card": "wreck", "from": 0, "to": 1, "mirrors": 0});
    table.told("card_played", "against", json!([null, attack])).told(
        "toppled",
        "owner",
        json!([0]),
    );
    let table = seats(2).holds(0, "banish").spirit("want", "host", 0).play("0 play banish");
    table.told("vanished", "host", json!([0]));
}

#[test]
fn on_a_map_that_is_all_forks_and_bombs_every_end_is_still_quoted() {
    let at = |square: usize| format!("[{}, {}]", square % 160 % 16, square % 160 / 16);
    let landmarks = ["harbour", "hospital", "market", "cave", "bank", "shop"];
    let square = |it: usize| {
        let what =
            landmarks.get(it).map_or("street = 'a'".into(), |kind| format!("kind = '{kind}'"));
        let roads = [it + 1, it + 7, it + 31].map(at).join(", ");
        format!("{{ at = {}, {what}, to = [{roads}] }},", at(it))
    };
    let streets = "streets = [{ id = 'a', name = 'A', price = 10 }]";
    let squares = String::from_iter((0..160).map(square));
    let maze = Isle::on_map(&format!("name = 'Maze'\n{streets}\nsquares = [{squares}]")).unwrap();
    let scene = Scene::new(maze.into(), 6).notation(crate::table::notation);
    let players = [25, 50, 75, 100, 125, 150].map(|square| json!({"square": square}));
    let scene = scene.position(json!({"players": players, "hazards": []}));
    let scene =
        (8..160).step_by(4).filter(|it| it % 25 != 0).fold(scene, |it, at| it.hazard("bomb", at));
    let table = scene.carries(0, "car").dice(&[6, 6, 5]).play("0 use car; 0 roll 3");

    let routes = table.game.view(None).quotes().routes;
    let ends = BTreeSet::from_iter(routes[0].landings.iter().map(|it| it.square.index()));
    let onward = |from: BTreeSet<usize>, _| {
        from.into_iter().flat_map(|it| [1, 7, 31].map(|road| (it + road) % 160)).collect()
    };
    assert_eq!(ends, (1..17).fold(BTreeSet::from([26]), onward));
}
