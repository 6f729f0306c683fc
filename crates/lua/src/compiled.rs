//! A game's Lua files as bytecode, made once for all its matches.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use mlua::Lua;
use mlua::chunk::ChunkMode;

use crate::deck::Deck;
use crate::report::{LoadError, Report};
use crate::syntax::tokens::{self, Kind};
use crate::syntax::{guard, power};

/// The globals that came after version 1, apart from those of scripts.
const LATER_GLOBALS: [&str; 3] = ["checkpoint", "deck", "require"];
const SCRIPT_GLOBALS: [&str; 18] = [
    "announce",
    "await",
    "cancel",
    "cancel_all",
    "is_alive",
    "pause",
    "pause_all",
    "resume",
    "resume_all",
    "send",
    "spawn",
    "spawn_for",
    "start_over",
    "tick",
    "wait_any",
    "wait_for",
    "wait_message",
    "wait_ticks",
];

pub(crate) struct Compiled {
    /// The file that returns the game.
    pub main: String,
    /// By the files' names.
    pub plain: BTreeMap<String, Vec<u8>>,
    /// The same with their writes [guarded](guard), if all of them can be.
    pub guarded: Option<BTreeMap<String, Vec<u8>>>,
    pub decks: BTreeMap<String, Deck>,
    pub is_folder: bool,
    pub has_metatables: bool,
    pub has_powers: bool,
    pub has_scripts: bool,
    /// Whether `between` and `some_of` take settings, and their fields keep their order.
    pub has_field_settings: bool,
    /// Globals of ours that the game does not get. One that it assigns is its own, and starts as nil.
    pub hidden_globals: Vec<&'static str>,
    /// The last mistake that a match has met and played on from.
    pub slip: Mutex<Option<String>>,
}

impl Compiled {
    /// Version 1 is left as it ran: with no rewriting, and none of the later globals.
    pub(crate) fn new(
        main: &str,
        files: &BTreeMap<String, String>,
        version: u32,
    ) -> Result<Self, LoadError> {
        let compiler = Compiler { wraps_powers: version >= 2, ..Compiler::new() };
        let plain =
            files.iter().map(|(name, text)| Ok((name.clone(), compiler.plain(name, text)?)));
        let plain = plain.collect::<Result<_, LoadError>>()?;

        let words = files.values().flat_map(|text| tokens::of(text));
        let words =
            BTreeSet::from_iter(words.filter(|it| it.kind != Kind::String).map(|it| it.text));
        let has_metatables = words.contains("setmetatable");
        let rewritten = Vec::from_iter(files.values().map(|it| guard::rewrite(it, has_metatables)));
        let is_opaque = rewritten.iter().any(|it| it.text.is_none());
        let guarded = files.keys().zip(&rewritten).map(|(name, it)| {
            // The tools may be more locals than Lua allows beside the file's own.
            let locals = format!("_ENV, {}, {}", power::BASE, guard::TOOLS);
            let text = it.text.as_deref()?;
            let text = power::wrap_bases(text).unwrap_or_else(|| text.to_owned());
            Some((name.clone(), compiler.compile(name, &locals, &text).ok()?))
        });
        let is_hidden = |name: &&str| {
            version < 2 || rewritten.iter().any(|it| it.assigned_globals.contains(*name))
        };
        Ok(Self {
            main: main.to_owned(),
            plain,
            guarded: (version >= 2).then(|| guarded.collect()).flatten(),
            decks: BTreeMap::new(),
            is_folder: false,
            slip: Mutex::default(),
            has_metatables: has_metatables || is_opaque,
            has_field_settings: version >= 2,
            has_powers: version >= 2 && words.contains("^"),
            has_scripts: is_opaque || SCRIPT_GLOBALS.iter().any(|name| words.contains(name)),
            hidden_globals: LATER_GLOBALS
                .into_iter()
                .chain(SCRIPT_GLOBALS)
                .filter(is_hidden)
                .collect(),
        })
    }
}

pub(crate) struct Compiler {
    lua: Lua,
    wraps_powers: bool,
}

impl Compiler {
    pub(crate) fn new() -> Self {
        Self { lua: Lua::new(), wraps_powers: true }
    }

    pub(crate) fn plain(&self, name: &str, text: &str) -> Result<Vec<u8>, LoadError> {
        // As it was written first, so that a mistake is reported in its author's own words.
        let written = self.compile(name, "_ENV", text)?;
        match self.wraps_powers.then(|| power::wrap_bases(text)).flatten() {
            Some(wrapped) => self.compile(name, &format!("_ENV, {}", power::BASE), &wrapped),
            None => Ok(written),
        }
    }

    /// Only text is accepted. The file's globals become an argument, so that each run has its own.
    fn compile(&self, name: &str, locals: &str, text: &str) -> Result<Vec<u8>, LoadError> {
        let chunk = self.lua.load(format!("local {locals} = ...; {text}"));
        let function = chunk.set_name(format!("={name}")).set_mode(ChunkMode::Text).into_function();
        let function = function.map_err(|error| Report::new(&[name], &error))?;
        Ok(function.dump(false))
    }
}
