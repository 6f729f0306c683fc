//! `rondel game test`.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use rondel_engine::Library;
use rondel_lua::folder::FileKind;
use rondel_lua::rule_tests::{self, Verdict};

use super::folder::{self, Member};
use super::{file, say, typed};
use crate::files::{Problem, read_text};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game's .lua file, with NAME.test.lua beside it, or its folder, with any .test.lua files
    game: PathBuf,
    /// Run only the tests with these words in their names
    #[arg(long, value_name = "WORDS")]
    only: Option<String>,
}

pub(super) fn run(
    Arguments { game: path, only }: &Arguments,
    games: &Library,
) -> anyhow::Result<()> {
    let game = file::load(path, games)?;
    let files = files_of(path)?;
    let is_wanted = |name: &str| {
        only.as_ref().is_none_or(|it| name.to_lowercase().contains(&it.to_lowercase()))
    };
    let (mut passed, mut failed) = (0, 0);
    for test_file in files.iter().filter(|it| it.kind == FileKind::Test) {
        let text = read_text(&test_file.path, "Lua", FileKind::Test.max_bytes())?;
        let verdicts = rule_tests::run(&game, &test_file.name, &text, is_wanted);
        for Verdict { name, line, failure, .. } in
            verdicts.map_err(|error| file::problem(path, &files, error))?
        {
            match failure {
                None => {
                    say(&format!("ok      {name}"));
                    passed += 1;
                }
                Some(cause) => {
                    let (file, cause) =
                        (test_file.path.display(), cause.replace('\n', "\n        "));
                    say(&format!("FAILED  {name}\n        {file}:{line}: {cause}"));
                    failed += 1;
                }
            }
        }
    }
    if passed + failed == 0 {
        let usual = usual_file(path);
        match only {
            Some(words) => bail!("no test has {words:?} in its name"),
            None => bail!("{} has no tests; write them in {}", typed(path), typed(&usual)),
        }
    }
    ensure!(failed == 0, "{}: {failed} of {} tests failed", typed(path), passed + failed);
    say(&format!("{}: ok. Tests: {passed}.", typed(path)));
    Ok(())
}

/// All the files of a game that is a folder, or else the file of tests beside it.
pub(crate) fn files_of(game: &Path) -> Result<Vec<Member>, Problem> {
    if game.is_dir() {
        return folder::members(game);
    }
    let path = usual_file(game);
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Vec::from_iter(path.exists().then_some(Member { path, name, kind: FileKind::Test })))
}

/// Where the first test of a game goes.
pub(crate) fn usual_file(game: &Path) -> PathBuf {
    if game.is_dir() { game.join("game.test.lua") } else { game.with_extension("test.lua") }
}
