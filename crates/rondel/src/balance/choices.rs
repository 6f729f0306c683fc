//! How often each command was offered, and how often taken.

use std::collections::{BTreeMap, BTreeSet};

use rondel_engine::Seat;
use rondel_engine::watcher::OpenAsk;
use serde_json::Value;

use super::capped::Capped;
use super::labels::{Family, clip, variant};

pub(super) const MAX_FAMILIES: usize = 200;
/// A family with more commands than this is counted only as a whole.
pub(super) const MAX_VARIANTS: usize = 400;
/// What [`Count::chance`] counts in.
const CERTAIN: u64 = 1 << 20;

/// By the ask's kind and the command's family.
pub(super) type Choices = Capped<(String, Family), FamilyCounts, MAX_FAMILIES>;

#[derive(Default)]
pub(super) struct FamilyCounts {
    pub whole: Count,
    /// The listed commands. What was filled into a form is not among them.
    pub variants: BTreeMap<String, Count>,
    pub has_too_many: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    pub offered: u64,
    pub taken: u64,
    /// How often picking blindly would have taken it.
    chance: u64,
}

impl Count {
    fn add(&mut self, other: Self) {
        self.offered += other.offered;
        self.taken += other.taken;
        self.chance += other.chance;
    }

    /// Never taken, though blind picks would have taken it often. So it was not merely rare.
    pub(super) fn is_shunned(self) -> bool {
        self.taken == 0 && self.chance >= 10 * CERTAIN
    }
}

impl FamilyCounts {
    pub(super) fn merge(&mut self, other: Self) {
        self.whole.add(other.whole);
        if other.has_too_many {
            self.forget_variants();
        }
        other.variants.into_iter().for_each(|(name, count)| self.add_variant(name, count));
    }

    fn add_variant(&mut self, name: String, count: Count) {
        if !self.has_too_many {
            self.variants.entry(name).or_default().add(count);
        }
        if self.variants.len() > MAX_VARIANTS {
            self.forget_variants();
        }
    }

    fn forget_variants(&mut self) {
        (self.variants, self.has_too_many) = (BTreeMap::new(), true);
    }
}

/// Follows one game's asks. A command is offered once for as long as it stays on offer in an ask
/// that its seat has not answered, so an optional ask counts even if it is let be.
#[derive(Default)]
pub(super) struct Offers {
    pub counts: Choices,
    open: Vec<Offer>,
}

struct Offer {
    ask: OpenAsk,
    families: BTreeMap<Family, BTreeSet<String>>,
}

impl Offers {
    /// `asks` are all that are open now.
    pub(super) fn see(&mut self, asks: Vec<OpenAsk>) {
        let mut before = std::mem::take(&mut self.open);
        for ask in asks {
            let same = before.iter().position(|it| (it.ask.seat, it.ask.id) == (ask.seat, ask.id));
            let offer = match same.map(|place| before.swap_remove(place)) {
                Some(unchanged) if unchanged.ask == ask => unchanged,
                earlier => self.count_offer(ask, earlier.map(|it| it.families).unwrap_or_default()),
            };
            self.open.push(offer);
        }
    }

    fn count_offer(&mut self, ask: OpenAsk, counted: BTreeMap<Family, BTreeSet<String>>) -> Offer {
        let mut families = BTreeMap::<_, BTreeSet<_>>::new();
        for choice in &ask.choices {
            families.entry(Family::of(choice)).or_default().insert(variant(choice));
        }
        for form in &ask.forms {
            families.entry(Family::of_form(form)).or_default();
        }
        let each = CERTAIN / (ask.choices.len() + ask.forms.len()).max(1) as u64;
        let offered = |ways: usize| Count { offered: 1, taken: 0, chance: each * ways as u64 };
        for (family, variants) in &families {
            let counted = counted.get(family);
            self.counts.update((clip(&ask.kind), family.clone()), |counts| {
                if counted.is_none() {
                    counts.whole.add(offered(variants.len().max(1)));
                }
                let new = variants.iter().filter(|it| counted.is_none_or(|old| !old.contains(*it)));
                new.for_each(|name| counts.add_variant(name.clone(), offered(1)));
            });
        }
        Offer { ask, families }
    }

    pub(super) fn take(&mut self, seat: Seat, command: &Value) {
        let Some(place) = self.open.iter().position(|it| it.ask.seat == seat) else { return };
        let Offer { ask, families } = self.open.swap_remove(place);
        let (family, name) = (Family::of(command), variant(command));
        let listed = families.get(&family);
        self.counts.update((clip(&ask.kind), family), |counts| {
            // The rules may accept a command that they did not offer.
            counts.whole.add(Count { offered: listed.is_none().into(), taken: 1, chance: 0 });
            if listed.is_some_and(|variants| variants.contains(&name)) {
                counts.add_variant(name, Count { taken: 1, ..Count::default() });
            }
        });
    }
}
