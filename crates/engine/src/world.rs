//! What travels with each yield: the coroutine has it while it runs, and the match while it waits.

use smallvec::SmallVec;

use crate::wait::Slots;
use crate::{Dice, Game, Seat, Seats};

/// Who is told of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Audience {
    /// Every seat, and spectators.
    Everyone,
    /// These seats alone.
    Only(Seats),
    /// The other seats, and spectators.
    AllBut(Seats),
}

impl Audience {
    pub(crate) fn includes(self, viewer: Option<Seat>) -> bool {
        let is_among = |seats: Seats| viewer.is_some_and(|seat| seats.contains(seat));
        match self {
            Self::Everyone => true,
            Self::Only(seats) => is_among(seats),
            Self::AllBut(seats) => !is_among(seats),
        }
    }
}

impl From<Seat> for Audience {
    fn from(seat: Seat) -> Self {
        Self::Only(seat.into())
    }
}

/// The whole table. A copy of it is a checkpoint.
pub(crate) struct World<G: Game> {
    pub state: G::State,
    pub common: Common<G>,
}

/// The part of the table that every game has.
pub(crate) struct Common<G: Game> {
    /// The entry being played, or else the last one played.
    pub seq: u32,
    pub seat_count: u8,
    pub standing: Seats,
    /// The seats that are out, earliest first.
    pub eliminated: SmallVec<[Seat; 8]>,
    pub dice: Dice,
    /// How often a secret has been shown. No takeback crosses one.
    pub reveals: u32,
    /// The events of entry `seq`.
    pub events: Vec<(Audience, G::Event)>,
    pub slots: Slots<G::Command>,
}

impl<G: Game> Common<G> {
    pub(crate) fn new(seat_count: u8, dice: Dice) -> Self {
        Self {
            seq: 0,
            seat_count,
            standing: Seats::all(seat_count),
            eliminated: SmallVec::new(),
            dice,
            reveals: 0,
            events: Vec::new(),
            slots: Slots::new(seat_count),
        }
    }

    pub(crate) fn eliminate(&mut self, seat: Seat) {
        if self.standing.contains(seat) {
            self.standing = self.standing.without(seat);
            self.eliminated.push(seat);
        }
    }
}

impl<G: Game> Clone for Common<G> {
    fn clone(&self) -> Self {
        Self {
            eliminated: self.eliminated.clone(),
            dice: self.dice.clone(),
            events: self.events.clone(),
            slots: self.slots.clone(),
            ..*self
        }
    }
}

/// A copy of the table from which `play` can start. It remembers how to copy its state, so only
/// games that take checkpoints need a state that is `Clone`.
pub(crate) struct Checkpoint<G: Game> {
    world: World<G>,
    copy_state: fn(&G::State) -> G::State,
}

impl<G: Game> Checkpoint<G> {
    pub(crate) fn of(world: &World<G>, copy_state: fn(&G::State) -> G::State) -> Box<Self> {
        let world = World { state: copy_state(&world.state), common: world.common.clone() };
        Box::new(Self { world, copy_state })
    }

    pub(crate) fn copy(&self) -> Box<Self> {
        Self::of(&self.world, self.copy_state)
    }

    pub(crate) fn restore(&self) -> World<G> {
        self.copy().world
    }
}
