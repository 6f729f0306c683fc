//! All that the mover may do before walking.

use std::time::Duration;

use rondel_engine::{Form, Menu, Seat};

use super::{REPEAT_BONUS, check_count, check_holds, not_now};
use crate::isle::figures::FIGURES;
use crate::isle::{Card, Command, Company, Illegal, Isle, State, Target, Tool};
use crate::refusals::require;

/// A listed purchase of shares is of this many, or of all that the seat can afford.
const LOT: u8 = 5;

/// With what the mover has used up so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Turn {
    pub has_played: bool,
    pub trades: u8,
}

pub(crate) enum Move {
    Roll(u8),
    Play(Card, Option<Target>),
    Use(Tool, Option<Target>),
    /// A negative count is a sale.
    Trade(Company, i16),
}

impl Turn {
    fn may_trade(self) -> Result<(), Illegal> {
        let limit = FIGURES.trades_a_turn;
        require(self.trades < limit, Illegal::TooManyTrades { limit })
    }

    fn play(
        self,
        state: &State,
        seat: Seat,
        card: Card,
        on: Option<Target>,
    ) -> Result<Move, Illegal> {
        check_holds(state, seat, card)?;
        require(!self.has_played, Illegal::OneCard)?;
        require(state.card_targets(seat, card).contains(&on), Illegal::BadCardTarget { card })?;
        Ok(Move::Play(card, on))
    }

    fn buy(self, state: &State, seat: Seat, company: Company, count: u8) -> Result<Move, Illegal> {
        self.may_trade()?;
        let (room, limit) = (state.room_for_shares(seat, company), FIGURES.most_shares);
        check_count("count", count, limit)?;
        require(count <= room, Illegal::NoRoom { limit })?;
        state.afford(seat, state.share_price(company) * i64::from(count))?;
        Ok(Move::Trade(company, count.into()))
    }

    fn sell(self, state: &State, seat: Seat, company: Company, count: u8) -> Result<Move, Illegal> {
        self.may_trade()?;
        check_count("count", count, state.shares(seat, company))?;
        Ok(Move::Trade(company, -i16::from(count)))
    }
}

fn wield(state: &State, seat: Seat, tool: Tool, on: Option<Target>) -> Result<Move, Illegal> {
    require(state.players[seat].tools.contains(&tool), Illegal::NoSuchTool { tool })?;
    require(state.tool_targets(seat, tool).contains(&on), Illegal::BadToolTarget { tool })?;
    Ok(Move::Use(tool, on))
}

impl Menu<Isle> for Turn {
    type Answer = Move;
    type Error = Illegal;

    fn kind(&self) -> &str {
        "turn"
    }

    fn candidates(&self, state: &State, seat: Seat) -> impl IntoIterator<Item = Command> {
        let rolls = (1..=state.most_dice(seat)).rev().map(|dice| Command::Roll { dice });
        let cards = state.hands[seat].iter().filter(|_| !self.has_played).flat_map(move |&card| {
            state.card_targets(seat, card).into_iter().map(move |on| Command::Play { card, on })
        });
        let tools = state.players[seat].tools.iter().flat_map(move |&tool| {
            state.tool_targets(seat, tool).into_iter().map(move |on| Command::Use { tool, on })
        });
        let trades = Company::ALL.iter().flat_map(move |&company| {
            [
                Command::BuyShares {
                    company,
                    count: state.affordable_shares(seat, company).min(LOT),
                },
                Command::SellShares { company, count: state.shares(seat, company) },
            ]
        });
        rolls.chain(cards).chain(tools).chain(trades)
    }

    fn parse(&self, state: &State, seat: Seat, &command: &Command) -> Result<Move, Illegal> {
        match command {
            Command::Roll { dice } => {
                check_count("dice", dice, state.most_dice(seat)).map(|()| Move::Roll(dice))
            }
            Command::Play { card, on } => self.play(state, seat, card, on),
            Command::Use { tool, on } => wield(state, seat, tool, on),
            Command::BuyShares { company, count } => self.buy(state, seat, company, count),
            Command::SellShares { company, count } => self.sell(state, seat, company, count),
            _ => Err(not_now(self)),
        }
    }

    fn forms(&self, state: &State, seat: Seat) -> Vec<Form<Command>> {
        let trades = Company::ALL.iter().flat_map(|&company| {
            [
                (Command::BuyShares { company, count: 1 }, state.affordable_shares(seat, company)),
                (Command::SellShares { company, count: 1 }, state.shares(seat, company)),
            ]
        });
        let possible = trades.filter(|(_, most)| *most > 0 && self.may_trade().is_ok());
        possible.map(|(it, most)| Form::new(it).integer("count", 1..=most.into())).collect()
    }

    fn carries_clock(&self, command: &Command) -> Option<Duration> {
        match command {
            Command::Use { tool: Tool::Die, .. } => None,
            Command::Use { .. } | Command::BuyShares { .. } | Command::SellShares { .. } => {
                Some(REPEAT_BONUS)
            }
            _ => None,
        }
    }
}
