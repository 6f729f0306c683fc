//! Names that can only be nil, which are nearly always slips of the hand.

use std::collections::BTreeSet;
use std::ops::Range;

use mlua::Value;

use crate::LuaGame;
use crate::meter::Budget;
use crate::syntax::guard;
use crate::vm::Vm;

/// A global that a file reads, which is not ours, and which no file of the game assigns.
#[derive(Debug, PartialEq, Eq)]
pub struct UnknownName {
    pub name: String,
    /// Where it is in the file.
    pub bytes: Range<usize>,
}

impl LuaGame {
    /// Those in the file of this name. There are none if any file could make globals unseen.
    pub fn unknown_names(&self, file: &str) -> Vec<UnknownName> {
        let files = &self.loaded.files;
        let (Some(text), Ok(vm)) =
            (files.get(file), Vm::new(self.loaded.compiled.clone(), Budget::LOADING))
        else {
            return Vec::new();
        };
        let mut assigned = BTreeSet::new();
        for other in files.values().map(|text| guard::rewrite(text, false)) {
            if other.text.is_none() {
                return Vec::new();
            }
            assigned.extend(other.assigned_globals);
        }
        let is_ours = |name: &str| vm.globals.raw_get(name).is_ok_and(|it: Value| !it.is_nil());
        let read = guard::rewrite(text, false).read_globals.into_iter();
        read.map(|bytes| UnknownName { name: text[bytes.clone()].to_owned(), bytes })
            .filter(|it| !assigned.contains(&it.name) && !is_ours(&it.name))
            .collect()
    }
}
