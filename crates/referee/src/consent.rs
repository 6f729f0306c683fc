//! Pauses and takebacks, which need the consent of every person who is still playing.

use rondel_engine::{Rejected, Seat};
use rondel_model::{Consent, Millis, SeatRow, Status};
use rondel_protocol::Code;
use uuid::Uuid;

use crate::errors::{
    Result, at_a_tournament, check_not_over, not_seated, not_started, paused, refused,
};
use crate::rated::no_takebacks;
use crate::roster::{holder, is_played_by_bot};
use crate::state::State;

pub(crate) fn pause(
    state: &mut State,
    player: Uuid,
    wanted: bool,
    (arrived_at, now): (Millis, Millis),
) -> Result<u32> {
    let is_own = |seat: &SeatRow| holder(seat) == Some(player) && !seat.out;
    if !state.stored.seats.iter().any(is_own) {
        return Err(not_seated());
    }
    check_not_over(&state.stored)?;
    if state.status() == Status::Waiting {
        return Err(not_started());
    }
    if state.stored.header.tournament.is_some() {
        return Err(at_a_tournament("is paused only with the whole tournament"));
    }
    // Anyone may say no for everyone, but yes only for themselves.
    for seat in state.stored.seats.iter_mut().filter(|seat| !wanted || is_own(seat)) {
        state.unsaved.roster |= seat.wants_pause != wanted;
        seat.wants_pause = wanted;
    }
    if state.unsaved.roster {
        settle_pause(state, if wanted { arrived_at } else { now });
    }
    Ok(state.seq())
}

/// Pauses or resumes a tournament's match, whatever its players wish.
pub(crate) fn hold(state: &mut State, wanted: bool, now: Millis) {
    if state.status() == Status::Playing && state.is_paused() != wanted {
        state.stored.seats.iter_mut().for_each(|seat| seat.wants_pause = wanted);
        state.unsaved.roster = true;
        settle_pause(state, now);
    }
}

/// Pauses or resumes by the seats' wishes. An entry can tip them too, by taking a person out.
pub(crate) fn settle_pause(state: &mut State, now: Millis) {
    let standing = || state.stored.seats.iter().filter(|seat| !seat.out);
    let wanted = standing().any(|seat| seat.wants_pause);
    let agreed = || standing().all(|seat| seat.wants_pause || is_played_by_bot(seat));
    match state.stored.progress.paused_at {
        None if wanted && agreed() => {
            // The time used is stored now, or an outage that is dated earlier would give some back.
            state.resume(now, state.clocks.all_used(now));
            state.stored.progress.paused_at = state.stored.progress.resumed_at;
        }
        Some(paused_at) if !wanted => {
            state.stored.progress.paused_at = None;
            state.resume(now, state.clocks.all_used(paused_at));
        }
        _ => {}
    }
}

/// Asks for a takeback at `seq`, or agrees to the one asked for, or says no for everyone. Returns
/// the seat that asked, once all have agreed.
///
/// Server bots never mind, but every person must agree, however long they have been away. Whether a
/// takeback is possible at all is the engine's to say.
pub(crate) fn takeback(
    state: &mut State,
    player: Uuid,
    seat: u8,
    seq: u32,
    wanted: bool,
) -> Result<Option<u8>> {
    check_not_over(&state.stored)?;
    if state.stored.header.rated {
        return Err(no_takebacks());
    }
    if state.stored.header.tournament.is_some() {
        return Err(at_a_tournament("has no takebacks"));
    }
    let game = state.game.as_ref().ok_or_else(not_started)?;
    if state.stored.seats[usize::from(seat)].out {
        return Err(not_seated());
    }
    if seq != game.seq() {
        return Err(Code::StaleAsk.because(format!("the match has moved on from entry {seq}")));
    }
    if !wanted {
        forget_takeback(state);
        return Ok(None);
    }
    if state.is_paused() {
        return Err(paused());
    }
    let seats = &mut state.stored.seats;
    let asked = seats.iter().position(|it| it.takeback == Some(Consent::Asks));
    let asker = asked.map_or(seat, |asker| asker as u8);
    if let Err(Rejected::Refused(refusal)) = game.check_takeback(Seat::new(asker)) {
        return Err(refused(Code::IllegalCommand, &refusal));
    }
    for (number, row) in (0..).zip(seats.iter_mut()).filter(|(_, it)| holder(it) == Some(player)) {
        row.takeback = Some(if number == asker { Consent::Asks } else { Consent::Agrees });
    }
    state.unsaved.roster = true;
    Ok(seats.iter().all(agrees).then_some(asker))
}

/// Whether the player's yes would be the last that a takeback needs.
pub(crate) fn completes_takeback(state: &State, player: Uuid, seat: u8, seq: u32) -> bool {
    let seats = &state.stored.seats;
    let asked = seats.iter().position(|it| it.takeback == Some(Consent::Asks));
    let asker = Seat::new(asked.map_or(seat, |asker| asker as u8));
    let is_allowed =
        state.game.as_ref().is_some_and(|it| it.seq() == seq && it.can_take_back(asker));
    is_allowed
        && !state.stored.header.is_competitive()
        && seats.iter().all(|it| agrees(it) || holder(it) == Some(player))
}

fn agrees(seat: &SeatRow) -> bool {
    seat.bot.is_some() || seat.out || seat.takeback.is_some()
}

pub(crate) fn forget_takeback(state: &mut State) {
    for seat in &mut state.stored.seats {
        state.unsaved.roster |= seat.takeback.take().is_some();
    }
}
