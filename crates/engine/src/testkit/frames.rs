//! What viewers are shown, as text that can be compared.

use crate::{Game, Match, Seat, Seats};

/// Everything that `viewer` is sent but the events.
pub(super) fn frame_without_events<G: Game>(game: &Match<G>, viewer: Option<Seat>) -> String {
    let ask = viewer.and_then(|seat| game.ask(seat));
    let ask = ask.map(|it| (it.id(), it.kind(), it.choices(), it.default(), it.forms()));
    let ranks = game.outcome().map(|outcome| outcome.ranks());
    format!("{} {} {}", game.seq(), game.view_text(viewer), json(&(ask, ranks)))
}

/// Every viewer's frame, and what the host reads besides.
pub(super) fn frames<G: Game>(game: &Match<G>) -> String {
    let seats = Seats::all(game.seat_count());
    let clocks: Vec<_> = seats.iter().map(|seat| game.ask(seat)?.carried_clock()).collect();
    let (waiting, timer, print) = (game.waiting(), game.timer(), game.fingerprint());
    let mut text = format!("{waiting:?} {timer:?} {clocks:?} {print:016x}");
    for viewer in seats.iter().map(Some).chain([None]) {
        let events: Vec<_> = game.events(viewer).collect();
        text += &format!("\n{viewer:?} {} {}", frame_without_events(game, viewer), json(&events));
    }
    text
}

/// Panics with the neighbourhood of the first difference.
pub(super) fn assert_same(what: &str, expected: &str, found: &str) {
    if expected == found {
        return;
    }
    let same = expected.chars().zip(found.chars()).take_while(|(a, b)| a == b).count();
    let near =
        |text: &str| text.chars().skip(same.saturating_sub(80)).take(160).collect::<String>();
    panic!("{what}\n  expected: {}\n     found: {}", near(expected), near(found));
}

pub(super) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a game's views, events and commands are JSON")
}
