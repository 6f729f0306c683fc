//! One call of one function of a script, from order to order.

use std::sync::Arc;

use mlua::{IntoLua, MultiValue, Result, Thread, Value};
use serde_json::Value as Json;

use super::interpreter::{Interpreters, Lease};
use super::{Failure, data};
use crate::debugger::{self, Script, StackFrame};
use crate::meter::{self, Budget};

/// Which function a run is of.
pub struct RunName {
    /// Tells it from the others in a debugger.
    pub number: u32,
    pub file: usize,
    pub function: String,
}

pub enum Step {
    /// `file` is that of the function which gave it.
    Order {
        file: usize,
        name: String,
        arguments: Vec<Json>,
    },
    Ended(Json),
    Failed(Failure),
}

pub struct Run {
    /// Absent before its first step.
    live: Option<Live>,
    interpreters: Arc<Interpreters>,
    name: RunName,
    arguments: Vec<Json>,
    budget: Budget,
    spent: f64,
    has_result: bool,
}

struct Live {
    thread: Thread,
    lease: Lease,
}

impl Run {
    pub(super) fn new(
        interpreters: Arc<Interpreters>,
        name: RunName,
        arguments: &[Json],
        budget: Budget,
        has_result: bool,
    ) -> Self {
        let arguments = arguments.to_vec();
        Self { live: None, interpreters, name, arguments, budget, spent: 0.0, has_result }
    }

    /// Goes on with the reply to its last order, or fails there with the cause of a refusal. The first
    /// reply is ignored.
    ///
    /// The order `call` has an object's name and a function's. Reply with the number of that object's
    /// file to let the run call the function, or with null to have it return nil.
    pub fn resume(&mut self, reply: std::result::Result<&Json, &str>) -> Step {
        let step = self.step(reply);
        self.spent = meter::spent();
        step.unwrap_or_else(|error| {
            let mut failure = self.interpreters.files.failure(self.name.file, &error);
            // The prelude calls the function by a name that Lua does not know.
            if let Some(outermost) = failure.traceback.last_mut() {
                *outermost =
                    outermost.replace("field '?'", &format!("function '{}'", self.name.function));
            }
            meter::refill(self.budget);
            self.live.iter().for_each(|live| _ = live.lease.clear.call::<()>(()));
            Step::Failed(failure)
        })
    }

    fn step(&mut self, reply: std::result::Result<&Json, &str>) -> Result<Step> {
        let given = match (&self.live, reply) {
            (None, _) => self.begin()?,
            (Some(live), Ok(value)) => vec![Value::Nil, data::to_lua(&live.lease.lua, value)?],
            (Some(live), Err(cause)) => vec![cause.into_lua(&live.lease.lua)?],
        };
        let Live { thread, lease } = self.live.as_ref().expect("it has begun");
        if self.interpreters.depth.is_some() {
            debugger::note_run(&lease.lua, self.script())?;
        }
        meter::refill_after(self.budget, self.spent);
        let mut yielded: MultiValue = thread.resume(MultiValue::from_vec(given))?;
        if !thread.is_resumable() {
            let result = yielded.pop_front().filter(|_| self.has_result).unwrap_or(Value::Nil);
            // Whoever wants a result says what is wrong with one that is not a whole number.
            let json = data::to_json(std::slice::from_ref(&result));
            let described = |_| vec![result.to_string().unwrap_or_default().into()];
            return Ok(Step::Ended(json.unwrap_or_else(described).pop().unwrap_or_default()));
        }
        let (file, name): (usize, String) = lease.lua.unpack_multi(yielded.drain(..2).collect())?;
        match data::to_json(yielded.make_contiguous()) {
            Ok(arguments) => Ok(Step::Order { file, name, arguments }),
            Err(cause) => self.step(Err(&format!("{name}: {cause}"))),
        }
    }

    /// Returns the arguments of the first step.
    fn begin(&mut self) -> Result<Vec<Value>> {
        let lease = self.interpreters.lease()?;
        meter::refill(self.budget);
        let lua = &lease.lua;
        let mut given = vec![self.name.file.into_lua(lua)?, (&*self.name.function).into_lua(lua)?];
        for argument in &self.arguments {
            given.push(data::to_lua(lua, argument)?);
        }
        // A new coroutine counts its instructions from 0, whatever the interpreter has done before.
        self.live = Some(Live { thread: lua.create_thread(lease.run.clone())?, lease });
        Ok(given)
    }

    fn script(&self) -> Script {
        let arguments = Vec::from_iter(self.arguments.iter().map(Json::to_string));
        let chunk = &self.interpreters.files.names[self.name.file];
        Script {
            id: self.name.number,
            parent: None,
            name: format!("{}({})", self.name.function, arguments.join(", ")),
            owner: chunk.strip_suffix(".lua").unwrap_or(chunk).to_owned(),
            waits_for: "nothing".into(),
            paused: false,
            running: true,
            stack: Vec::new(),
        }
    }

    /// Where it waits, innermost first. It is empty unless the scripts are debugged.
    pub fn stack(&self) -> Vec<StackFrame> {
        meter::refill(self.budget);
        let stack = |live: &Live| debugger::stack_of(&live.lease.lua, &live.thread).ok();
        let mut frames = self.live.as_ref().and_then(stack).unwrap_or_default();
        if let Some(outermost) = frames.last_mut() {
            outermost.function.get_or_insert_with(|| self.name.function.clone());
        }
        frames
    }
}
