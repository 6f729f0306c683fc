//! The waiting room: who takes which seat before a match starts. Each request is turned into a
//! `Reseating`, or into nothing if it has been done already.

pub mod join_code;
mod reseating;
mod terms;

use rondel_engine::erased::AnyGame;
use rondel_model::{Millis, Player, SeatRow, Status, StoredMatch};
use rondel_protocol::{Code, Error, HeldSeat, SeatChange, SeatSpec};
use uuid::Uuid;

use crate::Notice;
use crate::errors::{Result, bot_away, check_not_over, removed};
use crate::roster::{holder, is_open, occupant, seat_of};
use crate::state::State;
use crate::text::check_name;
pub(crate) use reseating::Reseating;
pub(crate) use terms::change_terms;
pub use terms::{check_terms_may_change, fit_seats};

/// Seats a player in all that is kept for them, or else in the first seat that is open to all.
pub(crate) fn join(
    stored: &StoredMatch,
    player: &Player,
    code: Option<&str>,
) -> Result<(u8, Option<Reseating>)> {
    if let Some(seat) = seat_of(stored, player.id) {
        return Ok((seat, None));
    }
    check_not_over(stored)?;
    let mut seats = stored.seats.clone();
    let is_kept = |seat: &usize| is_kept_for(&seats[*seat], player.id);
    let mut taken: Vec<_> = (0..seats.len()).filter(is_kept).collect();
    if taken.is_empty() {
        taken.push(free_seat(stored, player.id, code)?);
    }
    for seat in &taken {
        (seats[*seat].player, seats[*seat].kept_for) = (Some(player.clone()), None);
    }
    Ok((taken[0] as u8, Some(seats.into())))
}

pub(crate) fn change(
    stored: &StoredMatch,
    host: &Player,
    (change, invitee): (&SeatChange, &Option<Player>),
    rules: &dyn AnyGame,
) -> Result<Reseating> {
    let mut seats = seats_as_seen(stored, host.id, change.count())?;
    if let Some(invitee) = invitee {
        check_absent(&seats, invitee)?;
    }
    let row = |spec| -> Result<_> {
        Ok(SeatRow { kept_for: invitee.clone(), ..seat_row(spec, host, rules)? })
    };
    let (place, seen, replacement) = match change {
        SeatChange::Add { seat, .. } => {
            seats.push(row(seat)?);
            return Ok(seats.into());
        }
        SeatChange::Set { seat, holder, to, .. } => (usize::from(*seat), *holder, Some(row(to)?)),
        SeatChange::Remove { seat, holder, .. } => (usize::from(*seat), *holder, None),
        _ => return Err(Code::BadRequest.because("this server knows no such change")),
    };
    if seats.get(place).map(holder) != Some(seen) {
        return Err(look_again());
    }
    seats.splice(place..=place, replacement);
    Ok(Reseating { barred: seen.filter(|guest| *guest != host.id), ..seats.into() })
}

/// Refuses to invite somebody who has a seat, or for whom one is kept.
pub fn check_absent(seats: &[SeatRow], invitee: &Player) -> Result<()> {
    if seats.iter().all(|row| occupant(row) != Some(invitee.id)) {
        return Ok(());
    }
    let message = format!("{} already has a seat or an invitation here", invitee.name);
    Err(Code::IllegalCommand.because(message).keyed("invitee_present").with("name", &*invitee.name))
}

/// Keeps a free seat for an outside bot.
pub(crate) fn invite(
    stored: &StoredMatch,
    host: Uuid,
    (seat, count): (u8, Option<u8>),
    game: &str,
    bot: &Result<Player>,
) -> Result<Reseating> {
    let mut seats = seats_as_seen(stored, host, count)?;
    if seats.get(usize::from(seat)) != Some(&SeatRow::default()) {
        return Err(look_again());
    }
    let bot = if game == stored.header.game { bot.clone()? } else { return Err(bot_away()) };
    if seats.iter().any(|row| occupant(row) == Some(bot.id)) {
        let message = "that bot already has a seat or an invitation here";
        return Err(Code::IllegalCommand.because(message).keyed("bot_present"));
    }
    seats[usize::from(seat)].kept_for = Some(bot);
    Ok(seats.into())
}

/// Opens the seats that are kept for a player, by an invitation or for a rematch.
pub(crate) fn decline(stored: &StoredMatch, player: Uuid) -> Option<Reseating> {
    let is_kept = |row: &SeatRow| is_kept_for(row, player);
    let is_waiting = stored.progress.status == Status::Waiting;
    (is_waiting && stored.seats.iter().any(is_kept)).then(|| opened(&stored.seats, is_kept).into())
}

/// Starts with those who are present.
pub(crate) fn start(stored: &StoredMatch, host: Uuid) -> Result<Option<Reseating>> {
    check_host(stored, host)?;
    if stored.progress.status == Status::Playing {
        return Ok(None);
    }
    check_waiting(stored)?;
    Ok(Some(Vec::from_iter(stored.seats.iter().filter(|it| !is_open(it)).cloned()).into()))
}

/// False if it has been cancelled already.
pub(crate) fn may_cancel(stored: &StoredMatch, host: Uuid) -> Result<bool> {
    check_host(stored, host)?;
    if stored.progress.status == Status::Abandoned && stored.progress.started_at.is_none() {
        return Ok(false);
    }
    check_waiting(stored).map(|()| true)
}

/// A host who leaves passes the table on.
pub(crate) fn leave(stored: &StoredMatch, player: Uuid) -> Result<Option<Reseating>> {
    check_waiting(stored)?;
    let is_own = |row: &SeatRow| holder(row) == Some(player);
    let is_here = stored.seats.iter().any(is_own) || stored.progress.host_queue.contains(&player);
    Ok(is_here.then(|| Reseating { leavers: vec![player], ..opened(&stored.seats, is_own).into() }))
}

/// Opens the seats of those who have `gone` for good, and cancels a table that has no other host.
pub(crate) fn clear_table(state: &mut State, gone: &[Uuid], now: Millis) -> Result<()> {
    let stored = &state.stored;
    let seats = opened(&stored.seats, |row| occupant(row).is_some_and(|it| gone.contains(&it)));
    let has_person = seats.iter().any(|row| row.player.as_ref().is_some_and(|it| !it.bot));
    let has_host = has_person || stored.progress.host_queue.iter().any(|it| !gone.contains(it));
    if !has_host && gone.contains(&stored.header.creator) {
        state.abandon();
        return Ok(());
    }
    Reseating { leavers: gone.to_vec(), ..seats.into() }.apply(state, &Ok(()), now)
}

pub fn seat_row(spec: &SeatSpec, creator: &Player, rules: &dyn AnyGame) -> Result<SeatRow> {
    match spec {
        SeatSpec::Me => Ok(SeatRow { player: Some(creator.clone()), ..SeatRow::default() }),
        SeatSpec::Beside(name) => Ok(SeatRow {
            label: Some(check_name(name)?),
            ..seat_row(&SeatSpec::Me, creator, rules)?
        }),
        SeatSpec::Bot(name) if rules.bot_names().contains(&name.as_str()) => {
            Ok(SeatRow { bot: Some(name.clone()), ..SeatRow::default() })
        }
        SeatSpec::Bot(name) => {
            let (game, bots) = (&rules.about().id, rules.bot_names().join(", "));
            Err(Code::BadRequest.because(format!("{game} has no bot {name:?}; try {bots}")))
        }
        _ => Ok(SeatRow::default()),
    }
}

/// The seats that players have lost, and then those that they have gained.
pub fn seat_notices(match_id: Uuid, before: &[SeatRow], after: &[SeatRow]) -> Vec<Notice> {
    let only_in = |these: &[SeatRow], others: &[SeatRow], notice: fn(Uuid, HeldSeat) -> Notice| {
        let each = (0..).zip(these).filter_map(|(seat, row)| {
            let other = others.get(usize::from(seat)).and_then(holder);
            Some(notice(holder(row).filter(|it| Some(*it) != other)?, HeldSeat { match_id, seat }))
        });
        each.collect::<Vec<_>>()
    };
    let lost = only_in(before, after, |player, seat| Notice::Unseated { player, seat });
    [lost, only_in(after, before, |player, seat| Notice::Seated { player, seat })].concat()
}

/// Tells a player again of the seats that they still have to play.
pub fn reminders(stored: &StoredMatch, player: Uuid) -> Vec<Notice> {
    let seats = (0..).zip(&stored.seats).filter(|_| stored.progress.status.is_unfinished());
    let own = seats.filter(|(_, row)| holder(row) == Some(player) && !row.out);
    let match_id = stored.header.id;
    own.map(|(seat, _)| Notice::Seated { player, seat: HeldSeat { match_id, seat } }).collect()
}

/// The seats, with those that `is_left` picks open to all.
fn opened(seats: &[SeatRow], is_left: impl Fn(&SeatRow) -> bool) -> Vec<SeatRow> {
    seats.iter().map(|row| if is_left(row) { SeatRow::default() } else { row.clone() }).collect()
}

pub fn is_kept_for(row: &SeatRow, player: Uuid) -> bool {
    row.kept_for.as_ref().is_some_and(|it| it.id == player)
}

/// The seats, for a host who saw `count` of them.
fn seats_as_seen(stored: &StoredMatch, host: Uuid, count: Option<u8>) -> Result<Vec<SeatRow>> {
    check_host(stored, host)?;
    check_waiting(stored)?;
    if count.is_some_and(|count| usize::from(count) != stored.seats.len()) {
        return Err(look_again());
    }
    Ok(stored.seats.clone())
}

fn look_again() -> Error {
    let message = "the seats are not as you saw them; look again";
    Code::IllegalCommand.because(message).keyed("seat_changed")
}

fn free_seat(stored: &StoredMatch, player: Uuid, code: Option<&str>) -> Result<usize> {
    let seats = &stored.seats;
    let is_given = |hash| code.is_some_and(|code| join_code::accepts(hash, code));
    let refusal = match seats.iter().position(|seat| is_open(seat) && seat.kept_for.is_none()) {
        None if seats.iter().any(is_open) => {
            Code::MatchFull.because("every open seat is kept for somebody else").keyed("seat_kept")
        }
        None => Code::MatchFull.because("every seat of this match is taken"),
        Some(_) if stored.progress.removed.contains(&player) => removed(),
        Some(_) if stored.header.join_code.is_some_and(|it| !is_given(it)) => {
            let message = "this match seats only those who give its join code";
            Code::NotYourSeat.because(message).keyed("wrong_code")
        }
        Some(seat) => return Ok(seat),
    };
    Err(refusal)
}

pub fn check_host(stored: &StoredMatch, player: Uuid) -> Result<()> {
    if stored.host() != player {
        let message = "only a match's host, who is its creator until they leave, may do that";
        return Err(Code::NotYourSeat.because(message).keyed("not_creator"));
    }
    Ok(())
}

fn check_waiting(stored: &StoredMatch) -> Result<()> {
    check_not_over(stored)?;
    if stored.progress.status != Status::Waiting {
        return Err(Code::IllegalCommand.because("the match has started").keyed("already_started"));
    }
    Ok(())
}
