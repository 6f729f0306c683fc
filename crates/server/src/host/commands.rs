//! What players ask of a match, checked in the protocol's order: seat, resend, over, stale, legal.

use rondel_engine::{Input, Seat};
use rondel_protocol::{Code, Error};
use rondel_store::{Author, Entry, Player, Status};
use uuid::Uuid;

use super::actor::{Actor, Setback};
use super::live::Live;
use super::roster::{authorize, has_stand_in};
use super::{Command, Viewer, now};
use crate::errors::{Result, match_failed, not_started, refused, store_failed, unconfirmed};

/// How often a request is tried against a match that keeps changing elsewhere.
const ATTEMPTS: usize = 8;

/// Tries a request until it has met the match as the store has it. A write proves that by its
/// compare-and-set, and any other answer by a look at the revision.
macro_rules! until_current {
    ($actor:ident, $attempt:expr) => {
        'attempts: {
            $actor.follow_hints().await?;
            let mut unproven = $actor.revision();
            for _ in 0..ATTEMPTS {
                let answer = match $attempt {
                    Ok(done) => Ok(done),
                    Err(Setback::Refused(error)) => Err(error),
                    Err(Setback::Outdated) => {
                        Box::pin($actor.claim()).await;
                        unproven = None;
                        continue;
                    }
                };
                let is_unproven = unproven.take().is_some_and(|it| Some(it) == $actor.revision());
                if !is_unproven || !Box::pin($actor.refresh()).await? {
                    break 'attempts answer;
                }
            }
            Err(unconfirmed())
        }
    };
}

impl Actor {
    pub(super) async fn obey(&mut self, sender: &Player, command: &Command) -> Result<u32> {
        until_current!(
            self,
            match *command {
                Command::Answer { seat, ask, ref command } => {
                    self.answer(sender.id, seat, ask, command.as_str()).await
                }
                _ => Box::pin(self.attempt(sender, command)).await,
            }
        )
    }

    async fn attempt(&mut self, sender: &Player, command: &Command) -> Result<u32, Setback> {
        let player = sender.id;
        match *command {
            Command::Answer { .. } => unreachable!("an answer is tried without this large future"),
            Command::Resign { seat } => self.resign(player, seat).await,
            Command::Return { seat } => self.come_back(player, seat).await,
            Command::Takeback { seat, seq, wanted } => {
                self.takeback(player, seat, seq, wanted).await
            }
            Command::Decline => self.decline(player).await,
            Command::Pause(paused) => self.pause(player, paused).await,
            Command::Seats(ref change) => self.change_seats(sender, change).await,
            Command::Terms(ref change) => self.change_terms(player, change).await,
            Command::Start => self.start_with_those_present(player).await,
            Command::Leave => self.leave_table(player).await,
            Command::Cancel => self.cancel(player).await,
            Command::Withdraw => self.withdraw(player).await,
            Command::HandOver(ref heir) => self.hand_over(player, heir).await,
        }
    }

    pub(super) async fn join(&mut self, player: &Player, code: Option<&str>) -> Result<u8> {
        until_current!(self, self.take_seat(player, code).await)
    }

    fn revision(&self) -> Option<i64> {
        self.live.as_ref().map(|live| live.stored.progress.revision)
    }

    /// Stops another node's bots, which could otherwise win every race against a person here.
    async fn claim(&mut self) {
        if self.host.store.is_shared() {
            let _ = self.host.store.claim(self.id).await;
        }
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
            check_not_paused(live)?;
            let command = command.map_err(|refusal| refused(Code::IllegalCommand, &refusal))?;
            return self.play(Input::Answer(Seat::new(seat), &command)).await;
        }
        let earlier = Box::pin(self.earlier(seat, Some(ask))).await?;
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
            return Err(not_started().into());
        }
        self.play(Input::Leave(Seat::new(seat))).await
    }

    async fn come_back(&mut self, player: Uuid, seat: u8) -> Result<u32, Setback> {
        let live = self.load_for(player, seat).await?;
        check_not_over(live)?;
        let seq = live.stored.progress.seq;
        if has_stand_in(&live.stored.seats[usize::from(seat)]) {
            live.set_misses(seat, 0);
            // The ask was the stand-in's until now, and in a pause no time runs in any case.
            if !live.is_paused() {
                let (now, mut used) = (now(), live.clocks.all_used(now()));
                used[usize::from(seat)] = 0;
                live.resume(now, used);
            }
            self.commit(None).await?;
        }
        Ok(seq)
    }

    pub(super) async fn load_for(&mut self, player: Uuid, seat: u8) -> Result<&mut Live> {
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

pub(super) fn check_not_over(live: &Live) -> Result<(), Error> {
    match (&live.stored.progress.failure, live.status()) {
        (Some(failure), _) => Err(match_failed(failure.entry)),
        (None, status) if status.is_unfinished() => Ok(()),
        (None, _) if super::quotas::is_too_long(&live.stored) => Err(super::quotas::too_long()),
        (None, status) => Err(Code::MatchOver.because(format!("the match is {}", status.name()))),
    }
}

pub(super) fn check_not_paused(live: &Live) -> Result<(), Error> {
    if live.is_paused() {
        return Err(Code::IllegalCommand.because("the match is paused").keyed("paused"));
    }
    Ok(())
}
