//! Mistakes in parts and words. They fail no match, since the page shows what it can, so only
//! `rondel game check` tells an author of them. `docs/parts.md` has the format.

use anyhow::{Context, bail, ensure};
use rondel_engine::erased::{AnyMatch, Prompt};
use rondel_engine::parts::{blanks, names_a_seat};
use rondel_engine::{Library, Record, Seat, Seats, Texts};
use serde_json::{Map, Value};

const PIECE_FIELDS: [&str; 8] =
    ["text", "value", "picture", "seat", "colour", "marked", "hidden", "choice"];
const COLOURS: [&str; 9] =
    ["red", "orange", "yellow", "green", "blue", "purple", "grey", "black", "white"];

/// Reads every view, event and prompt of the match, and stops at the first mistake.
pub(super) fn record(record: &Record, games: &Library) -> anyhow::Result<()> {
    let (rules, mut verdict) = (record.rules(games)?, Ok(()));
    let reader = Reader { seats: record.seats.len() as u8, texts: rules.texts() };
    record.replay(rules.clone(), |game| {
        for viewer in Seats::all(reader.seats).iter().map(Some).chain([None]) {
            if verdict.is_ok() {
                verdict =
                    reader.frame(game, viewer).with_context(|| format!("at entry {}", game.seq()));
            }
        }
        Ok(())
    })?;
    verdict
}

struct Reader<'a> {
    seats: u8,
    texts: &'a Texts,
}

impl Reader<'_> {
    fn frame(&self, game: &dyn AnyMatch, viewer: Option<Seat>) -> anyhow::Result<()> {
        let shown = serde_json::json!([game.view(viewer)?, game.events(viewer)?]);
        for part in list(&shown[0]["parts"]).iter().filter(|part| !is_absent(part)) {
            ensure!(part["part"].is_string(), "{part} is among the view's parts, but is no part");
            self.part(part).with_context(|| format!("in parts.{}", name(&part["part"])))?;
        }
        let mut events = list(&shown[1]).iter().filter(|event| event["text"].is_string());
        events.try_for_each(|event| self.words(event)).context("in an event")?;
        let prompt = viewer.map(|seat| game.prompt(seat)).transpose()?.flatten();
        prompt.map_or(Ok(()), |it| {
            self.prompt(&it).with_context(|| format!("in the prompt of {:?}", it.kind))
        })
    }

    fn prompt(&self, prompt: &Prompt) -> anyhow::Result<()> {
        let values = prompt.values.clone().unwrap_or_default();
        // A command of the same name has the same words, and fills them itself.
        let command = format!(r#""type":{}"#, Value::from(&*prompt.kind));
        let is_shared =
            [&prompt.choices, &prompt.forms].iter().any(|it| it.get().contains(&command));
        let mut texts = self.texts.translations.values().filter_map(|all| all.get(&prompt.kind));
        if is_shared { Ok(()) } else { texts.try_for_each(|text| self.filled(text, &values)) }
    }

    fn part(&self, part: &Value) -> anyhow::Result<()> {
        let pieces =
            |all: &Value| items("its pieces", all)?.iter().try_for_each(|it| self.piece(it));
        let by_seat = |what: &str| {
            let numbers = items(what, &part[what])?;
            ensure!(
                numbers.len() <= self.seats.into(),
                "`{what}` has more numbers than there are seats"
            );
            numbers.iter().try_for_each(|it| number(what, it))
        };
        self.text("title", &part["title"])?;
        match name(&part["part"]) {
            "text" => self.text("text", part),
            "scores" => by_seat("values").and_then(|()| number("goal", &part["goal"])),
            "grid" => items("rows", &part["rows"])?.iter().try_for_each(|row| {
                ensure!(row.is_array() || is_absent(row), "each row must be a list");
                pieces(row)
            }),
            "track" => pieces(&part["spaces"]).and_then(|()| by_seat("tokens")),
            kind @ ("dice" | "cards") => pieces(&part[kind]),
            _ => bail!("the page has no such part"),
        }
    }

    fn piece(&self, piece: &Value) -> anyhow::Result<()> {
        piece.as_object().map_or_else(|| self.text("a piece", piece), |fields| self.fields(fields))
    }

    fn fields(&self, piece: &Map<String, Value>) -> anyhow::Result<()> {
        for (field, value) in piece {
            match field.as_str() {
                field if !PIECE_FIELDS.contains(&field) => {
                    bail!("a piece has no field {field:?}; try {}", PIECE_FIELDS.join(", "))
                }
                _ if is_absent(value) => {}
                "text" => self.text("text", value)?,
                "value" => ensure!(
                    value.is_number(),
                    "a piece's `value` is a number, not {value}; put words in `text`"
                ),
                "seat" => {
                    ensure!(value.is_i64(), "a piece's `seat` is one seat, not {value}");
                    self.seat(value)?;
                }
                "colour" if !COLOURS.contains(&name(value)) => {
                    bail!("there is no colour {value}; try {}", COLOURS.join(", "))
                }
                "picture"
                    if !self.texts.pictures.contains_key(&name(value).to_ascii_lowercase()) =>
                {
                    bail!("the game's folder has no picture {value}")
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn text(&self, what: &str, text: &Value) -> anyhow::Result<()> {
        let is_plain = is_absent(text) || text.is_string() || text.is_number();
        ensure!(
            is_plain || text["text"].is_string(),
            "{what} is a string, a number or words, not {text}"
        );
        self.words(text)
    }

    fn words(&self, words: &Value) -> anyhow::Result<()> {
        self.filled(name(&words["text"]), words)
    }

    fn filled(&self, text: &str, values: &Value) -> anyhow::Result<()> {
        for blank in blanks(text) {
            ensure!(!values[blank].is_null(), "{text:?} has no value for {{{blank}}}");
            if names_a_seat(blank) {
                self.seat(&values[blank]).with_context(|| format!("{text:?}"))?;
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

/// Lua has false for a gap in a list, and cannot tell an empty table from an empty list.
fn is_absent(value: &Value) -> bool {
    value.is_null() || *value == false || value.as_array().is_some_and(Vec::is_empty)
}

fn number(what: &str, value: &Value) -> anyhow::Result<()> {
    ensure!(value.is_number() || is_absent(value), "`{what}` takes numbers, not {value}");
    Ok(())
}

fn items<'a>(what: &str, value: &'a Value) -> anyhow::Result<&'a [Value]> {
    ensure!(
        value.is_array() || is_absent(value),
        "{what} must be a list, numbered from 1 with no names in it"
    );
    Ok(list(value))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn name(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
