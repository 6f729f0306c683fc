//! Mistakes in parts and words. They fail no match, since the page shows what it can, so only
//! `rondel game check` tells an author of them. `docs/parts.md` has the format.

use anyhow::{Context, bail, ensure};
use rondel_engine::parts::names_a_seat;
use rondel_engine::{Library, Record, Seats};
use serde_json::{Map, Value};

const PIECE_FIELDS: [&str; 7] = ["text", "value", "seat", "colour", "marked", "hidden", "choice"];
const COLOURS: [&str; 9] =
    ["red", "orange", "yellow", "green", "blue", "purple", "grey", "black", "white"];

/// Reads every view and event of the match, and stops at the first mistake.
pub(super) fn record(record: &Record, games: &Library) -> anyhow::Result<()> {
    let (reader, mut verdict) = (Reader { seats: record.seats.len() as u8 }, Ok(()));
    record.replay(record.rules(games)?, |game| {
        for viewer in Seats::all(reader.seats).iter().map(Some).chain([None]) {
            if verdict.is_ok() {
                let shown = serde_json::json!([game.view(viewer)?, game.events(viewer)?]);
                let read = reader.frame(&shown[0], &shown[1]);
                verdict = read.with_context(|| format!("at entry {}", game.seq()));
            }
        }
        Ok(())
    })?;
    verdict
}

struct Reader {
    seats: u8,
}

impl Reader {
    fn frame(&self, view: &Value, events: &Value) -> anyhow::Result<()> {
        for part in list(&view["parts"]) {
            self.part(part).with_context(|| format!("in parts.{}", name(&part["part"])))?;
        }
        list(events).iter().try_for_each(|event| self.words(event)).context("in an event")
    }

    fn part(&self, part: &Value) -> anyhow::Result<()> {
        self.words(part)?;
        self.words(&part["title"])?;
        ensure!(list(&part["rows"]).iter().all(Value::is_array), "each row must be a list");
        let rows =
            list(&part["rows"]).iter().chain(["spaces", "dice", "cards"].map(|it| &part[it]));
        rows.flat_map(list).filter_map(Value::as_object).try_for_each(|piece| self.piece(piece))
    }

    fn piece(&self, piece: &Map<String, Value>) -> anyhow::Result<()> {
        for (field, value) in piece {
            match field.as_str() {
                "text" => self.words(value)?,
                "seat" => self.seat(value)?,
                "colour" if *value != false && !COLOURS.contains(&name(value)) => {
                    bail!("there is no colour {value}; try {}", COLOURS.join(", "))
                }
                field if PIECE_FIELDS.contains(&field) => {}
                _ => bail!("a piece has no field {field:?}; try {}", PIECE_FIELDS.join(", ")),
            }
        }
        Ok(())
    }

    fn words(&self, words: &Value) -> anyhow::Result<()> {
        let text = name(&words["text"]);
        let blanks = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        let is_name =
            |it: &&str| !it.is_empty() && it.chars().all(|c| c.is_alphanumeric() || c == '_');
        for blank in blanks.filter(is_name) {
            ensure!(!words[blank].is_null(), "{text:?} has no value for {{{blank}}}");
            if names_a_seat(blank) {
                self.seat(&words[blank]).with_context(|| format!("{text:?}"))?;
            }
        }
        Ok(())
    }

    /// It counts from 0 here, and from 1 in the file.
    fn seat(&self, seat: &Value) -> anyhow::Result<()> {
        match seat.as_i64() {
            Some(number) if !(0..self.seats.into()).contains(&number) => {
                bail!(
                    "there is no seat {}; they run from 1 to {}",
                    number.saturating_add(1),
                    self.seats
                )
            }
            _ => list(seat).iter().try_for_each(|each| self.seat(each)),
        }
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn name(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
