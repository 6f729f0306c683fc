//! Answering offers, and making them.

use rondel_engine::Dice;

use super::Perspective;
use super::worth::{face_value, synergy, whole_groups};
use crate::tycoon::square::Squares;
use crate::tycoon::{Bundle, Command, Money};

/// It makes at most one offer in this many rounds.
const ROUNDS_BETWEEN_OFFERS: u16 = 4;

impl Perspective<'_> {
    /// Accepts or rejects the oldest offer made to it.
    pub(super) fn answer_offer(self) -> Option<Command> {
        let offer = self.town.offers.iter().find(|offer| offer.to == self.seat)?;
        // The rules let a debtor trade only if that saves it.
        let is_ruined = || self.town.raisable(self.seat) < self.town.owed_by(self.seat);
        let is_good = || self.likes(Self::new(self.town, offer.from), &offer.take, &offer.give);
        let accepts =
            self.town.check_accept(self.seat, offer.id).is_ok() && (is_ruined() || is_good());
        let offer = offer.id;
        Some(if accepts { Command::Accept { offer } } else { Command::Reject { offer } })
    }

    /// Now and then, an offer for streets that it lacks, on terms that it would accept itself.
    /// The dice vary which and at what price, since it cannot recall what was turned down.
    pub(super) fn make_offer(self, dice: &mut Dice) -> Option<Command> {
        let town = self.town;
        let is_time =
            (town.round + u16::from(self.seat.number())).is_multiple_of(ROUNDS_BETWEEN_OFFERS);
        let has_offered = town.players[self.seat].offers_this_turn > 0
            || town.offers.iter().any(|offer| offer.from == self.seat);
        if !is_time || has_offered || dice.below(3) == 0 {
            return None;
        }
        let sweetener = Money::from(dice.below(5)) * 10;
        let (mut swaps, mut purchases) = (Vec::new(), Vec::new());
        for rival in self.rivals() {
            for wanted in self.wanted_from(rival) {
                purchases.extend(self.purchase(rival, wanted, sweetener));
                let returns = rival.wanted_from(self);
                swaps.extend(returns.filter_map(|it| self.swap(rival, it, wanted, sweetener)));
            }
        }
        dice.pick(if swaps.is_empty() { &purchases } else { &swaps }).cloned()
    }

    /// For each colour that it has a share of and the bank has none of, the rival's share.
    fn wanted_from(self, rival: Self) -> impl Iterator<Item = Squares> {
        let unsold = self.town.board.ownable.without(self.town.deeds.sold());
        let shared = self.town.board.colours.iter().filter(move |colour| {
            !colour.among(self.deeds).is_empty() && colour.among(unsold).is_empty()
        });
        shared.map(move |colour| colour.among(rival.deeds)).filter(|share| !share.is_empty())
    }

    /// Cash for streets, if enough is left to put two houses on each street of their colour.
    fn purchase(self, rival: Self, wanted: Squares, sweetener: Money) -> Option<Command> {
        // Cash is worth little to a seat that has nowhere to build.
        if self.town.deeds.buildings_on(self.deeds).houses > 0 {
            return None;
        }
        let (mut give, take) = (Bundle::default(), bundle(wanted));
        give.cash = round_up(-rival.gain(self, &take, &give)) + sweetener;
        let title = self.town.board.title(wanted.first()?);
        let houses = title.house_cost * 2 * title.group.len() as Money;
        let can_afford = self.cash >= give.cash + houses + self.reserve();
        can_afford.then(|| self.offer(rival, give, take)).flatten()
    }

    /// A swap that completes a group for each, with cash to share the gain evenly.
    fn swap(
        self,
        rival: Self,
        given: Squares,
        wanted: Squares,
        sweetener: Money,
    ) -> Option<Command> {
        if !self.gains_group(given, wanted) || !rival.gains_group(wanted, given) {
            return None;
        }
        let (mut give, mut take) = (bundle(given), bundle(wanted));
        let lead = self.gain(rival, &give, &take) - rival.gain(self, &take, &give);
        let balance = (round_up(lead / 2) + sweetener).clamp(-rival.cash / 2, self.cash / 2);
        (give.cash, take.cash) = (balance.max(0), (-balance).max(0));
        let suits_both = self.likes(rival, &give, &take) && rival.likes(self, &take, &give);
        suits_both.then(|| self.offer(rival, give, take)).flatten()
    }

    fn offer(self, rival: Self, give: Bundle, take: Bundle) -> Option<Command> {
        self.order(Command::Offer {
            to: rival.seat,
            give: give.into(),
            take: take.into(),
            replaces: None,
        })
    }

    fn likes(self, rival: Self, gives: &Bundle, gets: &Bundle) -> bool {
        let paid = gives.cash - gets.cash;
        (paid <= 0 || self.cash - paid >= self.kept(gives, gets))
            && self.gain(rival, gives, gets) > 0
    }

    /// The cash that it will not part with in this trade.
    pub(in crate::tycoon) fn kept(self, gives: &Bundle, gets: &Bundle) -> Money {
        if self.gains_group(squares(gives), squares(gets)) { 0 } else { self.reserve() }
    }

    /// What a trade is worth to it. Without a new group of its own, it wants half as much again for
    /// what it gives, and more than all that the rival's groups gain.
    pub(in crate::tycoon) fn gain(self, rival: Self, gives: &Bundle, gets: &Bundle) -> Money {
        let (town, given, got) = (self.town, squares(gives), squares(gets));
        let change = |deeds: Squares, lost, won| {
            synergy(&town.board, deeds.without(lost).with(won)) - synergy(&town.board, deeds)
        };
        let (own, theirs) =
            (change(self.deeds, given, got), change(rival.deeds, got, given).max(0));
        let cost = if self.gains_group(given, got) {
            face_value(town, gives) + theirs * 2 / 3
        } else {
            face_value(town, gives) * 3 / 2 + theirs * 5 / 4
        };
        let pledged = got.iter().filter(|square| town.deed(*square).mortgaged);
        let interest: Money = pledged.map(|square| town.board.title(square).interest).sum();
        gets.cash - gives.cash + face_value(town, gets) - interest + own - cost
    }

    fn gains_group(self, given: Squares, got: Squares) -> bool {
        let whole = |deeds| whole_groups(&self.town.board, deeds);
        !whole(self.deeds.without(given).with(got)).without(whole(self.deeds)).is_empty()
    }
}

pub(in crate::tycoon) fn squares(bundle: &Bundle) -> Squares {
    bundle.squares.iter().copied().collect()
}

pub(in crate::tycoon) fn bundle(squares: Squares) -> Bundle {
    Bundle { squares: squares.iter().collect(), ..Bundle::default() }
}

/// The next multiple of ten above `cash`.
fn round_up(cash: Money) -> Money {
    cash.div_euclid(10) * 10 + 10
}
