//! Playing a stored match again. Recovery, history, missed events and records all come through here.
//!
//! The engine makes a takeback by playing the match again without the move. Repeating each of those
//! would take time in the square of the journal's length. So as far as nobody is looking, a replay
//! leaves out the entries that were undone. Where somebody is, it goes back only to a checkpoint.

use std::sync::Arc;

use bytes::Bytes;
use rondel_engine::erased::{self, AnyGame, AnyMatch};
use rondel_engine::{Fault, Input, Record, Seat, Seed, Terms, pacing};
use rondel_model::{Author, Entry, EntryKind, StoredMatch};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Backlog;
use crate::frames::{Moment, ViewCache};
use crate::roster::name;

/// A match's entries from the first to the seq `last`, and the rules that they were played under.
pub struct Journal {
    pub stored: StoredMatch,
    pub rules: Arc<dyn AnyGame>,
    pub entries: Vec<Entry>,
    pub last: u32,
}

/// A match as a replay has left it, or why the replay stopped.
pub type Replayed = Result<Box<dyn AnyMatch>, Fault>;

impl Journal {
    /// Shows `observe` each position from the seq `first_wanted` on, with the entry that led to it,
    /// and perhaps earlier ones. The opening has no entry.
    pub(crate) fn replay(
        &self,
        first_wanted: u32,
        observe: impl FnMut(&dyn AnyMatch, Option<&Entry>) -> Result<(), Fault>,
    ) -> Replayed {
        play_through(self.reopen()?, &self.entries, (first_wanted, self.last), observe)
    }

    fn reopen(&self) -> Replayed {
        erased::reopen(self.rules.clone(), terms(&self.stored)?, self.stored.progress.opening)
    }

    /// Has `observe` collect what a reader wants of the positions from the seq `first` on.
    fn collect<T: Default>(
        &self,
        first: u32,
        observe: impl Fn(&mut T, &dyn AnyMatch, Option<&Entry>) -> Result<(), Fault>,
    ) -> (T, Replayed) {
        let play = |opened: Replayed| {
            let mut found = T::default();
            let observe = |game: &dyn AnyMatch, entry: Option<&Entry>| match game.seq() >= first {
                true => observe(&mut found, game, entry),
                false => Ok(()),
            };
            let replayed =
                opened.and_then(|it| play_through(it, &self.entries, (first, self.last), observe));
            (found, replayed)
        };
        let mut opened = self.reopen();
        opened.iter_mut().for_each(|game| game.keep_checkpoints());
        match play(opened) {
            // A game's misplaced checkpoint is no fault of the journal.
            (_, Err(_)) if last_takeback(&self.entries, self.last).is_some() => play(self.reopen()),
            played => played,
        }
    }

    /// The entries that [`Self::replay`] does not show.
    pub(crate) fn unobserved(&self, first_wanted: u32) -> &[Entry] {
        &self.entries[..last_takeback(&self.entries, first_wanted).unwrap_or(0)]
    }

    /// What `viewer` was told in the entries after `since`.
    pub fn backlog_since(&self, viewer: Option<u8>, since: i64) -> Result<Backlog, Fault> {
        let (backlog, replayed) = self
            .collect((since + 1) as u32, |all: &mut Backlog, game, entry| {
                all.add_entry(game, entry, viewer)
            });
        replayed.map(|_| backlog)
    }

    /// A frame for each entry from the seq `from` on, as far as they replay.
    ///
    /// With a game that an `earlier` call left, `entries` begin after that game's seq.
    pub fn frames(
        &self,
        earlier: Option<Box<dyn AnyMatch>>,
        viewer: Option<u8>,
        from: u32,
    ) -> (Vec<Bytes>, Replayed) {
        let views = ViewCache::new(false);
        let add = |frames: &mut Vec<Bytes>, game: &dyn AnyMatch, entry: Option<&Entry>| {
            frames.push(Moment::past(&self.stored, game, entry, &views).frame(viewer, None)?.text);
            Ok(())
        };
        let Some(game) = earlier else { return self.collect(from, add) };
        let mut frames = Vec::new();
        let replayed = play_on(game, &self.entries, self.last, &mut |game, entry| {
            add(&mut frames, game, entry)
        });
        (frames, replayed)
    }
}

/// Takes a match from its opening position to the entry `last`. It shows `observe` each position from
/// the seq `first_wanted` on, and perhaps earlier ones.
pub fn play_through(
    mut game: Box<dyn AnyMatch>,
    entries: &[Entry],
    (first_wanted, last): (u32, u32),
    mut observe: impl FnMut(&dyn AnyMatch, Option<&Entry>) -> Result<(), Fault>,
) -> Replayed {
    let Some(place) = last_takeback(entries, first_wanted.min(last)) else {
        observe(&*game, None)?;
        return play_on(game, entries, last, &mut observe);
    };
    let (takeback, rest) = (&entries[place], &entries[place + 1..]);
    for entry in not_undone(&entries[..=place])? {
        // Until the takeback is marked, the game's own count is behind the journal's.
        replay_entry(&mut *game, entry).map_err(|it| erased::fault(entry.seq, it.cause))?;
    }
    game.mark_taken_back(Seat::new(takeback.seat.unwrap_or(0)), takeback.seq)?;
    game.expect_fingerprint(takeback.fingerprint)?;
    observe(&*game, Some(takeback))?;
    play_on(game, rest, last, &mut observe)
}

/// Plays the entries that follow the seq of `game`.
pub fn play_on(
    mut game: Box<dyn AnyMatch>,
    entries: &[Entry],
    last: u32,
    observe: &mut impl FnMut(&dyn AnyMatch, Option<&Entry>) -> Result<(), Fault>,
) -> Replayed {
    let mut entries = entries.iter();
    for seq in game.seq() + 1..=last {
        let entry = entries.next().filter(|entry| entry.seq == seq);
        let entry = entry.ok_or_else(|| erased::fault(seq, "it is missing from the journal"))?;
        replay_entry(&mut *game, entry)?;
        observe(&*game, Some(entry))?;
    }
    Ok(game)
}

/// The place of the last takeback up to the seq `last`, and before any gap.
fn last_takeback(entries: &[Entry], last: u32) -> Option<usize> {
    let whole = (1..=last).zip(entries).take_while(|(seq, entry)| entry.seq == *seq).count();
    entries[..whole].iter().rposition(|entry| entry.kind == EntryKind::Takeback)
}

pub(crate) fn not_undone(entries: &[Entry]) -> Result<Vec<&Entry>, Fault> {
    let mut kept: Vec<&Entry> = Vec::new();
    for entry in entries {
        if entry.kind != EntryKind::Takeback {
            kept.push(entry);
            continue;
        }
        let answer =
            kept.iter().rposition(|it| it.kind == EntryKind::Answer && it.seat == entry.seat);
        let nothing = || erased::fault(entry.seq, "that seat has no move to take back");
        kept.truncate(answer.ok_or_else(nothing)?);
    }
    Ok(kept)
}

pub(crate) fn replay_entry(game: &mut dyn AnyMatch, entry: &Entry) -> Result<(), Fault> {
    let Entry { seq, kind, seat, ref command, fingerprint, .. } = *entry;
    game.replay(input(seq, kind, seat, command.as_deref())?, fingerprint)
}

/// The input of the entry `seq`.
pub(crate) fn input<Command>(
    seq: u32,
    kind: EntryKind,
    seat: Option<u8>,
    command: Option<Command>,
) -> Result<Input<Command>, Fault> {
    let seat = seat.map(Seat::new);
    let input = match kind {
        EntryKind::Answer => seat.zip(command).map(|(seat, command)| Input::Answer(seat, command)),
        EntryKind::Leave => seat.map(Input::Leave),
        EntryKind::Takeback => seat.map(Input::Takeback),
        EntryKind::Timer => Some(Input::Timer),
    };
    input.ok_or_else(|| erased::fault(seq, "it lacks its seat or command"))
}

pub fn terms(stored: &StoredMatch) -> Result<Terms<Value>, Fault> {
    let header = &stored.header;
    parse_terms(stored.seats.len() as u8, header.seed, &header.options, header.practice.as_deref())
}

pub fn parse_terms(
    seats: u8,
    seed: [u8; 32],
    options: &str,
    practice: Option<&str>,
) -> Result<Terms<Value>, Fault> {
    let unreadable = |error| erased::fault(0, format!("the stored terms do not parse: {error}"));
    let options: Value = serde_json::from_str(options).map_err(unreadable)?;
    let practice = practice.map(serde_json::from_str).transpose();
    let terms = Terms::<Value>::new(seats, Seed::new(seed));
    Ok(terms.options(options).practice(practice.map_err(unreadable)?))
}

/// The input that broke a match's rules, as [`Failure::input`](rondel_model::Failure::input) has it.
#[derive(Serialize, Deserialize)]
pub(crate) struct FailedInput {
    kind: String,
    seat: Option<u8>,
    command: Option<String>,
    author: String,
}

impl FailedInput {
    pub(crate) fn new(
        kind: EntryKind,
        seat: Option<u8>,
        command: Option<String>,
        author: Author,
    ) -> Self {
        Self {
            kind: kind.name().to_owned(),
            seat,
            command,
            author: public_author(author).name().to_owned(),
        }
    }
}

/// Anyone may read a record, and nobody else is told which of a player's moves an order made.
fn public_author(author: Author) -> Author {
    if author == Author::Order { Author::Player } else { author }
}

/// The entry's input, with its command as JSON.
pub(crate) fn parse_input(
    seq: u32,
    kind: EntryKind,
    seat: Option<u8>,
    command: Option<&str>,
) -> Result<Input<Value>, Fault> {
    let command = command.map(serde_json::from_str).transpose();
    input(seq, kind, seat, command.map_err(|_| erased::fault(seq, "its command is not JSON"))?)
}

/// It takes no rules, so a server that lacks them can still give the record. An input that broke
/// them is the last entry, with a fingerprint of 0, so that a replay meets the same fault.
pub fn record(
    stored: &StoredMatch,
    source: Option<&str>,
    entries: &[Entry],
) -> Result<Record, Fault> {
    let header = &stored.header;
    let names = stored.seats.iter().map(|seat| name(seat).unwrap_or_default()).collect();
    let rules = (header.game.as_str(), header.version, source);
    let mut record = Record::new(rules, terms(stored)?, names, stored.progress.opening);
    record.id = Some(header.id.to_string());
    record.ranks = stored.progress.ranks.clone();
    for entry in entries {
        pacing::offer_pause();
        let input = parse_input(entry.seq, entry.kind, entry.seat, entry.command.as_deref())?;
        let written = record.push(input, entry.fingerprint);
        let author = public_author(entry.author).name();
        (written.seq, written.author) = (entry.seq, Some(author.to_owned()));
        (written.at, written.clock_ms) = (Some(entry.at), Some(entry.clock_ms));
    }
    if let Some(text) = stored.progress.failure.as_ref().and_then(|it| it.input.as_deref()) {
        let seq = stored.progress.seq + 1;
        let unreadable = || erased::fault(seq, "the input that broke the rules cannot be read");
        let failed: FailedInput = serde_json::from_str(text).map_err(|_| unreadable())?;
        let kind = EntryKind::from_name(&failed.kind).ok_or_else(unreadable)?;
        let input = parse_input(seq, kind, failed.seat, failed.command.as_deref())?;
        record.push(input, 0).author = Some(failed.author);
    }
    Ok(record)
}
