//! The one place where frames are made. Only a view and events with an audience get into one.

use rondel_engine::erased::AnyMatch;
use rondel_engine::{Fault, Seat};
use rondel_protocol::{Ask, Frame, Json, MatchResult, RunningClock};
use rondel_store::{Status, StoredMatch};

use super::quotas::is_too_long;
use super::roster::wire_status;

/// A moment of a match, now or in its history.
pub(super) struct Moment<'a> {
    pub stored: &'a StoredMatch,
    pub status: Status,
    /// Absent before the start and after a failure.
    pub game: Option<&'a dyn AnyMatch>,
    pub clocks: Vec<RunningClock>,
    pub paused: bool,
}

impl Moment<'_> {
    /// The frame of the viewer in `seat`, as yet without events or the list of seats.
    pub(super) fn frame(&self, seat: Option<u8>) -> Result<Frame, Fault> {
        let Self { stored, status, game, clocks, paused } = self;
        let playing = game.filter(|_| *status == Status::Playing);
        let prompt = match (playing, seat) {
            (Some(game), Some(seat)) => game.prompt(Seat::new(seat))?,
            _ => None,
        };
        let own_clock = clocks.iter().find(|clock| Some(clock.seat) == seat);
        let outcome = game.and_then(|game| game.outcome());
        let failure = stored.progress.failure.as_ref().filter(|_| *status == Status::Failed);
        Ok(Frame {
            match_id: stored.header.id,
            seat,
            seq: game.map_or(stored.progress.seq, |game| game.seq()),
            status: wire_status(*status),
            view: game.map(|game| game.view(seat.map(Seat::new))).transpose()?.map(Json::from),
            events: Vec::new(),
            waiting: playing.iter().flat_map(|game| game.waiting()).map(Seat::number).collect(),
            result: outcome.map(|outcome| MatchResult { ranks: outcome.ranks().to_vec() }),
            ask: prompt.map(|prompt| Ask {
                id: prompt.head.id,
                kind: prompt.kind,
                optional: prompt.head.optional,
                remaining_ms: own_clock.map(|clock| clock.remaining_ms),
                choices: prompt.choices.into(),
                default: prompt.default.map(Json::from),
                forms: prompt.forms.into(),
            }),
            clocks: clocks.clone(),
            seats: None,
            practice: stored.header.practice.is_some(),
            paused: *paused,
            can_take_back: playing
                .filter(|_| !stored.header.rated)
                .zip(seat)
                .is_some_and(|(game, seat)| game.check_takeback(Seat::new(seat)).is_ok()),
            too_long: *status == Status::Abandoned && is_too_long(stored),
            failed_entry: failure.map(|failure| failure.entry),
        })
    }

    /// That frame with the last entry's events.
    pub(super) fn frame_with_events(&self, seat: Option<u8>) -> Result<Frame, Fault> {
        let events = self.game.map(|game| events(game, seat)).transpose()?.unwrap_or_default();
        Ok(Frame { events, ..self.frame(seat)? })
    }
}

pub(super) fn events(game: &dyn AnyMatch, seat: Option<u8>) -> Result<Vec<Json>, Fault> {
    Ok(game.events(seat.map(Seat::new))?.into_iter().map(Json::from).collect())
}
