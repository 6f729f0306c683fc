//! What Isle asks, and which commands answer it.

mod places;
mod turn;

use rondel_engine::{Form, Question, Refusal, Seat};

use super::figures::FIGURES;
use super::{Card, Command, Illegal, Isle, Money, Square, State};
use crate::refusals::require;
pub(super) use places::{Bank, Fork, Purchase, Shop, Ware};
pub(super) use turn::{Move, Turn};

/// A question whose choices are the legal ones among some candidates. The first is the default.
pub(super) trait Menu: Copy + Send + 'static {
    type Answer: Send + 'static;

    fn kind(&self) -> &'static str;
    fn candidates(&self, state: &State, seat: Seat) -> impl IntoIterator<Item = Command>;
    /// `None` if the command answers some other question.
    fn read(&self, state: &State, seat: Seat, command: Command) -> Reading<Self::Answer>;

    fn forms(&self, _: &State, _: Seat) -> Vec<Form<Command>> {
        Vec::new()
    }

    /// Whether the seat is asked the same again at once, so that its clock runs on.
    fn repeats(&self, _: Command) -> bool {
        false
    }
}

type Reading<Answer> = Option<Result<Answer, Illegal>>;

pub(super) struct Posed<M>(pub M);

impl<M: Menu> Question<Isle> for Posed<M> {
    type Answer = M::Answer;

    fn kind(&self) -> &str {
        self.0.kind()
    }

    fn choices(&self, state: &State, seat: Seat) -> Vec<Command> {
        let mut choices = Vec::new();
        for command in self.0.candidates(state, seat) {
            if !choices.contains(&command)
                && matches!(self.0.read(state, seat, command), Some(Ok(_)))
            {
                choices.push(command);
            }
        }
        choices
    }

    fn parse(&self, state: &State, seat: Seat, command: &Command) -> Result<M::Answer, Refusal> {
        let not_now = || Err(Illegal::NotNow { kind: self.0.kind().to_owned() });
        Ok(self.0.read(state, seat, *command).unwrap_or_else(not_now)?)
    }

    fn forms(&self, state: &State, seat: Seat) -> Vec<Form<Command>> {
        self.0.forms(state, seat)
    }

    fn carries_clock(&self, command: &Command) -> Option<std::time::Duration> {
        self.0.repeats(*command).then_some(std::time::Duration::from_secs(5))
    }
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

impl Menu for React {
    type Answer = Reaction;

    fn kind(&self) -> &'static str {
        "react"
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        let play = |card| Command::Play { card, on: None };
        [Command::Pass, play(Card::Shield), play(Card::Mirror)]
    }

    fn read(&self, state: &State, seat: Seat, command: Command) -> Reading<Reaction> {
        let (card, reaction) = match command {
            Command::Pass => return Some(Ok(Reaction::Suffer)),
            Command::Play { card: card @ Card::Shield, on: None } => (card, Reaction::Shield),
            Command::Play { card: card @ Card::Mirror, on: None } => (card, Reaction::Mirror),
            _ => return None,
        };
        Some(check_holds(state, seat, card).map(|()| reaction))
    }
}

/// Which plot of `victim` to wreck or to seize, if any.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    pub card: Card,
    pub victim: Seat,
}

impl Menu for Pick {
    type Answer = Option<Square>;

    fn kind(&self) -> &'static str {
        "pick"
    }

    fn candidates(&self, state: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        let plots = state.plots_of(self.victim).map(|square| Command::Pick { square });
        [Command::Pass].into_iter().chain(plots)
    }

    fn read(&self, state: &State, seat: Seat, command: Command) -> Reading<Option<Square>> {
        match command {
            Command::Pass => Some(Ok(None)),
            Command::Pick { square } => {
                let suits = state.plots_to_strike(self.card, seat, self.victim).contains(&square);
                Some(require(suits, Illegal::NotThatPlot { square }).map(|()| Some(square)))
            }
            _ => None,
        }
    }
}

/// Which plot a debtor sells. The default is the cheapest.
#[derive(Clone, Copy)]
pub(super) struct Sell;

impl Menu for Sell {
    type Answer = Square;

    fn kind(&self) -> &'static str {
        "debt"
    }

    fn candidates(&self, state: &State, seat: Seat) -> impl IntoIterator<Item = Command> {
        let mut plots: Vec<_> = state.plots_of(seat).collect();
        plots.sort_by_key(|square| state.value(*square));
        plots.into_iter().map(|square| Command::Sell { square })
    }

    fn read(&self, state: &State, seat: Seat, command: Command) -> Reading<Square> {
        let Command::Sell { square } = command else { return None };
        let is_own = state.plots.get(square.index()).is_some_and(|it| it.owner == Some(seat));
        Some(require(is_own, Illegal::NotThatPlot { square }).map(|()| square))
    }
}

/// A number, or no ticket.
#[derive(Clone, Copy)]
pub(super) struct Lottery;

impl Menu for Lottery {
    type Answer = Option<u8>;

    fn kind(&self) -> &'static str {
        "lottery"
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        let tickets = (1..=FIGURES.lottery_numbers).map(|number| Command::Ticket { number });
        [Command::Pass].into_iter().chain(tickets)
    }

    fn read(&self, _: &State, _: Seat, command: Command) -> Reading<Option<u8>> {
        match command {
            Command::Pass => Some(Ok(None)),
            Command::Ticket { number } => {
                Some(check_count("number", number, FIGURES.lottery_numbers).map(|()| Some(number)))
            }
            _ => None,
        }
    }
}
