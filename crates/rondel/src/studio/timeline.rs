//! The matches that an author has in hand for one game. Each is kept as a file, so that a game in
//! Rust is back at its move after it has been built again.

use std::time::SystemTime;

use anyhow::Context;
use rondel_engine::{Input, Practice, Record, Seat, Terms};
use rondel_lua::rule_tests::{self, Scene, WrittenSeed};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::workspace::{Workspace, replace};

/// When there would be more, the one that was used longest ago is dropped.
const MAX_BRANCHES: usize = 50;

/// With the rules, all that a match starts from.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Start {
    pub seats: u8,
    pub seed: WrittenSeed,
    /// Only those that were chosen, so that the rest follow the file's defaults.
    pub options: Value,
    pub practice: Option<Practice>,
    /// That of a game in Lua, in Lua.
    pub position: Option<String>,
    pub board: Option<String>,
    /// The version and the source of a record's rules, if those are not the studio's own.
    pub pinned: Option<(u32, Option<String>)>,
}

impl Start {
    pub(super) fn fresh(seats: u8) -> Self {
        let seed = WrittenSeed::Number(fastrand::u64(1..100_000));
        let (practice, position, board, pinned) = (None, None, None, None);
        Self { seats, seed, options: Value::Null, practice, position, board, pinned }
    }

    pub(super) fn terms(&self) -> Terms<Value> {
        let terms = Terms::<()>::new(self.seats, self.seed.seed());
        terms.options(self.options.clone()).practice(self.practice.clone())
    }

    /// The practice position and the first dice, or nothing if it begins in another match's moves.
    pub(super) fn plain_practice(&self) -> Option<(Value, Vec<u32>)> {
        let Some(practice) = &self.practice else { return Some(Default::default()) };
        let json = json!(practice);
        let dice: Vec<u32> = serde_json::from_value(json["dice"].clone()).unwrap_or_default();
        let position = Some(json["position"].clone()).filter(|it| !it.is_null());
        (*practice == Practice::new(position.clone(), dice.clone()))
            .then(|| (position.unwrap_or_default(), dice))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Action {
    Answer(Seat, Value),
    Timer,
    Leave(Seat),
    Takeback(Seat),
}

impl Action {
    fn of(input: Input<Value>) -> Self {
        match input {
            Input::Answer(seat, command) => Self::Answer(seat, command),
            Input::Leave(seat) => Self::Leave(seat),
            Input::Takeback(seat) => Self::Takeback(seat),
            _ => Self::Timer,
        }
    }

    pub(super) fn input(&self) -> Input<Value> {
        match *self {
            Self::Answer(seat, ref command) => Input::Answer(seat, command.clone()),
            Self::Timer => Input::Timer,
            Self::Leave(seat) => Input::Leave(seat),
            Self::Takeback(seat) => Input::Takeback(seat),
        }
    }

    pub(super) fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Answer(seat, _) | Self::Leave(seat) | Self::Takeback(seat) => Some(seat),
            Self::Timer => None,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Move {
    pub action: Action,
    /// What the next throws were set to show, just before it.
    pub dice: Option<Vec<u32>>,
    /// The bot that made it.
    pub bot: Option<String>,
    /// It is a timer that ran out while nobody was asked anything.
    #[serde(default)]
    pub is_sleep: bool,
    /// Of the position that it last led to.
    pub fingerprint: Option<u64>,
}

impl Move {
    pub(super) fn new(action: Action) -> Self {
        Self { action, dice: None, bot: None, is_sleep: false, fingerprint: None }
    }
}

/// One match: a start, and moves from it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Branch {
    pub id: u32,
    pub title: String,
    pub start: Start,
    pub moves: Vec<Move>,
    /// How many of them the author wants played. The rules may stop short of that.
    pub at: usize,
    /// By seat.
    pub bots: Vec<Option<String>>,
}

impl Branch {
    /// It stands at its last move, and gets its id from the timeline.
    pub(super) fn new(title: String, start: Start, moves: Vec<Move>) -> Self {
        Self { id: 0, title, at: moves.len(), bots: vec![None; start.seats.into()], start, moves }
    }

    pub(super) fn of_record(title: String, record: &Record) -> anyhow::Result<Self> {
        let terms = record.terms()?;
        let start = Start {
            seed: WrittenSeed::Whole(terms.seed),
            options: terms.options,
            practice: terms.practice,
            pinned: Some((record.version, record.source.clone())),
            ..Start::fresh(terms.seats)
        };
        let moves = record.entries.iter().map(|entry| {
            let action = Action::of(entry.input()?.map(|_| entry.command.clone()));
            let fingerprint = u64::from_str_radix(&entry.fingerprint, 16).ok();
            anyhow::Ok(Move { fingerprint: fingerprint.filter(|it| *it != 0), ..Move::new(action) })
        });
        Ok(Self::new(title, start, moves.collect::<Result<_, _>>()?))
    }

    pub(super) fn of_scene(title: String, scene: Scene) -> Self {
        let Scene { seats, options, seed, dice, position, moves } = scene;
        let practice = (!dice.is_empty()).then(|| Practice::new(None, dice));
        let start = Start { seed, options, practice, position, ..Start::fresh(seats) };
        let moves =
            moves.into_iter().map(|it| Move { dice: it.dice, ..Move::new(Action::of(it.input)) });
        Self::new(title, start, moves.collect())
    }

    /// Its first `length` moves as a Lua game's test would play them.
    pub(super) fn scene(&self, length: usize) -> anyhow::Result<Scene> {
        let Start { seats, seed, ref options, ref position, .. } = self.start;
        let practice = self.start.plain_practice();
        let (given, dice) = practice.context("a test cannot begin in another match's moves")?;
        let position = position.clone().or(given.is_object().then(|| rondel_lua::as_lua(&given)));
        let played = self.moves[..length].iter();
        let moves =
            played.map(|it| rule_tests::Move { dice: it.dice.clone(), input: it.action.input() });
        Ok(Scene { seats, options: options.clone(), seed, dice, position, moves: moves.collect() })
    }
}

/// A game's id as a part of a path.
pub(super) fn file_name(game: &str) -> String {
    game.replace(|c: char| !c.is_alphanumeric() && c != '-', "_")
}

pub(super) struct Timeline {
    /// Its folder, among the studio's own.
    folder: String,
    /// The one in hand is the last, and the one that was used longest ago the first.
    branches: Vec<Branch>,
}

impl Timeline {
    /// A file that cannot be read is passed over, and left as it is.
    pub(super) fn load(workspace: &Workspace, game: &str) -> Self {
        let folder = format!("matches/{}", file_name(game));
        let entries = workspace.own_path(&folder).ok().and_then(|path| path.read_dir().ok());
        let read = |entry: std::fs::DirEntry| -> Option<(SystemTime, Branch)> {
            let used = entry.metadata().ok().filter(|it| it.is_file())?.modified().ok()?;
            let branch: Branch = serde_json::from_slice(&std::fs::read(entry.path()).ok()?).ok()?;
            let is_sound = branch.at <= branch.moves.len()
                && branch.bots.len() == usize::from(branch.start.seats);
            is_sound.then_some((used, branch))
        };
        let mut found = Vec::from_iter(entries.into_iter().flatten().flatten().filter_map(read));
        found.sort_by_key(|(used, branch)| (*used, branch.id));
        Self { folder, branches: found.into_iter().map(|(_, branch)| branch).collect() }
    }

    pub(super) fn branches(&self) -> &[Branch] {
        &self.branches
    }

    pub(super) fn current(&self) -> Option<&Branch> {
        self.branches.last()
    }

    pub(super) fn current_mut(&mut self) -> Option<&mut Branch> {
        self.branches.last_mut()
    }

    /// Makes it the one in hand. One that it follows is dropped if nothing was played in it.
    pub(super) fn add(&mut self, workspace: &Workspace, mut branch: Branch) {
        branch.id = self.branches.iter().map(|it| it.id).max().unwrap_or(0) + 1;
        if self.current().is_some_and(|it| it.moves.is_empty()) {
            self.remove(workspace, self.branches.len() - 1);
        }
        self.branches.push(branch);
        if self.branches.len() > MAX_BRANCHES {
            self.remove(workspace, 0);
        }
    }

    pub(super) fn choose(&mut self, id: u32) -> anyhow::Result<()> {
        let place = self.branches.iter().position(|it| it.id == id);
        self.branches[place.context("that match is no longer kept")?..].rotate_left(1);
        Ok(())
    }

    pub(super) fn remove_current(&mut self, workspace: &Workspace) {
        self.branches.len().checked_sub(1).inspect(|last| self.remove(workspace, *last));
    }

    fn remove(&mut self, workspace: &Workspace, place: usize) {
        let removed = self.branches.remove(place);
        // It may never have been written.
        let _ = workspace.own_path(&self.file_of(&removed)).map(std::fs::remove_file);
    }

    pub(super) fn save_current(&self, workspace: &Workspace) -> anyhow::Result<()> {
        let Some(branch) = self.current() else { return Ok(()) };
        let path = workspace.prepare_own_path(&self.file_of(branch))?;
        Ok(replace(&path, &serde_json::to_vec(branch)?, false)?)
    }

    fn file_of(&self, branch: &Branch) -> String {
        format!("{}/{}.json", self.folder, branch.id)
    }
}
