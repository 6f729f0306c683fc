//! A Lua file or folder, from its name and its text to a game.

use std::path::Path;

use rondel_engine::Library;
use rondel_lua::folder::{FileKind, MAIN};
use rondel_lua::{LoadError, LuaGame, MAX_SOURCE_BYTES};

use super::folder::{self, Draft, Member};
use super::{ID_CHARS, Problem, id_of, read_text};

/// Rebuilds Lua games from the source that a match or a record pinned. The source of a game in Rust
/// is a board, and is never run.
pub fn add_loader(games: &Library) {
    let library = games.clone();
    games.add_loader(move |id, version, source| {
        check_id(id, &library).ok()?;
        LuaGame::pinned(id, version, source)
    });
}

/// Whether the path is a game's folder, or has the name of a game's file.
pub fn is_game(path: &Path) -> bool {
    let is_lua = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("lua"));
    folder::is_game(path) || is_lua && !is_test(path)
}

fn read(path: &Path) -> Result<String, Problem> {
    read_text(path, "game", MAX_SOURCE_BYTES)
}

fn is_test(path: &Path) -> bool {
    FileKind::of(&path.to_string_lossy()) == Some(FileKind::Test)
}

pub fn load(path: &Path, games: &Library) -> Result<LuaGame, Problem> {
    Source::read(path, None)?.load(games)
}

/// A game's files, read but not yet compiled.
pub struct Source<'a> {
    path: &'a Path,
    members: Vec<Member>,
    pub text: String,
}

impl<'a> Source<'a> {
    pub fn read(path: &'a Path, draft: Option<Draft<'_>>) -> Result<Self, Problem> {
        if !is_game(path) {
            let cause = match is_test(path) {
                true => "this holds tests; name their game instead".to_owned(),
                false => format!("a game's file ends in .lua, and a game's folder has a {MAIN}"),
            };
            return Err(Problem::with(path, cause));
        }
        if path.is_dir() {
            let members = folder::members(path)?;
            return Ok(Self { path, text: folder::source(path, &members, draft)?, members });
        }
        let text = draft.and_then(|draft| draft.of(path)).map_or_else(|| read(path), Ok)?;
        Ok(Self { path, members: Vec::new(), text })
    }

    pub fn load(&self, games: &Library) -> Result<LuaGame, Problem> {
        let (path, id) = (self.path, id_of(self.path));
        check_id(&id, games).map_err(|rule| Problem::with(path, format!("rename it: {rule}")))?;
        LuaGame::load(&id, &self.text).map_err(|error| problem(path, &self.members, error))
    }
}

/// Finds the file that is at fault, among the `members` of the game at `path`.
pub fn problem(path: &Path, members: &[Member], error: LoadError) -> Problem {
    let name = error.file.as_deref().unwrap_or(MAIN);
    let member = members.iter().find(|it| it.name.eq_ignore_ascii_case(name));
    let path = member.map_or(path, |it| &it.path);
    // Lua names a stray character by its first byte, as in `near '<\194>'`.
    let text = error.cause.contains("'<\\").then(|| read(path).ok()).flatten();
    let stray = text.and_then(|text| stray_in(text.lines().nth(error.line.saturating_sub(1))?));
    Problem::at(path, error.line, stray.map_or(error.cause, explain))
}

/// An id goes into addresses, file names and ratings as it is.
pub fn check_id(id: &str, games: &Library) -> Result<(), String> {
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
