//! All that a match shows, as text that can be compared.

use rondel_engine::erased::AnyMatch;
use rondel_engine::{Fault, Record, Seat, Seats};
use serde_json::json;

/// A line for each seat of the record and one for spectators, which begins by saying whose it is.
pub(crate) fn of(game: &dyn AnyMatch, record: &Record) -> Result<Vec<String>, Fault> {
    let frame = |viewer: Option<Seat>| {
        let who = viewer.map_or("a spectator".to_owned(), |seat| format!("seat {seat}"));
        let ask = viewer.map(|seat| game.prompt(seat)).transpose()?.flatten();
        let shown = json!([game.view(viewer)?, game.events(viewer)?]);
        let (seq, waiting, timer) = (game.seq(), game.waiting(), game.timer());
        Ok(format!("entry {seq} for {who}: {shown} {ask:?} {waiting:?} {timer:?}"))
    };
    Seats::all(record.seats.len() as u8).iter().map(Some).chain([None]).map(frame).collect()
}
