//! A match's chat, and who is there. Neither is in the journal, and both outlast its end.

use std::sync::Arc;

use rondel_protocol::{self as wire, Chat, Code, Error, ToClient};
use rondel_store::{ChatLine, Player};
use uuid::Uuid;

use super::actor::Actor;
use super::live::Live;
use super::roster::{holder, seat_of};
use super::{Host, Outbox, now};
use crate::errors::{Result, store_failed, unconfirmed};
use crate::limits::{CHAT_CHARS, CHAT_INTERVAL, CHAT_LINES};
use crate::text::one_line;

#[derive(Default)]
pub(super) struct Room {
    members: Vec<Member>,
    /// What the members last heard of who is there.
    told: Option<Box<wire::Room>>,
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
        self.outbox.push(ToClient::Chat(Chat { match_id, lines }));
    }
}

fn on_the_wire((id, line): (u32, ChatLine)) -> wire::ChatLine {
    let ChatLine { player, name, spectator, text, at } = line;
    wire::ChatLine { id, player, name, spectator, text, at }
}

impl Host {
    async fn chat(&self, number: i64) -> Result<Vec<wire::ChatLine>> {
        let lines = self.store.chat(number, 0).await.map_err(store_failed)?;
        Ok(lines.into_iter().map(on_the_wire).collect())
    }
}

impl Actor {
    pub(super) async fn enter(&mut self, player: Option<Uuid>, outbox: Arc<Outbox>) -> Result<()> {
        let number = self.load().await?.stored.number;
        let lines = self.host.chat(number).await?;
        self.room.remove_if(self.id, |each| Arc::ptr_eq(each, &outbox));
        let live = self.live.as_ref().ok_or_else(unconfirmed)?;
        outbox.hold(self.id)?;
        let mut member = Member { outbox, player, has_missed: false };
        let lines = member.readable(live, &lines);
        member.send(self.id, lines);
        self.room.members.push(member);
        self.room.told = None;
        self.tell_who_is_here();
        Ok(())
    }

    pub(super) fn exit(&mut self, outbox: &Arc<Outbox>) {
        self.room.remove_if(self.id, |each| Arc::ptr_eq(each, outbox));
        self.tell_who_is_here();
    }

    /// Forgets closed sockets, and tells the room if that or anything else has changed it.
    pub(super) fn tell_who_is_here(&mut self) {
        self.watchers.drop_closed();
        self.room.remove_if(self.id, |outbox| outbox.is_closed());
        let Some(live) = self.live.as_ref().filter(|_| !self.room.is_empty()) else { return };
        let members = &self.room.members;
        let is_here = |player| {
            members.iter().any(|member| member.player == Some(player))
                || self.watchers.includes(player)
        };
        let seats =
            (0..).zip(&live.stored.seats).filter(|(_, row)| holder(row).is_some_and(is_here));
        let room = wire::Room {
            match_id: self.id,
            connected: seats.map(|(seat, _)| seat).collect(),
            spectators: members.iter().filter(|member| !member.is_seated(live)).count() as u32,
            rematch: live.stored.rematch,
        };
        if self.room.told.as_deref() != Some(&room) {
            members.iter().for_each(|member| member.outbox.push(ToClient::Room(room.clone())));
            self.room.told = Some(Box::new(room));
        }
    }

    pub(super) async fn say(&mut self, author: Player, text: &str) -> Result<wire::ChatLine> {
        let text = one_line("chat", text, CHAT_CHARS)?.to_owned();
        let host = self.host.clone();
        let live = self.load().await?;
        if live.stored.progress.removed.contains(&author.id) {
            return Err(Code::NotYourSeat
                .because("the match's creator has removed you")
                .keyed("removed"));
        }
        if host.settings.rate_limits && host.chat_rates.check_key(&author.id).is_err() {
            let seconds = CHAT_INTERVAL.as_secs();
            let error =
                Code::RateLimited.because(format!("you may say one line every {seconds} s"));
            return Err(error.keyed("chat_rate").with("retry_after", seconds));
        }
        let spectator = seat_of(&live.stored, author.id).is_none();
        let (number, line) = (
            live.stored.number,
            ChatLine { player: author.id, name: author.name, spectator, text, at: now() },
        );
        let id = host.store.add_chat(number, line.clone(), CHAT_LINES, None).await;
        let id = id.map_err(|error| Error {
            message: "the store did not confirm this line".into(),
            ..store_failed(error)
        })?;
        let full = || {
            let message = format!("this match's chat has reached its {CHAT_LINES} lines");
            Code::IllegalCommand.because(message).keyed("chat_full")
        };
        let line = on_the_wire((id.ok_or_else(full)?, line));
        let live = self.live.as_ref().ok_or_else(unconfirmed)?;
        for member in &mut self.room.members {
            let lines = member.readable(live, std::slice::from_ref(&line));
            if !lines.is_empty() {
                member.send(self.id, lines);
            }
        }
        Ok(line)
    }

    /// Once the match is over, sends players what was kept from them.
    pub(super) async fn open_spectators_chat(&mut self) {
        let Some(live) = self.live.as_ref().filter(|live| live.has_ended()) else { return };
        if !self.room.members.iter().any(|member| member.has_missed) {
            return;
        }
        let Ok(mut lines) = self.host.chat(live.stored.number).await else { return };
        lines.retain(|line| line.spectator);
        for member in self.room.members.iter_mut().filter(|member| member.has_missed) {
            member.has_missed = false;
            member.send(self.id, lines.clone());
        }
    }
}
