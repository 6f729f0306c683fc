//! What viewers are shown, as JSON that can be compared.

use serde_json::Value;

use crate::parts::shift_seats;
use crate::{Game, Match, Seat, Seats};

/// How much of a value a message quotes.
const QUOTED_CHARS: usize = 160;

/// A viewer, as the game's author counts seats.
pub(super) fn who<G: Game>(viewer: impl Into<Option<Seat>>) -> String {
    let name = |seat: Seat| format!("seat {}", seat.number() + G::FIRST_SEAT);
    viewer.into().map_or("a spectator".to_owned(), name)
}

pub(super) fn ask<G: Game>(game: &Match<G>, viewer: Option<Seat>) -> String {
    let Some(ask) = viewer.and_then(|seat| game.ask(seat)) else { return "null".to_owned() };
    object([
        ("id", json(&ask.id())),
        ("kind", json(&ask.kind())),
        ("choices", json(&ask.choices())),
        ("default", json(&ask.default())),
        ("forms", json(&ask.forms())),
        ("values", json(&ask.values())),
        ("carried_clock", json(&ask.carried_clock())),
    ])
}

pub(super) fn events<G: Game>(game: &Match<G>, viewer: Option<Seat>) -> String {
    json(&Vec::from_iter(game.events(viewer)))
}

/// What everybody is told besides.
pub(super) fn progress<G: Game>(game: &Match<G>) -> String {
    let numbers =
        |seats: Seats| json(&Vec::from_iter(seats.iter().map(|it| it.number() + G::FIRST_SEAT)));
    object([
        ("seq", json(&game.seq())),
        ("waiting", numbers(game.waiting())),
        ("standing", numbers(game.standing())),
        ("timer", json(&game.timer().map(|it| (it.id, it.length.as_millis())))),
        ("ranks", json(&game.outcome().map(|outcome| outcome.ranks()))),
    ])
}

/// Everything that `viewer` is sent but the events.
pub(super) fn frame_without_events<G: Game>(game: &Match<G>, viewer: Option<Seat>) -> String {
    object([("view", game.view_text(viewer)), ("ask", ask(game, viewer))])
}

/// Every viewer's frame, and what the host reads besides.
pub(super) fn frames<G: Game>(game: &Match<G>) -> String {
    let frame = |viewer| {
        let (view, ask, events) = (game.view_text(viewer), ask(game, viewer), events(game, viewer));
        (who::<G>(viewer), object([("view", view), ("ask", ask), ("events", events)]))
    };
    let rest = [
        ("match", progress(game)),
        (FINGERPRINT, json(&format!("{:016x}", game.fingerprint()))),
        (STATE, json(&game.rules().inspect(game.state()))),
    ];
    let viewers = Seats::all(game.seat_count()).iter().map(Some).chain([None]);
    object(viewers.map(frame).chain(rest.map(|(name, text)| (name.to_owned(), text))))
}

const STATE: &str = "state";
const FINGERPRINT: &str = "fingerprint";

fn object(fields: impl IntoIterator<Item = (impl AsRef<str>, String)>) -> String {
    let fields = fields.into_iter().map(|(name, text)| format!("\"{}\":{text}", name.as_ref()));
    format!("{{{}}}", Vec::from_iter(fields).join(","))
}

/// Panics with the field in which two texts of JSON differ.
pub(super) fn assert_same<G: Game>(what: &str, expected: &str, found: &str) {
    if expected == found {
        return;
    }
    let [expected, found] = [expected, found].map(|text| {
        let mut json = text.parse().unwrap_or_else(|_| Value::from(text));
        shift_seats(&mut json, G::FIRST_SEAT.into());
        json
    });
    let (path, expected, found) = difference(&expected, &found, G::FIRST_SEAT.into());
    let place = path.strip_prefix('.').or((!path.is_empty()).then_some(&path));
    let place = place.map(|path| format!("\n  at {path}")).unwrap_or_default();
    let quote = |json: &Value| String::from_iter(json.to_string().chars().take(QUOTED_CHARS));
    panic!("{what}{place}\n  expected: {}\n     found: {}", quote(expected), quote(found));
}

/// The path to the innermost place where they differ, with what each has there. The state is looked
/// at first and the fingerprint last, since the cause is in the one and the other names nothing.
fn difference<'a>(a: &'a Value, b: &'a Value, first: usize) -> (String, &'a Value, &'a Value) {
    let step = match (a, b) {
        (Value::Object(in_a), Value::Object(in_b)) => {
            let keys = in_a.keys().chain(in_b.keys()).filter(|key| a[key] != b[key]);
            let key = keys.min_by_key(|key| (*key != STATE, *key == FINGERPRINT));
            key.map(|key| (format!(".{key}"), &a[key], &b[key]))
        }
        (Value::Array(in_a), Value::Array(in_b)) if in_a.len() == in_b.len() => {
            let place = (0..in_a.len()).find(|place| a[place] != b[place]);
            place.map(|place| (format!("[{}]", place + first), &a[place], &b[place]))
        }
        _ => None,
    };
    let Some((step, a, b)) = step else { return (String::new(), a, b) };
    let (rest, a, b) = difference(a, b, first);
    (step + &rest, a, b)
}

pub(super) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a game's views, events and commands are JSON")
}

/// A command as the game's author would write it.
pub(super) fn quote<G: Game>(command: &G::Command) -> String {
    if G::FIRST_SEAT == 0 {
        return json(command);
    }
    let mut json = serde_json::json!(command);
    shift_seats(&mut json, G::FIRST_SEAT.into());
    json.to_string()
}
