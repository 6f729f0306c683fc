//! One bot against copies of another, with its seat rotated. The strength tests use this too.

use std::sync::Arc;

use rondel_engine::{Bot, Dice, Game, Match, Seat, Seed, Terms, play_out};

/// A match that is longer than this has a bot going round in circles.
const MAX_ENTRIES: u32 = 50_000;

pub(crate) struct Contest<'a, G: Game> {
    pub game: Arc<G>,
    pub seats: u8,
    pub challenger: &'a dyn Bot<G>,
    pub others: &'a dyn Bot<G>,
}

impl<G: Game> Contest<'_, G> {
    /// Plays the match of this seed, and says whether the challenger alone won it. `observe` gets
    /// the challenger's seat and each event.
    ///
    /// # Panics
    /// If a command is refused, the rules break or the match does not end.
    pub(crate) fn wins(&self, number: u64, mut observe: impl FnMut(Seat, &G::Event)) -> bool {
        let seed = Seed::from_number(number);
        let seat = Seat::new((number % u64::from(self.seats)) as u8);
        let mut bots = vec![self.others; self.seats.into()];
        bots[seat.index()] = self.challenger;
        let mut dice = Dice::new(seed.derive("bots", 0));
        let played = Match::start(self.game.clone(), Terms::new(self.seats, seed));
        let played = played.and_then(|mut game| {
            play_out(&mut game, &bots, &mut dice, MAX_ENTRIES, |game, _| {
                game.events(None).for_each(|event| observe(seat, event));
            })?;
            Ok(game)
        });
        let game = played.unwrap_or_else(|error| panic!("seed {number}: {error}"));
        let outcome = game.outcome().unwrap_or_else(|| panic!("seed {number}: no end"));
        outcome.winners() == seat.into()
    }
}
