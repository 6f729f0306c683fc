//! `rondel game new`.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use rondel_engine::Library;
use rondel_lua::{ANNOTATIONS, STARTER};
use serde_json::json;

use super::file::check_id;
use super::{say, typed};

/// Hidden, so that `serve --games` takes nothing in it for a game.
const LIBRARY: &str = ".rondel";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game's name, such as duel; in lower case and with hyphens for spaces, it is the id
    name: String,
    /// The folder to write in, which is made if need be
    #[arg(long, value_name = "DIR", default_value = ".")]
    dir: PathBuf,
}

pub(super) fn run(Arguments { name, dir }: &Arguments, games: &Library) -> anyhow::Result<()> {
    ensure!(!name.contains(['/', '\\']), "give the name alone, and the folder with --dir");
    let words = Vec::from_iter(name.trim_end_matches(".lua").split_whitespace());
    let (id, mut title) = (words.join("-").to_ascii_lowercase(), words.join(" "));
    check_id(&id, games).map_err(|rule| anyhow!("choose another name: {rule}"))?;
    title[..1].make_ascii_uppercase();

    fs::create_dir_all(dir).with_context(|| format!("cannot make the folder {}", dir.display()))?;
    let file = dir.strip_prefix(".").unwrap_or(dir).join(format!("{id}.lua"));
    let is_new = write_new(&file, &STARTER.replace("GAME_NAME", &title));
    let is_new = is_new.with_context(|| format!("cannot write {}", file.display()))?;
    ensure!(is_new, "{} is there already, and was left as it is", file.display());
    if let Err(error) = set_up_editors(dir) {
        eprintln!("rondel: cannot write the annotations for editors: {error}");
    }
    let (file, dir) = (typed(&file), typed(dir));
    say(&format!(
        "Wrote {file}. Next:\n\n\
         \trondel serve --games {dir}\n\
         \trondel game check {file}\n\
         \trondel arena {file} --bots random,random\n\n\
         While the server runs, each new match plays the file as you last saved it."
    ));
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
