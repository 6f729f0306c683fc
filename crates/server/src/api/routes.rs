//! The routes under `/api`.

use std::sync::Arc;

use axum::extract::{OriginalUri, State};
use axum::http::Method;
use axum::{Json, Router};
use rondel_engine::Record;
use rondel_protocol::{
    Ack, AnswerBody, BotList, ChatLine, Code, FramePage, JoinBody, Joined, MatchList, NewChatLine,
    NewMatch, NewPlayer, OrdersBody, PauseBody, PlayedWithList, Player, PlayerList, SeatBody,
    SeatChange, ServerInfo, Summary, TakebackBody, TermsChange, ToClient,
};
use rondel_referee::Command;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use uuid::Uuid;

use super::extract::{
    Anyone, Body, Created, IdempotencyKey, MatchId, Me, Params, Refused, Written,
};
use super::gate::Origin;
use super::schema::{self, Routes};
use super::{App, accounts, alerts, boards, cookie, games, play_on, socket, tournaments};
use crate::accounts::public;
use crate::host::{Inbox, List, Viewer};
use crate::limits::{Activity, Who};
use crate::pool::{self, Payer};

pub(super) type Answer<T> = Result<Json<T>, Refused>;

pub(super) fn table() -> Routes {
    let routes = cookie::add_to(accounts::add_to(games::add_to(Routes::default())));
    let routes = alerts::add_to(tournaments::add_to(routes));
    play_on::add_to(boards::add_to(routes))
        .get("/openapi.json", schema::openapi, "This document")
        .get("/schemas/socket", schema::socket, "JSON Schemas of the WebSocket's messages")
        .get("/server", server, "The server's version and addresses")
        .get("/games/{id}/schemas", schema::game, "JSON Schemas of a game's own shapes")
        .get("/bots", bots, "The outside bots that can be invited to a game")
        .post("/players", add_player, "Register a guest, and get its token")
        .counts_as(&[Activity::SignUp])
        .get("/players/me", me, "The player behind the token")
        .post("/players/me", rename, "Change the player's name")
        .counts_as(&[Activity::Profile])
        .get("/players/me/matches", my_matches, "The player's unfinished matches and tables")
        .get("/players/me/played-with", played_with, "The people in the player's recent matches")
        .counts_as(&[Activity::Replay])
        .get("/matches", listed_matches, "The listed matches, newest first")
        .post("/matches", create, "Create a match")
        .counts_as(&[Activity::Match])
        .get("/matches/{id}", summary, "What anyone may know about a match")
        .get("/matches/{id}/board", board, "What never changes in a match, or null")
        .counts_as(&[Activity::Replay])
        .post("/matches/{id}/join", join, "Take an open seat")
        .counts_as(&[Activity::Match])
        .post("/matches/{id}/decline", decline, "Turn down a seat that is kept for the player")
        .get("/matches/{id}/declined", declined, "As its host, see who has declined an invitation")
        .post("/matches/{id}/leave", leave, "Give up a seat before the start")
        .post("/matches/{id}/seats", change_seats, "As its host, change a match's seats")
        .post("/matches/{id}/terms", change_terms, "As its host, change a table's game or clock")
        .counts_as(&[Activity::Match])
        .post("/matches/{id}/start", start, "As its host, start without the open seats")
        .post("/matches/{id}/cancel", cancel, "As its host, cancel a match before its start")
        .post("/matches/{id}/commands", answer, "Answer an ask; safe to send again")
        .post("/matches/{id}/orders", orders, "Replace or cancel a seat's standing orders")
        .post("/matches/{id}/resign", resign, "Resign a seat; safe to send again")
        .post("/matches/{id}/return", come_back, "Take a seat back from its stand-in")
        .post("/matches/{id}/takeback", takeback, "Ask for, agree to or decline a takeback")
        .post("/matches/{id}/pause", pause, "Ask for, agree to or end a pause")
        .post("/matches/{id}/rematch", rematch, "Create or join a match's rematch")
        .counts_as(&[Activity::Match])
        .post("/matches/{id}/chat", say, "Say a line in a match's chat")
        .counts_as(&[Activity::Chat])
        .get("/matches/{id}/frame", frame, "The current frame of a seat, or of a spectator")
        .get("/matches/{id}/frames", frames, "A frame for each entry, as that viewer saw it")
        .counts_as(&[Activity::Replay])
        .get("/matches/{id}/record", record, "The record of a finished or abandoned match")
        .counts_as(&[Activity::Replay])
        .get("/ws", socket::upgrade, "Open a WebSocket")
}

pub(super) fn api(app: &App) -> Router<App> {
    table().into_router(app).method_not_allowed_fallback(no_route).fallback(no_route)
}

pub(super) async fn no_route(method: Method, OriginalUri(uri): OriginalUri) -> Refused {
    Code::NotFound.because(format!("there is no route {method} {}", uri.path())).into()
}

async fn server(State(app): State<App>) -> Json<ServerInfo> {
    let settings = &app.context.settings;
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION").to_owned(),
        public_url: settings.public_url.clone(),
        local_url: settings.local_url.clone(),
        sign_up: settings.sign_up,
    })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ForGame {
    game: String,
}

async fn bots(app: State<App>, Params(ForGame { game }): Params<ForGame>) -> Json<BotList> {
    Json(BotList { bots: app.host.cluster.bots_on_call(&game) })
}

async fn add_player(
    State(app): State<App>,
    Body(new): Body<NewPlayer>,
) -> Result<Created<Player>, Refused> {
    Ok(accounts::with_token(app.accounts.add_guest(&new.name, new.bot).await?))
}

async fn me(Me(me): Me) -> Json<Player> {
    Json(public(me))
}

async fn rename(app: State<App>, Me(me): Me, Body(new): Body<NewPlayer>) -> Answer<Player> {
    Ok(Json(public(app.accounts.rename(me, &new.name).await?)))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Page {
    pub before: Option<i64>,
}

async fn my_matches(app: State<App>, Me(me): Me, Params(page): Params<Page>) -> Answer<MatchList> {
    Ok(Json(app.host.lobby.list(List::Unfinished(me.id), page.before).await?))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Lobby {
    status: Option<Unfinished>,
    before: Option<i64>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Unfinished {
    Waiting,
    Playing,
}

async fn listed_matches(app: State<App>, Params(page): Params<Lobby>) -> Answer<MatchList> {
    let list = match page.status {
        Some(Unfinished::Waiting) => List::Waiting,
        Some(Unfinished::Playing) => List::Playing,
        None => List::Listed,
    };
    Ok(Json(app.host.lobby.list(list, page.before).await?))
}

async fn create(
    app: State<App>,
    Me(me): Me,
    IdempotencyKey(key): IdempotencyKey,
    Body(new): Body<NewMatch>,
) -> Result<Created<Summary>, Refused> {
    Ok(Created(app.host.lobby.create(&me, new, key.as_deref()).await?))
}

async fn summary(app: State<App>, MatchId(id): MatchId) -> Answer<Summary> {
    Ok(Json(app.host.lobby.summary(id).await?))
}

async fn board(app: State<App>, Origin(from): Origin, MatchId(id): MatchId) -> Answer<Value> {
    Ok(Json(app.host.history.rules(id, from).await?.board()))
}

async fn record(
    app: State<App>,
    Origin(from): Origin,
    MatchId(id): MatchId,
) -> Result<Written<Record>, Refused> {
    let write = |record| pool::to_json(&record);
    Ok(Written::new(app.host.history.record(id, Payer::Visitor(Who::Address(from)), write).await?))
}

async fn join(
    app: State<App>,
    Me(player): Me,
    MatchId(id): MatchId,
    Body(JoinBody { code }): Body<JoinBody>,
) -> Answer<Joined> {
    Ok(Json(Joined { seat: app.host.lobby.tables().join(id, player, code).await? }))
}

async fn leave(app: State<App>, me: Me, MatchId(id): MatchId) -> Answer<Ack> {
    send_command(&app, me, id, Command::Leave).await
}

async fn change_seats(
    app: State<App>,
    me: Me,
    id: MatchId,
    change: Body<SeatChange>,
) -> Answer<Ack> {
    let _awake = wake(&app, &me, id.0)?;
    Ok(Json(Ack { seq: app.host.lobby.tables().change_seats(id.0, me.0, change.0).await? }))
}

async fn change_terms(
    app: State<App>,
    me: Me,
    id: MatchId,
    change: Body<TermsChange>,
) -> Answer<Ack> {
    let _awake = wake(&app, &me, id.0)?;
    Ok(Json(Ack { seq: app.host.lobby.tables().change_terms(id.0, me.0, change.0).await? }))
}

async fn start(app: State<App>, me: Me, MatchId(id): MatchId) -> Answer<Ack> {
    let _awake = wake(&app, &me, id)?;
    Ok(Json(Ack { seq: app.host.lobby.tables().start(id, me.0).await? }))
}

async fn decline(app: State<App>, me: Me, MatchId(id): MatchId) -> Answer<Ack> {
    app.host.lobby.invitations().note_decline(id, me.0.id).await?;
    send_command(&app, me, id, Command::Decline).await
}

async fn declined(app: State<App>, Me(me): Me, MatchId(id): MatchId) -> Answer<PlayerList> {
    Ok(Json(app.host.lobby.invitations().declined(id, me.id).await?))
}

async fn played_with(app: State<App>, Me(me): Me) -> Answer<PlayedWithList> {
    Ok(Json(app.host.lobby.invitations().played_with(me.id).await?))
}

async fn orders(app: State<App>, me: Me, id: MatchId, body: Body<OrdersBody>) -> Answer<Ack> {
    let OrdersBody { seat, orders } = body.0;
    send_command(&app, me, id.0, Command::Orders { seat, orders }).await
}

async fn takeback(app: State<App>, me: Me, id: MatchId, body: Body<TakebackBody>) -> Answer<Ack> {
    let TakebackBody { seat, seq, wanted } = body.0;
    send_command(&app, me, id.0, Command::Takeback { seat, seq, wanted }).await
}

async fn pause(app: State<App>, me: Me, id: MatchId, Body(body): Body<PauseBody>) -> Answer<Ack> {
    send_command(&app, me, id.0, Command::Pause(body.paused)).await
}

async fn rematch(app: State<App>, Me(me): Me, MatchId(id): MatchId) -> Answer<Summary> {
    Ok(Json(app.host.lobby.rematch(id, me).await?))
}

async fn say(
    app: State<App>,
    Me(player): Me,
    MatchId(id): MatchId,
    Body(NewChatLine { text }): Body<NewChatLine>,
) -> Result<Created<ChatLine>, Refused> {
    Ok(Created(app.host.chat.say(id, player, &text).await?))
}

async fn cancel(app: State<App>, me: Me, MatchId(id): MatchId) -> Answer<Ack> {
    send_command(&app, me, id, Command::Cancel).await
}

async fn answer(app: State<App>, me: Me, id: MatchId, Body(body): Body<AnswerBody>) -> Answer<Ack> {
    let AnswerBody { seat, ask, command } = body;
    send_command(&app, me, id.0, Command::Answer { seat, ask, command }).await
}

async fn resign(app: State<App>, me: Me, id: MatchId, Body(body): Body<SeatBody>) -> Answer<Ack> {
    send_command(&app, me, id.0, Command::Resign { seat: body.seat }).await
}

async fn come_back(
    app: State<App>,
    me: Me,
    id: MatchId,
    Body(body): Body<SeatBody>,
) -> Answer<Ack> {
    send_command(&app, me, id.0, Command::Return { seat: body.seat }).await
}

async fn send_command(app: &App, me: Me, id: Uuid, command: Command) -> Answer<Ack> {
    let (inbox, matches) = (wake(app, &me, id)?, &app.host.matches);
    let send = move |reply| matches.send((id, &inbox), me.0.into(), command, reply);
    let seq = matches.call(send).await?;
    Ok(Json(Ack { seq }))
}

fn wake(app: &App, Me(player): &Me, id: Uuid) -> Result<Arc<Inbox>, Refused> {
    Ok(app.host.matches.wake_for(id, [Who::Player(player.id)])?)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct FromSeat {
    seat: Option<u8>,
}

async fn frame(
    app: State<App>,
    Origin(from): Origin,
    Anyone(player): Anyone,
    MatchId(id): MatchId,
    Params(FromSeat { seat }): Params<FromSeat>,
) -> Result<Written<ToClient>, Refused> {
    let viewer = Viewer { player: player.map(|player| player.id), seat };
    let (matches, askers) =
        (&app.host.matches, [Who::Address(from)].into_iter().chain(viewer.player.map(Who::Player)));
    let frame = matches.frame(matches.wake_for(id, askers)?, viewer).await?;
    Ok(Written::new(frame.text))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct History {
    seat: Option<u8>,
    #[serde(default)]
    from: u32,
}

async fn frames(
    app: State<App>,
    Origin(address): Origin,
    Anyone(player): Anyone,
    MatchId(id): MatchId,
    Params(History { seat, from }): Params<History>,
) -> Result<Written<FramePage>, Refused> {
    let viewer = Viewer { player: player.map(|player| player.id), seat };
    Ok(Written::new(app.host.history.frames(id, viewer, address, from).await?))
}
