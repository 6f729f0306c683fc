//! The routes for the folder: its games, and the text of their files.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::{Duration, Instant};

use axum::extract::Query;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Answer, App, Body, GameId};
use crate::board::BOARDS;
use crate::files::id_of;
use crate::game::new::{self, Template};
use crate::game::shelf;
use crate::studio::Studio;
use crate::studio::boards::game_named_in;
use crate::studio::rules::name_in_lua;
use crate::studio::workspace::{FileText, Written, editable_kind, id_in_studio};

/// The disk is polled, as `serve --games` polls it. A large folder is looked at less often.
const POLL: Duration = Duration::from_millis(50);
const LONGEST_WAIT: Duration = Duration::from_secs(20);

#[derive(Serialize, JsonSchema)]
pub(super) struct Listing {
    /// It changes whenever a file does.
    stamp: String,
    path: String,
    /// The folder is itself a game, so no other can be made in it.
    is_one_game: bool,
    games: Vec<ListedGame>,
    /// The ids of the shipped boards that a new one can copy, by game.
    shipped_boards: BTreeMap<String, Vec<String>>,
}

#[derive(Hash, Serialize, JsonSchema)]
struct ListedGame {
    id: String,
    origin: GameOrigin,
    /// What goes before the name of a new file of it; null unless it is a folder.
    prefix: Option<String>,
    files: Vec<ListedFile>,
    /// The game that it is a board of.
    board_of: Option<String>,
}

#[derive(Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum GameOrigin {
    Folder,
    /// A board file in the folder.
    Board,
    /// It was added to the program that calls `rondel::run`.
    Program,
    BuiltIn,
    Shelf,
}

/// A file that the studio can edit.
#[derive(Hash, Serialize, JsonSchema)]
struct ListedFile {
    /// Within the studio's folder.
    path: String,
    /// As errors and stacks have it.
    name: String,
    stamp: String,
}

fn stamp(of: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    of.hash(&mut hasher);
    hasher.finish().to_string()
}

fn file_stamp(path: &Path) -> String {
    stamp(path.metadata().ok().map(|it| (it.len(), it.modified().ok())))
}

impl Studio {
    fn listing(&self) -> Listing {
        let (workspace, mut games, mut pictures) = (&self.workspace, Vec::new(), Vec::new());
        for path in workspace.games() {
            let id = id_in_studio(&path);
            if BOARDS.has(&path) && path.is_file() {
                let (name, stamp) = (id.clone(), file_stamp(&path));
                let files = vec![ListedFile { path: workspace.relative(&path), name, stamp }];
                let (origin, board_of) = (GameOrigin::Board, game_named_in(&path));
                games.push(ListedGame { id, origin, prefix: None, files, board_of });
                continue;
            }
            // If they cannot be listed, loading the game says why.
            let members = workspace.members(&path).unwrap_or_default().into_iter();
            let (texts, others): (Vec<_>, _) =
                members.partition(|it| editable_kind(&it.name).is_some());
            pictures.extend(others.iter().map(|it| file_stamp(&it.path)));
            let files = texts.iter().map(|it| ListedFile {
                path: workspace.relative(&it.path),
                name: name_in_lua(it),
                stamp: file_stamp(&it.path),
            });
            let folder = path.is_dir().then(|| workspace.relative(&path));
            let prefix = folder.map(|it| if it.is_empty() { it } else { it + "/" });
            games.push(ListedGame {
                id,
                origin: GameOrigin::Folder,
                prefix,
                files: files.collect(),
                board_of: None,
            });
        }
        let in_rust = self.games.shipped().into_iter().map(|game| {
            let is_ours = game.type_name().starts_with("rondel_games::");
            (
                game.about().id.clone(),
                if is_ours { GameOrigin::BuiltIn } else { GameOrigin::Program },
            )
        });
        for (id, origin) in in_rust.chain(shelf::ids().map(|id| (id.to_owned(), GameOrigin::Shelf)))
        {
            if games.iter().all(|it| it.id != id) {
                games.push(ListedGame {
                    id,
                    origin,
                    prefix: None,
                    files: Vec::new(),
                    board_of: None,
                });
            }
        }
        let path = workspace.root().to_string_lossy().into_owned();
        let shipped_boards = self.games.games_with_board_files().into_iter().map(|game| {
            let shipped = self.games.boards(&game).into_iter().filter(|it| it.shipped);
            (game, shipped.map(|it| it.id).collect())
        });
        Listing {
            shipped_boards: shipped_boards.collect(),
            stamp: stamp((&games, pictures)),
            path,
            is_one_game: workspace.is_one_game(),
            games,
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Since {
    after: Option<String>,
}

/// Waits for some time, if the listing still has the stamp that the page has.
pub(super) async fn list(app: App, Query(Since { after }): Query<Since>) -> Answer<Listing> {
    let asked = Instant::now();
    loop {
        let began = Instant::now();
        let listing = app.work(|studio| Ok(studio.listing())).await?;
        if Some(&listing.stamp) != after.as_ref() || asked.elapsed() > LONGEST_WAIT {
            return Ok(listing);
        }
        tokio::time::sleep(POLL.max(20 * began.elapsed())).await;
    }
}

#[derive(Deserialize)]
pub(super) struct FilePath {
    path: String,
}

pub(super) async fn read(app: App, Query(file): Query<FilePath>) -> Answer<Option<FileText>> {
    app.work(move |studio| studio.workspace.read(&file.path)).await
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Save {
    path: String,
    text: String,
    /// The version that the text was made from; null for a new file.
    base: Option<String>,
}

pub(super) async fn write(app: App, Body(save): Body<Save>) -> Answer<Written> {
    app.work(move |studio| studio.workspace.write(&save.path, save.text, save.base.as_deref()))
        .await
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct NewGame {
    name: String,
    /// A game of the shelf to copy, in place of the starter.
    from: Option<String>,
    /// The starter is a folder, and not one file.
    as_folder: bool,
}

pub(super) async fn create(app: App, Body(game): Body<NewGame>) -> Answer<GameId> {
    app.work(move |Studio { workspace, games, .. }| {
        workspace.check_room()?;
        let starter = if game.as_folder { Template::StarterFolder } else { Template::StarterFile };
        let template = game.from.as_deref().map_or(starter, Template::Shelf);
        workspace.check_annotations()?;
        Ok(GameId { game: id_of(&new::create(&game.name, workspace.root(), template, games)?) })
    })
    .await
}
