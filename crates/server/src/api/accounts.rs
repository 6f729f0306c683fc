//! The routes of accounts, ratings and quick match.

use axum::Json;
use axum::extract::State;
use rondel_protocol::{
    Credentials, Deletion, Done, Leaderboard, MatchList, NewBot, OwnedBot, OwnedBots,
    PasswordChange, Player, Profile, QuickCancel, QuickRequest, QuickStatus,
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::App;
use super::extract::{Anyone, Bearer, Body, Created, GameId, Me, Params, PlayerId, Refused};
use super::gate::Origin;
use super::routes::{Answer, Page};
use super::schema::Routes;
use crate::accounts::names::name_key;
use crate::accounts::public;
use crate::errors::no_token;
use crate::limits::Activity;

pub(super) fn add_to(routes: Routes) -> Routes {
    routes
        .post(
            "/accounts",
            sign_up,
            "Make an account, of the guest behind the token if there is one",
        )
        .counts_as(&[Activity::SignUp, Activity::Password])
        .post(
            "/sessions",
            sign_in,
            "Sign in, with the seats of the token's guest, and get a new token",
        )
        .counts_as(&[Activity::Password])
        .post("/sessions/end", sign_out, "Sign out: the token stops working")
        .post(
            "/players/me/password",
            change_password,
            "Change the password, and end other sessions",
        )
        .counts_as(&[Activity::Password])
        .post("/players/me/delete", delete, "Delete the player, and the bots that it owns")
        .counts_as(&[Activity::Password])
        .get("/players/me/bots", bots, "The bot accounts that the player owns")
        .post("/players/me/bots", add_bot, "Make a bot account, and get its token")
        .counts_as(&[Activity::SignUp, Activity::Profile])
        .post("/players/me/bots/{id}/token", issue_token, "Replace a bot's token with a new one")
        .counts_as(&[Activity::Profile])
        .post("/players/me/bots/{id}/revoke", revoke_token, "Revoke a bot's token")
        .counts_as(&[Activity::Profile])
        .post("/players/me/bots/{id}/delete", delete_bot, "Delete a bot account")
        .counts_as(&[Activity::Profile])
        .get("/players/{id}", profile, "What anyone may know about a player")
        .get("/players/{id}/matches", past_matches, "A player's finished matches, newest first")
        .get("/games/{id}/leaderboard", leaderboard, "The best ratings at a game")
        .post("/quick", quick, "Wait for a quick match; send it again until there is one")
        .counts_as(&[Activity::Poll])
        .post("/quick/cancel", cancel_quick, "Stop waiting for a quick match")
        .counts_as(&[Activity::Poll])
}

fn done((): ()) -> Json<Done> {
    Json(Done::default())
}

pub(super) fn with_token((player, token): (rondel_store::Player, String)) -> Created<Player> {
    Created(Player { token: Some(token), ..public(player) })
}

async fn sign_up(
    app: State<App>,
    Origin(from): Origin,
    Anyone(guest): Anyone,
    Bearer(token): Bearer,
    Body(credentials): Body<Credentials>,
) -> Result<Created<Player>, Refused> {
    Ok(with_token(app.accounts.sessions().sign_up(guest.zip(token), credentials, from).await?))
}

async fn sign_in(
    app: State<App>,
    Origin(from): Origin,
    bearer: Result<Bearer, Refused>,
    body: Body<Credentials>,
) -> Result<Created<Player>, Refused> {
    // Signing in is the way out of a bad token.
    let token = bearer.ok().and_then(|Bearer(token)| token);
    app.context.limiter.count_sign_in(&name_key(&body.0.name), from)?;
    Ok(with_token(app.accounts.sessions().sign_in(body.0, token, from).await?))
}

async fn sign_out(app: State<App>, Me(me): Me, Bearer(token): Bearer) -> Answer<Done> {
    Ok(done(app.accounts.sessions().sign_out(&me, &token.ok_or_else(no_token)?).await?))
}

async fn change_password(
    app: State<App>,
    Origin(from): Origin,
    Me(me): Me,
    Bearer(token): Bearer,
    Body(change): Body<PasswordChange>,
) -> Answer<Done> {
    Ok(done(
        app.accounts
            .sessions()
            .change_password(me, &token.ok_or_else(no_token)?, change, from)
            .await?,
    ))
}

async fn delete(
    app: State<App>,
    Origin(from): Origin,
    Me(me): Me,
    Body(body): Body<Deletion>,
) -> Answer<Done> {
    Ok(done(app.accounts.delete(me, body.password, from).await?))
}

async fn bots(app: State<App>, Me(me): Me) -> Answer<OwnedBots> {
    Ok(Json(app.accounts.bots().list(&me).await?))
}

async fn add_bot(
    app: State<App>,
    Me(me): Me,
    Body(new): Body<NewBot>,
) -> Result<Created<OwnedBot>, Refused> {
    Ok(Created(app.accounts.bots().add(&me, &new.name).await?))
}

async fn issue_token(app: State<App>, Me(me): Me, PlayerId(bot): PlayerId) -> Answer<OwnedBot> {
    Ok(Json(app.accounts.bots().issue_token(&me, bot).await?))
}

async fn revoke_token(app: State<App>, Me(me): Me, PlayerId(bot): PlayerId) -> Answer<OwnedBot> {
    Ok(Json(app.accounts.bots().revoke_token(&me, bot).await?))
}

async fn delete_bot(app: State<App>, Me(me): Me, PlayerId(bot): PlayerId) -> Answer<Done> {
    Ok(done(app.accounts.bots().delete(&me, bot).await?))
}

async fn profile(app: State<App>, PlayerId(id): PlayerId) -> Answer<Profile> {
    Ok(Json(app.accounts.profiles().profile(id).await?))
}

async fn past_matches(
    app: State<App>,
    Anyone(viewer): Anyone,
    PlayerId(id): PlayerId,
    Params(page): Params<Page>,
) -> Answer<MatchList> {
    Ok(Json(app.accounts.profiles().past_matches(id, viewer.map(|it| it.id), page.before).await?))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Entrants {
    /// False leaves programs out.
    bots: Option<bool>,
}

async fn leaderboard(
    app: State<App>,
    GameId(game): GameId,
    Params(Entrants { bots }): Params<Entrants>,
) -> Answer<Leaderboard> {
    Ok(Json(app.accounts.profiles().leaderboard(&game, bots.unwrap_or(true)).await?))
}

async fn quick(app: State<App>, Me(me): Me, body: Body<QuickRequest>) -> Answer<QuickStatus> {
    Ok(Json(app.host.lobby.quick().poll(me, body.0).await?))
}

async fn cancel_quick(app: State<App>, Me(me): Me, body: Body<QuickCancel>) -> Answer<QuickStatus> {
    Ok(Json(app.host.lobby.quick().cancel(me.id, &body.0.ticket).await?))
}
