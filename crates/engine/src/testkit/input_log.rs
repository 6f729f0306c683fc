//! The inputs that led to whatever the kit is looking at, from which a failure's record is made.

use serde_json::Value;

use super::Kit;
use super::trial::start;
use crate::{Fault, Game, Input, Record, Terms};

/// The inputs of the real match, and then those of a detour on a copy of it.
pub(super) struct InputLog<Command> {
    inputs: Vec<Input<Command>>,
    real: usize,
}

impl<Command> InputLog<Command> {
    pub(super) fn new() -> Self {
        Self { inputs: Vec::new(), real: 0 }
    }

    /// Notes an input before it is tried.
    pub(super) fn push(&mut self, input: Input<Command>) {
        self.inputs.push(input);
    }

    /// The detour came to no harm.
    pub(super) fn discard_detour(&mut self) {
        self.inputs.truncate(self.real);
    }

    /// The detour is now part of the real match.
    pub(super) fn keep(&mut self) {
        self.real = self.inputs.len();
    }

    pub(super) fn real(&self) -> &[Input<Command>] {
        &self.inputs[..self.real]
    }
}

impl<Command: serde::Serialize + Clone> InputLog<Command> {
    /// Plays it all again. An input that is not taken is the last entry, with a fingerprint of 0,
    /// so that a replay meets the same fault.
    pub(super) fn record<G>(&self, kit: &Kit<G>, terms: &Terms<Value>) -> Record
    where
        G: Game<Command = Command>,
    {
        let about = kit.game.about();
        let rules = (about.id.as_str(), about.version, kit.game.source());
        let names =
            (0..terms.seats).map(|seat| format!("player {}", seat + G::FIRST_SEAT)).collect();
        let opened = Fault::contain(0, || {
            let game = start(kit, terms);
            (game.fingerprint(), game)
        });
        let opening = opened.as_ref().map_or(0, |(print, _)| *print);
        let mut record = Record::new(rules, terms.clone(), names, opening);
        let Ok((_, mut game)) = opened else { return record };
        for input in &self.inputs {
            let play = || game.apply(input.clone()).ok().map(|_| game.fingerprint());
            let print = Fault::contain(0, play).ok().flatten();
            record.push(input.map(|command| serde_json::json!(command)), print.unwrap_or(0));
            if print.is_none() {
                return record;
            }
        }
        record.ranks = game.outcome().map(|outcome| outcome.ranks().to_vec());
        record
    }
}
