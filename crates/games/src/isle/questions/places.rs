//! What a walker is asked on the way.

use std::time::Duration;

use rondel_engine::{Form, Menu, Seat};

use super::{REPEAT_BONUS, check_count, not_now};
use crate::isle::figures::FIGURES;
use crate::isle::{Card, Command, Illegal, Isle, Money, Square, State, Tool};
use crate::refusals::require;

#[derive(Clone, Copy)]
pub(crate) struct Fork;

fn roads(state: &State, seat: Seat) -> &[Square] {
    &state.map.space(state.players[seat].square).to
}

impl Menu<Isle> for Fork {
    type Answer = Square;
    type Error = Illegal;

    fn kind(&self) -> &str {
        "fork"
    }

    fn candidates(&self, state: &State, seat: Seat) -> impl IntoIterator<Item = Command> {
        roads(state, seat).iter().map(|to| Command::Go { to: *to })
    }

    fn parse(&self, state: &State, seat: Seat, &command: &Command) -> Result<Square, Illegal> {
        let Command::Go { to } = command else { return Err(not_now(self)) };
        require(roads(state, seat).contains(&to), Illegal::NoRoad { square: to }).map(|()| to)
    }
}

/// Yes or no, to something that the seat can afford.
#[derive(Clone, Copy)]
pub(crate) struct Purchase(&'static str, Command);

impl Purchase {
    pub(crate) const PLOT: Self = Self("buy", Command::Buy);
    pub(crate) const LEVEL: Self = Self("improve", Command::Improve);
}

impl Menu<Isle> for Purchase {
    type Answer = bool;
    type Error = Illegal;

    fn kind(&self) -> &str {
        self.0
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        [Command::Pass, self.1]
    }

    fn parse(&self, _: &State, _: Seat, &command: &Command) -> Result<bool, Illegal> {
        match command {
            Command::Pass => Ok(false),
            _ if command == self.1 => Ok(true),
            _ => Err(not_now(self)),
        }
    }
}

/// How much to deposit. A negative amount is a withdrawal.
#[derive(Clone, Copy)]
pub(crate) struct Bank;

impl Menu<Isle> for Bank {
    type Answer = Money;
    type Error = Illegal;

    fn kind(&self) -> &str {
        "bank"
    }

    fn candidates(&self, state: &State, seat: Seat) -> impl IntoIterator<Item = Command> {
        let (cash, savings) = (state.players[seat].cash, state.players[seat].savings);
        [
            Command::Pass,
            Command::Deposit { amount: cash / 2 },
            Command::Withdraw { amount: savings },
        ]
    }

    fn parse(&self, state: &State, seat: Seat, &command: &Command) -> Result<Money, Illegal> {
        let player = &state.players[seat];
        match command {
            Command::Pass => Ok(0),
            Command::Deposit { amount } => {
                check_count("amount", amount, player.cash).map(|()| amount)
            }
            Command::Withdraw { amount } => {
                check_count("amount", amount, player.savings).map(|()| -amount)
            }
            _ => Err(not_now(self)),
        }
    }

    fn forms(&self, state: &State, seat: Seat) -> Vec<Form<Command>> {
        let player = &state.players[seat];
        let both = [
            (Command::Deposit { amount: 1 }, player.cash),
            (Command::Withdraw { amount: 1 }, player.savings),
        ];
        let possible = both.into_iter().filter(|(_, most)| *most > 0);
        possible.map(|(command, most)| Form::new(command).integer("amount", 1..=most)).collect()
    }
}

/// One thing to buy, or nothing more.
#[derive(Clone, Copy)]
pub(crate) struct Shop;

#[derive(Clone, Copy)]
pub(crate) enum Ware {
    Card(Card),
    Tool(Tool),
}

impl Shop {
    /// Whether the seat could buy anything, which everybody can tell.
    pub(crate) fn tempts(state: &State, seat: Seat) -> bool {
        let wares = Tool::ALL.iter().copied().map(Ware::Tool);
        let mut wares = wares.chain(state.offer.first().copied().map(Ware::Card));
        wares.any(|ware| Self::check(state, seat, ware).is_ok())
    }

    fn check(state: &State, seat: Seat, ware: Ware) -> Result<Option<Ware>, Illegal> {
        let (cost, has_room, limit) = match ware {
            Ware::Card(card) => {
                require(state.offer.contains(&card), Illegal::NotOnOffer { card })?;
                (FIGURES.card_points, state.has_room_for_card(seat), FIGURES.most_cards)
            }
            Ware::Tool(tool) => (tool.points(), state.has_room_for_tool(seat), FIGURES.most_tools),
        };
        let points = state.players[seat].points;
        require(has_room, Illegal::NoRoom { limit })?;
        require(cost <= points, Illegal::ShortOfPoints { cost, points }).map(|()| Some(ware))
    }
}

impl Menu<Isle> for Shop {
    type Answer = Option<Ware>;
    type Error = Illegal;

    fn kind(&self) -> &str {
        "shop"
    }

    fn candidates(&self, state: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        let cards = state.offer.iter().map(|&card| Command::BuyCard { card });
        let tools = Tool::ALL.iter().map(|&tool| Command::BuyTool { tool });
        [Command::Pass].into_iter().chain(cards).chain(tools)
    }

    fn parse(
        &self,
        state: &State,
        seat: Seat,
        &command: &Command,
    ) -> Result<Option<Ware>, Illegal> {
        match command {
            Command::Pass => Ok(None),
            Command::BuyCard { card } => Self::check(state, seat, Ware::Card(card)),
            Command::BuyTool { tool } => Self::check(state, seat, Ware::Tool(tool)),
            _ => Err(not_now(self)),
        }
    }

    fn carries_clock(&self, command: &Command) -> Option<Duration> {
        (*command != Command::Pass).then_some(REPEAT_BONUS)
    }
}
