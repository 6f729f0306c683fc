//! Things on a board that share a name, so that players cannot tell them apart.
//!
//! Such a board can still be played, since files and matches that have one must go on opening.

use std::collections::HashMap;

use rondel_engine::BoardError;
use rondel_engine::review::Cause;
use serde::Deserialize;
use toml::Spanned;

use super::{Document, Mistake, game_of};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Lists {
    streets: Vec<Named>,
    squares: Vec<Named>,
    groups: Vec<Named>,
    decks: Vec<Named>,
}

#[derive(Deserialize)]
struct Named {
    name: Option<Spanned<String>>,
    #[serde(default)]
    translations: HashMap<String, Spanned<String>>,
    /// Squares that nobody can own may share a name, as those of one deck do.
    price: Option<i64>,
}

/// One error for each later thing of a name, in a sound file of a shipped game.
pub fn namesakes(text: &str) -> Vec<BoardError> {
    let game = game_of(text).ok().filter(|(game, _)| super::guide(game).is_some());
    let document = game.and_then(|(game, _)| Document::parse(text, &game, str::to_owned).ok());
    let Some(document) = document else { return Vec::new() };
    find(&document).into_iter().map(|mistake| document.locate(mistake)).collect()
}

pub(super) fn find(document: &Document<'_>) -> Vec<Mistake> {
    let line_ends = Vec::from_iter(document.text.match_indices('\n').map(|(place, _)| place));
    let mut lists: Lists = document.read().unwrap_or_default();
    lists.squares.retain(|square| square.price.is_some());
    let Lists { streets, squares, groups, decks } = lists;
    let mut errors = Vec::new();
    for (what, list) in [("street", streets), ("deed", squares), ("group", groups), ("deck", decks)]
    {
        let mut first_lines = HashMap::new();
        for Named { name, translations, .. } in list {
            let translated = translations.into_iter().map(|(tag, name)| (Some(tag), name));
            for (language, name) in name.map(|name| (None, name)).into_iter().chain(translated) {
                let (place, name) = (name.span(), name.into_inner());
                let line = line_ends.partition_point(|end| *end < place.start) + 1;
                let plain = String::from_iter(name.to_lowercase().split_whitespace());
                if let Some(first) = first_lines.insert((language, plain), line) {
                    let cause = format!(
                        "the {what} on line {first} is called {name:?} too, so players cannot tell \
                         them apart"
                    );
                    errors.push((place, Cause::keyed("namesake", cause)));
                }
            }
        }
    }
    errors.sort_by_key(|(place, _)| place.start);
    errors
}
