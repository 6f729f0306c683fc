//! Lua games as a kind of file.

pub(crate) use rondel_catalogue::files::game::{Source, add_loader, check_id, load, problem};
use rondel_catalogue::files::{folder, game::is_game};
use rondel_engine::Game;
use rondel_engine::erased::erase;
use rondel_lua::MAX_SOURCE_BYTES;
use rondel_lua::folder::FileKind;

use crate::files::{Kind, Offer};

pub(crate) static GAMES: Kind = Kind {
    noun: "game",
    extension: "lua",
    max_bytes: MAX_SOURCE_BYTES,
    files_of: |_, path| {
        if !folder::is_game(path) {
            return is_game(path).then(|| vec![path.to_owned()]);
        }
        // If it cannot be listed, loading it says why.
        let members = folder::members(path).unwrap_or_default().into_iter();
        Some(members.filter(|it| it.kind != FileKind::Test).map(|it| it.path).collect())
    },
    load: |path, games| {
        let game = load(path, games)?;
        let (file, id) = (path.to_owned(), game.about().id);
        Ok(Offer { file, id, rules: erase(game), flaws: Vec::new() })
    },
    publish: |found, games| {
        games.set_game_files(found.offers.iter().map(|it| it.rules.clone()));
        games.withhold(found.unusable_ids.clone());
    },
};
