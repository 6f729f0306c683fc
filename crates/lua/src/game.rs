//! A Lua file as a [`Game`].

use std::sync::Arc;

use mlua::{Thread, Value};
use rondel_engine::erased::fail;
use rondel_engine::{
    About, Dice, Fingerprint, Game, Outcome, Refusal, Seat, Secrets, Setup, Table, Texts,
};
use serde_json::{Value as Json, json};

use crate::call::{Host, number};
use crate::data::{options_to_lua, to_json, to_lua};
use crate::description::Description;
use crate::vm::{CompiledFile, Vm};
use crate::{LoadError, MAX_SOURCE_BYTES, VERSION, fingerprint, flow};

/// The game that one Lua file describes. Its rules version is that of the API, and its
/// [source](Game::source) tells one edit from the next.
#[derive(Clone)]
pub struct LuaGame {
    source: Arc<str>,
    compiled: Arc<CompiledFile>,
    description: Arc<Description>,
}

/// One match of a [`LuaGame`].
pub struct State {
    /// What `setup` returned.
    data: Value,
    /// The coroutine that ran `setup`, and goes on to `play`.
    pub(crate) play: Thread,
    pub(crate) vm: Arc<Vm>,
    pub(crate) description: Arc<Description>,
    /// A redraw is the only change to the state that its questions outlive.
    pub(crate) redraws: u32,
}

impl LuaGame {
    /// Compiles the text of `ID.lua`, runs its top level, and checks the game that it returns.
    pub fn load(id: &str, source: &str) -> Result<Self, LoadError> {
        Self::load_as(id, VERSION, source)
    }

    /// The game as a match or a record pinned it, if this build knows that version of the API.
    pub fn pinned(id: &str, version: u32, source: &str) -> Option<Self> {
        (1..=VERSION).contains(&version).then(|| Self::load_as(id, version, source).ok())?
    }

    fn load_as(id: &str, version: u32, source: &str) -> Result<Self, LoadError> {
        if source.len() > MAX_SOURCE_BYTES {
            let most = MAX_SOURCE_BYTES / 1024;
            return Err(LoadError::new(1, format!("a Lua file has at most {most} KiB")));
        }
        let compiled = Arc::new(CompiledFile::compile(format!("{id}.lua"), source, version)?);
        let vm = Vm::new(compiled.clone()).map_err(|error| LoadError::new(1, error.to_string()))?;
        let (game, _) = vm.run("describe", (), &mut Host::None).map_err(|it| vm.report(&it))?;
        let Value::Table(game) = game else {
            let cause = "the file must end by returning its game: `return game`";
            return Err(LoadError::new(source.trim_end().lines().count().max(1), cause));
        };
        let mut description = Description::read(id, source, &vm, &game)?;
        description.about.version = version;
        Ok(Self { source: source.into(), compiled, description: Arc::new(description) })
    }
}

impl Game for LuaGame {
    type State = State;
    type Command = Json;
    type Event = Json;
    type View = Json;
    type Options = Json;

    fn about(&self) -> About {
        self.description.about.clone()
    }

    fn set_up(&self, setup: &mut Setup<'_, Self>) -> Result<State, Refusal> {
        let options = self.description.options.fill(setup.options())?;
        let vm = Vm::new(self.compiled.clone()).unwrap_or_else(|error| fail(error.to_string()));
        let mut begin = || {
            let (play, seats) = (vm.thread("play")?, setup.seat_count());
            let read = if self.description.about.version >= 2 { options_to_lua } else { to_lua };
            let arguments = (seats, read(&vm.lua, &options)?);
            Ok((vm.finish(&play, arguments, &mut Host::Setup(setup))?.0, play))
        };
        let (data, play) = vm.or_fail(begin());
        Ok(State {
            data,
            play,
            vm: Arc::new(vm),
            description: self.description.clone(),
            redraws: 0,
        })
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        let played = flow::play(table).await;
        table.vm.or_fail(played)
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> Json {
        let vm = &state.vm;
        vm.refill();
        vm.or_fail(vm.run("view", viewer.map(number), &mut Host::None).and_then(|(view, _)| {
            to_json(&vm.lua, "view", &view).map_err(|error| self.description.place("view", error))
        }))
    }

    fn fingerprint(&self, state: &State, print: &mut Fingerprint) {
        let hash = fingerprint::of("the state", &state.data);
        print.add_bits(state.vm.or_fail(hash.map_err(|it| self.description.place("play", it))));
    }

    fn leave(&self, table: &mut Table<Self>, seat: Seat) -> Option<Outcome> {
        let vm = table.vm.clone();
        vm.refill();
        match vm.or_fail(vm.run("leave", number(seat), &mut Host::Table(table))).0 {
            Value::Nil => table.last_one_standing(),
            result => Some(vm.or_fail(flow::outcome(table, "leave", result))),
        }
    }

    fn redraw(&self, state: &mut State, seat: Seat, dice: &mut Dice) {
        state.redraws += 1;
        state.vm.refill();
        state.vm.or_fail(state.vm.run("redraw", number(seat), &mut Host::Redraw(dice)));
    }

    fn secrets(&self) -> Secrets {
        self.description.secrets
    }

    fn taken_back(&self, seat: Seat) -> Option<Json> {
        let event = || json!({"type": "taken_back", "seat": seat});
        self.description.has_takebacks.then(event)
    }

    fn is_slow(&self) -> bool {
        true
    }

    fn source(&self) -> Option<&str> {
        Some(&self.source)
    }

    fn texts(&self) -> Texts {
        self.description.texts.clone()
    }

    fn options_schema(&self) -> Json {
        self.description.options.schema()
    }

    fn full_options(&self, options: Json) -> Result<Json, Refusal> {
        self.description.options.fill(&options)
    }
}
