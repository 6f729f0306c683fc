//! The waiting room: who takes which seat before a match starts.

use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_protocol::{Code, Error, SeatChange};
use rondel_store::{Header, Player, SeatRow, Status};
use uuid::Uuid;

use super::actor::{Actor, Setback};
use super::commands::check_not_over;
use super::create::{opening, seat_row};
use super::journal::terms;
use super::live::Live;
use super::people::rated;
use super::players::seat_news;
use super::roster::{holder, is_open, seat_of};
use super::{join_code, now};
use crate::errors::{Result, rules_broke};
use crate::limits;

/// New seats for a match that has not started.
pub(super) struct Reseating {
    pub seats: Vec<SeatRow>,
    /// They give up hosting too.
    pub leavers: Vec<Uuid>,
    /// The host has removed this player, who may not come back.
    pub barred: Option<Uuid>,
    /// New terms to go with them, and the rules that those name.
    pub terms: Option<(Arc<Header>, Arc<dyn AnyGame>)>,
}

impl From<Vec<SeatRow>> for Reseating {
    fn from(seats: Vec<SeatRow>) -> Self {
        Self { seats, leavers: Vec::new(), barred: None, terms: None }
    }
}

impl Actor {
    /// Seats a player in all that is kept for them, or else in the first seat that is open to all.
    pub(super) async fn take_seat(
        &mut self,
        player: &Player,
        code: Option<&str>,
    ) -> Result<u8, Setback> {
        let live = self.load().await?;
        if let Some(seat) = seat_of(&live.stored, player.id) {
            let stored = live.stored.clone();
            self.host.remind_of_seats(&stored, player.id);
            return Ok(seat);
        }
        check_not_over(live)?;
        let mut seats = live.stored.seats.clone();
        let is_kept = |seat: &SeatRow| seat.kept_for.as_ref().is_some_and(|it| it.id == player.id);
        let mut taken: Vec<_> = (0..seats.len()).filter(|seat| is_kept(&seats[*seat])).collect();
        if taken.is_empty() {
            taken.push(free_seat(live, player.id, code)?);
        }
        for seat in &taken {
            (seats[*seat].player, seats[*seat].kept_for) = (Some(player.clone()), None);
        }
        let host = self.host.clone();
        let _match = host.reserve_match(player.id, Some(self.id)).await?;
        self.reseat(seats.into()).await?;
        Ok(taken[0] as u8)
    }

    pub(super) async fn change_seats(
        &mut self,
        host: &Player,
        change: &SeatChange,
    ) -> Result<u32, Setback> {
        let live = self.load_for_host(host.id).await?;
        check_waiting(live)?;
        let mut seats = live.stored.seats.clone();
        let look_again = || {
            let message = "the seats are not as you saw them; look again";
            Code::IllegalCommand.because(message).keyed("seat_changed").into()
        };
        if change.count().is_some_and(|count| usize::from(count) != seats.len()) {
            return Err(look_again());
        }
        let (place, seen, replacement) = match change {
            SeatChange::Add { seat, .. } => {
                seats.push(seat_row(seat, host, &*live.rules)?);
                return self.reseat(seats.into()).await;
            }
            SeatChange::Set { seat, holder, to, .. } => {
                (*seat, *holder, Some(seat_row(to, host, &*live.rules)?))
            }
            SeatChange::Invite { seat, bot, .. } => {
                if seats.get(usize::from(*seat)) != Some(&SeatRow::default()) {
                    return Err(look_again());
                }
                return self.invite(host, *seat, *bot).await;
            }
            SeatChange::Remove { seat, holder, .. } => (*seat, *holder, None),
            _ => return Err(Code::BadRequest.because("this server knows no such change").into()),
        };
        let index = usize::from(place);
        if seats.get(index).map(holder) != Some(seen) {
            return Err(look_again());
        }
        seats.splice(index..=index, replacement);
        let barred = seen.filter(|guest| *guest != host.id);
        self.reseat(Reseating { barred, ..seats.into() }).await
    }

    pub(super) async fn start_with_those_present(&mut self, player: Uuid) -> Result<u32, Setback> {
        let live = self.load_for_host(player).await?;
        if live.status() == Status::Playing {
            return Ok(0);
        }
        check_waiting(live)?;
        let seats = Vec::from_iter(live.stored.seats.iter().filter(|it| !is_open(it)).cloned());
        self.reseat(seats.into()).await
    }

    pub(super) async fn cancel(&mut self, player: Uuid) -> Result<u32, Setback> {
        let live = self.load_for_host(player).await?;
        if live.status() == Status::Abandoned && live.stored.progress.started_at.is_none() {
            return Ok(0);
        }
        check_waiting(live)?;
        self.abandon().await.map(|()| 0)
    }

    /// Makes these the seats, if the game takes that many, and starts the match if none is open.
    pub(super) async fn reseat(&mut self, reseating: Reseating) -> Result<u32, Setback> {
        let Reseating { seats, leavers, barred, terms: new_terms } = reseating;
        let host = self.host.clone();
        let live = self.load().await?;
        let (before, mut stored) = (live.stored.seats.clone(), live.stored.clone());
        if stored.header.rated {
            rated::check_seats(&seats, &before)?;
        }
        stored.seats = seats.clone();
        let (terms_changed, mut rules) = (new_terms.is_some(), live.rules.clone());
        if let Some(new_terms) = new_terms {
            (stored.header, rules) = new_terms;
        }
        if terms_changed || seats.len() != before.len() {
            let terms = terms(&stored).map_err(|fault| rules_broke(&stored.header.game, &fault))?;
            stored.progress.opening = opening(&rules, terms, Code::IllegalCommand)?;
        }
        let _bots = host.reserve_bots(&stored).await?;
        let removed = &mut stored.progress.removed;
        removed.extend(barred);
        removed.drain(..removed.len().saturating_sub(limits::REMOVED_GUESTS));
        follow_seats(&mut stored.progress.host_queue, &seats, &leavers);

        let news = seat_news(stored.header.id, &before, &seats);
        *live = Live { roster_changed: true, terms_changed, news, ..Live::dormant(stored, rules) };
        live.leave_out(host.uptime.outages(now()));
        if !seats.iter().any(is_open)
            && let Err(fault) = live.start(now())
        {
            return Err(self.fail(&fault).await);
        }
        self.commit(None).await.map(|()| 0)
    }

    pub(super) async fn load_for_host(&mut self, player: Uuid) -> Result<&mut Live> {
        let live = self.load().await?;
        if live.stored.host() != player {
            let message = "only a match's host, who is its creator until they leave, may do that";
            return Err(Code::NotYourSeat.because(message).keyed("not_creator"));
        }
        Ok(live)
    }
}

/// The host stays first until they leave, with or without a seat. After them come the people who
/// are seated, in the order in which they sat down. A program would not manage a table.
fn follow_seats(queue: &mut Vec<Uuid>, seats: &[SeatRow], leavers: &[Uuid]) {
    let host = queue.first().copied();
    let people = || seats.iter().flat_map(|row| &row.player).filter(|it| !it.bot).map(|it| it.id);
    let stays = |id: &Uuid| host == Some(*id) || people().any(|seated| seated == *id);
    queue.retain(|id| stays(id) && !leavers.contains(id));
    for person in people() {
        if !queue.contains(&person) {
            queue.push(person);
        }
    }
}

fn free_seat(live: &Live, player: Uuid, code: Option<&str>) -> Result<usize> {
    let seats = &live.stored.seats;
    let is_given = |stored| code.is_some_and(|code| join_code::accepts(stored, code));
    let refusal = match seats.iter().position(|seat| is_open(seat) && seat.kept_for.is_none()) {
        None if seats.iter().any(is_open) => {
            Code::MatchFull.because("every open seat is kept for somebody else").keyed("seat_kept")
        }
        None => Code::MatchFull.because("every seat of this match is taken"),
        Some(_) if live.stored.progress.removed.contains(&player) => {
            Code::NotYourSeat.because("the match's host has removed you").keyed("removed")
        }
        Some(_) if live.stored.header.join_code.is_some_and(|it| !is_given(it)) => {
            let message = "this match seats only those who give its join code";
            Code::NotYourSeat.because(message).keyed("wrong_code")
        }
        Some(seat) => return Ok(seat),
    };
    Err(refusal)
}

pub(super) fn check_waiting(live: &Live) -> Result<(), Error> {
    check_not_over(live)?;
    if live.status() != Status::Waiting {
        return Err(Code::IllegalCommand.because("the match has started").keyed("already_started"));
    }
    Ok(())
}
