//! A typed game and its matches, behind the traits that have no types.

mod encoded;

use std::any::Any;
use std::sync::{Arc, OnceLock};

use schemars::generate::SchemaSettings;
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use smallvec::SmallVec;

pub use self::encoded::EncodedMatch;
use super::{AnyGame, AnyMatch, AskHead, BotJob, Prompt, Schemas, Shown};
use crate::bout::{Bout, Broken, Played, Umpire};
use crate::scripts::ScriptInfo;
use crate::search::{Entry, Memory, SharedMemories};
use crate::testkit::{Failure, Kit};
use crate::watcher::{Position, Watcher};
use crate::{
    About, Bot, Decision, Dice, Fault, Game, Input, Match, Outcome, RandomBot, Record, Refusal,
    Rejected, ReviewedOrders, SearchBot, Seat, Seats, Seed, Terms, Texts, Timer, in_plain_words,
    matches, setup,
};

pub fn erase<G: Game>(game: G) -> Arc<dyn AnyGame> {
    erase_shared(Arc::new(game))
}

pub(crate) fn erase_shared<G: Game>(game: Arc<G>) -> Arc<dyn AnyGame> {
    let mut bots = game.bots();
    bots.push(Box::new(RandomBot));
    if game.secrets().allow_forks() {
        bots.push(Box::new(SearchBot::default()));
    }
    if let Some(place) = bots.iter().position(|bot| Some(bot.name()) == game.stand_in()) {
        bots[..=place].rotate_right(1);
    }
    Arc::new(ErasedGame {
        about: game.about(),
        is_slow: game.is_slow(),
        runs_scripts: game.runs_scripts(),
        source: game.source().map(str::to_owned),
        source_sha256: game.source().map(|text| Sha256::digest(text).into()),
        board: game.board(),
        texts: game.texts(),
        options_schema: game.options_schema(),
        bots: bots.into_iter().map(|bot| (bot.name().to_owned(), bot)).collect(),
        game,
    })
}

struct ErasedGame<G: Game> {
    game: Arc<G>,
    about: About,
    is_slow: bool,
    runs_scripts: bool,
    source: Option<String>,
    source_sha256: Option<[u8; 32]>,
    board: Value,
    texts: Texts,
    options_schema: Value,
    bots: Vec<(String, Box<dyn Bot<G>>)>,
}

impl<G: Game> AnyGame for ErasedGame<G> {
    fn about(&self) -> &About {
        &self.about
    }

    fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    fn source_sha256(&self) -> Option<[u8; 32]> {
        self.source_sha256
    }

    fn board(&self) -> Value {
        self.board.clone()
    }

    fn texts(&self) -> &Texts {
        &self.texts
    }

    fn is_slow(&self) -> bool {
        self.is_slow
    }

    fn runs_scripts(&self) -> bool {
        self.runs_scripts
    }

    fn bot_names(&self) -> Vec<&str> {
        self.bots.iter().map(|(name, _)| name.as_str()).collect()
    }

    fn bot_is_slow(&self, name: &str) -> bool {
        self.bots.iter().any(|(known, bot)| known == name && bot.is_slow())
    }

    fn has_secrets(&self) -> bool {
        self.game.secrets() != crate::Secrets::None
    }

    fn options_schema(&self) -> Value {
        self.options_schema.clone()
    }

    fn schemas(&self) -> Result<Schemas, Fault> {
        let written = || SchemaSettings::draft2020_12().for_serialize().into_generator();
        Fault::contain(0, || Schemas {
            command: schemars::schema_for!(G::Command).into(),
            view: written().into_root_schema_for::<G::View>().into(),
            event: written().into_root_schema_for::<G::Event>().into(),
        })
    }

    fn full_options(&self, options: &Value) -> Result<Value, Refusal> {
        let options = read_options::<G>(options)?;
        refuse_on_panic("bad_options", "options", || {
            serde_json::to_value(self.game.full_options(options)?)
                .map_err(|error| Refusal::new("bad_options", format!("options: {error}")))
        })
    }

    fn canonical(&self, command: &str) -> Result<String, Refusal> {
        write_command::<G>(&read_command::<G>(command)?)
    }

    fn start(self: Arc<Self>, terms: Terms<Value>) -> Result<Box<dyn AnyMatch>, Rejected> {
        let options = read_options::<G>(&terms.options)?;
        let inner = Match::start(self.game.clone(), terms.options(options))?;
        Ok(Box::new(ErasedMatch::new(inner, self)))
    }

    fn start_encoded(
        self: Arc<Self>,
        terms: Terms<Value>,
        has_takebacks: bool,
    ) -> Result<Box<dyn EncodedMatch>, Rejected> {
        encoded::start(self, terms, has_takebacks)
    }

    fn allows_forks(&self) -> bool {
        self.game.secrets().allow_forks()
    }

    fn judge_bout(
        &self,
        terms: Terms<Value>,
        bout: Bout<'_>,
        watcher: Option<&mut dyn Watcher>,
        umpire: Option<Umpire>,
    ) -> Result<Played, Broken> {
        bout.play(&self.game, &self.bots, terms, read_options::<G>, watcher, umpire)
    }

    fn check(&self, seed: u64, options: &Value, max_entries: u32) -> Result<Record, Failure> {
        Kit::shared(self.game.clone()).run_one(seed, options, max_entries)
    }

    fn type_name(&self) -> &'static str {
        std::any::type_name::<G>()
    }
}

fn read_options<G: Game>(options: &Value) -> Result<G::Options, Refusal> {
    refuse_on_panic("bad_options", "options", || {
        if options.is_null() { Ok(G::Options::default()) } else { setup::read("options", options) }
    })
}

fn read_command<G: Game>(command: &str) -> Result<G::Command, Refusal> {
    refuse_on_panic("unknown_command", "command", || {
        serde_json::from_str(command).map_err(no_such_command)
    })
}

fn write_command<G: Game>(command: &G::Command) -> Result<String, Refusal> {
    refuse_on_panic("unknown_command", "command", || {
        serde_json::to_string(command).map_err(no_such_command)
    })
}

/// Runs a game's serde code on what a user sent. It sees no match, so its panic fails none and
/// can quote no secret.
fn refuse_on_panic<T>(
    key: &'static str,
    what: &str,
    convert: impl FnOnce() -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    Fault::contain(0, convert)
        .map_err(|fault| Refusal::new(key, format!("{what}: {}", fault.cause)))?
}

fn no_such_command(error: serde_json::Error) -> Refusal {
    // The position would count from the command's start, and not from the message's.
    let position = format!(" at line {} column {}", error.line(), error.column());
    let cause = in_plain_words(&error.to_string().replace(&position, ""));
    Refusal::new("unknown_command", format!("this game has no such command: {cause}"))
}

const IS_JSON: &str = "a game's views, events and commands are JSON";

fn raw(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect(IS_JSON)
}

fn put(out: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(out, value).expect(IS_JSON);
}

fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect(IS_JSON)
}

struct ErasedMatch<G: Game> {
    inner: Match<G>,
    game: Arc<ErasedGame<G>>,
    /// From the first job of a bot that thinks on a copy.
    memories: OnceLock<Arc<SharedMemories>>,
}

impl<G: Game> ErasedMatch<G> {
    fn new(inner: Match<G>, game: Arc<ErasedGame<G>>) -> Self {
        Self { inner, game, memories: OnceLock::new() }
    }

    /// Plays an input, and lets the bots' memories follow it.
    fn play(&mut self, input: Input<G::Command>) -> Result<u32, Rejected> {
        let Some(memories) = self.memories.get() else { return self.inner.apply(input) };
        let entry = Fault::contain(0, || Entry::of(&self.inner, &input));
        let seq = self.inner.apply(input)?;
        let goes_on = self.inner.outcome().is_none();
        memories.follow(entry.ok().filter(|_| goes_on).unwrap_or(Entry::Unforeseen));
        Ok(seq)
    }

    #[inline]
    fn look<T>(&self, look: impl FnOnce(&Match<G>) -> T) -> Result<T, Fault> {
        match self.inner.fault() {
            Some(fault) => Err(fault.clone()),
            None => Fault::contain(self.inner.seq(), || look(&self.inner)),
        }
    }
}

/// Bots. One that is not named is the stand-in.
impl<G: Game> ErasedMatch<G> {
    fn bot(&self, name: Option<&str>) -> Result<&dyn Bot<G>, String> {
        let found = self.game.bots.iter().find(|(known, _)| name.is_none_or(|name| known == name));
        Ok(&*found.ok_or("there is no such bot")?.1)
    }

    fn bot_dice(&self, seat: Seat) -> Dice {
        let moment = u64::from(self.inner.seq()) << 8 | u64::from(seat.number());
        Dice::new(self.inner.seed().derive("bot", moment))
    }

    fn with_decision<T>(
        &self,
        (name, seat): (Option<&str>, Seat),
        memory: Option<&mut Option<Memory>>,
        use_it: impl FnOnce(&dyn Bot<G>, Decision<'_, G>) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let (bot, mut dice) = (self.bot(name)?, self.bot_dice(seat));
        let used = self.look(|game| {
            let decision = Decision::new(game, seat, &mut dice)?.remembering(memory);
            use_it(bot, if name.is_none() { decision.standing_in() } else { decision })
        });
        used.map_err(|fault| fault.cause)
    }

    fn decide(
        &self,
        name: Option<&str>,
        seat: Seat,
        memory: Option<&mut Option<Memory>>,
    ) -> Result<Option<String>, String> {
        let decided = self.with_decision((name, seat), memory, |bot, decision| {
            let command = decision.make(bot)?;
            Some(match self.inner.ask(seat)?.check(&command) {
                Ok(()) => Ok(text(&command)),
                Err(refusal) => Err(format!("{} is refused: {refusal}", text(&command))),
            })
        });
        decided?.transpose()
    }

    fn prepare_job(&self, name: Option<&str>, seat: Seat) -> Result<BotJob, String> {
        let cause = |fault: Fault| fault.cause;
        if let Some(thought) = self.with_decision((name, seat), None, |bot, it| bot.detach(&it))? {
            let mut dice = self.bot_dice(seat);
            let think = move || thought(&mut dice).as_ref().map(text);
            return Ok(Box::new(move || Fault::contain(0, think).map_err(cause)));
        }
        let snapshot = matches::Snapshot::of(&self.inner).map_err(cause)?;
        let (game, name) = (self.game.clone(), name.map(str::to_owned));
        let memories = self.memories.get_or_init(Arc::default).clone();
        let (mut memory, ticket) = memories.take(seat);
        Ok(Box::new(move || {
            let copy = Self::new(snapshot.restore().map_err(cause)?, game);
            let command = copy.decide(name.as_deref(), seat, Some(&mut memory));
            memory.into_iter().for_each(|memory| memories.put_back(memory, ticket));
            command
        }))
    }
}

impl<G: Game> AnyMatch for ErasedMatch<G> {
    fn seq(&self) -> u32 {
        self.inner.seq()
    }

    fn standing(&self) -> Seats {
        self.inner.standing()
    }

    fn waiting(&self) -> Seats {
        self.inner.waiting()
    }

    fn timer(&self) -> Option<Timer> {
        self.inner.timer()
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.inner.outcome()
    }

    fn ask(&self, seat: Seat) -> Option<AskHead> {
        let ask = self.inner.ask(seat)?;
        Some(AskHead {
            id: ask.id(),
            optional: ask.is_optional(),
            carried_clock: ask.carried_clock(),
        })
    }

    fn prompt(&self, seat: Seat) -> Result<Option<Prompt>, Fault> {
        self.look(|game| {
            let ask = game.ask(seat)?;
            Some(Prompt {
                head: self.ask(seat)?,
                kind: ask.kind().to_owned(),
                choices: raw(&ask.choices()),
                default: ask.default().as_ref().map(raw),
                forms: raw(&ask.forms()),
                values: ask.values(),
            })
        })
    }

    fn view(&self, viewer: Option<Seat>) -> Result<Box<RawValue>, Fault> {
        self.look(|game| RawValue::from_string(game.view_text(viewer)).expect(IS_JSON))
    }

    fn events(&self, viewer: Option<Seat>) -> Result<Vec<Box<RawValue>>, Fault> {
        self.look(|game| game.events(viewer).map(raw).collect())
    }

    fn position(&self) -> &dyn Position {
        &self.inner
    }

    fn event_count(&self, viewer: Option<Seat>) -> u32 {
        self.look(|game| game.events(viewer).count() as u32).unwrap_or(0)
    }

    fn write(&self, shown: Shown, out: &mut Vec<u8>) -> Result<(), Fault> {
        self.look(|game| match shown {
            Shown::View(viewer) => game.write_view(viewer, out),
            Shown::Events(viewer) => {
                put(out, &&SmallVec::<[_; 8]>::from_iter(game.events(viewer))[..])
            }
            Shown::Kind(seat) => put(out, &game.ask(seat).map(|ask| ask.kind())),
            Shown::Choices(seat) => put(out, &game.ask(seat).map(|ask| ask.choices())),
            Shown::Default(seat) => put(out, &game.ask(seat).and_then(|ask| ask.default())),
            Shown::Forms(seat) => put(out, &game.ask(seat).map(|ask| ask.forms())),
            Shown::Values(seat) => put(out, &game.ask(seat).and_then(|ask| ask.values())),
        })
    }

    fn fingerprint(&self) -> Result<u64, Fault> {
        self.look(Match::fingerprint)
    }

    fn turn(&self) -> Result<Option<u32>, Fault> {
        self.look(|game| self.game.game.turn(game.state()))
    }

    fn scripts(&self) -> Result<Vec<ScriptInfo>, Fault> {
        self.look(|game| self.game.game.scripts(game.state()))
    }

    fn inspect(&self) -> Result<Option<Value>, Fault> {
        self.look(|game| self.game.game.inspect(game.state()))
    }

    fn state(&self) -> Option<&dyn Any> {
        self.inner.fault().is_none().then(|| self.inner.state() as _)
    }

    fn set_dice(&mut self, results: &[u32]) -> Result<(), Rejected> {
        self.look(|_| ())?;
        Ok(self.inner.set_dice(results)?)
    }

    fn dice_ahead(&self) -> Vec<u32> {
        self.look(|game| game.dice().set_ahead().to_vec()).unwrap_or_default()
    }

    fn default_command(&self, seat: Seat) -> Result<Option<String>, Fault> {
        self.look(|game| game.ask(seat)?.default().as_ref().map(text))
    }

    fn bot_command(&self, bot: &str, seat: Seat) -> Result<Option<String>, String> {
        self.decide(Some(bot), seat, None)
    }

    fn stand_in_command(&self, seat: Seat) -> Result<Option<String>, String> {
        self.decide(None, seat, None)
    }

    fn bot_job(&self, bot: Option<&str>, seat: Seat) -> BotJob {
        self.prepare_job(bot, seat).unwrap_or_else(|cause| Box::new(|| Err(cause)))
    }

    fn check(&self, seat: Seat, command: &str) -> Result<(), String> {
        let read = read_command::<G>(command).map_err(|refusal| refusal.to_string())?;
        let verdict = self.look(|game| game.ask(seat).map(|ask| ask.check(&read)));
        let verdict = verdict.map_err(|fault| fault.cause)?.ok_or("the seat is not asked")?;
        verdict.map_err(|refusal| format!("{command} is refused: {refusal}"))
    }

    fn review_orders(&self, seat: Seat, orders: &Value) -> Result<ReviewedOrders<String>, Refusal> {
        let reviewed = self.look(|game| {
            let ReviewedOrders { kept, command } = game.review_orders(seat, orders)?;
            Ok(ReviewedOrders { kept, command: command.as_ref().map(text) })
        });
        // The cause of a panic may quote secrets.
        reviewed.map_err(|_| Refusal::new("bad_orders", "orders: the game broke on them"))?
    }

    fn check_takeback(&self, seat: Seat) -> Result<(), Rejected> {
        self.inner.check_takeback(seat)
    }

    fn can_take_back(&self, seat: Seat) -> bool {
        self.inner.has_takebacks() && self.inner.check_takeback(seat).is_ok()
    }

    fn keep_checkpoints(&mut self) {
        self.inner.keep_checkpoints();
    }

    fn unseen_redraw(self: Box<Self>, seed: Seed) -> Option<Seat> {
        Fault::contain(0, || self.inner.unseen_redraw(seed)).ok()?
    }

    fn mark_taken_back(&mut self, seat: Seat, seq: u32) -> Result<(), Fault> {
        self.inner.mark_taken_back(seat, seq)
    }

    fn answer(&mut self, seat: Seat, text: &str) -> Result<String, Rejected> {
        let command = read_command::<G>(text)?;
        let canonical = write_command::<G>(&command)?;
        // What is played must be what a replay will read, even if writing it loses something.
        let command = if canonical == text { command } else { read_command::<G>(&canonical)? };
        self.play(Input::Answer(seat, command)).map(|_| canonical)
    }

    fn apply(&mut self, input: Input<&str>) -> Result<u32, Rejected> {
        if let Some(fault) = self.inner.fault() {
            return Err(fault.clone().into());
        }
        self.play(match input {
            Input::Answer(seat, command) => Input::Answer(seat, read_command::<G>(command)?),
            Input::Timer => Input::Timer,
            Input::Leave(seat) => Input::Leave(seat),
            Input::Takeback(seat) => Input::Takeback(seat),
        })
    }
}
