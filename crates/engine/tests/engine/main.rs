//! The engine through its public interface, with two small games: `toy` and `bids`.

mod asks;
mod bids;
mod boards;
mod bots;
mod declared_secrets;
mod dice;
mod faults;
mod fingerprints;
mod forks;
mod forms;
mod kit;
mod leaving;
mod menus;
mod out;
mod parts;
mod play_on;
mod records;
mod scenes;
mod script_replies;
mod scripts;
mod sealed;
mod search;
mod search_proofs;
mod secrets;
mod takebacks;
mod toy;
mod versions;

use std::fmt::Display;

use rondel_engine::{Game, Match, Seat, Seats};

const A: Seat = Seat::new(0);
const B: Seat = Seat::new(1);
const C: Seat = Seat::new(2);

fn seats<const N: usize>(seats: [Seat; N]) -> Seats {
    seats.into_iter().collect()
}

/// The id of each seat's open ask.
fn ids<G: Game>(game: &Match<G>) -> Vec<Option<u32>> {
    Seats::all(game.seat_count()).iter().map(|seat| Some(game.ask(seat)?.id())).collect()
}

/// All that `viewer` can be sent.
fn frame<G: Game>(game: &Match<G>, viewer: Option<Seat>) -> String {
    let ask = viewer
        .and_then(|seat| game.ask(seat))
        .map(|it| (it.id(), it.kind(), it.choices(), it.default(), it.forms(), it.carried_clock()));
    let events: Vec<_> = game.events(viewer).collect();
    let shown = serde_json::json!([game.seq(), game.view(viewer), events, ask]);
    format!("{shown} {:?} {:?} {:?}", game.waiting(), game.timer(), game.outcome())
}

/// Every viewer's frame, and the fingerprint.
fn everything<G: Game>(game: &Match<G>) -> (Vec<String>, u64) {
    let viewers = Seats::all(game.seat_count()).iter().map(Some).chain([None]);
    (viewers.map(|viewer| frame(game, viewer)).collect(), game.fingerprint())
}

#[track_caller]
fn assert_says<T>(result: Result<T, impl Display>, words: &str) {
    let Err(error) = result else { panic!("no error, where {words:?} was expected") };
    assert!(error.to_string().contains(words), "{words:?} is not in: {error}");
}
