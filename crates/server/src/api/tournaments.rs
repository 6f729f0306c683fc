//! The routes for tournaments.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rondel_protocol::{
    Code, NewTournament, OwnTournament, PauseBody, RemoveEntrant, ReplayTable, RosterBody,
    TournamentList,
};
use schemars::JsonSchema;
use serde::Deserialize;
use uuid::Uuid;

use super::App;
use super::extract::{Body, IdempotencyKey, Me, Params, Refused};
use super::gate::Origin;
use super::routes::{Answer, Page};
use super::schema::Routes;
use crate::limits::{Activity, Who};
use crate::tournaments::{Order, Report, Sheet};

pub(super) fn add_to(routes: Routes) -> Routes {
    routes
        .get("/players/me/tournaments", own, "The tournaments that the player has a part in")
        .post("/tournaments", create, "Create a tournament")
        .counts_as(&[Activity::Match, Activity::Tournament])
        .get("/tournaments/{id}", show, "A tournament's standings and tables, or wait for a change")
        .get("/tournaments/{id}/standings.csv", standings, "The standings, for a spreadsheet")
        .counts_as(&[Activity::Replay])
        .get("/tournaments/{id}/games.csv", games, "Every game's result, for a spreadsheet")
        .counts_as(&[Activity::Replay])
        .post("/tournaments/{id}/join", join, "Enter a tournament, or come back to it")
        .counts_as(&[Activity::Match])
        .post("/tournaments/{id}/withdraw", withdraw, "Leave a tournament, or decline to enter")
        .counts_as(&[Activity::Match])
        .post("/tournaments/{id}/start", start, "As its organiser, start a tournament")
        .counts_as(&[Activity::Tournament])
        .post("/tournaments/{id}/pause", pause, "As its organiser, pause or resume a tournament")
        .counts_as(&[Activity::Tournament])
        .post("/tournaments/{id}/cancel", cancel, "As its organiser, call a tournament off")
        .counts_as(&[Activity::Tournament])
        .post("/tournaments/{id}/roster", invite, "As its organiser, add accounts and server bots")
        .counts_as(&[Activity::Tournament])
        .post("/tournaments/{id}/remove", remove, "As its organiser, remove an entrant")
        .counts_as(&[Activity::Tournament])
        .post("/tournaments/{id}/replay", replay, "As its organiser, have a table played again")
        .counts_as(&[Activity::Tournament])
}

pub(super) struct TournamentId(Uuid);

impl FromRequestParts<App> for TournamentId {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let id = Path::from_request_parts(parts, app).await;
        let Path(id) = id.map_err(|_| Code::BadRequest.because("a tournament's id is a UUID"))?;
        Ok(Self(id))
    }
}

/// Whether the client plainly takes gzip. If it does not say so plainly, the usual layer decides.
pub(super) struct TakesGzip(bool);

impl FromRequestParts<App> for TakesGzip {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Self::Rejection> {
        let list = parts.headers.get(header::ACCEPT_ENCODING).and_then(|it| it.to_str().ok());
        Ok(Self(list.is_some_and(|list| list.split(',').any(|it| it.trim() == "gzip"))))
    }
}

/// A `Tournament` that is text already, with that status.
pub(super) struct Shown<const STATUS: u16 = 200> {
    body: Bytes,
    is_gzipped: bool,
}

impl<const STATUS: u16> Shown<STATUS> {
    fn of(report: Arc<Report>, TakesGzip(takes_gzip): TakesGzip) -> Self {
        let gzipped = report.gzipped.clone().filter(|_| takes_gzip);
        Self { is_gzipped: gzipped.is_some(), body: gzipped.unwrap_or_else(|| report.json.clone()) }
    }
}

impl<const STATUS: u16> IntoResponse for Shown<STATUS> {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(STATUS).expect("it is 200 or 201");
        let mut reply =
            (status, [(header::CONTENT_TYPE, "application/json")], self.body).into_response();
        if self.is_gzipped {
            reply.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
            reply.headers_mut().insert(header::VARY, header::ACCEPT_ENCODING.into());
        }
        reply
    }
}

pub(super) struct Csv(Sheet, Vec<u8>);

impl IntoResponse for Csv {
    fn into_response(self) -> Response {
        let disposition = format!("attachment; filename=\"{}\"", self.0.file_name());
        let kind = "text/csv; charset=utf-8".to_owned();
        ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, disposition)], self.1)
            .into_response()
    }
}

type Reply = Result<Shown, Refused>;

async fn own(app: State<App>, Me(me): Me, Params(page): Params<Page>) -> Answer<TournamentList> {
    Ok(Json(app.tournaments.list(me.id, page.before).await?))
}

async fn create(
    app: State<App>,
    Me(me): Me,
    IdempotencyKey(key): IdempotencyKey,
    Body(new): Body<NewTournament>,
) -> Result<Shown<201>, Refused> {
    let id = app.tournaments.create(&me, new, key.as_deref()).await?;
    Ok(Shown::of(app.tournaments.reports.latest(id).await?, TakesGzip(false)))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Wanted {
    /// The round whose tables are shown.
    round: Option<u32>,
    /// Waits up to 20 seconds for a revision later than this.
    after: Option<i64>,
}

async fn show(
    app: State<App>,
    Origin(from): Origin,
    TournamentId(id): TournamentId,
    Params(Wanted { round, after }): Params<Wanted>,
    takes_gzip: TakesGzip,
) -> Reply {
    let reports = &app.tournaments.reports;
    let report = match after {
        Some(revision) => reports.after(id, revision).await?,
        None => reports.latest(id).await?,
    };
    let Some(round) = round else { return Ok(Shown::of(report, takes_gzip)) };
    let body = reports.round(report, round, Who::Address(from)).await?.into();
    Ok(Shown { body, is_gzipped: false })
}

async fn standings(app: State<App>, from: Origin, id: TournamentId) -> Result<Csv, Refused> {
    sheet(&app, from, id, Sheet::Standings).await
}

async fn games(app: State<App>, from: Origin, id: TournamentId) -> Result<Csv, Refused> {
    sheet(&app, from, id, Sheet::Games).await
}

async fn sheet(app: &App, from: Origin, id: TournamentId, sheet: Sheet) -> Result<Csv, Refused> {
    Ok(Csv(sheet, app.tournaments.reports.sheet(id.0, sheet, Who::Address(from.0)).await?))
}

async fn join(app: State<App>, Me(me): Me, id: TournamentId) -> Answer<OwnTournament> {
    Ok(Json(app.tournaments.join(id.0, &me).await?))
}

async fn withdraw(app: State<App>, Me(me): Me, id: TournamentId) -> Answer<OwnTournament> {
    Ok(Json(app.tournaments.withdraw(id.0, &me).await?))
}

async fn start(app: State<App>, me: Me, id: TournamentId) -> Reply {
    order(&app, me, id, Order::Start).await
}

async fn pause(app: State<App>, me: Me, id: TournamentId, Body(body): Body<PauseBody>) -> Reply {
    order(&app, me, id, Order::Pause(body.paused)).await
}

async fn cancel(app: State<App>, me: Me, id: TournamentId) -> Reply {
    order(&app, me, id, Order::Cancel).await
}

async fn invite(app: State<App>, me: Me, id: TournamentId, Body(body): Body<RosterBody>) -> Reply {
    order(&app, me, id, Order::Invite(body.roster)).await
}

async fn remove(app: State<App>, me: Me, id: TournamentId, body: Body<RemoveEntrant>) -> Reply {
    order(&app, me, id, Order::Remove(body.0.player)).await
}

async fn replay(app: State<App>, me: Me, id: TournamentId, body: Body<ReplayTable>) -> Reply {
    order(&app, me, id, Order::Replay(body.0)).await
}

async fn order(app: &App, Me(me): Me, TournamentId(id): TournamentId, order: Order) -> Reply {
    app.tournaments.order(id, &me, order).await?;
    Ok(Shown::of(app.tournaments.reports.latest(id).await?, TakesGzip(false)))
}
