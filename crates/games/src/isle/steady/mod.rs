//! `steady`, a bot that puts a rough price on each thing that it could do, and remembers nothing.

mod beginner;
mod cards;
mod purse;
mod quests;
mod road;
mod tools;

use std::sync::Arc;

use rondel_engine::scripts::Scripts;
use rondel_engine::{Bot, Decision, Seat, Seats};

use super::{Card, Command, Isle, Map, Money, Sight, State};
pub(super) use beginner::Beginner;

/// What a turn and a point are worth, at an index of 100.
const TURN: Money = 60;
const POINT: Money = 2;

pub(super) struct Steady(pub Arc<Map>);

impl Bot<Isle> for Steady {
    fn name(&self) -> &str {
        "steady"
    }

    fn decide(&self, decision: &mut Decision<'_, Isle>) -> Option<Command> {
        let seat = decision.seat();
        let me = Perspective { state: &self.picture(decision.view().sight, seat), seat };
        let ask = decision.ask();
        let allowed = |command: &Command| ask.check(command).is_ok();
        match ask.kind() {
            "turn" => (me.trade().filter(allowed))
                .or_else(|| me.play_card().filter(allowed))
                .or_else(|| me.use_tool())
                .or_else(|| me.set_out()),
            "fork" => me.choose_road(),
            "buy" => me.buy(),
            "improve" => me.improve(),
            "bank" => me.bank(),
            "shop" => me.wishes().find(allowed),
            "react" => me.react(),
            "pick" => me.pick(),
            "debt" => me.sell_plot(),
            "lottery" => me.ticket(decision.dice()),
            "script" => me.answer(),
            _ => None,
        }
    }
}

impl Steady {
    /// The view as a state, so that the rules' own sums apply. Others' cards are mere fillers.
    fn picture(&self, view: Sight, seat: Seat) -> State {
        let hands = view.hand_sizes.map(|holder, size| match &view.hand {
            Some(hand) if holder == seat => hand.clone(),
            _ => vec![Card::Shield; usize::from(*size)],
        });
        let (map, scripts) = (self.0.clone(), Scripts::new());
        State { map, island: view.island, hands, offer: view.offer, scripts, running: None }
    }
}

/// The island from one seat. Its methods return `None` to leave an ask to its default.
#[derive(Clone, Copy)]
struct Perspective<'a> {
    state: &'a State,
    seat: Seat,
}

impl<'a> Perspective<'a> {
    fn player(self) -> &'a super::state::Player {
        &self.state.players[self.seat]
    }

    fn holds(self, card: Card) -> bool {
        self.state.hands[self.seat].contains(&card)
    }

    /// The island from another seat, for guessing at what is good for it.
    fn as_seat(self, seat: Seat) -> Self {
        Self { seat, ..self }
    }

    /// In the order in which they will move.
    fn rivals(self) -> impl Iterator<Item = Self> {
        let all = Seats::all(self.state.players.values().len() as u8);
        let others = all.without(self.seat).after(self.seat).map(move |seat| self.as_seat(seat));
        others.filter(|it| !it.player().out)
    }

    fn turns(self, count: u8) -> Money {
        self.state.indexed(TURN * Money::from(count))
    }

    fn points(self, count: u16) -> Money {
        self.state.indexed(POINT * Money::from(count))
    }
}

/// The item that is worth most, if any is worth more than `least`.
fn best<T>(priced: impl IntoIterator<Item = (T, Money)>, least: Money) -> Option<T> {
    priced.into_iter().filter(|it| it.1 > least).max_by_key(|it| it.1).map(|it| it.0)
}
