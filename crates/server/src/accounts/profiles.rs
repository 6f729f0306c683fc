//! What anyone may look up: profiles and leaderboards.

use rondel_protocol::{self as wire, Code, Leader, Leaderboard, MatchList, Profile};
use rondel_store::{Account, Rating};
use uuid::Uuid;

use super::{Accounts, public};
use crate::errors::{Result, store_failed};
use crate::host::List;
use crate::limits;

fn on_the_wire(rating: Rating) -> wire::Rating {
    wire::Rating {
        game: rating.game,
        rating: rating.rating.round() as i32,
        deviation: rating.deviation.round() as i32,
        matches: rating.matches,
        wins: rating.wins,
        provisional: !rating.settled,
    }
}

pub(crate) struct Profiles<'a>(pub(super) &'a Accounts);

impl Profiles<'_> {
    pub(crate) async fn profile(&self, id: Uuid) -> Result<Profile> {
        let Account { player, created_at, .. } = self.find_player(id).await?;
        let ratings = self.0.context.store.ratings_of(id).await.map_err(store_failed)?;
        let bots = self.0.context.store.bots_of(id).await.map_err(store_failed)?;
        let owner = match player.account.filter(|owner| *owner != id) {
            Some(owner) => Some(public(self.find_player(owner).await?.player)),
            None => None,
        };
        Ok(Profile {
            player: public(player),
            created_at,
            ratings: ratings.into_iter().map(on_the_wire).collect(),
            owner,
            bots: bots.into_iter().map(|bot| public(bot.player)).collect(),
        })
    }

    /// An unlisted match's id is its invitation, so only a `viewer` who played in it is shown it.
    pub(crate) async fn past_matches(
        &self,
        player: Uuid,
        viewer: Option<Uuid>,
        before: Option<i64>,
    ) -> Result<MatchList> {
        self.find_player(player).await?;
        self.0.host.lobby.list(List::Finished { player, viewer }, before).await
    }

    pub(crate) async fn leaderboard(&self, game: &str, with_bots: bool) -> Result<Leaderboard> {
        self.0.context.offered(game).map_err(|error| Code::NotFound.because(error.message))?;
        let leaders = self.0.context.store.leaders(game, with_bots, limits::LEADERS).await;
        let leader =
            |(player, rating)| Leader { player: public(player), rating: on_the_wire(rating) };
        Ok(Leaderboard {
            leaders: leaders.map_err(store_failed)?.into_iter().map(leader).collect(),
        })
    }

    async fn find_player(&self, id: Uuid) -> Result<Account> {
        let found = self.0.context.store.account(id).await.map_err(store_failed)?;
        found.ok_or_else(|| Code::NotFound.because("there is no player with that id"))
    }
}
