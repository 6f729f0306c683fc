//! Questions whose choices are found by trying candidates.

use std::time::Duration;

use crate::{Form, Game, Question, Refusal, Seat};

/// A question that says only once what is legal. Its choices are the candidates that
/// [`Menu::parse`] accepts, in order and without repeats, and the first of them is its default.
///
/// [`Menu::into_question`] makes it a [`Question`].
///
/// ```
#[doc = include_str!("doctest_game.txt")]
/// /// Adds to the total, which may not pass 4.
/// struct Add;
///
/// impl Menu<Numbers> for Add {
///     type Answer = u32;
///     type Error = Refusal;
///
///     fn kind(&self) -> &str {
///         "add"
///     }
///
///     fn candidates(&self, _: &u32, _: Seat) -> impl IntoIterator<Item = u32> {
///         [5, 2, 1]
///     }
///
///     fn parse(&self, total: &u32, _: Seat, &number: &u32) -> Result<u32, Refusal> {
///         if number > 4 - total {
///             return Err(Refusal::new("too_high", "the total may not pass 4"));
///         }
///         Ok(number)
///     }
/// }
///
/// async fn play(table: &mut Table<Numbers>) -> Outcome {
///     if let Ok(number) = table.ask(ANN, Add.into_question()).await {
///         **table += number;
///     }
///     table.drawn()
/// }
///
/// let game = start(2);
/// let ask = game.ask(ANN).unwrap();
/// assert_eq!((ask.choices(), ask.default()), (vec![2, 1], Some(2)));
/// assert!(ask.check(&3).is_ok(), "a legal command need not be a candidate");
/// ```
pub trait Menu<G: Game<Command: PartialEq>>: Sized + Send + 'static {
    /// What an accepted command means to the rules.
    type Answer: Send + 'static;
    /// Why a command is illegal: a [`Refusal`], or something cheaper to make, such as an enum. It is
    /// converted only for a command that was sent, and not for a candidate that is left out.
    type Error: Into<Refusal>;

    /// As [`Question::kind`].
    fn kind(&self) -> &str;

    /// As [`Question::subject`].
    fn subject(&self) -> u64 {
        0
    }

    /// The commands worth trying, legal or not. Each is compared with the choices before it, so
    /// write a [`Question`] for thousands.
    fn candidates(&self, state: &G::State, seat: Seat) -> impl IntoIterator<Item = G::Command>;

    /// Turns any command into an answer, or says why not.
    fn parse(
        &self,
        state: &G::State,
        seat: Seat,
        command: &G::Command,
    ) -> Result<Self::Answer, Self::Error>;

    /// As [`Question::forms`].
    fn forms(&self, state: &G::State, seat: Seat) -> Vec<Form<G::Command>> {
        let _ = (state, seat);
        Vec::new()
    }

    /// As [`Question::carries_clock`].
    fn carries_clock(&self, command: &G::Command) -> Option<Duration> {
        let _ = command;
        None
    }

    /// The menu as a question, which any wait can ask.
    // A blanket `impl Question for M` would conflict with some of a game's own impls.
    fn into_question(self) -> MenuQuestion<Self> {
        MenuQuestion(self)
    }
}

/// A [`Menu`] as a [`Question`].
#[derive(Clone, Copy, Debug)]
pub struct MenuQuestion<M>(M);

impl<G: Game<Command: PartialEq>, M: Menu<G>> Question<G> for MenuQuestion<M> {
    type Answer = M::Answer;

    fn kind(&self) -> &str {
        self.0.kind()
    }

    fn subject(&self) -> u64 {
        self.0.subject()
    }

    fn choices(&self, state: &G::State, seat: Seat) -> Vec<G::Command> {
        let mut choices = Vec::new();
        for command in self.0.candidates(state, seat) {
            if !choices.contains(&command) && self.0.parse(state, seat, &command).is_ok() {
                choices.push(command);
            }
        }
        choices
    }

    fn parse(
        &self,
        state: &G::State,
        seat: Seat,
        command: &G::Command,
    ) -> Result<M::Answer, Refusal> {
        self.0.parse(state, seat, command).map_err(Into::into)
    }

    fn default(&self, state: &G::State, seat: Seat) -> G::Command {
        let mut candidates = self.0.candidates(state, seat).into_iter();
        let first = candidates.find(|command| self.0.parse(state, seat, command).is_ok());
        first.expect("a menu that must be answered has a legal candidate")
    }

    fn forms(&self, state: &G::State, seat: Seat) -> Vec<Form<G::Command>> {
        self.0.forms(state, seat)
    }

    fn carries_clock(&self, command: &G::Command) -> Option<Duration> {
        self.0.carries_clock(command)
    }
}
