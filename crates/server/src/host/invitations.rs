//! Outside bots that are connected, and inviting them to a seat.

use std::sync::Arc;

use rondel_protocol::{self as wire, Code, Invitation, ToClient};
use rondel_store::{Player, SeatRow};
use uuid::Uuid;

use super::actor::{Actor, Setback};
use super::departures::opened;
use super::news::News;
use super::{Host, Outbox, public};
use crate::errors::{Result, check_range};
use crate::limits;

/// A socket on which a bot waits for invitations to these games.
pub(super) struct OnCall {
    socket: Uuid,
    line: Line,
    bot: Player,
    games: Vec<String>,
}

enum Line {
    Here(Arc<Outbox>),
    Node(i64),
}

impl OnCall {
    fn plays(&self, game: &str, host: &Host) -> bool {
        let is_alive = match self.line {
            Line::Here(_) => true,
            Line::Node(node) => host.peers.is_alive(node),
        };
        is_alive && self.games.iter().any(|each| each == game)
    }

    fn news(&self) -> News {
        News::OnCall { socket: self.socket, bot: self.bot.clone(), games: self.games.clone() }
    }
}

pub(crate) fn check_games(player: Option<&Player>, games: &[String]) -> Result<()> {
    if !games.is_empty() && !player.is_some_and(|player| player.bot) {
        return Err(Code::BadRequest.because("only a player registered as a bot may list games"));
    }
    check_range("the number of games", games.len(), limits::BOT_GAMES)
}

impl Host {
    /// Lists a bot until its socket closes.
    pub(crate) fn put_on_call(&self, bot: &Player, games: Vec<String>, outbox: &Arc<Outbox>) {
        let line = Line::Here(outbox.clone());
        let on_call = OnCall { socket: Uuid::new_v4(), line, bot: bot.clone(), games };
        self.tell_others(on_call.news());
        self.on_call.lock().push(on_call);
    }

    pub(crate) fn take_off_call(&self, outbox: &Arc<Outbox>) {
        let is_it =
            |each: &mut OnCall| matches!(&each.line, Line::Here(it) if Arc::ptr_eq(it, outbox));
        for OnCall { socket, .. } in self.on_call.lock().extract_if(.., is_it) {
            self.tell_others(News::OffCall { socket });
        }
    }

    pub(super) fn announce_bots(&self) {
        for each in self.on_call.lock().iter().filter(|each| matches!(each.line, Line::Here(_))) {
            self.tell_others(each.news());
        }
    }

    pub(super) fn list_bot(&self, node: i64, socket: Uuid, bot: Player, games: Vec<String>) {
        let mut on_call = self.on_call.lock();
        if on_call.iter().all(|each| each.socket != socket) {
            on_call.push(OnCall { socket, line: Line::Node(node), bot, games });
        }
    }

    pub(super) fn unlist_bot(&self, socket: Uuid) {
        self.on_call.lock().retain(|each| each.socket != socket);
    }

    pub(super) fn unlist_bots_of(&self, node: i64) {
        self.on_call.lock().retain(|each| !matches!(each.line, Line::Node(it) if it == node));
    }

    pub(super) fn pass_invitation(&self, socket: Uuid, invitation: Invitation) {
        let on_call = self.on_call.lock();
        let line = on_call.iter().find(|each| each.socket == socket).map(|each| &each.line);
        if let Some(Line::Here(outbox)) = line {
            outbox.push(ToClient::Invited(invitation));
        }
    }

    /// Those that have been connected longest come first.
    pub(crate) fn bots_on_call(&self, game: &str) -> Vec<wire::Player> {
        let mut bots: Vec<wire::Player> = Vec::new();
        for OnCall { bot, .. } in self.on_call.lock().iter().filter(|each| each.plays(game, self)) {
            if bots.len() < limits::BOTS_LISTED && bots.iter().all(|listed| listed.id != bot.id) {
                bots.push(public(bot.clone()));
            }
        }
        bots
    }

    /// Asks the connected bots for whom a rematch keeps seats.
    pub(super) fn invite_bots(&self, summary: &wire::Summary, by: &Player) {
        for (seat, info) in (0..).zip(&summary.seats) {
            if let Some(Ok((_, socket))) =
                info.kept_for.map(|id| self.find_on_call(id, &summary.game))
            {
                let (game, by) = (summary.game.clone(), by.name.clone());
                let invitation = Invitation { match_id: summary.id, seat, game, by };
                self.spread(News::Invited { socket, invitation });
            }
        }
    }

    /// The bot's latest socket, since an earlier one may be dead without our knowing yet.
    fn find_on_call(&self, id: Uuid, game: &str) -> Result<(Player, Uuid)> {
        let on_call = self.on_call.lock();
        let found = on_call.iter().rfind(|each| each.bot.id == id && each.plays(game, self));
        let away = || Code::IllegalCommand.because("that bot is not connected for this game");
        found.map(|it| (it.bot.clone(), it.socket)).ok_or_else(|| away().keyed("bot_away"))
    }
}

impl Actor {
    /// Keeps a free seat for the bot, and asks it.
    pub(super) async fn invite(
        &mut self,
        by: &Player,
        seat: u8,
        bot: Uuid,
    ) -> Result<u32, Setback> {
        let host = self.host.clone();
        let stored = &self.load().await?.stored;
        let (game, mut seats) = (stored.header.game.clone(), stored.seats.clone());
        let (bot, socket) = host.find_on_call(bot, &game)?;
        let is_in =
            |row: &SeatRow| row.player.iter().chain(&row.kept_for).any(|it| it.id == bot.id);
        if seats.iter().any(is_in) {
            let message = "that bot already has a seat or an invitation here";
            return Err(Code::IllegalCommand.because(message).keyed("bot_present").into());
        }
        seats[usize::from(seat)].kept_for = Some(bot);
        self.reseat(seats.into()).await?;
        let invitation = Invitation { match_id: self.id, seat, game, by: by.name.clone() };
        host.spread(News::Invited { socket, invitation });
        Ok(0)
    }

    /// Opens the seats that are kept for a player, be they a bot's invitation or a rematch's.
    pub(super) async fn decline(&mut self, player: Uuid) -> Result<u32, Setback> {
        let live = self.load().await?;
        let is_kept = |row: &SeatRow| row.kept_for.as_ref().is_some_and(|it| it.id == player);
        if live.has_ended() || !live.stored.seats.iter().any(is_kept) {
            return Ok(0);
        }
        let seats = opened(&live.stored.seats, is_kept);
        self.reseat(seats.into()).await
    }
}
