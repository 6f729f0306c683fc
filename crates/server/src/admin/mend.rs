//! Moving a match onto a mended Lua game.

use std::sync::Arc;

use rondel_engine::erased::{self, AnyGame, AnyMatch};
use rondel_engine::{Fault, Seats};
use rondel_referee::journal::{play_on, play_through, terms};
use rondel_store::{Header, NewTerms, Status, StoredMatch};
use uuid::Uuid;

use super::{Admin, Finding, Result, about};
use crate::host::cluster::ClusterEvent;
use crate::steady_time::now;

/// How often it catches up with a match that is being played meanwhile.
const ATTEMPTS: usize = 50;

pub enum Mended {
    /// Or it would have, in a dry run.
    Moved,
    AlreadyThere,
    /// It is left as it was.
    Unfit(Finding),
}

fn unfit(cause: impl Into<String>) -> Mended {
    Mended::Unfit(Finding { entry: None, cause: cause.into() })
}

impl Admin {
    /// Has a running or failed match go on under `rules`, if every entry of its journal leads to the
    /// same position under them.
    pub async fn mend(&self, id: Uuid, rules: &Arc<dyn AnyGame>, dry_run: bool) -> Result<Mended> {
        let mut replayed: Option<Box<dyn AnyMatch>> = None;
        for _ in 0..ATTEMPTS {
            let stored = self.find(id).await?;
            if let Some(verdict) = look_over(&stored, &**rules) {
                return Ok(verdict);
            }
            let (first, last) =
                (replayed.as_ref().map_or(1, |it| it.seq() + 1), stored.progress.seq);
            let entries = self.store.entries(stored.number, first..=last).await?;
            let (earlier, with, of) = (replayed.take(), rules.clone(), stored.clone());
            let replay = move || {
                let game = match earlier {
                    Some(game) => play_on(game, &entries, last, &mut |_, _| Ok(()))?,
                    None => {
                        let opened = erased::reopen(with, terms(&of)?, of.progress.opening)?;
                        play_through(opened, &entries, (u32::MAX, last), |_, _| Ok(()))?
                    }
                };
                // Or it would fail again as soon as somebody looked.
                Seats::all(of.seats.len() as u8)
                    .iter()
                    .try_for_each(|it| game.prompt(it).map(drop))?;
                Ok::<_, Fault>(game)
            };
            match tokio::task::spawn_blocking(replay).await? {
                Ok(game) => replayed = Some(game),
                Err(fault) => return Ok(Mended::Unfit(fault.into())),
            }
            let (version, source) = (rules.about().version, rules.source().map(str::to_owned));
            let header =
                Header { version, source: rules.source_sha256(), ..Header::clone(&stored.header) };
            let (terms, events) = (
                NewTerms { header: header.into(), source },
                about([id], |id| ClusterEvent::Changed { id }),
            );
            if dry_run || self.store.move_match(last, terms, events, now()).await? {
                return Ok(Mended::Moved);
            }
        }
        Ok(unfit("it moves faster than it can be replayed; try again"))
    }
}

/// The verdict, if that takes no replay.
fn look_over(stored: &StoredMatch, rules: &dyn AnyGame) -> Option<Mended> {
    let StoredMatch { header, progress, seats, .. } = stored;
    let mut bots = seats.iter().filter_map(|seat| seat.bot.as_deref());
    if header.game != rules.about().id {
        Some(unfit(format!("it is a match of {}", header.game)))
    } else if !matches!(progress.status, Status::Playing | Status::Failed) {
        Some(unfit(format!("it is {}", progress.status.name())))
    } else if progress.started_at.is_none() {
        Some(unfit("it never started; end it, and make another"))
    } else if header.source == rules.source_sha256() {
        Some(Mended::AlreadyThere)
    } else {
        let missing = bots.find(|bot| !rules.bot_names().contains(bot))?;
        Some(unfit(format!("it has the bot {missing}, which the mended game lacks")))
    }
}
