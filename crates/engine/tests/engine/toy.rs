//! A game whose flow each test writes for itself. Its state is deliberately not `Clone`.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use rondel_engine::*;

pub(crate) const BONUS: Duration = Duration::from_secs(2);
pub(crate) const PAUSE: Duration = Duration::from_secs(5);

type Flow = fn(&mut Table<Toy>) -> Pin<Box<dyn Future<Output = Outcome> + Send + '_>>;

pub(crate) struct Toy {
    pub flow: Flow,
    pub leave: fn(&mut Table<Toy>) -> Option<Outcome>,
}

pub(crate) struct Notes {
    /// Whatever the flow wants its test to see.
    pub log: Vec<i64>,
    /// The highest legal answer.
    pub most: i64,
}

/// `toy!(|table| { … })` is the game with that flow, which is drawn when the flow runs out.
macro_rules! toy {
    (|$table:ident| $flow:block) => {
        $crate::toy::Toy {
            flow: |$table| {
                Box::pin(async move {
                    $flow;
                    $table.drawn()
                })
            },
            leave: |table| table.last_one_standing(),
        }
    };
}
pub(crate) use toy;

impl Toy {
    pub(crate) fn try_start(self) -> Result<Match<Self>, Rejected> {
        Match::start(Arc::new(self), Terms::new(3, Seed::from_number(1)))
    }

    /// A match of three seats.
    pub(crate) fn start(self) -> Match<Self> {
        self.try_start().unwrap()
    }
}

impl Game for Toy {
    type State = Notes;
    type Command = i64;
    type Event = i64;
    type View = Vec<i64>;
    type Options = NoOptions;

    fn about(&self) -> About {
        About::new("toy", "Toy", 1..=MAX_SEATS)
    }

    fn set_up(&self, _: &mut Setup<Self>) -> Result<Notes, Refusal> {
        Ok(Notes { log: Vec::new(), most: 9 })
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        (self.flow)(table).await
    }

    fn leave(&self, table: &mut Table<Self>, _: Seat) -> Option<Outcome> {
        (self.leave)(table)
    }

    fn view(&self, notes: &Notes, _: Option<Seat>) -> Vec<i64> {
        notes.log.clone()
    }

    fn secrets(&self) -> Secrets {
        Secrets::None
    }

    fn fingerprint(&self, notes: &Notes, print: &mut Fingerprint) {
        print.add_all(notes.log.iter().copied()).add(notes.most);
    }
}

/// A number from 0 to `most`, with a kind and a subject. Answering 0 carries the clock.
#[derive(Clone, Copy)]
pub(crate) struct Number(pub &'static str, pub u64);

pub(crate) const NUMBER: Number = Number("number", 0);

impl Question<Toy> for Number {
    type Answer = i64;

    fn kind(&self) -> &str {
        self.0
    }

    fn subject(&self) -> u64 {
        self.1
    }

    fn choices(&self, notes: &Notes, _: Seat) -> Vec<i64> {
        (0..=notes.most).collect()
    }

    fn parse(&self, notes: &Notes, _: Seat, number: &i64) -> Result<i64, Refusal> {
        if (0..=notes.most).contains(number) {
            return Ok(*number);
        }
        Err(Refusal::new("too_high", format!("at most {}", notes.most)).with("most", notes.most))
    }

    fn carries_clock(&self, number: &i64) -> Option<Duration> {
        (*number == 0).then_some(BONUS)
    }
}

#[track_caller]
pub(crate) fn say(game: &mut Match<Toy>, seat: Seat, number: i64) {
    game.apply(Input::Answer(seat, number)).unwrap();
}

#[track_caller]
pub(crate) fn resign<G: Game>(game: &mut Match<G>, seat: Seat) {
    game.apply(Input::Leave(seat)).unwrap();
}
