//! Scripts on the objects of a board whose rules are in Rust.
//!
//! A [`Run`] is one call of one function of one script. It has an interpreter to itself and runs the
//! script's file afresh, so it shares nothing with any other run, and what it has spent depends on
//! its own replies alone. A failure does not fail the match, so it must come at the same order in
//! every replay. Each of the game's orders is a global function, which yields to whoever resumes the run.

mod data;
mod interpreter;
mod run;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use mlua::{Table, Value};
use serde_json::Value as Json;

use crate::UnknownName;
use crate::compiled::Compiler;
use crate::debugger::Depth;
use crate::meter::{self, Budget};
use crate::report::Report;
use crate::syntax::{guard, tokens};
use interpreter::{Files, Interpreters};
pub use run::{Run, RunName, Step};

/// For the whole of a run, however often it waits, and for one that must be quick.
const INSTRUCTIONS: u32 = 2_000_000;
const INSTRUCTIONS_OF_A_QUICK_RUN: u32 = 100_000;

/// One object's script.
pub struct File<'a> {
    /// What the script has as `me`. Its chunk is named after it, with `.lua`.
    pub object: &'a str,
    pub text: &'a str,
}

/// A mistake in a script, or the failure of a run.
#[derive(Clone, Debug)]
pub struct Failure {
    /// By its place among the files.
    pub file: usize,
    pub line: usize,
    pub message: String,
    /// Innermost first.
    pub traceback: Vec<String>,
}

/// What running a script's top level defines.
pub struct Outline {
    /// Its global functions, each with its first line.
    pub functions: BTreeMap<String, usize>,
    /// The global that was asked for, and the first line that mentions it.
    pub data: (Json, usize),
    /// The globals that it assigns and never reads, each with the first line that mentions it.
    pub unread_globals: Vec<(String, usize)>,
    /// The same for the locals of its top level, each with the line that declares it.
    pub unread_locals: Vec<(String, usize)>,
}

/// A board's scripts, compiled once for all its matches.
pub struct ObjectScripts {
    interpreters: Arc<Interpreters>,
    texts: Vec<String>,
}

impl ObjectScripts {
    /// `orders` are the names of the game's functions. One of them must be `call`: see [`Run::resume`].
    pub fn compile(
        files: &[File<'_>],
        orders: Vec<&'static str>,
        depth: Option<Depth>,
    ) -> Result<Self, Failure> {
        let compiler = Compiler::new();
        let names = Vec::from_iter(files.iter().map(|file| format!("{}.lua", file.object)));
        let compile = |(file, (name, it)): (usize, (&String, &File<'_>))| {
            compiler.plain(name, it.text).map_err(|error| Failure {
                file,
                line: error.line,
                message: error.cause,
                traceback: Vec::new(),
            })
        };
        let bytecode =
            names.iter().zip(files).enumerate().map(compile).collect::<Result<_, _>>()?;
        let interpreters = Interpreters::new(Files { names, bytecode, orders }, depth);
        Ok(Self { interpreters, texts: files.iter().map(|file| file.text.to_owned()).collect() })
    }

    /// `data` names a global that holds plain data, if the script has it.
    pub fn outline(&self, file: usize, data: &str) -> Result<Outline, Failure> {
        let text = &self.texts[file];
        let breaks = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
        let line_at = |byte| breaks.partition_point(|at| *at < byte) + 1;
        let mentions =
            BTreeMap::from_iter(tokens::of(text).into_iter().rev().map(|it| (it.text, it.start)));
        let first_line = |name: &str| mentions.get(name).map_or(1, |byte| line_at(*byte));
        let line = first_line(data);
        let failed = |error| self.interpreters.files.failure(file, &error);
        let lease = self.interpreters.lease().map_err(failed)?;
        meter::refill(Budget::of_a_run(INSTRUCTIONS_OF_A_QUICK_RUN));
        let own: Table = lease.load.call(file).map_err(failed)?;
        let mut functions = BTreeMap::new();
        let noted = own.for_each(|name: Value, value: Value| {
            if let (Value::String(name), Value::Function(function)) = (name, value) {
                functions.insert(
                    name.to_string_lossy(),
                    function.info().line_defined.unwrap_or(1).max(1),
                );
            }
            Ok(())
        });
        noted.map_err(failed)?;
        let value = data::to_json(&[own.raw_get(data).map_err(failed)?]).map_err(|cause| {
            Failure { file, line, message: format!("{data}: {cause}"), traceback: Vec::new() }
        })?;
        let names = guard::rewrite(text, false);
        let read = BTreeSet::from_iter(names.read_globals.into_iter().map(|bytes| &text[bytes]));
        let globals = names.assigned_globals.iter().filter(|name| !read.contains(name.as_str()));
        let local = |bytes: Range<usize>| (text[bytes.clone()].to_owned(), line_at(bytes.start));
        Ok(Outline {
            functions,
            data: (value.into_iter().next().unwrap_or_default(), line),
            unread_globals: globals.map(|name| (name.clone(), first_line(name))).collect(),
            unread_locals: names.unread_locals.into_iter().map(local).collect(),
        })
    }

    /// The globals that a script reads, which are not ours, and which it never assigns.
    pub fn unknown_names(&self, file: usize) -> Vec<UnknownName> {
        let text = &self.texts[file];
        let guard::Guarded { text: Some(_), assigned_globals, read_globals, .. } =
            guard::rewrite(text, false)
        else {
            return Vec::new();
        };
        let Ok(lease) = self.interpreters.lease() else { return Vec::new() };
        let known: BTreeSet<_> =
            assigned_globals.iter().map(String::as_str).chain(["me"]).collect();
        let is_ours = |name: &str| lease.globals.contains_key(name).unwrap_or(true);
        let read = read_globals.into_iter();
        read.map(|bytes| UnknownName { name: text[bytes.clone()].to_owned(), bytes })
            .filter(|it| !known.contains(it.name.as_str()) && !is_ours(&it.name))
            .collect()
    }

    /// A run that has yet to take its first step. Only one that `is_quick` has a result.
    pub fn start(&self, name: RunName, arguments: &[Json], is_quick: bool) -> Run {
        let instructions = if is_quick { INSTRUCTIONS_OF_A_QUICK_RUN } else { INSTRUCTIONS };
        Run::new(
            self.interpreters.clone(),
            name,
            arguments,
            Budget::of_a_run(instructions),
            is_quick,
        )
    }
}

impl Files {
    /// An error that has no place is put down to the file with which the run began.
    fn failure(&self, first: usize, error: &mlua::Error) -> Failure {
        let names = [&self.names[first]].into_iter().chain(&self.names).map(String::as_str);
        let Report { file, line, message, frames } = Report::new(&Vec::from_iter(names), error);
        let file = self.names.iter().position(|name| *name == file).unwrap_or(first);
        Failure { file, line: line.unwrap_or(1), message, traceback: frames }
    }
}
