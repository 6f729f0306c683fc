//! A card played on a rival, and the reactions to it.

use rondel_engine::{Menu, Seat};

use crate::isle::figures::FIGURES;
use crate::isle::pieces::Charm;
use crate::isle::questions::{Pick, React, Reaction};
use crate::isle::rules::{cards, land, money};
use crate::isle::state::Attack;
use crate::isle::{Card, Event, Reason, Table};

pub(super) async fn launch(table: &mut Table, card: Card, from: Seat, to: Seat) {
    debug_assert!(card.is_attack(), "only an attack is aimed at a seat");
    if let Some(attack) = contest(table, Attack { card, from, to, mirrors: 0 }).await {
        strike(table, attack).await;
    }
    table.attack = None;
}

/// Returns the attack as it lands, unless it is stopped. A mirror makes it a new attack, the other
/// way round, which can be met like any other.
async fn contest(table: &mut Table, attack: Attack) -> Option<Attack> {
    let Attack { card, from, to, mirrors } = attack;
    table.attack = Some(attack);
    if table.hands[to].is_empty() {
        return Some(attack);
    }
    match table.ask_involving(to, from, React.into_question()).await.ok()? {
        Reaction::Suffer => Some(attack),
        Reaction::Shield => {
            cards::lay(table, to, Card::Shield, None);
            None
        }
        Reaction::Mirror => {
            cards::lay(table, to, Card::Mirror, None);
            let turned = Attack { card, from: to, to: from, mirrors: mirrors + 1 };
            Box::pin(contest(table, turned)).await
        }
    }
}

async fn strike(table: &mut Table, Attack { card, from, to, .. }: Attack) {
    table.emit(Event::Struck { card, from, to });
    match card {
        Card::Levy => _ = money::skim(table, to, Some(from), FIGURES.levy_percent, Reason::Levy),
        Card::Lullaby => table.players[to].asleep = FIGURES.lullaby_turns,
        Card::Snail => cards::charm(table, to, Charm::Snail, FIGURES.snail_turns),
        Card::Pilfer => cards::pilfer(table, from, to),
        _ if table.plots_to_strike(card, from, to).is_empty() => {}
        _ => match table.ask_involving(from, to, Pick { card, victim: to }.into_question()).await {
            Ok(Some(square)) if card == Card::Seize => land::buy(table, from, square),
            Ok(Some(square)) => land::topple(table, square, FIGURES.wreck_levels),
            Ok(None) | Err(_) => {}
        },
    }
}
