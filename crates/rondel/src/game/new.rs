//! `rondel game new`.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use rondel_engine::Library;
use rondel_lua::folder::MAIN;
use rondel_lua::{ANNOTATIONS, STARTER};
use serde_json::json;

use super::file::{GAMES, check_id};
use super::{say, shelf, typed};

/// Hidden, so that `serve --games` takes nothing in it for a game.
pub(crate) const LIBRARY: &str = ".rondel";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game's name, such as duel; in lower case and with hyphens for spaces, it is the id
    name: String,
    /// The folder to write in, which is made if need be
    #[arg(long, value_name = "DIR", default_value = ".")]
    dir: PathBuf,
    /// A game of the shelf to copy, such as chess [default: a small race]
    #[arg(long, value_name = "ID")]
    from: Option<String>,
}

/// What a new game begins as.
#[derive(Clone, Copy)]
pub(crate) enum Template<'a> {
    StarterFile,
    StarterFolder,
    /// A copy of this game of the shelf.
    Shelf(&'a str),
}

/// Returns the game's file or folder. Nothing that is there is written over.
pub(crate) fn create(
    name: &str,
    dir: &Path,
    template: Template<'_>,
    games: &Library,
) -> anyhow::Result<PathBuf> {
    ensure!(!name.contains(['/', '\\']), "give the name alone, and the folder with --dir");
    let words = Vec::from_iter(name.trim_end_matches(".lua").split_whitespace());
    let (id, mut title) = (words.join("-").to_ascii_lowercase(), words.join(" "));
    check_id(&id, games).map_err(|rule| anyhow!("choose another name: {rule}"))?;
    title[..1].make_ascii_uppercase();
    if let Template::Shelf(original) = template {
        let ids = Vec::from_iter(shelf::ids());
        ensure!(
            ids.contains(&original),
            "the shelf has no game {original:?}; try {}",
            ids.join(", ")
        );
    }

    fs::create_dir_all(dir).with_context(|| format!("cannot make the folder {}", dir.display()))?;
    let folder = dir.strip_prefix(".").unwrap_or(dir).join(&id);
    let file = folder.with_extension("lua");
    let taken = |path: &Path| format!("{} is there already, and was left as it is", path.display());
    ensure!(!GAMES.has(&folder), taken(&folder));
    ensure!(!file.exists(), taken(&file));
    let starter = STARTER.replace("GAME_NAME", &title);
    let made = match template {
        Template::Shelf(original) => write_folder(&folder, shelf::files(original)).map(|()| folder),
        Template::StarterFolder => {
            write_folder(&folder, vec![(MAIN.to_owned(), starter.as_bytes())]).map(|()| folder)
        }
        Template::StarterFile => {
            let is_new = write_new(&file, &starter);
            ensure!(
                is_new.with_context(|| format!("cannot write {}", file.display()))?,
                taken(&file)
            );
            Ok(file)
        }
    }?;
    if let Err(error) = set_up_editors(dir) {
        eprintln!("rondel: cannot write the annotations for editors: {error}");
    }
    Ok(made)
}

pub(super) fn run(
    Arguments { name, dir, from }: &Arguments,
    games: &Library,
) -> anyhow::Result<()> {
    let template = from.as_deref().map_or(Template::StarterFile, Template::Shelf);
    let file = create(name, dir, template, games)?;
    let seats = from.as_ref().and_then(|id| games.offered_as(id).ok());
    let seats = seats.map_or(2, |game| *game.about().seats.start());
    let bots = vec!["random"; seats.into()].join(",");
    let (file, dir) = (typed(&file), typed(dir));
    say(&format!(
        "Wrote {file}. Next:\n\n\
         \trondel studio {dir}\n\
         \trondel serve --games {dir}\n\
         \trondel game check {file}\n\
         \trondel arena {file} --bots {bots}\n\n\
         While the server runs, each new match plays the file as you last saved it."
    ));
    Ok(())
}

fn write_folder(folder: &Path, files: Vec<(String, &[u8])>) -> anyhow::Result<()> {
    fs::create_dir(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    for (name, bytes) in files {
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&file, bytes))
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}

/// For the Lua language server. The annotations are this build's, and the settings are the user's.
fn set_up_editors(dir: &Path) -> io::Result<()> {
    fs::create_dir_all(dir.join(LIBRARY))?;
    fs::write(dir.join(LIBRARY).join("rondel.lua"), ANNOTATIONS)?;
    let settings = json!({"runtime.version": "Lua 5.4", "workspace.library": [LIBRARY]});
    let file = dir.join(".luarc.json");
    let is_new = write_new(&file, &format!("{settings:#}\n"))?;
    if !is_new && !String::from_utf8_lossy(&fs::read(&file)?).contains(LIBRARY) {
        say(&format!("For completion, add {LIBRARY:?} to workspace.library in {}.", typed(&file)));
    }
    Ok(())
}

/// Returns false, and writes nothing, if the file exists.
fn write_new(path: &Path, text: &str) -> io::Result<bool> {
    match fs::File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        file => file?.write_all(text.as_bytes()).map(|()| true),
    }
}
