//! The fields of parts, pieces, shapes and spaces, each by itself. A name means the same in all.

use anyhow::{Context, bail, ensure};
use serde_json::Value;

use super::Reader;
use super::format::{FORMAT, Fields, Takes, Variants};
use super::json::{expect_list, is_absent, list, name, string};

impl Reader<'_> {
    /// Reads what its field `tag` says that it is.
    pub(super) fn variant(&self, tag: &str, known: &Variants, it: &Value) -> anyhow::Result<()> {
        let fields = known.get(string(&it[tag]));
        let unknown = || format!("there is no {tag} {}; try {}", it[tag], listed(known.keys()));
        self.fields(&format!("the {tag} {}", it[tag]), fields.with_context(unknown)?, it)
    }

    pub(super) fn fields(&self, what: &str, known: &Fields, it: &Value) -> anyhow::Result<()> {
        let given =
            it.as_object().with_context(|| format!("{what} is a table of fields, not {it}"))?;
        for (field, value) in given {
            let unknown = || format!("{what} has no field {field:?}; try {}", listed(known.keys()));
            let takes = &known.get(field).with_context(unknown)?.takes;
            if !is_absent(value) {
                self.field(field, takes, value)?;
            }
        }
        for (field, known) in known.iter().filter(|(_, known)| known.is_needed) {
            let may_be_empty = matches!(known.takes, Takes::List | Takes::Other);
            ensure!(may_be_empty || !is_absent(&it[field]), "{what} needs `{field}`");
        }
        Ok(())
    }

    fn field(&self, field: &str, takes: &Takes, value: &Value) -> anyhow::Result<()> {
        match (field, takes) {
            ("text" | "title" | "label", _) => self.text(field, value)?,
            ("seat" | "to_seat", _) => {
                ensure!(value.is_i64(), "`{field}` is one seat, not {value}");
                self.seat(value)?;
            }
            ("colour" | "stroke" | "line", _) => colour(value)?,
            ("fill" | "fills", _) if value.is_array() => {
                let is_fit = field == "fills" || list(value).len() == 2;
                ensure!(is_fit, "`fill` is a colour, or a list of two");
                list(value).iter().try_for_each(colour)?;
            }
            ("fill", _) => colour(value)?,
            ("picture", _) => {
                let is_known =
                    self.texts.pictures.contains_key(&string(value).to_ascii_lowercase());
                ensure!(is_known, "the game's folder has no picture {value}");
            }
            ("id" | "name" | "item" | "at" | "knocked_to", _) => {
                ensure!(name(value).is_some(), "`{field}` is a string or a number, not {value}");
            }
            ("points", _) => {
                expect_list("`points`", value)?;
                list(value).iter().try_for_each(point)?;
            }
            ("opacity", _) => {
                let is_fit = value.as_f64().is_some_and(|it| (0.0..=1.0).contains(&it));
                ensure!(is_fit, "`opacity` is from 0 to 1, not {value}");
            }
            ("value", _) => {
                ensure!(value.is_number(), "`value` is a number, not {value}; put words in `text`");
            }
            (_, Takes::Number) => ensure!(value.is_number(), "`{field}` is a number, not {value}"),
            (_, Takes::String) => ensure!(value.is_string(), "`{field}` is a string, not {value}"),
            (_, Takes::List) => expect_list(&format!("`{field}`"), value)?,
            (_, Takes::OneOf(known)) if !name(value).is_some_and(|it| known.contains(&it)) => {
                bail!("there is no {field} {value}; try {}", listed(known))
            }
            _ => {}
        }
        Ok(())
    }
}

fn colour(value: &Value) -> anyhow::Result<()> {
    let is_hex =
        |it: &str| matches!(it.len(), 3 | 6 | 8) && it.chars().all(|c| c.is_ascii_hexdigit());
    ensure!(
        FORMAT.colours.iter().any(|it| value == it)
            || string(value).strip_prefix('#').is_some_and(is_hex),
        "there is no colour {value}; try {}, #rgb, #rrggbb or #rrggbbaa",
        listed(&FORMAT.colours)
    );
    Ok(())
}

fn point(value: &Value) -> anyhow::Result<()> {
    let is_point = matches!(list(value), [x, y] if x.is_number() && y.is_number());
    ensure!(is_point, "a point is a list of two numbers, not {value}");
    Ok(())
}

fn listed<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    Vec::from_iter(names.into_iter().map(String::as_str)).join(", ")
}
