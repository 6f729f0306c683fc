//! Who plays what. A game's number alone decides its seats and its luck.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use rondel_engine::erased::AnyGame;
use rondel_engine::{Library, Seed, Terms};
use serde_json::Value;

use super::Arguments;
use crate::board;
use crate::game::GAMES;

/// A game that is still going after this many entries stops the run.
pub(super) const MAX_ENTRIES: u32 = 1_000_000;

pub(super) struct Contest {
    pub rules: Arc<dyn AnyGame>,
    pub entrants: Vec<Entrant>,
    /// They are numbered from 1.
    pub games: u32,
    pub seed: u64,
    options: Value,
}

pub(super) struct Entrant {
    /// As it was given.
    pub name: String,
    /// An outside bot's program and arguments.
    pub command: Option<Vec<String>>,
}

impl Contest {
    pub(super) fn new(arguments: &Arguments, library: &Library) -> anyhow::Result<Self> {
        let (path, board) = (Path::new(&arguments.game), arguments.board.as_deref());
        let rules = if GAMES.has(path) {
            ensure!(board.is_none(), "a game in Lua has no choice of boards");
            (GAMES.load)(path, library)?.rules
        } else {
            board::choose(library, &arguments.game, board)?
        };
        let entrants = arguments.bots.iter().map(|name| Entrant::new(name.trim(), &*rules));
        let contest = Self {
            entrants: entrants.collect::<anyhow::Result<_>>()?,
            options: rules.full_options(arguments.options.as_ref().unwrap_or(&Value::Null))?,
            rules: rules.clone(),
            games: arguments.games,
            seed: arguments.seed,
        };
        let opened = rules.clone().start(contest.terms(1));
        opened.with_context(|| format!("cannot start a game of {}", arguments.bots.join(", ")))?;
        Ok(contest)
    }

    pub(super) fn has_outside_bots(&self) -> bool {
        self.entrants.iter().any(|entrant| entrant.command.is_some())
    }

    pub(super) fn terms(&self, game: u32) -> Terms<Value> {
        let seats = self.entrants.len().try_into().unwrap_or(u8::MAX);
        let seed = Seed::from_number(self.seed).derive("arena", game.into());
        Terms::<Value>::new(seats, seed).options(self.options.clone())
    }

    /// For each seat, its entrant's place in the list. Everyone moves on a seat from game to game.
    pub(super) fn seating(&self, game: u32) -> Vec<usize> {
        let mut seating: Vec<_> = (0..self.entrants.len()).collect();
        seating.rotate_right((game as usize - 1) % self.entrants.len());
        seating
    }

    /// Says which game an error is about, so that it can be played again.
    pub(super) fn locate(&self, game: u32) -> String {
        format!("game {game} of --seed {}", self.seed)
    }
}

impl Entrant {
    fn new(name: &str, rules: &dyn AnyGame) -> anyhow::Result<Self> {
        let Some(command) = name.strip_prefix("cmd:") else {
            let (game, bots) = (&rules.about().id, rules.bot_names());
            ensure!(
                bots.contains(&name),
                "{game} has no bot {name:?}; try {}, or cmd:COMMAND for your own",
                bots.join(", ")
            );
            return Ok(Self { name: name.to_owned(), command: None });
        };
        let words = shlex::split(command).with_context(|| {
            format!("`{name}` has an unclosed quote (a comma ends a bot, even within quotes)")
        })?;
        ensure!(!words.is_empty(), "cmd: needs a command, as in \"cmd:python bot.py\"");
        Ok(Self { name: name.to_owned(), command: Some(words) })
    }
}
