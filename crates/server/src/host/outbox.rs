//! The bounded queue in front of one socket. Matches never wait for it.

use std::collections::HashMap;

use parking_lot::Mutex;
use rondel_protocol::{ChatLine, Frame, ToClient};
use tokio::sync::Notify;
use uuid::Uuid;

use crate::errors::Result;
use crate::limits;

/// A match, and the seat from which it is watched.
pub(super) type WatchKey = (Uuid, Option<u8>);

#[derive(Default)]
pub(crate) struct Outbox {
    queue: Mutex<Queue>,
    ready: Notify,
}

#[derive(Default)]
struct Queue {
    messages: Vec<ToClient>,
    /// Where in `messages` each watch has a frame that a later one can be merged into.
    mergeable: HashMap<WatchKey, usize>,
    /// Of events and chat, the only parts of a message that can pile up.
    bytes: usize,
    /// How many watches and rooms the socket holds, in all and for each match.
    holds: usize,
    held: HashMap<Uuid, usize>,
    closed: bool,
}

impl Outbox {
    pub(crate) fn push(&self, message: ToClient) {
        self.change(|queue| {
            if let ToClient::Chat(chat) = &message {
                let size =
                    |line: &ChatLine| size_of::<ChatLine>() + line.name.len() + line.text.len();
                queue.bytes += chat.lines.iter().map(size).sum::<usize>();
            }
            queue.messages.push(message);
        });
    }

    /// A frame that has not left yet is replaced, and its events go with the new one.
    pub(super) fn push_frame(&self, mut frame: Box<Frame>) {
        self.change(|queue| {
            queue.bytes += frame.events.iter().map(|it| it.as_str().len()).sum::<usize>();
            let end = queue.messages.len();
            let place = *queue.mergeable.entry((frame.match_id, frame.seat)).or_insert(end);
            if let Some(ToClient::Frame(older)) = queue.messages.get_mut(place) {
                older.events.append(&mut frame.events);
                frame.events = std::mem::take(&mut older.events);
                frame.seats = frame.seats.or(older.seats.take());
                *older = frame;
            } else {
                queue.messages.push(ToClient::Frame(frame));
            }
        });
    }

    /// Waits for messages. `None` means that the socket must close.
    pub(crate) async fn next(&self) -> Option<Vec<ToClient>> {
        loop {
            match self.take() {
                Some(messages) if messages.is_empty() => self.ready.notified().await,
                taken => return taken,
            }
        }
    }

    pub(crate) fn take(&self) -> Option<Vec<ToClient>> {
        let mut queue = self.queue.lock();
        queue.mergeable.clear();
        queue.bytes = 0;
        (!queue.closed).then(|| std::mem::take(&mut queue.messages))
    }

    pub(crate) fn close(&self) {
        self.change(|queue| queue.closed = true);
    }

    /// The matches that the socket watches or is in the room of.
    pub(crate) fn matches(&self) -> Vec<Uuid> {
        self.queue.lock().held.keys().copied().collect()
    }

    pub(super) fn is_closed(&self) -> bool {
        self.queue.lock().closed
    }

    /// Counts a watch or a room against the socket's limit.
    pub(super) fn hold(&self, match_id: Uuid) -> Result<()> {
        let mut queue = self.queue.lock();
        if queue.holds == limits::SOCKET_WATCHES {
            let what = "watches and rooms on one socket";
            return Err(limits::over_quota("socket_watches", what, queue.holds as u32));
        }
        queue.holds += 1;
        *queue.held.entry(match_id).or_default() += 1;
        Ok(())
    }

    pub(super) fn let_go(&self, match_id: Uuid) {
        let mut queue = self.queue.lock();
        queue.holds -= 1;
        if let Some(others @ 1..) = queue.held.remove(&match_id).map(|count| count - 1) {
            queue.held.insert(match_id, others);
        }
    }

    /// A later watch of the same match starts with a frame of its own.
    pub(super) fn end_watch(&self, key: WatchKey) {
        self.let_go(key.0);
        self.queue.lock().mergeable.remove(&key);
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
            (queue.closed, queue.messages) = (true, Vec::new());
        }
        self.ready.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn frame(seat: u8, seq: u32, more: Value) -> Box<Frame> {
        let mut frame = json!({"match": Uuid::nil(), "seat": seat, "seq": seq, "status": "playing",
            "view": seq, "events": [seq], "waiting": [], "result": null, "ask": null});
        frame.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
        serde_json::from_value(frame).unwrap()
    }

    #[test]
    fn a_slow_viewers_frames_merge_and_lose_nothing() {
        let outbox = Outbox::default();
        outbox.push_frame(frame(0, 1, json!({"seats": []})));
        outbox.push_frame(frame(1, 1, json!({})));
        outbox.push(ToClient::Pong);
        outbox.push_frame(frame(0, 2, json!({})));
        let sent = json!(outbox.take().unwrap());
        assert_eq!(sent.as_array().unwrap().len(), 3);
        assert_eq!((&sent[0]["view"], &sent[0]["events"]), (&json!(2), &json!([1, 2])));
        assert_eq!(sent[0]["seats"], json!([]));
        assert_eq!(sent[1]["events"], json!([1]));

        outbox.push_frame(frame(0, 3, json!({})));
        assert_eq!(json!(outbox.take().unwrap())[0]["events"], json!([3]));
    }

    #[test]
    fn a_viewer_that_stops_reading_is_dropped() {
        let outbox = Outbox::default();
        (0..limits::OUTBOX_MESSAGES).for_each(|_| outbox.push(ToClient::Pong));
        assert!(!outbox.is_closed());
        outbox.push(ToClient::Pong);
        assert!(outbox.take().is_none());

        let outbox = Outbox::default();
        let heavy = frame(0, 1, json!({"events": ["x".repeat(1 << 20)]}));
        (0..32).for_each(|_| outbox.push_frame(heavy.clone()));
        assert!(outbox.is_closed());
    }
}
