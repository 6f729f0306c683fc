//! A record's entries, events and result as lines for a terminal.

use rondel_engine::parts::names_a_seat;
use rondel_engine::{Record, RecordEntry, Seat};
use serde_json::Value;

use crate::terminal::printable;

pub(super) fn entry(record: &Record, entry: &RecordEntry) -> String {
    let Some(seat) = entry.seat else { return "the timer runs out".to_owned() };
    let by = match entry.author.as_deref() {
        Some("clock") => ", out of time",
        Some("stand_in") => ", by a stand-in",
        _ => "",
    };
    let what = match entry.kind.as_str() {
        "leave" => "resigns".to_owned(),
        "takeback" => "takes a move back".to_owned(),
        _ => brief(&entry.command),
    };
    format!("{}{by}: {what}", name(record, seat))
}

pub(super) fn event(record: &Record, event: &Value) -> String {
    match event["text"].as_str().filter(|_| event["type"].is_null()) {
        Some(text) => printable(&fill(text, event, &record.seats)),
        None => brief(event),
    }
}

pub(super) fn standings(record: &Record) -> Vec<String> {
    let Some(ranks) = &record.ranks else { return vec!["Abandoned, with no result.".to_owned()] };
    let mut places: Vec<_> = ranks.iter().zip((0..).map(Seat::new)).collect();
    places.sort();
    places.into_iter().map(|(rank, seat)| format!("Rank {rank}: {}", name(record, seat))).collect()
}

fn name(record: &Record, seat: Seat) -> String {
    format!("{} (seat {seat})", printable(&record.seats[seat.index()]))
}

/// `{"type": "bid", "amount": 5}` as `bid amount=5`.
fn brief(value: &Value) -> String {
    let (Some(fields), Some(kind)) = (value.as_object(), value["type"].as_str()) else {
        return printable(&value.to_string());
    };
    let others = fields.iter().filter(|(key, value)| *key != "type" && !value.is_null());
    printable(&others.fold(kind.to_owned(), |text, (key, value)| format!("{text} {key}={value}")))
}

/// Fills the blanks of words, as `docs/parts.md` describes them.
fn fill(text: &str, words: &Value, names: &[String]) -> String {
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let named = |seat: &Value| {
        seat.as_u64().and_then(|it| names.get(it as usize)).cloned().unwrap_or_else(|| plain(seat))
    };
    let filled = |piece: &str| {
        let (blank, rest) = piece.split_once('}')?;
        let show = |value| if names_a_seat(blank) { named(value) } else { plain(value) };
        Some(match words.get(blank)? {
            Value::Array(items) => Vec::from_iter(items.iter().map(show)).join(", ") + rest,
            value => show(value) + rest,
        })
    };
    let mut pieces = text.split('{');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |line, piece| line + &filled(piece).unwrap_or_else(|| format!("{{{piece}")))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn blanks_are_filled_once_and_unknown_ones_stay() {
        let words = json!({"seat": 1, "seats": [0, 9], "n": 3, "fruit": "plums"});
        let names = ["Ada".to_owned(), "{n}".to_owned()];
        let text = "{seat} takes {n} {fruit} from {seats} {why} {";
        assert_eq!(fill(text, &words, &names), "{n} takes 3 plums from Ada, 9 {why} {");
    }
}
