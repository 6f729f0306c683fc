//! Consent to a takeback. Whether one is possible at all is the engine's to say.

use rondel_engine::{Input, Rejected, Seat};
use rondel_protocol::Code;
use rondel_store::{Author, Consent};
use uuid::Uuid;

use super::actor::{Actor, Setback};
use super::commands::{check_not_over, check_not_paused};
use super::live::Live;
use super::now;
use super::people::rated::no_takebacks;
use super::roster::holder;
use crate::errors::{not_seated, not_started, refused};

impl Live {
    pub(super) fn forget_takeback(&mut self) {
        for seat in &mut self.stored.seats {
            self.roster_changed |= seat.takeback.take().is_some();
        }
    }
}

impl Actor {
    /// Asks for a takeback at `seq`, or agrees to the one asked for, or says no for everyone.
    /// Server bots never mind, but every person must agree, however long they have been away.
    pub(super) async fn takeback(
        &mut self,
        player: Uuid,
        seat: u8,
        seq: u32,
        wanted: bool,
    ) -> Result<u32, Setback> {
        let live = self.load_for(player, seat).await?;
        check_not_over(live)?;
        if live.stored.header.rated {
            return Err(no_takebacks().into());
        }
        let game = live.game.as_ref().ok_or_else(not_started)?;
        if live.stored.seats[usize::from(seat)].out {
            return Err(not_seated().into());
        }
        if seq != game.seq() {
            let message = format!("the match has moved on from entry {seq}");
            return Err(Code::StaleAsk.because(message).into());
        }
        if !wanted {
            live.forget_takeback();
            return if live.roster_changed {
                self.commit(None).await.map(|()| seq)
            } else {
                Ok(seq)
            };
        }
        check_not_paused(live)?;
        let asked = live.stored.seats.iter().position(|it| it.takeback == Some(Consent::Asks));
        let asker = asked.map_or(seat, |asker| asker as u8);
        if let Err(Rejected::Refused(refusal)) = game.check_takeback(Seat::new(asker)) {
            return Err(refused(Code::IllegalCommand, &refusal).into());
        }

        for (number, row) in (0..).zip(&mut live.stored.seats) {
            if holder(row) == Some(player) {
                row.takeback = Some(if number == asker { Consent::Asks } else { Consent::Agrees });
            }
        }
        live.roster_changed = true;
        if live.stored.seats.iter().any(|it| it.bot.is_none() && !it.out && it.takeback.is_none()) {
            return self.commit(None).await.map(|()| seq);
        }
        // A takeback replays the whole match.
        let turn = self.host.worker().await.inspect_err(|_| self.live = None)?;
        let input = Input::Takeback(Seat::new(asker));
        let played = self.aside(turn, move |live| live.play(input, Author::Player, now())).await?;
        self.conclude(played).await
    }
}
