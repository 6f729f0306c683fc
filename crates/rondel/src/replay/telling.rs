//! A record's entries, events and result as lines for a terminal.

use rondel_engine::parts::fill_blanks;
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
        Some(text) => printable(&fill_blanks(text, event, &record.seats)),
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
