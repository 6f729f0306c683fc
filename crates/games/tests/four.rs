//! Four in a row.

use std::collections::HashSet;
use std::sync::Arc;

use rondel_engine::testkit::Kit;
use rondel_engine::{Bot, Decision, Dice, Input, Match, Rejected, Seat, Seed, Terms};
use rondel_games::four::{Beginner, Command, Event, Four, Grid, Steady, Strong};

fn drop_in(game: &mut Match<Four>, column: u8) -> Result<u32, Rejected> {
    game.apply(Input::Answer(Seat::new(game.seq() as u8 % 2), Command::Drop { column }))
}

/// Each digit is a column, and the seats take turns.
fn play(columns: &str) -> Match<Four> {
    let mut game = Match::start(Arc::new(Four), Terms::new(2, Seed::from_number(0))).unwrap();
    for digit in columns.bytes() {
        drop_in(&mut game, digit - b'0').unwrap();
    }
    game
}

fn kit() -> Kit<Four> {
    Kit::new(Four)
        .bots(|_| vec![Box::new(Beginner), Box::new(Steady), Box::new(Strong { positions: 500 })])
}

fn refusal(game: &mut Match<Four>, column: u8) -> String {
    let Err(Rejected::Refused(refusal)) = drop_in(game, column) else { panic!("not refused") };
    refusal.key().to_owned()
}

#[test]
fn discs_stack_from_the_bottom_and_the_seats_alternate() {
    let mut game = play("333");
    let (first, second) = (Seat::new(0), Seat::new(1));
    assert_eq!(game.view(None).columns[3][..], [first, second, first]);
    assert!(game.events(None).eq([&Event::Dropped { seat: first, column: 3, row: 2 }]));
    let out_of_turn = game.apply(Input::Answer(first, Command::Drop { column: 0 }));
    assert_eq!(out_of_turn, Err(Rejected::NotAsked));
}

#[test]
fn four_win_in_each_direction() {
    for (columns, ranks, line) in [
        ("0101010", [1, 2], [[0, 0], [0, 1], [0, 2], [0, 3]]),
        ("03040516", [2, 1], [[3, 0], [4, 0], [5, 0], [6, 0]]),
        ("01122323363", [1, 2], [[0, 0], [1, 1], [2, 2], [3, 3]]),
        ("65544343303", [1, 2], [[3, 3], [4, 2], [5, 1], [6, 0]]),
    ] {
        let game = play(columns);
        assert_eq!(game.outcome().unwrap().ranks(), ranks);
        assert_eq!(game.view(None).line, line);
    }
}

#[test]
fn a_line_does_not_wrap_from_one_column_into_the_next() {
    assert!(play("100005050").outcome().is_none());
}

#[test]
fn a_full_grid_without_a_line_is_a_draw() {
    let game = play("010101101010232323323232454545545454666666");
    assert_eq!(game.outcome().unwrap().ranks(), [1, 1]);
    assert!(game.view(None).line.is_empty());
}

#[test]
fn a_full_or_missing_column_is_refused_and_not_listed() {
    let mut game = play("000000");
    assert_eq!([0, 7].map(|column| refusal(&mut game, column)), ["column_full", "no_such_column"]);
    let open: Vec<_> = (1..7).map(|column| Command::Drop { column }).collect();
    assert_eq!(game.ask(Seat::new(0)).unwrap().choices(), open);
}

#[test]
fn resigning_loses() {
    let mut game = play("3");
    game.apply(Input::Leave(Seat::new(0))).unwrap();
    assert_eq!(game.outcome().unwrap().ranks(), [2, 1]);
}

/// The counts are OEIS A212693. Each position is played on from the first time it is reached.
#[test]
fn it_reaches_the_published_number_of_positions_at_each_ply() {
    fn visit(game: &Match<Four>, seen: &mut [HashSet<Grid>]) {
        let (this_ply, later) = seen.split_first_mut().unwrap();
        if !this_ply.insert(*game.state()) || later.is_empty() {
            return;
        }
        for seat in game.waiting() {
            for command in game.ask(seat).unwrap().choices() {
                let mut next = game.duplicate().unwrap();
                next.apply(Input::Answer(seat, command)).unwrap();
                visit(&next, later);
            }
        }
    }
    let mut seen: [HashSet<Grid>; 9] = Default::default();
    visit(&play(""), &mut seen);
    assert_eq!(seen.map(|ply| ply.len()), [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
}

#[test]
fn it_passes_the_test_kit() {
    kit().matches(50).run().unwrap();
}

#[test]
fn frozen_journals_replay() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/four");
    kit().matches(3).frozen(folder).unwrap();
}

fn column_of(bot: &dyn Bot<Four>, game: &Match<Four>, luck: u64) -> u8 {
    let (seat, mut dice) = (Seat::new(game.seq() as u8 % 2), Dice::new(Seed::from_number(luck)));
    let Command::Drop { column } =
        bot.decide(&mut Decision::new(game, seat, &mut dice).unwrap()).unwrap();
    column
}

#[test]
fn random_is_still_the_stand_in() {
    let names = ["random", "steady", "strong", "beginner", "search"];
    assert_eq!(rondel_engine::erased::erase(Four).bot_names(), names);
}

#[test]
fn every_level_takes_a_win_and_blocks_an_upright_three() {
    for bot in [&Beginner as &dyn Bot<Four>, &Steady, &Strong::default()] {
        for luck in 0..8 {
            assert_eq!(column_of(bot, &play("010101"), luck), 0, "{}", bot.name());
            assert_eq!(column_of(bot, &play("61626"), luck), 6, "{}", bot.name());
        }
    }
}

/// The mover's result with best play on both sides, by trying everything: 1, 0 or -1.
fn solve(columns: &mut String) -> i32 {
    if let Some(outcome) = play(columns).outcome() {
        return if outcome.ranks() == [1, 1] { 0 } else { -1 };
    }
    let mut best = -1;
    for digit in '0'..='6' {
        if best < 1 && columns.matches(digit).count() < 6 {
            columns.push(digit);
            best = best.max(-solve(columns));
            columns.pop();
        }
    }
    best
}

#[test]
fn strong_plays_endings_as_well_as_trying_everything_does() {
    let mut results = Vec::new();
    for luck in 0..150 {
        let mut columns = String::new();
        let mut game = play("");
        while game.seq() < 33 && game.outcome().is_none() {
            let column = column_of(&Steady, &game, 100 * luck + u64::from(game.seq()));
            drop_in(&mut game, column).unwrap();
            columns.push(char::from(b'0' + column));
        }
        if game.outcome().is_none() {
            let best = solve(&mut columns);
            columns.push(char::from(b'0' + column_of(&Strong { positions: 10_000 }, &game, luck)));
            assert_eq!(-solve(&mut columns), best, "{columns}");
            results.push(best);
        }
    }
    assert!([-1, 0, 1].iter().all(|it| results.contains(it)), "{results:?}");
}
