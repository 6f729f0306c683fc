//! What Tycoon asks, and which commands answer it.

use std::time::Duration;

use rondel_engine::{Form, Question, Refusal, Seat};

use super::illegal::require;
use super::rules::orders::{May, Order};
use super::{Command, Illegal, Money, Square, State, Tycoon};

/// What an order adds to a clock, in place of starting it again.
const ORDER_BONUS: Duration = Duration::from_secs(3);

/// A question with a few fixed commands, of which the first legal one is the default.
pub(crate) trait Menu: Copy + Send + 'static {
    type Answer: Send + 'static;
    const KIND: &str;

    /// The commands worth trying, legal or not.
    fn candidates(&self, state: &State, seat: Seat) -> impl IntoIterator<Item = Command>;
    fn read(&self, state: &State, seat: Seat, command: &Command) -> Result<Self::Answer, Illegal>;

    fn subject(&self) -> u64 {
        0
    }

    fn form(&self, _: &State, _: Seat) -> Option<Form<Command>> {
        None
    }

    /// A default that is an order, and not one of the menu's own commands.
    fn advice(&self, _: &State, _: Seat) -> Option<Command> {
        None
    }

    /// The menu as a question that nothing else answers.
    fn alone(self) -> Alone<Self> {
        Alone(self)
    }

    /// The menu as a question that the seat may also meet with an order.
    fn or_order(self, may: May) -> OrOrder<Self> {
        OrOrder(Alone(self), Manage(may))
    }
}

fn not_now(kind: &str) -> Illegal {
    Illegal::NotNow { kind: kind.to_owned() }
}

#[derive(Clone, Copy)]
pub(crate) struct Roll;

pub(crate) enum Opening {
    Throw,
    PayFine,
    UseRelease,
}

impl Menu for Roll {
    type Answer = Opening;
    const KIND: &str = "roll";

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        [Command::Roll, Command::PayFine, Command::UseRelease]
    }

    fn read(&self, state: &State, seat: Seat, command: &Command) -> Result<Opening, Illegal> {
        let jailed = require(state.is_jailed(seat), Illegal::NotInJail);
        match command {
            Command::Roll => Ok(Opening::Throw),
            Command::PayFine => {
                jailed.and(state.check_cash(seat, state.jail_fine().amount))?;
                Ok(Opening::PayFine)
            }
            Command::UseRelease => {
                let holds_one = !state.players[seat].release_cards.is_empty();
                jailed.and(require(holds_one, Illegal::NoReleaseCard))?;
                Ok(Opening::UseRelease)
            }
            _ => Err(not_now(Self::KIND)),
        }
    }
}

/// Answered with whether the mover buys.
#[derive(Clone, Copy)]
pub(crate) struct Buy(pub Square);

impl Menu for Buy {
    type Answer = bool;
    const KIND: &str = "buy";

    fn subject(&self) -> u64 {
        self.0.0.into()
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        [Command::Decline, Command::Buy]
    }

    fn read(&self, state: &State, seat: Seat, command: &Command) -> Result<bool, Illegal> {
        match command {
            Command::Decline => Ok(false),
            Command::Buy => state.check_cash(seat, state.board.title(self.0).price).map(|()| true),
            _ => Err(not_now(Self::KIND)),
        }
    }
}

/// Answered with a bid, or with none to pass.
#[derive(Clone, Copy)]
pub(crate) struct Bid(pub Square);

fn high_bid(state: &State) -> Money {
    state.auction.map_or(0, |auction| auction.high)
}

impl Menu for Bid {
    type Answer = Option<Money>;
    const KIND: &str = "bid";

    fn subject(&self) -> u64 {
        self.0.0.into()
    }

    fn candidates(&self, state: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        let bids = [1, 10, 50, 100].map(|step| Command::Bid { amount: high_bid(state) + step });
        [Command::Pass].into_iter().chain(bids)
    }

    fn form(&self, state: &State, seat: Seat) -> Option<Form<Command>> {
        let range = high_bid(state) + 1..=state.cash(seat);
        let least = Command::Bid { amount: *range.start() };
        (!range.is_empty()).then(|| Form::new(least).integer("amount", range))
    }

    fn read(&self, state: &State, seat: Seat, command: &Command) -> Result<Self::Answer, Illegal> {
        match *command {
            Command::Pass => Ok(None),
            Command::Bid { amount } => {
                let least = high_bid(state) + 1;
                require(amount >= least, Illegal::BidTooLow { least })?;
                state.check_cash(seat, amount).map(|()| Some(amount))
            }
            _ => Err(not_now(Self::KIND)),
        }
    }
}

/// Asked about the debt with this id. Cash is raised by orders, so the only answer is to give up.
#[derive(Clone, Copy)]
pub(crate) struct Settle(pub u32);

pub(crate) struct GiveUp;

impl Menu for Settle {
    type Answer = GiveUp;
    const KIND: &str = "debt";

    fn subject(&self) -> u64 {
        self.0.into()
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        [Command::Bankrupt]
    }

    fn advice(&self, state: &State, seat: Seat) -> Option<Command> {
        state.check_bankrupt(seat).err().and_then(|_| state.way_to_raise(seat))
    }

    fn read(&self, state: &State, seat: Seat, command: &Command) -> Result<GiveUp, Illegal> {
        match command {
            Command::Bankrupt => state.check_bankrupt(seat).map(|()| GiveUp),
            _ => Err(not_now(Self::KIND)),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Inherit(pub Square);

pub(crate) enum Mortgage {
    Keep,
    Lift,
}

impl Menu for Inherit {
    type Answer = Mortgage;
    const KIND: &str = "inherit";

    fn subject(&self) -> u64 {
        self.0.0.into()
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        [Command::Keep, Command::Unmortgage { square: self.0 }]
    }

    fn read(&self, state: &State, seat: Seat, command: &Command) -> Result<Mortgage, Illegal> {
        match *command {
            Command::Keep => Ok(Mortgage::Keep),
            Command::Unmortgage { square } => {
                require(square == self.0, Illegal::OtherDeed { square: self.0 })?;
                state.check_unmortgage(seat, square).map(|()| Mortgage::Lift)
            }
            _ => Err(not_now(Self::KIND)),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct EndTurn;

impl Menu for EndTurn {
    type Answer = ();
    const KIND: &str = "end_turn";

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        [Command::EndTurn]
    }

    fn read(&self, _: &State, _: Seat, command: &Command) -> Result<(), Illegal> {
        if *command == Command::EndTurn { Ok(()) } else { Err(not_now(Self::KIND)) }
    }
}

pub(crate) struct Alone<M>(M);

impl<M: Menu> Question<Tycoon> for Alone<M> {
    type Answer = M::Answer;

    fn kind(&self) -> &str {
        M::KIND
    }

    fn subject(&self) -> u64 {
        self.0.subject()
    }

    fn choices(&self, state: &State, seat: Seat) -> Vec<Command> {
        let candidates = self.0.candidates(state, seat).into_iter();
        candidates.filter(|command| self.0.read(state, seat, command).is_ok()).collect()
    }

    fn forms(&self, state: &State, seat: Seat) -> Vec<Form<Command>> {
        self.0.form(state, seat).into_iter().collect()
    }

    fn parse(&self, state: &State, seat: Seat, command: &Command) -> Result<M::Answer, Refusal> {
        Ok(self.0.read(state, seat, command)?)
    }
}

/// Any order that is allowed.
pub(crate) struct Manage(pub May);

impl Question<Tycoon> for Manage {
    type Answer = Order;

    fn kind(&self) -> &str {
        "manage"
    }

    fn choices(&self, state: &State, seat: Seat) -> Vec<Command> {
        state.orders(seat, self.0).collect()
    }

    fn forms(&self, state: &State, seat: Seat) -> Vec<Form<Command>> {
        if self.0 >= May::RaiseAndTrade { state.offer_forms(seat) } else { Vec::new() }
    }

    fn parse(&self, state: &State, seat: Seat, command: &Command) -> Result<Order, Refusal> {
        Ok(state.check_order(seat, command).unwrap_or_else(|| Err(not_now(self.kind())))?)
    }
}

pub(crate) struct OrOrder<M>(Alone<M>, Manage);

pub(crate) enum Reply<Answer> {
    Answer(Answer),
    Order(Order),
}

impl<M: Menu> Question<Tycoon> for OrOrder<M> {
    type Answer = Reply<M::Answer>;

    fn kind(&self) -> &str {
        M::KIND
    }

    fn subject(&self) -> u64 {
        self.0.subject()
    }

    fn choices(&self, state: &State, seat: Seat) -> Vec<Command> {
        let advice = self.0.0.advice(state, seat);
        let orders = self.1.choices(state, seat).into_iter();
        let others = orders.filter(|order| Some(order) != advice.as_ref());
        advice.clone().into_iter().chain(self.0.choices(state, seat)).chain(others).collect()
    }

    fn default(&self, state: &State, seat: Seat) -> Command {
        self.0.0.advice(state, seat).unwrap_or_else(|| self.0.default(state, seat))
    }

    fn forms(&self, state: &State, seat: Seat) -> Vec<Form<Command>> {
        [self.0.forms(state, seat), self.1.forms(state, seat)].concat()
    }

    fn parse(&self, state: &State, seat: Seat, command: &Command) -> Result<Self::Answer, Refusal> {
        if self.1.0.allows(command) {
            self.1.parse(state, seat, command).map(Reply::Order)
        } else {
            self.0.parse(state, seat, command).map(Reply::Answer)
        }
    }

    fn carries_clock(&self, command: &Command) -> Option<Duration> {
        self.1.0.allows(command).then_some(ORDER_BONUS)
    }
}
