//! All that a match shows, as text that can be compared.

use rondel_engine::erased::AnyMatch;
use rondel_engine::{Fault, Record, Seat, Seats};
use serde_json::json;

/// A line for each seat of the record and one for spectators, which begins by saying whose it is.
/// Seats count from 1 there, as they do for the author of a Lua game.
pub(crate) fn of(game: &dyn AnyMatch, record: &Record) -> Result<Vec<String>, Fault> {
    let frame = |viewer: Option<Seat>| {
        let who =
            viewer.map_or("a spectator".to_owned(), |seat| format!("seat {}", seat.number() + 1));
        let ask = viewer.map(|seat| game.prompt(seat)).transpose()?.flatten();
        let shown = json!([game.view(viewer)?, game.events(viewer)?]);
        let (seq, waiting, timer) = (game.seq(), game.waiting(), game.timer());
        Ok(format!("entry {seq} for {who}: {shown} {ask:?} {waiting:?} {timer:?}"))
    };
    Seats::all(record.seats.len() as u8).iter().map(Some).chain([None]).map(frame).collect()
}
