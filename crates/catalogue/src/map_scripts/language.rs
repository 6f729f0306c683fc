//! Lua as the language of a map's scripts.

use std::collections::BTreeSet;
use std::sync::Arc;

use parking_lot::Mutex;
use rondel_engine::erased;
use rondel_games::isle::scripted::{
    self, Call, Failure, Language, Outline, Program, Source, Step, order_names,
};
use rondel_lua::debugger::{self, Depth};
use rondel_lua::objects::{self, File, ObjectScripts, RunName};
use serde_json::Value;

use super::chunk_name;

pub(super) struct Lua {
    pub depth: Option<Depth>,
    /// A script that fails breaks its match.
    pub is_strict: bool,
}

impl Language for Lua {
    fn compile(
        &self,
        map: &str,
        sources: &[Source],
    ) -> Result<(Arc<dyn Program>, Vec<Outline>), Failure> {
        let scripts = compile(sources, self.depth)?;
        let outlines =
            (0..sources.len()).map(|nth| outline(&scripts, nth)).collect::<Result<_, _>>()?;
        let program = Compiled {
            map: map.to_owned(),
            is_strict: self.is_strict,
            scripts,
            sources: sources.to_vec(),
            logged: Mutex::default(),
        };
        Ok((Arc::new(program), outlines))
    }
}

pub(super) fn compile(sources: &[Source], depth: Option<Depth>) -> Result<ObjectScripts, Failure> {
    let files =
        Vec::from_iter(sources.iter().map(|it| File { object: &it.object, text: &it.text }));
    ObjectScripts::compile(&files, order_names().collect(), depth).map_err(failure)
}

pub(super) fn outline(scripts: &ObjectScripts, object: usize) -> Result<Outline, Failure> {
    let objects::Outline { functions, data: (sign, sign_line), unread_globals, unread_locals } =
        scripts.outline(object, "sign").map_err(failure)?;
    Ok(Outline { functions, sign, sign_line, unread_globals, unread_locals })
}

fn failure(objects::Failure { file, line, message, traceback }: objects::Failure) -> Failure {
    Failure { object: file, line, message, traceback }
}

struct Compiled {
    /// Its name.
    map: String,
    is_strict: bool,
    scripts: ObjectScripts,
    sources: Vec<Source>,
    /// Each object and line is logged once, since every replay and fork meets a failure again.
    logged: Mutex<BTreeSet<(usize, usize)>>,
}

impl Program for Compiled {
    fn start(&self, call: &Call, number: u32) -> Box<dyn scripted::Run> {
        let name = RunName { number, file: call.object, function: call.function.clone() };
        Box::new(Run(self.scripts.start(name, &call.arguments, call.is_inline)))
    }

    fn note_failure(&self, Failure { object, line, message, traceback }: &Failure) {
        let source = &self.sources[*object];
        if self.is_strict {
            let (file, calls) = (chunk_name(&source.object), traceback.join("\n"));
            erased::fail(format!("{file}:{line}: {message}\nstack traceback:\n{calls}"));
        }
        let line = source.line_in_map(*line);
        if self.logged.lock().insert((*object, line)) {
            let (object, cause, traceback) = (&source.object, message, traceback.join("\n"));
            tracing::warn!(
                map = self.map,
                object,
                line,
                cause,
                traceback,
                "a map's script is switched off"
            );
        }
    }

    fn note_values(&self, of_object: &dyn Fn(usize) -> Value) {
        let chunks = self.sources.iter().map(|source| chunk_name(&source.object));
        debugger::note_states(|| chunks.zip((0..).map(of_object)).collect());
    }
}

pub(super) struct Run(pub objects::Run);

impl scripted::Run for Run {
    fn resume(&mut self, reply: Result<&Value, &str>) -> Step {
        match self.0.resume(reply) {
            objects::Step::Order { file, name, arguments } => {
                Step::Order { object: file, name, arguments }
            }
            objects::Step::Ended(result) => Step::Ended(result),
            objects::Step::Failed(failed) => Step::Failed(failure(failed)),
        }
    }
}
