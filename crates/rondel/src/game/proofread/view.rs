//! The parts of one view, and the pieces in them.

use std::collections::BTreeSet;

use anyhow::{Context, bail, ensure};
use serde_json::Value;

use super::format::{FORMAT, Fields};
use super::json::{expect_list, is_absent, list, name, present, string};
use super::{Reader, board};

pub(super) struct View<'a> {
    pub reader: &'a Reader<'a>,
    /// The names of the spaces of all its boards.
    pub spaces: BTreeSet<String>,
    ids: BTreeSet<String>,
}

pub(super) fn read(reader: &Reader<'_>, parts: &Value) -> anyhow::Result<()> {
    let mut view = View { reader, spaces: BTreeSet::new(), ids: BTreeSet::new() };
    for part in present(parts) {
        ensure!(part["part"].is_string(), "{part} is among the view's parts, but is no part");
        view.part(part).with_context(|| format!("in parts.{}", string(&part["part"])))?;
    }
    if let Some(id) = view.ids.intersection(&view.spaces).next() {
        bail!("a piece's id {id:?} is also the name of a space");
    }
    Ok(())
}

impl View<'_> {
    fn part(&mut self, part: &Value) -> anyhow::Result<()> {
        let kind = string(&part["part"]);
        // The other fields of words fill their blanks.
        if matches!(kind, "text" | "ending") {
            return self.reader.text("text", part);
        }
        self.reader.variant("part", &FORMAT.parts, part)?;
        match kind {
            "board" => board::read(self, part),
            "scores" => self.numbers_by_seat(part, "values"),
            "grid" => self.rows("each row", &part["rows"]),
            "track" => {
                self.pieces(&part["spaces"]).and_then(|()| self.numbers_by_seat(part, "tokens"))
            }
            "dice" => self.pieces(&part["dice"]),
            "trick" => self.trick(part),
            "counters" => self.counters(part),
            "icons" => self.icons(&part["icons"]),
            _ => self.pieces(&part["cards"]),
        }
    }

    fn trick(&mut self, part: &Value) -> anyhow::Result<()> {
        self.pieces(&part["cards"])?;
        let has_seats = present(&part["cards"]).all(|card| card["seat"].is_i64());
        ensure!(has_seats, "each card of a trick needs a `seat`");
        self.numbers_by_seat(part, "held")
    }

    fn counters(&mut self, part: &Value) -> anyhow::Result<()> {
        for (field, items) in [("values", "values"), ("pieces", "lists")] {
            self.by_seat(part, field, items)?;
        }
        present(&part["values"]).try_for_each(|it| self.reader.text("a counter", it))?;
        self.piece(&FORMAT.piece, &part["icon"])?;
        self.rows("each seat's `pieces`", &part["pieces"])
    }

    fn icons(&mut self, icons: &Value) -> anyhow::Result<()> {
        ensure!(icons.is_object() || is_absent(icons), "icons are a table of pieces by word");
        icons.as_object().into_iter().flatten().try_for_each(|(word, piece)| {
            self.piece(&FORMAT.piece, piece).with_context(|| format!("for {word:?}"))
        })
    }

    fn rows(&mut self, what: &str, rows: &Value) -> anyhow::Result<()> {
        present(rows).try_for_each(|row| expect_list(what, row).and_then(|()| self.pieces(row)))
    }

    fn pieces(&mut self, pieces: &Value) -> anyhow::Result<()> {
        present(pieces).try_for_each(|piece| self.piece(&FORMAT.piece, piece))
    }

    pub(super) fn piece(&mut self, known: &Fields, piece: &Value) -> anyhow::Result<()> {
        if !piece.is_object() {
            return self.reader.text("a piece", piece);
        }
        self.reader.fields("a piece", known, piece)?;
        let is_whole = is_absent(&piece["rank"]) == is_absent(&piece["suit"]);
        ensure!(is_whole, "a playing card needs both a `rank` and a `suit`");
        if let Some(id) = name(&piece["id"]) {
            ensure!(self.ids.insert(id), "two pieces have the id {}", piece["id"]);
        }
        Ok(())
    }

    fn by_seat(&self, part: &Value, field: &str, items: &str) -> anyhow::Result<()> {
        let is_fit = list(&part[field]).len() <= self.reader.seats.into();
        ensure!(is_fit, "`{field}` has more {items} than there are seats");
        Ok(())
    }

    fn numbers_by_seat(&self, part: &Value, field: &str) -> anyhow::Result<()> {
        self.by_seat(part, field, "numbers")?;
        match present(&part[field]).find(|it| !it.is_number()) {
            Some(other) => bail!("`{field}` takes numbers, not {other}"),
            None => Ok(()),
        }
    }
}
