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
    /// Plays it all again; see [`Record::of_inputs`].
    pub(super) fn record<G>(&self, kit: &Kit<G>, terms: &Terms<Value>) -> Record
    where
        G: Game<Command = Command>,
    {
        let names =
            (0..terms.seats).map(|seat| format!("player {}", seat + G::FIRST_SEAT)).collect();
        let opened = Fault::contain(0, || start(kit, terms)).ok();
        Record::of_inputs(&*kit.game, opened, terms.clone(), names, &self.inputs)
    }
}
