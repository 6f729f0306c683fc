//! A new match from a position of one that has ended. It carries the way there as a prologue in its
//! own terms, and so depends on nothing else of that match.

use rondel_engine::{Fault, Practice, Seat, Seats, Seed, Terms};
use rondel_model::{Header, SeatRow, StoredMatch};
use rondel_protocol::{Code, Error};
use serde_json::Value;

use crate::Journal;
use crate::errors::{Result, check_range, not_started, rules_broke};
use crate::journal::{not_undone, parse_input, terms};
use crate::limits::{PROLOGUE_BYTES, PROLOGUE_ENTRIES};

/// Where a match that plays on starts.
pub struct Position {
    /// With the prologue, and the new seed.
    pub terms: Terms<Value>,
    pub standing: Seats,
}

/// The entry of another match from which this one plays on, if it does.
pub fn played_on_from(header: &Header) -> Option<u32> {
    let rest = header.practice.as_ref()?.strip_prefix(r#"{"prologue":{"entry":"#)?;
    rest.split_once(',')?.0.parse().ok()
}

/// As a header holds it, and as [`played_on_from`] expects it.
pub(crate) fn practice_text(practice: &Practice) -> String {
    serde_json::to_string(practice).expect("a practice is JSON")
}

/// Refuses what takes no replay to refuse. The new match's record has this one's seed and secrets,
/// so it must be one whose record is public.
pub fn check_entry(stored: &StoredMatch, entry: u32) -> Result<()> {
    let progress = &stored.progress;
    if !progress.status.has_ended() {
        let message = format!("the match is {}; it must end first", progress.status.name());
        return Err(Code::MatchNotOver.because(message));
    }
    progress.started_at.ok_or_else(not_started)?;
    check_range("entry", entry, 0..=progress.seq)?;
    if entry == progress.seq && progress.ranks.is_some() {
        let message = format!("the match is over at entry {entry}; play on from an earlier one");
        return Err(Code::IllegalCommand.because(message).keyed("play_on_over"));
    }
    if entry > PROLOGUE_ENTRIES { Err(too_long()) } else { Ok(()) }
}

/// The position after the journal's last entry, with luck from `seed`. It takes a replay.
pub fn position(journal: &Journal, seed: Seed) -> Result<Position> {
    let broke = |fault: Fault| rules_broke(&journal.stored.header.game, &fault);
    let terms = terms(&journal.stored).map_err(broke)?;
    let earlier = terms.practice.as_ref().map_or(0, Practice::prologue_length);
    if earlier + journal.last as usize > PROLOGUE_ENTRIES as usize {
        return Err(too_long());
    }
    let game = journal.replay(u32::MAX, |_, _| Ok(())).map_err(broke)?;
    let kept = not_undone(&journal.entries).map_err(broke)?.into_iter();
    let inputs = kept.map(|it| parse_input(it.seq, it.kind, it.seat, it.command.as_deref()));
    let inputs = inputs.collect::<Result<Vec<_>, _>>().map_err(broke)?;
    let (standing, redraw) = (game.standing(), game.unseen_redraw(seed));
    let terms = terms.play_on((journal.last, inputs), seed, redraw);
    if terms.practice.iter().any(|it| practice_text(it).len() > PROLOGUE_BYTES) {
        return Err(too_long());
    }
    Ok(Position { terms, standing })
}

impl Position {
    pub fn is_out(&self, seat: u8) -> bool {
        !self.standing.contains(Seat::new(seat))
    }

    /// Gives each seat that is out to this bot, which is never asked anything.
    pub fn fill_out_seats(&self, seats: &mut [SeatRow], bot: &str) -> Result<()> {
        let count = self.terms.seats;
        if seats.len() != usize::from(count) {
            let message = format!("that position has {count} seats, not {}", seats.len());
            return Err(Code::BadRequest.because(message));
        }
        for (seat, row) in (0..).zip(seats).filter(|(seat, _)| self.is_out(*seat)) {
            if row.player.is_some() {
                let message = format!("seat {seat} is already out at that entry");
                return Err(Code::BadRequest.because(message).keyed("already_out"));
            }
            *row = SeatRow { bot: Some(bot.to_owned()), out: true, ..SeatRow::default() };
        }
        Ok(())
    }
}

/// Refuses new seats that do not fit the position from which a table plays on.
pub(crate) fn check_seats(stored: &StoredMatch, seats: &[SeatRow]) -> Result<()> {
    let are_alike = stored.seats.iter().map(|it| it.out).eq(seats.iter().map(|it| it.out));
    if are_alike || played_on_from(&stored.header).is_none() {
        return Ok(());
    }
    Err(fixed("play_on_seats", "its seats, each of which must be taken unless it is out"))
}

pub(crate) fn fixed(key: &str, what: &str) -> Error {
    let message = format!("a match that plays on from another keeps {what}");
    Code::IllegalCommand.because(message).keyed(key)
}

fn too_long() -> Error {
    let message = format!(
        "a match can play on from at most {PROLOGUE_ENTRIES} entries, and {} KiB of them",
        PROLOGUE_BYTES / 1024
    );
    Code::TooLarge.because(message).keyed("play_on_too_long").with("max", PROLOGUE_ENTRIES)
}
