//! What a seat's search carries from one decision to the next. Losing it costs only some strength.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::identity::{identity, mix};
use super::tree::Tree;
use crate::{Game, Input, Match, Seat, Secrets};

/// The most that a seat keeps.
pub(super) const TREE_BYTES: usize = 128 << 10;
/// The most trees that wait in a process's [`SharedMemories`], which makes 64 MiB.
const SHARED_TREES: usize = 512;

/// The tree grew in forks, so it holds guesses and no secret.
pub(crate) struct Memory {
    pub(super) seat: Seat,
    pub(super) tree: Tree,
    /// For each seat, a hash of its answers since the tree began, as far as this seat knows them.
    pub(super) answers: Vec<u64>,
}

impl Memory {
    pub(super) fn new(seat: Seat, seat_count: u8) -> Self {
        Self { seat, tree: Tree::default(), answers: vec![0; seat_count.into()] }
    }

    /// Returns whether the tree is still of use.
    pub(crate) fn follow(&mut self, entry: Entry) -> bool {
        if let Entry::Answer { seat, mark, is_public } = entry
            && (is_public || seat == self.seat)
            && let Some(answers) = self.answers.get_mut(seat.index())
        {
            *answers = mix(*answers, mark);
        }
        !matches!(entry, Entry::Unforeseen)
    }
}

/// An input, as a memory follows it.
#[derive(Clone, Copy)]
pub(crate) enum Entry {
    Answer {
        seat: Seat,
        mark: u64,
        is_public: bool,
    },
    Timer,
    /// One that no tree outlasts: a resignation, a takeback or the match's last.
    Unforeseen,
}

impl Entry {
    /// For an input that `game` is about to play.
    pub(crate) fn of<G: Game>(game: &Match<G>, input: &Input<G::Command>) -> Self {
        match *input {
            Input::Answer(seat, ref command) => Self::Answer {
                seat,
                mark: mark(game.seq(), identity(command)),
                is_public: game.rules().secrets() == Secrets::None && !game.is_sealed(),
            },
            Input::Timer => Self::Timer,
            Input::Leave(_) | Input::Takeback(_) => Self::Unforeseen,
        }
    }
}

/// Stands for the command with that identity, played after entry `seq`.
#[inline]
pub(super) fn mark(seq: u32, identity: u64) -> u64 {
    mix(identity, seq.into())
}

/// The memories of a match whose bots think on other threads while it goes on.
#[derive(Default)]
pub(crate) struct SharedMemories(Mutex<Shelved>);

#[derive(Default)]
struct Shelved {
    entries_followed: u32,
    memories: Vec<(Memory, Permit)>,
}

impl SharedMemories {
    /// The seat's memory, and the ticket with which to put it back.
    pub(crate) fn take(&self, seat: Seat) -> (Option<Memory>, u32) {
        let mut shelved = self.lock();
        let place = shelved.memories.iter().position(|(memory, _)| memory.seat == seat);
        (place.map(|place| shelved.memories.swap_remove(place).0), shelved.entries_followed)
    }

    /// Drops a memory that has missed an entry, or for which the process has no room.
    pub(crate) fn put_back(&self, memory: Memory, ticket: u32) {
        let mut shelved = self.lock();
        if ticket == shelved.entries_followed {
            shelved.memories.retain(|(other, _)| other.seat != memory.seat);
            shelved.memories.extend(Permit::take().map(|permit| (memory, permit)));
        }
    }

    pub(crate) fn follow(&self, entry: Entry) {
        let mut shelved = self.lock();
        shelved.entries_followed += 1;
        shelved.memories.retain_mut(|(memory, _)| memory.follow(entry));
    }

    fn lock(&self) -> MutexGuard<'_, Shelved> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One of the [`SHARED_TREES`].
struct Permit;

static PERMITS: AtomicUsize = AtomicUsize::new(0);

impl Permit {
    fn take() -> Option<Self> {
        let (held, permit) = (PERMITS.fetch_add(1, Relaxed), Self);
        (held < SHARED_TREES).then_some(permit)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        PERMITS.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SEAT: Seat = Seat::new(0);

    #[test]
    fn it_follows_its_own_answers_and_the_public_ones_of_others() {
        let after = |seat, mark, is_public| {
            let mut memory = Memory::new(SEAT, 2);
            assert!(memory.follow(Entry::Answer { seat: Seat::new(seat), mark, is_public }));
            memory.answers
        };
        assert_eq!(after(1, 5, false), after(1, 6, false));
        assert_ne!(after(1, 5, true), after(1, 6, true));
        assert_ne!(after(0, 5, false), after(0, 6, false));
    }

    /// One test, since the permits are the process's.
    #[test]
    fn shared_memories_are_dropped_when_stale_or_too_many() {
        let shelve = |shared: &SharedMemories, meanwhile: Option<Entry>| {
            let (_, ticket) = shared.take(SEAT);
            meanwhile.into_iter().for_each(|entry| shared.follow(entry));
            shared.put_back(Memory::new(SEAT, 2), ticket);
            !shared.lock().memories.is_empty()
        };
        let one = SharedMemories::default();
        assert!(!shelve(&one, Some(Entry::Timer)));
        assert!(shelve(&one, None));
        assert!(one.take(Seat::new(1)).0.is_none());
        one.follow(Entry::Unforeseen);
        assert!(one.take(SEAT).0.is_none());

        let many = Vec::from_iter((0..SHARED_TREES + 9).map(|_| SharedMemories::default()));
        assert_eq!(many.iter().filter(|it| shelve(it, None)).count(), SHARED_TREES);
        drop(many);
        assert!(shelve(&one, None));
    }
}
