//! A board's shapes, spaces and pieces. `docs/drawing-a-board.md` has the format.

use std::collections::BTreeSet;

use anyhow::{Context, ensure};
use rondel_engine::parts::{hex_corners, hex_edges, hex_name};
use serde_json::Value;

use super::Reader;
use super::format::FORMAT;
use super::json::{is_absent, list, name, present, string};
use super::view::View;

const MAX_SHAPES: usize = 5_000;
const MAX_SPACES: usize = 5_000;
const MAX_PIECES: usize = 2_000;
/// Those of the columns, unless a layout has its own. None has more columns or rows than these.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

type Names = BTreeSet<String>;

pub(super) fn read(view: &mut View<'_>, board: &Value) -> anyhow::Result<()> {
    let (reader, mut spaces) = (view.reader, Names::new());
    at_most(MAX_SHAPES, "shapes", list(&board["shapes"]).len())?;
    each(board, "shapes", |it| shape(reader, it))?;
    each(board, "spaces", |it| match it.get("layout") {
        Some(_) => layout(reader, it, &mut spaces),
        None => space(reader, it, &mut spaces),
    })?;
    at_most(MAX_SPACES, "spaces", spaces.len())?;
    at_most(MAX_PIECES, "pieces", list(&board["pieces"]).len())?;
    each(board, "pieces", |piece| {
        view.piece(&FORMAT.placed, piece)?;
        let is_placed = !is_absent(&piece["at"]) || has_centre(piece);
        ensure!(is_placed, "a piece on a board needs `at`, or `x` and `y`");
        let named = [&piece["at"], &piece["knocked_to"]].into_iter().chain(list(&piece["via"]));
        named.filter(|it| !is_absent(it)).try_for_each(|it| expect_space(&spaces, it))
    })?;
    view.spaces.append(&mut spaces);
    Ok(())
}

/// An error gives the item's place, counted as Lua does.
fn each(
    holder: &Value,
    field: &str,
    mut read: impl FnMut(&Value) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut items = (1..).zip(list(&holder[field])).filter(|(_, it)| !is_absent(it));
    items.try_for_each(|(place, it)| read(it).with_context(|| format!("in {field}[{place}]")))
}

fn shape(reader: &Reader<'_>, shape: &Value) -> anyhow::Result<()> {
    reader.variant("shape", &FORMAT.shapes, shape)?;
    match string(&shape["shape"]) {
        "polygon" | "line" => {
            ensure!(list(&shape["points"]).len() >= 2, "it needs two `points` or more")
        }
        "text" => ensure!(!is_absent(&shape["text"]), "it needs `text`"),
        _ => {}
    }
    Ok(())
}

fn space(reader: &Reader<'_>, space: &Value, spaces: &mut Names) -> anyhow::Result<()> {
    reader.fields("a space", &FORMAT.space, space)?;
    let is_new = spaces.insert(name(&space["name"]).context("a space needs a `name`")?);
    ensure!(
        !is_new || has_centre(space),
        "the space {} needs `x` and `y`, since no earlier one has its name",
        space["name"]
    );
    Ok(())
}

fn layout(reader: &Reader<'_>, layout: &Value, spaces: &mut Names) -> anyhow::Result<()> {
    reader.variant("layout", &FORMAT.layouts, layout)?;
    match string(&layout["layout"]) {
        "hexes" => each(layout, "cells", |it| cell(reader, it, spaces)),
        "path" => {
            let (prefix, count) = (string(&layout["prefix"]), list(&layout["points"]).len());
            spaces.extend((1..=count).map(|number| format!("{prefix}{number}")));
            Ok(())
        }
        _ => squares(layout, spaces),
    }
}

fn cell(reader: &Reader<'_>, cell: &Value, spaces: &mut Names) -> anyhow::Result<()> {
    reader.fields("a cell", &FORMAT.cell, cell)?;
    let [q, r] = ["q", "r"].map(|axis| i32::try_from(cell[axis].as_i64()?).ok());
    let (q, r) = q.zip(r).context("a cell's `q` and `r` are whole numbers")?;
    spaces.extend(hex_corners(q, r).into_iter().chain(hex_edges(q, r)).chain([hex_name(q, r)]));
    Ok(())
}

/// Intersections have the same names.
fn squares(layout: &Value, spaces: &mut Names) -> anyhow::Result<()> {
    let count = |field: &str| {
        let count = layout[field].as_u64().map(|it| it as usize);
        let rule = || format!("`{field}` is from 1 to {}, not {}", LETTERS.len(), layout[field]);
        count.filter(|it| (1..=LETTERS.len()).contains(it)).with_context(rule)
    };
    let (columns, rows) = (count("columns")?, count("rows")?);
    let letters = layout["letters"].as_str().unwrap_or(LETTERS);
    let letters = BTreeSet::from_iter(letters.chars().take(columns));
    ensure!(letters.len() == columns, "`letters` needs a different one for each column");
    for letter in letters {
        spaces.extend((1..=rows).map(|row| format!("{letter}{row}")));
    }
    present(&layout["dots"]).try_for_each(|it| expect_space(spaces, it))
}

fn has_centre(it: &Value) -> bool {
    it["x"].is_number() && it["y"].is_number()
}

fn expect_space(spaces: &Names, space: &Value) -> anyhow::Result<()> {
    ensure!(name(space).is_some_and(|it| spaces.contains(&it)), "the board has no space {space}");
    Ok(())
}

fn at_most(most: usize, what: &str, count: usize) -> anyhow::Result<()> {
    ensure!(count <= most, "a board has at most {most} {what}, and this has {count}");
    Ok(())
}
