//! Hands, what each card may be aimed at, and the effects that need nobody to choose.

use rondel_engine::{Audience, Seat, Seats};

use super::money::gain_points;
use super::{haunting, land, shares};
use crate::isle::figures::FIGURES;
use crate::isle::pieces::{Charm, Spell};
use crate::isle::scripts::{IsleScript, Message, Owner};
use crate::isle::state::Lasting;
use crate::isle::{Card, Company, Event, Square, State, Table, Target};

impl State {
    pub(crate) fn has_charm(&self, seat: Seat, charm: Charm) -> bool {
        self.players[seat].charms.iter().any(|it| it.kind == charm)
    }

    pub(crate) fn has_room_for_card(&self, seat: Seat) -> bool {
        self.hands[seat].len() < FIGURES.most_cards.into()
    }

    /// The plots of `to` on which `from` could turn a wreck or a seize.
    pub(crate) fn plots_to_strike(&self, card: Card, from: Seat, to: Seat) -> Vec<Square> {
        let suits = |square: &Square| match card {
            Card::Wreck => self.plot(*square).level > 0,
            _ => self.afford(from, self.price(*square)).is_ok(),
        };
        self.plots_of(to).filter(suits).collect()
    }

    /// All that a seat could play the card on, in its turn. It depends on no secret.
    pub(crate) fn card_targets(&self, seat: Seat, card: Card) -> Vec<Option<Target>> {
        let rivals = |suits: &dyn Fn(Seat) -> bool| {
            let awake = self.players.iter().filter(|(_, it)| !it.out && it.hospital == 0);
            let rivals = awake.map(|(rival, _)| rival).filter(|it| *it != seat && suits(*it));
            rivals.map(|rival| Some(Target::Seat(rival))).collect()
        };
        let streets = |suits: &dyn Fn(Option<Seat>, Square) -> bool| {
            let streets = (0..).zip(&self.map.streets);
            let some = streets
                .filter(|(_, it)| it.plots.iter().any(|it| suits(self.plot(*it).owner, *it)));
            some.map(|(street, _)| Some(Target::Street(street))).collect()
        };
        let oneself = |suits: bool| suits.then_some(None).into_iter().collect();
        match card {
            Card::Levy => rivals(&|rival| self.players[rival].cash > 0),
            Card::Lullaby | Card::Snail => rivals(&|_| true),
            Card::Pilfer => rivals(&|rival| !self.hands[rival].is_empty()),
            Card::Wreck | Card::Seize => {
                rivals(&|rival| !self.plots_to_strike(card, seat, rival).is_empty())
            }
            Card::Shield | Card::Mirror => Vec::new(),
            Card::Passport => oneself(true),
            Card::Scaffold => streets(&|owner, plot| owner == Some(seat) && self.can_rise(plot)),
            Card::Festival => streets(&|owner, _| owner == Some(seat)),
            Card::Closure => streets(&|owner, _| owner.is_some_and(|owner| owner != seat)),
            Card::Boom | Card::Slump => {
                Company::ALL.iter().map(|company| Some(Target::Company(*company))).collect()
            }
            Card::Summon => {
                let roaming = self.spirits.iter().filter(|haunt| haunt.square.is_some());
                roaming.map(|haunt| Some(Target::Spirit(haunt.spirit))).collect()
            }
            Card::Banish => {
                oneself(self.spirit_of(seat).is_some() || self.players[seat].bomb.is_some())
            }
        }
    }
}

/// Only the seat, and a rival that the card came `from`, learn which it is.
pub(crate) fn gain(table: &mut Table, seat: Seat, card: Card, from: Option<Seat>, points: u16) {
    table.players[seat].points -= points;
    table.hands[seat].push(card);
    table.hands[seat].sort();
    let knowing = Seats::from(from).with(seat);
    let event = |card| Event::CardGained { seat, card, from, points };
    table.emit_to(Audience::Only(knowing), event(Some(card)));
    table.emit_to(Audience::AllBut(knowing), event(None));
}

pub(crate) fn open_chest(table: &mut Table, seat: Seat) {
    if table.has_room_for_card(seat) {
        let card = Card::draw(table.dice());
        gain(table, seat, card, None, 0);
    } else {
        gain_points(table, seat, FIGURES.consolation_points);
    }
}

/// Takes the card from the hand, for all to see.
pub(crate) fn lay(table: &mut Table, seat: Seat, card: Card, on: Option<Target>) {
    take_one(&mut table.hands[seat], card);
    table.emit(Event::CardPlayed { seat, card, on, against: table.attack });
}

pub(crate) fn take_one<T: PartialEq>(items: &mut Vec<T>, item: T) {
    let place = items.iter().position(|each| *each == item);
    items.remove(place.expect("the question has checked that it is there"));
}

/// Whoever pilfers has just played a card, and so has room for another.
pub(crate) fn pilfer(table: &mut Table, from: Seat, to: Seat) {
    let (state, dice) = table.state_and_dice();
    if let Some(&card) = dice.pick(&state.hands[to]) {
        take_one(&mut table.hands[to], card);
        gain(table, from, card, Some(to), 0);
    }
}

/// The effect of a card that is no attack, on a target from [`State::card_targets`].
pub(crate) fn cast(table: &mut Table, seat: Seat, card: Card, on: Option<Target>) {
    match (card, on) {
        (Card::Scaffold, Some(Target::Street(street))) => {
            for square in table.map.streets[usize::from(street)].plots.clone() {
                if table.plot(square).owner == Some(seat) {
                    land::raise(table, square);
                }
            }
        }
        (Card::Festival, Some(Target::Street(street))) => enchant(table, street, Spell::Festival),
        (_, Some(Target::Street(street))) => enchant(table, street, Spell::Closure),
        (Card::Boom, Some(Target::Company(it))) => shares::swing(table, it, FIGURES.swing_percent),
        (_, Some(Target::Company(it))) => shares::swing(table, it, -FIGURES.swing_percent),
        (_, Some(Target::Spirit(spirit))) => haunting::whisper(table, spirit, Message::Come(seat)),
        (Card::Passport, _) => charm(table, seat, Charm::Passport, FIGURES.passport_turns),
        _ => {
            haunting::release(table, seat);
            if table.players[seat].bomb.take().is_some() {
                table.emit(Event::BombPassed { from: seat, to: None });
            }
        }
    }
}

/// The same charm again starts afresh.
pub(crate) fn charm(table: &mut Table, seat: Seat, charm: Charm, turns: u8) {
    let State { island, scripts, .. } = &mut **table;
    let charms = &mut island.players[seat].charms;
    charms.extract_if(.., |it| it.kind == charm).for_each(|old| _ = scripts.cancel(old.script));
    let script = scripts.start(Owner::Seat(seat), IsleScript::Charm { seat, charm, turns });
    charms.push(Lasting { kind: charm, left: turns, script });
    table.emit(Event::Charmed { seat, charm, turns });
}

/// A street has one spell at a time.
fn enchant(table: &mut Table, street: u8, spell: Spell) {
    let days = FIGURES.spell_days;
    let script = table.scripts.start(Owner::Island, IsleScript::Spell { street, days });
    let lasting = Lasting { kind: spell, left: days, script };
    if let Some(old) = table.spells[usize::from(street)].replace(lasting) {
        table.scripts.cancel(old.script);
    }
    table.emit(Event::SpellCast { street, spell, days });
}
