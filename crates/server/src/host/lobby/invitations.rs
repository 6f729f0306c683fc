//! Invitations by name. One keeps a seat, and costs its invitee nothing until they join.

use rondel_protocol::{self as wire, Code, Error, PlayedWithList, PlayerList, SeatSpec, Summary};
use rondel_referee::Plan;
use rondel_referee::errors::bot_away;
use rondel_referee::seating::{check_absent, check_host, is_kept_for};
use rondel_store::{Invitation, InvitationLimits, Invited, Millis, PlayedWith, Player};
use uuid::Uuid;

use super::Lobby;
use crate::accounts::names::name_key;
use crate::accounts::public;
use crate::errors::{Result, store_failed};
use crate::host::cluster::ClusterEvent;
use crate::limits::{
    Activity, INVITATION_WINDOW, INVITATIONS_FROM_ONE, INVITATIONS_FROM_STRANGERS,
    PLAYED_WITH_LISTED, PLAYED_WITH_MATCHES, Who, over_quota,
};
use crate::steady_time::now;

pub(crate) struct Invitations<'a>(pub(super) &'a Lobby);

impl Invitations<'_> {
    pub(crate) async fn played_with(&self, player: Uuid) -> Result<PlayedWithList> {
        let each = |PlayedWith { player, matches, last_at }| wire::PlayedWith {
            player: public(player),
            matches,
            last_at,
        };
        let people = self.people_of(player, PLAYED_WITH_LISTED).await?;
        Ok(PlayedWithList { people: people.into_iter().map(each).collect() })
    }

    /// It comes before the seat is opened, so that a host who sees that can already learn why.
    pub(crate) async fn note_decline(&self, id: Uuid, player: Uuid) -> Result<()> {
        let context = &self.0.context;
        if context.find_match(id).await?.seats.iter().any(|row| is_kept_for(row, player)) {
            context.store.mark_declined(id, player).await.map_err(store_failed)?;
        }
        Ok(())
    }

    pub(crate) async fn declined(&self, id: Uuid, host: Uuid) -> Result<PlayerList> {
        let stored = self.0.context.find_match(id).await?;
        check_host(&stored, host)?;
        let mut players = self.0.context.store.declined(id).await.map_err(store_failed)?;
        players.retain(|player| check_absent(&stored.seats, player).is_ok());
        Ok(PlayerList { players: players.into_iter().map(public).collect() })
    }

    /// The account that a seat invites, if it invites one. A bot must be connected for the `game`.
    pub(super) async fn find(
        &self,
        inviter: &Player,
        spec: &SeatSpec,
        game: &str,
    ) -> Result<Option<Player>> {
        let SeatSpec::Invite(name) = spec else { return Ok(None) };
        if inviter.account.is_none() {
            let message = "only an account can invite by name; a guest can send the link";
            return Err(Code::Forbidden.because(message).keyed("needs_account"));
        }
        let found = self.0.context.store.account_by_name(&name_key(name)).await;
        let found = found.map_err(store_failed)?.filter(|account| !account.banned);
        let invitee = found.ok_or_else(|| no_such_account(name))?.player;
        if invitee.bot {
            self.0.cluster.find_on_call(invitee.id, game).map_err(|_| bot_away())?;
        }
        Ok(Some(invitee))
    }

    /// Keeps the plan's seats for those whom its `specs` invite, and returns them.
    pub(super) async fn keep_seats(
        &self,
        inviter: &Player,
        specs: &[SeatSpec],
        plan: &mut Plan,
    ) -> Result<Vec<Player>> {
        let (about, mut invitees) = (plan.rules.about(), Vec::new());
        // A plan with more seats than its game has is refused later, so those need no looking up.
        for (seat, spec) in specs.iter().enumerate().take((*about.seats.end()).into()) {
            if let Some(invitee) = self.find(inviter, spec, &about.id).await? {
                check_absent(&plan.seats, &invitee)?;
                plan.seats[seat].kept_for = Some(invitee.clone());
                invitees.push(invitee);
            }
        }
        Ok(invitees)
    }

    /// Runs `invite`, which keeps seats in the match `id`, if all the `invitees` may be asked.
    /// Invitations that are refused count against nobody.
    pub(super) async fn within_limits<T>(
        &self,
        (inviter, invitees): (&Player, &[Player]),
        id: Uuid,
        invite: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let mut noted = Vec::new();
        let outcome = match self.note((inviter, invitees), id, &mut noted).await {
            Ok(()) => invite.await,
            Err(refusal) => Err(refusal),
        };
        // What the store did not confirm may have been made.
        if outcome.as_ref().is_err_and(|error| error.code != Code::Unavailable) {
            for invitation in noted {
                let _ = self.0.context.store.forget_invitation(invitation).await;
            }
        }
        outcome
    }

    /// Asks those of the connected bots for whom seats are kept that `is_new` picks.
    pub(super) fn ask_bots(&self, table: &Summary, by: &Player, is_new: impl Fn(Uuid) -> bool) {
        let cluster = &self.0.cluster;
        cluster.broadcast((0..).zip(&table.seats).filter_map(|(seat, info)| {
            let bot = info.kept_for.filter(|it| is_new(*it))?;
            let (_, socket) = cluster.find_on_call(bot, &table.game).ok()?;
            let (match_id, game, by) = (table.id, table.game.clone(), by.name.clone());
            let invitation = wire::Invitation { match_id, seat, game, by };
            Some(ClusterEvent::Invited { socket, invitation })
        }));
    }

    /// Adds the id of each invitation that the store has noted to `noted`.
    async fn note(
        &self,
        (inviter, invitees): (&Player, &[Player]),
        match_id: Uuid,
        noted: &mut Vec<Uuid>,
    ) -> Result<()> {
        let (context, sent_at) = (&self.0.context, now());
        let most = |limit| if context.settings.rate_limits { limit } else { u32::MAX };
        let limits = InvitationLimits {
            since: sent_at - INVITATION_WINDOW.as_millis() as Millis,
            from_one: most(INVITATIONS_FROM_ONE),
            from_strangers: most(INVITATIONS_FROM_STRANGERS),
            forget_before: sent_at
                - (INVITATION_WINDOW + context.settings.timing.unfilled).as_millis() as Millis,
        };
        // An owner's bots share its allowance.
        let inviter = inviter.account.unwrap_or(inviter.id);
        for invitee in invitees.iter().filter(|it| !it.bot) {
            context.limiter.count(Activity::Invite, Who::Player(inviter))?;
            let known = self.people_of(invitee.id, u32::MAX).await?;
            let stranger = known.iter().all(|it| it.player.id != inviter);
            let id = Uuid::new_v4();
            let new = Invitation { id, invitee: invitee.id, inviter, match_id, stranger, sent_at };
            let refusal =
                match context.store.add_invitation(new, limits).await.map_err(store_failed)? {
                    Invited::Done => {
                        noted.push(id);
                        continue;
                    }
                    Invited::Gone => no_such_account(&invitee.name),
                    Invited::TooManyFromOne => {
                        let what = format!("unaccepted invitations to {} in a day", invitee.name);
                        over_quota("invited_enough", &what, limits.from_one)
                    }
                    Invited::TooManyFromStrangers => {
                        let what =
                            format!("invitations from strangers to {} in a day", invitee.name);
                        over_quota("invitee_swamped", &what, limits.from_strangers)
                    }
                };
            return Err(refusal.with("name", &*invitee.name));
        }
        Ok(())
    }

    async fn people_of(&self, player: Uuid, limit: u32) -> Result<Vec<PlayedWith>> {
        self.0
            .context
            .store
            .played_with(player, PLAYED_WITH_MATCHES, limit)
            .await
            .map_err(store_failed)
    }
}

fn no_such_account(name: &str) -> Error {
    let name = name.trim();
    let message = format!("no account is called {name:?}; a guest can only be sent the link");
    Code::BadRequest.because(message).keyed("no_such_account").with("name", name)
}
