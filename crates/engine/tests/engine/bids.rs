//! A whole game with secrets, dice, sealed answers and a timer, and ways to break it.
//!
//! Each round all seats bid in secret and score their bid plus a die. Anyone may then cheer
//! before a timer runs out. At the end each adds a hidden card.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use rondel_engine::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flaw {
    RefusedChoice,
    RefusedDefault,
    NoChoice,
    LossyChoice,
    MisspeltForm,
    CountsRefusals,
    UnsteadyPlay,
    UnsteadySetUp,
    BadCheckpoint,
    StallsAfterLeave,
    Endless,
    RedrawsOwnCard,
    RedrawKeepsSecrets,
    RudeBot,
    PanicsIn(&'static str),
}

#[derive(Default)]
pub(crate) struct Bids {
    pub flaw: Option<Flaw>,
    pub no_checkpoints: bool,
    /// Added to version 1.
    pub revision: u32,
    /// A change to the rules: points more for each bid.
    pub premium: u32,
    /// A change to the view alone.
    pub shows_round: bool,
    pub source: Option<String>,
    /// How many rounds all matches of this value have scored, replays included.
    pub rounds_scored: AtomicU32,
}

#[derive(Clone)]
pub(crate) struct State {
    pub cards: BySeat<u32>,
    pub scores: BySeat<u32>,
    round: u32,
    rounds: u32,
    refusals: Cell<u32>,
    flaw: Option<Flaw>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Command {
    Bid { amount: Touchy },
    Cheer,
}

pub(crate) fn bid(amount: u32) -> Command {
    Command::Bid { amount: Touchy(amount) }
}

/// A number whose serde code is broken: it panics on reading 666 and on writing 667, and reads
/// 668 as 0.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(from = "u32")]
pub(crate) struct Touchy(u32);

impl From<u32> for Touchy {
    fn from(number: u32) -> Self {
        assert!(number != 666, "boom in reading");
        Self(if number == 668 { 0 } else { number })
    }
}

impl Serialize for Touchy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        assert!(self.0 != 667, "boom in writing");
        self.0.serialize(serializer)
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Options {
    pub rounds: Touchy,
}

impl Default for Options {
    fn default() -> Self {
        Self { rounds: Touchy(3) }
    }
}

impl Bids {
    pub(crate) fn with(flaw: Flaw) -> Self {
        Self { flaw: Some(flaw), ..Self::default() }
    }

    /// A match of three seats.
    pub(crate) fn start(self, seed: u64, practice: impl Into<Option<Practice>>) -> Match<Self> {
        let terms = Terms::new(3, Seed::from_number(seed)).practice(practice);
        Match::start(Arc::new(self), terms).unwrap()
    }

    fn has(&self, flaw: Flaw) -> bool {
        self.flaw == Some(flaw)
    }

    async fn score_bids(&self, table: &mut Table<Self>) -> Result<(), Left> {
        let bids = table.ask_all(table.standing(), Bid).await?;
        trip(self.flaw, "play");
        let scored = self.rounds_scored.fetch_add(1, Relaxed);
        let drift = if self.has(Flaw::UnsteadyPlay) { scored } else { 0 };
        for (seat, amount) in bids {
            let points = amount + table.dice().roll(6) + self.premium + drift;
            table.scores[seat] += points;
            table.emit(Touchy(points));
        }
        Ok(())
    }
}

fn trip(flaw: Option<Flaw>, place: &'static str) {
    assert!(flaw != Some(Flaw::PanicsIn(place)), "boom in {place}");
}

impl Game for Bids {
    type State = State;
    type Command = Command;
    type Event = Touchy;
    type View = (BySeat<u32>, Option<u32>, Option<Touchy>);
    type Options = Options;

    fn about(&self) -> About {
        About::new("bids", "Bids", 2..=4).version(1 + self.revision)
    }

    fn set_up(&self, setup: &mut Setup<Self>) -> Result<State, Refusal> {
        trip(self.flaw, "set_up");
        let (count, rounds) = (setup.seat_count(), setup.options().rounds.0);
        let set: Option<[u32; 3]> = setup.position()?;
        let cards =
            BySeat::from_fn(count, |seat| match set.and_then(|it| it.get(seat.index()).copied()) {
                Some(card) => card,
                None => setup.dice().below(1000),
            });
        cards.iter().for_each(|(seat, card)| setup.emit_to(seat, Touchy(1000 + card)));
        if self.has(Flaw::PanicsIn("event")) {
            setup.emit(Touchy(667));
        }
        let drift =
            if self.has(Flaw::UnsteadySetUp) { self.rounds_scored.load(Relaxed) } else { 0 };
        let scores = BySeat::from_fn(count, |_| drift);
        Ok(State { cards, scores, round: 0, rounds, refusals: Cell::new(0), flaw: self.flaw })
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        while table.round < table.rounds || self.has(Flaw::Endless) {
            if self.has(Flaw::BadCheckpoint) {
                table.scores[Seat::new(0)] += 1;
            }
            if !self.no_checkpoints {
                table.checkpoint();
            }
            if self.score_bids(table).await.is_err() {
                // The next checkpoint then holds the sealed answers that are in.
                continue;
            }
            let cheers = |table: &Table<Self>| Asks::none().optional(table.standing(), Cheer);
            while table.ask_within(Duration::from_secs(3), cheers(table)).await.is_err() {}
            table.round += 1;
        }
        table.ranked_by(|seat| table.scores[seat] + table.cards[seat])
    }

    fn leave(&self, table: &mut Table<Self>, _: Seat) -> Option<Outcome> {
        trip(self.flaw, "leave");
        if self.has(Flaw::StallsAfterLeave) && table.round == 1 {
            table.rounds = u32::MAX;
        }
        table.last_one_standing()
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> Self::View {
        trip(self.flaw, "view");
        let round = if self.has(Flaw::PanicsIn("view's JSON")) { 667 } else { state.round };
        let card = viewer.map(|seat| state.cards[seat]);
        (state.scores.clone(), card, (self.shows_round || round == 667).then_some(Touchy(round)))
    }

    fn secrets(&self) -> Secrets {
        Secrets::Redrawn
    }

    fn fingerprint(&self, state: &State, print: &mut Fingerprint) {
        trip(self.flaw, "fingerprint");
        print.add_all(state.cards.values().chain(state.scores.values()).copied());
        print.add(state.round).add(state.rounds).add(state.refusals.get());
    }

    fn redraw(&self, state: &mut State, seat: Seat, dice: &mut Dice) {
        trip(self.flaw, "redraw");
        state.cards = state.cards.map(|owner, card| match self.flaw {
            Some(Flaw::RedrawsOwnCard) => dice.below(1000),
            _ if owner == seat => *card,
            Some(Flaw::RedrawKeepsSecrets) => (card + dice.below(1000)) % 1000,
            _ => dice.below(1000),
        });
    }

    fn bots(&self) -> Vec<Box<dyn Bot<Self>>> {
        vec![Box::new(Keen(self.flaw))]
    }

    fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }
}

struct Bid;

impl Question<Bids> for Bid {
    type Answer = u32;

    fn kind(&self) -> &str {
        "bid"
    }

    fn choices(&self, state: &State, _: Seat) -> Vec<Command> {
        trip(state.flaw, "choices");
        match state.flaw {
            Some(Flaw::RefusedChoice) => vec![bid(0), bid(10)],
            Some(Flaw::LossyChoice) => vec![bid(668)],
            Some(Flaw::NoChoice) => Vec::new(),
            _ => vec![bid(0), bid(1), bid(9)],
        }
    }

    fn default(&self, state: &State, _: Seat) -> Command {
        trip(state.flaw, "default");
        if state.flaw == Some(Flaw::RefusedDefault) { Command::Cheer } else { bid(0) }
    }

    fn forms(&self, state: &State, _: Seat) -> Vec<Form<Command>> {
        trip(state.flaw, "forms");
        let path = if state.flaw == Some(Flaw::MisspeltForm) { "amuont" } else { "amount" };
        vec![Form::new(bid(0)).integer(path, 0..=9)]
    }

    fn parse(&self, state: &State, _: Seat, command: &Command) -> Result<u32, Refusal> {
        trip(state.flaw, "parse");
        if let Command::Bid { amount: Touchy(amount @ 0..=9) } = command {
            return Ok(*amount);
        }
        if state.flaw == Some(Flaw::CountsRefusals) {
            state.refusals.update(|count| count + 1);
        }
        Err(Refusal::new("bad_bid", "bid 0 to 9"))
    }
}

struct Cheer;

impl Question<Bids> for Cheer {
    type Answer = ();

    fn kind(&self) -> &str {
        "cheer"
    }

    fn choices(&self, _: &State, _: Seat) -> Vec<Command> {
        vec![Command::Cheer]
    }

    fn parse(&self, _: &State, _: Seat, command: &Command) -> Result<(), Refusal> {
        (*command == Command::Cheer).then_some(()).ok_or(Refusal::new("no_bids", "bids are closed"))
    }
}

/// Bids the most, and cheers.
pub(crate) struct Keen(pub Option<Flaw>);

impl Bot<Bids> for Keen {
    fn name(&self) -> &str {
        "keen"
    }

    fn decide(&self, decision: &mut Decision<Bids>) -> Option<Command> {
        trip(self.0, "bot");
        if self.0 == Some(Flaw::RudeBot) { Some(bid(10)) } else { decision.ask().choices().pop() }
    }
}
