//! Who sits in a match, and who may act for a seat.

use rondel_engine::Seed;
use rondel_model::{Consent, Header, RatingChange, SeatRow, Status, StoredMatch};
use rondel_protocol::{self as wire, BoardInfo, Clock, Code, MatchResult, SeatInfo, Summary};
use uuid::Uuid;

use crate::errors::{Result, no_token};
use crate::limits::ENTRIES;
use crate::play_on::played_on_from;

/// After the clock has answered this many asks in a row, a bot takes the seat.
const MISSES_FOR_STAND_IN: u8 = 2;

pub fn has_stand_in(seat: &SeatRow) -> bool {
    seat.misses >= MISSES_FOR_STAND_IN
}

pub(crate) fn is_played_by_bot(seat: &SeatRow) -> bool {
    seat.bot.is_some() || has_stand_in(seat)
}

pub fn is_open(seat: &SeatRow) -> bool {
    seat.player.is_none() && seat.bot.is_none()
}

pub fn name(seat: &SeatRow) -> Option<String> {
    let person = seat.player.as_ref().or(seat.kept_for.as_ref()).map(|player| &player.name);
    seat.label.as_ref().or(person).or(seat.bot.as_ref()).cloned()
}

pub fn holder(seat: &SeatRow) -> Option<Uuid> {
    seat.player.as_ref().map(|player| player.id)
}

/// The player who holds the seat, or for whom it is kept.
pub(crate) fn occupant(seat: &SeatRow) -> Option<Uuid> {
    seat.player.as_ref().or(seat.kept_for.as_ref()).map(|player| player.id)
}

/// The player's first seat.
pub fn seat_of(stored: &StoredMatch, player: Uuid) -> Option<u8> {
    stored.seats.iter().position(|seat| holder(seat) == Some(player)).map(|seat| seat as u8)
}

/// Anyone may be a spectator, and only a seat's player may be that seat.
pub fn check_seat(stored: &StoredMatch, player: Option<Uuid>, seat: Option<u8>) -> Result<()> {
    let Some(seat) = seat else { return Ok(()) };
    let player = player.ok_or_else(no_token)?;
    if stored.seats.get(usize::from(seat)).and_then(holder) == Some(player) {
        Ok(())
    } else {
        Err(Code::NotYourSeat.because(format!("seat {seat} of this match is not yours")))
    }
}

pub fn has_only_bots_standing(stored: &StoredMatch) -> bool {
    stored.seats.iter().all(|seat| seat.bot.is_some() || seat.out)
}

pub(crate) fn is_too_long(stored: &StoredMatch) -> bool {
    stored.progress.status == Status::Abandoned && stored.progress.seq >= ENTRIES
}

pub fn board_of(header: &Header) -> Option<BoardInfo> {
    serde_json::from_str(header.board.as_ref()?).ok()
}

pub(crate) fn seat_infos(seats: &[SeatRow]) -> Vec<SeatInfo> {
    let info = |seat: &SeatRow| SeatInfo {
        player: holder(seat),
        bot: seat.bot.clone(),
        name: name(seat),
        stand_in: has_stand_in(seat) && !seat.out && !seat.has_forfeited(),
        out: seat.out,
        kept_for: seat.kept_for.as_ref().map(|player| player.id),
        takeback: seat.takeback.map(|consent| match consent {
            Consent::Asks => wire::Consent::Asks,
            Consent::Agrees => wire::Consent::Agrees,
        }),
        outside_bot: seat.player.iter().chain(&seat.kept_for).any(|player| player.bot),
        account: seat.player.iter().chain(&seat.kept_for).any(|player| player.account.is_some()),
        wants_pause: seat.wants_pause && !seat.out,
    };
    seats.iter().map(info).collect()
}

pub(crate) fn wire_status(status: Status) -> wire::Status {
    match status {
        Status::Waiting => wire::Status::Waiting,
        Status::Playing => wire::Status::Playing,
        Status::Finished => wire::Status::Finished,
        Status::Abandoned => wire::Status::Abandoned,
        Status::Failed => wire::Status::Failed,
    }
}

pub fn clock(header: &Header) -> Option<Clock> {
    header.ask_seconds.map(|ask_seconds| Clock { ask_seconds, bank_seconds: header.bank_seconds })
}

fn rating_change(&RatingChange { seat, before, after }: &RatingChange) -> wire::RatingChange {
    wire::RatingChange { seat, before, after }
}

pub fn summary(stored: &StoredMatch) -> Summary {
    let StoredMatch { header, progress, seats, .. } = stored;
    Summary {
        id: header.id,
        game: header.game.clone(),
        source_sha256: header.source.map(hex::encode),
        board: board_of(header),
        status: wire_status(progress.status),
        seq: progress.seq,
        practice: header.practice.is_some(),
        played_on_from: played_on_from(header),
        rated: header.rated,
        rating_changes: stored.rating_changes.iter().map(rating_change).collect(),
        seed_sha256: Seed::new(header.seed).commitment(),
        result: progress.ranks.clone().map(|ranks| MatchResult { ranks }),
        seats: seat_infos(seats),
        waiting: (0..seats.len() as u8).filter(|seat| progress.waiting >> seat & 1 == 1).collect(),
        paused: progress.paused_at.is_some() && progress.status == Status::Playing,
        rematch: stored.rematch,
        tournament: header.tournament.as_ref().map(|it| wire::MatchTournament {
            id: it.id,
            name: it.name.clone(),
            round: it.table.round,
        }),
        creator: header.creator,
        host: stored.host(),
        options: serde_json::from_str(&header.options).unwrap_or_default(),
        clock: clock(header),
        bot_pace_ms: header.bot_pace_ms,
        listed: header.listed,
        needs_code: header.join_code.is_some(),
        created_at: header.created_at,
        started_at: progress.started_at,
        too_long: is_too_long(stored),
        failed_entry: progress.failure.as_ref().map(|failure| failure.entry),
    }
}
