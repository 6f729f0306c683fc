//! What is counted in one game.

use std::sync::Arc;

use rondel_engine::erased::{AnyGame, contain};
use rondel_engine::watcher::{Position, Watcher};
use rondel_engine::{Input, Record};
use serde_json::Value;

use super::capped::Capped;
use super::choices::Offers;
use super::counters::{self, Reading};
use super::labels::event_kind;

pub(super) const MAX_EVENT_KINDS: usize = 200;

#[derive(Default)]
pub(crate) struct Survey {
    pub(super) offers: Offers,
    pub(super) events: Capped<String, u64, MAX_EVENT_KINDS>,
    pub(super) counters: Vec<Reading>,
    /// Why something could not be read. The game still counts, as it does with no survey.
    pub(super) gap: Option<String>,
}

impl Survey {
    /// For a game that was played elsewhere.
    pub(crate) fn of_record(record: &Record, rules: &Arc<dyn AnyGame>) -> Self {
        let mut survey = Self::default();
        let replayed = record.replay(rules.clone(), |game| {
            let entry = game.seq().checked_sub(1).map(|place| &record.entries[place as usize]);
            let input = entry.map(|it| it.input().map(|input| input.map(|_| it.command.clone())));
            survey.see(input.transpose()?, game.position());
            Ok(())
        });
        Self { gap: replayed.err().map(|error| error.to_string()).or(survey.gap.take()), ..survey }
    }
}

impl Watcher for Survey {
    fn see(&mut self, input: Option<Input<Value>>, position: &dyn Position) {
        if let Some(Input::Answer(seat, command)) = &input {
            self.offers.take(*seat, command);
        }
        let read = contain(|| {
            for event in position.events() {
                self.events.update(event_kind(&event), |count| *count += 1);
            }
            self.offers.see(position.asks());
            if position.is_over() {
                self.counters = counters::read(position);
            }
        });
        if let Err(fault) = read {
            self.gap.get_or_insert(fault.cause);
        }
    }
}
