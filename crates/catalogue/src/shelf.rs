//! The games of `shelf/`, which are built in.

use include_dir::{Dir, File, include_dir};
use rondel_engine::Library;
use rondel_lua::folder::{FileKind, Folder};
use rondel_lua::{LoadError, LuaGame};

static SHELF: Dir<'_> = include_dir!("$OUT_DIR/shelf");

pub(crate) fn add_to(games: &Library) {
    for id in ids() {
        games.add_to_shelf(id, move || {
            let game = load(id);
            game.inspect_err(|error| tracing::error!(id, %error, "a built-in game is broken")).ok()
        });
    }
}

pub fn ids() -> impl Iterator<Item = &'static str> {
    SHELF.dirs().filter_map(|folder| folder.path().to_str())
}

/// Each file's path within the game's folder, and its contents. An unknown id has none.
pub fn files(id: &str) -> Vec<(String, &'static [u8])> {
    fn within(folder: &'static Dir<'_>) -> Vec<&'static File<'static>> {
        folder.files().chain(folder.dirs().flat_map(within)).collect()
    }
    let named = |file: &'static File<'_>| {
        let parts = file.path().iter().skip(1).map(|part| part.to_string_lossy());
        (Vec::from_iter(parts).join("/"), file.contents())
    };
    let folder = SHELF.dirs().filter(|folder| folder.path().as_os_str() == id);
    folder.flat_map(within).map(named).collect()
}

/// It has the same source, and so the same hash, as its folder has when that is read from disk.
fn load(id: &str) -> Result<LuaGame, LoadError> {
    let mut folder = Folder::default();
    for (name, bytes) in files(id) {
        // Git may have checked it out with the line ends of Windows.
        let text = || String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        match FileKind::of(&name) {
            Some(FileKind::Lua) => folder.add_lua(&name, &text())?,
            Some(FileKind::Deck) => folder.add_deck(&name, &text())?,
            Some(FileKind::Picture) => folder.add_picture(&name, bytes)?,
            Some(FileKind::Test) | None => {}
        }
    }
    LuaGame::load(id, &folder.into_source())
}

#[test]
fn a_game_is_embedded_without_its_tests() {
    let names = Vec::from_iter(files("ludo").into_iter().map(|(name, _)| name));
    assert!(names.iter().any(|name| name == "game.lua"), "{names:?}");
    assert!(!names.iter().any(|name| name == "game.test.lua"), "{names:?}");
}
