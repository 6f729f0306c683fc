//! Questions, which know their own legal answers.

use std::any::Any;
use std::time::Duration;

use crate::{Form, Game, Refusal, Seat};

/// Something that the rules ask a seat.
///
/// A question works from the state alone, while the rules are suspended. So a refused command never
/// wakes them, and they get a typed answer that needs no second check. A [`Menu`](crate::Menu) is a
/// shorter way to write one whose choices can be found by trying candidates.
///
/// ```
#[doc = include_str!("doctest_game.txt")]
/// struct Raise {
///     above: u32,
/// }
///
/// impl Question<Numbers> for Raise {
///     /// The new bid, or nothing for a pass.
///     type Answer = Option<u32>;
///
///     fn kind(&self) -> &str {
///         "raise"
///     }
///
///     fn choices(&self, _: &u32, _: Seat) -> Vec<u32> {
///         vec![0, self.above + 1]
///     }
///
///     fn parse(&self, _: &u32, _: Seat, &bid: &u32) -> Result<Option<u32>, Refusal> {
///         if (1..=self.above).contains(&bid) {
///             let message = format!("bid more than {}", self.above);
///             return Err(Refusal::new("too_low", message).with("above", self.above));
///         }
///         Ok((bid > 0).then_some(bid))
///     }
/// }
///
/// async fn play(table: &mut Table<Numbers>) -> Outcome {
///     let bid = table.ask(ANN, Raise { above: 10 }).await;
///     table.won_by(if let Ok(Some(_)) = bid { ANN } else { BOB })
/// }
///
/// let game = start(2);
/// let ask = game.ask(ANN).unwrap();
/// assert_eq!(ask.default(), Some(0));
/// assert_eq!(ask.check(&7).unwrap_err().key(), "too_low");
/// assert!(ask.check(&50).is_ok());
/// ```
pub trait Question<G: Game>: Send + 'static {
    /// What an accepted command means to the rules.
    type Answer: Send + 'static;

    /// The name that clients see, such as `"bid"`.
    fn kind(&self) -> &str;

    /// Tells apart questions of one kind, such as the bids for different lots. An unanswered ask
    /// keeps its id and clock for as long as its seat is asked the same kind and subject.
    fn subject(&self) -> u64 {
        0
    }

    /// Commands that [`Question::parse`] accepts. They need not be all of them, but a seat that only
    /// ever picks from these must get to the end of the match.
    fn choices(&self, state: &G::State, seat: Seat) -> Vec<G::Command>;

    /// Turns a command into an answer, or says why not.
    fn parse(
        &self,
        state: &G::State,
        seat: Seat,
        command: &G::Command,
    ) -> Result<Self::Answer, Refusal>;

    /// What is played when the clock runs out: the first choice, unless overridden.
    fn default(&self, state: &G::State, seat: Seat) -> G::Command {
        let first = self.choices(state, seat).into_iter().next();
        first.expect("a question that must be answered has a choice")
    }

    /// The commands that are too many to list.
    fn forms(&self, state: &G::State, seat: Seat) -> Vec<Form<G::Command>> {
        let _ = (state, seat);
        Vec::new()
    }

    /// An object whose fields fill the blanks of the prompt, such as `{least}` in "Bid at least
    /// {least}". Only the seat that is asked is sent them.
    fn values(&self, state: &G::State, seat: Seat) -> Option<serde_json::Value> {
        let _ = (state, seat);
        None
    }

    /// Stops a seat from stalling with side actions. With `Some(bonus)`, if this same question is
    /// asked again straight after `command`, the clock goes on with that much added.
    fn carries_clock(&self, command: &G::Command) -> Option<Duration> {
        let _ = command;
        None
    }

    /// The same question with another type of answer, so that it can be asked beside others.
    fn map<Answer, F>(self, convert: F) -> impl Question<G, Answer = Answer>
    where
        Self: Sized,
        Answer: Send + 'static,
        F: Fn(Self::Answer) -> Answer + Send + 'static,
    {
        Mapped(self, convert)
    }
}

struct Mapped<Q, F>(Q, F);

impl<G, Q, F, Answer> Question<G> for Mapped<Q, F>
where
    G: Game,
    Q: Question<G>,
    Answer: Send + 'static,
    F: Fn(Q::Answer) -> Answer + Send + 'static,
{
    type Answer = Answer;

    fn kind(&self) -> &str {
        self.0.kind()
    }

    fn subject(&self) -> u64 {
        self.0.subject()
    }

    fn choices(&self, state: &G::State, seat: Seat) -> Vec<G::Command> {
        self.0.choices(state, seat)
    }

    fn parse(&self, state: &G::State, seat: Seat, command: &G::Command) -> Result<Answer, Refusal> {
        self.0.parse(state, seat, command).map(&self.1)
    }

    fn default(&self, state: &G::State, seat: Seat) -> G::Command {
        self.0.default(state, seat)
    }

    fn forms(&self, state: &G::State, seat: Seat) -> Vec<Form<G::Command>> {
        self.0.forms(state, seat)
    }

    fn values(&self, state: &G::State, seat: Seat) -> Option<serde_json::Value> {
        self.0.values(state, seat)
    }

    fn carries_clock(&self, command: &G::Command) -> Option<Duration> {
        self.0.carries_clock(command)
    }
}

/// An answer on its way back to the `await` that knows its type.
pub(crate) type AnyAnswer = Box<dyn Any + Send>;
pub(crate) type AnyQuestion<G> = Box<dyn Question<G, Answer = AnyAnswer>>;

pub(crate) fn erase<G: Game>(question: impl Question<G>) -> AnyQuestion<G> {
    Box::new(Mapped(question, |answer| Box::new(answer) as AnyAnswer))
}

#[inline]
pub(crate) fn recover<Answer: 'static>(answer: AnyAnswer) -> Answer {
    *answer.downcast().expect("an answer comes from the question that was asked")
}
