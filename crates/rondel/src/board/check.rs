//! `rondel board check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use rondel_engine::Library;

use super::file::{self, BOARDS};
use crate::files::{Findings, Folder, Offer, Problem};
use crate::map_scripts;

pub(super) fn run(paths: &[PathBuf], games: &Library) -> anyhow::Result<()> {
    let mut mistakes = 0;
    for path in paths {
        let Findings { offers, problems, .. } = examine(path, games).unwrap_or_else(|problem| {
            Findings { problems: [problem].into(), ..Findings::default() }
        });
        for Offer { file, id, rules, mut flaws } in offers {
            if let Some(text) = rules.source().filter(|_| rules.runs_scripts()) {
                let failures = map_scripts::failures_in_play(text).into_iter();
                flaws.extend(failures.map(|it| Problem::at(&file, it.line, it.cause)));
            }
            if !flaws.is_empty() {
                mistakes += 1;
                flaws.iter().for_each(|flaw| eprintln!("{flaw}"));
                continue;
            }
            let (game, name) = (&rules.about().id, &rules.board()["name"]);
            // The exit status matters even when nobody reads on.
            let _ =
                writeln!(std::io::stdout(), "{}: ok: {game} board {id}, {name}", file.display());
        }
        mistakes += problems.len();
        problems.iter().for_each(|problem| eprintln!("{problem}"));
    }
    ensure!(
        mistakes == 0,
        "{mistakes} {} mistakes",
        if mistakes == 1 { "file has" } else { "files have" }
    );
    Ok(())
}

fn examine(path: &Path, games: &Library) -> Result<Findings, Problem> {
    if !path.is_dir() {
        return Ok(Findings { offers: vec![file::offer(path, games)?], ..Findings::default() });
    }
    match Folder::new(&BOARDS, path).look(games).map_err(|error| Problem::with(path, error))? {
        found if found.offers.is_empty() && found.problems.is_empty() => {
            Err(Problem::with(path, "the folder has no .toml file"))
        }
        found => Ok(found),
    }
}
