//! Liar's Dice: the small example of a game with secrets. `flow` reads like the rules.

mod beginner;
mod encoding;
mod flow;
mod options;
mod plausibility;
mod state;
mod steady;
pub mod strong;
mod turn;
mod wire;

use rondel_engine::encoding::Encoding;
use rondel_engine::{
    About, Bot, Dice, Fingerprint, Game, Outcome, Refusal, Seat, Secrets, Setup, Texts,
};

pub use beginner::Beginner;
pub use options::Options;
pub use state::State;
pub use steady::{Steady, odds};
pub use strong::Strong;
pub use wire::{Bid, Command, Event, Showdown, View};

type Table = rondel_engine::Table<LiarsDice>;

const FACES: u8 = 6;

pub struct LiarsDice;

impl Game for LiarsDice {
    type State = State;
    type Command = Command;
    type Event = Event;
    type View = View;
    type Options = Options;

    fn about(&self) -> About {
        About::new("liars_dice", "Liar's Dice", 2..=6)
    }

    fn texts(&self) -> Texts {
        Texts::default().language("zh", [("Liar's Dice", "大话骰")])
    }

    fn set_up(&self, setup: &mut Setup<Self>) -> Result<State, Refusal> {
        setup.options().check()?;
        Ok(State::new(setup.seat_count(), *setup.options()))
    }

    async fn play(&self, table: &mut Table) -> Outcome {
        flow::play(table).await
    }

    fn leave(&self, table: &mut Table, seat: Seat) -> Option<Outcome> {
        flow::resign(table, seat);
        table.last_one_standing()
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> View {
        state.view(viewer)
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
        for other in state.seats().without(seat) {
            state.throw(other, dice);
        }
    }

    fn plausibility(&self, state: &State, seat: Seat) -> Option<f64> {
        plausibility::of_the_bids(state, seat)
    }

    fn evaluate(&self, state: &State) -> Option<Vec<f64>> {
        Some(state.hands.values().map(|hand| hand.len() as f64).collect())
    }

    fn is_settled(&self, state: &State) -> bool {
        state.bids.is_empty()
    }

    fn bots(&self) -> Vec<Box<dyn Bot<Self>>> {
        vec![Box::new(Steady), Box::new(Beginner), Box::new(Strong)]
    }
}
