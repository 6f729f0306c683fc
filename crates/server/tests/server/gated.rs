//! A game with slow rules whose work a test can count, and hold up for as long as it likes.
//!
//! Seat 0 adds numbers for ever, and may take them back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::time::Duration;

use rondel_engine::*;

/// The step that adds this waits at the gate, in play and in every replay.
pub(crate) const HELD: u32 = 7;

#[derive(Clone, Default)]
pub(crate) struct Gated(pub Arc<Gate>);

#[derive(Default)]
pub(crate) struct Gate {
    pub holds_steps: AtomicBool,
    pub holds_spectators: AtomicBool,
    /// How many steps have been played, in any match or replay.
    pub steps: AtomicU32,
    /// How many steps, views and bots are being held now.
    pub held: AtomicU32,
}

impl Gate {
    /// It offers to pause as Lua's interpreter does, and gives up if it is cancelled.
    fn hold_while(&self, is_shut: impl Fn() -> bool) {
        self.held.fetch_add(1, SeqCst);
        while is_shut() && !pacing::is_cancelled() {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.held.fetch_sub(1, SeqCst);
    }
}

impl Game for Gated {
    type State = u32;
    type Command = u32;
    type Event = u32;
    type View = u32;
    type Options = NoOptions;

    fn about(&self) -> About {
        About::new("gated", "Gated", 2..=2)
    }

    fn set_up(&self, _: &mut Setup<Self>) -> Result<u32, Refusal> {
        Ok(0)
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        while let Ok(number) = table.ask(Seat::new(0), Add).await {
            self.0.steps.fetch_add(1, SeqCst);
            if number == HELD {
                self.0.hold_while(|| self.0.holds_steps.load(SeqCst));
            }
            **table += number;
            table.emit(number);
            table.checkpoint();
        }
        table.ranked_by(|_| 0)
    }

    fn view(&self, sum: &u32, viewer: Option<Seat>) -> u32 {
        if viewer.is_none() {
            self.0.hold_while(|| self.0.holds_spectators.load(SeqCst));
        }
        *sum
    }

    fn secrets(&self) -> Secrets {
        Secrets::None
    }

    fn fingerprint(&self, sum: &u32, print: &mut Fingerprint) {
        print.add(*sum);
    }

    fn taken_back(&self, _: Seat) -> Option<u32> {
        Some(0)
    }

    fn is_slow(&self) -> bool {
        true
    }

    fn bots(&self) -> Vec<Box<dyn Bot<Self>>> {
        vec![Box::new(Endless(self.0.clone()))]
    }
}

struct Add;

impl Question<Gated> for Add {
    type Answer = u32;

    fn kind(&self) -> &str {
        "add"
    }

    fn choices(&self, _: &u32, _: Seat) -> Vec<u32> {
        vec![1]
    }

    fn parse(&self, _: &u32, _: Seat, number: &u32) -> Result<u32, Refusal> {
        Ok(*number)
    }
}

/// Thinks until it is cancelled.
struct Endless(Arc<Gate>);

impl Bot<Gated> for Endless {
    fn name(&self) -> &str {
        "endless"
    }

    fn is_slow(&self) -> bool {
        true
    }

    fn decide(&self, decision: &mut Decision<Gated>) -> Option<u32> {
        self.0.hold_while(|| !decision.is_cancelled());
        Some(1)
    }
}
