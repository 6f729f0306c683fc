//! A suspended match's open asks and timer, as seen from outside the rules.

use std::time::Duration;

use crate::question::AnyAnswer;
use crate::wait::{Posed, Slot};
use crate::{Form, Game, Refusal, Seat};

/// The key of a refusal that says nothing more than that the command was not on offer.
const NOT_A_CHOICE: &str = "not_a_choice";

/// A question that one seat has been asked and has not answered.
pub struct Ask<'a, G: Game> {
    pub(crate) seat: Seat,
    pub(crate) slot: &'a Slot<G::Command>,
    pub(crate) posed: &'a Posed<G>,
    /// An optional question that the seat has as well.
    pub(crate) beside: Option<&'a Posed<G>>,
    pub(crate) state: &'a G::State,
}

impl<'a, G: Game> Ask<'a, G> {
    /// The seq of the entry that opened it.
    pub fn id(&self) -> u32 {
        self.slot.id
    }

    /// See [`Question::kind`](crate::Question::kind).
    pub fn kind(&self) -> &'a str {
        self.posed.question.kind()
    }

    /// Whether the match goes on without an answer.
    pub fn is_optional(&self) -> bool {
        self.posed.optional
    }

    /// Commands that would be accepted as they are.
    pub fn choices(&self) -> Vec<G::Command> {
        let mut choices = self.posed.question.choices(self.state, self.seat);
        if let Some(beside) = self.beside {
            choices.extend(beside.question.choices(self.state, self.seat));
        }
        choices
    }

    /// What is played when the clock runs out. An optional ask has none.
    pub fn default(&self) -> Option<G::Command> {
        (!self.is_optional()).then(|| self.posed.question.default(self.state, self.seat))
    }

    /// The commands that are too many to list.
    pub fn forms(&self) -> Vec<Form<G::Command>> {
        let mut forms = self.posed.question.forms(self.state, self.seat);
        if let Some(beside) = self.beside {
            forms.extend(beside.question.forms(self.state, self.seat));
        }
        forms
    }

    /// See [`Question::values`](crate::Question::values).
    pub fn values(&self) -> Option<serde_json::Value> {
        self.posed.question.values(self.state, self.seat)
    }

    /// Whether `command` would be accepted, without playing it.
    pub fn check(&self, command: &G::Command) -> Result<(), Refusal> {
        self.parse(command).map(drop)
    }

    /// The answer, and the bonus with which the seat's clock goes on if it is asked the same again.
    #[inline]
    pub(crate) fn parse(
        &self,
        command: &G::Command,
    ) -> Result<(AnyAnswer, Option<Duration>), Refusal> {
        let parse = |posed: &Posed<G>| {
            let answer = posed.question.parse(self.state, self.seat, command)?;
            Ok::<_, Refusal>((answer, posed.question.carries_clock(command)))
        };
        match (parse(self.posed), self.beside) {
            (Err(first), Some(beside)) => match parse(beside) {
                Ok((answer, bonus)) => Ok((answer, Some(bonus.unwrap_or_default()))),
                Err(second) => Err(if first.key() == NOT_A_CHOICE { second } else { first }),
            },
            (parsed, _) => parsed,
        }
    }

    /// If this ask goes on with the clock of the seat's last one, the bonus to add to that clock.
    pub fn carried_clock(&self) -> Option<Duration> {
        self.slot.carried
    }
}

/// Time that the rules want to pass. Whoever runs the match ends it with
/// [`Input::Timer`](crate::Input::Timer).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timer {
    /// The seq of the entry that started it.
    pub id: u32,
    /// How long it runs from then.
    pub length: Duration,
}
