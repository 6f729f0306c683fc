//! A match's room and its chat, which is not in the journal and outlasts the match's end.

use std::sync::Arc;

use rondel_protocol::{self as wire, Chat, Code, Error, ToClient};
use rondel_store::{ChatLine, Player};
use uuid::Uuid;

use super::actor::Actor;
use super::live::Live;
use super::news::News;
use super::presence::Attendance;
use super::roster::seat_of;
use super::{Host, Outbox, now};
use crate::errors::{Result, store_failed, unconfirmed};
use crate::limits::{CHAT_CHARS, CHAT_LINES};
use crate::text::one_line;

#[derive(Default)]
pub(super) struct Room {
    members: Vec<Member>,
    pub presence: Attendance,
    /// The id of the last line that the members have been offered.
    heard: u32,
    /// There may be later lines.
    pub is_behind: bool,
    /// Lines may have been removed that the members still show.
    pub has_lost_lines: bool,
}

struct Member {
    outbox: Arc<Outbox>,
    player: Option<Uuid>,
    /// Some spectators' lines have been kept from it.
    has_missed: bool,
}

impl Room {
    pub(super) fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub(super) fn includes(&self, player: Uuid) -> bool {
        self.members.iter().any(|member| member.player == Some(player))
    }

    pub(super) fn spectators(&self, live: &Live) -> u32 {
        self.members.iter().filter(|member| !member.is_seated(live)).count() as u32
    }

    pub(super) fn tell_all(&self, message: &ToClient) {
        self.members.iter().for_each(|member| member.outbox.push(message.clone()));
    }

    pub(super) fn drop_closed(&mut self, match_id: Uuid) {
        self.remove_if(match_id, |outbox| outbox.is_closed());
    }

    /// Sends each member those of the lines that are new, and that it may read.
    fn offer(&mut self, live: &Live, lines: &[wire::ChatLine]) {
        let new = &lines[lines.partition_point(|line| line.id <= self.heard)..];
        self.heard = new.last().map_or(self.heard, |line| line.id);
        for member in &mut self.members {
            let lines = member.readable(live, new);
            if !lines.is_empty() {
                member.send(live.stored.header.id, lines);
            }
        }
    }

    fn remove_if(&mut self, match_id: Uuid, leaves: impl Fn(&Arc<Outbox>) -> bool) {
        for member in self.members.extract_if(.., |member| leaves(&member.outbox)) {
            member.outbox.let_go(match_id);
        }
    }
}

/// If the match's task dies, its sockets must not wait for it for ever.
impl Drop for Room {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.members.iter().for_each(|member| member.outbox.close());
        }
    }
}

impl Member {
    fn is_seated(&self, live: &Live) -> bool {
        self.player.is_some_and(|player| seat_of(&live.stored, player).is_some())
    }

    /// Those of `lines` that it may read now. Spectators could give a player's secrets away.
    fn readable(&mut self, live: &Live, lines: &[wire::ChatLine]) -> Vec<wire::ChatLine> {
        let sees_all = live.has_ended() || !self.is_seated(live);
        let readable: Vec<_> =
            lines.iter().filter(|it| sees_all || !it.spectator).cloned().collect();
        self.has_missed |= readable.len() < lines.len();
        readable
    }

    fn send(&self, match_id: Uuid, lines: Vec<wire::ChatLine>) {
        self.outbox.push(ToClient::Chat(Chat { match_id, lines, removed: Vec::new() }));
    }
}

fn on_the_wire((id, line): (u32, ChatLine)) -> wire::ChatLine {
    let ChatLine { player, name, spectator, text, at } = line;
    wire::ChatLine { id, player, name, spectator, text, at }
}

impl Host {
    async fn chat(&self, number: i64, after: u32) -> Result<Vec<wire::ChatLine>> {
        let lines = self.store.chat(number, after).await.map_err(store_failed)?;
        Ok(lines.into_iter().map(on_the_wire).collect())
    }
}

impl Actor {
    pub(super) async fn enter(&mut self, player: Option<Uuid>, outbox: Arc<Outbox>) -> Result<()> {
        self.refresh().await?;
        let number = self.load().await?.stored.number;
        let lines = self.host.chat(number, 0).await?;
        // A page that comes back may still show them.
        let removed = self.host.store.removed_chat(number).await.map_err(store_failed)?;
        self.room.remove_if(self.id, |each| Arc::ptr_eq(each, &outbox));
        let live = self.live.as_ref().ok_or_else(unconfirmed)?;
        self.room.offer(live, &lines);
        outbox.hold(self.id)?;
        let mut member = Member { outbox, player, has_missed: false };
        let lines = member.readable(live, &lines);
        member.outbox.push(ToClient::Chat(Chat { match_id: self.id, lines, removed }));
        self.room.members.push(member);
        self.room.presence.tell_again();
        self.tell_who_is_here();
        Ok(())
    }

    pub(super) fn exit(&mut self, outbox: &Arc<Outbox>) {
        self.room.remove_if(self.id, |each| Arc::ptr_eq(each, outbox));
        self.tell_who_is_here();
    }

    pub(super) async fn say(&mut self, author: Player, text: &str) -> Result<wire::ChatLine> {
        let text = one_line("chat", text, CHAT_CHARS)?.to_owned();
        let (host, said) = (self.host.clone(), [News::Said { id: self.id }]);
        self.refresh().await?;
        let live = self.load().await?;
        if live.stored.progress.removed.contains(&author.id) {
            return Err(Code::NotYourSeat
                .because("the match's host has removed you")
                .keyed("removed"));
        }
        let spectator = seat_of(&live.stored, author.id).is_none();
        let (number, line) = (
            live.stored.number,
            ChatLine { player: author.id, name: author.name, spectator, text, at: now() },
        );
        let id = host.store.add_chat(number, line.clone(), CHAT_LINES, host.bulletin(&said)).await;
        let id = id.map_err(|error| Error {
            message: "the store did not confirm this line".into(),
            ..store_failed(error)
        })?;
        let full = || {
            let message = format!("this match's chat has reached its {CHAT_LINES} lines");
            Code::IllegalCommand.because(message).keyed("chat_full")
        };
        if id.is_none() {
            // It may have been pruned while it was in memory.
            host.find(self.id).await?;
        }
        let line = on_the_wire((id.ok_or_else(full)?, line));
        let live = self.live.as_ref().ok_or_else(unconfirmed)?;
        if line.id == self.room.heard + 1 {
            self.room.offer(live, std::slice::from_ref(&line));
        } else {
            self.room.is_behind = true;
            self.deliver_chat().await;
        }
        Ok(line)
    }

    async fn withdraw_chat(&mut self) {
        let is_wanted = self.room.has_lost_lines && !self.room.is_empty();
        let Some(live) = self.live.as_mut().filter(|_| is_wanted) else { return };
        match self.host.store.removed_chat(live.stored.number).await {
            Ok(removed) => {
                self.room.has_lost_lines = false;
                let chat = Chat { match_id: self.id, lines: Vec::new(), removed };
                self.room.tell_all(&ToClient::Chat(chat));
            }
            Err(error) => _ = self.note_trouble(store_failed(error)),
        }
    }

    /// Passes on what other processes have done to the chat.
    pub(super) async fn deliver_chat(&mut self) {
        self.withdraw_chat().await;
        let is_wanted = self.room.is_behind && !self.room.is_empty();
        let Some(live) = self.live.as_mut().filter(|_| is_wanted) else { return };
        match self.host.chat(live.stored.number, self.room.heard).await {
            Ok(lines) => {
                self.room.is_behind = false;
                self.room.offer(live, &lines);
            }
            Err(error) => _ = self.note_trouble(error),
        }
    }

    /// Once the match is over, sends players what was kept from them.
    pub(super) async fn open_spectators_chat(&mut self) {
        let Some(live) = self.live.as_ref().filter(|live| live.has_ended()) else { return };
        if !self.room.members.iter().any(|member| member.has_missed) {
            return;
        }
        let Ok(mut lines) = self.host.chat(live.stored.number, 0).await else { return };
        lines.retain(|line| line.spectator);
        for member in self.room.members.iter_mut().filter(|member| member.has_missed) {
            member.has_missed = false;
            member.send(self.id, lines.clone());
        }
    }
}
