//! How each move has fared wherever it was played. That steers playouts, and orders the moves of a
//! node that has had few visits.

use super::identity::mix;
use crate::Seat;

/// Moves beyond this many share their figures, which only makes them vaguer.
const SLOTS: usize = 4096;
/// A move's mean starts from this many tries that were no better or worse than usual.
const NEUTRAL_TRIES: f32 = 12.0;
/// A move is `e` times as likely for each such part of a standard deviation by which it does better.
const TEMPERATURE: f32 = 0.15;
/// How much likelier a move is that always wins on the spot, for its seat and for another.
const WINNING: f32 = 2_000.0;
const BLOCKING: f32 = 300.0;

/// A move's place in a [`MoveTable`].
#[derive(Clone, Copy)]
pub(super) struct Slot(u16);

#[derive(Clone, Copy)]
struct Figures {
    tries: f32,
    /// The sum of the mover's scores, less its usual one.
    gain: f32,
    /// How often it ended the match with a win.
    wins: f32,
    /// The part of `weight` that comes from `gain`.
    merit: f32,
    weight: f32,
}

/// The first, second and third time that a command is played in a playout count as different
/// moves. In four in a row that makes a move a cell, and not a column.
pub(super) struct MoveTable {
    /// For each slot, each seat's.
    figures: Vec<Figures>,
    /// How often each command has been played in this playout.
    repeats: Vec<u8>,
    played: Vec<(Seat, u64, Slot)>,
    /// Each seat's mean score.
    usual: Vec<f32>,
    squared_errors: f32,
    playouts: f32,
    spread: f32,
}

impl MoveTable {
    pub(super) fn new(seats: u8) -> Self {
        let untried = Figures { tries: 0.0, gain: 0.0, wins: 0.0, merit: 1.0, weight: 1.0 };
        Self {
            figures: vec![untried; SLOTS * usize::from(seats)],
            repeats: vec![0; SLOTS],
            played: Vec::new(),
            usual: vec![0.5; seats.into()],
            squared_errors: 0.05,
            playouts: 0.0,
            spread: 0.5,
        }
    }

    /// The slot of the command with this identity, if it were played now.
    #[inline]
    pub(super) fn slot(&self, identity: u64) -> Slot {
        let repeats = self.repeats[identity as usize % SLOTS];
        Slot((mix(identity, repeats.into()) as usize % SLOTS) as u16)
    }

    /// In proportion to the chance that a playout should choose it.
    #[inline]
    pub(super) fn weight(&self, seat: Seat, slot: Slot) -> f32 {
        self.figures[self.place(seat, slot)].weight
    }

    /// By how much the seat's score has been above its usual one, after that move.
    #[inline]
    pub(super) fn gain(&self, seat: Seat, slot: Slot) -> f32 {
        let figures = &self.figures[self.place(seat, slot)];
        figures.gain / (figures.tries + NEUTRAL_TRIES)
    }

    pub(super) fn usual(&self, seat: Seat) -> f32 {
        self.usual[seat.index()]
    }

    /// The standard deviation of scores. It is the scale of all comparisons, since an evaluation
    /// may differ by little between a good move and a bad one.
    pub(super) fn spread(&self) -> f32 {
        self.spread
    }

    #[inline]
    pub(super) fn play(&mut self, seat: Seat, identity: u64) {
        self.played.push((seat, identity, self.slot(identity)));
        let repeats = &mut self.repeats[identity as usize % SLOTS];
        *repeats = repeats.wrapping_add(1);
    }

    /// Ends a playout. `is_over` says that its last move ended the match, and may get the credit.
    pub(super) fn record(&mut self, scores: &[f32], is_over: bool) {
        self.playouts += 1.0;
        let seats = scores.len();
        for (usual, score) in self.usual.iter_mut().zip(scores) {
            let before = *usual;
            *usual += (score - before) / self.playouts;
            self.squared_errors += (score - before) * (score - *usual) / seats as f32;
        }
        self.spread = (self.squared_errors / self.playouts).sqrt();

        let mut is_last = is_over;
        while let Some((seat, identity, slot)) = self.played.pop() {
            self.repeats[identity as usize % SLOTS] = 0;
            let (place, score) = (self.place(seat, slot), scores[seat.index()]);
            let figures = &mut self.figures[place];
            figures.tries += 1.0;
            figures.gain += score - self.usual[seat.index()];
            figures.wins += f32::from(std::mem::take(&mut is_last) && score == 1.0);
            let merit = self.gain(seat, slot) / (self.spread * TEMPERATURE);
            self.figures[place].merit = merit.clamp(-6.0, 6.0).exp();
            reweigh(&mut self.figures[place - seat.index()..][..seats]);
        }
    }

    #[inline]
    fn place(&self, seat: Seat, slot: Slot) -> usize {
        usize::from(slot.0) * self.usual.len() + seat.index()
    }
}

/// Takes each seat's figures for one move. What wins for one seat is worth taking from it.
fn reweigh(all: &mut [Figures]) {
    let threat = |figures: &Figures| (figures.wins / (figures.tries + 1.0)).powi(2);
    let threats: f32 = all.iter().map(threat).sum();
    for figures in all {
        let own = threat(figures);
        let urgency = WINNING * own + BLOCKING * (threats - own);
        figures.weight = figures.merit * (1.0 + urgency);
    }
}
