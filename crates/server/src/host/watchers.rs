//! Telling viewers. Each watcher gets every event meant for it, once and in order.

use std::sync::Arc;

use rondel_engine::Fault;
use rondel_engine::erased::AnyMatch;
use rondel_store::Entry;
use smallvec::SmallVec;
use uuid::Uuid;

use super::actor::{Actor, Setback};
use super::backlog::Backlog;
use super::frames::FrameText;
use super::live::Live;
use super::roster::{authorize, seat_infos};
use super::{Outbox, Viewer, now};
use crate::errors::{Result, unconfirmed};

pub(super) struct Watchers {
    match_id: Uuid,
    list: Vec<Watcher>,
}

struct Watcher {
    outbox: Arc<Outbox>,
    player: Option<Uuid>,
    seat: Option<u8>,
    /// It has had the events up to this seq; -1 before the opening's.
    told: i64,
    /// Its events since then, if more than one entry has passed.
    missed: Option<Backlog>,
}

/// Gathers what each watcher has missed while a match is brought up to date.
pub(super) struct Missed(Vec<(Option<u8>, i64, Backlog)>);

impl Missed {
    /// To be shown each position in turn.
    pub(super) fn note(&mut self, game: &dyn AnyMatch, entry: Option<&Entry>) -> Result<(), Fault> {
        for (seat, told, missed) in &mut self.0 {
            if i64::from(game.seq()) > *told {
                missed.add_entry(game, entry, *seat)?;
            }
        }
        Ok(())
    }
}

impl Watchers {
    pub(super) fn new(match_id: Uuid) -> Self {
        Self { match_id, list: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(super) fn remove(&mut self, outbox: &Arc<Outbox>, seat: Option<u8>) {
        self.remove_if(|each| Arc::ptr_eq(&each.outbox, outbox) && each.seat == seat);
    }

    pub(super) fn includes(&self, player: Uuid) -> bool {
        self.list.iter().any(|watcher| watcher.player == Some(player))
    }

    pub(super) fn missed(&self) -> Missed {
        let mut places: Vec<_> = self.list.iter().map(|it| (it.seat, it.told)).collect();
        places.sort_unstable();
        places.dedup();
        Missed(places.into_iter().map(|(seat, told)| (seat, told, Backlog::default())).collect())
    }

    /// The next frames will carry these events, so they must be sent before anything else is played.
    pub(super) fn make_up(&mut self, missed: Missed) {
        for watcher in &mut self.list {
            let own = missed.0.iter().find(|it| (it.0, it.1) == (watcher.seat, watcher.told));
            watcher.missed = own.map(|(.., events)| events.clone());
        }
    }

    pub(super) fn drop_closed(&mut self) {
        self.remove_if(|watcher| watcher.outbox.is_closed());
    }

    fn remove_if(&mut self, ends: impl Fn(&Watcher) -> bool) {
        for watcher in self.list.extract_if(.., |watcher| ends(watcher)) {
            watcher.outbox.end_watch((self.match_id, watcher.seat));
        }
    }

    /// Sends the present. A socket whose events cannot be made whole is dropped, and its client
    /// comes back with `since`.
    fn tell(&mut self, live: &Live, with_seats: bool) -> Result<(), Fault> {
        if with_seats {
            // Before the start a seat can change hands, and its frames must not follow it.
            self.remove_if(|it| {
                authorize(&live.stored, Viewer { player: it.player, seat: it.seat }).is_err()
            });
        }
        let (moment, seq) = (live.moment(now()), told_by(live));
        let seats = with_seats.then(|| seat_infos(&live.stored.seats));
        let mut made = SmallVec::<[FrameText; 4]>::new();
        for watcher in &mut self.list {
            let missed = watcher.missed.take();
            if missed.is_none() && watcher.told < seq - 1 {
                watcher.outbox.close();
                continue;
            }
            let place = made.iter().position(|frame| frame.key.1 == watcher.seat);
            if place.is_none() {
                made.push(moment.frame(watcher.seat, seats.as_deref())?);
            }
            let frame = &made[place.unwrap_or(made.len() - 1)];
            let own_events = if watcher.told >= seq { Some(Backlog::default()) } else { missed };
            watcher.told = watcher.told.max(seq);
            let frame = own_events.map_or_else(|| frame.clone(), |it| frame.with_backlog(&it));
            watcher.outbox.push_frame(frame);
        }
        self.remove_if(|watcher| live.has_ended() || watcher.outbox.is_closed());
        Ok(())
    }
}

/// Watchers are left over only if the task ends early. They must not wait for frames for ever.
impl Drop for Watchers {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.list.iter().for_each(|watcher| watcher.outbox.close());
        }
    }
}

/// The seq whose events a frame of the present carries.
fn told_by(live: &Live) -> i64 {
    live.game.as_ref().map_or(-1, |game| game.seq().into())
}

impl Actor {
    pub(super) async fn publish(&mut self, with_seats: bool) {
        let Some(live) = &self.live else { return };
        if let Err(fault) = self.watchers.tell(live, with_seats) {
            Box::pin(self.fail(&fault)).await;
        } else if with_seats {
            self.tell_who_is_here();
            Box::pin(self.open_spectators_chat()).await;
        }
    }

    pub(super) async fn frame(&mut self, viewer: Viewer) -> Result<FrameText> {
        self.first_frame(viewer, None).await
    }

    /// A watch ends by itself with the frame that shows the match finished or abandoned.
    pub(super) async fn watch(
        &mut self,
        viewer: Viewer,
        since: Option<i64>,
        outbox: Arc<Outbox>,
    ) -> Result<()> {
        let frame = self.first_frame(viewer, since).await?;
        let live = self.live.as_ref().ok_or_else(unconfirmed)?;
        self.watchers.remove(&outbox, viewer.seat);
        self.watchers.drop_closed();
        outbox.hold(self.id)?;
        outbox.push_frame(frame);
        self.watchers.list.push(Watcher {
            outbox,
            player: viewer.player,
            seat: viewer.seat,
            told: told_by(live),
            missed: None,
        });
        self.watchers.remove_if(|_| live.has_ended());
        Ok(())
    }

    /// If the rules break in making it, the match fails, and the frame says so.
    async fn first_frame(&mut self, viewer: Viewer, since: Option<i64>) -> Result<FrameText> {
        self.refresh().await?;
        authorize(&self.load().await?.stored, viewer)?;
        loop {
            match self.make_first_frame(viewer.seat, since).await? {
                Ok(frame) => return Ok(frame),
                Err(fault) => {
                    if let Setback::Outdated = self.fail(&fault).await {
                        return Err(unconfirmed());
                    }
                }
            }
        }
    }

    async fn make_first_frame(
        &mut self,
        seat: Option<u8>,
        since: Option<i64>,
    ) -> Result<Result<FrameText, Fault>> {
        let host = self.host.clone();
        let live = self.load().await?;
        let seq = told_by(live);
        let missed = match since {
            Some(since) if since >= seq => Some(Ok(Backlog::default())),
            Some(since) if since < seq - 1 => {
                let journal = host.journal(live.stored.clone(), seq as u32).await?;
                Some(host.offload(move || journal.backlog_since(seat, since)).await?)
            }
            _ => None,
        };
        let frame = live.moment(now()).frame(seat, Some(&seat_infos(&live.stored.seats)));
        Ok(match missed {
            Some(events) => events.and_then(|events| Ok(frame?.with_backlog(&events))),
            None => frame,
        })
    }
}
