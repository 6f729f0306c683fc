//! What a suspended match waits for, and how asks keep their identity from one wait to the next.

use std::marker::PhantomData;
use std::time::Duration;

use smallvec::SmallVec;

use crate::question::{AnyQuestion, erase};
use crate::{BySeat, Fingerprint, Game, Question, Seat, Seats, Timer};

/// Questions that are open at once, for [`Table::ask_any`](crate::Table::ask_any). Use
/// [`Question::map`] to give them all one type of answer.
///
/// A seat may be asked one that is compulsory and one that is optional. It sees them as one ask, with
/// the choices and forms of both, and answering the optional one does not stop its clock.
///
/// Ann must move, and until she does Bob may chip in:
///
/// ```
#[doc = include_str!("doctest_game.txt")]
/// enum Act {
///     Move,
///     ChipIn(u32),
/// }
///
/// async fn play(table: &mut Table<Numbers>) -> Outcome {
///     loop {
///         let asks = Asks::of(ANN, UpTo(1).map(|_| Act::Move));
///         match table.ask_any(asks.optional(BOB, UpTo(3).map(Act::ChipIn))).await {
///             Ok((_, Act::ChipIn(number))) => **table += number,
///             Ok((_, Act::Move)) | Err(Left(_)) => return table.drawn(),
///         }
///     }
/// }
///
/// let mut game = start(2);
/// game.apply(Input::Answer(BOB, 2)).unwrap();
/// assert_eq!(*game.state(), 2);
/// assert_eq!(game.ask(ANN).unwrap().id(), 0, "her ask and its clock go on");
/// ```
#[must_use]
pub struct Asks<G: Game, Answer> {
    pub(crate) wait: Wait<G>,
    answer: PhantomData<fn() -> Answer>,
}

impl<G: Game, Answer> Asks<G, Answer> {
    /// Nobody is asked yet.
    pub fn none() -> Self {
        Self { wait: Wait::new(), answer: PhantomData }
    }

    /// `seats` are asked `question`, against the clock.
    pub fn of(seats: impl Into<Seats>, question: impl Question<G, Answer = Answer>) -> Self {
        Self::none().and(seats, question)
    }

    /// `seats` are also asked `question`, against the clock.
    pub fn and(
        mut self,
        seats: impl Into<Seats>,
        question: impl Question<G, Answer = Answer>,
    ) -> Self {
        self.wait.pose(seats.into(), false, erase(question));
        self
    }

    /// `seats` may answer `question` but need not: it has no clock and no default.
    pub fn optional(
        mut self,
        seats: impl Into<Seats>,
        question: impl Question<G, Answer = Answer>,
    ) -> Self {
        self.wait.pose(seats.into(), true, erase(question));
        self
    }
}

/// The one thing that the coroutine yields.
pub(crate) struct Wait<G: Game> {
    posed: SmallVec<[Posed<G>; 2]>,
    /// Whether the engine holds answers back until all are in.
    pub sealed: bool,
    pub timer: Option<Duration>,
}

pub(crate) struct Posed<G: Game> {
    seats: Seats,
    pub optional: bool,
    pub question: AnyQuestion<G>,
}

impl<G: Game> Wait<G> {
    #[inline]
    pub(crate) fn new() -> Self {
        Self { posed: SmallVec::new(), sealed: false, timer: None }
    }

    #[inline]
    pub(crate) fn pose(&mut self, seats: Seats, optional: bool, question: AnyQuestion<G>) {
        let alike = self.posed.iter().filter(|posed| posed.optional == optional);
        let twice = alike.fold(Seats::NONE, |twice, posed| twice.with(seats.among(posed.seats)));
        assert!(twice.is_empty(), "seats {twice:?} are asked two questions at once");
        self.posed.push(Posed { seats, optional, question });
    }

    /// The seat's question, and an optional one that it has beside that.
    #[inline]
    pub(crate) fn posed_to(&self, seat: Seat) -> Option<(&Posed<G>, Option<&Posed<G>>)> {
        let mut own = self.posed.iter().filter(|posed| posed.seats.contains(seat));
        Some(match (own.next()?, own.next()) {
            (first, Some(second)) if first.optional => (second, Some(first)),
            both => both,
        })
    }

    #[inline]
    pub(crate) fn asked(&self) -> Seats {
        self.posed.iter().fold(Seats::NONE, |seats, posed| seats.with(posed.seats))
    }

    #[inline]
    pub(crate) fn required(&self) -> Seats {
        let required = self.posed.iter().filter(|posed| !posed.optional);
        required.fold(Seats::NONE, |seats, posed| seats.with(posed.seats))
    }

    /// Equal for two waits that ask the same thing in the same way.
    #[inline]
    fn topic(&self, posed: &Posed<G>) -> u64 {
        let mut print = Fingerprint::new();
        print.add_text(posed.question.kind()).add_bits(posed.question.subject());
        print.add(u8::from(posed.optional) + 2 * u8::from(self.sealed)).finish()
    }
}

/// Each seat's ask and the timer, apart from the questions, so that a checkpoint can copy them.
#[derive(Clone)]
pub(crate) struct Slots<Command> {
    seats: BySeat<Option<Slot<Command>>>,
    pub timer: Option<Timer>,
}

#[derive(Clone)]
pub(crate) struct Slot<Command> {
    pub id: u32,
    topic: u64,
    /// The bonus with which this ask took over the clock of the one before.
    pub carried: Option<Duration>,
    pub status: Status<Command>,
}

#[derive(Clone)]
pub(crate) enum Status<Command> {
    Open,
    Sealed(Command),
    /// Answered in this entry, perhaps handing on its clock with a bonus.
    Answered(Option<Duration>),
}

impl<Command> Slots<Command> {
    pub(crate) fn new(seat_count: u8) -> Self {
        Self { seats: BySeat::from_fn(seat_count, |_| None), timer: None }
    }

    #[inline]
    pub(crate) fn open(&self, seat: Seat) -> Option<&Slot<Command>> {
        self.seats.get(seat)?.as_ref().filter(|slot| matches!(slot.status, Status::Open))
    }

    #[inline]
    pub(crate) fn set(&mut self, seat: Seat, status: Status<Command>) -> Status<Command> {
        let slot = self.seats[seat].as_mut().expect("only a seat that was asked has a status");
        std::mem::replace(&mut slot.status, status)
    }

    /// Brings the slots in line with a new wait, in entry `seq`.
    pub(crate) fn follow<G>(&mut self, wait: &Wait<G>, state: &G::State, seq: u32)
    where
        G: Game<Command = Command>,
    {
        let (asked, required) = (wait.asked(), wait.required());
        for (number, slot) in (0..).zip(self.seats.values_mut()) {
            if !asked.contains(Seat::new(number)) {
                *slot = None;
            }
        }
        for posed in &wait.posed {
            let topic = wait.topic(posed);
            let seats = if posed.optional { posed.seats.without(required) } else { posed.seats };
            for seat in seats {
                let before = self.seats[seat].as_ref().filter(|slot| slot.topic == topic);
                let carried = match before.map(|slot| &slot.status) {
                    Some(Status::Open) => continue,
                    // A departure can make a sealed answer illegal, and its seat is then asked anew.
                    Some(Status::Sealed(it)) if posed.question.parse(state, seat, it).is_ok() => {
                        continue;
                    }
                    Some(Status::Answered(bonus)) => *bonus,
                    Some(Status::Sealed(_)) | None => None,
                };
                self.seats[seat] = Some(Slot { id: seq, topic, carried, status: Status::Open });
            }
        }
        self.timer = wait.timer.map(|length| {
            let running = self.timer.filter(|timer| timer.length == length);
            running.unwrap_or(Timer { id: seq, length })
        });
    }

    /// Forgets the sealed answers of everyone but `viewer`.
    pub(crate) fn reopen_all_but(&mut self, viewer: Option<Seat>) {
        for (number, slot) in (0..).zip(self.seats.values_mut()) {
            if let Some(slot) = slot.as_mut().filter(|_| Some(Seat::new(number)) != viewer) {
                slot.status = Status::Open;
            }
        }
    }

    /// Makes every ask, and the timer, a new one of entry `seq`.
    pub(crate) fn renumber(&mut self, seq: u32) {
        for slot in self.seats.values_mut().flatten() {
            (slot.id, slot.carried) = (seq, None);
        }
        self.timer = self.timer.map(|timer| Timer { id: seq, ..timer });
    }

    pub(crate) fn clear(&mut self) {
        self.seats.values_mut().for_each(|slot| *slot = None);
        self.timer = None;
    }

    /// Ids are left out, so that the same position reached at another seq has the same print.
    pub(crate) fn fingerprint(&self, print: &mut Fingerprint) {
        for slot in self.seats.values() {
            let sealed = slot.as_ref().is_some_and(|it| matches!(it.status, Status::Sealed(_)));
            print.add_bits(slot.as_ref().map_or(0, |it| it.topic)).add(sealed);
        }
        print.add_all(self.timer.map(|timer| timer.length.as_millis() as i64));
    }
}
