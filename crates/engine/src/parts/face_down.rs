//! Keeping the faces of face-down pieces on the server.
//!
//! It works on a view's JSON, so it holds however a game has made its parts.

use memchr::memmem::find;
use serde::Serialize;
use serde_json::{Map, Value};

/// All that any face-down piece shows. Its other fields, known or not, are its face.
const BACK: [&str; 6] = ["hidden", "seat", "marked", "dim", "count", "to_seat"];
/// What it shows besides on a board.
const PLACE: [&str; 5] = ["at", "x", "y", "size", "angle"];
/// The kinds that have a back. Any other would tell what the piece is.
const TWO_SIDED: [&str; 3] = ["card", "tile", "token"];

struct FaceDown<'a> {
    piece: &'a mut Map<String, Value>,
    is_on_board: bool,
}

/// The view with its face-down pieces blank, or nothing if it has none.
///
/// A piece's `choice` may name its face, so it stays only while the viewer has that choice.
pub(crate) fn conceal<C: Serialize>(
    view: &[u8],
    choices: impl FnOnce() -> Vec<C>,
) -> Option<Value> {
    find(view, br#""hidden""#).and_then(|_| find(view, br#""part""#))?;
    let mut view = serde_json::from_slice(view).expect("a view is JSON of ordinary depth");
    let mut pieces = Vec::new();
    find_face_down(&mut view, &mut pieces);
    if pieces.is_empty() {
        return None;
    }
    let has_choice = pieces.iter().any(|it| it.piece.contains_key("choice"));
    let offered = if has_choice { choices() } else { Vec::new() };
    let offered: Vec<_> = offered.iter().map(|choice| serde_json::json!(choice)).collect();
    for FaceDown { piece, is_on_board } in pieces {
        piece.retain(|key, it| match key.as_str() {
            "choice" => offered.contains(it),
            "kind" => TWO_SIDED.iter().any(|kind| it == kind),
            key => BACK.contains(&key) || (is_on_board && PLACE.contains(&key)),
        });
        piece.insert("hidden".into(), true.into());
    }
    Some(view)
}

/// Looks in every part, wherever in the view it lies.
fn find_face_down<'a>(json: &'a mut Value, found: &mut Vec<FaceDown<'a>>) {
    let Some(part) = json["part"].as_str() else {
        return items(json).for_each(|item| find_face_down(item, found));
    };
    let is_on_board = part == "board";
    let mut add = |piece: &'a mut Value| {
        if is_face_down(piece) {
            found.extend(piece.as_object_mut().map(|piece| FaceDown { piece, is_on_board }));
        }
    };
    for (key, held) in json.as_object_mut().into_iter().flatten() {
        match (key.as_str(), is_on_board) {
            ("pieces", true) => {
                sort_by_place(held);
                items(held).for_each(&mut add);
            }
            ("icon", _) => add(held),
            ("spaces", false) | ("dice" | "cards" | "icons", _) => items(held).for_each(&mut add),
            // A piece that stands where a row should is not drawn, but would still be sent.
            ("rows" | "pieces", _) => items(held).for_each(|row| match is_face_down(row) {
                true => add(row),
                false => items(row).for_each(&mut add),
            }),
            _ => {}
        }
    }
}

/// If any of a board's pieces is face down, its place in the list must not tell which it is.
/// Those in one place keep their order, which is that of their stack.
fn sort_by_place(pieces: &mut Value) {
    if !items(pieces).any(|piece| is_face_down(piece)) {
        return;
    }
    let mut sorted = Vec::from_iter(items(pieces).map(|piece| {
        let piece = piece.take();
        let at = &piece["at"];
        let space = (at.is_null(), at.as_str().map_or_else(|| at.to_string(), str::to_owned));
        let [y, x] = ["y", "x"].map(|axis| piece[axis].as_f64().unwrap_or(0.0));
        (space, y, x, piece)
    }));
    sorted.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.2.total_cmp(&b.2)));
    *pieces = sorted.into_iter().map(|(.., piece)| piece).collect();
}

/// A Lua list that also has names is written as an object.
fn items(json: &mut Value) -> Box<dyn Iterator<Item = &mut Value> + '_> {
    match json {
        Value::Array(items) => Box::new(items.iter_mut()),
        Value::Object(fields) => Box::new(fields.values_mut()),
        _ => Box::new(std::iter::empty()),
    }
}

/// As in Lua, whatever is neither nil nor false is true.
fn is_face_down(piece: &Value) -> bool {
    !matches!(piece["hidden"], Value::Null | Value::Bool(false))
}
