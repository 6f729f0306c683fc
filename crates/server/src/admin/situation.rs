//! What a match is waiting on, found as a server would: by playing its journal again.

use rondel_engine::Seat;
use rondel_referee::roster::{has_stand_in, is_open, name};
use rondel_referee::{Journal, Referee};
use rondel_store::{Millis, Status, StoredMatch};
use uuid::Uuid;

use super::{Admin, Result};
use crate::Settings;
use crate::host::uptime::{GAP_MS, read_outages};
use crate::steady_time::now;

pub struct Situation {
    pub stored: StoredMatch,
    /// By seat. An open seat has none, unless it is kept for somebody.
    pub names: Vec<Option<String>>,
    /// When its last entry was made, or else when it was started or created.
    pub last_move_at: Millis,
    /// Nothing, once it is over.
    pub waits: Vec<Wait>,
}

/// Times are those left, in milliseconds.
pub enum Wait {
    Players {
        open_seats: usize,
    },
    Answer {
        seat: u8,
        kind: String,
        stand_in: bool,
        clock: Option<Millis>,
    },
    Timer(Millis),
    Resumption,
    /// It failed at this entry, and is tried again by any other build.
    Repair(u32),
    /// This build cannot play it, for this reason.
    Unknown(String),
}

impl Admin {
    pub async fn situation(&self, id: Uuid) -> Result<Option<Situation>> {
        let Some(stored) = self.store.find_match(id).await? else { return Ok(None) };
        let progress = &stored.progress;
        let last = self.store.entries(stored.number, progress.seq..=progress.seq).await;
        let last = last.ok().and_then(|entries| Some(entries.last()?.at));
        let waits = match progress.status {
            Status::Waiting => {
                let open_seats = stored.seats.iter().filter(|seat| is_open(seat)).count();
                vec![Wait::Players { open_seats }]
            }
            Status::Playing if progress.paused_at.is_some() => vec![Wait::Resumption],
            // One match's trouble must not hide the others from a list.
            Status::Playing => {
                self.waits(&stored).await.unwrap_or_else(|it| vec![Wait::Unknown(it.to_string())])
            }
            Status::Failed => progress.failure.iter().map(|it| Wait::Repair(it.entry)).collect(),
            Status::Finished | Status::Abandoned => Vec::new(),
        };
        let last_move_at = last.or(progress.started_at).unwrap_or(stored.header.created_at);
        let names = stored.seats.iter().map(name).collect();
        Ok(Some(Situation { stored, names, last_move_at, waits }))
    }

    async fn waits(&self, stored: &StoredMatch) -> Result<Vec<Wait>> {
        let (header, last) = (&stored.header, stored.progress.seq);
        let source = match &header.source {
            Some(sha256) => Some(self.store.source(sha256).await?),
            None => None,
        };
        let rules = self.library.pinned(&header.game, header.version, source.as_deref());
        let rules = rules.ok_or_else(|| {
            format!("this build lacks version {} of {}", header.version, header.game)
        })?;
        let entries = self.store.entries(stored.number, 1..=last).await?;
        let journal = Journal { stored: stored.clone(), rules, entries, last };
        // Even a running server's last heartbeat is a moment old.
        let (outages, silence) = read_outages(&self.store).await?;
        let outages = outages.with((silence.end - silence.start > GAP_MS).then_some(silence));
        let config = Settings::default().for_referees(self.store.node());
        let recover = move || Referee::try_recover(config, journal, outages);
        let referee = tokio::task::spawn_blocking(recover).await??;
        let left = |until: Millis| until.saturating_sub(now()).max(0);
        let mut waits = Vec::new();
        for (seat, row) in (0..).zip(&stored.seats) {
            let prompt = referee.game().map(|game| game.prompt(Seat::new(seat))).transpose()?;
            waits.extend(prompt.flatten().filter(|it| !it.head.optional).map(|prompt| {
                let clock = referee.runs_out(seat).map(left);
                Wait::Answer { seat, kind: prompt.kind, stand_in: has_stand_in(row), clock }
            }));
        }
        waits.extend(referee.timer_ends().map(left).map(Wait::Timer));
        Ok(waits)
    }
}
