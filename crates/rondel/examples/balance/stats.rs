//! What happens in matches of Isle between `steady` bots. The tests use this too.

use std::collections::BTreeMap;
use std::sync::Arc;

use rondel_engine::{Dice, Game, Match, Seed, Terms, play_out};
use rondel_games::isle::scripted::Deed;
use rondel_games::isle::{Card, Event, Isle, Spirit, Tool};

/// A match that is longer than this has a bot going round in circles.
const MAX_ENTRIES: u32 = 20_000;
/// A bankruptcy before this round is an early one.
pub(crate) const EARLY: u16 = 15;

#[derive(Default)]
pub(crate) struct Stats {
    /// Of each match.
    pub rounds: Vec<u16>,
    /// By place in the turn order.
    pub wins: Vec<u32>,
    pub before_limit: u32,
    pub with_early_bankruptcy: u32,
    /// How often each card, tool and spirit came into play.
    pub pieces: BTreeMap<String, u32>,
    pub doings: BTreeMap<&'static str, u32>,
    /// What each of the map's scripted objects did.
    pub deeds: BTreeMap<(String, &'static str), u32>,
}

impl Stats {
    pub(crate) fn new(seats: u8) -> Self {
        let cards = Card::ALL.iter().map(Card::to_string);
        let tools = Tool::ALL.iter().map(Tool::to_string);
        let spirits = Spirit::ALL.iter().map(Spirit::to_string);
        let pieces = cards.chain(tools).chain(spirits).map(|name| (name, 0)).collect();
        Self { wins: vec![0; seats.into()], pieces, ..Self::default() }
    }

    /// Fails on a refused command, a failed script or an endless match.
    pub(crate) fn play(&mut self, isle: &Arc<Isle>, number: u64) -> Result<(), String> {
        let (seed, bots) = (Seed::from_number(number), isle.bots());
        let terms = Terms::new(self.wins.len() as u8, seed);
        let mut game = Match::start(isle.clone(), terms).map_err(|it| it.to_string())?;
        let (bots, mut dice) =
            (vec![&*bots[0]; self.wins.len()], Dice::new(seed.derive("bots", 0)));
        let (mut round, mut early) = (1, false);
        let watch = |game: &Match<Isle>, _: &_| {
            for event in game.events(None) {
                match event {
                    Event::DayBegan { round: next } => round = *next,
                    Event::Bankrupt { .. } => early |= round < EARLY,
                    Event::Script { object, deed } => self.count_deed(game, *object, deed),
                    _ => self.count(event),
                }
            }
        };
        play_out(&mut game, &bots, &mut dice, MAX_ENTRIES, watch).map_err(|it| it.to_string())?;
        if game.state().script_failures() > 0 {
            return Err("a script failed".into());
        }
        let outcome = game.outcome().ok_or(format!("no end in {MAX_ENTRIES} entries"))?;
        outcome.winners().iter().for_each(|seat| self.wins[seat.index()] += 1);
        self.rounds.push(round);
        self.before_limit += u32::from(game.standing().len() == 1);
        self.with_early_bankruptcy += u32::from(early);
        Ok(())
    }

    fn count(&mut self, event: &Event) {
        let mut piece = |name: String| *self.pieces.entry(name).or_default() += 1;
        let doing = match event {
            Event::CardPlayed { card, .. } => return piece(card.to_string()),
            Event::ToolUsed { tool, .. } => return piece(tool.to_string()),
            Event::Possessed { spirit, .. } => return piece(spirit.to_string()),
            Event::Bought { .. } => "plots bought",
            Event::Raised { .. } => "levels built",
            Event::Hospitalised { .. } => "stays in hospital",
            Event::SharesTraded { price: 1.., .. } => "share trades",
            Event::LotteryDrawn { prize: 1.., .. } => "lotteries won",
            Event::Stashed { .. } => "thief got away",
            Event::Arrested { .. } => "thief caught",
            _ => return,
        };
        *self.doings.entry(doing).or_default() += 1;
    }

    fn count_deed(&mut self, game: &Match<Isle>, object: u8, deed: &Deed) {
        let deed = match deed {
            Deed::Answered { .. } => "asked",
            Deed::Carried { .. } => "carried",
            Deed::Threw { .. } => "threw",
            Deed::QuestBegan { .. } => "quests given",
            Deed::QuestEnded { done: true, .. } => "quests done",
            _ => return,
        };
        let scripts = game.state().map_scripts().expect("only a scripted map has deeds");
        *self.deeds.entry((scripts.name_of(object.into()).to_owned(), deed)).or_default() += 1;
    }

    /// The round by which this percentage of the matches had ended.
    pub(crate) fn rounds_at(&self, percent: usize) -> u16 {
        let mut rounds = self.rounds.clone();
        rounds.sort_unstable();
        rounds[rounds.len() * percent / 100]
    }

    pub(crate) fn mean(&self, count: u32) -> f64 {
        f64::from(count) / self.rounds.len() as f64
    }

    /// Each target that was missed. A seat's wins may be off a fair share by `slack` of that share.
    pub(crate) fn misses(&self, slack: f64) -> Vec<String> {
        let unused = self.pieces.iter().filter(|it| *it.1 == 0);
        let mut misses: Vec<_> =
            unused.map(|it| format!("{} never came into play", it.0)).collect();
        for (seat, wins) in self.wins.iter().enumerate() {
            let share = self.mean(*wins);
            if (share * self.wins.len() as f64 - 1.0).abs() > slack {
                misses.push(format!("seat {seat} won {:.1}%", 100.0 * share));
            }
        }
        if self.mean(self.before_limit) < 0.85 {
            misses.push("fewer than 85% ended before the round limit".into());
        }
        if self.rounds_at(50) >= 60 {
            misses.push("the median match took 60 rounds or more".into());
        }
        misses
    }
}
