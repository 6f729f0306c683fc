//! When the server resigns a seat of a rated match or a tournament's: for a second absence, or for
//! dragging the match towards the limit of entries, at which it would end with no result.
//!
//! All of it follows from the journal, so none of it is stored.

use rondel_model::{Author, Entry, EntryKind};

use crate::limits::{ENTRIES, TIMEOUTS_IN_A_TURN};

pub(crate) struct Forfeits {
    seats: Vec<Conduct>,
    /// See [`rondel_engine::Game::turn`].
    turn: Option<u32>,
    /// The seat of the last entry that had one. A timer's entry counts as that seat's.
    last_seat: usize,
}

#[derive(Clone, Default)]
struct Conduct {
    entries: u32,
    /// The asks in a row that the clock has answered.
    timeouts: u8,
    /// The turn in which the first of them fell is over.
    has_missed_a_turn: bool,
    has_acted: bool,
}

impl Forfeits {
    pub(crate) fn new(seats: usize, turn: Option<u32>) -> Self {
        Self { seats: vec![Conduct::default(); seats], turn, last_seat: 0 }
    }

    /// `turn` is the one that the entry led to. It `was_awaited` if its ask was not optional.
    pub(crate) fn note(&mut self, entry: &Entry, was_awaited: bool, turn: Option<u32>) {
        self.last_seat = entry.seat.map_or(self.last_seat, usize::from);
        let Some(own) = self.seats.get_mut(self.last_seat) else { return };
        own.entries += 1;
        match (entry.kind, entry.author) {
            (EntryKind::Answer, Author::Clock) => own.timeouts = own.timeouts.saturating_add(1),
            (EntryKind::Answer, Author::Order) => {}
            (EntryKind::Answer, _) => {
                *own = Conduct { entries: own.entries, has_acted: true, ..Conduct::default() };
            }
            _ => {}
        }
        for (seat, conduct) in self.seats.iter_mut().enumerate() {
            let is_over = match turn {
                Some(_) => turn != self.turn,
                None => was_awaited && seat != self.last_seat,
            };
            conduct.has_missed_a_turn |= is_over && conduct.timeouts > 0;
        }
        self.turn = turn;
    }

    pub(crate) fn next_timeout_resigns(&self, seat: u8) -> bool {
        let conduct = &self.seats[usize::from(seat)];
        conduct.has_missed_a_turn || conduct.timeouts + 1 >= TIMEOUTS_IN_A_TURN
    }

    pub(crate) fn has_acted(&self, seat: u8) -> bool {
        self.seats[usize::from(seat)].has_acted
    }

    /// Each seat has an equal share of the entries, of which its resignation is the last.
    pub(crate) fn has_used_its_share(&self, seat: u8) -> bool {
        self.seats[usize::from(seat)].entries + 1 >= ENTRIES / self.seats.len() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(forfeits: &mut Forfeits, seat: u8, author: Author, turn: Option<u32>) {
        let (seq, ask, command, at, clock_ms, fingerprint) = Default::default();
        let (kind, seat) = (EntryKind::Answer, Some(seat));
        let entry = Entry { seq, kind, seat, ask, command, author, at, clock_ms, fingerprint };
        forfeits.note(&entry, true, turn);
    }

    #[test]
    fn without_turns_an_absence_lasts_until_another_seat_has_answered() {
        let mut forfeits = Forfeits::new(2, None);
        (0..3).for_each(|_| answer(&mut forfeits, 0, Author::Clock, None));
        assert!(!forfeits.next_timeout_resigns(0));
        answer(&mut forfeits, 1, Author::Player, None);
        assert!(forfeits.next_timeout_resigns(0) && !forfeits.next_timeout_resigns(1));
        answer(&mut forfeits, 0, Author::Player, None);
        assert!(!forfeits.next_timeout_resigns(0));
    }

    #[test]
    fn a_standing_order_hides_no_absence() {
        let mut forfeits = Forfeits::new(2, Some(1));
        answer(&mut forfeits, 0, Author::Clock, Some(1));
        answer(&mut forfeits, 0, Author::Order, Some(2));
        assert!(forfeits.next_timeout_resigns(0));
        answer(&mut forfeits, 1, Author::Order, Some(3));
        assert!(!forfeits.next_timeout_resigns(1));
    }

    #[test]
    fn a_turn_that_never_ends_is_no_way_to_stay_away() {
        let mut forfeits = Forfeits::new(2, Some(1));
        for _ in 1..TIMEOUTS_IN_A_TURN {
            assert!(!forfeits.next_timeout_resigns(0));
            answer(&mut forfeits, 0, Author::Clock, Some(1));
            answer(&mut forfeits, 1, Author::Player, Some(1));
        }
        assert!(forfeits.next_timeout_resigns(0));
    }
}
