//! One Lua file, from its name and its text to a game.

use std::path::Path;

use rondel_engine::erased::erase;
use rondel_engine::{Game, Library};
use rondel_lua::{LuaGame, MAX_SOURCE_BYTES};

use crate::files::{self, ID_CHARS, Kind, Offer, Problem};

pub(crate) static GAMES: Kind = Kind {
    noun: "game",
    extension: "lua",
    max_bytes: MAX_SOURCE_BYTES,
    load: |path, games| {
        let game = load(path, games)?;
        let (file, id) = (path.to_owned(), game.about().id);
        Ok(Offer { file, id, rules: erase(game), flaws: Vec::new() })
    },
    publish: |files, games| games.set_game_files(files.iter().map(|it| it.rules.clone())),
};

/// Rebuilds Lua games from the source that a match or a record pinned. The source of a shipped game
/// is a board, and is never run.
pub(crate) fn add_loader(games: &Library) {
    let library = games.clone();
    games.add_loader(move |id, version, source| {
        check_id(id, &library).ok()?;
        LuaGame::pinned(id, version, source)
    });
}

pub(super) fn load(path: &Path, games: &Library) -> Result<LuaGame, Problem> {
    let (text, id) = (GAMES.read(path)?, files::id_of(path));
    check_id(&id, games).map_err(|rule| Problem::with(path, format!("rename it: {rule}")))?;
    LuaGame::load(&id, &text).map_err(|error| {
        let line = text.lines().nth(error.line.saturating_sub(1)).unwrap_or_default();
        // Lua names such a character by its first byte, as in `near '<\194>'`.
        let stray = stray_in(line).filter(|_| error.cause.contains("'<\\"));
        Problem::at(path, error.line, stray.map_or(error.cause, explain))
    })
}

/// An id goes into addresses, file names and ratings as it is.
pub(super) fn check_id(id: &str, games: &Library) -> Result<(), String> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let is_fit = id.starts_with(is_plain) && id.chars().all(|c| is_plain(c) || "-_".contains(c));
    if !is_fit || id.len() > ID_CHARS {
        return Err(format!(
            "a game's file name has 1 to {ID_CHARS} of a-z, 0-9, - and _, and begins with a letter \
             or a digit (the name that players see is in the file, and can be anything)"
        ));
    }
    if games.ships(id) { Err(format!("the game {id:?} is built in")) } else { Ok(()) }
}

/// The first character outside quotes that is not ASCII.
fn stray_in(line: &str) -> Option<char> {
    let (mut quote, mut is_escaped) = (None, false);
    line.chars().find(|&c| {
        match quote {
            None if c == '"' || c == '\'' => quote = Some(c),
            Some(open) if c == open && !is_escaped => quote = None,
            _ => {}
        }
        is_escaped = c == '\\' && !is_escaped;
        quote.is_none() && !c.is_ascii()
    })
}

fn explain(stray: char) -> String {
    let (what, remedy) = match stray {
        '\u{a0}' | '\u{202f}' => ("a no-break space".into(), "type a plain space"),
        _ if stray.is_whitespace() => ("a special space".into(), "type a plain space"),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {
            ("an invisible character".into(), "delete it")
        }
        '“' | '”' | '‘' | '’' => {
            (format!("the curly quote {stray}"), "type a straight one")
        }
        _ => (format!("the character {stray}"), "outside strings and comments, Lua is ASCII"),
    };
    format!("this line has {what} (U+{:04X}); {remedy}", u32::from(stray))
}
