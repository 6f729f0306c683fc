//! Pausing, which needs the consent of every person who is still playing.

use rondel_store::{Millis, SeatRow, Status};
use uuid::Uuid;

use super::actor::{Actor, Setback};
use super::commands::check_not_over;
use super::live::Live;
use super::now;
use super::roster::{holder, is_played_by_bot};
use crate::errors::{not_seated, not_started};

impl Live {
    pub(super) fn is_paused(&self) -> bool {
        self.stored.progress.paused_at.is_some() && self.status() == Status::Playing
    }

    /// Pauses or resumes by the seats' wishes. An entry can tip them too, by taking a person out.
    pub(super) fn settle_pause(&mut self, now: Millis) {
        let standing = || self.stored.seats.iter().filter(|seat| !seat.out);
        let wanted = standing().any(|seat| seat.wants_pause);
        let agreed = standing().all(|seat| seat.wants_pause || is_played_by_bot(seat));
        match self.stored.progress.paused_at {
            None if wanted && agreed => {
                // The time used is stored now, or an outage that is dated earlier would give some back.
                self.resume(now, self.clocks.all_used(now));
                self.stored.progress.paused_at = self.stored.progress.resumed_at;
            }
            Some(paused_at) if !wanted => {
                self.stored.progress.paused_at = None;
                self.resume(now, self.clocks.all_used(paused_at));
            }
            _ => {}
        }
    }
}

impl Actor {
    pub(super) async fn pause(&mut self, player: Uuid, wanted: bool) -> Result<u32, Setback> {
        let live = self.load().await?;
        let is_own = |seat: &SeatRow| holder(seat) == Some(player) && !seat.out;
        if !live.stored.seats.iter().any(is_own) {
            return Err(not_seated().into());
        }
        check_not_over(live)?;
        if live.status() == Status::Waiting {
            return Err(not_started().into());
        }
        // Anyone may say no for everyone, but yes only for themselves.
        for seat in live.stored.seats.iter_mut().filter(|seat| !wanted || is_own(seat)) {
            live.roster_changed |= seat.wants_pause != wanted;
            seat.wants_pause = wanted;
        }
        let seq = live.stored.progress.seq;
        if live.roster_changed {
            live.settle_pause(now());
            self.commit(None).await?;
        }
        Ok(seq)
    }
}
