//! All that is on the island. It is plain data: `rules/` has the functions over it.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use rondel_engine::scripts::{ScriptId, Scripts};
use rondel_engine::{BySeat, Dice, Seat};
use schemars::JsonSchema;
use serde::Serialize;

use super::pieces::{Charm, Outlook, Spell};
use super::scripted::{Running, Shown};
use super::scripts::IsleScript;
use super::{Card, Company, Map, Money, Spirit, Square, Tool, Wanderer, Weather};

/// It dereferences to the part that everybody can see.
#[derive(Clone)]
pub struct State {
    pub(crate) map: Arc<Map>,
    pub(crate) island: Island,
    /// Secret, and sorted, so that their order tells nothing.
    pub(crate) hands: BySeat<Vec<Card>>,
    /// The cards that a shop is showing to the mover alone.
    pub(crate) offer: Vec<Card>,
    pub(crate) scripts: Scripts<IsleScript>,
    /// The map's own scripts, if it has any.
    pub(crate) running: Option<Box<Running>>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Island {
    /// A round is a day, and the first is 1.
    pub round: u16,
    pub max_rounds: u16,
    pub turn: Seat,
    /// The price index, in percent.
    pub index: Money,
    /// The average net worth at which the index is 100.
    pub par: Money,
    pub weather: Weather,
    pub players: BySeat<Player>,
    /// By square. One that is no plot has no owner and stays at level 0.
    pub plots: Vec<Plot>,
    /// By street.
    pub spells: Vec<Option<Lasting<Spell>>>,
    /// The roadblocks, mines and bombs that lie on the map.
    pub hazards: Vec<Hazard>,
    pub spirits: Vec<Haunt>,
    pub wanderers: Vec<Whereabouts>,
    pub stocks: Vec<Stock>,
    /// The lottery's.
    pub pot: Money,
    /// What the thief carries.
    pub loot: Money,
    /// What he has hidden in the cave.
    pub hoard: Money,
    /// How many the mover has yet to take.
    pub steps: u8,
    pub attack: Option<Attack>,
    /// What the mover is selling land for.
    pub debt: Option<Debt>,
    /// It is left out on a map without scripts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scripted: Option<Box<Shown>>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Player {
    pub out: bool,
    pub square: Square,
    pub cash: Money,
    pub savings: Money,
    pub points: u16,
    /// In the order of `stocks`.
    pub shares: [u8; Company::ALL.len()],
    pub tools: Vec<Tool>,
    pub vehicle: Option<Tool>,
    /// The steps left on the fuse of a bomb that it carries.
    pub bomb: Option<u8>,
    /// The turns that it has yet to miss there.
    pub hospital: u8,
    pub asleep: u8,
    pub charms: Vec<Lasting<Charm>>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema)]
pub struct Plot {
    pub owner: Option<Seat>,
    pub level: u8,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Lasting{Kind}")]
pub struct Lasting<Kind> {
    pub kind: Kind,
    /// Turns for a charm, and days for a spell.
    pub left: u8,
    /// It counts them down.
    #[serde(skip)]
    pub(crate) script: ScriptId,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Hazard {
    pub tool: Tool,
    pub square: Square,
}

/// A spirit roams on a square, or rides a host, or with neither is away.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Haunt {
    pub spirit: Spirit,
    pub square: Option<Square>,
    pub host: Option<Seat>,
    /// How many more of its host's turns it stays for.
    pub turns: u8,
    #[serde(skip)]
    pub(crate) script: ScriptId,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Whereabouts {
    pub wanderer: Wanderer,
    pub square: Option<Square>,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Stock {
    pub company: Company,
    pub price: Money,
    /// Its last move.
    pub change: Money,
    pub outlook: Outlook,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Attack {
    pub card: Card,
    pub from: Seat,
    pub to: Seat,
    /// How often it has been turned round.
    pub mirrors: u8,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Debt {
    pub creditor: Seat,
    pub amount: Money,
    /// What has been drawn from savings towards it.
    pub from_savings: Money,
    /// What the shares that were sold towards it fetched.
    pub from_shares: Money,
    /// What is still to be raised.
    pub short: Money,
}

impl Deref for State {
    type Target = Island;

    fn deref(&self) -> &Island {
        &self.island
    }
}

impl DerefMut for State {
    fn deref_mut(&mut self) -> &mut Island {
        &mut self.island
    }
}

impl State {
    pub fn script_failures(&self) -> u32 {
        self.scripts.failures() + self.map_scripts().map_or(0, Running::failure_count)
    }

    /// Cards come from an endless deck, so all that others know of a hand is its size.
    pub(crate) fn redraw(&mut self, viewer: Seat, dice: &mut Dice) {
        let offer = (self.island.turn, &mut self.offer);
        let hands = (0..).map(Seat::new).zip(self.hands.values_mut());
        for (_, cards) in hands.chain([offer]).filter(|(holder, _)| *holder != viewer) {
            cards.fill_with(|| Card::draw(dice));
            cards.sort();
        }
    }
}
