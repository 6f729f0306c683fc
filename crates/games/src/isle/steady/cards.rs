//! Which card to play, and how to meet an attack.

use rondel_engine::Seat;

use super::road::SURE;
use super::{Perspective, best};
use crate::isle::figures::FIGURES;
use crate::isle::pieces::{Charm, Spell};
use crate::isle::state::Attack;
use crate::isle::{Card, Command, Money, Square, Target};

impl Perspective<'_> {
    /// A card is kept for a better day unless it is worth a turn, or the hand is nearly full.
    pub(super) fn play_card(self) -> Option<Command> {
        let hand = &self.state.hands[self.seat];
        let plays = hand.iter().flat_map(|&card| {
            let targets = self.state.card_targets(self.seat, card).into_iter();
            targets.map(move |on| (Command::Play { card, on }, self.card_worth(card, on)))
        });
        let is_crowded = hand.len() + 1 >= FIGURES.most_cards.into();
        let is_last_day = self.state.round == self.state.max_rounds;
        best(plays, if is_crowded || is_last_day { 0 } else { self.turns(1) })
    }

    fn card_worth(self, card: Card, on: Option<Target>) -> Money {
        let state = self.state;
        let riding = || state.spirit_of(self.seat).map_or(0, |it| self.spirit_worth(it));
        match on {
            Some(Target::Seat(rival)) => self.attack_worth(card, self.as_seat(rival)),
            Some(Target::Street(street)) => self.street_worth(card, street.into()),
            Some(Target::Company(company)) => {
                let held = |it: Perspective| Money::from(state.shares(it.seat, company));
                let lead = held(self) - self.rivals().map(held).sum::<Money>() / 2;
                let swing = lead * state.share_price(company) * FIGURES.swing_percent / 100;
                if card == Card::Boom { swing } else { -swing }
            }
            Some(Target::Spirit(spirit)) => self.spirit_worth(spirit) - riding(),
            _ if card == Card::Passport => {
                let tolls = state.map.all().zip(self.odds().stops).filter(|it| it.1 > 0);
                tolls.map(|(square, odds)| self.toll_on(square) * odds).sum::<Money>() / SURE / 2
            }
            _ => self.player().bomb.map_or(0, |_| self.turns(FIGURES.bomb_turns + 1)) - riding(),
        }
    }

    /// It would rather hit the leader, and fears a mirror the more, the more cards a rival holds.
    fn attack_worth(self, card: Card, rival: Perspective) -> Money {
        let leads = self.leader() == Some(rival.seat);
        let gain = self.harm(card, rival) * if leads { 5 } else { 4 } / 4;
        let is_guarded = self.holds(Card::Mirror) || self.holds(Card::Shield);
        let risk = if is_guarded { self.turns(1) } else { rival.harm(card, self) };
        let percent = 8 * self.state.hands[rival.seat].len() as Money;
        (gain * (100 - percent) - risk * percent) / 100
    }

    /// The rival with the most in land, or of equals the next to move. Net worth would not do: at
    /// the start it points everybody at the last seat, for its bonus.
    fn leader(self) -> Option<Seat> {
        let land = |it: &Perspective| self.state.worth(it.seat) - self.state.liquid(it.seat);
        self.rivals().min_by_key(|it| -land(it)).map(|it| it.seat)
    }

    /// What this player's attack would cost the victim.
    fn harm(self, card: Card, victim: Perspective) -> Money {
        let state = self.state;
        match card {
            Card::Levy => victim.player().cash * FIGURES.levy_percent / 100,
            Card::Lullaby if victim.player().asleep > 0 => 0,
            Card::Lullaby => self.turns(FIGURES.lullaby_turns),
            Card::Snail if state.has_charm(victim.seat, Charm::Snail) => 0,
            Card::Snail => {
                let mut square = victim.player().square;
                let tolls = (0..FIGURES.snail_turns).map(|_| {
                    let roads = state.map.space(square).to.iter().copied();
                    square = roads.min_by_key(|it| victim.toll_on(*it)).unwrap_or(square);
                    victim.toll_on(square)
                });
                tolls.sum::<Money>() / 2
            }
            Card::Pilfer if state.hands[victim.seat].is_empty() => 0,
            Card::Pilfer => self.points(2 * FIGURES.card_points),
            _ => self.strikes(card, victim).map(|it| it.1).max().unwrap_or(0),
        }
    }

    /// The plots that a wreck or a seize could hit, each with what that is worth.
    fn strikes(self, card: Card, victim: Perspective) -> impl Iterator<Item = (Square, Money)> {
        let state = self.state;
        state.plots_to_strike(card, self.seat, victim.seat).into_iter().map(move |square| {
            let levels = state.plot(square).level.min(FIGURES.wreck_levels);
            match card {
                Card::Wreck => (square, state.building_cost(square) * Money::from(levels)),
                _ if !self.would_buy(square) => (square, 0),
                _ => (square, (self.plot_worth(square) - state.price(square)) / 2),
            }
        })
    }

    fn street_worth(self, card: Card, street: usize) -> Money {
        let state = self.state;
        let plots = || state.map.streets[street].plots.iter().copied();
        let own = || plots().filter(|it| state.plot(*it).owner == Some(self.seat));
        let spell = state.spells[street].map(|it| it.kind);
        if card == Card::Scaffold {
            // One plot is a waste of it.
            let costs = own().filter(|it| state.can_rise(*it)).map(|it| state.building_cost(it));
            return costs.skip(1).sum::<Money>() * 2;
        }
        let tolls = |walker: Perspective, plots: &mut dyn Iterator<Item = Square>| {
            let stops = walker.odds().stops;
            plots.map(|it| stops[it.index()] * walker.toll_on(it)).sum::<Money>() / SURE
        };
        match (card, spell) {
            (Card::Festival, Some(Spell::Festival)) => 0,
            (Card::Festival, _) => self.rivals().map(|it| tolls(it, &mut own())).sum(),
            _ => tolls(self, &mut plots()),
        }
    }

    /// A slight attack is suffered, and a mirror is spent where it hurts or nothing else will do.
    pub(super) fn react(self) -> Option<Command> {
        let Attack { card, from, .. } = self.state.attack?;
        let sender = self.as_seat(from);
        let (suffered, returned) = (sender.harm(card, self), self.harm(card, sender));
        let least = self.turns(1);
        let worth = [(Card::Mirror, suffered + returned - least / 2), (Card::Shield, suffered)];
        let card = best(worth.into_iter().filter(|it| self.holds(it.0)), least)?;
        Some(Command::Play { card, on: None })
    }

    pub(super) fn pick(self) -> Option<Command> {
        let Attack { card, to, .. } = self.state.attack?;
        best(self.strikes(card, self.as_seat(to)), 0).map(|square| Command::Pick { square })
    }
}
