//! The numbers of the rules. Sums of money are at a price index of 100.

use schemars::JsonSchema;
use serde::Serialize;

use super::Money;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct Figures {
    /// Each seat starts with this much more than the seat before it.
    pub late_start_bonus: Money,
    pub start_points: u16,
    pub start_cards: u8,
    /// For reaching the harbour.
    pub salary: Money,
    pub harbour_points: u16,
    pub well_points: u16,
    /// What a chest or the pedlar gives to somebody who has no room.
    pub consolation_points: u16,
    pub most_points: u16,
    /// A plot's share of its street's toll, by its level, in percent of the street's price.
    pub toll_percent: [Money; 5],
    /// One level, in percent of the street's price.
    pub building_percent: Money,
    /// What a debtor gets for a plot, in percent of its value.
    pub sale_percent: Money,
    /// The most that the index rises overnight, in percent of itself.
    pub index_rise_percent: Money,
    pub most_cards: u8,
    pub most_tools: u8,
    pub card_points: u16,
    pub cards_on_offer: u8,
    /// How far from its user a tool can be placed, along the roads in either direction.
    pub reach: u8,
    /// How many steps a bomb is carried before it goes off.
    pub fuse: u8,
    /// Turns in hospital.
    pub mine_turns: u8,
    pub bomb_turns: u8,
    pub levy_percent: Money,
    pub lullaby_turns: u8,
    pub snail_turns: u8,
    pub passport_turns: u8,
    pub wreck_levels: u8,
    /// How long a festival or a closure lasts.
    pub spell_days: u8,
    /// How far a boom or a slump moves a share.
    pub swing_percent: Money,
    pub spirit_turns: u8,
    pub plenty_gift: Money,
    /// Of cash, each turn.
    pub want_percent: Money,
    /// The tolls that Want's host pays, in percent of the usual.
    pub want_toll_percent: Money,
    pub theft_percent: Money,
    /// How far from the thief somebody can be robbed.
    pub theft_reach: u8,
    /// The days in a week, at whose end come interest, dividends and the lottery.
    pub week: u8,
    pub interest_percent: Money,
    pub dividend_percent: Money,
    pub share_price: Money,
    /// Of one company, for each player.
    pub most_shares: u8,
    pub trades_a_turn: u8,
    pub ticket: Money,
    /// What the island adds to the pot before each draw.
    pub pot_seed: Money,
    pub lottery_numbers: u8,
}

pub(crate) const FIGURES: Figures = Figures {
    late_start_bonus: 150,
    start_points: 60,
    start_cards: 2,
    salary: 150,
    harbour_points: 30,
    well_points: 40,
    consolation_points: 20,
    most_points: 999,
    toll_percent: [50, 200, 400, 700, 1000],
    building_percent: 50,
    sale_percent: 50,
    index_rise_percent: 8,
    most_cards: 6,
    most_tools: 6,
    card_points: 30,
    cards_on_offer: 3,
    reach: 6,
    fuse: 18,
    mine_turns: 2,
    bomb_turns: 3,
    levy_percent: 20,
    lullaby_turns: 2,
    snail_turns: 3,
    passport_turns: 3,
    wreck_levels: 2,
    spell_days: 4,
    swing_percent: 25,
    spirit_turns: 3,
    plenty_gift: 100,
    want_percent: 5,
    want_toll_percent: 150,
    theft_percent: 15,
    theft_reach: 3,
    week: 7,
    interest_percent: 8,
    dividend_percent: 4,
    share_price: 50,
    most_shares: 20,
    trades_a_turn: 3,
    ticket: 30,
    pot_seed: 150,
    lottery_numbers: 9,
};

pub(crate) const TOP_LEVEL: u8 = FIGURES.toll_percent.len() as u8 - 1;
/// The index stops here, so that no sum can overflow.
pub(crate) const TOP_INDEX: Money = 1_000_000;
/// Savings beyond this earn nothing, for the same reason.
pub(crate) const TOP_SAVINGS: Money = 1_000_000_000;
