//! What one viewer sees, with the sums that a page or a bot would otherwise need the rules for.

use std::borrow::Cow;
use std::ops::Deref;
use std::sync::Arc;

use rondel_engine::scripts::Scripts;
use rondel_engine::{BySeat, Seat};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

use super::figures::{FIGURES, Figures};
use super::rules::quotes::Route;
use super::state::Island;
use super::{Card, Map, Money, State, Tool};

/// On the wire it is its [`Sight`] and its [`Quotes`] in one object. A bot makes a view for every
/// decision, so the quotes are worked out only when they are written or asked for.
#[derive(Clone, Debug)]
pub struct View {
    pub(crate) sight: Sight,
    map: Arc<Map>,
    viewer: Option<Seat>,
}

/// The island, the viewer's cards, and the sums that are the same for everybody.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Sight {
    #[serde(flatten)]
    pub island: Island,
    /// The viewer's own cards; null for a spectator.
    pub hand: Option<Vec<Card>>,
    /// The cards that a shop is showing to the viewer.
    pub offer: Vec<Card>,
    pub hand_sizes: BySeat<u8>,
    pub worth: BySeat<Money>,
    /// By square: what an ordinary visitor would pay there now.
    pub tolls: Vec<Money>,
    /// By square: what the plot costs now with its building, or 0 where there is none.
    pub prices: Vec<Money>,
    /// By street: what one more level costs now.
    pub building_costs: Vec<Money>,
    /// What a lottery ticket costs now.
    pub ticket: Money,
}

/// What things would cost or bring, if they happened now.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Quotes {
    /// By square: what the viewer would pay to stop there now. Empty for a spectator.
    pub dues: Vec<Money>,
    /// Where the mover's roads at a fork lead, or the numbers of its chosen die.
    pub routes: Vec<Route>,
    /// By street and then by level: what one plot adds to the toll now.
    pub toll_ladders: Vec<[Money; FIGURES.toll_percent.len()]>,
    /// By square: what a debtor gets for the plot. Empty unless there is a debt.
    pub sale_prices: Vec<Money>,
    /// What a levy would take from each seat now.
    pub levies: BySeat<Money>,
    /// What the harbour pays now.
    pub salary: Money,
    /// What Plenty gives now.
    pub plenty_gift: Money,
    /// The days until interest, dividends and the lottery; null if the match ends first.
    pub payday: Option<u8>,
}

#[derive(Serialize, JsonSchema)]
struct Wire<'a> {
    #[serde(flatten)]
    sight: &'a Sight,
    #[serde(flatten)]
    quotes: Quotes,
}

impl View {
    pub(crate) fn of(state: &State, viewer: Option<Seat>) -> Self {
        Self { sight: Sight::of(state, viewer), map: state.map.clone(), viewer }
    }

    /// They come from a state with no cards in it, and so can give no secret away.
    pub fn quotes(&self) -> Quotes {
        let state = State {
            map: self.map.clone(),
            island: self.island.clone(),
            hands: self.hand_sizes.map(|_, _| Vec::new()),
            offer: Vec::new(),
            scripts: Scripts::new(),
            running: None,
        };
        Quotes::of(&state, self.viewer)
    }
}

impl Deref for View {
    type Target = Sight;

    fn deref(&self) -> &Sight {
        &self.sight
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Wire { sight: &self.sight, quotes: self.quotes() }.serialize(serializer)
    }
}

impl JsonSchema for View {
    fn schema_name() -> Cow<'static, str> {
        "View".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Wire::json_schema(generator)
    }
}

impl Quotes {
    fn of(state: &State, viewer: Option<Seat>) -> Self {
        let map = &state.map;
        let player = viewer.filter(|seat| state.players.get(*seat).is_some());
        let dues =
            |seat| map.all().map(|it| state.toll_on_arrival(seat, it).unwrap_or(0)).collect();
        let ladder = |plot| FIGURES.toll_percent.map(|percent| state.toll_at(plot, percent));
        let sale_prices = || map.all().map(|square| state.sale_price(square)).collect();
        Self {
            dues: player.map(dues).unwrap_or_default(),
            routes: state.routes(),
            toll_ladders: map.streets.iter().map(|it| ladder(it.plots[0])).collect(),
            sale_prices: state.debt.map(|_| sale_prices()).unwrap_or_default(),
            levies: state.players.map(|seat, _| state.share_of_cash(seat, FIGURES.levy_percent)),
            salary: state.salary(),
            plenty_gift: state.indexed(FIGURES.plenty_gift),
            payday: state.payday(),
        }
    }
}

impl Sight {
    fn of(state: &State, viewer: Option<Seat>) -> Self {
        let map = &state.map;
        let charges = |it| state.plot(it).owner.is_some() && state.owner_waives(it).is_none();
        let toll = |square| if charges(square) { state.toll(square) } else { 0 };
        Self {
            island: state.island.clone(),
            hand: viewer.and_then(|seat| state.hands.get(seat)).cloned(),
            offer: if viewer == Some(state.turn) { state.offer.clone() } else { Vec::new() },
            hand_sizes: state.hands.map(|_, hand| hand.len() as u8),
            worth: state.players.map(|seat, _| state.worth(seat)),
            tolls: map.all().map(toll).collect(),
            prices: map.all().map(|square| state.price(square)).collect(),
            building_costs: map.streets.iter().map(|it| state.building_cost(it.plots[0])).collect(),
            ticket: state.indexed(FIGURES.ticket),
        }
    }
}

/// What never changes in a match of Isle.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Board {
    #[serde(flatten)]
    map: Map,
    figures: Figures,
    /// Each tool, with its price in points.
    tools: Vec<(Tool, u16)>,
    /// Each card, with how many of it there are in the deck.
    cards: Vec<(Card, u32)>,
}

impl Board {
    pub(crate) fn of(map: &Map) -> Self {
        Self {
            map: map.clone(),
            figures: FIGURES,
            tools: Tool::ALL.iter().map(|tool| (*tool, tool.points())).collect(),
            cards: Card::ALL.iter().map(|card| (*card, card.weight())).collect(),
        }
    }
}
