//! A game for these tests alone, with sealed answers, secrets, a timer and ways to break it.
//!
//! Each seat holds a secret die. Each round all stake a number at once, and score it.

use std::time::Duration;

use rondel_engine::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Under buggy rules, this stake panics in `play`.
pub(crate) const BREAKS_PLAY: u32 = 13;
/// Under buggy rules, a score of this panics in every `view` but that of seat 1.
pub(crate) const BREAKS_VIEW: u32 = 666;

#[derive(Clone, Copy)]
pub(crate) struct Wager {
    pub version: u32,
    /// Added to every stake.
    pub bonus: u32,
    pub buggy: bool,
}

impl Default for Wager {
    fn default() -> Self {
        Self { version: 1, bonus: 0, buggy: true }
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Options {
    rounds: u32,
    pause_ms: u64,
    /// Bytes of padding in each view.
    bulk: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { rounds: 3, pause_ms: 0, bulk: 0 }
    }
}

pub(crate) struct State {
    options: Options,
    dice: BySeat<u32>,
    scores: BySeat<u32>,
}

impl Game for Wager {
    type State = State;
    type Command = u32;
    type Event = Value;
    type View = Value;
    type Options = Options;

    fn about(&self) -> About {
        About::new("wager", "Wager", 2..=4).version(self.version)
    }

    fn set_up(&self, setup: &mut Setup<Self>) -> Result<State, Refusal> {
        let dice = BySeat::from_fn(setup.seat_count(), |_| setup.dice().roll(6));
        dice.iter().for_each(|(seat, die)| setup.emit_to(seat, json!({"dealt": die})));
        Ok(State { options: Options { ..*setup.options() }, scores: dice.map(|_, _| 0), dice })
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        for _ in 0..table.options.rounds {
            let stakes = loop {
                if let Ok(stakes) = table.ask_all(table.standing(), Stake).await {
                    break stakes;
                }
            };
            for (seat, stake) in stakes {
                assert!(
                    !self.buggy || stake != BREAKS_PLAY,
                    "the secret die is {}",
                    table.dice[seat]
                );
                table.scores[seat] += stake + self.bonus;
                table.emit(json!({"seat": seat, "staked": stake}));
            }
            let pause = Duration::from_millis(table.options.pause_ms);
            while !pause.is_zero() && table.sleep(pause).await.is_err() {}
        }
        table.ranked_by(|seat| table.scores[seat])
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> Value {
        let is_safe = !self.buggy || viewer == Some(Seat::new(1));
        assert!(is_safe || state.scores.values().all(|score| *score != BREAKS_VIEW));
        let (die, bulk) = (viewer.map(|seat| state.dice[seat]), " ".repeat(state.options.bulk));
        json!({"scores": state.scores, "die": die, "bulk": bulk})
    }

    fn secrets(&self) -> Secrets {
        Secrets::Kept
    }

    fn fingerprint(&self, state: &State, print: &mut Fingerprint) {
        print.add_all(state.dice.values().copied()).add_all(state.scores.values().copied());
    }

    fn bots(&self) -> Vec<Box<dyn Bot<Self>>> {
        vec![
            Box::new(Fixed("two", Some(2))),
            Box::new(Fixed("cheat", Some(5000))),
            Box::new(Fixed("crash", None)),
            Box::new(Slow),
        ]
    }
}

struct Stake;

impl Question<Wager> for Stake {
    type Answer = u32;

    fn kind(&self) -> &str {
        "stake"
    }

    fn choices(&self, _: &State, _: Seat) -> Vec<u32> {
        vec![1, 2, 3]
    }

    fn parse(&self, _: &State, _: Seat, stake: &u32) -> Result<u32, Refusal> {
        match stake {
            ..1000 => Ok(*stake),
            _ => Err(Refusal::new("too_high", "a stake is below 1000").with("limit", 1000)),
        }
    }
}

struct Fixed(&'static str, Option<u32>);

impl Bot<Wager> for Fixed {
    fn name(&self) -> &str {
        self.0
    }

    fn decide(&self, _: &mut Decision<Wager>) -> Option<u32> {
        Some(self.1.expect("this bot crashes"))
    }
}

/// Stakes 3, but only away from the I/O threads, where blocking on a future would panic.
struct Slow;

impl Bot<Wager> for Slow {
    fn name(&self) -> &str {
        "slow"
    }

    fn is_slow(&self) -> bool {
        true
    }

    fn decide(&self, _: &mut Decision<Wager>) -> Option<u32> {
        let think = async { tokio::time::sleep(Duration::from_millis(60)).await };
        tokio::runtime::Handle::current().block_on(think);
        Some(3)
    }
}
