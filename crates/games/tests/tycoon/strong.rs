//! What `strong` does in set positions, and over whole matches. `strength.rs` has its win rate.

use std::sync::Arc;

use rondel_engine::{Bot, Dice, Game, Match, RandomBot, Seed, Terms, play_out};
use rondel_games::tycoon::{Beginner, Command, Options, Square, Steady, Strong, Tycoon};

use crate::debts::tax;
use crate::scene::*;
use crate::steady::{
    Counted, bot_plays, decide, never_undoes_its_own_step, offers_at_most_once_in_four_rounds,
};
use crate::table::Table;

#[track_caller]
fn plays(table: Table, steps: &str) -> Table {
    bot_plays(&Strong, table, steps)
}

#[test]
fn steady_is_still_the_stand_in() {
    let bots = Tycoon::classic().bots();
    assert!(bots.iter().map(|bot| bot.name()).eq(["steady", "strong", "beginner"]));
}

#[test]
fn it_buys_unless_no_rival_could_match_the_price_at_auction() {
    let scene = seats(2).dice(&[2, 3]);
    plays(scene.play("0 roll"), "0 buy");
    plays(scene.cash(1, 60).play("0 roll"), "0 decline; 0 bid 60");
}

#[test]
fn it_mortgages_to_bid_for_a_street_that_completes_its_colour() {
    let scene = seats(2).cash(1, 100).owns(1, &[6, 8, 12]).dice(&[4, 5]);
    plays(scene.play("0 roll; 0 decline; 0 bid 120"), "1 mortgage 12; 1 bid 132");
}

#[test]
fn it_takes_a_good_offer_and_turns_down_a_bad_one() {
    let scene = seats(3).owns(0, &[1, 16, 18]).owns(1, &[3, 5, 19]);
    for (terms, is_good) in [
        ("$200 for 5", false),
        ("$900 for 5", true),
        ("$400 for 19", false),
        ("1 for 19", false),
        ("16 18 for 3", true),
    ] {
        let reply = decide(&Strong, &scene.play(&format!("0 offer 1 {terms}")), 1, 0);
        assert_eq!(reply == Some(Command::Accept { offer: 1 }), is_good, "{terms}: {reply:?}");
    }
    plays(tax(2).owns(0, &[1]).play("0 roll; 1 offer 0 $190 for 1"), "0 accept 1");
}

#[test]
fn it_counters_with_its_price_once_a_round_and_then_gives_its_reason() {
    let table = seats(4).owns(0, &[1, 16, 18]).owns(1, &[3, 19]).play("0 offer 1 1 for 19");
    let counter = decide(&Strong, &table, 1, 0);
    let Some(Command::Offer { give, take, replaces: Some(1), .. }) = counter else {
        panic!("{counter:?} is no counter");
    };
    assert!(give.squares == [Square(19)] && take.cash > 400, "{give:?} for {take:?}");
    let table = table.play(&format!("1 offer 0 19 for ${} 1 replacing 1", take.cash));
    plays(table.play("0 offer 1 $10 1 for 19 replacing 2"), "1 reject 3 uneven_swap");
}

#[test]
fn it_never_undoes_its_own_step_under_any_rules() {
    never_undoes_its_own_step(&Strong);
}

#[test]
fn it_does_not_pester_a_seat_that_always_says_no() {
    offers_at_most_once_in_four_rounds(&Strong, Counted::ByReceiver);
}

#[test]
fn no_command_of_its_is_refused_on_odd_boards_or_under_odd_options() {
    let with_every = |key: &str, value: &str| {
        let line = |line: &str| match line.split_once(" = ") {
            Some((found, _)) if found == key => format!("{key} = {value}\n"),
            _ => format!("{line}\n"),
        };
        let source: String = Tycoon::CLASSIC_BOARD.lines().map(line).collect();
        assert_ne!(source, Tycoon::CLASSIC_BOARD, "{key}");
        Arc::new(Tycoon::on_board(&source).unwrap())
    };
    let bots: [&dyn Bot<Tycoon>; 5] = [&Strong, &Steady, &Strong, &RandomBot, &Beginner];
    for (key, value) in [
        ("salary", "0"),
        ("mortgage", "0"),
        ("house_cost", "0"),
        ("houses", "3"),
        ("interest_percent", "100"),
        ("rent", "[0, 0, 0, 0, 0, 0]"),
    ] {
        for (number, start_cash) in (0..).zip([0, 400, 1500, 1_000_000]) {
            let (auctions, dealt_deeds) = (number != 1, (number as u8 * 2).min(5));
            let options = Options { start_cash, auctions, dealt_deeds, ..Options::default() };
            let seed = Seed::from_number(number);
            let terms = Terms::<()>::new(5, seed).options(Options { max_rounds: 30, ..options });
            let mut game = Match::start(with_every(key, value), terms).unwrap();
            play_out(&mut game, &bots, &mut Dice::new(seed), 50_000, |_, _| {}).unwrap();
            assert!(game.outcome().is_some(), "{key} = {value}, match {number}");
        }
    }
}
