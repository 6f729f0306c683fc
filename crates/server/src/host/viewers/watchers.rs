//! Sending frames. Each watcher gets every event meant for it, once and in order.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rondel_referee::roster::check_seat;
use rondel_referee::{Backlog, FrameText, Frames, Missed, Referee, Viewpoints};
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use super::message::MergedFrame;
use super::{Outbox, Socket, SocketId};
use crate::errors::Result;
use crate::host::Reply;
use crate::limits::OUTBOX_BYTES;

/// A socket, and the seat from which it watches.
pub(in crate::host) type WatchId = (SocketId, Option<u8>);

pub(in crate::host) struct Watchers {
    match_id: Uuid,
    all: BTreeMap<WatchId, Watcher>,
}

struct Watcher {
    outbox: Arc<Outbox>,
    /// It has had the events up to this seq, or will with its backlog. It is -1 before the opening's.
    told: i64,
    /// Its frames are kept back while its backlog is being found.
    held: Option<Box<(MergedFrame, PendingBacklog)>>,
}

/// The search for what a new watcher has missed, which takes a replay.
pub(in crate::host) struct PendingBacklog {
    pub seqs: RangeInclusive<i64>,
    pub reply: Reply<()>,
    pub _task: AbortOnDropHandle<()>,
}

impl Watchers {
    pub(super) fn new(match_id: Uuid) -> Self {
        Self { match_id, all: BTreeMap::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub(super) fn includes(&self, player: Uuid) -> bool {
        self.of(SocketId::all_of(player)).next().is_some()
    }

    pub(in crate::host) fn viewpoints(&self) -> Viewpoints {
        self.all.keys().map(|(_, seat)| *seat).collect()
    }

    /// To be filled while the match is brought up to date, and then given to [`Self::tell`].
    pub(in crate::host) fn missed(&self) -> Missed {
        Missed::at(self.all.iter().map(|((_, seat), watcher)| (*seat, watcher.told)))
    }

    /// Starts a watch with a frame of the present, in place of any from that socket and seat. It
    /// ends by itself with the frame that shows the match finished or abandoned.
    pub(in crate::host) fn add(
        &mut self,
        socket: Socket,
        frame: FrameText,
        referee: &Referee,
    ) -> Result<()> {
        let id = self.insert(&socket, frame.seat, referee)?;
        socket.outbox.push_frame(self.match_id, frame);
        self.end_if_over(id, referee);
        Ok(())
    }

    /// The same, but nothing is sent until [`Self::release`].
    pub(in crate::host) fn add_held(
        &mut self,
        socket: Socket,
        frame: FrameText,
        referee: &Referee,
        pending: PendingBacklog,
    ) {
        match self.insert(&socket, frame.seat, referee) {
            Ok(id) => {
                let held = Box::new((MergedFrame::new(frame), pending));
                self.all.entry(id).and_modify(|watcher| watcher.held = Some(held));
            }
            Err(error) => pending.reply.send(Err(error)),
        }
    }

    /// Sends what was kept back, with the backlog of those `seqs` before it. An error ends the watch.
    pub(in crate::host) fn release(
        &mut self,
        id: WatchId,
        (seqs, found): (RangeInclusive<i64>, Result<Backlog>),
        referee: Option<&Referee>,
    ) {
        let Some(watcher) = self.all.get_mut(&id) else { return };
        let Some(held) = watcher.held.take_if(|held| held.1.seqs == seqs) else { return };
        let (merged, PendingBacklog { reply, .. }) = *held;
        let sent = found.map(|mut backlog| {
            let frame = merged.into_frame();
            backlog.add_frame(&frame);
            watcher.outbox.push_frame(self.match_id, frame.with_backlog(&backlog));
        });
        match (&sent, referee) {
            (Err(_), _) => self.remove(id),
            (Ok(()), Some(referee)) => self.end_if_over(id, referee),
            (Ok(()), None) => {}
        }
        reply.send(sent);
    }

    pub(in crate::host) fn remove(&mut self, id: WatchId) {
        let Some(watcher) = self.all.remove(&id) else { return };
        watcher.outbox.end_watch((self.match_id, id.1));
        watcher.held.into_iter().for_each(|held| held.1.reply.send(Ok(())));
    }

    pub(super) fn remove_socket(&mut self, socket: SocketId) {
        Vec::from_iter(self.of(socket..=socket)).into_iter().for_each(|id| self.remove(id));
    }

    /// Sends the present. A socket whose events cannot be made whole is closed, and its client comes
    /// back with `since`.
    pub(super) fn tell(&mut self, referee: &Referee, frames: &Frames, missed: &Missed) {
        let (stored, seq) = (referee.stored(), referee.shown_seq());
        let mut ended = Vec::new();
        for (&id @ (socket, seat), watcher) in &mut self.all {
            // Before the start a seat can change hands, and its frames must not follow it.
            let may_see = !frames.with_seats || check_seat(stored, socket.player, seat).is_ok();
            let Some(frame) = frames.of(seat).filter(|_| may_see) else {
                ended.extend((!frames.is_private).then_some(id));
                continue;
            };
            let frame = match missed.of((seat, watcher.told)) {
                _ if watcher.told >= seq => frame.with_backlog(&Backlog::default()),
                Some(backlog) => frame.with_backlog(backlog),
                None if watcher.told == seq - 1 => frame.clone(),
                None => {
                    watcher.outbox.close();
                    continue;
                }
            };
            watcher.told = watcher.told.max(seq);
            if let Some(held) = &mut watcher.held {
                held.0.add(frame);
                if held.0.backlog_bytes() > OUTBOX_BYTES {
                    watcher.outbox.close();
                }
            } else {
                watcher.outbox.push_frame(self.match_id, frame);
                ended.extend(stored.progress.status.has_ended().then_some(id));
            }
        }
        ended.into_iter().for_each(|id| self.remove(id));
    }

    fn insert(&mut self, socket: &Socket, seat: Option<u8>, referee: &Referee) -> Result<WatchId> {
        let (id, outbox) = ((socket.id(), seat), socket.outbox.clone());
        self.remove(id);
        outbox.hold(self.match_id)?;
        self.all.insert(id, Watcher { outbox, told: referee.shown_seq(), held: None });
        Ok(id)
    }

    fn end_if_over(&mut self, id: WatchId, referee: &Referee) {
        if referee.stored().progress.status.has_ended() {
            self.remove(id);
        }
    }

    fn of(&self, sockets: RangeInclusive<SocketId>) -> impl Iterator<Item = WatchId> {
        let ids = (*sockets.start(), None)..=(*sockets.end(), Some(u8::MAX));
        self.all.range(ids).map(|(id, _)| *id)
    }
}

/// If the match's task dies, its sockets must not wait for frames for ever.
impl Drop for Watchers {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.all.values().for_each(|watcher| watcher.outbox.close());
        }
    }
}
