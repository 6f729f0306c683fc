//! Keeping the faces of face-down pieces on the server.
//!
//! It works on a view's JSON, so it holds however a game has made its parts.

use memchr::memmem::find;
use serde::Serialize;
use serde_json::{Map, Value};

/// All that a face-down piece shows. Its other fields, known or not, are its face.
const BACK: [&str; 3] = ["hidden", "seat", "marked"];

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
    let has_choice = pieces.iter().any(|piece| piece.contains_key("choice"));
    let offered = if has_choice { choices() } else { Vec::new() };
    let offered: Vec<_> = offered.iter().map(|choice| serde_json::json!(choice)).collect();
    for piece in pieces {
        piece.retain(|key, it| BACK.contains(&&**key) || (key == "choice" && offered.contains(it)));
        piece.insert("hidden".into(), true.into());
    }
    Some(view)
}

/// Looks in every part, wherever in the view it lies.
fn find_face_down<'a>(json: &'a mut Value, found: &mut Vec<&'a mut Map<String, Value>>) {
    if !json["part"].is_string() {
        return items(json).for_each(|item| find_face_down(item, found));
    }
    for (key, list) in json.as_object_mut().into_iter().flatten() {
        match key.as_str() {
            "rows" => found.extend(items(list).flat_map(items).filter_map(face_down)),
            "spaces" | "dice" | "cards" => found.extend(items(list).filter_map(face_down)),
            _ => {}
        }
    }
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
fn face_down(piece: &mut Value) -> Option<&mut Map<String, Value>> {
    let is_face_up = matches!(piece["hidden"], Value::Null | Value::Bool(false));
    piece.as_object_mut().filter(|_| !is_face_up)
}
