//! A Lua file or folder as a [`Game`].

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use mlua::{Error, Value};
use rondel_engine::encoding::Encoding;
use rondel_engine::scripts::ScriptInfo;
use rondel_engine::{
    About, Bot, Dice, Fingerprint, Game, Outcome, Refusal, Seat, Secrets, Setup, Table, Texts,
};
use serde_json::{Value as Json, json};

use crate::bot::LuaBot;
use crate::compiled::Compiled;
use crate::data::{options_to_lua, to_json, to_lua};
use crate::description::Description;
use crate::folder::{self, Folder};
use crate::host::{self, number};
use crate::look::{Found, Look, Subject};
use crate::meter::{self, Budget};
use crate::saved::Saved;
use crate::state::{Live, State};
use crate::vm::{Vm, Vms};
use crate::{LoadError, MAX_SOURCE_BYTES, VERSION, debugger, fingerprint, flow};

/// The game that a Lua file or a [`Folder`] describes. Its rules version is that of the API, and its
/// [source](Game::source) tells one edit from the next.
#[derive(Clone)]
pub struct LuaGame {
    pub(crate) loaded: Arc<Loaded>,
    /// A rule test's, which unlike a practice match's need not be JSON.
    pub(crate) position: Option<Arc<Saved>>,
    /// The interpreters of its matches.
    pub(crate) matches: Arc<Vms>,
}

pub(crate) struct Loaded {
    source: String,
    /// The Lua files, by name.
    pub files: BTreeMap<String, String>,
    pub description: Description,
    pub compiled: Arc<Compiled>,
    pub bots: Arc<Vms>,
    pub skipped_checkpoint: Mutex<Option<String>>,
}

impl Loaded {
    /// All that its files mention, and so every name that a field of its state is likely to have.
    pub(crate) fn words(&self) -> BTreeSet<&str> {
        let is_apart = |c: char| !c.is_alphanumeric() && c != '_';
        let columns = self.compiled.decks.values().flatten().flat_map(|card| card.keys());
        self.files.values().chain(columns).flat_map(|text| text.split(is_apart)).collect()
    }
}

impl LuaGame {
    /// Compiles the text of `ID.lua`, or a [folder's](Folder::into_source), runs its top level, and
    /// checks the game that it returns.
    pub fn load(id: &str, source: &str) -> Result<Self, LoadError> {
        Self::load_as(id, VERSION, source)
    }

    /// The game as a match or a record pinned it, if this build knows that version of the API.
    pub fn pinned(id: &str, version: u32, source: &str) -> Option<Self> {
        (1..=VERSION).contains(&version).then(|| Self::load_as(id, version, source).ok())?
    }

    /// Why the last checkpoint that could not be taken, in any match of this game, was skipped.
    pub fn skipped_checkpoint(&self) -> Option<String> {
        self.loaded.skipped_checkpoint.lock().ok()?.clone()
    }

    /// The last mistake that did not fail its match, in any match of this game.
    pub fn slip(&self) -> Option<String> {
        self.loaded.compiled.slip.lock().ok()?.clone()
    }

    /// Its Lua files, by name.
    pub fn files(&self) -> &BTreeMap<String, String> {
        &self.loaded.files
    }

    fn load_as(id: &str, version: u32, source: &str) -> Result<Self, LoadError> {
        let (main, is_folder, Folder { lua: files, decks, pictures, .. }) =
            match Folder::from_source(source)? {
                Some(folder) => (folder::MAIN.to_owned(), true, folder),
                None if source.len() > MAX_SOURCE_BYTES => {
                    let most = MAX_SOURCE_BYTES / 1024;
                    return Err(LoadError::new(1, format!("a Lua file has at most {most} KiB")));
                }
                None => (format!("{id}.lua"), false, Folder::of_one_file(id, source)),
            };
        let compiled =
            Arc::new(Compiled { decks, is_folder, ..Compiled::new(&main, &files, version)? });
        let vm = Vm::new(compiled.clone(), Budget::LOADING);
        let vm = vm.map_err(|error| LoadError::new(1, error.to_string()))?;
        let Value::Table(game) = vm.run("describe", ()).map_err(|it| vm.report(&it))? else {
            let cause = "the file must end by returning its game: `return game`";
            return Err(LoadError::new(files[&main].trim_end().lines().count().max(1), cause));
        };
        let mut description = Description::read(id, &files[&main], &vm, &game, pictures)?;
        description.about.version = version;
        if vm.lua.gc_collect().is_err() || vm.lua.used_memory() > description.memory_mib << 20 {
            return Err(LoadError::new(1, meter::out_of_memory(description.memory_mib)));
        }
        let matches = Vms::new(compiled.clone(), Budget::of_a_match(description.memory_mib));
        let loaded = Loaded {
            source: source.to_owned(),
            files,
            bots: Vms::new(compiled.clone(), Budget::OF_A_BOT),
            compiled,
            description,
            skipped_checkpoint: Mutex::default(),
        };
        Ok(Self { loaded: Arc::new(loaded), position: None, matches })
    }

    fn description(&self) -> &Description {
        &self.loaded.description
    }

    /// A field that no file mentions is a slip, even though the state may gain fields as it goes.
    fn check_position(&self, position: &mlua::Table) -> Result<(), Refusal> {
        let (words, fields) = (self.loaded.words(), position.pairs::<String, Value>().flatten());
        let unknown = fields.map(|(name, _)| name).filter(|name| !words.contains(&**name)).min();
        unknown.map_or(Ok(()), |name| Err(bad_position(format!("the game has no field `{name}`"))))
    }
}

fn bad_position(cause: String) -> Refusal {
    Refusal::new("bad_position", format!("position: {cause}"))
}

impl Game for LuaGame {
    type State = State;
    /// Shared, since a choice is copied several times on its way to the journal.
    type Command = Arc<Json>;
    type Event = Json;
    type View = Json;
    type Options = Json;

    const FIRST_SEAT: u8 = 1;

    fn about(&self) -> About {
        self.description().about.clone()
    }

    fn set_up(&self, setup: &mut Setup<'_, Self>) -> Result<State, Refusal> {
        let options = self.description().options.fill(setup.options())?;
        let practice: Option<serde_json::Map<String, Json>> = setup.position()?;
        let vm = Arc::new(self.matches.lease());
        let position = vm.or_fail(match (&self.position, practice.filter(|it| !it.is_empty())) {
            (Some(saved), _) => saved.to_lua(&vm.lua).map(Some),
            (_, Some(json)) => to_lua(&vm.lua, &json.into()).map(|it| it.as_table().cloned()),
            _ => Ok(None),
        });
        position.iter().try_for_each(|position| self.check_position(position))?;
        let mut begin = || {
            let (play, seats) = (vm.thread("play")?, setup.seat_count());
            if self.matches.depth.is_some() {
                debugger::note_play(&vm.lua, &play)?;
            }
            let read = if self.description().about.version >= 2 { options_to_lua } else { to_lua };
            let arguments = (seats, read(&vm.lua, &options)?, position.clone());
            vm.refill();
            Ok((host::at_setup(setup, || play.resume(arguments))?, play))
        };
        let ((data, misfit), play): ((Value, Option<String>), _) = vm.or_fail(begin());
        let live = Some(Live { data, play, vm: vm.clone() });
        let state = State::new(self.loaded.clone(), live);
        if position.is_some() {
            misfit.map_or_else(|| state.check_invariants(), Err).map_err(bad_position)?;
        }
        Ok(state)
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        let vm = table.live.as_ref().map(|live| live.vm.clone());
        let vm = vm.unwrap_or_else(|| Arc::new(self.matches.lease()));
        let played = flow::play(table, &vm).await;
        vm.or_fail(played)
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> Json {
        let vm = &state.live().vm;
        vm.or_fail(vm.look(
            (Look::View, state.subject(Subject::SharedCopy)),
            viewer.map(number),
            |(view, ..): Found| {
                to_json(&vm.lua, "view", &view)
                    .map_err(|error| self.description().place("view", error))
            },
        ))
    }

    fn fingerprint(&self, state: &State, print: &mut Fingerprint) {
        let Live { data, vm, .. } = state.live();
        let hash = fingerprint::of("the state", data).map(|(hash, _)| hash);
        print.add_bits(vm.or_fail(hash.map_err(|it| self.description().place("play", it))));
        if vm.compiled.has_scripts {
            let counts: (i64, i64, i64) = vm.or_fail(vm.run("count_scripts", ()));
            // A game that starts none has the fingerprint of one that knows nothing of scripts.
            if counts.0 > 0 {
                print.add_all(<[i64; 3]>::from(counts));
            }
        }
    }

    fn leave(&self, table: &mut Table<Self>, seat: Seat) -> Option<Outcome> {
        let vm = table.live().vm.clone();
        match vm.or_fail(host::at_table(table, || vm.run("leave", number(seat)))) {
            Value::Nil => table.last_one_standing(),
            result => Some(vm.or_fail(flow::outcome(table, "leave", result))),
        }
    }

    fn redraw(&self, state: &mut State, seat: Seat, dice: &mut Dice) {
        state.redraws += 1;
        let vm = &state.live().vm;
        vm.or_fail(host::with_dice(dice, || vm.run::<()>("redraw", number(seat))));
    }

    fn encoding(&self) -> Option<&dyn Encoding<Self>> {
        self.description().has_learning.then_some(self)
    }

    fn secrets(&self) -> Secrets {
        self.description().secrets
    }

    fn taken_back(&self, seat: Seat) -> Option<Json> {
        let event = || json!({"type": "taken_back", "seat": seat});
        self.description().has_takebacks.then(event)
    }

    fn is_slow(&self) -> bool {
        true
    }

    fn bots(&self) -> Vec<Box<dyn Bot<Self>>> {
        let bot = |name: &String| LuaBot { name: name.clone(), game: self.loaded.clone() };
        self.description().bots.iter().map(|name| Box::new(bot(name)) as _).collect()
    }

    fn stand_in(&self) -> Option<&str> {
        Some(&self.description().stand_in)
    }

    fn evaluate(&self, state: &State) -> Option<Vec<f64>> {
        let vm = self.description().has_evaluate.then(|| &state.live().vm)?;
        let read = |(scores, ..): Found| {
            let scores = vm.lua.unpack::<Vec<f64>>(scores).ok();
            scores.filter(|all| all.iter().all(|it| it.is_finite())).ok_or_else(|| {
                let message = "`evaluate` must return a list with a finite number for each seat";
                self.description().place("evaluate", Error::runtime(message))
            })
        };
        Some(vm.or_fail(vm.look((Look::Evaluate, state.subject(Subject::OwnCopy)), (), read)))
    }

    fn is_settled(&self, state: &State) -> bool {
        let (vm, look) = (&state.live().vm, (Look::IsSettled, state.subject(Subject::OwnCopy)));
        let read = |(answer, ..): Found| Ok(answer == Value::Boolean(true));
        self.description().has_is_settled && vm.or_fail(vm.look(look, (), read))
    }

    fn plausibility(&self, state: &State, seat: Seat) -> Option<f64> {
        let vm = self.description().has_plausibility.then(|| &state.live().vm)?;
        let read = |(weight, ..): Found| {
            let weight = vm.lua.unpack::<f64>(weight).ok();
            weight.filter(|it| it.is_finite() && *it >= 0.0).ok_or_else(|| {
                let message = "`plausibility` must return a finite number, from 0 up";
                self.description().place("plausibility", Error::runtime(message))
            })
        };
        // It is asked only of a fork, which is never replayed.
        Some(vm.or_fail(vm.look((Look::Plausibility, Subject::Itself), number(seat), read)))
    }

    fn scripts(&self, state: &State) -> Vec<ScriptInfo> {
        let vm = &state.live().vm;
        let read = |it: mlua::Table| {
            let text = |name| it.raw_get(name).map(|it: mlua::LuaString| it.to_string_lossy());
            let words = [text("name")?, text("owner")?, text("waits_for")?];
            Ok(ScriptInfo::new(
                it.raw_get("id")?,
                it.raw_get("parent")?,
                words,
                it.raw_get("paused")?,
            ))
        };
        let listed = vm.run::<Vec<mlua::Table>>("list_scripts", ());
        vm.or_fail(listed.and_then(|all| all.into_iter().map(read).collect()))
    }

    fn inspect(&self, state: &State) -> Option<Json> {
        let Live { data, vm, .. } = state.live();
        vm.refill();
        to_json(&vm.lua, "the state", data).ok()
    }

    fn source(&self) -> Option<&str> {
        Some(&self.loaded.source)
    }

    fn texts(&self) -> Texts {
        self.description().texts.clone()
    }

    fn options_schema(&self) -> Json {
        self.description().options.schema()
    }

    fn full_options(&self, options: Json) -> Result<Json, Refusal> {
        self.description().options.fill(&options)
    }
}
