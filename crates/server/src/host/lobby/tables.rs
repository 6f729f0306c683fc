//! Changes to a table that has not started. The referee decides them, and they come here first for
//! what it cannot look up: a quota, a game's rules, or a connected bot.

use rondel_protocol::{Invitation, SeatChange, TermsChange};
use rondel_referee::seating::{check_host, check_terms_may_change};
use rondel_referee::{Command, NewRules};
use rondel_store::{Player, StoredMatch};
use uuid::Uuid;

use super::Lobby;
use crate::boards::{self, Boards};
use crate::errors::Result;
use crate::host::cluster::ClusterEvent;
use crate::host::quotas::{Quota, Reservation};
use crate::limits::Who;

pub(crate) struct Tables<'a>(pub(super) &'a Lobby);

impl Tables<'_> {
    /// Returns the seat.
    pub(crate) async fn join(&self, id: Uuid, player: Player, code: Option<String>) -> Result<u8> {
        let reserved = self.0.quotas.reserve(Quota::Live, player.id, Some(id)).await;
        Ok(self.send(id, player, reserved, |room| Command::Join { code, room }).await? as u8)
    }

    pub(crate) async fn change_seats(
        &self,
        id: Uuid,
        host: Player,
        change: SeatChange,
    ) -> Result<u32> {
        let stored = self.0.context.find_match(id).await?;
        if let SeatChange::Invite { seat, bot, count } = change {
            return self.invite(&stored, host, (seat, count), bot).await;
        }
        let invitations = self.0.invitations();
        let invitee = match change.spec() {
            Some(spec) => invitations.find(&host, spec, &stored.header.game).await?,
            None => None,
        };
        let invitees = Vec::from_iter(invitee.clone());
        if invitee.is_some() {
            check_host(&stored, host.id)?;
        }
        let command = |room| Command::Seats { change, invitee, room };
        let send = self.send_as_host(&stored, host.clone(), command);
        let seq = invitations.within_limits((&host, &invitees), id, send).await?;
        if let Some(bot) = invitees.first().filter(|it| it.bot) {
            invitations.ask_bots(&self.0.summary(id).await?, &host, |it| it == bot.id);
        }
        Ok(seq)
    }

    pub(crate) async fn change_terms(
        &self,
        id: Uuid,
        host: Player,
        change: TermsChange,
    ) -> Result<u32> {
        let context = &self.0.context;
        let stored = context.find_match(id).await?;
        check_terms_may_change(&stored, host.id)?;
        let (game, mut new) = (change.game.as_ref().unwrap_or(&stored.header.game), None);
        if *game != stored.header.game || change.board.is_some() {
            let rules = Boards(context)
                .rules_on(game, change.board.as_deref(), Who::Player(host.id))
                .await?;
            new = Some(Box::new(NewRules {
                board: boards::describe(&context.library, &rules),
                rules,
            }));
        }
        let command = |room| Command::Terms { change: change.into(), rules: new, room };
        self.send_as_host(&stored, host, command).await
    }

    pub(crate) async fn start(&self, id: Uuid, host: Player) -> Result<u32> {
        let stored = self.0.context.find_match(id).await?;
        self.send_as_host(&stored, host, |room| Command::Start { room }).await
    }

    /// Keeps a free seat for the bot, and asks it.
    async fn invite(
        &self,
        stored: &StoredMatch,
        host: Player,
        (seat, count): (u8, Option<u8>),
        bot: Uuid,
    ) -> Result<u32> {
        let (cluster, match_id, game) =
            (self.0.cluster.clone(), stored.header.id, &stored.header.game);
        let found = cluster.find_on_call(bot, game);
        let invitation = Invitation { match_id, seat, game: game.clone(), by: host.name.clone() };
        let invited =
            found.as_ref().ok().map(|&(_, socket)| ClusterEvent::Invited { socket, invitation });
        let command =
            Command::Invite { seat, count, game: game.clone(), bot: found.map(|(bot, _)| bot) };
        let ask = move |is_kept| cluster.broadcast(invited.filter(|_| is_kept));
        self.0.matches.command_then(match_id, host, command, ask).await
    }

    /// A host's change may leave only bots, for which the table's creator needs room.
    async fn send_as_host(
        &self,
        stored: &StoredMatch,
        sender: Player,
        command: impl FnOnce(Result<()>) -> Command,
    ) -> Result<u32> {
        // Anybody else will be refused, and must not tie up the creator's quota meanwhile.
        let (id, is_host) = (stored.header.id, stored.host() == sender.id);
        let reserved = self
            .0
            .quotas
            .reserve(Quota::BotsOnly, stored.header.creator, is_host.then_some(id))
            .await;
        self.send(id, sender, reserved, command).await
    }

    /// Keeps the reservation until the match has answered.
    pub(super) async fn send(
        &self,
        id: Uuid,
        sender: Player,
        reserved: Result<Option<Reservation>>,
        command: impl FnOnce(Result<()>) -> Command,
    ) -> Result<u32> {
        let command = command(reserved.as_ref().map(drop).map_err(Clone::clone));
        self.0.matches.command_then(id, sender, command, move |_| drop(reserved)).await
    }
}
