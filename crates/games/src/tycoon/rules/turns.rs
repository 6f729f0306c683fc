//! Whose turn it is.

use rondel_engine::{Out, Seat};

use super::trade;
use crate::tycoon::state::Town;
use crate::tycoon::{Event, Table};

impl Town {
    pub(crate) fn is_decided(&self) -> bool {
        self.in_play().len() < 2
    }

    /// A seat's turn is over once it is out of the match, or the only one left in it.
    pub(crate) fn still_playing(&self, seat: Seat) -> Result<(), Out> {
        if self.players[seat].out || self.is_decided() { Err(Out) } else { Ok(()) }
    }

    pub(crate) fn round_to_play(&self) -> bool {
        self.next_mover().is_some()
    }

    pub(crate) fn next_mover(&self) -> Option<Seat> {
        let seats = self.yet_to_move.among(self.in_play());
        let next = seats.iter().min_by_key(|seat| (*seat < self.starter, *seat));
        next.filter(|_| !self.is_decided())
    }
}

pub(crate) fn begin_turn(table: &mut Table, seat: Seat) {
    table.turn = seat;
    for player in table.players.values_mut() {
        (player.offers_this_turn, player.orders_this_turn) = (0, 0);
    }
    for offer in table.offers.iter_mut().filter(|offer| offer.from == seat) {
        offer.expiring = true;
    }
    table.emit(Event::TurnBegan { seat });
}

pub(crate) fn end_turn(table: &mut Table, seat: Seat) {
    trade::lapse(table, |offer| offer.expiring);
    table.yet_to_move = table.yet_to_move.without(seat);
}

/// Opens another round, unless that was the last.
pub(crate) fn end_round(table: &mut Table) {
    if table.round < table.options.max_rounds && !table.is_decided() {
        table.round += 1;
        table.yet_to_move = table.in_play();
        table.emit(Event::RoundBegan { round: table.round, net_worth: table.net_worths() });
    }
}
