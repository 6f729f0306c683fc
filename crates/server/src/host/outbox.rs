//! The bounded queue in front of one socket. Matches never wait for it.

use std::task::{Context, Poll, Waker};

use parking_lot::Mutex;
use rondel_protocol::{ChatLine, ToClient};
use smallvec::SmallVec;
use uuid::Uuid;

use super::Letter;
use super::frames::FrameText;
use crate::errors::Result;
use crate::limits;

/// A match, and the seat from which it is watched.
pub(crate) type WatchKey = (Uuid, Option<u8>);

pub(crate) type Letters = SmallVec<[Letter; 1]>;

#[derive(Default)]
pub(crate) struct Outbox {
    queue: Mutex<Queue>,
}

#[derive(Default)]
struct Queue {
    letters: Letters,
    /// Where in `letters` each watch has a frame that a later one can be merged into.
    mergeable: SmallVec<[(WatchKey, usize); 1]>,
    /// Of events, moves and chat, the only parts of a message that can pile up.
    bytes: usize,
    /// The match of each watch and room that the socket holds.
    held: Vec<Uuid>,
    closed: bool,
    reader: Option<Waker>,
}

impl Outbox {
    pub(crate) fn push(&self, letter: impl Into<Letter>) {
        let letter = letter.into();
        self.change(|queue| {
            if let Some(ToClient::Chat(chat)) = letter.message() {
                let size =
                    |line: &ChatLine| size_of::<ChatLine>() + line.name.len() + line.text.len();
                queue.bytes += chat.lines.iter().map(size).sum::<usize>();
            }
            queue.letters.push(letter);
        });
    }

    /// A frame that has not left yet is replaced, and its events go with the new one.
    pub(super) fn push_frame(&self, frame: FrameText) {
        self.change(|queue| {
            queue.bytes += frame.events().len() + size_of_val(&frame.moves[..]);
            match queue.mergeable.iter().find(|(watch, _)| *watch == frame.key) {
                Some(&(_, place)) => queue.letters[place].overtake(frame),
                None => {
                    queue.mergeable.push((frame.key, queue.letters.len()));
                    queue.letters.push(Letter::Frame(frame, None));
                }
            }
        });
    }

    /// Waits for messages. `None` means that the socket must close. There is one reader.
    pub(crate) async fn next(&self) -> Option<Letters> {
        std::future::poll_fn(|context| self.poll_next(context)).await
    }

    pub(crate) fn poll_next(&self, context: &Context<'_>) -> Poll<Option<Letters>> {
        let mut queue = self.queue.lock();
        if queue.closed || !queue.letters.is_empty() {
            return Poll::Ready(queue.take());
        }
        queue.reader.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
        Poll::Pending
    }

    pub(crate) fn take(&self) -> Option<Letters> {
        self.queue.lock().take()
    }

    pub(crate) fn close(&self) {
        self.change(|queue| queue.closed = true);
    }

    /// The matches that the socket watches or is in the room of.
    pub(crate) fn matches(&self) -> Vec<Uuid> {
        self.queue.lock().held.clone()
    }

    pub(super) fn is_closed(&self) -> bool {
        self.queue.lock().closed
    }

    /// Counts a watch or a room against the socket's limit.
    pub(super) fn hold(&self, match_id: Uuid) -> Result<()> {
        let mut queue = self.queue.lock();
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
            queue.letters.len() > limits::OUTBOX_MESSAGES || queue.bytes > limits::OUTBOX_BYTES;
        if overflows || queue.closed {
            (queue.closed, queue.letters) = (true, Letters::new());
        }
        let reader = queue.reader.take();
        drop(queue);
        reader.into_iter().for_each(Waker::wake);
    }
}

impl Queue {
    fn take(&mut self) -> Option<Letters> {
        self.mergeable.clear();
        self.bytes = 0;
        (!self.closed).then(|| std::mem::take(&mut self.letters))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn sent(outbox: &Outbox) -> Value {
        let parse = |it: Letter| serde_json::from_slice::<Value>(&it.into_text()).unwrap();
        outbox.take().unwrap().into_iter().map(parse).collect()
    }

    #[test]
    fn a_slow_viewers_frames_merge_and_lose_nothing() {
        let outbox = Outbox::default();
        outbox.push_frame(FrameText::sample(0, 0, "", r#","seats":["old"]"#));
        outbox.push_frame(FrameText::sample(0, 1, "1", r#","seats":["new"]"#));
        outbox.push_frame(FrameText::sample(1, 1, "1", ""));
        outbox.push(ToClient::Pong);
        outbox.push_frame(FrameText::sample(0, 2, "", ""));
        outbox.push_frame(FrameText::sample(0, 3, "2,3", ""));
        let merged = json!({"view": 3, "events": [1, 2, 3], "seats": ["new"]});
        assert_eq!(sent(&outbox), json!([merged, {"view": 1, "events": [1]}, {"type": "pong"}]));

        outbox.push_frame(FrameText::sample(0, 4, "4", ""));
        assert_eq!(sent(&outbox), json!([{"view": 4, "events": [4]}]));
    }

    #[test]
    fn merged_moves_keep_to_their_own_events() {
        let outbox = Outbox::default();
        for (events, to) in [(r#"[1,2],"a,b""#, 2), ("", 0), ("3", 1)] {
            let mut backlog = crate::host::backlog::Backlog::default();
            let cause = rondel_protocol::MoveCause::Clock;
            backlog
                .add(events.as_bytes(), &[rondel_protocol::Move { seat: 1, cause, from: 0, to }]);
            outbox.push_frame(FrameText::sample(0, 0, "", "").with_backlog(&backlog));
        }
        let at = |from, to| json!({"seat": 1, "cause": "clock", "from": from, "to": to});
        assert_eq!(sent(&outbox)[0]["moves"], json!([at(0, 2), at(2, 2), at(2, 3)]));
    }

    #[test]
    fn a_viewer_that_stops_reading_is_dropped() {
        let outbox = Outbox::default();
        (0..limits::OUTBOX_MESSAGES).for_each(|_| outbox.push(ToClient::Pong));
        assert!(!outbox.is_closed());
        outbox.push(ToClient::Pong);
        assert!(outbox.take().is_none());

        let outbox = Outbox::default();
        let heavy = FrameText::sample(0, 1, &json!("x".repeat(1 << 20)).to_string(), "");
        (0..32).for_each(|_| outbox.push_frame(heavy.clone()));
        assert!(outbox.is_closed());
    }
}
