//! The fingerprint of the state. Journals store it, so any change here is a new rules version.

use rondel_engine::{Fingerprint, Fingerprintable, fingerprint_fields, impl_fingerprint};

use super::pieces::{Charm, Spell};
use super::state::{
    Attack, Debt, Haunt, Hazard, Island, Lasting, Player, Plot, Stock, Whereabouts,
};
use super::{Square, State};

impl Fingerprintable for State {
    fn add_to(&self, print: &mut Fingerprint) {
        let Self { island, hands, offer, scripts, running, map: _ } = self;
        fingerprint_fields!(print, island, Island {
            round, turn, index, par, weather, pot, loot, hoard, steps,
            attack => print.add_each(attack),
            debt,
            players => print.add_each(players.iter().map(|(seat, it)| (it, &hands[seat], &it.charms))),
            plots => print.add_each(plots.iter().map(packed)),
            spells => print.add_each(spells),
            hazards,
            spirits => print.add_each(spirits),
            wanderers => print.add_each(wanderers),
            stocks => print.add_each(stocks),
            max_rounds: _, scripted: _,
        });
        print.add_value(offer).add_value(scripts);
        if running.is_some() {
            self.add_scripted_to(print);
        }
    }
}

// The state adds a player's charms, after their hand.
impl_fingerprint! {
    Player {
        square, cash, savings, points, shares, tools, vehicle, bomb, hospital, asleep,
        charms: _, out: _,
    }
}
impl_fingerprint!(Square(number));
impl_fingerprint!(Attack { card, from, to, mirrors });
impl_fingerprint!(Debt { creditor, amount, from_savings: _, from_shares: _, short: _ });
impl_fingerprint!(Lasting<Charm> { kind, left, script: _ });
impl_fingerprint!(Lasting<Spell> { kind, left, script: _ });
impl_fingerprint!(Hazard { tool, square });
impl_fingerprint!(Haunt { square, host, turns, spirit: _, script: _ });
impl_fingerprint!(Whereabouts { square, wanderer: _ });
impl_fingerprint!(Stock { price, outlook, company: _, change: _ });

fn packed(&Plot { owner, level }: &Plot) -> i64 {
    owner.map_or(0, |seat| i64::from(seat) + 1) << 8 | i64::from(level)
}
