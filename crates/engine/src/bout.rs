//! One match between a game's own bots, for callers that know the game only by name.
//!
//! Internal. The match is typed throughout: no JSON is made of it, unless it is recorded or watched.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde_json::Value;

use crate::bot::{Stop, play_until_stopped};
use crate::watcher::Watcher;
use crate::{
    Bot, Decision, Dice, Fault, Game, Input, Match, Record, Refusal, Rejected, SearchBot, Seat,
    Terms,
};

/// A bot that only a bout has, in a game that allows forks: `search` with a twentieth of its budget.
pub const QUICK_SEARCH: &str = "quick search";
const QUICK_SEARCH_BOT: SearchBot = SearchBot::with_budget(150, 3_000);

/// Who plays, and what is kept.
#[derive(Clone, Copy, Debug)]
pub struct Bout<'a> {
    /// The name of the bot in each seat.
    pub bots: &'a [&'a str],
    /// A match that has not ended after this many entries is an error.
    pub max_entries: u32,
    /// Whether to write a record.
    pub recorded: bool,
}

/// Times the bots, and resigns the seat of one that panics or sends a command that is refused.
#[derive(Clone, Copy, Debug)]
pub struct Umpire {
    /// The time since any fixed moment.
    pub now: fn() -> Duration,
}

/// What one seat's bot has done.
#[derive(Clone, Debug, Default)]
pub struct Conduct {
    pub answers: u64,
    /// The time of all its decisions, if there was an umpire.
    pub thinking: Duration,
    /// Why the umpire resigned it.
    pub forfeit: Option<String>,
}

struct Timed<'a, G: Game> {
    bot: &'a dyn Bot<G>,
    umpire: Option<Umpire>,
    nanoseconds: AtomicU64,
}

impl<G: Game> Bot<G> for Timed<'_, G> {
    fn name(&self) -> &str {
        self.bot.name()
    }

    fn decide(&self, decision: &mut Decision<'_, G>) -> Option<G::Command> {
        let Some(Umpire { now }) = self.umpire else { return self.bot.decide(decision) };
        let began = now();
        let command = self.bot.decide(decision);
        let taken = now().saturating_sub(began);
        self.nanoseconds.fetch_add(taken.as_nanos() as u64, Ordering::Relaxed);
        command
    }
}

/// A match that has ended.
#[derive(Debug)]
pub struct Played {
    /// Each seat's rank.
    pub ranks: Vec<u8>,
    /// How many answers it took.
    pub commands: u64,
    /// By seat.
    pub conduct: Vec<Conduct>,
    /// Its record, if one was asked for.
    pub record: Option<Record>,
}

/// A match that broke, or did not end.
pub struct Broken {
    /// It names the entry and who is at fault.
    pub cause: String,
    /// Plays the match again to write its record, which ends with the input that was not taken.
    /// That of a match which nobody watched has no entries.
    pub record: Box<dyn FnOnce() -> Record>,
}

impl Bout<'_> {
    /// `options` gives those of `terms`, as the game reads them. The bots' luck comes from the seed.
    pub(crate) fn play<G: Game>(
        self,
        rules: &Arc<G>,
        known: &[(String, Box<dyn Bot<G>>)],
        terms: Terms<Value>,
        options: fn(&Value) -> Result<G::Options, Refusal>,
        watcher: Option<&mut dyn Watcher>,
        umpire: Option<Umpire>,
    ) -> Result<Played, Broken> {
        let rules = rules.clone();
        let start = move |rules: &Arc<G>, terms: &Terms<Value>| {
            Match::start(rules.clone(), terms.clone().options(options(&terms.options)?))
        };
        let mut inputs = Vec::new();
        let started = start(&rules, &terms).map_err(|rejected| rejected.to_string());
        let played = started
            .and_then(|game| self.play_on(game, known, &terms, watcher, umpire, &mut inputs));
        played.map_err(|cause| {
            let names = self.names();
            let record = move || {
                let game = start(&rules, &terms).ok();
                Record::of_inputs(&*rules, game, terms, names, &inputs)
            };
            Broken { cause, record: Box::new(record) }
        })
    }

    fn names(self) -> Vec<String> {
        self.bots.iter().map(ToString::to_string).collect()
    }

    /// If there is a watcher, `inputs` gets every input that was tried.
    fn play_on<G: Game>(
        self,
        mut game: Match<G>,
        known: &[(String, Box<dyn Bot<G>>)],
        terms: &Terms<Value>,
        mut watcher: Option<&mut dyn Watcher>,
        umpire: Option<Umpire>,
        inputs: &mut Vec<Input<G::Command>>,
    ) -> Result<Played, String> {
        let find = |name: &&str| {
            let found = known.iter().find(|(known, _)| known == name);
            let is_quick = *name == QUICK_SEARCH && game.rules().secrets().allow_forks();
            let quick = is_quick.then_some(&QUICK_SEARCH_BOT as &dyn Bot<G>);
            found
                .map(|(_, bot)| &**bot)
                .or(quick)
                .ok_or_else(|| format!("there is no bot {name:?}"))
        };
        let bots = self.bots.iter().map(find).collect::<Result<Vec<_>, _>>()?;
        let timed = |bot| Timed { bot, umpire, nanoseconds: AtomicU64::new(0) };
        let timed: Vec<_> = bots.into_iter().map(timed).collect();
        let bots: Vec<_> = timed.iter().map(|bot| bot as &dyn Bot<G>).collect();
        let mut dice = Dice::new(terms.seed.derive("bots", 0));

        let mut conduct = vec![Conduct::default(); bots.len()];
        let (mut forfeits, mut record) = (Vec::new(), None);
        let play = || {
            record = self.recorded.then(|| {
                let about = game.rules().about();
                let pin = (about.id.as_str(), about.version, game.rules().source());
                Record::new(pin, terms.clone(), self.names(), game.fingerprint())
            });
            if let Some(watcher) = &mut watcher {
                watcher.see(None, &game);
            }
            let mut observe = |game: &Match<G>, input: &Input<G::Command>| {
                let as_json = || input.map(|command| serde_json::json!(command));
                if let Input::Answer(seat, _) = input {
                    conduct[seat.index()].answers += 1;
                }
                if let Some(watcher) = &mut watcher {
                    inputs.push(input.clone());
                    watcher.see(Some(as_json()), game);
                }
                if let Some(record) = &mut record {
                    let author = if matches!(input, Input::Timer) { "clock" } else { "bot" };
                    record.push(as_json(), game.fingerprint()).author = Some(author.to_owned());
                }
            };
            loop {
                let left = self.max_entries.saturating_sub(game.seq());
                let Err(stop) = play_until_stopped(&mut game, &bots, &mut dice, left, &mut observe)
                else {
                    return Ok(());
                };
                let entry = game.seq() + 1;
                match umpire.and(culprit(&stop)) {
                    Some(seat) if game.apply(Input::Leave(seat)).is_ok() => {
                        forfeits.push((seat, self.blame(&stop, entry, G::FIRST_SEAT)));
                        observe(&game, &Input::Leave(seat));
                    }
                    _ => return Err(stop),
                }
            }
        };
        match Fault::contain(0, play) {
            Ok(Ok(())) => {}
            Ok(Err(stop)) => {
                if let (Stop::Input(input, _), Some(_)) = (&stop, watcher) {
                    inputs.push(input.clone());
                }
                return Err(self.blame(&stop, game.seq() + 1, G::FIRST_SEAT));
            }
            Err(fault) => return Err(Fault::new(game.seq(), fault.cause).to_string()),
        }
        let endless = || format!("it has not ended after {} entries", self.max_entries);
        let ranks = game.outcome().ok_or_else(endless)?.ranks().to_vec();
        if let Some(record) = &mut record {
            record.ranks = Some(ranks.clone());
        }
        for (seat, cause) in forfeits {
            conduct[seat.index()].forfeit = Some(cause);
        }
        for (conduct, bot) in conduct.iter_mut().zip(&timed) {
            conduct.thinking = Duration::from_nanos(bot.nanoseconds.load(Ordering::Relaxed));
        }
        let commands = conduct.iter().map(|seat| seat.answers).sum();
        Ok(Played { ranks, commands, conduct, record })
    }

    fn blame(self, stop: &Stop<impl serde::Serialize>, entry: u32, first_seat: u8) -> String {
        let who = |seat: &Seat| {
            format!("{} in seat {}", self.bots[seat.index()], seat.number() + first_seat)
        };
        match stop {
            Stop::Panic(seat, Fault { cause, .. }) => match cause.strip_prefix("the rules ") {
                Some(panicked) => format!("at entry {entry}, {} {panicked}", who(seat)),
                None => format!("at entry {entry}, as {} decided: {cause}", who(seat)),
            },
            Stop::Input(_, Rejected::Failed(fault)) => fault.to_string(),
            Stop::Input(Input::Answer(seat, command), why) => {
                let mut command = serde_json::json!(command);
                crate::parts::shift_seats(&mut command, first_seat.into());
                format!("at entry {entry}, {} sent {command}, which is refused: {why}", who(seat))
            }
            Stop::Input(..) => format!("at entry {entry}, an ask has no answer and no default"),
        }
    }
}

/// The seat whose bot is to blame, if the rules are not.
fn culprit<Command>(stop: &Stop<Command>) -> Option<Seat> {
    match stop {
        Stop::Input(_, Rejected::Failed(_)) => None,
        Stop::Panic(seat, _) | Stop::Input(Input::Answer(seat, _), _) => Some(*seat),
        Stop::Input(..) => None,
    }
}
