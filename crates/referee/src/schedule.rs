//! What a match does next when nobody sends it anything: bots, clocks, timers and giving up.

use std::time::Duration;

use rondel_engine::Seat;
use rondel_model::{Author, Millis, SeatRow, Status, StoredMatch};

use crate::limits::UNTIMED_ABSENCE;
use crate::roster::{has_stand_in, holder, is_played_by_bot, occupant};
use crate::state::{Move, State};
use crate::{bots, orders, seating};

/// Of two things that are due together, the earlier variant goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Due {
    /// Players who will never come are taken from a table that has not started.
    ClearTable,
    /// A seat of a competitive match has made all the entries that it may.
    Forfeit(u8),
    /// A standing order answers the seat's ask.
    Order(u8),
    /// The bots with optional asks may answer them.
    BotsLook,
    Bot(u8),
    Timeout(u8),
    Timer,
    Abandon,
}

pub(crate) fn next_due(state: &State, with_bots: bool) -> Option<(Millis, Due)> {
    let State { config, stored, clocks, .. } = state;
    let progress = &stored.progress;
    let last_sign_of_life =
        progress.paused_at.max(progress.resumed_at).unwrap_or(0).max(state.last_entry_at);
    let after = |wait: Duration, since| clocks.wait_ends(wait.as_millis() as Millis, since);
    let abandon = |wait| (after(wait, last_sign_of_life), Due::Abandon);
    match state.status() {
        Status::Waiting if waits_for_the_gone(stored) => return Some((0, Due::ClearTable)),
        Status::Waiting => return Some(abandon(config.unfilled)),
        Status::Playing if state.is_paused() => return Some(abandon(config.deserted)),
        Status::Playing => {}
        Status::Finished | Status::Abandoned | Status::Failed => return None,
    }
    let pace = Millis::from(stored.header.bot_pace_ms);
    let seats = (0..).zip(&stored.seats).filter_map(|(seat, row)| {
        if !row.out && state.forfeits.as_ref().is_some_and(|it| it.has_used_its_share(seat)) {
            Some((state.last_entry_at, Due::Forfeit(seat)))
        } else if state.ordered.contains_key(&seat) {
            Some((state.last_entry_at, Due::Order(seat)))
        } else if is_played_by_bot(row) {
            let asked_at = clocks.asked_since(seat).filter(|_| with_bots)?;
            Some((clocks.wait_ends(pace, asked_at), Due::Bot(seat)))
        } else if is_deserted(stored, row) || has_not_come(state, seat) {
            Some((clocks.asked_since(seat)?, Due::Timeout(seat)))
        } else if stored.header.tournament.is_some() && clocks.runs_out(seat).is_none() {
            Some((after(UNTIMED_ABSENCE, clocks.asked_since(seat)?), Due::Timeout(seat)))
        } else {
            Some((clocks.runs_out(seat)?, Due::Timeout(seat)))
        }
    });
    let look = state.bots_look_at.filter(|_| with_bots && bots::onlookers(state).next().is_some());
    let mut people = stored.seats.iter().filter(|row| row.bot.is_none() && !row.out).peekable();
    let all_away = people.peek().is_some() && people.all(has_stand_in);
    let last_seen = state.people_last_seen_at.max(progress.resumed_at.unwrap_or(0));
    let others = [
        (look, Due::BotsLook),
        (clocks.timer_ends(), Due::Timer),
        (all_away.then(|| after(config.left_to_stand_ins, last_seen)), Due::Abandon),
    ];
    let others = others.into_iter().filter_map(|(at, due)| Some((at?, due)));
    seats.chain(others).min().or_else(|| Some(abandon(config.deserted)))
}

pub(crate) fn act(state: &mut State, due: Due, now: Millis) {
    // Asks that it closes are charged up to when it fell due, however late it is handled.
    let due_at =
        next_due(state, false).filter(|(_, it)| *it == due).map_or(now, |(at, _)| at.min(now));
    let times = (due_at, now);
    let resigns = |seat| state.forfeits.as_ref().is_some_and(|it| it.next_timeout_resigns(seat));
    match due {
        Due::Abandon => state.abandon(),
        Due::ClearTable => {
            // A table that cannot be cleared would be due again at once.
            if seating::clear_table(state, &state.stored.gone.clone(), now).is_err() {
                state.abandon();
            }
        }
        Due::Order(seat) => orders::follow(state, seat, now),
        Due::Timer => play(state, Move::TIMER, times),
        Due::Forfeit(seat) => play(state, Move::leave(seat, Author::Clock), times),
        Due::Timeout(seat) if forfeits_its_table(state, seat, resigns(seat)) => {
            if !resigns(seat) && must_try_the_other(state, seat) {
                play_default(state, seat, Author::Clock, times);
            } else {
                forfeit(state, seat, times);
            }
        }
        Due::Timeout(seat) if resigns(seat) => play(state, Move::leave(seat, Author::Clock), times),
        Due::Timeout(seat) => play_default(state, seat, Author::Clock, times),
        Due::Bot(_) | Due::BotsLook => bots::consult(state, due, now),
    }
}

/// Whether a seat whose time has run out is a tournament's entrant who has not come, or has left.
fn forfeits_its_table(state: &State, seat: u8, is_second_absence: bool) -> bool {
    let State { stored, clocks, .. } = state;
    let is_gone = is_deserted(stored, &stored.seats[usize::from(seat)]);
    stored.header.tournament.is_some()
        && (is_second_absence || is_gone || clocks.awaits_first_move(seat) || !clocks.is_timed())
}

/// Whether the clock has made the first move of a tournament's entrant, who has made none since.
fn has_not_come(state: &State, seat: u8) -> bool {
    state.stored.seats[usize::from(seat)].misses > 0 && state.clocks.awaits_first_move(seat)
}

/// The only other seat that is still playing, if it is an entrant's who has yet to turn up.
fn unseen_opponent(state: &State, seat: u8) -> Option<u8> {
    let rows = (0u8..).zip(&state.stored.seats);
    let mut others = rows.filter(|(other, row)| *other != seat && !row.out);
    let (other, row) = others.next()?;
    let is_unseen = row.bot.is_none() && state.clocks.awaits_first_move(other);
    (is_unseen && others.next().is_none()).then_some(other)
}

/// Whether a forfeit now would give the match to an entrant who may not be there either. The clock
/// then moves for the seat, until that entrant has been asked.
fn must_try_the_other(state: &State, seat: u8) -> bool {
    let State { stored, clocks, .. } = state;
    let is_untried = |other: u8| {
        let is_asked = clocks.asked_since(other).is_some();
        !has_not_come(state, other) && (!is_asked || has_not_come(state, seat))
    };
    clocks.awaits_first_move(seat)
        && !is_deserted(stored, &stored.seats[usize::from(seat)])
        && unseen_opponent(state, seat).is_some_and(is_untried)
}

/// Resigns the seat. The last one left forfeits too, if its time to turn up has run out.
fn forfeit(state: &mut State, seat: u8, times: (Millis, Millis)) {
    let other = unseen_opponent(state, seat).filter(|other| {
        has_not_come(state, *other) || state.clocks.runs_out(*other).is_some_and(|it| it <= times.0)
    });
    play(state, Move::leave(seat, Author::Clock), times);
    if state.status() != Status::Failed {
        state.set_misses(seat, SeatRow::FORFEITED);
    }
    if let Some(other) = other.filter(|_| state.status() == Status::Finished) {
        state.set_misses(other, SeatRow::FORFEITED);
    }
}

/// Plays an input that nobody asked for.
pub(crate) fn play(state: &mut State, input: Move<'_>, (due_at, now): (Millis, Millis)) {
    if let Err(rejected) = state.play(input, due_at, now) {
        state.fail_for(input, rejected);
    }
}

pub(crate) fn play_default(state: &mut State, seat: u8, author: Author, times: (Millis, Millis)) {
    match state.game.as_ref().map(|game| game.default_command(Seat::new(seat))) {
        Some(Ok(Some(command))) => play(state, Move::answer(seat, &command, author), times),
        Some(Err(fault)) => state.fail(&fault),
        Some(Ok(None)) | None => {}
    }
}

/// Whether a table that has not started has a seat or a host that will never come.
fn waits_for_the_gone(stored: &StoredMatch) -> bool {
    let mut awaited = stored.seats.iter().filter_map(occupant).chain([stored.host()]);
    awaited.any(|player| stored.gone.contains(&player))
}

/// Whether the seat's player will never come, while somebody else is still playing.
fn is_deserted(stored: &StoredMatch, row: &SeatRow) -> bool {
    let is_gone = |row: &SeatRow| holder(row).map(|player| stored.gone.contains(&player));
    let mut standing = stored.seats.iter().filter(|row| !row.out);
    // A tournament's later rounds are waiting too.
    let is_awaited =
        stored.header.tournament.is_some() || standing.any(|other| is_gone(other) == Some(false));
    is_gone(row) == Some(true) && is_awaited
}
