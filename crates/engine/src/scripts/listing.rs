//! Looking at scripts from outside.

use std::fmt;

use super::set::Waits;
use super::{Script, ScriptId, Scripts};
use crate::Fingerprint;

/// One script, in words for whoever debugs a game. The wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScriptInfo {
    /// Its id.
    pub id: ScriptId,
    /// The script that it is a child of.
    pub parent: Option<ScriptId>,
    /// Its name and arguments.
    pub name: String,
    /// Its owner.
    pub owner: String,
    /// What it waits for, such as `2 ticks or a message`.
    pub waits_for: String,
    /// Whether it is paused.
    pub paused: bool,
    /// How many inputs a copy of it has to replay.
    pub inputs: u32,
}

impl ScriptInfo {
    /// For a game that runs scripts of its own kind.
    #[doc(hidden)]
    pub fn new(
        id: u32,
        parent: Option<u32>,
        [name, owner, waits_for]: [String; 3],
        paused: bool,
    ) -> Self {
        let (id, parent) = (ScriptId(id), parent.map(ScriptId));
        Self { id, parent, name, owner, waits_for, paused, inputs: 0 }
    }
}

impl fmt::Display for ScriptInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} (owner {}", self.id, self.name, self.owner)?;
        self.parent.iter().try_for_each(|parent| write!(f, ", child of {parent}"))?;
        write!(f, "{}) waits for {}", if self.paused { ", paused" } else { "" }, self.waits_for)
    }
}

impl<S: Script> Scripts<S> {
    /// The scripts that are alive, oldest first, and then the last few that failed. Return it from
    /// [`Game::scripts`](crate::Game::scripts).
    pub fn list(&self) -> Vec<ScriptInfo> {
        self.tasks.keys().map(|id| self.info(*id)).chain(self.failed.iter().cloned()).collect()
    }

    /// Adds how far each script has come, and what kind of thing it waits for. Call it from
    /// [`Game::fingerprint`](crate::Game::fingerprint).
    pub fn fingerprint(&self, print: &mut Fingerprint) {
        print.add_bits(self.now).add(self.next_id).add(self.failures);
        for (id, task) in &self.tasks {
            print.add(*id).add(task.execution.inputs).add(task.mailbox.len() as u32);
            print.add_bits(task.paused_at.unwrap_or(u64::MAX));
            match &task.waits {
                Waits::Turn(_) => print.add(0),
                Waits::Reply => print.add(1),
                Waits::Child(child) => print.add(2).add(*child),
                Waits::Until { time, events, message } => {
                    print.add(3).add_bits(time.unwrap_or(0)).add(events.len() as u32).add(*message)
                }
            };
        }
    }

    pub(super) fn info(&self, id: ScriptId) -> ScriptInfo {
        let task = &self.tasks[&id];
        let waits_for = match &task.waits {
            Waits::Turn(_) => "its turn to run".to_owned(),
            Waits::Reply => "the reply to an order".to_owned(),
            Waits::Child(child) => format!("the end of {child}"),
            Waits::Until { time, events, message } => {
                let ticks = time.map(|time| match time - task.paused_at.unwrap_or(self.now) {
                    1 => "1 tick".to_owned(),
                    left => format!("{left} ticks"),
                });
                let events = events.iter().map(|event| format!("{event:?}"));
                let message = message.then(|| "a message".to_owned());
                ticks.into_iter().chain(events).chain(message).collect::<Vec<_>>().join(" or ")
            }
        };
        ScriptInfo {
            id,
            parent: task.parent,
            name: format!("{:?}", task.execution.name),
            owner: format!("{:?}", task.owner),
            waits_for,
            paused: task.paused_at.is_some(),
            inputs: task.execution.inputs,
        }
    }
}
