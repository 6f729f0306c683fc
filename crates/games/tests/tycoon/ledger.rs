//! What must add up after every input, on the classic board.

use std::collections::BTreeMap;

use rondel_engine::Match;
use rondel_games::tycoon::{Event, Reason, Tycoon};
use serde_json::{Value, json};

use crate::table::column;

pub(crate) fn audit(before: &Match<Tycoon>, after: &Match<Tycoon>) {
    let events: Vec<&Event> = after.events(None).collect();
    let (old, new) = (json!(before.view(None)), json!(after.view(None)));
    audit_cash(&old, &events, &new);
    audit_buildings(&old, &events, &new);

    let held = new["players"].as_array().unwrap().iter();
    let held = held.flat_map(|player| player["release_cards"].as_array().unwrap());
    let mut cards: Vec<&str> = held.map(|card| card.as_str().unwrap()).collect();
    cards.extend(after.state().cards_in_decks());
    let count = cards.len();
    cards.sort_unstable();
    cards.dedup();
    assert_eq!((count, cards.len()), (32, 32), "each card is in a deck or a hand, once");
}

/// The `paid` events lead from the old cash to the new, and nobody is overdrawn on the way.
fn audit_cash(old: &Value, events: &[&Event], new: &Value) {
    let (mut cash, mut jackpot) = (column(&old["players"], "cash"), old["jackpot"].as_i64());
    for event in events {
        let Event::Paid { from, to, amount, reason, .. } = **event else { continue };
        assert!(amount > 0 && from != to, "{event:?} moves nothing");
        if let Some(payer) = from {
            cash[payer.index()] -= amount;
            assert!(cash[payer.index()] >= 0, "{event:?} overdraws");
        }
        if let Some(payee) = to {
            cash[payee.index()] += amount;
        }
        jackpot = jackpot.map(|pot| match (to, reason) {
            (None, Reason::Tax | Reason::Fine | Reason::Card) => pot + amount,
            (_, Reason::Jackpot) => pot - amount,
            _ => pot,
        });
    }
    assert_eq!(cash, column(&new["players"], "cash"), "cash changed without its event");
    assert_eq!(jackpot, new["jackpot"].as_i64(), "the jackpot changed without its event");
}

/// The events lead from the old buildings to the new, and the bank has all the others.
fn audit_buildings(old: &Value, events: &[&Event], new: &Value) {
    let levels = |view: &Value| -> BTreeMap<i64, i64> {
        let all = column(&view["deeds"], "square").into_iter().zip(column(&view["deeds"], "level"));
        all.filter(|(_, level)| *level > 0).collect()
    };
    let mut expected = levels(old);
    for event in events {
        match event {
            Event::Built { square, level, .. } | Event::Sold { square, level, .. } => {
                expected.insert((*square).into(), (*level).into());
            }
            Event::Bankrupt { to: None, squares, .. } => {
                expected.extend(squares.iter().map(|square| ((*square).into(), 0)));
            }
            _ => {}
        }
    }
    expected.retain(|_, level| *level > 0);
    assert_eq!(expected, levels(new), "buildings changed without their events");

    if let (Some(houses), Some(hotels)) = (new["houses"].as_i64(), new["hotels"].as_i64()) {
        assert!(houses >= 0 && hotels >= 0, "the bank is short of buildings");
        assert_eq!(houses + expected.values().filter(|level| **level < 5).sum::<i64>(), 32);
        assert_eq!(hotels + expected.values().filter(|level| **level == 5).count() as i64, 12);
    }
}
