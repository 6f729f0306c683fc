//! Running scripts in their fixed order, and doing for them all that is not an order.

use super::execution::Execution;
use super::me::{Call, Control, ScriptInput};
use super::set::Waits;
use super::{Failure, MAX_SCRIPTS, MAX_STEPS, Script, ScriptId, Scripts, Until, Woken};
use crate::coroutine::Step;

const FAILURES_LISTED: usize = 8;

impl<S: Script> Scripts<S> {
    /// Runs scripts until one gives an order, or none is ready.
    ///
    /// The rules carry the order out, asking seats if they like, and then [reply](Scripts::reply).
    /// Call it until it returns `None` after anything that may have readied a script.
    pub fn next_order(&mut self) -> Option<(ScriptId, S::Order)> {
        while let Some(&id) = self.ready.first() {
            match self.step(id) {
                Ok(Some(order)) => return Some((id, order)),
                Ok(None) => {}
                Err(cause) => self.fail(id, cause),
            }
        }
        (self.rests, self.started_since_rest) = (self.rests + 1, 0);
        None
    }

    /// An error is why the script breaks.
    fn step(&mut self, id: ScriptId) -> Result<Option<S::Order>, String> {
        let Waits::Turn(input) = self.set_waits(id, Waits::Reply) else {
            unreachable!("a ready script waits for its turn")
        };
        let (rests, task) = (self.rests, self.task(id));
        task.steps = (rests, if task.steps.0 == rests { task.steps.1 + 1 } else { 1 });
        if task.steps.1 > MAX_STEPS {
            return Err(format!("it took {MAX_STEPS} steps without coming to rest"));
        }
        let call = match task.execution.run(id, input)? {
            Step::Yielded(call) => call,
            Step::Ended(output) => {
                self.end(id, Ok(output));
                return Ok(None);
            }
        };
        let waits = match call {
            Call::Order(order) => return Ok(Some(order)),
            Call::Wait(until) => self.begin_wait(id, until),
            Call::Join(child) => self.join(id, child),
            Call::Send(to, message) => turn(ScriptInput::Done(self.send(to, message))),
            Call::Start(owner, script) => {
                turn(ScriptInput::Started(self.launch(id, owner, script)?))
            }
            Call::Control(other, control) => turn(ScriptInput::Done(self.control(other, control))),
            Call::StartOver(script) => {
                self.remove_children(id);
                self.task(id).execution = Execution::new(script);
                Waits::Turn(None)
            }
        };
        // It may have cancelled itself, or its parent.
        if self.is_alive(id) {
            self.set_waits(id, waits);
        }
        Ok(None)
    }

    fn begin_wait(&mut self, id: ScriptId, until: Until<S>) -> Waits<S> {
        let Until { ticks, events, message } = until;
        if message && let Some(oldest) = self.task(id).mailbox.pop_front() {
            turn(ScriptInput::Woken(Woken::Message(oldest)))
        } else if ticks == Some(0) {
            turn(ScriptInput::Woken(Woken::Time))
        } else {
            Waits::Until { time: ticks.map(|it| self.now.saturating_add(it)), events, message }
        }
    }

    fn join(&mut self, id: ScriptId, child: ScriptId) -> Waits<S> {
        let children = &mut self.task(id).children;
        if matches!(children.get(&child), Some(None)) {
            return Waits::Child(child);
        }
        let result = children.remove(&child).flatten().unwrap_or(Err(Failure::NotAChild));
        turn(ScriptInput::Ended(Box::new(result)))
    }

    fn launch(
        &mut self,
        by: ScriptId,
        owner: Option<S::Owner>,
        name: S,
    ) -> Result<ScriptId, String> {
        if self.tasks.len().max(self.started_since_rest) >= MAX_SCRIPTS {
            return Err(format!("it went past the limit of {MAX_SCRIPTS} scripts"));
        }
        self.started_since_rest += 1;
        if let Some(owner) = owner {
            return Ok(self.start(owner, name));
        }
        let owner = self.task(by).owner.clone();
        let child = self.start(owner, name);
        self.task(child).parent = Some(by);
        self.task(by).children.insert(child, None);
        Ok(child)
    }

    pub(super) fn control(&mut self, id: ScriptId, control: Control) -> bool {
        if !self.is_alive(id) {
            return false;
        }
        match control {
            Control::Cancel => self.end(id, Err(Failure::Cancelled)),
            Control::Pause => self.family(id).into_iter().for_each(|id| self.freeze(id)),
            Control::Resume => self.family(id).into_iter().for_each(|id| self.thaw(id)),
        }
        true
    }

    fn freeze(&mut self, id: ScriptId) {
        self.index(id, false);
        let now = self.now;
        self.task(id).paused_at.get_or_insert(now);
    }

    fn thaw(&mut self, id: ScriptId) {
        let (now, task) = (self.now, self.task(id));
        let Some(paused_at) = task.paused_at.take() else { return };
        if let Waits::Until { time: Some(time), .. } = &mut task.waits {
            *time = time.saturating_add(now - paused_at);
        }
        self.index(id, true);
    }

    fn fail(&mut self, id: ScriptId, cause: String) {
        self.failures += 1;
        let mut info = self.info(id);
        info.waits_for = format!("nothing, since it failed at tick {}: {cause}", self.now);
        self.failed.push_back(info);
        self.failed.drain(..self.failed.len().saturating_sub(FAILURES_LISTED));
        self.end(id, Err(Failure::Broke(cause)));
    }

    fn end(&mut self, id: ScriptId, result: Result<S::Output, Failure>) {
        let parent = self.task(id).parent;
        self.remove_children(id);
        self.remove(id);
        let Some(parent) = parent else { return };
        let task = self.task(parent);
        task.children.insert(id, Some(result));
        if matches!(task.waits, Waits::Child(awaited) if awaited == id) {
            let waits = self.join(parent, id);
            self.set_waits(parent, waits);
        }
    }

    fn remove_children(&mut self, id: ScriptId) {
        if !self.task(id).children.is_empty() {
            self.family(id).into_iter().skip(1).for_each(|id| self.remove(id));
            self.task(id).children.clear();
        }
    }

    fn remove(&mut self, id: ScriptId) {
        self.index(id, false);
        if let Some(task) = self.tasks.remove(&id) {
            self.owned.remove(&(task.owner, id));
        }
    }

    /// The script, and then all its living descendants.
    fn family(&self, id: ScriptId) -> Vec<ScriptId> {
        let (mut family, mut looked_at) = (vec![id], 0);
        while let Some(id) = family.get(looked_at) {
            let children = self.tasks[id].children.iter();
            family.extend(children.filter(|(_, result)| result.is_none()).map(|(id, _)| *id));
            looked_at += 1;
        }
        family
    }
}

fn turn<S: Script>(input: ScriptInput<S>) -> Waits<S> {
    Waits::Turn(Some(input))
}
