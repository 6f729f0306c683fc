//! The rules that a session plays, and the mistakes in them.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use rondel_engine::erased::{AnyGame, erase};
use rondel_engine::{Game, Library};
use rondel_lua::LuaGame;
use rondel_lua::debugger::{Depth, Inspection, Place, StackFrame};
use rondel_protocol::GameInfo;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::{Studio, boards};
use crate::board::BOARDS;
use crate::files::Problem;
use crate::game::file::Source;
use crate::game::folder::{Draft, Member};
use crate::map_scripts;

#[derive(Clone)]
pub(super) struct Rules {
    /// As a server would play them.
    pub plain: Arc<dyn AnyGame>,
    pub lua: Option<LuaGame>,
    /// They come from the studio's folder.
    pub is_editable: bool,
    /// Those that its board carries, by name.
    scripts: Arc<BTreeMap<String, String>>,
}

/// What the page needs to draw a game, and need not be sent again.
#[derive(Serialize, JsonSchema)]
pub(super) struct RulesInfo {
    /// It changes whenever any of the rest does.
    key: String,
    info: GameInfo,
    board: Value,
    /// The ids of the boards that a new match can choose.
    boards: Vec<String>,
    is_lua: bool,
    /// It has lines to stop at: it is in Lua, or its board has scripts. Seats then count from 1.
    runs_lua: bool,
    /// The Lua files, by name, of a game that is not in the folder.
    sources: BTreeMap<String, String>,
    /// The scripts, by name, of a board that is.
    scripts: BTreeMap<String, String>,
}

/// Something that is wrong, in the author's terms.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(super) struct Mistake {
    pub message: String,
    pub place: Option<Place>,
    /// The calls that led to it, innermost first.
    pub traceback: Vec<String>,
}

impl Mistake {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, traceback: Vec::new() }
    }

    pub(super) fn of_file(problem: Problem, members: &[Member]) -> Self {
        let member = members.iter().find(|it| it.path == problem.file);
        let name = problem.file.file_name().unwrap_or_default().to_string_lossy();
        match member.zip(problem.line) {
            Some((member, line)) => {
                let place = Place { file: name_in_lua(member).into(), line: line as u32 };
                Self { place: Some(place), ..Self::new(problem.cause) }
            }
            None => Self::new(format!("{name}: {}", problem.cause)),
        }
    }
}

/// The name that a file has in errors and stacks.
pub(super) fn name_in_lua(member: &Member) -> String {
    member.name.to_ascii_lowercase()
}

/// The name in `function NAME(` or in `NAME = function(`.
fn function_name(line: &str) -> Option<String> {
    let is_apart = |c: char| !c.is_ascii_alphanumeric() && !"_.:".contains(c);
    let (before, after) = line.split_once('(')?.0.split_once("function")?;
    let assigned = || before.trim_end().strip_suffix('=')?.trim_end().rsplit(is_apart).next();
    let name = Some(after.trim()).filter(|it| !it.is_empty()).or_else(assigned);
    name.filter(|it| !it.is_empty()).map(str::to_owned)
}

impl Rules {
    fn new(plain: Arc<dyn AnyGame>, lua: Option<LuaGame>, is_editable: bool) -> Self {
        Self { scripts: boards::scripts_of(&*plain).into(), plain, lua, is_editable }
    }

    /// The game or board at `path` in the folder, which is compiled only if it differs from the `last`.
    pub(super) fn read(
        studio: &Studio,
        path: &Path,
        draft: Option<Draft<'_>>,
        last: Option<&Self>,
    ) -> Result<Self, Mistake> {
        let Studio { workspace, games, .. } = studio;
        let same_as = |text: &str| last.filter(|it| it.plain.source() == Some(text)).cloned();
        if BOARDS.has(path) && path.is_file() {
            let same = BOARDS.read(path).ok().and_then(|text| same_as(&text));
            return same.map_or_else(|| Ok(Self::new(studio.read_board(path)?, None, true)), Ok);
        }
        let members = workspace.members(path).map_err(|problem| Mistake::of_file(problem, &[]))?;
        let mistake = |problem| Mistake::of_file(problem, &members);
        let source = Source::read(path, draft).map_err(mistake)?;
        if let Some(same) = same_as(&source.text) {
            return Ok(Self { is_editable: true, ..same });
        }
        let lua = source.load(games).map_err(mistake)?;
        Ok(Self::new(erase(lua.clone()), Some(lua), true))
    }

    /// A game that is built in, or that a record has brought.
    pub(super) fn fixed(plain: Arc<dyn AnyGame>, games: &Library) -> Self {
        let about = plain.about();
        let source = plain.source().filter(|_| !games.ships(&about.id));
        let lua = source.and_then(|source| LuaGame::pinned(&about.id, about.version, source));
        Self::new(plain, lua, false)
    }

    /// A board file of the studio's folder.
    pub(super) fn is_own_board(&self) -> bool {
        self.is_editable && self.lua.is_none()
    }

    /// The text of each file or script in Lua, by the name that it has in errors and stacks.
    fn files(&self) -> &BTreeMap<String, String> {
        self.lua.as_ref().map_or(&self.scripts, LuaGame::files)
    }

    pub(super) fn runs_lua(&self) -> bool {
        !self.files().is_empty()
    }

    /// As a server would play them, except that a board's script that fails breaks the match.
    pub(super) fn strict(&self, depth: Option<Depth>) -> Arc<dyn AnyGame> {
        let map = self.plain.source().filter(|_| !self.scripts.is_empty());
        let strict = map.and_then(|text| map_scripts::read_strictly(text, depth).ok());
        strict.unwrap_or_else(|| self.plain.clone())
    }

    pub(super) fn key(&self) -> String {
        let source = self.plain.source_sha256().map(hex::encode).unwrap_or_default();
        format!("{}-{}-{source}", self.is_editable, self.plain.about().version)
    }

    /// The game as the studio plays it, from a `position` in Lua if there is one.
    pub(super) fn debugged(
        &self,
        position: Option<&str>,
        depth: Depth,
    ) -> Result<Arc<dyn AnyGame>, Mistake> {
        let Some(lua) = &self.lua else { return Ok(self.strict(Some(depth))) };
        let placed = position.map_or_else(|| Ok(lua.clone()), |text| lua.at_position(text));
        let placed = placed.map_err(|cause| Mistake::new(format!("position: {cause}")))?;
        Ok(erase(placed.debugged(depth)))
    }

    /// The number by which the author knows the first seat.
    pub(super) fn first_seat(&self) -> u8 {
        if self.runs_lua() { LuaGame::FIRST_SEAT } else { 0 }
    }

    /// A command or a form, as the author would write it.
    pub(super) fn written(&self, command: &Value) -> String {
        if self.lua.is_some() { rondel_lua::as_lua(command) } else { command.to_string() }
    }

    /// Takes the cause of a fault apart, as far as it has a place and a traceback.
    pub(super) fn mistake(&self, cause: &str) -> Mistake {
        let (message, traceback) = cause.split_once("\nstack traceback:").unwrap_or((cause, ""));
        let located = self.files().keys().find_map(|file| {
            let (line, rest) = message.strip_prefix(file)?.strip_prefix(':')?.split_once(": ")?;
            Some((Place { file: (**file).into(), line: line.parse().ok()? }, rest))
        });
        let frames = traceback.lines().map(str::trim).filter(|frame| !frame.is_empty());
        Mistake {
            message: located.as_ref().map_or(message, |(_, rest)| rest).to_owned(),
            place: located.map(|(place, _)| place),
            traceback: frames.map(str::to_owned).collect(),
        }
    }

    /// Names each function, and each script, that Lua has no name for, as its first line does.
    pub(super) fn with_names(&self, mut inspection: Inspection) -> Inspection {
        let written = |frame: &StackFrame| {
            let text = self.files().get(&*frame.place.file)?;
            function_name(text.lines().nth((frame.defined_at as usize).checked_sub(1)?)?)
        };
        let name = |frames: &mut [StackFrame]| {
            frames.iter_mut().for_each(|it| it.function = written(it).or(it.function.take()));
        };
        name(&mut inspection.play);
        name(&mut inspection.aside);
        for script in &mut inspection.scripts {
            name(&mut script.stack);
            let own = script.stack.last().and_then(|it| it.function.clone());
            script.name = own.filter(|_| script.name == "unnamed").unwrap_or(script.name.clone());
        }
        inspection
    }

    pub(super) fn info(&self, games: &Library) -> RulesInfo {
        let boards = games.boards(&self.plain.about().id).into_iter().map(|it| it.id);
        RulesInfo {
            key: self.key(),
            info: rondel_server::describe_game(games, &*self.plain),
            board: self.plain.board(),
            boards: boards.filter(|_| !self.is_editable).collect(),
            is_lua: self.lua.is_some(),
            runs_lua: self.runs_lua(),
            scripts: if self.is_editable { (*self.scripts).clone() } else { BTreeMap::new() },
            sources: if self.is_editable { BTreeMap::new() } else { self.files().clone() },
        }
    }
}
