//! Things on a board that share a name, so that players cannot tell them apart.
//!
//! Such a board can still be played, since files and matches that have one must go on opening.

use std::collections::HashMap;

use rondel_engine::BoardError;
use serde::Deserialize;
use toml::Spanned;

use super::{Document, game_of, line_at};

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
    let mut lists: Lists = document.and_then(|it| it.read().ok()).unwrap_or_default();
    lists.squares.retain(|square| square.price.is_some());
    let Lists { streets, squares, groups, decks } = lists;
    let mut errors = Vec::new();
    for (what, list) in [("street", streets), ("deed", squares), ("group", groups), ("deck", decks)]
    {
        let mut first_lines = HashMap::new();
        for Named { name, translations, .. } in list {
            let translated = translations.into_iter().map(|(tag, name)| (Some(tag), name));
            for (language, name) in name.map(|name| (None, name)).into_iter().chain(translated) {
                let (line, name) = (line_at(text, name.span().start), name.into_inner());
                let plain = String::from_iter(name.to_lowercase().split_whitespace());
                if let Some(first) = first_lines.insert((language, plain), line) {
                    let cause = format!(
                        "the {what} on line {first} is called {name:?} too, so players cannot tell \
                         them apart"
                    );
                    errors.push(BoardError::new(line, cause));
                }
            }
        }
    }
    errors.sort_by(|a, b| (a.line, &a.cause).cmp(&(b.line, &b.cause)));
    errors
}
