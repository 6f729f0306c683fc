//! Departures, eliminations, standings, and who is told of what.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rondel_engine::*;

use crate::bids::Bids;
use crate::toy::{NUMBER, PAUSE, Toy, resign, say, toy};
use crate::{A, B, C, assert_says, everything, seats};

fn ranks(game: &Match<Toy>) -> &[u8] {
    game.outcome().unwrap().ranks()
}

#[test]
fn leave_runs_before_the_wait_returns() {
    let mut game = toy!(|table| {
        let Left(seat) = table.ask(A, NUMBER).await.unwrap_err();
        table.emit(seat.into());
    });
    game.leave = |table| {
        table.emit(100 + table.standing().len() as i64);
        None
    };
    let mut game = game.start();
    resign(&mut game, B);
    assert_eq!(Vec::from_iter(game.events(None)), [&102, &1]);
    assert_eq!((game.standing(), ranks(&game)), (seats([A, C]), &[1, 3, 1][..]));
}

#[test]
fn a_departure_that_ends_the_match_drops_the_rules_where_they_wait() {
    static DROPPED: AtomicBool = AtomicBool::new(false);
    struct Local;
    impl Drop for Local {
        fn drop(&mut self) {
            DROPPED.store(true, Relaxed);
        }
    }
    let game = toy!(|table| {
        let _local = Local;
        while let Err(Left(seat)) = table.sleep(PAUSE).await {
            table.log.push(seat.into());
        }
    });
    let mut game = game.start();
    resign(&mut game, A);
    assert!(!DROPPED.load(Relaxed));
    resign(&mut game, C);
    assert!(DROPPED.load(Relaxed));
    assert_eq!((game.view(None), ranks(&game)), (vec![0], &[3, 1, 2][..]));
    assert_eq!(everything(&game.duplicate().unwrap()), everything(&game));
}

#[test]
fn a_seat_that_is_out_cannot_resign() {
    let game = toy!(|table| {
        table.eliminate(B);
        table.ask(A, NUMBER).await.unwrap();
    });
    let mut game = game.start();
    assert_says(game.apply(Input::Leave(B)), "seat 1 is already out");
    assert_eq!(game.seq(), 0);
}

#[test]
fn standings_rank_by_score_with_ties_and_then_by_who_lasted() {
    let ranked = |flow| {
        let game = Toy { flow, leave: |_| None }.start();
        (ranks(&game).to_vec(), game.outcome().unwrap().winners())
    };
    let by_score = ranked(|table| Box::pin(async { table.ranked_by(|it| [5, 9, 9][it.index()]) }));
    assert_eq!(by_score, (vec![3, 1, 1], seats([B, C])));
    assert_eq!(ranked(|table| Box::pin(async { table.won_by(C) })), (vec![2, 2, 1], seats([C])));
    let outlasted = ranked(|table| {
        for seat in [B, A, B] {
            table.eliminate(seat);
        }
        Box::pin(async { table.ranked_by(|seat| [9, 9, 0][seat.index()]) })
    });
    assert_eq!(outlasted, (vec![2, 3, 1], seats([C])));
    let team = ranked(|table| {
        table.eliminate(A);
        Box::pin(async { table.all_ranked_by(|seat| seat != B) })
    });
    assert_eq!(team, (vec![1, 3, 1], seats([A, C])));
}

#[test]
fn events_reach_their_audience_in_order_and_last_one_entry() {
    let game = toy!(|table| {
        table.emit(1);
        table.emit_to(A, 2);
        table.emit_to(Audience::AllBut(A.into()), 3);
        table.emit_to(Audience::Only(seats([A, B])), 4);
        table.emit_to(Audience::Only(Seats::NONE), 5);
        table.ask(A, NUMBER).await.unwrap();
        table.emit(6);
    });
    let mut game = game.start();
    let told = |game: &Match<Toy>, viewer| Vec::from_iter(game.events(viewer).copied());
    assert_eq!(told(&game, Some(A)), [1, 2, 4]);
    assert_eq!(told(&game, Some(B)), [1, 3, 4]);
    assert_eq!(told(&game, Some(C)), [1, 3]);
    assert_eq!(told(&game, None), [1, 3]);
    say(&mut game, A, 1);
    assert_eq!(told(&game, Some(A)), [6]);
}

#[test]
fn events_of_the_set_up_have_an_audience_too() {
    let game = Bids::default().start(1, Practice::new(serde_json::json!([1, 2, 3]), []));
    let told = |viewer| serde_json::json!(Vec::from_iter(game.events(viewer))).to_string();
    assert_eq!([told(Some(B)), told(None)], ["[1002]", "[]"]);
}

#[test]
fn turn_order_goes_once_round_the_standing_seats() {
    assert_eq!(Vec::from_iter(Seats::all(3).after(B)), [C, A, B]);
    assert_eq!(Vec::from_iter(seats([A, C]).after(B)), [C, A]);
}
