//! What the rules need of the scripts' language. Objects are numbered by their places among the sources.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

/// One object's script.
#[derive(Clone, Debug)]
pub struct Source {
    /// Such as `square/3,4`, `street/quay` or `character/mei`.
    pub object: String,
    pub text: String,
    /// The lines of the map's file on which the text begins and ends.
    pub lines: [usize; 2],
}

impl Source {
    /// The line of the map's file that holds this line of the script.
    pub fn line_in_map(&self, line: usize) -> usize {
        (self.lines[0] + line.saturating_sub(1)).min(self.lines[1])
    }
}

pub trait Language {
    /// Prepares all the scripts of the map that has this name, and outlines each.
    fn compile(
        &self,
        map: &str,
        sources: &[Source],
    ) -> Result<(Arc<dyn Program>, Vec<Outline>), Failure>;
}

/// What a script defines.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// Each with the line on which it begins.
    pub functions: BTreeMap<String, usize>,
    /// How its object is shown, or null.
    pub sign: Value,
    pub sign_line: usize,
    /// The globals, and the locals of its top level, that it defines and never uses, with their lines.
    pub unread_globals: Vec<(String, usize)>,
    pub unread_locals: Vec<(String, usize)>,
}

/// A map's scripts, shared by all its matches.
pub trait Program: Send + Sync {
    /// Nothing of one run may be visible to another: given the same replies, it must give the same
    /// orders, and fail at the same one. `number` tells runs apart in a debugger.
    fn start(&self, call: &Call, number: u32) -> Box<dyn Run>;

    /// Told of each failure, in replays and forks too.
    fn note_failure(&self, failure: &Failure);

    /// For a debugger: told, before any run goes on, how to get the values that an object keeps.
    fn note_values(&self, of_object: &dyn Fn(usize) -> Value);
}

/// A function of an object, with its arguments.
#[derive(Clone, Debug)]
pub struct Call {
    pub object: usize,
    pub function: String,
    pub arguments: Vec<Value>,
    /// It adjusts a figure: its result is wanted, and it has less time.
    pub is_inline: bool,
}

pub trait Run: Any + Send {
    /// Goes on with the reply to its last order, which at first is null. An error is why the order
    /// was refused, and the run must then fail.
    ///
    /// The order `call` takes an object's name and a function's. Unless the reply is null, it is that
    /// object's number, and the run itself must then call the function.
    fn resume(&mut self, reply: Result<&Value, &str>) -> Step;
}

pub enum Step {
    /// `object` is the one whose function is running, which after a `call` is not the run's own.
    Order {
        object: usize,
        name: String,
        arguments: Vec<Value>,
    },
    /// With null, unless it is inline.
    Ended(Value),
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub object: usize,
    /// Counted from the script's own first line.
    pub line: usize,
    pub message: String,
    /// The calls that led there, innermost first.
    pub traceback: Vec<String>,
}
