//! The texts that the page looks up in a game's translations; see `docs/parts.md`.

use std::collections::BTreeSet;

use rondel_engine::erased::{AnyGame, AnyMatch, Prompt};
use rondel_engine::parts::blanks;
use rondel_engine::{Fault, Seat, Seats, Texts};
use serde_json::{Value, json};

/// The fields of a command that name places, which are pressed and not read.
const PLACES: [&str; 4] = ["at", "from", "to", "steps"];

pub(crate) struct Shown(BTreeSet<String>);

impl Shown {
    pub(crate) fn in_the_lobby(game: &dyn AnyGame) -> Self {
        let Texts { rules, tagline, icon, cover, .. } = game.texts();
        assert!(rules.is_some() && icon.is_some() && cover.is_some());
        let tagline = tagline.clone().expect("it has a tagline");
        let mut shown = Self([game.about().name.clone(), tagline, "rules".to_owned()].into());
        for (name, option) in game.options_schema()["properties"].as_object().unwrap() {
            let title = option.get("title").cloned().unwrap_or_else(|| json!(name));
            shown.words(&json!([title, option["description"], option["enum"]]));
        }
        shown
    }

    pub(crate) fn add_position(&mut self, game: &dyn AnyMatch, seats: u8) -> Result<(), Fault> {
        let seats = Seats::all(seats);
        // Views are costly, so the viewers take turns, but all see the end.
        let viewers = Vec::from_iter(seats.iter().map(Some).chain([None::<Seat>]));
        for (place, viewer) in viewers.iter().copied().enumerate() {
            if place == game.seq() as usize % viewers.len() || game.outcome().is_some() {
                self.part(&json!(game.view(viewer)?)["parts"]);
            }
            for event in game.events(viewer)? {
                let event = json!(event);
                if event["text"].is_string() { self.words(&event) } else { self.command(&event) }
            }
        }
        for seat in seats {
            game.prompt(seat)?.into_iter().for_each(|it| self.prompt(it));
        }
        Ok(())
    }

    pub(crate) fn without_chinese(self, texts: &Texts) -> Vec<String> {
        let chinese = &texts.translations["zh-Hans"];
        self.0.into_iter().filter(|key| has_words(key) && !chinese.contains_key(key)).collect()
    }

    fn prompt(&mut self, prompt: Prompt) {
        self.0.insert(prompt.kind);
        prompt.values.iter().for_each(|values| self.command(values));
        self.command(&json!(prompt.choices));
        for form in items(&json!(prompt.forms)) {
            self.command(&form["command"]);
            for field in items(&form["fields"]) {
                self.0.extend(field["path"].as_str().unwrap().split('.').map(str::to_owned));
                self.words(&field["of"]);
            }
        }
    }

    /// Any part, piece, shape or space, or a list of them. A bare string is a piece's text.
    fn part(&mut self, it: &Value) {
        let Some(fields) =
            it.as_object().filter(|_| it["part"] != "text" && it["part"] != "ending")
        else {
            return match it {
                Value::Array(all) => all.iter().for_each(|it| self.part(it)),
                words => self.words(words),
            };
        };
        for (field, value) in fields {
            match field.as_str() {
                "text" | "title" | "label" | "values" => self.words(value),
                "icons" => items(value).for_each(|piece| self.part(piece)),
                "cards" | "cells" | "dice" | "icon" | "pieces" | "rows" | "shapes" | "spaces" => {
                    self.part(value)
                }
                _ => {}
            }
        }
    }

    fn words(&mut self, it: &Value) {
        match it {
            Value::String(text) => _ = self.0.insert(text.clone()),
            Value::Array(all) => all.iter().for_each(|it| self.words(it)),
            Value::Object(_) => {
                self.words(&it["text"]);
                blanks(it["text"].as_str().unwrap_or_default())
                    .for_each(|name| self.words(&it[name]));
            }
            _ => {}
        }
    }

    fn command(&mut self, it: &Value) {
        match it {
            Value::Object(fields) if !it["text"].is_string() => {
                let read = fields.iter().filter(|(name, _)| !PLACES.contains(&name.as_str()));
                read.for_each(|(_, value)| self.command(value));
            }
            Value::Array(all) => all.iter().for_each(|it| self.command(it)),
            words => self.words(words),
        }
    }
}

fn items(it: &Value) -> impl Iterator<Item = &Value> {
    it.as_array().into_iter().flatten().chain(it.as_object().into_iter().flat_map(|it| it.values()))
}

/// Blanks, numbers and notation such as `Nxe4`, `QS` or `0,1,ne` are the same in every language.
fn has_words(text: &str) -> bool {
    let outside_blanks = text.split('{').map(|it| it.split_once('}').map_or(it, |(_, rest)| rest));
    outside_blanks.flat_map(str::split_whitespace).any(|word| {
        !word.contains(|c: char| c.is_ascii_digit())
            && word.chars().filter(char::is_ascii_alphabetic).count() >= 2
            && word.contains(|c: char| c.is_ascii_lowercase())
    })
}

#[test]
fn words_are_told_from_notation() {
    assert!(["play_on", "{seat} wins", "No"].into_iter().all(has_words));
    assert!(!["{seat}: {move}", "Nxe4", "QS", "O-O", "0,1,ne", "7.5"].into_iter().any(has_words));
}

#[test]
fn a_text_is_found_wherever_it_is_shown() {
    let mut shown = Shown(BTreeSet::new());
    shown.part(&json!([
        {"part": "text", "text": "aa {it}", "it": {"text": "bb"}, "unused": "no"},
        {"part": "counters", "title": "cc", "values": ["dd"], "pieces": [[{"label": "ee"}]]},
        {"part": "board", "spaces": [{"cells": [{"text": "ff", "choice": "no"}]}]},
        {"part": "grid", "rows": [["gg", "known"]]},
    ]));
    shown.command(&json!([{"type": "hh", "good": "ii", "at": "no"}]));
    let texts = Texts::default().language("zh-Hans", [("known", "已知")]);
    let missing = ["aa {it}", "bb", "cc", "dd", "ee", "ff", "gg", "hh", "ii"];
    assert_eq!(shown.without_chinese(&texts), missing);
}
