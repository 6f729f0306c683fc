//! A referee on a virtual clock, beside a plain model of the time that each seat should have.

use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rondel_engine::*;
use rondel_model::{Entry, Millis, Player, SeatRow, StoredMatch};
use rondel_protocol::{Clock, Frame};
use rondel_referee::{
    Command, Config, Cost, Due, Event, Journal, Missed, Outages, Plan, Referee, Request, Viewpoints,
};
use serde_json::{Value, json};
use uuid::Uuid;

const ASK: Millis = 30_000;
const BANK: Millis = 60_000;
/// What an outage leaves a seat at least.
const TO_RECONNECT: Millis = 10_000;

/// Two seats take turns for ever, and may take their moves back.
struct Turns;

struct Go;

impl Question<Turns> for Go {
    type Answer = ();

    fn kind(&self) -> &str {
        "go"
    }

    fn choices(&self, _: &u32, _: Seat) -> Vec<u32> {
        vec![1]
    }

    fn parse(&self, _: &u32, _: Seat, _: &u32) -> Result<(), Refusal> {
        Ok(())
    }
}

impl Game for Turns {
    type State = u32;
    type Command = u32;
    type Event = u32;
    type View = u32;
    type Options = NoOptions;

    fn about(&self) -> About {
        About::new("turns", "Turns", 2..=2)
    }

    fn set_up(&self, _: &mut Setup<Self>) -> Result<u32, Refusal> {
        Ok(0)
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        while table.ask(Seat::new((**table % 2) as u8), Go).await.is_ok() {
            **table += 1;
        }
        table.ranked_by(|_| 0)
    }

    fn view(&self, moves: &u32, _: Option<Seat>) -> u32 {
        *moves
    }

    fn secrets(&self) -> Secrets {
        Secrets::None
    }

    fn fingerprint(&self, moves: &u32, print: &mut Fingerprint) {
        print.add(*moves);
    }

    fn taken_back(&self, _: Seat) -> Option<u32> {
        Some(0)
    }

    /// A seat's orders are the number of the move to make for it.
    fn keep_orders(&self, at: &Value, moves: &u32, _: Seat) -> Result<Value, Refusal> {
        Ok(json!(at.as_u64().filter(|at| *at >= u64::from(*moves))))
    }

    fn follow_orders(&self, at: &Value, moves: &u32, _: Seat, _: &Ask<'_, Self>) -> Option<u32> {
        (*at == *moves).then_some(1)
    }
}

/// A referee, with all that a host would keep for it.
struct Rig {
    referee: Referee,
    players: [Arc<Player>; 2],
    stored: StoredMatch,
    entries: Vec<Entry>,
    outages: Outages,
    /// How long the rules will take over the next event.
    step_time: Millis,
    now: Millis,
}

fn config() -> Arc<Config> {
    let year = Duration::from_secs(365 * 24 * 60 * 60);
    let (unfilled, deserted, left_to_stand_ins) = (year, year, year);
    Arc::new(Config { build: "test".into(), node: 0, unfilled, deserted, left_to_stand_ins })
}

impl Rig {
    fn new() -> Self {
        let player =
            |n| Player { id: Uuid::from_u128(n), name: "P".into(), bot: false, account: None };
        let (players, library, now) = ([1, 2].map(player), Library::new(), 1_000_000);
        library.add(Turns);
        let plan = Plan {
            id: Uuid::nil(),
            seed: [0; 32],
            creator: players[0].id,
            rules: library.offered()[0].clone(),
            board: None,
            seats: players
                .clone()
                .map(|it| SeatRow { player: Some(it), ..SeatRow::default() })
                .into(),
            options: Value::Null,
            practice: None,
            clock: Some(Clock { ask_seconds: ASK as u32 / 1000, bank_seconds: BANK as u32 / 1000 }),
            bot_pace_ms: 0,
            listed: false,
            rated: false,
            join_code: None,
            request: None,
            rematch_of: None,
            tournament: None,
        };
        let referee = Referee::create(config(), plan, now).unwrap();
        let (stored, players) = (referee.stored().clone(), players.map(Arc::new));
        Self {
            referee,
            players,
            stored,
            entries: Vec::new(),
            outages: Outages::default(),
            step_time: 0,
            now,
        }
    }

    fn handle(&mut self, event: Event) {
        self.referee.handle(event, self.now).unwrap();
        let mut update = self.referee.take_update(Viewpoints::default(), self.now);
        self.now += std::mem::take(&mut self.step_time);
        self.referee.restamp(&mut update, self.now);
        if let Some(change) = update.change {
            self.stored.progress = change.progress;
            self.stored.seats = change.seats.unwrap_or(self.stored.seats.clone());
            self.stored.orders = change.orders.unwrap_or(self.stored.orders.clone());
            self.entries.extend(change.entry);
        }
    }

    /// The request arrives now, and is handled after `lag`.
    fn send(&mut self, seat: usize, command: Command, lag: Millis) {
        let request = Request { player: self.players[seat].clone(), command, arrived_at: self.now };
        self.now += lag;
        self.handle(Event::Request(request.into()));
    }

    /// Forgets all that is not stored.
    fn wake(&mut self) {
        let (stored, entries) = (self.stored.clone(), self.entries.clone());
        let journal = Journal {
            last: stored.progress.seq,
            stored,
            rules: self.referee.rules().clone(),
            entries,
        };
        self.referee = Referee::recover(
            config(),
            journal,
            &mut Missed::default(),
            self.outages.clone(),
            self.now,
        );
    }

    fn frame(&self, seat: usize) -> Frame {
        serde_json::from_slice(&self.referee.frame(Some(seat as u8), self.now).unwrap().text)
            .unwrap()
    }
}

#[derive(Clone, Debug)]
enum Step {
    /// For so many hundredths of the time that is left.
    Think(Millis),
    /// Each of these is handled after that lag, as on a busy server.
    Answer(Millis),
    Pause(Millis),
    Resume(Millis),
    TakeBack(Millis),
    /// The match leaves memory, and waits that long for the pool.
    Wake(Millis),
    Outage(Millis),
}

fn step() -> impl Strategy<Value = Step> {
    let lag = || prop_oneof![Just(0), 1..100_000i64];
    prop_oneof![
        3 => (0..90i64).prop_map(Step::Think),
        3 => lag().prop_map(Step::Answer),
        1 => lag().prop_map(Step::Pause),
        2 => lag().prop_map(Step::Resume),
        2 => lag().prop_map(Step::TakeBack),
        2 => (0..90i64).prop_map(Step::Wake),
        1 => (1..200_000i64).prop_map(Step::Outage),
    ]
}

/// What the manual promises.
#[derive(Default)]
struct Model {
    moves: usize,
    spent_banks: [Millis; 2],
    /// Of the open ask.
    used: Millis,
    is_paused: bool,
}

impl Model {
    fn mover(&self) -> usize {
        self.moves % 2
    }

    fn length(&self) -> Millis {
        ASK + BANK - self.spent_banks[self.mover()]
    }

    fn pass(&mut self, rig: &mut Rig, time: Millis) {
        rig.now += time;
        self.used += if self.is_paused { 0 } else { time };
    }

    fn close_ask(&mut self) {
        self.spent_banks[self.mover()] += (std::mem::take(&mut self.used) - ASK).max(0);
    }

    fn take(&mut self, rig: &mut Rig, step: Step) {
        let (mover, left) = (self.mover(), self.length() - self.used);
        match step {
            Step::Think(share) => self.pass(rig, left * share / 100),
            Step::Answer(lag) if !self.is_paused => {
                let (ask, command) =
                    (rig.frame(mover).ask.unwrap().id, serde_json::from_value(json!(1)).unwrap());
                rig.step_time = lag;
                rig.send(mover, Command::Answer { seat: mover as u8, ask, command }, lag);
                self.close_ask();
                self.moves += 1;
            }
            Step::Pause(lag) if !self.is_paused => {
                rig.send(0, Command::Pause(true), 0);
                rig.send(1, Command::Pause(true), lag);
                self.is_paused = true;
            }
            Step::Resume(lag) if self.is_paused => {
                rig.send(mover, Command::Pause(false), lag);
                self.is_paused = false;
            }
            Step::TakeBack(lag) if !self.is_paused && self.moves > 0 => {
                for (seat, lag) in [(1 - mover, 0), (mover, lag)] {
                    let seq = rig.stored.progress.seq;
                    rig.send(seat, Command::Takeback { seat: seat as u8, seq, wanted: true }, lag);
                }
                self.close_ask();
                self.moves -= 1;
            }
            Step::Wake(share) => {
                rig.handle(Event::Sleep);
                self.pass(rig, left * share / 100);
                rig.wake();
            }
            Step::Outage(length) => {
                rig.outages = rig.outages.with(Some(rig.now..rig.now + length));
                rig.now += length;
                rig.wake();
                if !self.is_paused {
                    self.used = self.used.min(self.length() - TO_RECONNECT);
                }
            }
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::with_cases(600) })]

    #[test]
    fn a_seat_has_just_the_time_that_it_has_not_used(steps in prop::collection::vec(step(), 1..40)) {
        let (mut rig, mut model) = (Rig::new(), Model::default());
        for step in steps {
            if model.length() - model.used < 100 {
                break;
            }
            model.pass(&mut rig, 2);
            model.take(&mut rig, step);
            let (mover, left) = (model.mover(), model.length() - model.used);
            let (clocks, due) = (rig.frame(mover).clocks, rig.referee.next_due().unwrap());
            if model.is_paused {
                prop_assert!(clocks.is_empty() && due.1 == Due::Abandon);
                continue;
            }
            let on_the_ask = (ASK - model.used).max(0);
            let shown = Vec::from_iter(clocks.iter().map(|it| (it.seat, it.remaining_ms as Millis, it.bank_ms as Millis)));
            prop_assert_eq!(shown, [(mover as u8, on_the_ask, left - on_the_ask)]);
            prop_assert_eq!(due, (rig.now + left, Due::Timeout(mover as u8)));
        }
    }
}

#[test]
fn the_clock_answers_when_time_and_bank_are_spent_and_the_bank_stays_empty() {
    let mut rig = Rig::new();
    for expected in [(0, ASK + BANK), (1, ASK + BANK), (0, ASK)] {
        let (at, due) = rig.referee.next_due().unwrap();
        assert_eq!((due, at - rig.now), (Due::Timeout(expected.0), expected.1));
        rig.now = at;
        rig.handle(Event::Due(due));
        rig.wake();
    }
    assert!(rig.frame(0).seats.unwrap()[0].stand_in);
}

#[test]
fn a_timeout_that_is_handled_late_is_charged_up_to_when_it_fell_due() {
    let mut rig = Rig::new();
    let (at, due) = rig.referee.next_due().unwrap();
    rig.now = at + 40_000;
    rig.handle(Event::Due(due));
    assert_eq!(rig.entries[0].clock_ms, ASK + BANK);
    assert_eq!(rig.referee.next_due(), Some((rig.now + ASK + BANK, Due::Timeout(1))));
}

#[test]
fn only_the_last_yes_to_a_possible_takeback_costs_a_replay() {
    let (mut rig, mut model) = (Rig::new(), Model::default());
    let wish = |seat, seq| Command::Takeback { seat, seq, wanted: true };
    let cost = |rig: &Rig, seat: u8, seq| {
        let (player, command) = (rig.players[usize::from(seat)].clone(), wish(seat, seq));
        rig.referee.cost_of(&Event::Request(Request { player, command, arrived_at: 0 }.into()))
    };
    assert_eq!(cost(&rig, 0, 0), Cost::Quick);
    model.take(&mut rig, Step::Answer(0));
    assert_eq!(cost(&rig, 0, 1), Cost::Quick);
    rig.send(0, wish(0, 1), 0);
    assert_eq!(
        [cost(&rig, 0, 1), cost(&rig, 1, 0), cost(&rig, 1, 1)],
        [Cost::Quick, Cost::Quick, Cost::Replay]
    );
}

#[test]
fn a_standing_order_pays_for_the_time_used_and_a_takeback_cancels_all() {
    let mut rig = Rig::new();
    let order = |rig: &mut Rig, seat: u8, at: u32| {
        rig.send(seat.into(), Command::Orders { seat, orders: (&json!(at)).into() }, 0);
    };
    order(&mut rig, 1, 3);
    rig.now += ASK + 5000;
    order(&mut rig, 0, 0);
    rig.wake();
    assert_eq!(rig.referee.next_due().map(|(_, due)| due), Some(Due::Order(0)));
    assert!(rig.frame(0).ask.is_none() && rig.frame(0).waiting.is_empty());
    assert_eq!(rig.frame(1).waiting, [0]);
    rig.handle(Event::Due(Due::Order(0)));
    assert_eq!(rig.entries[0].clock_ms, ASK + 5000);
    assert!(rig.frame(0).orders.is_none() && rig.frame(1).orders.is_some());

    for seat in [0, 1] {
        rig.send(seat.into(), Command::Takeback { seat, seq: 1, wanted: true }, 0);
    }
    rig.wake();
    assert!(rig.frame(1).orders.is_none());
    assert_eq!(rig.referee.next_due().map(|(_, due)| due), Some(Due::Timeout(0)));
}
