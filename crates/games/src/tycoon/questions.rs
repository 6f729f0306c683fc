//! What Tycoon asks, and which commands answer it.

use std::time::Duration;

use rondel_engine::{Form, Menu, MenuQuestion, Question, Refusal, Seat};

use super::illegal::require;
use super::rules::orders::{May, Order};
use super::{Command, Illegal, Money, Square, State, Tycoon};

/// What an order adds to a clock, in place of starting it again.
const ORDER_BONUS: Duration = Duration::from_secs(3);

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

impl Roll {
    pub(crate) const KIND: &str = "roll";
}

impl Menu<Tycoon> for Roll {
    type Answer = Opening;
    type Error = Illegal;

    fn kind(&self) -> &str {
        Self::KIND
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        [Command::Roll, Command::PayFine, Command::UseRelease]
    }

    fn parse(&self, state: &State, seat: Seat, command: &Command) -> Result<Opening, Illegal> {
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
            _ => Err(not_now(self.kind())),
        }
    }
}

/// Answered with whether the mover buys.
#[derive(Clone, Copy)]
pub(crate) struct Buy(pub Square);

impl Buy {
    pub(crate) const KIND: &str = "buy";
}

impl Menu<Tycoon> for Buy {
    type Answer = bool;
    type Error = Illegal;

    fn kind(&self) -> &str {
        Self::KIND
    }

    fn subject(&self) -> u64 {
        self.0.0.into()
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        [Command::Decline, Command::Buy]
    }

    fn parse(&self, state: &State, seat: Seat, command: &Command) -> Result<bool, Illegal> {
        match command {
            Command::Decline => Ok(false),
            Command::Buy => state.check_cash(seat, state.board.title(self.0).price).map(|()| true),
            _ => Err(not_now(self.kind())),
        }
    }
}

/// Answered with a bid, or with none to pass.
#[derive(Clone, Copy)]
pub(crate) struct Bid(pub Square);

fn high_bid(state: &State) -> Money {
    state.auction.map_or(0, |auction| auction.high)
}

impl Bid {
    pub(crate) const KIND: &str = "bid";
}

impl Menu<Tycoon> for Bid {
    type Answer = Option<Money>;
    type Error = Illegal;

    fn kind(&self) -> &str {
        Self::KIND
    }

    fn subject(&self) -> u64 {
        self.0.0.into()
    }

    fn candidates(&self, state: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        let bids = [1, 10, 50, 100].map(|step| Command::Bid { amount: high_bid(state) + step });
        [Command::Pass].into_iter().chain(bids)
    }

    fn forms(&self, state: &State, seat: Seat) -> Vec<Form<Command>> {
        let range = high_bid(state) + 1..=state.cash(seat);
        let least = Command::Bid { amount: *range.start() };
        Vec::from_iter((!range.is_empty()).then(|| Form::new(least).integer("amount", range)))
    }

    fn parse(&self, state: &State, seat: Seat, command: &Command) -> Result<Self::Answer, Illegal> {
        match *command {
            Command::Pass => Ok(None),
            Command::Bid { amount } => {
                let least = high_bid(state) + 1;
                require(amount >= least, Illegal::BidTooLow { least })?;
                state.check_cash(seat, amount).map(|()| Some(amount))
            }
            _ => Err(not_now(self.kind())),
        }
    }
}

/// Asked about the debt with this id. Cash is raised by orders, so the only answer is to give up.
#[derive(Clone, Copy)]
pub(crate) struct Settle(u32);

impl Settle {
    /// A debtor who can still raise the cash does so by default.
    pub(crate) fn or_raise(debt: u32) -> OrOrder<Self> {
        let default_order = |state: &State, seat| {
            state.check_bankrupt(seat).err().and_then(|_| state.way_to_raise(seat))
        };
        OrOrder { default_order, ..OrOrder::new(Self(debt), May::RaiseAndTrade) }
    }
}

pub(crate) struct GiveUp;

impl Menu<Tycoon> for Settle {
    type Answer = GiveUp;
    type Error = Illegal;

    fn kind(&self) -> &str {
        "debt"
    }

    fn subject(&self) -> u64 {
        self.0.into()
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        [Command::Bankrupt]
    }

    fn parse(&self, state: &State, seat: Seat, command: &Command) -> Result<GiveUp, Illegal> {
        match command {
            Command::Bankrupt => state.check_bankrupt(seat).map(|()| GiveUp),
            _ => Err(not_now(self.kind())),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Inherit(pub Square);

pub(crate) enum Mortgage {
    Keep,
    Lift,
}

impl Inherit {
    pub(crate) const KIND: &str = "inherit";
}

impl Menu<Tycoon> for Inherit {
    type Answer = Mortgage;
    type Error = Illegal;

    fn kind(&self) -> &str {
        Self::KIND
    }

    fn subject(&self) -> u64 {
        self.0.0.into()
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        [Command::Keep, Command::Unmortgage { square: self.0 }]
    }

    fn parse(&self, state: &State, seat: Seat, command: &Command) -> Result<Mortgage, Illegal> {
        match *command {
            Command::Keep => Ok(Mortgage::Keep),
            Command::Unmortgage { square } => {
                require(square == self.0, Illegal::OtherDeed { square: self.0 })?;
                state.check_unmortgage(seat, square).map(|()| Mortgage::Lift)
            }
            _ => Err(not_now(self.kind())),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct EndTurn;

impl EndTurn {
    pub(crate) const KIND: &str = "end_turn";
}

impl Menu<Tycoon> for EndTurn {
    type Answer = ();
    type Error = Illegal;

    fn kind(&self) -> &str {
        Self::KIND
    }

    fn candidates(&self, _: &State, _: Seat) -> impl IntoIterator<Item = Command> {
        [Command::EndTurn]
    }

    fn parse(&self, _: &State, _: Seat, command: &Command) -> Result<(), Illegal> {
        if *command == Command::EndTurn { Ok(()) } else { Err(not_now(self.kind())) }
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

/// A menu that its seat may also meet with an order.
pub(crate) struct OrOrder<M> {
    menu: MenuQuestion<M>,
    orders: Manage,
    /// An order that takes the place of the menu's own default.
    default_order: fn(&State, Seat) -> Option<Command>,
}

pub(crate) enum Reply<Answer> {
    Answer(Answer),
    Order(Order),
}

impl<M: Menu<Tycoon>> OrOrder<M> {
    pub(crate) fn new(menu: M, may: May) -> Self {
        Self { menu: menu.into_question(), orders: Manage(may), default_order: |_, _| None }
    }
}

impl<M: Menu<Tycoon>> Question<Tycoon> for OrOrder<M> {
    type Answer = Reply<M::Answer>;

    fn kind(&self) -> &str {
        self.menu.kind()
    }

    fn subject(&self) -> u64 {
        self.menu.subject()
    }

    fn choices(&self, state: &State, seat: Seat) -> Vec<Command> {
        let first = (self.default_order)(state, seat);
        let orders = self.orders.choices(state, seat).into_iter();
        let others = orders.filter(|order| Some(order) != first.as_ref());
        first.clone().into_iter().chain(self.menu.choices(state, seat)).chain(others).collect()
    }

    fn default(&self, state: &State, seat: Seat) -> Command {
        (self.default_order)(state, seat).unwrap_or_else(|| self.menu.default(state, seat))
    }

    fn forms(&self, state: &State, seat: Seat) -> Vec<Form<Command>> {
        [self.menu.forms(state, seat), self.orders.forms(state, seat)].concat()
    }

    fn parse(&self, state: &State, seat: Seat, command: &Command) -> Result<Self::Answer, Refusal> {
        if self.orders.0.allows(command) {
            self.orders.parse(state, seat, command).map(Reply::Order)
        } else {
            self.menu.parse(state, seat, command).map(Reply::Answer)
        }
    }

    fn carries_clock(&self, command: &Command) -> Option<Duration> {
        self.orders.0.allows(command).then_some(ORDER_BONUS)
    }
}
