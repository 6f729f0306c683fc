//! The rules' handle on a match.

use std::ops::{Deref, DerefMut};
use std::sync::Mutex;
use std::time::Duration;

use crate::coroutine::{Handover, Mailbox, Reply, Yielder};
use crate::question::{erase, recover};
use crate::wait::Wait;
use crate::world::{Checkpoint, World};
use crate::{Asks, Audience, Dice, Game, Outcome, Question, Seat, Seats};

/// A wait was cut short because this seat resigned, and [`Game::leave`] has cleared up after it.
///
/// Look at the table again and ask again: the others keep their asks, clocks and sealed answers.
/// [`Table::ask_until_answered`] does that for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Left(pub Seat);

/// The state, the dice and the seats of one match. It dereferences to the game's state.
///
/// Every wait takes `&mut self`, so no borrow of the state can outlive a suspension. That is what
/// lets the host make views and check commands meanwhile, without a lock. This compiles:
///
/// ```
/// # use rondel_engine::*;
/// async fn peek<G: Game<State = Vec<u8>>>(table: &mut Table<G>, ask: impl Question<G>) -> u8 {
///     let top = table[0];
///     let _ = table.ask(Seat::new(0), ask).await;
///     top
/// }
/// ```
///
/// With a borrow in place of the copy, it does not:
///
/// ```compile_fail,E0502
/// # use rondel_engine::*;
/// async fn peek<G: Game<State = Vec<u8>>>(table: &mut Table<G>, ask: impl Question<G>) -> u8 {
///     let top = &table[0];
///     let _ = table.ask(Seat::new(0), ask).await;
///     *top
/// }
/// ```
pub struct Table<G: Game> {
    /// Absent only while suspended.
    world: Option<Box<World<G>>>,
    /// Never locked. The mutex keeps a table `Sync`, whatever its questions are.
    mailbox: Mutex<Option<Box<Mailbox<G>>>>,
    /// Absent in [`Game::leave`].
    yielder: Option<Yielder<G>>,
}

const HELD: &str = "every wait on the table is awaited to its end";
const ANSWERED: &str = "a wait without a timer ends with an answer";

/// Waiting.
impl<G: Game> Table<G> {
    /// Asks one seat.
    ///
    /// In these examples the state is a total, and the question `UpTo(n)` takes a number from 1 to `n`.
    ///
    /// ```
    #[doc = include_str!("doctest_game.txt")]
    /// async fn play(table: &mut Table<Numbers>) -> Outcome {
    ///     loop {
    ///         for seat in table.standing() {
    ///             let Ok(number) = table.ask(seat, UpTo(3)).await else { continue };
    ///             **table += number;
    ///             if **table >= 5 {
    ///                 return table.won_by(seat);
    ///             }
    ///         }
    ///     }
    /// }
    ///
    /// let mut game = start(2);
    /// game.apply(Input::Answer(ANN, 3)).unwrap();
    /// game.apply(Input::Answer(BOB, 2)).unwrap();
    /// assert_eq!(game.outcome().unwrap().ranks(), [2, 1]);
    /// ```
    pub async fn ask<Q>(&mut self, seat: Seat, question: Q) -> Result<Q::Answer, Left>
    where
        Q: Question<G>,
    {
        self.next_wait(Wait::new()).pose(seat.into(), false, erase(question));
        self.suspend().await;
        Ok(self.first_answer()?.expect(ANSWERED).1)
    }

    /// Asks several seats at once, and returns their answers in seat order when all are in. Until
    /// then the engine keeps them sealed, from the rules too.
    ///
    /// Asked again after a [`Left`], the same kind and subject keeps the answers that are in. One
    /// that the departure made illegal is asked for anew, which everyone can see.
    ///
    /// ```
    #[doc = include_str!("doctest_game.txt")]
    /// async fn play(table: &mut Table<Numbers>) -> Outcome {
    ///     loop {
    ///         let Ok(bids) = table.ask_all(table.standing(), UpTo(9)).await else { continue };
    ///         return table.ranked_by(|seat| bids.iter().find(|bid| bid.0 == seat).map(|bid| bid.1));
    ///     }
    /// }
    ///
    /// let mut game = start(3);
    /// game.apply(Input::Answer(BOB, 7)).unwrap();
    /// game.apply(Input::Leave(CY)).unwrap();
    /// assert_eq!(game.waiting(), ANN.into());
    /// game.apply(Input::Answer(ANN, 4)).unwrap();
    /// assert_eq!(game.outcome().unwrap().ranks(), [2, 1, 3]);
    /// ```
    pub async fn ask_all<Q: Question<G>>(
        &mut self,
        seats: Seats,
        question: Q,
    ) -> Result<Vec<(Seat, Q::Answer)>, Left> {
        self.next_wait(Asks::of(seats, question).wait).sealed = true;
        self.suspend().await;
        let Reply::All(answers) = self.reply()? else {
            unreachable!("a sealed wait ends with all its answers")
        };
        Ok(answers.into_iter().map(|(seat, answer)| (seat, recover(answer))).collect())
    }

    /// Returns the first answer to any of `asks`, at least one of which must not be optional.
    ///
    /// ```
    #[doc = include_str!("doctest_game.txt")]
    /// async fn play(table: &mut Table<Numbers>) -> Outcome {
    ///     loop {
    ///         if let Ok((quickest, _)) = table.ask_any(Asks::of(table.standing(), UpTo(1))).await {
    ///             return table.won_by(quickest);
    ///         }
    ///     }
    /// }
    ///
    /// let mut game = start(3);
    /// game.apply(Input::Answer(CY, 1)).unwrap();
    /// assert_eq!(game.outcome().unwrap().winners(), CY.into());
    /// ```
    pub async fn ask_any<A: 'static>(&mut self, asks: Asks<G, A>) -> Result<(Seat, A), Left> {
        self.next_wait(asks.wait);
        self.suspend().await;
        Ok(self.first_answer()?.expect(ANSWERED))
    }

    /// Like [`Table::ask_any`], but gives up with `None` after `time`. All asks may be optional.
    /// An answer stops the timer, so the next wait starts a new one; a [`Left`] does not.
    ///
    /// ```
    #[doc = include_str!("doctest_game.txt")]
    /// async fn play(table: &mut Table<Numbers>) -> Outcome {
    ///     loop {
    ///         let claims = Asks::none().optional(table.standing(), UpTo(1));
    ///         match table.ask_within(Duration::from_secs(5), claims).await {
    ///             Ok(Some((claimant, _))) => return table.won_by(claimant),
    ///             Ok(None) => return table.drawn(),
    ///             Err(Left(_)) => continue,
    ///         }
    ///     }
    /// }
    ///
    /// let mut game = start(2);
    /// game.apply(Input::Timer).unwrap();
    /// assert_eq!(game.outcome().unwrap().ranks(), [1, 1]);
    /// ```
    pub async fn ask_within<A: 'static>(
        &mut self,
        time: Duration,
        asks: Asks<G, A>,
    ) -> Result<Option<(Seat, A)>, Left> {
        self.next_wait(asks.wait).timer = Some(time);
        self.suspend().await;
        self.first_answer()
    }

    /// Lets `time` pass. After a [`Left`], sleeping for the same time again goes on with the rest.
    ///
    /// ```
    #[doc = include_str!("doctest_game.txt")]
    /// async fn play(table: &mut Table<Numbers>) -> Outcome {
    ///     while table.sleep(Duration::from_secs(2)).await.is_err() {}
    ///     table.drawn()
    /// }
    ///
    /// assert_eq!(start(2).timer().unwrap().length, Duration::from_secs(2));
    /// ```
    pub async fn sleep(&mut self, time: Duration) -> Result<(), Left> {
        self.ask_within::<()>(time, Asks::none()).await.map(drop)
    }

    /// Marks a place where `play` can start: called afresh on this state, it must come straight
    /// back here, changing nothing on the way. A bot's fork then replays from here and not from
    /// the start. The top of a turn is the usual place.
    pub fn checkpoint(&mut self)
    where
        G::State: Clone,
    {
        assert!(self.yielder.is_some(), "only `play` can take a checkpoint");
        if self.takes_checkpoints() {
            self.dice().rest();
            self.mailbox().checkpoint = Some(Checkpoint::of(self.world(), G::State::clone));
        }
    }

    /// False in a playout, so that a game need not prepare a checkpoint that is not taken.
    #[doc(hidden)]
    pub fn takes_checkpoints(&mut self) -> bool {
        self.mailbox().takes_checkpoints
    }

    #[inline]
    fn next_wait(&mut self, wait: Wait<G>) -> &mut Wait<G> {
        let next = &mut self.mailbox().wait;
        *next = wait;
        next
    }

    async fn suspend(&mut self) {
        let handover = self.hand_over();
        let resumed = self.yielder.as_mut().expect("only `play` can wait").suspend(handover).await;
        let Handover { world, mailbox } = resumed.expect("only the first resume is empty");
        (self.world, self.mailbox) = (Some(world), Some(mailbox).into());
    }

    #[inline]
    fn reply(&mut self) -> Result<Reply, Left> {
        match self.mailbox().reply.take().expect("a wait ends with a reply") {
            Reply::Left(seat) => Err(Left(seat)),
            reply => Ok(reply),
        }
    }

    #[inline]
    fn first_answer<A: 'static>(&mut self) -> Result<Option<(Seat, A)>, Left> {
        Ok(match self.reply()? {
            Reply::One(seat, answer) => Some((seat, recover(answer))),
            _ => None,
        })
    }
}

/// Luck and events.
impl<G: Game> Table<G> {
    /// The match's dice.
    pub fn dice(&mut self) -> &mut Dice {
        &mut self.world_mut().common.dice
    }

    /// The state and the dice together, to shuffle a part of one with the other.
    pub fn state_and_dice(&mut self) -> (&mut G::State, &mut Dice) {
        let world = self.world_mut();
        (&mut world.state, &mut world.common.dice)
    }

    /// Marks that somebody has just learnt a secret, such as the top card of a shuffled deck, so
    /// that no [takeback](Game::taken_back) can cross this moment.
    pub fn reveal(&mut self) {
        self.world_mut().common.reveals += 1;
    }

    /// Tells everyone what happened.
    #[inline]
    pub fn emit(&mut self, event: G::Event) {
        self.emit_to(Audience::Everyone, event);
    }

    /// Tells only `audience`, which may be a single seat, what happened.
    #[inline]
    pub fn emit_to(&mut self, audience: impl Into<Audience>, event: G::Event) {
        self.world_mut().common.events.push((audience.into(), event));
    }
}

/// Seats and endings.
impl<G: Game> Table<G> {
    /// The seats that have neither resigned nor been eliminated.
    #[inline]
    pub fn standing(&self) -> Seats {
        self.world().common.standing
    }

    /// Puts a seat out of the match. It may not be asked again, and it ranks below all who outlast it.
    pub fn eliminate(&mut self, seat: Seat) {
        self.world_mut().common.eliminate(seat);
    }

    /// Ranks the standing seats by score, highest first, and below them the others, last out first.
    pub fn ranked_by<Score: Ord>(&self, mut score: impl FnMut(Seat) -> Score) -> Outcome {
        let common = &self.world().common;
        let place = |seat| match common.eliminated.iter().position(|out| *out == seat) {
            Some(order) => (None, order),
            None => (Some(score(seat)), 0),
        };
        Outcome::from_scores(&Seats::all(common.seat_count).iter().map(place).collect::<Vec<_>>())
    }

    /// Ranks every seat by score alone, standing or not, as a game of teams needs.
    pub fn all_ranked_by<Score: Ord>(&self, score: impl FnMut(Seat) -> Score) -> Outcome {
        let seats = Seats::all(self.world().common.seat_count);
        Outcome::from_scores(&seats.iter().map(score).collect::<Vec<_>>())
    }

    /// `winners`, which may be a single seat, come first, and the other standing seats tie.
    pub fn won_by(&self, winners: impl Into<Seats>) -> Outcome {
        let winners = winners.into();
        self.ranked_by(|seat| winners.contains(seat))
    }

    /// All standing seats tie.
    pub fn drawn(&self) -> Outcome {
        self.won_by(self.standing())
    }

    /// The outcome, if no more than one seat is standing.
    pub fn last_one_standing(&self) -> Option<Outcome> {
        (self.standing().len() <= 1).then(|| self.drawn())
    }
}

impl<G: Game> Table<G> {
    pub(crate) fn new(
        Handover { world, mailbox }: Handover<G>,
        yielder: Option<Yielder<G>>,
    ) -> Self {
        Self { world: Some(world), mailbox: Some(mailbox).into(), yielder }
    }

    #[inline]
    pub(crate) fn hand_over(&mut self) -> Handover<G> {
        let mailbox = self.mailbox.get_mut().ok().and_then(Option::take);
        Handover { world: self.world.take().expect(HELD), mailbox: mailbox.expect(HELD) }
    }

    #[inline]
    fn mailbox(&mut self) -> &mut Mailbox<G> {
        self.mailbox.get_mut().ok().and_then(Option::as_mut).expect(HELD)
    }

    #[inline]
    fn world(&self) -> &World<G> {
        self.world.as_ref().expect(HELD)
    }

    #[inline]
    fn world_mut(&mut self) -> &mut World<G> {
        self.world.as_mut().expect(HELD)
    }
}

impl<G: Game> Deref for Table<G> {
    type Target = G::State;

    #[inline]
    fn deref(&self) -> &G::State {
        &self.world().state
    }
}

impl<G: Game> DerefMut for Table<G> {
    #[inline]
    fn deref_mut(&mut self) -> &mut G::State {
        &mut self.world_mut().state
    }
}
