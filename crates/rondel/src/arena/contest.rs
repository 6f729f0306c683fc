//! Who plays what. A game's number alone decides its seats and its luck.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use rondel_engine::bout::{Bout, Broken, Played};
use rondel_engine::erased::AnyGame;
use rondel_engine::watcher::Watcher;
use rondel_engine::{Library, Seed, Terms};
use serde_json::Value;

use super::Arguments;
use crate::board;
use crate::game::GAMES;

/// A game that is still going after this many entries stops the run.
pub(super) const MAX_ENTRIES: u32 = 1_000_000;

#[derive(Clone)]
pub(crate) struct Contest {
    pub rules: Arc<dyn AnyGame>,
    pub entrants: Vec<Entrant>,
    /// They are numbered from 1.
    pub games: u32,
    pub seed: u64,
    /// With every default written out.
    pub options: Value,
    /// A game that is still going after this many entries is taken to be endless.
    pub max_entries: u32,
}

#[derive(Clone)]
pub(crate) struct Entrant {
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
        let options = arguments.options.as_ref().unwrap_or(&Value::Null);
        let contest =
            Self::between(rules, &arguments.bots, options, arguments.games, arguments.seed)?;
        let opened = contest.rules.clone().start(contest.terms(1));
        opened.with_context(|| format!("cannot start a game of {}", arguments.bots.join(", ")))?;
        Ok(contest)
    }

    /// Checks the bots' names and the options, but starts no game.
    pub(crate) fn between(
        rules: Arc<dyn AnyGame>,
        bots: &[String],
        options: &Value,
        games: u32,
        seed: u64,
    ) -> anyhow::Result<Self> {
        let entrants = bots.iter().map(|name| Entrant::new(name.trim(), &*rules));
        Ok(Self {
            entrants: entrants.collect::<anyhow::Result<_>>()?,
            options: rules.full_options(options)?,
            rules,
            games,
            seed,
            max_entries: MAX_ENTRIES,
        })
    }

    /// Has the game's own bots play that game.
    pub(crate) fn play(
        &self,
        game: u32,
        recorded: bool,
        watcher: Option<&mut dyn Watcher>,
    ) -> Result<Played, Broken> {
        let seating = self.seating(game).into_iter();
        let bots: Vec<_> = seating.map(|who| self.entrants[who].name.as_str()).collect();
        let bout = Bout { bots: &bots, max_entries: self.max_entries, recorded };
        self.rules.watch_bout(self.terms(game), bout, watcher)
    }

    pub(super) fn has_outside_bots(&self) -> bool {
        self.entrants.iter().any(|entrant| entrant.command.is_some())
    }

    pub(crate) fn terms(&self, game: u32) -> Terms<Value> {
        let seats = self.entrants.len().try_into().unwrap_or(u8::MAX);
        let seed = Seed::from_number(self.seed).derive("arena", game.into());
        Terms::<Value>::new(seats, seed).options(self.options.clone())
    }

    /// For each seat, its entrant's place in the list. Everyone moves on a seat from game to game.
    pub(crate) fn seating(&self, game: u32) -> Vec<usize> {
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
