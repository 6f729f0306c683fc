//! What `steady` does in set positions, and over whole matches.

use std::collections::HashMap;

use rondel_engine::{Bot, Decision, Dice, Input, Match, RandomBot, Seat, Seed, Terms, play_out};
use rondel_games::tycoon::{Command, Event, Options, Steady, Tycoon};
use serde_json::json;

use crate::debts::{rent, tax};
use crate::scene::*;
use crate::table::Table;

pub(crate) fn decide(bot: &dyn Bot<Tycoon>, table: &Table, seat: u8, luck: u64) -> Option<Command> {
    let mut dice = Dice::new(Seed::from_number(luck));
    bot.decide(&mut Decision::new(&table.game, Seat::new(seat), &mut dice).unwrap())
}

#[track_caller]
fn plays(table: Table, steps: &str) -> Table {
    bot_plays(&Steady, table, steps)
}

/// Each step is what `bot` plays in its seat.
#[track_caller]
pub(crate) fn bot_plays(bot: &dyn Bot<Tycoon>, mut table: Table, steps: &str) -> Table {
    for step in steps.split(';') {
        let (seat, expected) = table.answer(step);
        let default = table.game.ask(seat).unwrap().default();
        assert_eq!(decide(bot, &table, seat.number(), 0).or(default), Some(expected), "`{step}`");
        table = table.play(step);
    }
    table
}

pub(crate) fn whole_match(
    bots: &[&dyn Bot<Tycoon>],
    options: Options,
    number: u64,
    observe: impl FnMut(&Match<Tycoon>, &Input<Command>),
) -> Match<Tycoon> {
    let seed = Seed::from_number(number);
    let terms = Terms::<()>::new(bots.len() as u8, seed).options(options);
    let mut game = Match::start(CLASSIC.clone(), terms).unwrap();
    play_out(&mut game, bots, &mut Dice::new(seed.derive("bots", 0)), 50_000, observe).unwrap();
    assert!(game.outcome().is_some(), "match {number} does not end");
    game
}

#[test]
fn it_buys_down_to_its_reserve_and_mortgages_for_a_key_deed() {
    let scene = seats(2).dice(&[1, 2]);
    plays(scene.play(""), "0 roll; 0 buy; 0 end_turn");
    plays(scene.clone().cash(0, 70).play("0 roll"), "0 decline");
    plays(scene.cash(0, 0).owns(0, &[1, 12]).play("0 roll"), "0 mortgage 12; 0 buy");
}

#[test]
fn it_bids_in_jumps_up_to_what_the_deed_is_worth_to_it() {
    let table = seats(2).dice(&[2, 3]).play("0 roll; 0 decline");
    plays(table, "0 bid 100; 1 bid 120; 0 bid 140; 1 bid 165; 0 bid 195; 1 bid 200; 0 pass");
    plays(seats(2).dice(&[2, 3]).play("0 roll; 0 decline; 0 pass"), "1 bid 1");
    let scene = seats(2).owns(1, &[6, 8]).dice(&[4, 5]);
    plays(scene.play("0 roll; 0 decline; 0 bid 200"), "1 bid 240");
}

#[test]
fn it_lifts_and_builds_down_to_its_reserve() {
    let scene = seats(2).cash(0, 200).owns(0, &[3]).mortgaged(0, &[1, 5]);
    plays(scene.play(""), "0 unmortgage 1; 0 build 3; 0 build 1; 0 roll");
    plays(seats(2).cash(0, 50).owns(0, &[1, 3, 12]).play(""), "0 mortgage 12; 0 build 3; 0 roll");
    plays(seats(2).mortgaged(0, &[5]).play(""), "0 unmortgage 5; 0 roll");
}

#[test]
fn it_leaves_jail_only_while_the_road_is_safe() {
    plays(seats(2).jailed(0, 0).play(""), "0 pay_fine");
    plays(seats(2).jailed(0, 0).holds(0, "X11").play(""), "0 use_release");
    plays(seats(2).jailed(0, 0).holds(0, "X11").built(1, &[16, 18, 19], 3).play(""), "0 roll");
}

#[test]
fn it_raises_cash_for_a_debt_and_gives_up_only_when_ruined() {
    plays(tax(2).owns(0, &[39]).play("0 roll"), "0 mortgage 39; 0 end_turn");
    plays(rent(3).mortgaged(0, &[5]).play("0 roll"), "0 bankrupt; 1 unmortgage 5");
    plays(tax(2).owns(0, &[1]).play("0 roll; 1 offer 0 $190 for 1"), "0 accept 1");
}

#[test]
fn it_answers_offers_out_of_turn_and_otherwise_keeps_quiet() {
    let scene = seats(3).owns(1, &[5]);
    assert_eq!(decide(&Steady, &scene.play("0 offer 1 for 5"), 2, 0), None);
    plays(scene.play("0 offer 1 $200 for 5"), "1 reject 1 too_little");
    plays(scene.play("0 offer 1 $350 for 5"), "1 accept 1");
    let rivals = scene.play("0 offer 1 $900 for 5; 2 offer 1 $900 for 5");
    let after = plays(rivals, "1 accept 1");
    assert_eq!(decide(&Steady, &after, 1, 0), None, "the other offer has lapsed");
}

#[test]
fn it_completes_a_rivals_group_only_for_a_group_or_a_steep_price() {
    let scene = seats(3).owns(0, &[1, 16, 18, 24, 39]).owns(1, &[3, 19, 21, 23]);
    for (terms, reply) in [
        ("$1000 for 19", "1 reject 1 completes_colour"),
        ("$500 39 for 19", "1 reject 1 completes_colour"),
        ("1 for 19", "1 reject 1 uneven_swap"),
        ("$1500 for 19", "1 accept 1"),
        ("24 for 19", "1 accept 1"),
    ] {
        plays(scene.play(&format!("0 offer 1 {terms}")), reply);
    }
}

#[test]
fn it_offers_a_swap_or_else_cash_for_the_street_that_it_lacks() {
    let scene = seats(4).set("turn", 3).owns(3, &[16, 18, 24]).dice(&[4, 6]);
    for (scene, completed) in [
        (scene.clone().owns(0, &[19, 21, 23]), ["16 18 19", "21 23 24"]),
        (scene.owns(0, &[19]).cash(0, 100).cash(3, 3000), ["16 18 19 24", ""]),
    ] {
        let mut table = scene.play("3 roll");
        let is_for_19 = |offer: &Command| json!(offer)["take"]["squares"] == json!([19]);
        let offer =
            (0..20).filter_map(|luck| decide(&Steady, &table, 3, luck)).find(is_for_19).unwrap();
        table.game.apply(Input::Answer(Seat::new(3), offer)).unwrap();
        let table = plays(table, "3 end_turn; 0 accept 1");
        table.owns(3, completed[0]).owns(0, completed[1]);
    }
}

#[test]
fn most_four_seat_matches_end_by_bankruptcy() {
    let game = |seed| whole_match(&[&Steady as _; 4], Options::default(), seed, |_, _| {});
    let decided = (5000..5200).filter(|seed| game(*seed).standing().len() == 1).count();
    assert!(decided >= 170, "{decided} of 200");
}

#[test]
fn it_never_undoes_its_own_step_under_any_rules() {
    never_undoes_its_own_step(&Steady);
}

pub(crate) fn never_undoes_its_own_step(bot: &dyn Bot<Tycoon>) {
    for seed in 0..70 {
        let on = seed % 2 == 1;
        let options = Options { uneven_building: on, jackpot: on, ..Options::default() };
        let options = Options { dealt_deeds: seed as u8 % 3, ..options };
        let (bots, mut last) = (vec![bot; 2 + seed as usize % 7], None);
        whole_match(&bots, options, seed, |game, input| {
            let Input::Answer(seat, command) = input else { return };
            let opposite = match *command {
                Command::Mortgage { square } => Some((*seat, Command::Unmortgage { square })),
                Command::Unmortgage { square } => Some((*seat, Command::Mortgage { square })),
                _ => None,
            };
            assert!(opposite.is_none() || opposite != last, "match {seed}, entry {}", game.seq());
            last = Some((*seat, command.clone()));
        });
    }
}

/// Plays like `steady`, but turns every offer down and makes none.
struct Hermit;

impl Bot<Tycoon> for Hermit {
    fn name(&self) -> &str {
        "hermit"
    }

    fn decide(&self, decision: &mut Decision<'_, Tycoon>) -> Option<Command> {
        match Steady.decide(decision)? {
            Command::Accept { offer } => Some(Command::Reject { offer, why: None }),
            Command::Offer { .. } => None,
            command => Some(command),
        }
    }
}

#[test]
fn it_does_not_pester_a_seat_that_always_says_no() {
    offers_at_most_once_in_four_rounds(&Steady, Counted::Together);
}

/// Which offers share one wait.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Counted {
    Together,
    ByReceiver,
}

pub(crate) fn offers_at_most_once_in_four_rounds(bot: &dyn Bot<Tycoon>, counted: Counted) {
    let mut offers = 0;
    for seed in 0..10 {
        let (mut round, mut last_offered) = (1, HashMap::new());
        whole_match(&[bot, &Hermit, &Hermit], Options::default(), seed, |game, _| {
            for event in game.events(None) {
                match event {
                    Event::RoundBegan { round: next, .. } => round = *next,
                    Event::Offered { offer, .. } => {
                        offers += 1;
                        let last = last_offered
                            .insert((counted == Counted::ByReceiver).then_some(offer.to), round);
                        assert!(last.is_none_or(|last| round - last >= 4), "match {seed}");
                    }
                    _ => {}
                }
            }
        });
    }
    assert!(offers > 0);
}

#[test]
fn it_beats_three_random_bots() {
    let wins = |seed: &u64| {
        let (mut bots, seat) = ([&RandomBot as &dyn Bot<Tycoon>; 4], Seat::new(*seed as u8 % 4));
        bots[seat.index()] = &Steady;
        let game = whole_match(&bots, Options::default(), *seed, |_, _| {});
        game.outcome().unwrap().winners() == seat.into()
    };
    let won = (0..60).filter(wins).count();
    assert!(won >= 54, "{won} of 60");
}
