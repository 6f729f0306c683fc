//! What players ask of a match, checked in the protocol's order: seat, resend, over, stale, legal.

use rondel_engine::{Input, Seat};
use rondel_protocol::{Code, Error};
use rondel_store::{Author, Entry, Player, Status};
use uuid::Uuid;

use super::actor::{Actor, Setback};
use super::live::Live;
use super::roster::{authorize, is_open};
use super::{Command, Viewer, now};
use crate::errors::{Result, match_failed, refused, store_failed, unconfirmed};
use crate::secrets::sha256;

/// How often a request is tried against a match that keeps changing elsewhere.
const ATTEMPTS: usize = 8;

macro_rules! until_current {
    ($attempt:expr) => {
        'attempts: {
            for _ in 0..ATTEMPTS {
                match $attempt {
                    Ok(done) => break 'attempts Ok(done),
                    Err(Setback::Refused(error)) => break 'attempts Err(error),
                    Err(Setback::Outdated) => {}
                }
            }
            Err(unconfirmed())
        }
    };
}

impl Actor {
    pub(super) async fn obey(&mut self, player: Uuid, command: &Command) -> Result<u32> {
        until_current!(match *command {
            Command::Answer { seat, ask, ref command } => {
                self.answer(player, seat, ask, command.as_str()).await
            }
            Command::Resign { seat } => self.resign(player, seat).await,
            Command::Return { seat } => self.come_back(player, seat).await,
            Command::Cancel => self.cancel(player).await,
        })
    }

    pub(super) async fn join(&mut self, player: &Player, code: Option<&str>) -> Result<u8> {
        until_current!(self.take_seat(player, code).await)
    }

    async fn answer(
        &mut self,
        player: Uuid,
        seat: u8,
        ask: u32,
        text: &str,
    ) -> Result<u32, Setback> {
        let live = self.load_for(player, seat).await?;
        let command = live.rules.canonical(text);
        let open = live.game.as_ref().and_then(|game| game.ask(Seat::new(seat)));
        if live.status() == Status::Playing && open.is_some_and(|open| open.id == ask) {
            let command = command.map_err(|refusal| refused(Code::IllegalCommand, &refusal))?;
            return self.play(Input::Answer(Seat::new(seat), &command)).await;
        }
        let earlier = self.earlier(seat, Some(ask)).await?;
        if let Some(entry) = earlier.filter(|entry| entry.command == command.ok()) {
            return Ok(entry.seq);
        }
        check_not_over(self.load().await?)?;
        Err(Code::StaleAsk.because(format!("seat {seat} has no open ask with id {ask}")).into())
    }

    async fn resign(&mut self, player: Uuid, seat: u8) -> Result<u32, Setback> {
        let live = self.load_for(player, seat).await?;
        if live.stored.seats[usize::from(seat)].out
            && let Some(entry) = self.earlier(seat, None).await?
        {
            return Ok(entry.seq);
        }
        let live = self.load().await?;
        check_not_over(live)?;
        if live.status() == Status::Waiting {
            let message = "the match has not started, so there is nothing to resign";
            return Err(Code::IllegalCommand.because(message).keyed("not_started").into());
        }
        self.play(Input::Leave(Seat::new(seat))).await
    }

    async fn come_back(&mut self, player: Uuid, seat: u8) -> Result<u32, Setback> {
        let live = self.load_for(player, seat).await?;
        check_not_over(live)?;
        let seq = live.stored.progress.seq;
        if super::roster::has_stand_in(&live.stored.seats[usize::from(seat)]) {
            live.set_misses(seat, 0);
            live.clocks.excuse_seat_until(seat, now());
            self.commit(None).await?;
        }
        Ok(seq)
    }

    async fn cancel(&mut self, player: Uuid) -> Result<u32, Setback> {
        let live = self.load().await?;
        if live.stored.header.creator != player {
            return Err(Code::NotYourSeat.because("only its creator may cancel a match").into());
        }
        if live.stored.progress.started_at.is_some() {
            let message = "the match has started, so it cannot be cancelled";
            return Err(Code::IllegalCommand.because(message).keyed("already_started").into());
        }
        if live.status() == Status::Waiting {
            live.set_status(Status::Abandoned);
            self.commit(None).await?;
        }
        Ok(0)
    }

    async fn take_seat(&mut self, player: &Player, code: Option<&str>) -> Result<u8, Setback> {
        let live = self.load().await?;
        let seats = &live.stored.seats;
        let holds = |holder: &Option<Player>| holder.as_ref().is_some_and(|it| it.id == player.id);
        if let Some(seat) = seats.iter().position(|seat| holds(&seat.player)) {
            return Ok(seat as u8);
        }
        check_not_over(live)?;
        let full = || Code::MatchFull.because("every seat of this match is taken");
        let seat = seats.iter().position(is_open).ok_or_else(full)?;
        if live.stored.header.join_code.is_some_and(|wanted| Some(wanted) != code.map(sha256)) {
            let message = "this match seats only those who give its join code";
            return Err(Code::NotYourSeat.because(message).keyed("wrong_code").into());
        }

        live.stored.seats[seat].player = Some(player.clone());
        live.roster_changed = true;
        if !live.stored.seats.iter().any(is_open)
            && let Err(fault) = live.start(now())
        {
            return Err(self.fail(&fault).await);
        }
        self.commit(None).await?;
        self.host.tell_seated(player.id, self.id, seat as u8);
        Ok(seat as u8)
    }

    async fn load_for(&mut self, player: Uuid, seat: u8) -> Result<&mut Live> {
        let live = self.load().await?;
        authorize(&live.stored, Viewer { player: Some(player), seat: Some(seat) })?;
        Ok(live)
    }

    /// The player's own answer to that ask, or with `None` their resignation.
    async fn earlier(&mut self, seat: u8, ask: Option<u32>) -> Result<Option<Entry>> {
        let number = self.load().await?.stored.number;
        let entry = self.host.store.entry_of(number, seat, ask).await.map_err(store_failed)?;
        Ok(entry.filter(|entry| entry.author == Author::Player))
    }
}

fn check_not_over(live: &Live) -> Result<(), Error> {
    match (&live.stored.progress.failure, live.status()) {
        (Some(failure), _) => Err(match_failed(failure.entry)),
        (None, status) if status.is_unfinished() => Ok(()),
        (None, status) => Err(Code::MatchOver.because(format!("the match is {}", status.name()))),
    }
}
