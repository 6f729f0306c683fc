//! What players ask of a match, checked in the protocol's order: seat, resend, over, stale, legal.

use std::sync::Arc;

use rondel_engine::Rejected;
use rondel_model::{Author, Millis, Player, SeatRow, Status};
use rondel_protocol::Code;

use crate::errors::{check_not_over, match_failed, not_started, paused, refused};
use crate::roster::{check_seat, has_stand_in, holder, occupant};
use crate::seating::{self, Reseating, seat_notices};
use crate::state::{Move, State};
use crate::{Command, FollowUp, Refused, Request, Resend, consent, orders};

type Answer = Result<u32, Refused>;

pub(crate) fn handle(state: &mut State, request: &Request, now: Millis) -> Answer {
    let Request { player, command, arrived_at } = request;
    let (stored, sender, times) = (&state.stored, player.id, (*arrived_at, now));
    if let Command::Answer { seat, .. }
    | Command::Resign { seat }
    | Command::Return { seat }
    | Command::Orders { seat, .. }
    | Command::Takeback { seat, .. } = *command
    {
        check_seat(stored, Some(sender), Some(seat))?;
    }
    let (reseating, room) = match command {
        Command::Answer { seat, ask, command } => {
            return answer(state, *seat, *ask, command.as_str(), times);
        }
        Command::Resign { seat } => return resign(state, *seat, times),
        Command::Return { seat } => return come_back(state, *seat, now),
        &Command::Takeback { seat, seq, wanted } => {
            return match consent::takeback(state, sender, seat, seq, wanted)? {
                Some(asker) => play(state, Move::takeback(asker), times),
                None => Ok(seq),
            };
        }
        Command::Pause(wanted) => return Ok(consent::pause(state, sender, *wanted, times)?),
        Command::Orders { seat, orders } => {
            return Ok(orders::give(state, *seat, orders.as_str())?);
        }
        Command::Hold(wanted) => {
            consent::hold(state, *wanted, now);
            return Ok(state.seq());
        }
        Command::CallOff => {
            if state.status().is_unfinished() {
                state.abandon();
            }
            return Ok(state.seq());
        }
        Command::Withdraw => return withdraw(state, player, times),
        Command::HandOver { heir, has_room } => {
            return hand_over(state, player, heir, *has_room, times);
        }
        Command::Join { code, room } => {
            let (seat, reseating) = seating::join(stored, player, code.as_deref())?;
            if reseating.is_some() {
                room.clone()?;
            } else {
                // The first request may have been stored without anyone being told.
                state.unsaved.notices = seating::reminders(stored, sender);
            }
            return reseat(state, reseating, &Ok(()), now).map(|_| seat.into());
        }
        Command::Cancel => {
            if seating::may_cancel(stored, sender)? {
                state.abandon();
            }
            return Ok(0);
        }
        Command::Seats { change, invitee, room } => {
            (Some(seating::change(stored, player, (change, invitee), &*state.rules)?), room)
        }
        Command::Terms { change, rules, room } => {
            let (old, new) = (&state.rules, rules.as_deref());
            (Some(seating::change_terms(stored, sender, change, old, new)?), room)
        }
        Command::Start { room } => (seating::start(stored, sender)?, room),
        Command::Invite { seat, count, game, bot } => {
            (Some(seating::invite(stored, sender, (*seat, *count), game, bot)?), &Ok(()))
        }
        Command::Decline => (seating::decline(stored, sender), &Ok(())),
        Command::Leave => (seating::leave(stored, sender)?, &Ok(())),
    };
    reseat(state, reseating, room, now)
}

fn reseat(
    state: &mut State,
    reseating: Option<Reseating>,
    room: &crate::errors::Result<()>,
    now: Millis,
) -> Answer {
    reseating.map_or(Ok(()), |it| it.apply(state, room, now))?;
    Ok(0)
}

fn play(state: &mut State, input: Move<'_>, (arrived_at, now): (Millis, Millis)) -> Answer {
    let error = match state.play(input, arrived_at, now) {
        Ok(seq) => return Ok(seq),
        Err(Rejected::Failed(fault)) => {
            let entry = fault.entry;
            state.fail_for(input, fault.into());
            match_failed(entry)
        }
        Err(Rejected::Refused(refusal)) => refused(Code::IllegalCommand, &refusal),
        Err(other) => Code::StaleAsk.because(other.to_string()),
    };
    Err(error.into())
}

fn answer(state: &mut State, seat: u8, ask: u32, text: &str, times: (Millis, Millis)) -> Answer {
    if state.is_open(seat, ask) {
        if state.is_paused() {
            return Err(paused().into());
        }
        return play(state, Move::answer(seat, text, Author::Player), times);
    }
    let stale = || Code::StaleAsk.because(format!("seat {seat} has no open ask with id {ask}"));
    let error = check_not_over(&state.stored).err().unwrap_or_else(stale);
    let command = state.rules.canonical(text).ok();
    let unless = command.map(|it| Resend { seat, ask: Some(ask), command: Some(it) });
    Err(Refused { error, unless })
}

fn resign(state: &mut State, seat: u8, times: (Millis, Millis)) -> Answer {
    let is_out = state.stored.seats[usize::from(seat)].out;
    let resigned = match check_not_over(&state.stored) {
        Err(error) => Err(error.into()),
        Ok(()) if state.status() == Status::Waiting => Err(not_started().into()),
        Ok(()) => play(state, Move::leave(seat, Author::Player), times),
    };
    let unless = is_out.then_some(Resend { seat, ask: None, command: None });
    resigned.map_err(|refused| Refused { unless, ..refused })
}

fn come_back(state: &mut State, seat: u8, now: Millis) -> Answer {
    check_not_over(&state.stored)?;
    if has_stand_in(&state.stored.seats[usize::from(seat)]) {
        state.set_misses(seat, 0);
        // The ask was the stand-in's until now, and in a pause no time runs in any case.
        if !state.is_paused() {
            let mut used = state.clocks.all_used(now);
            used[usize::from(seat)] = 0;
            state.resume(now, used);
        }
    }
    Ok(state.seq())
}

/// Takes a player who is going for good out of the match, at whatever stage it is.
fn withdraw(state: &mut State, player: &Arc<Player>, times: (Millis, Millis)) -> Answer {
    let own_seat = |state: &State| {
        let is_own = |row: &SeatRow| holder(row) == Some(player.id) && !row.out;
        state.stored.seats.iter().position(is_own).filter(|_| state.status() == Status::Playing)
    };
    if state.status() == Status::Waiting {
        seating::clear_table(state, &[player.id], times.1)?;
    } else if let Some(seat) = own_seat(state) {
        play(state, Move::leave(seat as u8, Author::Player), times)?;
        state.unsaved.follow_up = own_seat(state).map(|_| FollowUp::Withdraw(player.clone()));
    }
    Ok(state.seq())
}

/// Puts `heir` in the guest's place. The guest withdraws instead if the heir is playing here too,
/// has been removed, or has no room for another match.
fn hand_over(
    state: &mut State,
    guest: &Arc<Player>,
    heir: &Player,
    has_room: bool,
    times: (Millis, Millis),
) -> Answer {
    let stored = &mut state.stored;
    let sits = |player| stored.seats.iter().any(|it| occupant(it) == Some(player) && !it.out);
    if !has_room || (sits(guest.id) && sits(heir.id)) || stored.progress.removed.contains(&heir.id)
    {
        return withdraw(state, guest, times);
    }
    let before = stored.seats.clone();
    for row in &mut stored.seats {
        let own = row.player.iter_mut().chain(&mut row.kept_for).filter(|it| it.id == guest.id);
        own.for_each(|player| *player = heir.clone());
    }
    let queue = &mut stored.progress.host_queue;
    queue.iter_mut().filter(|it| **it == guest.id).for_each(|it| *it = heir.id);
    state.unsaved.notices = seat_notices(stored.header.id, &before, &stored.seats);
    state.unsaved.roster = true;
    Ok(state.seq())
}
