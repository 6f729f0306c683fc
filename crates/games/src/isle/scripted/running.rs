//! The scripts of one match: their threads, the values that they keep, and their failures.

use std::collections::BTreeMap;
use std::sync::Arc;

use rondel_engine::scripts::{ScriptId, ScriptInfo, Scripts};
use serde_json::Value;

use super::language::{Call, Failure, Program, Run};
use super::thread::{RunHandle, Thread, listed_number};
use crate::isle::{Map, State};

/// It has a scheduler of its own, so the island's cast is numbered as on any map, and so that how
/// many orders a script has given is no part of a fingerprint.
#[derive(Clone)]
pub struct Running {
    pub(super) program: Arc<dyn Program>,
    map: Arc<Map>,
    pub(super) scheduler: Scripts<Thread>,
    pub(super) threads: BTreeMap<ScriptId, Progress>,
    /// By object.
    pub(super) values: Vec<BTreeMap<String, Value>>,
    /// By object, since this turn began.
    pub(super) spent: Vec<Spent>,
    pub(super) failures: Vec<Failure>,
}

#[derive(Clone)]
pub(super) struct Progress {
    call: Arc<Call>,
    /// The object that gave its last order.
    pub acting: u8,
    pub orders: u32,
    /// In words, while it waits.
    pub waits_for: Option<String>,
    pub run: RunHandle,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Spent {
    pub orders: u32,
    pub acts: u32,
    pub questions: u32,
}

/// A thread that has not ended.
pub struct Waiting<'a> {
    pub info: ScriptInfo,
    /// Absent if it has yet to start, and in a copy of a match until it next goes on.
    pub run: Option<&'a dyn Run>,
}

impl Running {
    pub(crate) fn opening(map: &Arc<Map>, program: &Arc<dyn Program>) -> Box<Self> {
        let count = map.objects.len();
        let mut running = Self {
            program: program.clone(),
            map: map.clone(),
            scheduler: Scripts::new(),
            threads: BTreeMap::new(),
            values: vec![BTreeMap::new(); count],
            spent: vec![Spent::default(); count],
            failures: Vec::new(),
        };
        (0..count as u8).for_each(|object| running.handle(object, "on_start", Vec::new));
        Box::new(running)
    }

    /// Readies the object's handler, if it has one and is not switched off.
    pub(super) fn handle(&mut self, object: u8, name: &str, arguments: impl Fn() -> Vec<Value>) {
        let is_off = || self.failures.iter().any(|it| it.object == usize::from(object));
        if self.map.object(object).functions.contains_key(name) && !is_off() {
            self.start(object, name, arguments());
        }
    }

    pub(super) fn start(&mut self, object: u8, function: &str, arguments: Vec<Value>) -> ScriptId {
        let function = function.to_owned();
        let call = Arc::new(Call { object: object.into(), function, arguments, is_inline: false });
        let id =
            self.scheduler.start((), Thread { program: self.program.clone(), call: call.clone() });
        let progress = Progress {
            call,
            acting: object,
            orders: 0,
            waits_for: None,
            run: RunHandle::default(),
        };
        self.threads.insert(id, progress);
        id
    }

    /// Those that were started for the object, or are inside one of its functions.
    pub(super) fn threads_of(&self, object: u8) -> Vec<ScriptId> {
        let is_its = |it: &Progress| it.acting == object || it.call.object == usize::from(object);
        self.threads.iter().filter(|(_, it)| is_its(it)).map(|(id, _)| *id).collect()
    }

    pub(super) fn show_values(&self) {
        self.program.note_values(&|object| self.values_of(object));
    }

    /// What an object has been told to remember.
    fn values_of(&self, object: usize) -> Value {
        Value::from_iter(self.values[object].clone())
    }

    /// The same for every object that remembers anything, under its name.
    pub fn all_values(&self) -> Value {
        let keeping = (0..self.values.len()).filter(|it| !self.values[*it].is_empty());
        keeping.map(|object| (self.name_of(object), self.values_of(object))).collect()
    }

    /// Such as `street/quay`.
    pub fn name_of(&self, object: usize) -> &str {
        &self.map.objects[object].id
    }

    /// One for each object that is switched off, oldest first.
    pub fn failures(&self) -> &[Failure] {
        &self.failures
    }

    /// Looks at each thread that has not ended, oldest first.
    pub fn map_waiting<T>(&self, mut look: impl FnMut(Waiting<'_>) -> T) -> Vec<T> {
        let each = |(id, it): (&ScriptId, &Progress)| {
            let arguments = Vec::from_iter(it.call.arguments.iter().map(Value::to_string));
            let words = [
                format!("{}({})", it.call.function, arguments.join(", ")),
                self.map.objects[it.call.object].id.clone(),
                it.waits_for.clone().unwrap_or_else(|| "its turn to run".into()),
            ];
            let mut info = ScriptInfo::new(listed_number(*id), None, words, false);
            info.inputs = it.orders;
            it.run.with(|run| look(Waiting { info, run }))
        };
        self.threads.iter().map(each).collect()
    }

    /// The threads, and then the failures.
    pub(crate) fn list(&self) -> Vec<ScriptInfo> {
        let failed = self.failures.iter().map(|Failure { object, line, message, .. }| {
            let waits_for = format!("nothing, since it failed on its line {line}: {message}");
            let words =
                ["the whole script".into(), self.map.objects[*object].id.clone(), waits_for];
            ScriptInfo::new(u32::MAX - *object as u32, None, words, false)
        });
        self.map_waiting(|it| it.info).into_iter().chain(failed).collect()
    }

    pub(crate) fn failure_count(&self) -> u32 {
        self.failures.len() as u32 + self.scheduler.failures()
    }
}

const SCRIPTED: &str = "only a match on a map with scripts comes here";

impl State {
    /// Nothing on a map without scripts.
    pub fn map_scripts(&self) -> Option<&Running> {
        self.running.as_deref()
    }

    pub(super) fn running(&self) -> &Running {
        self.map_scripts().expect(SCRIPTED)
    }

    pub(super) fn running_mut(&mut self) -> &mut Running {
        self.running.as_mut().expect(SCRIPTED)
    }
}
