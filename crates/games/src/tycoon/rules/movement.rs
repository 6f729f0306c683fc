//! Dice, tokens and the jail's door.

use rondel_engine::Seat;

use super::{cards, cash};
use crate::tycoon::event::{Arrest, Release};
use crate::tycoon::state::{Bill, Town};
use crate::tycoon::{Event, Money, Reason, Square, Table};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Throw([u8; 2]);

impl Throw {
    pub(crate) fn is_double(self) -> bool {
        self.0[0] == self.0[1]
    }

    pub(crate) fn pips(self) -> Money {
        (self.0[0] + self.0[1]).into()
    }
}

impl Town {
    pub(crate) fn is_jailed(&self, seat: Seat) -> bool {
        self.players[seat].jailed
    }

    pub(crate) fn jail_fine(&self) -> Bill {
        Bill::new(self.board.rules.jail_fine, Reason::Fine)
    }

    /// What a move that reaches or passes the start pays, if it ends on `to`.
    pub(crate) fn salary(&self, to: Square) -> Money {
        let times = if to == Square::START && self.options.double_salary { 2 } else { 1 };
        self.board.rules.salary * times
    }

    pub(crate) fn is_last_throw_in_jail(&self, seat: Seat) -> bool {
        self.players[seat].jail_throws + 1 >= self.board.rules.jail_throws
    }
}

pub(crate) fn throw_dice(table: &mut Table, seat: Seat) -> Throw {
    throw(table, seat, false)
}

pub(crate) fn throw_for_rent(table: &mut Table, seat: Seat) -> Throw {
    throw(table, seat, true)
}

fn throw(table: &mut Table, seat: Seat, for_rent: bool) -> Throw {
    let dice = [(); 2].map(|()| table.dice().roll(6) as u8);
    table.last_throw = Some(dice);
    table.emit(Event::Threw { seat, dice, for_rent });
    Throw(dice)
}

pub(crate) fn advance(table: &mut Table, seat: Seat, throw: Throw) {
    let to = table.board.step(table.players[seat].at, throw.pips() as i32);
    advance_to(table, seat, to);
}

/// Reaching or passing the start pays the salary.
pub(crate) fn advance_to(table: &mut Table, seat: Seat, to: Square) {
    let from = std::mem::replace(&mut table.players[seat].at, to);
    table.emit(Event::Moved { seat, from, to, backwards: false });
    if to <= from {
        cash::collect(table, seat, Bill::new(table.salary(to), Reason::Salary));
    }
}

pub(crate) fn move_back(table: &mut Table, seat: Seat, squares: u8) {
    let from = table.players[seat].at;
    let to = table.board.step(from, -i32::from(squares));
    table.players[seat].at = to;
    table.emit(Event::Moved { seat, from, to, backwards: true });
}

pub(crate) fn go_to_jail(table: &mut Table, seat: Seat, cause: Arrest) {
    let jail = table.board.jail;
    let player = &mut table.players[seat];
    let from = std::mem::replace(&mut player.at, jail);
    player.jailed = true;
    table.emit(Event::Jailed { seat, from, cause });
}

pub(crate) fn stay_in_jail(table: &mut Table, seat: Seat) {
    table.players[seat].jail_throws += 1;
    table.emit(Event::StayedInJail { seat });
}

pub(crate) fn release(table: &mut Table, seat: Seat, by: Release) {
    let player = &mut table.players[seat];
    (player.jailed, player.jail_throws) = (false, 0);
    table.emit(Event::Released { seat, by });
}

pub(crate) fn pay_fine(table: &mut Table, seat: Seat) {
    cash::pay(table, seat, table.jail_fine());
    release(table, seat, Release::Fine);
}

pub(crate) fn use_release_card(table: &mut Table, seat: Seat) {
    let card = table.players[seat].release_cards.remove(0);
    cards::put_under(table, &card);
    release(table, seat, Release::Card);
    super::trade::lapse_with_card(table, &card);
}
