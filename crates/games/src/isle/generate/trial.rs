//! Trying a map with bots, and scoring how fair it was.

use std::sync::Arc;

use rondel_engine::{Dice, Game, Match, Seed, Terms, play_out};

use crate::isle::Isle;

const SEATS: usize = 4;
/// Far more than a game of the default length takes.
const MOST_ENTRIES: u32 = 100_000;

/// What came of some four-seat games between `steady` bots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TrialResults {
    pub games: u32,
    /// By place in the turn order.
    pub wins: [u32; SEATS],
    /// The games that the round limit had to end.
    pub cut_short: u32,
}

impl TrialResults {
    /// Plays one more game.
    pub fn play(&mut self, isle: &Arc<Isle>, seed: Seed) {
        let bots = isle.bots();
        let steady = bots.iter().find(|bot| bot.name() == "steady").expect("Isle has this bot");
        let game = Match::start(isle.clone(), Terms::new(SEATS as u8, seed));
        let mut game = game.expect("the default terms are sound");
        let mut dice = Dice::new(seed.derive("bots", 0));
        play_out(&mut game, &[&**steady; SEATS], &mut dice, MOST_ENTRIES, |_, _| {})
            .expect("steady keeps to the rules");
        let winners = game.outcome().expect("the round limit ends every game").winners();
        winners.iter().for_each(|seat| self.wins[seat.index()] += 1);
        self.cut_short += u32::from(game.standing().iter().count() > 1);
        self.games += 1;
    }

    /// Lower is fairer. In thousandths of the games: the wins that would have to change seats for
    /// all to have as many, and the games that were cut short.
    pub fn score(&self) -> u32 {
        let (seats, all) = (SEATS as u32, self.wins.iter().sum());
        let uneven: u32 = self.wins.iter().map(|wins| (wins * seats).saturating_sub(all)).sum();
        1000 * (uneven + self.cut_short * seats) / (self.games.max(1) * seats)
    }
}
