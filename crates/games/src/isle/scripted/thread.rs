//! One run of a script's function, as a script of the engine's. A tick is a day.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use rondel_engine::Seat;
use rondel_engine::scripts::{Me, Script, ScriptId, Until, Woken};
use serde_json::Value;

use super::language::{Call, Failure, Program, Run, Step};
use super::shown::Goal;

/// Listings have these threads after the island's cast, whose numbers stay below this.
const FIRST_NUMBER: u32 = 100_000;

pub(super) fn listed_number(id: ScriptId) -> u32 {
    FIRST_NUMBER.saturating_add(i64::from(id) as u32)
}

#[derive(Clone)]
pub(super) struct Thread {
    pub program: Arc<dyn Program>,
    pub call: Arc<Call>,
}

impl fmt::Debug for Thread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.call.fmt(f)
    }
}

/// What a thread may wait for a seat to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doing {
    Passes(Goal),
    Stops(Goal),
    EndsTurn,
    Leaves,
}

pub(super) enum Request {
    Order {
        object: u8,
        name: String,
        arguments: Vec<Value>,
        run: RunHandle,
    },
    /// Its wait is over, and this is whether the seat did what was awaited.
    Woken(bool),
    Ended,
    Failed(Failure),
}

#[derive(Clone)]
pub(super) enum Reply {
    Value(Value),
    Refused(String),
    /// For a seat to do something, for so many days, or for the first of the two.
    Wait {
        awaited: Option<(Seat, Doing)>,
        days: Option<u16>,
    },
}

impl Reply {
    pub(super) const NONE: Self = Self::Value(Value::Null);
}

impl Script for Thread {
    type Owner = ();
    type Order = Request;
    type Reply = Reply;
    type Event = (Seat, Doing);
    type Message = ();
    type Output = ();

    async fn run(self, me: &mut Me<Self>) {
        let run = Arc::new(Mutex::new(self.program.start(&self.call, listed_number(me.id()))));
        let mut reply = Ok(Value::Null);
        let last = loop {
            let given = reply.as_ref().map_err(String::as_str);
            let step = run.lock().unwrap_or_else(PoisonError::into_inner).resume(given);
            let order = match step {
                Step::Order { object, name, arguments } => {
                    let run = RunHandle(Some(Arc::downgrade(&run)));
                    Request::Order { object: object as u8, name, arguments, run }
                }
                Step::Ended(_) => break Request::Ended,
                Step::Failed(failure) => break Request::Failed(failure),
            };
            reply = match me.order(order).await {
                Reply::Value(value) => Ok(value),
                Reply::Refused(cause) => Err(cause),
                Reply::Wait { awaited, days } => {
                    let happened = wait(me, awaited, days).await;
                    me.order(Request::Woken(happened)).await;
                    Ok(happened.into())
                }
            };
        };
        me.order(last).await;
    }
}

async fn wait(me: &mut Me<Thread>, awaited: Option<(Seat, Doing)>, days: Option<u16>) -> bool {
    let until = Until::ticks(days.map_or(u64::MAX, u64::from));
    let Some(event @ (seat, _)) = awaited else {
        me.wait(until).await;
        return true;
    };
    let woken = me.wait(until.or_event(event).or_event((seat, Doing::Leaves))).await;
    matches!(woken, Woken::Event(it) if it == event)
}

/// Lets a debugger look at a run that a thread holds. A copy of a match has runs of its own, so a
/// copy of this is empty.
#[derive(Default)]
pub(super) struct RunHandle(Option<Weak<Mutex<Box<dyn Run>>>>);

impl Clone for RunHandle {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl RunHandle {
    pub(super) fn with<T>(&self, look: impl FnOnce(Option<&dyn Run>) -> T) -> T {
        let run = self.0.as_ref().and_then(Weak::upgrade);
        let run = run.as_ref().and_then(|it| it.lock().ok());
        look(run.as_ref().map(|it| &***it))
    }
}
