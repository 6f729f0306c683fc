//! What happened. Every change of cash is a `paid`.

use rondel_engine::Seat;
use schemars::JsonSchema;
use serde::Serialize;

use super::pieces::{Charm, Outlook, Spell};
use super::scripted::Deed;
use super::state::Attack;
use super::{Card, Company, Money, Spirit, Square, Target, Tool, Wanderer, Weather};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    DayBegan {
        round: u16,
    },
    IndexRose {
        index: Money,
    },
    WeatherTurned {
        weather: Weather,
    },
    TurnBegan {
        seat: Seat,
    },
    /// A turn spent in hospital or asleep, with how many more there will be.
    TurnMissed {
        seat: Seat,
        hospital: bool,
        left: u8,
    },
    /// `dice` is empty for a snail and for a chosen die. `steps` allows for the weather.
    Rolled {
        seat: Seat,
        dice: Vec<u8>,
        steps: u8,
    },
    /// One square.
    Stepped {
        seat: Seat,
        to: Square,
    },
    /// The walk's end.
    Stopped {
        seat: Seat,
        square: Square,
        #[serde(skip_serializing_if = "Option::is_none")]
        shortfall: Option<Shortfall>,
    },
    /// Null is the island, or whatever `reason` names.
    Paid {
        from: Option<Seat>,
        to: Option<Seat>,
        amount: Money,
        reason: Reason,
        /// The whole toll, if this is the part of it that a bankrupt can pay.
        #[serde(skip_serializing_if = "Option::is_none")]
        owed: Option<Money>,
        /// The object of the map whose script ordered it.
        #[serde(skip_serializing_if = "Option::is_none")]
        object: Option<u8>,
    },
    /// Added to savings.
    InterestPaid {
        seat: Seat,
        amount: Money,
    },
    PointsGained {
        seat: Seat,
        points: u16,
    },
    /// `from` is the owner that it was seized from.
    Bought {
        seat: Seat,
        square: Square,
        from: Option<Seat>,
    },
    /// Back to the island, with its building.
    Sold {
        seat: Seat,
        square: Square,
    },
    Raised {
        square: Square,
        owner: Option<Seat>,
        level: u8,
    },
    Toppled {
        square: Square,
        owner: Option<Seat>,
        level: u8,
    },
    TollWaived {
        seat: Seat,
        square: Square,
        because: Waiver,
    },
    /// `card` is null for those who may not know it. `from` is the rival that it was taken from.
    CardGained {
        seat: Seat,
        card: Option<Card>,
        from: Option<Seat>,
        points: u16,
    },
    CardPlayed {
        seat: Seat,
        card: Card,
        on: Option<Target>,
        /// The attack that a shield or a mirror answers.
        #[serde(skip_serializing_if = "Option::is_none")]
        against: Option<Attack>,
    },
    /// An attack has met no shield, and `to` is who suffers it after all mirrors.
    Struck {
        card: Card,
        from: Seat,
        to: Seat,
    },
    /// With 0 turns it has worn off.
    Charmed {
        seat: Seat,
        charm: Charm,
        turns: u8,
    },
    /// With 0 days it is over.
    SpellCast {
        street: u8,
        spell: Spell,
        days: u8,
    },
    /// `points` is 0 for a gift.
    ToolGained {
        seat: Seat,
        tool: Tool,
        points: u16,
    },
    ToolUsed {
        seat: Seat,
        tool: Tool,
        on: Option<Target>,
    },
    /// The seat has met a roadblock, a mine or a bomb, which leaves the square.
    Triggered {
        seat: Seat,
        tool: Tool,
        square: Square,
    },
    /// With nobody to take it, it was banished.
    BombPassed {
        from: Seat,
        to: Option<Seat>,
    },
    BombExploded {
        seat: Seat,
        square: Square,
    },
    /// Its token is now on `square`, and it has lost any vehicle.
    Hospitalised {
        seat: Seat,
        square: Square,
        turns: u8,
    },
    /// `count` is negative for a sale, and `price` is 0 for a gift.
    SharesTraded {
        seat: Seat,
        company: Company,
        count: i16,
        price: Money,
    },
    SharesMoved {
        company: Company,
        price: Money,
        change: Money,
    },
    OutlookChanged {
        company: Company,
        outlook: Outlook,
    },
    /// Each pick is a seat and its number. `prize` is what each winner gets.
    LotteryDrawn {
        picks: Vec<(Seat, u8)>,
        number: u8,
        winners: Vec<Seat>,
        prize: Money,
    },
    /// It has come onto the map.
    Appeared {
        figure: Figure,
        square: Square,
    },
    Roamed {
        figure: Figure,
        path: Vec<Square>,
    },
    /// It has left the map, or its host.
    Vanished {
        figure: Figure,
        host: Option<Seat>,
    },
    Possessed {
        seat: Seat,
        spirit: Spirit,
    },
    /// The thief has reached the cave.
    Stashed {
        loot: Money,
    },
    /// The warden has caught the thief, and the loot goes to the lottery's pot.
    Arrested {
        loot: Money,
    },
    /// `owed` is the toll, and `paid` is what the seat's belongings fetched towards it.
    Bankrupt {
        seat: Seat,
        creditor: Seat,
        owed: Money,
        paid: Money,
    },
    Resigned {
        seat: Seat,
    },
    /// The script of one of the map's objects has done something.
    Script {
        object: u8,
        deed: Box<Deed>,
    },
}

/// A plot asks for more than the cash of whoever has stopped on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Shortfall {
    /// `land`, `building` or `toll`.
    pub reason: Reason,
    pub cost: Money,
    pub cash: Money,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Salary,
    Land,
    Building,
    Toll,
    Sale,
    /// Into savings, or out of them.
    Savings,
    Shares,
    Dividend,
    Ticket,
    Prize,
    Levy,
    /// A gift of Plenty, or a loss to Want.
    Spirit,
    Theft,
    /// The thief's hoard.
    Hoard,
    /// What somebody who leaves still had.
    Forfeit,
    /// One of the map's scripts ordered it.
    Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Waiver {
    Plenty,
    Passport,
    Closure,
    /// The owner is in hospital.
    Hospital,
}

/// Something that a script moves about the map. On the wire it is just its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Figure {
    Spirit(Spirit),
    Wanderer(Wanderer),
}
