//! Isle: land, cards and spirits on a winding map. Start with `flow/mod.rs`, and then `scripts/`.
//!
//! `flow/` waits for people, `questions/` says what they may answer, `rules/` has the checks and
//! changes that need no waiting, and `scripts/` has all that moves by itself. `scripted/` runs
//! the scripts that a map brings with it.

mod command;
mod encoding;
mod event;
mod figures;
mod fingerprint;
mod flow;
pub mod generate;
mod illegal;
mod map;
mod options;
mod pieces;
mod questions;
mod rules;
pub mod scripted;
mod scripts;
mod setup;
mod state;
mod steady;
mod view;

use std::sync::Arc;

use rondel_engine::encoding::Encoding;
use rondel_engine::scripts::ScriptInfo;
use rondel_engine::{
    About, BoardError, Bot, Dice, Fingerprint, Game, Outcome, Refusal, Seat, Secrets, Setup, Texts,
};

pub use command::{Command, Target};
pub use event::{Event, Reason};
pub use illegal::Illegal;
pub(crate) use map::review;
pub use map::{Map, Square};
pub use options::Options;
pub use pieces::{Card, Company, Spirit, Tool, Wanderer, Weather};
use scripted::{Language, Running};
pub use state::State;
pub use view::{Board, Quotes, Sight, View};

pub type Money = i64;
type Table = rondel_engine::Table<Isle>;

pub struct Isle {
    map: Arc<Map>,
    /// The map's scripts, if it has any.
    program: Option<Arc<dyn scripted::Program>>,
    source: String,
}

impl Isle {
    pub const LANTERN_BAY: &str = include_str!("maps/lantern-bay.toml");
    pub const BUTTERFLY_CAY: &str = include_str!("maps/butterfly-cay.toml");

    pub fn lantern_bay() -> Self {
        Self::on_map(Self::LANTERN_BAY).expect("the shipped map is sound")
    }

    pub fn butterfly_cay() -> Self {
        Self::on_map(Self::BUTTERFLY_CAY).expect("the shipped map is sound")
    }

    /// The game on the map that this TOML describes. A map with scripts is refused.
    pub fn on_map(source: &str) -> Result<Self, BoardError> {
        Self::read(source, None)
    }

    /// The same for any map, whose scripts are in this language.
    pub fn on_scripted_map(source: &str, language: &dyn Language) -> Result<Self, BoardError> {
        Self::read(source, Some(language))
    }

    fn read(source: &str, language: Option<&dyn Language>) -> Result<Self, BoardError> {
        let mut map = Map::parse(source)?;
        let program = scripted::read(source, &mut map, language)?;
        Ok(Self { map: Arc::new(map), program, source: source.to_owned() })
    }
}

impl Game for Isle {
    type State = State;
    type Command = Command;
    type Event = Event;
    type View = View;
    type Options = Options;

    fn about(&self) -> About {
        About::new("isle", "Isle", 2..=6)
    }

    fn texts(&self) -> Texts {
        Texts::default().language("zh", [("Isle", "仙岛")])
    }

    fn set_up(&self, setup: &mut Setup<Self>) -> Result<State, Refusal> {
        let running = self.program.as_ref().map(|program| Running::opening(&self.map, program));
        Ok(State { running, ..setup::lay_out(&self.map, setup)? })
    }

    async fn play(&self, table: &mut Table) -> Outcome {
        flow::play(table).await
    }

    fn leave(&self, table: &mut Table, seat: Seat) -> Option<Outcome> {
        table.emit(Event::Resigned { seat });
        rules::money::resign(table, seat);
        table.last_one_standing()
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> View {
        View::of(state, viewer)
    }

    fn encoding(&self) -> Option<&dyn Encoding<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Secrets {
        Secrets::Redrawn
    }

    fn fingerprint(&self, state: &State, print: &mut Fingerprint) {
        print.add_value(state);
    }

    fn redraw(&self, state: &mut State, seat: Seat, dice: &mut Dice) {
        state.redraw(seat, dice);
    }

    fn turn(&self, state: &State) -> Option<u32> {
        Some(u32::from(state.round) << 8 | u32::from(state.turn.number()))
    }

    fn bots(&self) -> Vec<Box<dyn Bot<Self>>> {
        let steady = || steady::Steady(self.map.clone());
        vec![Box::new(steady()), Box::new(steady::Beginner(steady()))]
    }

    fn scripts(&self, state: &State) -> Vec<ScriptInfo> {
        let mut list = state.scripts.list();
        list.extend(state.map_scripts().into_iter().flat_map(Running::list));
        list
    }

    fn inspect(&self, state: &State) -> Option<serde_json::Value> {
        let mut all = serde_json::json!(state.island);
        all["hands"] = serde_json::json!(state.hands);
        all["offer"] = serde_json::json!(state.offer);
        if let Some(running) = state.map_scripts() {
            all["values"] = running.all_values();
        }
        Some(all)
    }

    fn is_slow(&self) -> bool {
        self.program.is_some()
    }

    fn runs_scripts(&self) -> bool {
        self.program.is_some()
    }

    fn source(&self) -> Option<&str> {
        Some(&self.source)
    }

    fn board(&self) -> serde_json::Value {
        serde_json::json!(Board::of(&self.map))
    }
}
