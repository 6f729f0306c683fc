//! The bounded queue in front of one socket. Matches never wait for it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

use parking_lot::Mutex;
use rondel_protocol::Code;
use rondel_referee::FrameText;
use smallvec::SmallVec;
use uuid::Uuid;

use super::message::{MergedFrame, OutgoingMessage};
use crate::errors::Result;
use crate::limits;

/// A match, and the seat from which it is watched.
type WatchKey = (Uuid, Option<u8>);

pub(crate) type OutgoingMessages = SmallVec<[OutgoingMessage; 1]>;

pub(crate) struct Outbox {
    /// No other in this process has the same.
    pub(super) id: u64,
    queue: Mutex<Queue>,
}

impl Default for Outbox {
    fn default() -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self { id: NEXT_ID.fetch_add(1, Relaxed), queue: Mutex::default() }
    }
}

#[derive(Default)]
struct Queue {
    messages: OutgoingMessages,
    /// Where in `messages` each watch has a frame that a later one can be merged into.
    mergeable: SmallVec<[(WatchKey, usize); 1]>,
    /// Of events, moves and chat, the only parts of a message that can pile up.
    bytes: usize,
    /// The match of each watch and room that the socket holds.
    held: Vec<Uuid>,
    closed: bool,
    reader: Option<Waker>,
}

impl Outbox {
    pub(crate) fn push(&self, message: impl Into<OutgoingMessage>) {
        let message = message.into();
        self.change(|queue| {
            if let OutgoingMessage::Shared(text) = &message {
                queue.bytes += text.len();
            }
            queue.messages.push(message);
        });
    }

    /// A frame that has not left yet is replaced, and its events go with the new one.
    pub(super) fn push_frame(&self, match_id: Uuid, frame: FrameText) {
        self.change(|queue| {
            let key = (match_id, frame.seat);
            queue.bytes += frame.backlog_bytes();
            let place = queue.mergeable.iter().find(|(watch, _)| *watch == key);
            if let Some(OutgoingMessage::Frame(waiting)) = place.map(|it| &mut queue.messages[it.1])
            {
                return waiting.add(frame);
            }
            queue.mergeable.push((key, queue.messages.len()));
            queue.messages.push(OutgoingMessage::Frame(MergedFrame::new(frame)));
        });
    }

    /// Waits for messages. `None` means that the socket must close. There is one reader.
    pub(crate) async fn next(&self) -> Option<OutgoingMessages> {
        std::future::poll_fn(|context| self.poll_next(context)).await
    }

    pub(crate) fn poll_next(&self, context: &Context<'_>) -> Poll<Option<OutgoingMessages>> {
        let mut queue = self.queue.lock();
        if queue.closed || !queue.messages.is_empty() {
            return Poll::Ready(queue.take());
        }
        queue.reader.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
        Poll::Pending
    }

    pub(crate) fn take(&self) -> Option<OutgoingMessages> {
        self.queue.lock().take()
    }

    pub(crate) fn close(&self) {
        self.change(|queue| queue.closed = true);
    }

    /// The matches that the socket watches or is in the room of.
    pub(crate) fn matches(&self) -> Vec<Uuid> {
        self.queue.lock().held.clone()
    }

    /// Counts a watch or a room against the socket's limit. A socket that has closed has told its
    /// matches so already, and gets no more.
    pub(super) fn hold(&self, match_id: Uuid) -> Result<()> {
        let mut queue = self.queue.lock();
        if queue.closed {
            return Err(Code::Unavailable.because("the socket has closed"));
        }
        if queue.held.len() == limits::SOCKET_WATCHES {
            let what = "watches and rooms on one socket";
            return Err(limits::over_quota("socket_watches", what, limits::SOCKET_WATCHES as u32));
        }
        queue.held.push(match_id);
        Ok(())
    }

    pub(super) fn let_go(&self, match_id: Uuid) {
        let mut queue = self.queue.lock();
        if let Some(place) = queue.held.iter().position(|id| *id == match_id) {
            queue.held.swap_remove(place);
        }
    }

    /// A later watch of the same match starts with a frame of its own.
    pub(super) fn end_watch(&self, key: WatchKey) {
        self.let_go(key.0);
        self.queue.lock().mergeable.retain(|(watch, _)| *watch != key);
    }

    fn change(&self, change: impl FnOnce(&mut Queue)) {
        let mut queue = self.queue.lock();
        if queue.closed {
            return;
        }
        change(&mut queue);
        let overflows =
            queue.messages.len() > limits::OUTBOX_MESSAGES || queue.bytes > limits::OUTBOX_BYTES;
        if overflows || queue.closed {
            (queue.closed, queue.messages) = (true, OutgoingMessages::new());
        }
        let reader = queue.reader.take();
        drop(queue);
        reader.into_iter().for_each(Waker::wake);
    }
}

impl Queue {
    fn take(&mut self) -> Option<OutgoingMessages> {
        self.mergeable.clear();
        self.bytes = 0;
        (!self.closed).then(|| std::mem::take(&mut self.messages))
    }
}

#[cfg(test)]
mod tests {
    use rondel_protocol::{Move, MoveCause, ToClient};
    use serde_json::{Value, json};

    use super::*;

    fn sent(outbox: &Outbox) -> Value {
        let parse = |it: OutgoingMessage| serde_json::from_slice::<Value>(&it.into_text()).unwrap();
        outbox.take().unwrap().into_iter().map(parse).collect()
    }

    fn push(outbox: &Outbox, seat: u8, view: u32, events: &[&str], seats: &str) {
        outbox.push_frame(Uuid::nil(), FrameText::sample(seat, view, events, &[], seats));
    }

    #[test]
    fn a_slow_viewers_frames_merge_and_lose_nothing() {
        let outbox = Outbox::default();
        push(&outbox, 0, 0, &[], r#","seats":["old"]"#);
        push(&outbox, 0, 1, &["1"], r#","seats":["new"]"#);
        push(&outbox, 1, 1, &["1"], "");
        outbox.push(ToClient::Pong);
        push(&outbox, 0, 2, &[], "");
        push(&outbox, 0, 3, &["2", "3"], "");
        let merged = json!({"view": 3, "events": [1, 2, 3], "seats": ["new"]});
        assert_eq!(sent(&outbox), json!([merged, {"view": 1, "events": [1]}, {"type": "pong"}]));

        push(&outbox, 0, 4, &["4"], "");
        assert_eq!(sent(&outbox), json!([{"view": 4, "events": [4]}]));
    }

    #[test]
    fn merged_moves_keep_to_their_own_events() {
        let outbox = Outbox::default();
        for events in [&["[1,2]", r#""a,b""#][..], &[], &["3"]] {
            let moves =
                [Move { seat: 1, cause: MoveCause::Clock, from: 0, to: events.len() as u32 }];
            outbox.push_frame(Uuid::nil(), FrameText::sample(0, 0, events, &moves, ""));
        }
        let at = |from, to| json!({"seat": 1, "cause": "clock", "from": from, "to": to});
        assert_eq!(sent(&outbox)[0]["moves"], json!([at(0, 2), at(2, 2), at(2, 3)]));
    }

    #[test]
    fn a_viewer_that_stops_reading_is_dropped() {
        let outbox = Outbox::default();
        (0..limits::OUTBOX_MESSAGES).for_each(|_| outbox.push(ToClient::Pong));
        assert!(outbox.hold(Uuid::nil()).is_ok());
        outbox.push(ToClient::Pong);
        assert!(outbox.take().is_none() && outbox.hold(Uuid::nil()).is_err());

        let (outbox, heavy) = (Outbox::default(), json!("x".repeat(1 << 20)).to_string());
        (0..32).for_each(|_| push(&outbox, 0, 1, &[&heavy], ""));
        assert!(outbox.take().is_none());
    }
}
