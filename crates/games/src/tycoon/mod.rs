//! Tycoon, the property-trading game. Start with `flow/mod.rs`, which reads like the rulebook.
//!
//! `flow/` waits for people, `questions` says what they may answer, and `rules/` has the checks
//! and changes that need no waiting.

pub mod appraisal;
mod beginner;
mod board;
mod command;
mod deal;
mod deeds;
mod encoding;
mod event;
mod file;
mod fingerprint;
mod flow;
mod illegal;
mod inspect;
mod odds;
mod options;
mod position;
mod questions;
mod rules;
mod scrutiny;
mod setup;
mod soundness;
mod square;
mod standing_orders;
mod state;
mod steady;
mod strong;
mod view;

use std::sync::Arc;

use rondel_engine::encoding::Encoding;
use rondel_engine::{
    About, Ask, BoardError, Bot, Dice, Fingerprint, Game, Outcome, Refusal, Seat, Secrets, Setup,
    Texts,
};
use serde_json::Value;

pub use beginner::Beginner;
pub use board::Board;
pub use command::{Bundle, Command, Objection};
pub use deal::Deal;
pub use event::{Event, Reason};
pub(crate) use file::review;
pub use illegal::Illegal;
pub use options::Options;
pub use square::{Square, Squares};
pub use standing_orders::{HighestBid, StandingOrders};
pub use state::State;
pub use steady::Steady;
pub use strong::Strong;
pub use view::View;

pub type Money = i64;
type Table = rondel_engine::Table<Tycoon>;

const MAX_SEATS: u8 = 8;

/// The rules of new matches. In version 1, an offer outlived changes to what it named.
const VERSION: u32 = 2;

pub struct Tycoon {
    board: Arc<Board>,
    source: String,
    version: u32,
}

impl Tycoon {
    pub const CLASSIC_BOARD: &str = include_str!("classic.toml");

    pub fn classic() -> Self {
        Self::on_board(Self::CLASSIC_BOARD).expect("the shipped board is sound")
    }

    /// The game on the board that this TOML describes.
    pub fn on_board(source: &str) -> Result<Self, BoardError> {
        let board = Arc::new(Board::parse(source)?);
        Ok(Self { board, source: source.to_owned(), version: VERSION })
    }

    /// The game under an earlier version of the rules, for the matches that pinned it.
    pub fn earlier(version: u32, source: &str) -> Option<Self> {
        (1..VERSION).contains(&version).then_some(())?;
        Some(Self { version, ..Self::on_board(source).ok()? })
    }
}

impl Game for Tycoon {
    type State = State;
    type Command = Command;
    type Event = Event;
    type View = View;
    type Options = Options;

    fn about(&self) -> About {
        About::new("tycoon", "Tycoon", 2..=MAX_SEATS).version(self.version)
    }

    fn texts(&self) -> Texts {
        Texts::default().language("zh", [("Tycoon", "港城大亨")])
    }

    fn set_up(&self, setup: &mut Setup<Self>) -> Result<State, Refusal> {
        setup::lay_out(self, setup)
    }

    async fn play(&self, table: &mut Table) -> Outcome {
        flow::play(table).await
    }

    fn leave(&self, table: &mut Table, seat: Seat) -> Option<Outcome> {
        rules::bankruptcy::resign(table, seat);
        table.last_one_standing()
    }

    fn view(&self, state: &State, _: Option<Seat>) -> View {
        View(state.town.clone())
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

    fn redraw(&self, state: &mut State, _: Seat, dice: &mut Dice) {
        state.piles_mut().iter_mut().for_each(|pile| pile.redraw(dice));
    }

    fn turn(&self, state: &State) -> Option<u32> {
        Some(u32::from(state.round) << 8 | u32::from(state.turn.number()))
    }

    fn keep_orders(&self, orders: &Value, view: &View, seat: Seat) -> Result<Value, Refusal> {
        Ok(StandingOrders::read(orders, &view.0)?.still_held(&view.0, seat).into_json())
    }

    fn follow_orders(
        &self,
        orders: &Value,
        view: &View,
        seat: Seat,
        ask: &Ask<'_, Self>,
    ) -> Option<Command> {
        StandingOrders::read(orders, &view.0).ok()?.answer(&view.0, seat, ask.kind())
    }

    fn bots(&self) -> Vec<Box<dyn Bot<Self>>> {
        vec![Box::new(Steady), Box::new(Strong), Box::new(Beginner)]
    }

    fn source(&self) -> Option<&str> {
        Some(&self.source)
    }

    fn board(&self) -> Value {
        serde_json::json!(*self.board)
    }
}
