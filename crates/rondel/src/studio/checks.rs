//! Checking a file as it is typed, running a game's tests, and adding one.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use rondel_lua::debugger::Place;
use rondel_lua::folder::FileKind;
use rondel_lua::rule_tests::{self, Added, NewTest, Verdict};
use rondel_lua::{LoadError, LuaGame};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rules::{Mistake, Rules, name_in_lua};
use super::timeline::Branch;
use super::{Studio, rust_test};
use crate::game::GAMES;
use crate::game::folder::{Draft, Member};
use crate::game::test::usual_file;
use crate::map_scripts;

const NAME_CHARS: usize = 200;

/// The text that a file has in the editor.
#[derive(Deserialize, JsonSchema)]
pub(super) struct DraftText {
    path: String,
    text: String,
}

/// What is wrong with a draft.
#[derive(Default, Serialize, JsonSchema)]
pub(super) struct DraftVerdict {
    /// It may lie in another file.
    mistake: Option<Mistake>,
    unknown_names: Vec<UnknownName>,
}

/// A global that is never given a value.
#[derive(Serialize, JsonSchema)]
struct UnknownName {
    name: String,
    /// Where it begins in the text, in UTF-16 units.
    from: usize,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct TestResults {
    tests: Vec<TestResult>,
    /// Those of the files that cannot be read.
    mistakes: Vec<Mistake>,
}

#[derive(Serialize, JsonSchema)]
struct TestResult {
    name: String,
    place: Place,
    failure: Option<String>,
}

/// One test, by its file's name within the game.
#[derive(Deserialize, JsonSchema)]
pub(super) struct TestName {
    file: String,
    name: String,
}

/// Asks that the match in hand be kept as a test, as far as it is on show.
#[derive(Deserialize, JsonSchema)]
pub(super) struct TestToKeep {
    name: String,
    /// How many moves to leave out, for the position that they lead to.
    from: usize,
    /// The fields of the state to expect.
    fields: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum KeptTest {
    /// A game in Lua has it in this file. It begins after `from` moves, perhaps fewer than were asked.
    Saved { place: Place, from: usize },
    /// A game in Rust has it once this is pasted among its tests.
    Rust { code: String },
}

fn in_test_file(error: LoadError, member: &Member) -> Mistake {
    let file = error.file.unwrap_or_else(|| member.name.clone()).to_ascii_lowercase();
    let place = Place { file: file.into(), line: error.line as u32 };
    Mistake { place: Some(place), ..Mistake::new(error.cause) }
}

/// `places` are ranges of the text's bytes, in order.
fn unknown_names(text: &str, places: impl Iterator<Item = Range<usize>>) -> Vec<UnknownName> {
    let (mut bytes, mut from) = (0, 0);
    let name = |place: Range<usize>| {
        from += text[bytes..place.start].encode_utf16().count();
        bytes = place.start;
        UnknownName { name: text[place].to_owned(), from }
    };
    places.map(name).collect()
}

/// Checks one script of a board, whose `path` is its name in stacks.
pub(super) fn check_script(DraftText { path, text }: &DraftText) -> DraftVerdict {
    let (errors, warnings): (Vec<_>, _) =
        map_scripts::check_script(path, text).into_iter().partition(|mark| mark.is_error);
    let mistake = errors.into_iter().next().map(|it| Mistake {
        place: Some(Place { file: (**path).into(), line: it.line as u32 }),
        ..Mistake::new(it.message)
    });
    let unknown = warnings.into_iter().filter_map(|mark| mark.bytes);
    DraftVerdict { mistake, unknown_names: unknown_names(text, unknown) }
}

impl Studio {
    fn path_of(&self, id: &str) -> anyhow::Result<PathBuf> {
        self.workspace
            .game(id)
            .filter(|path| path.is_dir() || GAMES.has(path))
            .with_context(|| format!("{id} is not a game in the studio's folder"))
    }

    /// The game as it is on the disk, and its files of tests.
    fn with_tests(&self, id: &str) -> anyhow::Result<(LuaGame, Vec<Member>)> {
        let mut members = self.workspace.members(&self.path_of(id)?)?;
        members.retain(|member| member.kind == FileKind::Test);
        let rules = self.session(id)?.lock().own_rules(self)?;
        Ok((rules.lua.expect("a game in the folder is in Lua"), members))
    }

    fn text_of(&self, path: &Path) -> anyhow::Result<Option<String>> {
        Ok(self.workspace.read(&self.workspace.relative(path))?.map(|file| file.text))
    }

    pub(super) fn check_draft(&self, id: &str, draft: &DraftText) -> anyhow::Result<DraftVerdict> {
        let (game, (path, most)) = (self.path_of(id)?, self.workspace.locate(&draft.path)?);
        let text = &*draft.text;
        ensure!(text.len() <= most, "{} may have at most {} KiB", draft.path, most / 1024);
        let members = self.workspace.members(&game)?;
        let Some(member) = members.iter().find(|it| it.path == path) else {
            return Ok(DraftVerdict::default());
        };
        let draft = Some(Draft { path: &path, text });
        let lua = match Rules::read(self, &game, draft, None) {
            Ok(rules) => rules.lua.expect("a game in the folder is in Lua"),
            Err(mistake) => {
                return Ok(DraftVerdict { mistake: Some(mistake), ..Default::default() });
            }
        };
        let read = (member.kind == FileKind::Test)
            .then(|| rule_tests::proofread(&lua, &member.name, text));
        let unknown = lua.unknown_names(&name_in_lua(member)).into_iter().map(|it| it.bytes);
        let mistake = read.and_then(Result::err).map(|error| in_test_file(error, member));
        Ok(DraftVerdict { mistake, unknown_names: unknown_names(text, unknown) })
    }

    pub(super) fn run_tests(&self, id: &str) -> anyhow::Result<TestResults> {
        let ((game, files), mut tests, mut mistakes) =
            (self.with_tests(id)?, Vec::new(), Vec::new());
        for member in &files {
            let text = self.text_of(&member.path)?.unwrap_or_default();
            match rule_tests::run(&game, &member.name, &text, |_| true) {
                Ok(verdicts) => tests.extend(verdicts.into_iter().map(|it| {
                    let place = Place { file: name_in_lua(member).into(), line: it.line as u32 };
                    TestResult { name: it.name, place, failure: it.failure }
                })),
                Err(error) => mistakes.push(in_test_file(error, member)),
            }
        }
        Ok(TestResults { tests, mistakes })
    }

    /// Makes the test's match the one in hand, at the move where it ends or fails.
    pub(super) fn open_test(&self, id: &str, wanted: &TestName) -> anyhow::Result<()> {
        let (game, files) = self.with_tests(id)?;
        let member = files.iter().find(|it| name_in_lua(it) == wanted.file);
        let member = member.with_context(|| format!("there is no file {}", wanted.file))?;
        let text = self.text_of(&member.path)?.unwrap_or_default();
        let verdict =
            rule_tests::run(&game, &member.name, &text, |name| name == wanted.name)?.pop();
        let Verdict { name, scene, .. } = verdict.context("that test is no longer there")?;
        self.session(id)?.lock().open(self, Branch::of_scene(format!("Test: {name}"), scene));
        Ok(())
    }

    pub(super) fn keep_test(&self, id: &str, wanted: &TestToKeep) -> anyhow::Result<KeptTest> {
        let name = wanted.name.trim();
        let is_fit = (1..=NAME_CHARS).contains(&name.chars().count());
        ensure!(is_fit, "a test's name has 1 to {NAME_CHARS} characters");
        let (branch, rules, at) = {
            let session = self.session(id)?;
            let session = session.lock();
            session.in_hand().map(|(branch, rules, at)| (branch.clone(), rules.clone(), at))?
        };
        if rules.lua.is_none() {
            return Ok(KeptTest::Rust { code: rust_test::write(name, &rules, &branch, at)? });
        }
        ensure!(wanted.from <= at, "the test cannot begin after move {at}, where it ends");
        let ((game, files), usual) = (self.with_tests(id)?, usual_file(&self.path_of(id)?));
        let path =
            files.iter().map(|it| &it.path).find(|it| it.as_os_str().eq_ignore_ascii_case(&usual));
        let path = path.unwrap_or(&usual);
        let (relative, file) =
            (self.workspace.relative(path), path.file_name().unwrap_or_default());
        let (old, file) = (self.workspace.read(&relative)?, file.to_string_lossy());
        let test = NewTest {
            name,
            scene: &branch.scene(at)?,
            skipped: wanted.from,
            fields: &wanted.fields,
        };
        let added = rule_tests::add(&game, (&file, old.as_ref().map(|it| &*it.text)), &test);
        let Added { text, skipped: from, line } = added.map_err(|cause| anyhow!(cause))?;
        let written = self.workspace.write(&relative, text, old.as_ref().map(|it| &*it.version))?;
        ensure!(written.saved, "{relative} has just been changed; try again");
        Ok(KeptTest::Saved {
            place: Place { file: file.to_ascii_lowercase().into(), line: line as u32 },
            from,
        })
    }
}
