//! A game that is a folder, as the one text that a match pins and a record carries.
//!
//! That text is JSON, with which no Lua file can begin. A deck is kept as its cards, so that every
//! way of saving it gives the same text, and no later change to reading CSV can alter a match.

use std::collections::BTreeMap;

use rondel_engine::pictures;
use serde::{Deserialize, Serialize};

use crate::deck::{self, Deck};
use crate::{LoadError, MAX_SOURCE_BYTES};

/// The file that returns the game.
pub const MAIN: &str = "game.lua";
/// The most files that a game may use, and their size together.
pub const MAX_FILES: usize = 500;
pub const MAX_BYTES: usize = 4 << 20;
const MAX_LUA_BYTES: usize = 1 << 20;
/// Room for pictures as text, and for the names that a deck repeats in each card.
const MAX_PINNED_BYTES: usize = 2 * MAX_BYTES;
/// Lua shortens a longer name in its errors.
const NAME_BYTES: usize = 59;

const FORMAT: u32 = 1;
const BEGINNING: &str = r#"{"folder":"#;

/// What a file of a folder is to its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Lua,
    Test,
    Deck,
    Picture,
}

impl FileKind {
    /// By the ending of its name. A file of any other kind is no part of the game.
    pub fn of(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        match name.rsplit_once('.')? {
            (stem, "lua") if stem.ends_with(".test") => Some(Self::Test),
            (_, "lua") => Some(Self::Lua),
            (_, "csv" | "tsv") => Some(Self::Deck),
            _ => pictures::media_type(&name).map(|_| Self::Picture),
        }
    }

    /// The largest such file.
    pub fn max_bytes(self) -> usize {
        if self == Self::Picture { 1 << 20 } else { MAX_SOURCE_BYTES }
    }
}

/// Names are paths within the folder, with `/` between their parts and A to Z in lower case.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Folder {
    /// The version of this layout.
    folder: u32,
    pub(crate) lua: BTreeMap<String, String>,
    pub(crate) decks: BTreeMap<String, Deck>,
    /// As `data:` URLs.
    pub(crate) pictures: BTreeMap<String, String>,
}

impl Default for Folder {
    fn default() -> Self {
        Self {
            folder: FORMAT,
            lua: BTreeMap::new(),
            decks: BTreeMap::new(),
            pictures: BTreeMap::new(),
        }
    }
}

impl Folder {
    pub fn add_lua(&mut self, name: &str, text: &str) -> Result<(), LoadError> {
        add(&mut self.lua, name, text.to_owned())
    }

    /// Reads a CSV file.
    pub fn add_deck(&mut self, name: &str, text: &str) -> Result<(), LoadError> {
        add(&mut self.decks, name, deck::read(text).map_err(|error| error.within(name))?)
    }

    pub fn add_picture(&mut self, name: &str, bytes: &[u8]) -> Result<(), LoadError> {
        let url = pictures::to_url(name, bytes);
        let url = url.ok_or_else(|| LoadError::new(1, "this is not a picture").within(name))?;
        add(&mut self.pictures, name, url)
    }

    /// The text to [load](crate::LuaGame::load).
    pub fn into_source(self) -> String {
        serde_json::to_string(&self).expect("a folder is JSON")
    }

    pub(crate) fn of_one_file(id: &str, text: &str) -> Self {
        Self { lua: [(format!("{id}.lua"), text.to_owned())].into(), ..Self::default() }
    }

    /// Nothing if the text is Lua. It may come from a stranger's record, so every limit is checked.
    pub(crate) fn from_source(source: &str) -> Result<Option<Self>, LoadError> {
        if !source.starts_with(BEGINNING) {
            return Ok(None);
        }
        let refuse = |cause: String| Err(LoadError::new(1, cause));
        if source.len() > MAX_PINNED_BYTES {
            return refuse(format!("the game comes to more than {} MiB", MAX_PINNED_BYTES >> 20));
        }
        let folder: Self = match serde_json::from_str(source) {
            Ok(folder @ Self { folder: FORMAT, .. }) => folder,
            _ => return refuse("this build cannot read the game's folder".to_owned()),
        };
        let is_picture = |url: &String| url.starts_with("data:image/");
        if !folder.lua.contains_key(MAIN) || !folder.pictures.values().all(is_picture) {
            return refuse(format!("a game's folder has a {MAIN}, and only pictures as pictures"));
        }
        if folder.lua.values().map(String::len).sum::<usize>() > MAX_LUA_BYTES {
            return refuse(format!("a game has at most {} MiB of Lua", MAX_LUA_BYTES >> 20));
        }
        if folder.lua.len() + folder.decks.len() + folder.pictures.len() > MAX_FILES {
            return refuse(format!("a game has at most {MAX_FILES} files"));
        }
        Ok(Some(folder))
    }
}

fn add<T>(files: &mut BTreeMap<String, T>, name: &str, content: T) -> Result<(), LoadError> {
    let rule = if name.len() > NAME_BYTES {
        format!("a path within a game's folder has at most {NAME_BYTES} bytes")
    } else if files.insert(name.to_ascii_lowercase(), content).is_some() {
        "another file has the same name but for its capitals".to_owned()
    } else {
        return Ok(());
    };
    Err(LoadError::new(1, format!("rename it: {rule}")).within(name))
}
