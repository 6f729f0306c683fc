//! The styles that `strong` is fitted to and tuned on.

use rondel_engine::Dice;
use rondel_games::tycoon::{Deal, Money, Square, Squares};

use super::Style;
use super::player::{Player, sum};

/// Buys all that it can, and never trades.
pub(super) struct Hoarder;

impl Style for Hoarder {
    fn name(&self) -> &'static str {
        "hoarder"
    }

    fn reserve(&self, me: Player) -> Money {
        (me.highest_rent() / 3).clamp(50, 200)
    }

    fn limit(&self, me: Player, square: Square) -> Money {
        let is_key = me.lacks_only(square) || me.rivals().any(|it| it.lacks_only(square));
        me.view.price(square) * if is_key { 25 } else { 13 } / 10
    }

    fn site(&self, me: Player, square: Square) -> Option<Money> {
        Some(100 * me.rise(square) / me.view.house_cost(square).max(1))
    }

    fn accepts(&self, _: Player, _: Deal) -> bool {
        false
    }

    fn propose(&self, _: Player, _: &mut Dice) -> Option<Deal> {
        None
    }
}

/// Makes an offer every turn, and takes any deal in which it gains two thirds as much as its partner.
pub(super) struct Trader;

impl Trader {
    /// A colour is worth three times its price, and two streets of three half as much again as theirs.
    fn gain(me: Player, deal: Deal) -> Money {
        let worth = |deeds: Squares| {
            let bonus = |square| {
                let group = me.view.group(square);
                let halves = match group.among(deeds).len() {
                    all if all == group.len() && me.view.is_street(square) => 4,
                    1 => 0,
                    _ => 1,
                };
                me.view.price(square) * halves / 2
            };
            me.printed(deeds) + sum(deeds, bonus)
        };
        worth(me.after(deal)) - worth(me.deeds()) - deal.paid
    }
}

impl Style for Trader {
    fn name(&self) -> &'static str {
        "trader"
    }

    fn reserve(&self, _: Player) -> Money {
        120
    }

    fn limit(&self, me: Player, square: Square) -> Money {
        me.view.price(square) * (11 + 4 * me.share(square) as Money) / 10
    }

    fn raise(&self, high: Money) -> Money {
        high + 20
    }

    fn site(&self, me: Player, square: Square) -> Option<Money> {
        Some(me.rise(square))
    }

    fn accepts(&self, me: Player, deal: Deal) -> bool {
        let (partner, theirs) = me.across(deal);
        let gain = Self::gain(me, deal);
        deal.paid <= (me.cash() - 200).max(0)
            && gain > 20
            && 3 * gain >= 2 * Self::gain(partner, theirs)
    }

    fn propose(&self, me: Player, dice: &mut Dice) -> Option<Deal> {
        me.is_due(1).then_some(())?;
        let swaps = me.swaps();
        let deal = *dice.pick(&if swaps.is_empty() { me.purchases() } else { swaps })?;
        let most = me.most_for(deal, |it| self.accepts(me, it))?;
        Some(Deal { paid: most - Money::from(dice.below(200)), ..deal })
    }
}

/// Thinks only of houses. A colour is worth what its owner can build on it, and it stops at four
/// houses a street to keep the bank short.
pub(super) struct Builder;

impl Builder {
    fn houses_worth(me: Player, deal: Deal) -> Money {
        let won = me.won(deal);
        let percent = (100 * (me.means() - deal.paid) / (3 * me.level_cost(won))).clamp(25, 100);
        me.rents(won, 3) * percent / 100 - me.rents(me.lost(deal), 3)
    }
}

impl Style for Builder {
    fn name(&self) -> &'static str {
        "builder"
    }

    fn reserve(&self, _: Player) -> Money {
        30
    }

    fn limit(&self, me: Player, square: Square) -> Money {
        let price = me.view.price(square);
        if me.lacks_only(square) {
            price + me.rents(me.view.group(square), 3) / 3
        } else if me.whole(me.deeds()).is_empty() {
            price
        } else {
            price.min(me.cash() - 100)
        }
    }

    fn raise(&self, high: Money) -> Money {
        high + high / 8 + 5
    }

    fn site(&self, me: Player, square: Square) -> Option<Money> {
        let (level, colour) = (me.view.level(square), me.view.group(square));
        let rank = 100 * me.rents(colour, 3) / me.level_cost(colour);
        (level < 4 || me.cash() > 1200).then_some(if level < 3 { rank } else { rank / 10 })
    }

    fn accepts(&self, me: Player, deal: Deal) -> bool {
        let (partner, theirs) = me.across(deal);
        let deeds = me.printed(deal.got) * 3 / 4 - me.printed(deal.given);
        let houses =
            Self::houses_worth(me, deal) - Self::houses_worth(partner, theirs).max(0) * 4 / 5;
        deeds + houses - deal.paid > 30
    }

    fn propose(&self, me: Player, dice: &mut Dice) -> Option<Deal> {
        me.is_due(2).then_some(())?;
        let deal = *dice.pick(&[me.swaps(), me.swaps(), me.purchases()].concat())?;
        let most = me.most_for(deal, |it| self.accepts(me, it))?;
        Some(Deal { paid: most - 50, ..deal })
    }
}

/// Offers a cheap colour for a dear one, and feels for its partner's limit with five rising offers a turn.
pub(super) struct Bargainer;

impl Bargainer {
    /// The rent from thirty throws, with three houses a street.
    fn earnings(me: Player, streets: Squares) -> Money {
        let of = |it| me.view.landing_odds(it) * me.view.street_rent(it, 3) as f64;
        (30.0 * streets.iter().map(of).sum::<f64>()) as Money
    }

    fn edge(me: Player, deal: Deal) -> Money {
        let (partner, theirs) = me.across(deal);
        let colours = Self::earnings(me, me.won(deal))
            - Self::earnings(me, me.lost(deal))
            - Self::earnings(me, partner.won(theirs)) * 9 / 10;
        colours + me.printed(deal.got) - me.printed(deal.given) * 5 / 4 - deal.paid
    }

    /// Whether it could still put two houses on each street that it wins.
    fn can_build(me: Player, deal: Deal) -> bool {
        deal.paid <= (me.means() - 2 * me.level_cost(me.won(deal))).max(0)
    }
}

impl Style for Bargainer {
    fn name(&self) -> &'static str {
        "bargainer"
    }

    fn reserve(&self, me: Player) -> Money {
        50 + me.highest_rent().min(600) / 6
    }

    fn limit(&self, me: Player, square: Square) -> Money {
        let is_key = me.lacks_only(square) || me.rivals().any(|it| it.lacks_only(square));
        me.view.price(square)
            + if is_key { Self::earnings(me, me.view.group(square)) / 5 } else { 0 }
    }

    fn raise(&self, high: Money) -> Money {
        high + 6
    }

    fn site(&self, me: Player, square: Square) -> Option<Money> {
        let per_cost = 1000 * me.rise(square) / me.view.house_cost(square).max(1);
        Some((per_cost as f64 * me.view.landing_odds(square) * 100.0) as Money)
    }

    fn accepts(&self, me: Player, deal: Deal) -> bool {
        Self::can_build(me, deal) && Self::edge(me, deal) > 150
    }

    fn propose(&self, me: Player, _: &mut Dice) -> Option<Deal> {
        let step = me.offers_made();
        (me.is_round(2) && step < 5).then_some(())?;
        let mut deals = me.swaps();
        deals.sort_by_key(|it| -Self::edge(me, *it));
        deals.truncate(2);
        deals.extend(me.purchases().into_iter().max_by_key(|it| Self::edge(me, *it)));
        let deal = *deals.get(usize::from(me.view.round() / 2) % deals.len().max(1))?;
        let most = me.most_for(deal, |it| Self::can_build(me, it) && Self::edge(me, it) > -100)?;
        let least = (most - 800).max(-me.other(deal.partner).cash());
        Some(Deal { paid: least + (most - least) * step / 4, ..deal })
    }
}
