//! One script's name and inputs, and the coroutine that is a cache of them.

use std::sync::Arc;

use super::me::{Call, ScriptInput};
use super::{Me, Script, ScriptId};
use crate::coroutine::{Routine, Step};
use crate::error::catch;

pub(super) type Stop<S> = Step<Call<S>, <S as Script>::Output>;

pub(super) struct Execution<S: Script> {
    pub name: S,
    /// The last input, which leads back to the others. Copies share them.
    last: Option<Arc<Link<S>>>,
    pub inputs: u32,
    /// Absent before the start, and in a copy.
    routine: Option<Routine<Call<S>, ScriptInput<S>, S::Output>>,
}

struct Link<S: Script> {
    input: ScriptInput<S>,
    earlier: Option<Arc<Link<S>>>,
}

/// A long list would overflow the stack if each link dropped the next.
impl<S: Script> Drop for Link<S> {
    fn drop(&mut self) {
        let mut earlier = self.earlier.take();
        while let Some(mut link) = earlier.and_then(Arc::into_inner) {
            earlier = link.earlier.take();
        }
    }
}

impl<S: Script> Clone for Execution<S> {
    fn clone(&self) -> Self {
        Self {
            name: self.name.clone(),
            last: self.last.clone(),
            inputs: self.inputs,
            routine: None,
        }
    }
}

impl<S: Script> Execution<S> {
    pub(super) fn new(name: S) -> Self {
        Self { name, last: None, inputs: 0, routine: None }
    }

    /// Runs the script to its next call. `None` starts it. An error says why it broke.
    pub(super) fn run(
        &mut self,
        id: ScriptId,
        input: Option<ScriptInput<S>>,
    ) -> Result<Stop<S>, String> {
        if let Some(input) = input.clone() {
            self.last = Some(Arc::new(Link { input, earlier: self.last.take() }));
            self.inputs += 1;
        }
        let stop = catch(|| match (&mut self.routine, input) {
            (Some(routine), Some(input)) => routine.resume(input),
            _ => self.replay(id),
        });
        stop.map_err(|text| format!("it panicked: {text}"))
    }

    /// The calls on the way were carried out when they were first made, and are dropped.
    fn replay(&mut self, id: ScriptId) -> Stop<S> {
        let name = self.name.clone();
        let (mut routine, mut stop) =
            Routine::start(move |port| async move { name.run(&mut Me { id, port }).await });
        let links = std::iter::successors(self.last.as_deref(), |link| link.earlier.as_deref());
        for link in links.collect::<Vec<_>>().into_iter().rev() {
            assert!(matches!(stop, Step::Yielded(_)), "the script does not replay");
            stop = routine.resume(link.input.clone());
        }
        self.routine = Some(routine);
        stop
    }
}
