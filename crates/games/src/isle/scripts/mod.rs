//! All that acts by itself, each a script. A tick is a day.
//!
//! Whatever a script draws, everybody sees at once. Otherwise it would keep a secret that no fork
//! could redraw.

mod calendar;
mod spirits;
mod wanderers;

use rondel_engine::Seat;
use rondel_engine::scripts::{AnyReply, ReplyTo, Script, ScriptId};

use super::event::Figure;
use super::map::Kind;
use super::pieces::{Charm, Outlook};
use super::{Company, Money, Spirit, Square, Wanderer, Weather};
pub(crate) use spirits::Start;

type Me = rondel_engine::scripts::Me<IsleScript>;

#[derive(Clone, Copy, Debug)]
pub(crate) enum IsleScript {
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
pub(crate) enum ScriptEvent {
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
    Draw(u32, ReplyTo<u32>),
    WhoMoves(ReplyTo<Seat>),
    WhereIs(Kind, ReplyTo<Square>),
    /// A square by chance.
    Anywhere(ReplyTo<Square>),
    /// Where the thief is, while he carries loot.
    Trail(ReplyTo<Option<Square>>),
    /// With the roads, and by chance at a fork. The reply is where the figure then is.
    Stroll(Figure, u8, ReplyTo<Option<Square>>),
    /// By the shortest way, against the roads if need be.
    Head {
        figure: Figure,
        toward: Square,
        steps: u8,
        reply: ReplyTo<Option<Square>>,
    },
    /// The reply is how many were robbed.
    Rob(ReplyTo<u32>),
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

impl Script for IsleScript {
    type Owner = Owner;
    type Order = Order;
    type Reply = AnyReply;
    type Event = ScriptEvent;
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
                    me.until(ScriptEvent::TurnEnded(seat)).await;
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

async fn draw(me: &mut Me, bound: u32) -> u32 {
    me.request(|reply| Order::Draw(bound, reply)).await
}

async fn one_in(me: &mut Me, odds: u32) -> bool {
    draw(me, odds).await == 0
}

const ON_THE_MAP: &str = "a figure appears before it moves";

async fn stroll(me: &mut Me, figure: Figure, steps: u8) -> Square {
    me.request(|reply| Order::Stroll(figure, steps, reply)).await.expect(ON_THE_MAP)
}

/// Returns whether the figure has arrived.
async fn head(me: &mut Me, figure: Figure, toward: Square, steps: u8) -> bool {
    let reached = me.request(|reply| Order::Head { figure, toward, steps, reply }).await;
    reached.expect(ON_THE_MAP) == toward
}
