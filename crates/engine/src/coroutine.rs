//! The generators that run a game's `play` and its scripts. No other module knows genawaiter.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use genawaiter::GeneratorState;
use genawaiter::sync::{Co, GenBoxed};

use crate::question::AnyAnswer;
use crate::wait::Wait;
use crate::world::{Checkpoint, World};
use crate::{Game, Outcome, Seat, Table};

/// What ends a wait.
pub(crate) enum Reply {
    One(Seat, AnyAnswer),
    All(Vec<(Seat, AnyAnswer)>),
    Timer,
    Left(Seat),
}

/// All that passes between the match and its rules. It is two pointers, since it moves often.
pub(crate) struct Handover<G: Game> {
    pub world: Box<World<G>>,
    pub mailbox: Box<Mailbox<G>>,
}

pub(crate) struct Mailbox<G: Game> {
    /// What the rules wait for, or last waited for.
    pub wait: Wait<G>,
    pub reply: Option<Reply>,
    /// The last that they have taken since they were resumed.
    pub checkpoint: Option<Box<Checkpoint<G>>>,
    pub takes_checkpoints: bool,
}

/// With the outcome, if the rules have stopped for good.
pub(crate) type Stopped<G> = (Handover<G>, Option<Outcome>);

/// `None` starts the generator, which throws its first argument away.
type Resume<G> = Option<Handover<G>>;

/// The rules' end of the generator.
pub(crate) struct Yielder<G: Game> {
    co: Co<Handover<G>, Resume<G>>,
    /// Tells a wait on the table from any other pending future, which nothing would ever wake.
    yielded: Arc<AtomicBool>,
}

impl<G: Game> Yielder<G> {
    /// `&mut` rules out a second yield before the first is awaited, which would overwrite it.
    #[inline]
    pub(crate) fn suspend(&mut self, handover: Handover<G>) -> impl Future<Output = Resume<G>> {
        self.yielded.store(true, Relaxed);
        self.co.yield_(handover)
    }
}

/// The match's end of the generator.
pub(crate) struct Coroutine<G: Game>(GenBoxed<Handover<G>, Resume<G>, Stopped<G>>);

impl<G: Game> Coroutine<G> {
    pub(crate) fn start(game: Arc<G>, world: World<G>) -> (Self, Stopped<G>) {
        let mailbox = Box::new(Mailbox {
            wait: Wait::new(),
            reply: None,
            checkpoint: None,
            takes_checkpoints: true,
        });
        let handover = Handover { world: Box::new(world), mailbox };
        let mut coroutine = Self(GenBoxed::new_boxed(|co| async move {
            let yielded = Arc::new(AtomicBool::new(false));
            let mut table = Table::new(handover, Some(Yielder { co, yielded: yielded.clone() }));
            let outcome = {
                let mut play = pin!(game.play(&mut table));
                poll_fn(|context| {
                    yielded.store(false, Relaxed);
                    let poll = play.as_mut().poll(context);
                    let is_ours = poll.is_ready() || yielded.load(Relaxed);
                    assert!(is_ours, "`play` awaited something other than the table");
                    poll
                })
                .await
            };
            (table.hand_over(), Some(outcome))
        }));
        let stopped = coroutine.resume(None);
        (coroutine, stopped)
    }

    /// Must not be called once it has given an outcome.
    #[inline]
    pub(crate) fn resume(&mut self, handover: Resume<G>) -> Stopped<G> {
        match self.0.resume_with(handover) {
            GeneratorState::Yielded(handover) => (handover, None),
            GeneratorState::Complete(stopped) => stopped,
        }
    }
}

/// A script's coroutine, which yields calls and is resumed with their answers.
pub(crate) struct Routine<Call, Answer, Output>(GenBoxed<Call, Option<Answer>, Output>);

/// The script's end of it.
pub(crate) struct Port<Call, Answer>(Co<Call, Option<Answer>>);

pub(crate) enum Step<Call, Output> {
    Yielded(Call),
    Ended(Output),
}

impl<Call, Answer> Port<Call, Answer> {
    pub(crate) async fn call(&mut self, call: Call) -> Answer {
        self.0.yield_(call).await.expect("only the first resume is empty")
    }
}

impl<Call, Answer, Output> Routine<Call, Answer, Output> {
    pub(crate) fn start<Body: Future<Output = Output> + Send + 'static>(
        body: impl FnOnce(Port<Call, Answer>) -> Body,
    ) -> (Self, Step<Call, Output>) {
        let mut routine = Self(GenBoxed::new_boxed(|co| body(Port(co))));
        let step = routine.run(None);
        (routine, step)
    }

    /// Must not be called after [`Step::Ended`].
    pub(crate) fn resume(&mut self, answer: Answer) -> Step<Call, Output> {
        self.run(Some(answer))
    }

    fn run(&mut self, answer: Option<Answer>) -> Step<Call, Output> {
        match self.0.resume_with(answer) {
            GeneratorState::Yielded(call) => Step::Yielded(call),
            GeneratorState::Complete(output) => Step::Ended(output),
        }
    }
}
