//! Maps from a seed. Several are drawn, bots play on each, and the fairest is kept.
//!
//! `roads` draws a shape, `town` builds along it, `text` writes the file, and `trial` plays on that.
//! All luck comes from the seed and all sums are integers, so every machine makes the same map.

mod names;
mod roads;
#[cfg(test)]
mod tests;
mod text;
mod town;
mod trial;

use std::sync::Arc;

use rondel_engine::erased::{AnyGame, erase};
use rondel_engine::generator::{Generation, Size};
use rondel_engine::{Dice, Seed};

use super::Isle;
use town::Town;
pub use trial::TrialResults;

/// The fairest `maps` so far each play `games` more.
#[derive(Clone, Copy)]
struct Stage {
    maps: usize,
    games: u32,
}

/// A poor map shows itself soon, so most games go to telling the good ones apart.
const STAGES: &[Stage] =
    &[Stage { maps: 8, games: 30 }, Stage { maps: 4, games: 60 }, Stage { maps: 2, games: 120 }];

/// The search for one map. Each step is one game.
pub struct Search {
    seed: u32,
    size: Size,
    stages: &'static [Stage],
    /// Ranked after each stage. Those that are out stay behind the rest.
    candidates: Vec<Candidate>,
    stage: usize,
    /// In this stage.
    played: u32,
}

struct Candidate {
    isle: Arc<Isle>,
    results: TrialResults,
}

/// One of a seed's maps, untried.
pub fn candidate(seed: u32, size: Size, number: usize) -> Isle {
    let mut dice = Dice::new(Seed::from_number(seed.into()).derive(size.name(), number as u64));
    Isle::on_map(&Town::draw(size, &mut dice).to_toml()).expect("a drawn map is sound")
}

impl Search {
    pub fn new(seed: u32, size: Size) -> Self {
        Self { seed, size, stages: STAGES, candidates: Vec::new(), stage: 0, played: 0 }
    }

    fn play_one(&mut self, stage: Stage) {
        let place = (self.played / stage.games) as usize;
        if place == self.candidates.len() {
            let isle = Arc::new(candidate(self.seed, self.size, place));
            self.candidates.push(Candidate { isle, results: TrialResults::default() });
        }
        let Candidate { isle, results } = &mut self.candidates[place];
        results
            .play(isle, Seed::from_number(self.seed.into()).derive("trial", results.games.into()));
        self.played += 1;
        if self.played == stage.steps() {
            self.candidates[..stage.maps].sort_by_key(|candidate| candidate.results.score());
            (self.stage, self.played) = (self.stage + 1, 0);
        }
    }

    fn fairest(&self) -> Isle {
        let (seed, size, map) = (self.seed, self.size.name(), &self.candidates[0].isle.source);
        let file = format!("# rondel board generate isle --seed {seed} --size {size}\n{map}");
        Isle::on_map(&file).expect("a comment changes nothing")
    }
}

impl Stage {
    fn steps(&self) -> u32 {
        self.maps as u32 * self.games
    }
}

impl Generation for Search {
    fn steps(&self) -> u32 {
        self.stages.iter().map(Stage::steps).sum()
    }

    fn step(&mut self) -> Option<Arc<dyn AnyGame>> {
        if let Some(stage) = self.stages.get(self.stage) {
            self.play_one(*stage);
        }
        (self.stage == self.stages.len()).then(|| erase(self.fairest()))
    }
}
