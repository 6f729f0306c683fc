//! Four in a row.

use std::collections::HashSet;
use std::sync::Arc;

use rondel_engine::testkit::Kit;
use rondel_engine::{Input, Match, Rejected, Seat, Seed, Terms};
use rondel_games::four::{Command, Event, Four, Grid};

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
    Kit::new(Four).matches(50).run().unwrap();
}

#[test]
fn frozen_journals_replay() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/four");
    Kit::new(Four).matches(3).frozen(folder).unwrap();
}
