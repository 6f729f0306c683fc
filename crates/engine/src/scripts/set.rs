//! A match's scripts, as the rules see them.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::execution::Execution;
use super::me::{Control, ScriptInput};
use super::{Failure, MAX_MESSAGES, MAX_SCRIPTS, Script, ScriptId, ScriptInfo, Woken};

/// The scripts of one match. Keep it in the game's state.
///
/// Nothing here runs a script but [`Scripts::next_order`]. A method that takes an id returns false,
/// and does nothing, if that script has ended.
#[derive(Clone)]
pub struct Scripts<S: Script> {
    pub(super) tasks: BTreeMap<ScriptId, Box<Task<S>>>,
    pub(super) next_id: u32,
    pub(super) now: u64,
    /// These three hold no script that is paused.
    pub(super) ready: BTreeSet<ScriptId>,
    sleepers: BTreeSet<(u64, ScriptId)>,
    listeners: BTreeSet<(S::Event, ScriptId)>,
    pub(super) owned: BTreeSet<(S::Owner, ScriptId)>,
    /// Counts the times that all scripts have come to rest. The limits count from the last.
    pub(super) rests: u64,
    pub(super) started_since_rest: usize,
    pub(super) failures: u32,
    /// The latest failures, for listings.
    pub(super) failed: VecDeque<ScriptInfo>,
}

#[derive(Clone)]
pub(super) struct Task<S: Script> {
    pub execution: Execution<S>,
    pub owner: S::Owner,
    pub parent: Option<ScriptId>,
    /// Each with its result, once it has ended.
    pub children: BTreeMap<ScriptId, Option<Result<S::Output, Failure>>>,
    pub mailbox: VecDeque<S::Message>,
    pub waits: Waits<S>,
    pub paused_at: Option<u64>,
    /// How often it has been resumed since that rest.
    pub steps: (u64, u32),
}

#[derive(Clone)]
pub(super) enum Waits<S: Script> {
    /// For its turn to run, with this input. There is none at its start.
    Turn(Option<ScriptInput<S>>),
    Reply,
    Child(ScriptId),
    Until {
        time: Option<u64>,
        events: Vec<S::Event>,
        message: bool,
    },
}

impl<S: Script> Default for Scripts<S> {
    fn default() -> Self {
        Self::new()
    }
}

pub(super) fn all_ids<Key: Clone>(key: &Key) -> std::ops::RangeInclusive<(Key, ScriptId)> {
    (key.clone(), ScriptId(0))..=(key.clone(), ScriptId(u32::MAX))
}

impl<S: Script> Scripts<S> {
    /// None yet, at tick 0.
    pub fn new() -> Self {
        Self {
            tasks: BTreeMap::new(),
            next_id: 1,
            now: 0,
            ready: BTreeSet::new(),
            sleepers: BTreeSet::new(),
            listeners: BTreeSet::new(),
            owned: BTreeSet::new(),
            rests: 0,
            started_since_rest: 0,
            failures: 0,
            failed: VecDeque::new(),
        }
    }

    /// Adds a script, which is ready to run.
    ///
    /// # Panics
    /// If there are [`MAX_SCRIPTS`] already.
    pub fn start(&mut self, owner: S::Owner, script: S) -> ScriptId {
        assert!(self.tasks.len() < MAX_SCRIPTS, "a match has at most {MAX_SCRIPTS} scripts");
        let id = ScriptId(self.next_id);
        self.next_id = self.next_id.checked_add(1).expect("a match has ids for all its scripts");
        self.owned.insert((owner.clone(), id));
        self.ready.insert(id);
        let task = Task {
            execution: Execution::new(script),
            owner,
            parent: None,
            children: BTreeMap::new(),
            mailbox: VecDeque::new(),
            waits: Waits::Turn(None),
            paused_at: None,
            steps: (0, 0),
        };
        self.tasks.insert(id, Box::new(task));
        id
    }

    /// Answers the order that a script has given.
    pub fn reply(&mut self, id: ScriptId, reply: S::Reply) -> bool {
        let awaits = self.tasks.get(&id).is_some_and(|task| matches!(task.waits, Waits::Reply));
        if awaits {
            self.wake(id, ScriptInput::Reply(reply));
        }
        awaits
    }

    /// Moves game time on by one, and readies the scripts whose sleep is over.
    pub fn tick(&mut self) {
        self.now += 1;
        while let Some(&(_, id)) = self.sleepers.first().filter(|(time, _)| *time <= self.now) {
            self.wake(id, ScriptInput::Woken(Woken::Time));
        }
    }

    /// Readies the scripts that are waiting for this event. No other script ever learns of it.
    pub fn announce(&mut self, event: S::Event) {
        while let Some(&(_, id)) = self.listeners.range(all_ids(&event)).next() {
            self.wake(id, ScriptInput::Woken(Woken::Event(event.clone())));
        }
    }

    /// Also returns false if the script has [`MAX_MESSAGES`] unread.
    pub fn send(&mut self, id: ScriptId, message: S::Message) -> bool {
        let Some(task) = self.tasks.get_mut(&id) else { return false };
        if matches!(task.waits, Waits::Until { message: true, .. }) {
            self.wake(id, ScriptInput::Woken(Woken::Message(message)));
        } else if task.mailbox.len() < MAX_MESSAGES {
            task.mailbox.push_back(message);
        } else {
            return false;
        }
        true
    }

    /// Stops a script and its children. Their time stands still and they miss events, but messages
    /// and replies are kept for them. One [`Scripts::resume`] undoes any number of pauses.
    pub fn pause(&mut self, id: ScriptId) -> bool {
        self.control(id, Control::Pause)
    }

    /// Lets a script and its children go on.
    pub fn resume(&mut self, id: ScriptId) -> bool {
        self.control(id, Control::Resume)
    }

    /// Ends a script and its children where they stand. They give no further order.
    pub fn cancel(&mut self, id: ScriptId) -> bool {
        self.control(id, Control::Cancel)
    }

    /// Pauses the scripts that this owner has now.
    pub fn pause_all(&mut self, owner: &S::Owner) {
        self.control_all(owner, Control::Pause);
    }

    /// Resumes this owner's scripts.
    pub fn resume_all(&mut self, owner: &S::Owner) {
        self.control_all(owner, Control::Resume);
    }

    /// Cancels this owner's scripts.
    pub fn cancel_all(&mut self, owner: &S::Owner) {
        self.control_all(owner, Control::Cancel);
    }

    /// Whether the script has not yet ended.
    pub fn is_alive(&self, id: ScriptId) -> bool {
        self.tasks.contains_key(&id)
    }

    /// How many scripts have broken so far. A game's tests can check that none has.
    pub fn failures(&self) -> u32 {
        self.failures
    }
}

impl<S: Script> Scripts<S> {
    pub(super) fn task(&mut self, id: ScriptId) -> &mut Task<S> {
        self.tasks.get_mut(&id).expect("only a script that is alive is listed anywhere")
    }

    pub(super) fn wake(&mut self, id: ScriptId, input: ScriptInput<S>) {
        self.set_waits(id, Waits::Turn(Some(input)));
    }

    /// Returns what it waited for before.
    pub(super) fn set_waits(&mut self, id: ScriptId, waits: Waits<S>) -> Waits<S> {
        self.index(id, false);
        let before = std::mem::replace(&mut self.task(id).waits, waits);
        self.index(id, true);
        before
    }

    /// Puts a script on the lists of what it waits for, or takes it off them.
    pub(super) fn index(&mut self, id: ScriptId, on: bool) {
        fn mark<T: Ord>(list: &mut BTreeSet<T>, item: T, on: bool) {
            _ = if on { list.insert(item) } else { list.remove(&item) };
        }
        let Some(task) = self.tasks.get(&id).filter(|task| task.paused_at.is_none()) else {
            return;
        };
        match &task.waits {
            Waits::Turn(_) => mark(&mut self.ready, id, on),
            Waits::Until { time, events, .. } => {
                time.iter().for_each(|time| mark(&mut self.sleepers, (*time, id), on));
                events.iter().for_each(|event| mark(&mut self.listeners, (event.clone(), id), on));
            }
            Waits::Reply | Waits::Child(_) => {}
        }
    }

    /// A child has its parent's owner, so each family is reached through its eldest.
    fn control_all(&mut self, owner: &S::Owner, control: Control) {
        let owned = self.owned.range(all_ids(owner)).map(|(_, id)| *id);
        let eldest: Vec<_> = owned.filter(|id| self.tasks[id].parent.is_none()).collect();
        eldest.into_iter().for_each(|id| _ = self.control(id, control));
    }
}
