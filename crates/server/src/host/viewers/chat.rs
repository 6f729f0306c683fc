//! A match's chat, which is not in the journal and outlasts the match's end. A line is stored without
//! the match's task, which only passes it on to those in the room.

use std::sync::Arc;

use rondel_protocol::{self as wire, Code, Error, ToClient};
use rondel_referee::errors::removed;
use rondel_referee::roster::seat_of;
use rondel_referee::text::one_line;
use rondel_store::{ChatLine, Player, Store};
use tungstenite::Bytes;
use uuid::Uuid;

use super::message::to_text;
use crate::context::Context;
use crate::errors::{Result, store_failed, unconfirmed};
use crate::host::cluster::{Cluster, ClusterEvent};
use crate::limits::{CHAT_CHARS, CHAT_LINES};
use crate::steady_time::now;

pub(crate) struct Chat {
    context: Arc<Context>,
    cluster: Arc<Cluster>,
}

impl Chat {
    pub(in crate::host) fn new(context: Arc<Context>, cluster: Arc<Cluster>) -> Self {
        Self { context, cluster }
    }

    pub(crate) async fn say(&self, id: Uuid, author: Player, text: &str) -> Result<wire::ChatLine> {
        let text = one_line("chat", text, CHAT_CHARS)?.to_owned();
        let stored = self.context.find_match(id).await?;
        if stored.progress.removed.contains(&author.id) {
            return Err(removed());
        }
        let spectator = seat_of(&stored, author.id).is_none();
        let line = ChatLine { player: author.id, name: author.name, spectator, text, at: now() };
        let (store, cluster, row) =
            (self.context.store.clone(), self.cluster.clone(), line.clone());
        // The room is told even if the author hangs up.
        let added = self.context.tasks.spawn(async move {
            let said = [ClusterEvent::Said { id }];
            let added =
                store.add_chat(stored.number, row, CHAT_LINES, cluster.bulletin(&said)).await;
            cluster.deliver(said);
            added
        });
        let added = added.await.map_err(|_| unconfirmed())?.map_err(|error| Error {
            message: "the store did not confirm this line".into(),
            ..store_failed(error)
        })?;
        let Some(line_id) = added else {
            // It may have been pruned a moment ago.
            self.context.find_match(id).await?;
            let message = format!("this match's chat has reached its {CHAT_LINES} lines");
            return Err(Code::IllegalCommand.because(message).keyed("chat_full"));
        };
        Ok(on_the_wire((line_id, line)))
    }
}

/// A match's chat as far as it has been read, so that those who enter cost no further reading.
pub(super) struct ChatLog {
    match_id: Uuid,
    lines: Vec<wire::ChatLine>,
    /// A page that comes back may still show these.
    removed: Vec<u32>,
    /// The id of the last line that was read.
    last_id: u32,
    /// The whole log as a message, without the spectators' lines and with them.
    texts: [Option<Bytes>; 2],
}

impl ChatLog {
    pub(super) fn new(match_id: Uuid) -> Self {
        Self { match_id, lines: Vec::new(), removed: Vec::new(), last_id: 0, texts: [None, None] }
    }

    /// Reads the lines that are new, and returns them.
    pub(super) async fn read_new(
        &mut self,
        store: &Store,
        number: i64,
    ) -> Result<&[wire::ChatLine]> {
        let (new, known) =
            (store.chat(number, self.last_id).await.map_err(store_failed)?, self.lines.len());
        if let Some((id, _)) = new.last() {
            (self.last_id, self.texts) = (*id, [None, None]);
        }
        self.lines.extend(new.into_iter().map(on_the_wire));
        Ok(&self.lines[known..])
    }

    /// Reads which lines have been removed. If more have, it returns the message that says so.
    pub(super) async fn read_removed(
        &mut self,
        store: &Store,
        number: i64,
    ) -> Result<Option<Bytes>> {
        let removed = store.removed_chat(number).await.map_err(store_failed)?;
        if removed == self.removed {
            return Ok(None);
        }
        self.lines.retain(|line| removed.binary_search(&line.id).is_err());
        (self.removed, self.texts) = (removed, [None, None]);
        Ok(Some(message(self.match_id, [], &self.removed)))
    }

    pub(super) fn whole(&mut self, with_spectators: bool) -> Bytes {
        let lines = self.lines.iter().filter(|line| with_spectators || !line.spectator);
        let text = &mut self.texts[usize::from(with_spectators)];
        text.get_or_insert_with(|| message(self.match_id, lines, &self.removed)).clone()
    }

    pub(super) fn spectators_lines(&self) -> impl Iterator<Item = &wire::ChatLine> {
        self.lines.iter().filter(|line| line.spectator)
    }
}

pub(super) fn message<'a>(
    match_id: Uuid,
    lines: impl IntoIterator<Item = &'a wire::ChatLine>,
    removed: &[u32],
) -> Bytes {
    let (lines, removed) = (lines.into_iter().cloned().collect(), removed.to_vec());
    to_text(&ToClient::Chat(wire::Chat { match_id, lines, removed }))
}

fn on_the_wire((id, line): (u32, ChatLine)) -> wire::ChatLine {
    let ChatLine { player, name, spectator, text, at } = line;
    wire::ChatLine { id, player, name, spectator, text, at }
}
