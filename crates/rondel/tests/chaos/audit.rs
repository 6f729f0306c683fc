//! Holding what a match's clients were told against its journal, and against a replay of that.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rondel_engine::erased::AnyMatch;
use rondel_engine::{Fault, Library, Record, Seat};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::cluster::Cluster;
use crate::tables::Played;
use crate::viewer::{Diary, Sent};
use crate::wire::{Ask, Message};

macro_rules! require {
    ($holds:expr, $($wrong:tt)+) => {
        if !$holds {
            return Err(format!($($wrong)+));
        }
    };
}
pub(crate) use require;

/// How a match that passed has ended.
pub(crate) struct End {
    pub game: String,
    pub rated: bool,
    pub summary: Value,
    /// The times of its first entry and its last.
    pub span: RangeInclusive<i64>,
}

#[derive(Default)]
pub(crate) struct AuditCounts {
    entries: BTreeMap<String, usize>,
    acknowledged: usize,
    /// Commands that had to be sent again for want of a reply.
    pub resent: usize,
    refused: usize,
    frames: usize,
    reconnections: u64,
}

/// A row of the journal, read with no help from a node.
#[derive(Debug, Deserialize)]
struct Entry {
    seq: u32,
    seat: Option<u8>,
    ask: Option<u32>,
    command: Option<Value>,
    author: String,
    at: i64,
}

pub(crate) async fn check(
    cluster: &Cluster,
    played: &Played,
    counts: &mut AuditCounts,
) -> Result<End, String> {
    let (api, id) = (cluster.api(), &played.id);
    let summary = api.get(&format!("/matches/{id}")).await.map_err(|error| error.to_string())?;
    let (status, seq) = (&summary["status"], &summary["seq"]);
    require!(status == "finished", "it did not end: {status} at {seq}, for {}", summary["waiting"]);

    let query = format!(
        "SELECT json_build_object('seq', seq, 'seat', seat, 'ask', ask, 'command', command::json,
                                  'author', author, 'at', at)::text
         FROM journal JOIN matches ON number = match_number WHERE id = '{id}' ORDER BY seq"
    );
    let rows = cluster.database.column::<String>(&query).await;
    let journal: Vec<Entry> = rows.iter().map(|row| serde_json::from_str(row).unwrap()).collect();
    played.diaries.iter().try_for_each(|diary| check_commands(diary, &journal, counts))?;
    require!(*seq == journal.len(), "it ended at {seq}, and has {} entries", journal.len());
    journal.iter().for_each(|entry| *counts.entries.entry(entry.author.clone()).or_default() += 1);

    let record = api.get(&format!("/matches/{id}/record")).await.map_err(|it| it.to_string())?;
    let record: Record = serde_json::from_value(record).unwrap();
    for diary in &played.diaries {
        let (rules, mut replay) = (record.rules(&LIBRARY).unwrap(), Vec::new());
        let verified =
            record.replay(rules, |game| frame(game, diary.seat).map(|it| replay.push(it)));
        verified.map_err(|error| error.to_string())?;
        check_frames(diary, &replay)
            .map_err(|wrong| format!("viewer {:?}: {wrong}", diary.seat))?;
        counts.frames += diary.frames.len();
        counts.reconnections += diary.sockets - 1;
    }
    let span = journal[0].at..=journal[journal.len() - 1].at;
    Ok(End { game: record.game, rated: summary["rated"] == true, summary, span })
}

static LIBRARY: LazyLock<Library> = LazyLock::new(rondel::games);

fn check_commands(
    diary: &Diary,
    journal: &[Entry],
    counts: &mut AuditCounts,
) -> Result<(), String> {
    let is_own = |entry: &&Entry| entry.seat == diary.seat && entry.author == "player";
    let is_of = |entry: &Entry, sent: &Sent| {
        entry.ask == sent.ask && *entry.command.as_ref().unwrap_or(&Value::Null) == sent.command
    };
    for sent in &diary.commands {
        let own = journal.iter().filter(is_own);
        let seqs: Vec<u32> = own.filter(|entry| is_of(entry, sent)).map(|it| it.seq).collect();
        for reply in &sent.replies {
            match reply.as_ref().map_err(String::as_str) {
                Ok(seq) => {
                    require!(seqs == [*seq], "{sent:?} is acknowledged, and stored at {seqs:?}")
                }
                Err("stale_ask" | "match_over") => {
                    require!(seqs.is_empty(), "{sent:?} is refused, and stored at {seqs:?}");
                }
                // A choice can lapse while its ask stays open, and a late copy may find it legal again.
                Err("illegal_command") => {}
                Err(_) => return Err(format!("{sent:?} has a reply that it should never get")),
            }
        }
        let is_acknowledged = sent.replies.iter().any(Result::is_ok);
        counts.acknowledged += usize::from(is_acknowledged);
        counts.refused += usize::from(!is_acknowledged);
        counts.resent += usize::from(sent.attempts > sent.replies.len());
    }
    for entry in journal.iter().filter(is_own) {
        require!(diary.commands.iter().any(|sent| is_of(entry, sent)), "nobody sent {entry:?}");
    }
    Ok(())
}

/// What a viewer should be told of this moment, with the last entry's events.
fn frame(game: &dyn AnyMatch, seat: Option<u8>) -> Result<Message, Fault> {
    let seat = seat.map(Seat::new);
    let prompt = seat.map(|seat| game.prompt(seat)).transpose()?.flatten();
    Ok(Message {
        status: if game.outcome().is_some() { "finished" } else { "playing" }.to_owned(),
        view: Some(game.view(seat)?),
        events: game.events(seat)?,
        waiting: game.waiting().iter().map(Seat::number).collect(),
        result: json!(game.outcome().map(|outcome| json!({"ranks": outcome.ranks()}))),
        ask: prompt.map(|it| Ask {
            id: it.head.id,
            kind: it.kind,
            optional: it.head.optional,
            choices: it.choices,
            default: it.default,
            forms: it.forms,
        }),
        ..Message::default()
    })
}

/// `replay` has a frame for each seq.
fn check_frames(diary: &Diary, replay: &[Message]) -> Result<(), String> {
    let parts = |it: &Message| {
        let ask = it.ask.as_ref().map(|it| {
            let texts = [Some(&it.choices), it.default.as_ref(), Some(&it.forms)];
            format!(
                "{} {} {} {:?}",
                it.id,
                it.kind,
                it.optional,
                texts.map(|it| it.map(|it| it.get()))
            )
        });
        [
            ("view", it.view.as_ref().map(ToString::to_string)),
            ("ask", ask),
            ("status", Some(format!("{} {:?} {}", it.status, it.waiting, it.result))),
        ]
    };
    let mut told = 0;
    for seen in &diary.frames {
        let seq = seen.seq as usize;
        require!(seq < replay.len() && seq + 1 >= told, "frame {seq} is out of place");
        for ((part, found), (_, due)) in parts(seen).into_iter().zip(parts(&replay[seq])) {
            require!(found == due, "frame {seq} has the {part} {found:?}, not {due:?}");
        }
        let due = replay[told..=seq].iter().flat_map(|frame| &frame.events);
        let (found, due) = (texts(&seen.events), texts(due));
        require!(found == due, "frame {seq} has the events {found:?}, not {due:?}");
        told = seq + 1;
    }
    require!(told == replay.len(), "it was not told of the end, but only of {told} moments");
    Ok(())
}

fn texts<'a>(events: impl IntoIterator<Item = &'a Box<RawValue>>) -> Vec<&'a str> {
    events.into_iter().map(|event| event.get()).collect()
}

pub(crate) fn count<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

impl fmt::Display for AuditCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { entries, acknowledged, resent, refused, frames, reconnections } = self;
        writeln!(f, "entries: {}\n  {entries:?}", entries.values().sum::<usize>())?;
        writeln!(f, "commands acknowledged: {acknowledged}; refused: {refused}")?;
        writeln!(f, "commands sent again for want of a reply: {resent}")?;
        write!(f, "frames: {frames}\nsockets opened again: {reconnections}")
    }
}
