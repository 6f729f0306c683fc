//! All that acts by itself, each a script. A tick is a day.
//!
//! Whatever a script draws, everybody sees at once. Otherwise it would keep a secret that no fork
//! could redraw.

mod calendar;
mod spirits;
mod wanderers;

use rondel_engine::Seat;
use rondel_engine::scripts::{Script, ScriptId};

use super::event::Figure;
use super::map::Kind;
use super::pieces::{Charm, Outlook};
use super::{Company, Money, Spirit, Square, Wanderer, Weather};
pub(crate) use spirits::Start;

type Me = rondel_engine::scripts::Me<Part>;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    /// With the days until the week's end.
    Calendar {
        days: u8,
    },
    Weather,
    Market(Company),
    Spirit(Spirit, Start),
    Thief {
        warden: ScriptId,
    },
    Warden,
    Pedlar,
    Walk {
        who: Wanderer,
        to: Kind,
    },
    Charm {
        seat: Seat,
        charm: Charm,
        turns: u8,
    },
    Spell {
        street: u8,
        days: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Owner {
    Island,
    /// A storm pauses them.
    Wanderers,
    /// They end when it leaves.
    Seat(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cue {
    /// The mover has stopped there, and has yet to pay or buy.
    StoppedAt(Square),
    /// A turn that is missed does not count.
    TurnEnded(Seat),
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Come(Seat),
    Begone,
    Robbery,
}

/// `flow/orders.rs` carries these out.
pub(crate) enum Order {
    /// A number below this one.
    Draw(u32),
    WhoMoves,
    WhereIs(Kind),
    /// A square by chance.
    Anywhere,
    /// Where the thief is, while he carries loot.
    Trail,
    /// With the roads, and by chance at a fork.
    Stroll(Figure, u8),
    /// By the shortest way, against the roads if need be.
    Head {
        figure: Figure,
        toward: Square,
        steps: u8,
    },
    Rob,
    Appear(Figure, Square),
    Vanish(Figure),
    Possess(Spirit, Seat),
    Stay(Spirit, u8),
    Gift(Seat, Money),
    /// That percentage of its cash goes to the pot.
    Skim(Seat, Money),
    RaiseLowest(Seat),
    ToppleUnder(Seat),
    GiveTool(Seat),
    Stash,
    Arrest,
    Weather(Weather),
    Outlook(Company, Outlook),
    Drift(Company),
    PayDay,
    Lottery,
    CharmWanes {
        seat: Seat,
        charm: Charm,
        left: u8,
    },
    SpellWanes {
        street: u8,
        left: u8,
    },
}

#[derive(Clone, Copy)]
pub(crate) enum Reply {
    Done,
    Number(u32),
    Seat(Seat),
    Square(Option<Square>),
}

impl Reply {
    fn number(self) -> u32 {
        if let Self::Number(number) = self { number } else { panic!("that order gives no number") }
    }

    fn seat(self) -> Seat {
        if let Self::Seat(seat) = self { seat } else { panic!("that order gives no seat") }
    }

    fn any_square(self) -> Option<Square> {
        if let Self::Square(square) = self { square } else { None }
    }

    fn square(self) -> Square {
        self.any_square().expect("that order gives a square")
    }
}

impl Script for Part {
    type Owner = Owner;
    type Order = Order;
    type Reply = Reply;
    type Event = Cue;
    type Message = Message;
    type Output = ();

    async fn run(self, me: &mut Me) {
        match self {
            Self::Calendar { days } => calendar::week(me, days).await,
            Self::Weather => calendar::weather(me).await,
            Self::Market(company) => calendar::market(me, company).await,
            Self::Spirit(spirit, start) => spirits::live(me, spirit, start).await,
            Self::Thief { warden } => wanderers::thief(me, warden).await,
            Self::Warden => wanderers::warden(me).await,
            Self::Pedlar => wanderers::pedlar(me).await,
            Self::Walk { who, to } => wanderers::walk(me, who, to).await,
            Self::Charm { seat, charm, turns } => {
                for left in (0..turns).rev() {
                    me.until(Cue::TurnEnded(seat)).await;
                    me.order(Order::CharmWanes { seat, charm, left }).await;
                }
            }
            Self::Spell { street, days } => {
                for left in (0..days).rev() {
                    me.sleep(1).await;
                    me.order(Order::SpellWanes { street, left }).await;
                }
            }
        }
    }
}

async fn one_in(me: &mut Me, odds: u32) -> bool {
    me.order(Order::Draw(odds)).await.number() == 0
}
