//! The styles that `strong` is measured against, and never tuned on.

use rondel_engine::Dice;
use rondel_games::tycoon::{Deal, Money, Square, Squares};

use super::Style;
use super::player::{Player, sum};

/// Pays dearly to spoil colours. It gives one up only for one with nearly as high hotel rents.
pub(super) struct Blocker;

impl Style for Blocker {
    fn name(&self) -> &'static str {
        "blocker"
    }

    fn reserve(&self, me: Player) -> Money {
        (me.highest_rent() / 4).clamp(80, 250)
    }

    fn limit(&self, me: Player, square: Square) -> Money {
        let most_held = me.rivals().map(|it| it.share(square)).max().unwrap_or(0) as Money;
        let tenths = if me.lacks_only(square) { 22 } else { 10 + 6 * most_held };
        me.view.price(square) * tenths / 10
    }

    fn raise(&self, high: Money) -> Money {
        high + 25
    }

    fn site(&self, me: Player, square: Square) -> Option<Money> {
        let level = Money::from(me.view.level(square));
        Some(if level < 3 { 1000 + level * 100 } else { 0 } - me.view.house_cost(square))
    }

    fn accepts(&self, me: Player, deal: Deal) -> bool {
        let (partner, theirs) = me.across(deal);
        let (won, ceded) = (me.rents(me.won(deal), 5), me.rents(partner.won(theirs), 5));
        let balance = me.printed(deal.got) - me.printed(deal.given) - deal.paid;
        let keeps_up = me.means() - deal.paid >= (partner.means() + deal.paid) * 2 / 3;
        me.lost(deal).is_empty()
            && match (won, ceded) {
                (0, 0) => balance >= me.printed(deal.given).max(50),
                (_, 0) => balance + won / 4 >= 0 && deal.paid <= me.cash() * 2 / 3,
                _ => 5 * won >= 4 * ceded && keeps_up && balance + (won - ceded) / 3 >= -100,
            }
    }

    fn propose(&self, me: Player, dice: &mut Dice) -> Option<Deal> {
        me.is_due(2).then_some(())?;
        let priced = |deal| {
            let most = me.most_for(deal, |it| self.accepts(me, it))?;
            Some(Deal { paid: most, ..deal })
        };
        let deals = me.swaps().into_iter().chain(me.purchases());
        dice.pick(&deals.filter_map(priced).collect::<Vec<_>>()).copied()
    }
}

/// Values everything by the income that it would bring, railways too, and keeps a deep reserve.
pub(super) struct Banker;

impl Banker {
    /// Deeds and cash, and the rent from 45 throws once the cash is spent on the best colour.
    fn fortune(me: Player, deeds: Squares, cash: Money) -> Money {
        let view = me.view;
        let income = |squares: Squares, rent: &dyn Fn(Square) -> Money| {
            (45.0 * squares.iter().map(|it| view.landing_odds(it) * rent(it) as f64).sum::<f64>())
                as Money
        };
        let bare = |it| match view.is_street(it) {
            true => view.street_rent(it, 0),
            false => (view.price(it) / 16) << view.group(it).among(deeds).len().min(4),
        };
        let built = |colour: Squares| {
            let standing = colour.iter().map(|it| view.level(it)).min().unwrap_or(0);
            let tenths = 10 * (cash + 300).max(0) / me.level_cost(colour);
            let tenths = (10 * Money::from(standing) + tenths).min(39);
            let at = |level: Money| income(colour, &|it| view.street_rent(it, level as u8));
            at(tenths / 10) + (at(tenths / 10 + 1) - at(tenths / 10)) * (tenths % 10) / 10
        };
        let (best, all) = (me.colours_in(deeds).map(built))
            .fold((0, 0), |(best, all): (Money, Money), it| (best.max(it), all + it));
        cash + me.printed(deeds) + income(deeds, &bare) + best + (all - best) / 3
    }

    fn gain(me: Player, deal: Deal) -> Money {
        Self::fortune(me, me.after(deal), me.cash() - deal.paid)
            - Self::fortune(me, me.deeds(), me.cash())
    }

    fn gains(me: Player, deal: Deal) -> (Money, Money) {
        let (partner, theirs) = me.across(deal);
        (Self::gain(me, deal), Self::gain(partner, theirs))
    }
}

impl Style for Banker {
    fn name(&self) -> &'static str {
        "banker"
    }

    fn reserve(&self, me: Player) -> Money {
        (me.highest_rent() / 2).clamp(100, 350)
    }

    fn limit(&self, me: Player, square: Square) -> Money {
        let (given, got) = (Squares::default(), Squares::from_iter([square]));
        let gain = Self::gain(me, Deal { partner: me.seat, given, got, paid: 0 });
        (gain + me.view.price(square)) / 2
    }

    fn site(&self, me: Player, square: Square) -> Option<Money> {
        let view = me.view;
        let aim = (view.level(square) + 1).max(3);
        let rise = view.street_rent(square, aim) - view.street_rent(square, view.level(square));
        let cost = view.house_cost(square) * Money::from(aim - view.level(square));
        Some((1e4 * view.landing_odds(square) * rise as f64) as Money / cost.max(1))
    }

    fn accepts(&self, me: Player, deal: Deal) -> bool {
        let (own, theirs) = Self::gains(me, deal);
        own > 60 && 4 * own >= 3 * theirs && deal.paid <= (me.cash() - 150).max(0)
    }

    fn propose(&self, me: Player, dice: &mut Dice) -> Option<Deal> {
        me.is_due(2).then_some(())?;
        let evened = |deal| {
            let is_even = |it| matches!(Self::gains(me, it), (own, theirs) if own >= theirs);
            let paid = me.most_for(deal, |it| self.accepts(me, it) && is_even(it))?;
            Some(Deal { paid, ..deal })
        };
        let mut deals: Vec<_> =
            me.swaps().into_iter().chain(me.purchases()).filter_map(evened).collect();
        deals.sort_by_key(|it| -Self::gains(me, *it).1);
        dice.pick(&deals[..deals.len().min(3)]).copied()
    }
}

/// Goes by a player's lore: a colour is as good as its hotel rents are high for its houses' cost.
/// It offers more as the match wears on.
pub(super) struct Collector;

impl Collector {
    fn lore(me: Player, streets: Squares) -> Money {
        let of = |it| {
            let (view, rent) = (me.view, me.view.street_rent(it, 5));
            view.price(it) / 2 + 30 * rent / view.house_cost(it).max(1)
        };
        sum(streets, of)
    }

    /// The deeds, with a third more for each other one of their group that it holds.
    fn keepsakes(me: Player, deeds: Squares, among: Squares) -> Money {
        let others = |it| me.view.group(it).among(among).len() as Money - 1;
        me.printed(deeds) + sum(deeds, |it| me.view.price(it) * others(it) / 3)
    }
}

impl Style for Collector {
    fn name(&self) -> &'static str {
        "collector"
    }

    fn reserve(&self, me: Player) -> Money {
        if me.highest_rent() > 300 { 180 } else { 60 }
    }

    fn limit(&self, me: Player, square: Square) -> Money {
        let bonus =
            if me.lacks_only(square) { Self::lore(me, me.view.group(square)) / 3 } else { 0 };
        me.view.price(square) * (4 + me.share(square) as Money) / 4 + bonus
    }

    fn raise(&self, high: Money) -> Money {
        (high / 10 + 2) * 10
    }

    fn site(&self, me: Player, square: Square) -> Option<Money> {
        let colour = me.view.group(square);
        let rank = Self::lore(me, colour) / colour.len() as Money;
        Some(rank + if me.view.level(square) < 3 { 1000 } else { 0 })
    }

    fn accepts(&self, me: Player, deal: Deal) -> bool {
        let (partner, theirs) = me.across(deal);
        let (won, ceded) = (me.won(deal), partner.won(theirs));
        let gets = Self::keepsakes(me, deal.got, me.after(deal)) + Self::lore(me, won);
        let fear = Self::lore(me, ceded) * if won.is_empty() { 6 } else { 3 } / 4;
        let gives = Self::keepsakes(me, deal.given, me.deeds()) + Self::lore(me, me.lost(deal));
        gets - deal.paid > gives * 11 / 10 + fear && deal.paid <= me.cash() * 3 / 5
    }

    fn propose(&self, me: Player, dice: &mut Dice) -> Option<Deal> {
        me.is_due(2).then_some(())?;
        let swaps = me.swaps();
        let wants_swap = !swaps.is_empty() && dice.below(4) > 0;
        let deal = *dice.pick(&if wants_swap { swaps } else { me.purchases() })?;
        let most = me.most_for(deal, |it| self.accepts(me, it))?;
        let held_back = (300 - 12 * Money::from(me.view.round())).max(0);
        Some(Deal { paid: most - held_back, ..deal })
    }
}

/// Hands over a colour for all of a rival's cash, so that only it can build. It comes down in steps.
pub(super) struct Shark;

impl Shark {
    /// The rents of the colours that `deal` completes, at the level that the seat could then pay for.
    fn bite(me: Player, deal: Deal) -> Money {
        let won = me.won(deal);
        let percent = (100 * (me.means() - deal.paid) / (4 * me.level_cost(won))).clamp(0, 100);
        me.rents(won, 4) * (20 + percent) / 120
    }

    fn edge(me: Player, deal: Deal) -> Money {
        let (partner, theirs) = me.across(deal);
        let deeds = me.printed(deal.got) * 2 / 3 - me.printed(deal.given);
        Self::bite(me, deal) - Self::bite(partner, theirs) - me.rents(me.lost(deal), 4) + deeds
            - deal.paid
    }
}

impl Style for Shark {
    fn name(&self) -> &'static str {
        "shark"
    }

    fn reserve(&self, me: Player) -> Money {
        40 + me.highest_rent().min(800) / 8
    }

    fn limit(&self, me: Player, square: Square) -> Money {
        let wanted = me.rivals().chain([me]).filter(|it| it.lacks_only(square)).count() as Money;
        me.view.price(square) * (21 + 20 * wanted) / 20
    }

    fn raise(&self, high: Money) -> Money {
        high + 1 + high / 20
    }

    fn site(&self, me: Player, square: Square) -> Option<Money> {
        let colour = me.view.group(square);
        let standing = sum(colour, |it| me.view.level(it).into());
        Some(
            if me.view.level(square) < 3 { 1000 + 50 * standing } else { 0 } + me.rise(square) / 10,
        )
    }

    fn accepts(&self, me: Player, deal: Deal) -> bool {
        Self::edge(me, deal) > 100
    }

    fn propose(&self, me: Player, _: &mut Dice) -> Option<Deal> {
        let step = me.offers_made();
        (step < 4).then_some(())?;
        let deals = [me.swaps(), me.purchases()].concat();
        let deal = *deals.get(usize::from(me.view.round()) % deals.len().max(1))?;
        let most = me.most_for(deal, |it| Self::edge(me, it) > -150)?;
        let least = if deal.given.is_empty() { most / 2 } else { -me.other(deal.partner).cash() };
        Some(Deal { paid: least + (most - least) * step / 3, ..deal })
    }
}
