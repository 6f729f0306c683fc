//! Who plays what. A game's number alone decides its seats and its luck.

use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use anyhow::{Context, ensure};
use rondel_engine::bout::{Bout, Broken, Played, Umpire};
use rondel_engine::erased::AnyGame;
use rondel_engine::watcher::Watcher;
use rondel_engine::{Library, Rejected, Seed, Terms};
use rondel_tournament::Plan;
use serde_json::Value;

use super::{Arguments, tournament};
use crate::board;
use crate::game::GAMES;

/// A game that is still going after this many entries stops the run.
pub(super) const MAX_ENTRIES: u32 = 1_000_000;
const DEFAULT_GAMES: u32 = 1000;

static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);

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
    /// The plan is that of a tournament. Without one, all the bots are in every game.
    pub(super) fn new(
        arguments: &Arguments,
        library: &Library,
    ) -> anyhow::Result<(Self, Option<Plan>)> {
        let (path, board) = (Path::new(&arguments.game), arguments.board.as_deref());
        let rules = if GAMES.has(path) {
            ensure!(board.is_none(), "a game in Lua has no choice of boards");
            (GAMES.load)(path, library)?.rules
        } else {
            board::choose(library, &arguments.game, board)?
        };
        let options = arguments.options.as_ref().unwrap_or(&Value::Null);
        let games = arguments.games.unwrap_or(DEFAULT_GAMES);
        let contest = Self::between(rules, &arguments.bots, options, games, arguments.seed)?;
        let plan = tournament::plan(arguments, &contest)?;
        match plan {
            Some(Plan { table_size, .. }) => {
                let opened = contest.opens_with(table_size);
                opened
                    .with_context(|| format!("cannot start a game at a table of {table_size}"))?;
            }
            None => {
                let (opened, bots) = (contest.opens_with(contest.entrants.len()), &arguments.bots);
                opened.with_context(|| format!("cannot start a game of {}", bots.join(", ")))?;
            }
        }
        Ok((contest, plan))
    }

    pub(super) fn opens_with(&self, seats: usize) -> Result<(), Rejected> {
        self.rules.clone().start(self.terms_for(1, seats)).map(drop)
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
        self.bout((game, &self.seating(game)), recorded, watcher, None)
    }

    /// The same with that entrant in each seat. The bots are timed, and one that goes wrong forfeits.
    pub(super) fn judge(
        &self,
        (game, seating): (u32, &[usize]),
        recorded: bool,
        watcher: Option<&mut dyn Watcher>,
    ) -> Result<Played, Broken> {
        self.bout((game, seating), recorded, watcher, Some(Umpire { now: || BEGAN.elapsed() }))
    }

    fn bout(
        &self,
        (game, seating): (u32, &[usize]),
        recorded: bool,
        watcher: Option<&mut dyn Watcher>,
        umpire: Option<Umpire>,
    ) -> Result<Played, Broken> {
        let bots: Vec<_> = seating.iter().map(|who| self.entrants[*who].name.as_str()).collect();
        let bout = Bout { bots: &bots, max_entries: self.max_entries, recorded };
        self.rules.judge_bout(self.terms_for(game, seating.len()), bout, watcher, umpire)
    }

    pub(super) fn has_outside_bots(&self) -> bool {
        self.entrants.iter().any(|entrant| entrant.command.is_some())
    }

    pub(crate) fn terms(&self, game: u32) -> Terms<Value> {
        self.terms_for(game, self.entrants.len())
    }

    pub(super) fn terms_for(&self, game: u32, seats: usize) -> Terms<Value> {
        let seats = seats.try_into().unwrap_or(u8::MAX);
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
