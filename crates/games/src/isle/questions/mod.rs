//! What Isle asks, and which commands answer it.

mod places;
mod turn;

use std::time::Duration;

use rondel_engine::{Menu, Seat};

use super::figures::FIGURES;
use super::{Card, Command, Illegal, Isle, Money, Square, State};
use crate::refusals::require;
pub(super) use places::{Bank, Fork, Purchase, Shop, Ware};
pub(super) use turn::{Move, Turn};

/// What a command adds to the clock when the seat is asked the same again at once.
const REPEAT_BONUS: Duration = Duration::from_secs(5);

fn not_now(menu: &impl Menu<Isle>) -> Illegal {
    Illegal::NotNow { kind: menu.kind().to_owned() }
}

fn check_count(
    field: &'static str,
    count: impl Into<Money>,
    most: impl Into<Money>,
) -> Result<(), Illegal> {
    let most = most.into();
    require((1..=most).contains(&count.into()), Illegal::OutOfRange { field, most })
}

fn check_holds(state: &State, seat: Seat, card: Card) -> Result<(), Illegal> {
    require(state.hands[seat].contains(&card), Illegal::NoSuchCard { card })
}

/// Asked of anybody under attack who holds a card, whatever it is.
#[derive(Clone, Copy)]
pub(super) struct React;

pub(super) enum Reaction {
    Suffer,
    Shield,
    Mirror,
}

impl Menu<Isle> for React {
    type Answer = Reaction;
    type Error = Illegal;

    fn kind(&self) -> &str {
        "react"
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        let play = |card| Command::Play { card, on: None };
        [Command::Pass, play(Card::Shield), play(Card::Mirror)]
    }

    fn parse(&self, state: &State, seat: Seat, &command: &Command) -> Result<Reaction, Illegal> {
        let (card, reaction) = match command {
            Command::Pass => return Ok(Reaction::Suffer),
            Command::Play { card: card @ Card::Shield, on: None } => (card, Reaction::Shield),
            Command::Play { card: card @ Card::Mirror, on: None } => (card, Reaction::Mirror),
            _ => return Err(not_now(self)),
        };
        check_holds(state, seat, card).map(|()| reaction)
    }
}

/// Which plot of `victim` to wreck or to seize, if any.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    pub card: Card,
    pub victim: Seat,
}

impl Menu<Isle> for Pick {
    type Answer = Option<Square>;
    type Error = Illegal;

    fn kind(&self) -> &str {
        "pick"
    }

    fn candidates(&self, state: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        let plots = state.plots_of(self.victim).map(|square| Command::Pick { square });
        [Command::Pass].into_iter().chain(plots)
    }

    fn parse(
        &self,
        state: &State,
        seat: Seat,
        &command: &Command,
    ) -> Result<Option<Square>, Illegal> {
        match command {
            Command::Pass => Ok(None),
            Command::Pick { square } => {
                let suits = state.plots_to_strike(self.card, seat, self.victim).contains(&square);
                require(suits, Illegal::NotThatPlot { square }).map(|()| Some(square))
            }
            _ => Err(not_now(self)),
        }
    }
}

/// Which plot a debtor sells. The default is the cheapest.
#[derive(Clone, Copy)]
pub(super) struct Sell;

impl Menu<Isle> for Sell {
    type Answer = Square;
    type Error = Illegal;

    fn kind(&self) -> &str {
        "debt"
    }

    fn candidates(&self, state: &State, seat: Seat) -> impl IntoIterator<Item = Command> {
        let mut plots: Vec<_> = state.plots_of(seat).collect();
        plots.sort_by_key(|square| state.value(*square));
        plots.into_iter().map(|square| Command::Sell { square })
    }

    fn parse(&self, state: &State, seat: Seat, &command: &Command) -> Result<Square, Illegal> {
        let Command::Sell { square } = command else { return Err(not_now(self)) };
        let is_own = state.plots.get(square.index()).is_some_and(|it| it.owner == Some(seat));
        require(is_own, Illegal::NotThatPlot { square }).map(|()| square)
    }
}

/// A number, or no ticket.
#[derive(Clone, Copy)]
pub(super) struct Lottery;

impl Menu<Isle> for Lottery {
    type Answer = Option<u8>;
    type Error = Illegal;

    fn kind(&self) -> &str {
        "lottery"
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        let tickets = (1..=FIGURES.lottery_numbers).map(|number| Command::Ticket { number });
        [Command::Pass].into_iter().chain(tickets)
    }

    fn parse(&self, _: &State, _: Seat, &command: &Command) -> Result<Option<u8>, Illegal> {
        match command {
            Command::Pass => Ok(None),
            Command::Ticket { number } => {
                check_count("number", number, FIGURES.lottery_numbers).map(|()| Some(number))
            }
            _ => Err(not_now(self)),
        }
    }
}

/// A question from one of the map's scripts, with so many choices. Its words are in the view.
#[derive(Clone, Copy)]
pub(super) struct Scripted(pub u8);

impl Menu<Isle> for Scripted {
    type Answer = u8;
    type Error = Illegal;

    fn kind(&self) -> &str {
        "script"
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        (1..=self.0).map(|choice| Command::Answer { choice })
    }

    fn parse(&self, _: &State, _: Seat, &command: &Command) -> Result<u8, Illegal> {
        let Command::Answer { choice } = command else { return Err(not_now(self)) };
        check_count("choice", choice, self.0).map(|()| choice)
    }
}
