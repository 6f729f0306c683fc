//! What one viewer sees, with the sums that a page or a bot would otherwise need the rules for.

use rondel_engine::{BySeat, Seat};
use schemars::JsonSchema;
use serde::Serialize;

use super::figures::{FIGURES, Figures};
use super::state::Island;
use super::{Card, Map, Money, State, Tool};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct View {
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

impl View {
    pub(crate) fn of(state: &State, viewer: Option<Seat>) -> Self {
        let map = &state.map;
        let toll =
            |square| if state.owner_waives(square).is_some() { 0 } else { state.toll(square) };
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
