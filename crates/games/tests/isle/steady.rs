//! What the `steady` bot does in a position.

use rondel_engine::{Decision, Dice, Game, Seat, Seed};
use rondel_games::isle::{Command, Isle};
use serde_json::json;

use crate::scene::*;
use crate::table::Table;

fn choice(table: &Table, seat: Seat) -> Command {
    let (bots, mut dice) = (Isle::on_map(MAP).unwrap().bots(), Dice::new(Seed::from_number(0)));
    let mut decision = Decision::new(&table.game, seat, &mut dice).expect("the seat is asked");
    bots[0].decide(&mut decision).or_else(|| decision.ask().default()).unwrap()
}

/// The bot would make this step, which is then played.
#[track_caller]
fn chooses(table: Table, step: &str) -> Table {
    let (seat, command) = table.answer(step);
    assert_eq!(choice(&table, seat), command);
    table.play(step)
}

#[track_caller]
fn opens_with(scene: Scene, step: &str) -> Table {
    chooses(scene.play(""), step)
}

#[test]
fn it_mirrors_an_attack_worth_mirroring_and_suffers_a_slight_one() {
    let levied = |own, senders, cards| {
        let scene = seats(2).cash(0, senders).cash(1, own).holds(0, "levy").holds(1, cards);
        scene.play("0 play levy seat 1")
    };
    chooses(levied(2000, 2000, "shield mirror"), "1 play mirror");
    chooses(levied(2000, 0, "shield mirror"), "1 play shield");
    chooses(levied(2000, 0, "mirror"), "1 play mirror");
    chooses(levied(50, 50, "shield mirror"), "1 pass");
}

#[test]
fn it_levies_the_richest_and_keeps_the_card_while_all_are_poor() {
    let scene = seats(3).holds(0, "levy");
    opens_with(scene.clone().cash(1, 3000), "0 play levy seat 1");
    opens_with(scene.clone().cash(2, 3000), "0 play levy seat 2");
    opens_with(scene.cash(1, 50).cash(2, 50), "0 roll");
}

#[test]
fn it_lulls_the_biggest_landlord_or_else_the_next_to_move() {
    let scene = seats(4).holds(0, "lullaby").cash(3, 5000);
    opens_with(scene.clone(), "0 play lullaby seat 1");
    opens_with(scene.owns(2, &[1]), "0 play lullaby seat 2");
}

#[test]
fn it_wrecks_the_dearest_building_and_seizes_beside_its_own_plots() {
    let scene = seats(2).built(1, &[1, 5], 2);
    chooses(opens_with(scene.clone().holds(0, "wreck"), "0 play wreck seat 1"), "0 pick 5");
    let scene = scene.owns(0, &[2, 3]).holds(0, "seize");
    chooses(opens_with(scene, "0 play seize seat 1"), "0 pick 1");
}

#[test]
fn it_saves_a_scaffold_for_several_plots() {
    let scene = seats(2).holds(0, "scaffold").owns(0, &[1]);
    opens_with(scene.clone(), "0 roll");
    opens_with(scene.owns(0, &[5, 6]), "0 play scaffold street 1");
}

#[test]
fn it_spends_a_passport_or_a_festival_only_when_tolls_are_near() {
    let scene = seats(2).built(1, &[1, 2, 3], 3).holds(0, "passport");
    opens_with(scene.clone(), "0 roll");
    opens_with(scene.at(0, LAST), "0 play passport");
    let scene = seats(2).built(0, &[1, 2, 3], 3).holds(0, "festival");
    opens_with(scene.clone(), "0 roll");
    opens_with(scene.at(1, LAST), "0 play festival street 0");
}

#[test]
fn it_summons_a_kind_spirit_and_banishes_only_a_cruel_one() {
    opens_with(seats(2).holds(0, "summon"), "0 play summon spirit plenty");
    let scene = seats(2).holds(0, "banish");
    opens_with(scene.clone().spirit("want", "host", 0), "0 play banish");
    opens_with(scene.cash(0, 0).spirit("plenty", "host", 0), "0 roll");
}

#[test]
fn it_aims_a_chosen_die_between_tolls_and_otherwise_keeps_it() {
    let scene = seats(2).carries(0, "die");
    opens_with(scene.clone(), "0 roll");
    opens_with(scene.at(0, 0).built(1, &[1, 2, 3, 5, 6], 2), "0 use die steps 4");
}

#[test]
fn it_rides_a_car_and_throws_enough_dice_to_clear_a_dear_street() {
    let scene = seats(2).at(0, 0).carries(0, "car").built(1, &[1, 2, 3, 5, 6], 2);
    chooses(opens_with(scene, "0 use car"), "0 roll 3");
    let scene = seats(2).at(0, 19).carries(0, "car").built(1, &[1, 2, 3, 5, 6], 2);
    chooses(opens_with(scene, "0 use car"), "0 roll 1");
}

#[test]
fn it_mines_a_rivals_path_and_never_its_own() {
    let scene = seats(2).at(0, 6).carries(0, "mine");
    let laid = json!(choice(&scene.clone().at(1, 0).play(""), Seat::new(0)));
    assert_eq!(laid["tool"], "mine");
    assert!((1..6).contains(&laid["on"]["square"].as_i64().unwrap()), "{laid}");
    opens_with(scene.at(1, 6), "0 roll");
}

#[test]
fn it_blocks_a_rival_on_its_own_street() {
    let scene = seats(2).at(0, CHEST).at(1, 0).carries(0, "roadblock").built(0, &[2], 3);
    opens_with(scene, "0 use roadblock square 2");
}

#[test]
fn at_a_fork_it_takes_the_road_that_misses_a_mine() {
    let mined = |square| seats(2).hazard("mine", square).walks(FORK, 1).play("0 roll");
    chooses(mined(9), &format!("0 go {BANK}"));
    chooses(mined(BANK), "0 go 9");
}

#[test]
fn it_buys_and_builds_but_keeps_a_reserve() {
    let scene = seats(2).walks(0, 1);
    chooses(scene.play("0 roll"), "0 buy");
    chooses(scene.clone().cash(0, 110).play("0 roll"), "0 pass");
    chooses(scene.owns(0, &[1]).play("0 roll"), "0 improve");
}

#[test]
fn in_debt_it_sells_a_lone_plot_before_breaking_up_a_whole_street() {
    let scene = seats(2).cash(0, 0).owns(0, &[1, 2, 3, 5]).owns(1, &[6]).walks(5, 1);
    chooses(scene.play("0 roll"), "0 sell 5");
}

#[test]
fn it_banks_what_it_can_spare_and_withdraws_when_short() {
    let scene = seats(2).walks(BANK - 1, 1);
    let asked = |scene: Scene| choice(&scene.play("0 roll"), Seat::new(0));
    assert!(matches!(asked(scene.clone().cash(0, 5000)), Command::Deposit { amount: 2500..5000 }));
    assert_eq!(
        asked(scene.cash(0, 0).player(0, "savings", 300)),
        Command::Withdraw { amount: 300 }
    );
}

#[test]
fn it_shops_for_a_car_once() {
    let scene = seats(2).player(0, "points", 500).holds(0, &"snail ".repeat(6)).walks(SHOP - 1, 1);
    chooses(chooses(scene.play("0 roll"), "0 buy_tool car"), "0 buy_tool die");
}

#[test]
fn it_sells_a_falling_share_and_buys_a_rising_one() {
    let when = |scene: Scene, outlook: &str| {
        scene.try_seeds(|scene| {
            let table = scene.play("").play_to_round(4);
            let outlooks = [0, 1, 2].map(|it| table.get(&format!("/stocks/{it}/outlook")));
            (outlooks == [outlook, "steady", "steady"]).then_some(table)
        })
    };
    let holder = seats(2).player(0, "shares", json!([7, 7, 0]));
    chooses(when(holder, "falling"), "0 sell_shares ferry 7");
    let most = figure("most_shares");
    chooses(when(seats(2).cash(0, 9000), "rising"), &format!("0 buy_shares ferry {most}"));
}

#[test]
fn it_buys_a_ticket_only_once_the_pot_has_grown() {
    let is_lottery =
        |it: &Table| it.game.ask(Seat::new(0)).is_some_and(|it| it.kind() == "lottery");
    let with_pot = |suits: fn(i64) -> bool| {
        let table = seats(2).try_seeds(|scene| {
            Some(scene.play("").play_defaults_until(is_lottery))
                .filter(|table| suits(table.number("/pot")))
        });
        choice(&table, Seat::new(0))
    };
    assert_eq!(with_pot(|pot| pot == figure("pot_seed")), Command::Pass);
    let grown = with_pot(|pot| pot >= figure("ticket") * figure("lottery_numbers"));
    assert!(matches!(grown, Command::Ticket { .. }));
}
