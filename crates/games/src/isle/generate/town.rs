//! What stands along the roads: streets of plots, with landmarks between them.

use std::ops::RangeInclusive;

use rondel_engine::Dice;
use rondel_engine::generator::Size;

use super::names::{self, Name};
use super::roads::{Point, Roads};
use crate::isle::Money;
use crate::isle::map::Kind;

/// Every map has these, beside its harbour.
const NEEDED: [Kind; 7] =
    [Kind::Bank, Kind::Shop, Kind::Hospital, Kind::Market, Kind::Cave, Kind::Well, Kind::Chest];
/// These fill what room is left, in turn.
const FURTHER: [Kind; 5] = [Kind::Shop, Kind::Chest, Kind::Well, Kind::Park, Kind::Chest];
const PLOTS: RangeInclusive<u32> = 3..=5;
const CHEAPEST: RangeInclusive<u32> = 80..=120;
const DEAREST: RangeInclusive<u32> = 200..=280;
const ARRANGEMENTS: u32 = 100;

pub(super) struct Town {
    pub name: Name,
    pub roads: Roads,
    /// In the order of [`Roads::squares`].
    pub lots: Vec<Lot>,
    pub streets: Vec<(Name, Money)>,
}

#[derive(Clone, Copy)]
pub(super) enum Lot {
    Landmark(Kind),
    /// On the street at this place in the list.
    Plot(usize),
}

impl Town {
    /// Tries until all fits, which takes some dozens of tries.
    pub(super) fn draw(size: Size, dice: &mut Dice) -> Self {
        loop {
            if let Some(town) = Roads::try_drawing(size, dice).and_then(|it| Self::along(it, dice))
            {
                return town;
            }
        }
    }

    fn along(roads: Roads, dice: &mut Dice) -> Option<Self> {
        let byways = roads.byways.iter().map(|byway| byway.squares.len());
        let (mut lots, mut streets) = (Vec::new(), 0);
        for length in [roads.ring.len()].into_iter().chain(byways) {
            for (landmarks, plots) in blocks(length, dice) {
                lots.extend(vec![Lot::Landmark(Kind::Harbour); landmarks]);
                lots.extend(vec![Lot::Plot(streets); plots]);
                streets += 1;
            }
        }
        let sites = roads.squares().enumerate();
        let sites: Vec<_> = sites.filter(|(it, _)| matches!(lots[*it], Lot::Landmark(_))).collect();
        for ((place, _), kind) in sites.iter().zip(spread(&sites, &roads, dice)?) {
            lots[*place] = Lot::Landmark(kind);
        }
        let (name, street_names) = names::draw(streets, dice);
        let streets = street_names.into_iter().zip(prices(streets, dice)).collect();
        Some(Self { name, roads, lots, streets })
    }
}

fn within(range: RangeInclusive<u32>, dice: &mut Dice) -> u32 {
    range.start() + dice.below(range.end() - range.start() + 1)
}

/// Cuts a road of four squares or more into blocks, each of one or two landmarks and then plots.
fn blocks(length: usize, dice: &mut Dice) -> Vec<(usize, usize)> {
    loop {
        let (mut blocks, mut filled) = (Vec::new(), 0);
        while filled < length {
            let block = (1 + usize::from(dice.below(4) == 0), within(PLOTS, dice) as usize);
            filled += block.0 + block.1;
            blocks.push(block);
        }
        if filled == length {
            return blocks;
        }
    }
}

/// A landmark for each site, the harbour first: the least crowded of many arrangements in which
/// everybody passes the bank and a shop.
fn spread(sites: &[(usize, Point)], roads: &Roads, dice: &mut Dice) -> Option<Vec<Kind>> {
    let further = FURTHER.into_iter().cycle().take(sites.len().checked_sub(1 + NEEDED.len())?);
    let mut kinds: Vec<_> = [Kind::Harbour].into_iter().chain(NEEDED).chain(further).collect();
    let is_passed = |kinds: &[Kind], wanted| {
        sites.iter().zip(kinds).any(|(site, kind)| *kind == wanted && roads.is_unavoidable(site.0))
    };
    let arrangements = (0..ARRANGEMENTS).map(|_| {
        dice.shuffle(&mut kinds[1..]);
        kinds.clone()
    });
    arrangements
        .filter(|kinds| is_passed(kinds, Kind::Bank) && is_passed(kinds, Kind::Shop))
        .min_by_key(|kinds| crowding(sites, kinds))
}

/// Rises steeply as two of a kind, or two buildings, come close.
fn crowding(sites: &[(usize, Point)], kinds: &[Kind]) -> u32 {
    let is_building = |kind| !matches!(kind, Kind::Well | Kind::Chest | Kind::Park);
    let pairs = (0..sites.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let each = pairs.map(|(one, other)| {
        let weight = 3 * u32::from(kinds[one] == kinds[other])
            + u32::from(is_building(kinds[one]) && is_building(kinds[other]));
        let ([x, y], [other_x, other_y]) = (sites[one].1, sites[other].1);
        weight * 10_000 / (x.abs_diff(other_x) + y.abs_diff(other_y)).pow(2)
    });
    each.sum()
}

/// Even steps from a cheap street to a dear one, in tens and in no order.
fn prices(streets: usize, dice: &mut Dice) -> Vec<Money> {
    let [least, most] = [CHEAPEST, DEAREST].map(|range| Money::from(within(range, dice)));
    let last = streets as Money - 1;
    let mut prices: Vec<_> =
        (0..=last).map(|step| (least + (most - least) * step / last) / 10 * 10).collect();
    dice.shuffle(&mut prices);
    prices
}
