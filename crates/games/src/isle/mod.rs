//! Isle: land, cards and spirits on a winding map. Start with `flow/mod.rs`, and then `scripts/`.
//!
//! `flow/` waits for people, `questions/` says what they may answer, `rules/` has the checks and
//! changes that need no waiting, and `scripts/` has all that moves by itself.

mod command;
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
mod scripts;
mod setup;
mod state;
mod steady;
mod view;

use std::sync::Arc;

use rondel_engine::scripts::ScriptInfo;
use rondel_engine::{
    About, BoardError, Bot, Dice, Fingerprint, Game, Outcome, Refusal, Seat, Secrets, Setup,
};

pub use command::{Command, Target};
pub use event::{Event, Reason};
pub use illegal::Illegal;
pub(crate) use map::review;
pub use map::{Map, Square};
pub use options::Options;
pub use pieces::{Card, Company, Spirit, Tool, Wanderer, Weather};
pub use state::State;
pub use view::{Board, Quotes, Sight, View};

pub type Money = i64;
type Table = rondel_engine::Table<Isle>;

pub struct Isle {
    map: Arc<Map>,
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

    /// The game on the map that this TOML describes.
    pub fn on_map(source: &str) -> Result<Self, BoardError> {
        Ok(Self { map: Arc::new(Map::parse(source)?), source: source.to_owned() })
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

    fn set_up(&self, setup: &mut Setup<Self>) -> Result<State, Refusal> {
        setup::lay_out(&self.map, setup)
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
        vec![Box::new(steady::Steady(self.map.clone()))]
    }

    fn scripts(&self, state: &State) -> Vec<ScriptInfo> {
        state.scripts.list()
    }

    fn source(&self) -> Option<&str> {
        Some(&self.source)
    }

    fn board(&self) -> serde_json::Value {
        serde_json::json!(Board::of(&self.map))
    }
}
