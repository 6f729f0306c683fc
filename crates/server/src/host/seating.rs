//! The waiting room: who takes which seat before a match starts.

use rondel_protocol::{Code, Error, SeatChange};
use rondel_store::{Player, SeatRow, Status};
use uuid::Uuid;

use super::actor::{Actor, Setback};
use super::commands::check_not_over;
use super::create::{opening, seat_row};
use super::journal::terms;
use super::live::Live;
use super::now;
use super::people::rated;
use super::players::seat_news;
use super::roster::{holder, is_open, seat_of};
use crate::errors::{Result, rules_broke};
use crate::limits;
use crate::secrets::sha256;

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
        // A match counts against its creator already.
        let is_new_to_them = live.stored.header.creator != player.id;
        let (host, id) = (self.host.clone(), Some(self.id));
        let _match = if is_new_to_them { host.reserve_match(player.id, id).await? } else { None };
        self.reseat(seats, None).await?;
        Ok(taken[0] as u8)
    }

    pub(super) async fn give_up_seats(&mut self, player: Uuid) -> Result<u32, Setback> {
        let live = self.load().await?;
        check_waiting(live)?;
        if seat_of(&live.stored, player).is_none() {
            return Ok(0);
        }
        let vacate = |seat: &SeatRow| {
            if holder(seat) == Some(player) { SeatRow::default() } else { seat.clone() }
        };
        let seats = live.stored.seats.iter().map(vacate).collect();
        self.reseat(seats, None).await
    }

    pub(super) async fn change_seats(
        &mut self,
        creator: &Player,
        change: &SeatChange,
    ) -> Result<u32, Setback> {
        let live = self.load_for_creator(creator.id).await?;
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
                seats.push(seat_row(seat, creator, &*live.rules)?);
                return self.reseat(seats, None).await;
            }
            SeatChange::Set { seat, holder, to, .. } => {
                (*seat, *holder, Some(seat_row(to, creator, &*live.rules)?))
            }
            SeatChange::Invite { seat, bot, .. } => {
                if seats.get(usize::from(*seat)) != Some(&SeatRow::default()) {
                    return Err(look_again());
                }
                return self.invite(creator, *seat, *bot).await;
            }
            SeatChange::Remove { seat, holder, .. } => (*seat, *holder, None),
            _ => return Err(Code::BadRequest.because("this server knows no such change").into()),
        };
        let index = usize::from(place);
        if seats.get(index).map(holder) != Some(seen) {
            return Err(look_again());
        }
        seats.splice(index..=index, replacement);
        self.reseat(seats, seen.filter(|guest| *guest != creator.id)).await
    }

    pub(super) async fn start_with_those_present(&mut self, player: Uuid) -> Result<u32, Setback> {
        let live = self.load_for_creator(player).await?;
        if live.status() == Status::Playing {
            return Ok(0);
        }
        check_waiting(live)?;
        let seats = live.stored.seats.iter().filter(|seat| !is_open(seat)).cloned().collect();
        self.reseat(seats, None).await
    }

    pub(super) async fn cancel(&mut self, player: Uuid) -> Result<u32, Setback> {
        let live = self.load_for_creator(player).await?;
        if live.status() == Status::Abandoned && live.stored.progress.started_at.is_none() {
            return Ok(0);
        }
        check_waiting(live)?;
        self.abandon().await.map(|()| 0)
    }

    /// Makes these the seats, if the game takes that many, and starts the match if none is open.
    pub(super) async fn reseat(
        &mut self,
        seats: Vec<SeatRow>,
        removed: Option<Uuid>,
    ) -> Result<u32, Setback> {
        let host = self.host.clone();
        let live = self.load().await?;
        let (before, mut stored) = (live.stored.seats.clone(), live.stored.clone());
        if stored.header.rated {
            rated::check_seats(&seats, &before)?;
        }
        stored.seats = seats.clone();
        if seats.len() != before.len() {
            let terms = terms(&stored).map_err(|fault| rules_broke(&stored.header.game, &fault))?;
            stored.progress.opening = opening(&live.rules, terms, Code::IllegalCommand)?;
        }
        let _bots = host.reserve_bots(&stored, &before).await?;
        let barred = &mut stored.progress.removed;
        barred.extend(removed);
        barred.drain(..barred.len().saturating_sub(limits::REMOVED_GUESTS));

        let news = seat_news(stored.header.id, &before, &seats);
        *live = Live { roster_changed: true, news, ..Live::dormant(stored, live.rules.clone()) };
        if !seats.iter().any(is_open)
            && let Err(fault) = live.start(now())
        {
            return Err(self.fail(&fault).await);
        }
        self.commit(None).await.map(|()| 0)
    }

    async fn load_for_creator(&mut self, player: Uuid) -> Result<&mut Live> {
        let live = self.load().await?;
        if live.stored.header.creator != player {
            let message = "only a match's creator may do that";
            return Err(Code::NotYourSeat.because(message).keyed("not_creator"));
        }
        Ok(live)
    }
}

fn free_seat(live: &Live, player: Uuid, code: Option<&str>) -> Result<usize> {
    let seats = &live.stored.seats;
    let refusal = match seats.iter().position(|seat| is_open(seat) && seat.kept_for.is_none()) {
        None if seats.iter().any(is_open) => {
            Code::MatchFull.because("every open seat is kept for somebody else").keyed("seat_kept")
        }
        None => Code::MatchFull.because("every seat of this match is taken"),
        Some(_) if live.stored.progress.removed.contains(&player) => {
            Code::NotYourSeat.because("the match's creator has removed you").keyed("removed")
        }
        Some(_) if live.stored.header.join_code.is_some_and(|it| Some(it) != code.map(sha256)) => {
            let message = "this match seats only those who give its join code";
            Code::NotYourSeat.because(message).keyed("wrong_code")
        }
        Some(seat) => return Ok(seat),
    };
    Err(refusal)
}

fn check_waiting(live: &Live) -> Result<(), Error> {
    check_not_over(live)?;
    if live.status() != Status::Waiting {
        return Err(Code::IllegalCommand.because("the match has started").keyed("already_started"));
    }
    Ok(())
}
