//! Mistakes in parts and words. They fail no match, since the page shows what it can, so only
//! `rondel game check` and the studio tell an author of them. `docs/parts.md` has the format.

mod board;
mod fields;
mod format;
mod json;
mod view;

use std::collections::BTreeSet;

use anyhow::{Context, bail, ensure};
use rondel_engine::erased::{AnyMatch, Prompt};
use rondel_engine::parts::{blanks, names_a_seat};
use rondel_engine::{Library, Record, Seat, Seats, Texts};
use serde_json::Value;

use json::{is_absent, list, string};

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

/// Reads what one viewer is shown of a position.
pub(crate) fn frame(
    game: &dyn AnyMatch,
    (seats, texts): (u8, &Texts),
    viewer: Option<Seat>,
) -> anyhow::Result<()> {
    Reader { seats, texts }.frame(game, viewer)
}

struct Reader<'a> {
    seats: u8,
    texts: &'a Texts,
}

impl Reader<'_> {
    fn frame(&self, game: &dyn AnyMatch, viewer: Option<Seat>) -> anyhow::Result<()> {
        let shown = serde_json::json!([game.view(viewer)?, game.events(viewer)?]);
        view::read(self, &shown[0]["parts"])?;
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

    fn text(&self, what: &str, text: &Value) -> anyhow::Result<()> {
        let is_plain = is_absent(text) || text.is_string() || text.is_number();
        ensure!(
            is_plain || text["text"].is_string(),
            "{what} is a string, a number or words, not {text}"
        );
        self.words(text)
    }

    fn words(&self, words: &Value) -> anyhow::Result<()> {
        self.filled(string(&words["text"]), words)
    }

    fn filled(&self, text: &str, values: &Value) -> anyhow::Result<()> {
        for blank in BTreeSet::from_iter(blanks(text)) {
            ensure!(!values[blank].is_null(), "{text:?} has no value for {{{blank}}}");
            if names_a_seat(blank) {
                self.seat(&values[blank]).with_context(|| format!("{text:?}"))?;
            }
            list(&values[blank])
                .iter()
                .chain([&values[blank]])
                .try_for_each(|it| self.words(it))?;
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
