//! A whole match as a file. Released formats must open for ever.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::erased::{self, AnyGame, AnyMatch};
use crate::{Fault, Fingerprint, Game, Input, Library, Match, Practice, Seat, Seed, Terms};

/// All that a replay of a match needs, and so all of its secrets.
///
/// ```
#[doc = include_str!("doctest_game.txt")]
/// # async fn play(table: &mut Table<Numbers>) -> Outcome {
/// #     _ = table.ask(ANN, UpTo(3)).await;
/// #     table.drawn()
/// # }
/// # let text = serde_json::to_string(&testkit::Kit::new(Numbers).matches(1).run().unwrap()[0]).unwrap();
/// let library = Library::new();
/// library.add(Numbers);
///
/// let mut record = Record::parse(&text).unwrap();
/// record.verify(&library).unwrap();
///
/// record.seed = "00".repeat(32);
/// assert!(matches!(record.verify(&library), Err(RecordError::Seed)));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Record {
    /// The version of this layout.
    pub format: u32,
    /// The match's id on the server that played it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The game's id.
    pub game: String,
    /// The version of its rules.
    pub version: u32,
    /// The text that the game was built from, such as its board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// The name of whoever played each seat.
    pub seats: Vec<String>,
    /// The options, with the defaults written out.
    pub options: Value,
    /// The set position and dice of a practice match, and the prologue of one that plays on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
    /// The seed, in hex.
    pub seed: String,
    /// The commitment that the match published at its start.
    pub seed_sha256: String,
    /// The name of the hash behind the fingerprints.
    pub fingerprint_hash: String,
    /// The fingerprint of the opening position, in hex.
    pub opening: String,
    /// Each seat's rank, unless the match was abandoned.
    pub ranks: Option<Vec<u8>>,
    /// The journal.
    pub entries: Vec<RecordEntry>,
}

/// One input of a [`Record`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct RecordEntry {
    /// Its place in the journal, from 1.
    pub seq: u32,
    /// `answer`, `timer`, `leave` or `takeback`.
    pub kind: String,
    /// The seat that answered, left or took a move back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// An answer's command.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub command: Value,
    /// Who made it: `player`, `bot`, `stand_in` or `clock`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// When, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<i64>,
    /// The time that it took off the seat's clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<i64>,
    /// The fingerprint of what it led to, in hex.
    pub fingerprint: String,
}

/// Why a [`Record`] cannot be trusted.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The text is not a record.
    #[error("this is not a match record: {0}")]
    Malformed(String),
    /// It was written by a later release.
    #[error("the record has format {0}, and this build reads format {FORMAT}")]
    Format(u64),
    /// The library lacks its rules.
    #[error("this build cannot play version {version} of {game:?} as the record pins it")]
    Rules {
        /// The game's id.
        game: String,
        /// The version of its rules.
        version: u32,
    },
    /// The seed is not the one that was promised.
    #[error("the seed does not match the commitment that the match published")]
    Seed,
    /// An entry does not lead where it says.
    #[error("entry {} does not replay: {}", .0.entry, .0.cause)]
    Entry(Fault),
    /// The entries lead to another result.
    #[error("the record claims ranks {claimed:?}, but its entries lead to {found:?}")]
    Result {
        /// What the record says.
        claimed: Option<Vec<u8>>,
        /// What the replay gives.
        found: Option<Vec<u8>>,
    },
}

/// Not derived, since a fault named as the source would be printed twice.
impl From<Fault> for RecordError {
    fn from(fault: Fault) -> Self {
        Self::Entry(fault)
    }
}

const FORMAT: u32 = 1;

impl Record {
    /// Reads a record's JSON.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let malformed = |error: &dyn std::error::Error| RecordError::Malformed(error.to_string());
        let text = text.trim_start_matches('\u{feff}');
        let json: Value = serde_json::from_str(text).map_err(|error| malformed(&error))?;
        match json["format"].as_u64() {
            Some(format) if format != u64::from(FORMAT) => Err(RecordError::Format(format)),
            _ => serde_path_to_error::deserialize(json).map_err(|error| malformed(&error)),
        }
    }

    /// Checks the seed against its commitment, and replays every entry to the stated result.
    pub fn verify(&self, library: &Library) -> Result<(), RecordError> {
        self.replay(self.rules(library)?, |_| Ok(()))
    }

    /// A record with no entries yet.
    #[doc(hidden)]
    pub fn new(
        (game, version, source): (&str, u32, Option<&str>),
        terms: Terms<Value>,
        seats: Vec<String>,
        opening: u64,
    ) -> Self {
        Self {
            format: FORMAT,
            id: None,
            game: game.to_owned(),
            version,
            source: source.map(str::to_owned),
            seats,
            options: terms.options,
            practice: terms.practice,
            seed: hex::encode(terms.seed.reveal()),
            seed_sha256: terms.seed.commitment(),
            fingerprint_hash: Fingerprint::NAME.to_owned(),
            opening: format!("{opening:016x}"),
            ranks: None,
            entries: Vec::new(),
        }
    }

    /// Plays `inputs` in `opened`, a new match on those terms, if one could be started. An input
    /// that is not taken is the last entry, with a fingerprint of 0, so that a replay meets the
    /// same fault.
    pub(crate) fn of_inputs<G: Game>(
        rules: &G,
        opened: Option<Match<G>>,
        terms: Terms<Value>,
        seats: Vec<String>,
        inputs: &[Input<G::Command>],
    ) -> Self {
        let about = rules.about();
        let opened = opened.and_then(|game| Fault::contain(0, || (game.fingerprint(), game)).ok());
        let opening = opened.as_ref().map_or(0, |(print, _)| *print);
        let mut record =
            Self::new((&about.id, about.version, rules.source()), terms, seats, opening);
        let Some((_, mut game)) = opened else { return record };
        for input in inputs {
            let play = || game.apply(input.clone()).ok().map(|_| game.fingerprint());
            let print = Fault::contain(0, play).ok().flatten();
            record.push(input.map(|command| serde_json::json!(command)), print.unwrap_or(0));
            if print.is_none() {
                return record;
            }
        }
        record.ranks = game.outcome().map(|outcome| outcome.ranks().to_vec());
        record
    }

    #[doc(hidden)]
    pub fn push(&mut self, input: Input<Value>, fingerprint: u64) -> &mut RecordEntry {
        let (kind, seat, command) = match input {
            Input::Answer(seat, command) => ("answer", Some(seat), command),
            Input::Timer => ("timer", None, Value::Null),
            Input::Leave(seat) => ("leave", Some(seat), Value::Null),
            Input::Takeback(seat) => ("takeback", Some(seat), Value::Null),
        };
        self.entries.push(RecordEntry {
            seq: self.entries.len() as u32 + 1,
            kind: kind.to_owned(),
            seat,
            command,
            author: None,
            at: None,
            clock_ms: None,
            fingerprint: format!("{fingerprint:016x}"),
        });
        self.entries.last_mut().expect("an entry was just added")
    }

    #[doc(hidden)]
    pub fn rules(&self, library: &Library) -> Result<Arc<dyn AnyGame>, RecordError> {
        let game = library.pinned(&self.game, self.version, self.source.as_deref());
        game.ok_or_else(|| RecordError::Rules { game: self.game.clone(), version: self.version })
    }

    /// Verifies the record, showing `observe` the opening position and what each entry led to.
    #[doc(hidden)]
    pub fn replay(
        &self,
        game: Arc<dyn AnyGame>,
        mut observe: impl FnMut(&dyn AnyMatch) -> Result<(), Fault>,
    ) -> Result<(), RecordError> {
        if self.format != FORMAT {
            return Err(RecordError::Format(self.format.into()));
        }
        if self.fingerprint_hash != Fingerprint::NAME {
            let cause = format!("unknown fingerprint_hash {:?}", self.fingerprint_hash);
            return Err(RecordError::Malformed(cause));
        }
        let (terms, opening) = (self.terms()?, read_print(0, &self.opening)?);
        let mut unseen = 0;
        let mut play = |from_checkpoints: bool| {
            let mut replayed = erased::reopen(game.clone(), terms.clone(), opening)?;
            if from_checkpoints {
                replayed.keep_checkpoints();
            }
            let mut entries = (1..).zip(&self.entries);
            loop {
                if replayed.seq() == unseen {
                    observe(&*replayed)?;
                    unseen += 1;
                }
                let Some((seq, entry)) = entries.next() else { return Ok(replayed) };
                if entry.seq != seq {
                    return Err(Fault::new(seq, format!("entry {} is in its place", entry.seq)));
                }
                let (input, print) = (entry.input()?, read_print(seq, &entry.fingerprint)?);
                replayed.replay(input.map(String::as_str), print)?;
            }
        };
        // A game's misplaced checkpoint must not condemn a true record.
        let has_takebacks = self.entries.iter().any(|entry| entry.kind == "takeback");
        let replayed = has_takebacks.then(|| play(true).ok()).flatten();
        let replayed = replayed.map_or_else(|| play(false), Ok)?;
        let found = replayed.outcome().map(|outcome| outcome.ranks().to_vec());
        if found != self.ranks {
            return Err(RecordError::Result { claimed: self.ranks.clone(), found });
        }
        Ok(())
    }

    #[doc(hidden)]
    pub fn terms(&self) -> Result<Terms<Value>, RecordError> {
        let seed = Seed::from_hex(&self.seed)
            .ok_or_else(|| RecordError::Malformed("the seed is not 64 hex digits".into()))?;
        if !seed.commitment().eq_ignore_ascii_case(&self.seed_sha256) {
            return Err(RecordError::Seed);
        }
        let seats = self.seats.len().try_into().unwrap_or(u8::MAX);
        Ok(Terms::<()>::new(seats, seed)
            .options(self.options.clone())
            .practice(self.practice.clone()))
    }
}

impl RecordEntry {
    /// An answer's command comes as JSON text.
    #[doc(hidden)]
    pub fn input(&self) -> Result<Input<String>, Fault> {
        match (self.kind.as_str(), self.seat) {
            ("answer", Some(seat)) => Ok(Input::Answer(seat, self.command.to_string())),
            ("leave", Some(seat)) => Ok(Input::Leave(seat)),
            ("takeback", Some(seat)) => Ok(Input::Takeback(seat)),
            ("timer", None) => Ok(Input::Timer),
            _ => Err(Fault::new(self.seq, "its kind and seat make no input")),
        }
    }
}

fn read_print(entry: u32, hex: &str) -> Result<u64, Fault> {
    u64::from_str_radix(hex, 16).map_err(|_| Fault::new(entry, "its fingerprint is not hex"))
}
