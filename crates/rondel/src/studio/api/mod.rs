//! The studio's routes. Only its own page uses them, so they may change in any release.

mod access;
mod boards;
mod folder;
mod page;

use std::sync::Arc;

use anyhow::{Context, anyhow};
use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, JsonRejection};
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use rondel_engine::Record;
use rondel_referee::limits::ENTRIES;
use schemars::{JsonSchema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use uuid::Uuid;

use super::Studio;
use super::checks::{DraftText, DraftVerdict, KeptTest, TestName, TestResults, TestToKeep};
use super::jobs::{JobKind, JobStatus, NewJob};
use super::playtest::PlaytestStatus;
use super::session::{MatchRequest, Snapshot};
use super::timeline::Branch;
use super::workspace::{FileText, OutOfBounds, Written};
use crate::map_scripts;
pub(super) use access::Key;

/// For a record, which holds its game's files. Any other request is far smaller.
const MAX_BODY_BYTES: usize = 32 << 20;
const TITLE_CHARS: usize = 60;

pub(super) fn router(studio: Arc<Studio>, key: Key) -> Router {
    let api = Router::new()
        .route("/annotations/games", get(async || Json(rondel_lua::ANNOTATIONS)))
        .route("/annotations/maps", get(async || Json(map_scripts::ANNOTATIONS)))
        .route("/folder", get(folder::list))
        .route("/file", get(folder::read).put(folder::write))
        .route("/games", post(folder::create))
        .route("/games/{id}/match", post(order))
        .route("/games/{id}/interrupt", post(interrupt))
        .route("/games/{id}/draft", post(check_draft))
        .route("/games/{id}/tests", get(run_tests).post(keep_test))
        .route("/games/{id}/tests/open", post(open_test))
        .route("/games/{id}/jobs", post(start_job))
        .route("/games/{id}/jobs/{kind}", get(job_status).delete(cancel_job))
        .route("/games/{id}/jobs/{kind}/{failure}", post(open_failure))
        .route("/boards", post(boards::create))
        .route("/boards/script", post(boards::check_script))
        .route("/boards/{game}/check", post(boards::judge))
        .route("/boards/{game}/trial", post(boards::try_out))
        .route("/records", post(open_record))
        .route("/playtest", get(playtest).post(start_playtest).delete(stop_playtest))
        .route("/playtest/{match}", post(open_playtest_match))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(from_fn_with_state(key, access::key_holder_only));
    let router = Router::new().nest("/api", api).fallback(page::serve).with_state(App(studio));
    router.layer(from_fn(access::own_origin_only))
}

/// Defines all that the studio's page sends and is sent, for its types.
pub fn define_wire_types(generator: &mut SchemaGenerator) {
    macro_rules! define {
        ($($type:ty),+) => { $(generator.subschema_for::<$type>();)+ };
    }
    define!(folder::Listing, folder::Save, folder::NewGame, FileText, Written, GameId);
    define!(MatchRequest, Snapshot, DraftText, DraftVerdict, TestResults, TestName, TestToKeep);
    define!(KeptTest, JobKind, NewJob, JobStatus, PlaytestStatus, boards::BoardToMake);
}

#[derive(Clone)]
struct App(Arc<Studio>);

impl FromRequestParts<App> for App {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(_: &mut Parts, app: &App) -> Result<Self, Self::Rejection> {
        Ok(app.clone())
    }
}

impl App {
    /// Runs what reads the disk or runs a game.
    async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Studio) -> anyhow::Result<T> + Send + 'static,
    ) -> Answer<T> {
        let studio = self.0.clone();
        let done = tokio::task::spawn_blocking(move || job(&studio)).await;
        let broke = |_| {
            Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "the studio broke; see its terminal")
        };
        Ok(Json(done.map_err(broke)??))
    }
}

type Answer<T> = Result<Json<T>, Refusal>;

struct Refusal {
    status: StatusCode,
    message: String,
}

impl Refusal {
    fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into() }
    }

    fn of_body(status: StatusCode, cause: String) -> Self {
        let too_large = format!("the studio takes at most {} MiB at once", MAX_BODY_BYTES >> 20);
        Self::new(status, if status == StatusCode::PAYLOAD_TOO_LARGE { too_large } else { cause })
    }
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        let status =
            if error.is::<OutOfBounds>() { StatusCode::FORBIDDEN } else { StatusCode::BAD_REQUEST };
        Self::new(status, format!("{error:#}"))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(json!({"message": self.message}))).into_response()
    }
}

/// JSON, whose faults are told as any other refusal is.
struct Body<T>(T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, app: &App) -> Result<Self, Refusal> {
        let refuse = |it: JsonRejection| {
            Refusal::of_body(it.status(), rondel_engine::in_plain_words(&it.body_text()))
        };
        Json::from_request(request, app).await.map(|Json(body)| Self(body)).map_err(refuse)
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct GameId {
    game: String,
}

async fn order(
    app: App,
    Path(id): Path<String>,
    Body(request): Body<MatchRequest>,
) -> Answer<Snapshot> {
    app.work(move |studio| studio.session(&id)?.lock().handle(studio, request)).await
}

/// A bot that is thinking gives up as soon as anybody waits for its session.
async fn interrupt(app: App, Path(id): Path<String>) -> Answer<()> {
    app.work(move |studio| studio.session(&id).map(|session| drop(session.lock()))).await
}

async fn check_draft(
    app: App,
    Path(id): Path<String>,
    Body(draft): Body<DraftText>,
) -> Answer<DraftVerdict> {
    app.work(move |studio| studio.check_draft(&id, &draft)).await
}

async fn run_tests(app: App, Path(id): Path<String>) -> Answer<TestResults> {
    app.work(move |studio| studio.run_tests(&id)).await
}

async fn keep_test(
    app: App,
    Path(id): Path<String>,
    Body(test): Body<TestToKeep>,
) -> Answer<KeptTest> {
    app.work(move |studio| studio.keep_test(&id, &test)).await
}

async fn open_test(app: App, Path(id): Path<String>, Body(test): Body<TestName>) -> Answer<()> {
    app.work(move |studio| studio.open_test(&id, &test)).await
}

async fn start_job(app: App, Path(id): Path<String>, Body(job): Body<NewJob>) -> Answer<()> {
    app.work(move |studio| studio.start_job(&id, job)).await
}

async fn job_status(
    app: App,
    Path((id, kind)): Path<(String, JobKind)>,
) -> Json<Option<JobStatus>> {
    Json(app.0.job_status(&id, kind))
}

async fn cancel_job(app: App, Path((id, kind)): Path<(String, JobKind)>) -> Json<()> {
    app.0.cancel_job(&id, kind);
    Json(())
}

async fn open_failure(
    app: App,
    Path((id, kind, place)): Path<(String, JobKind, usize)>,
) -> Answer<()> {
    app.work(move |studio| studio.open_failure(&id, kind, place)).await
}

#[derive(Deserialize)]
struct Titled {
    title: String,
}

async fn open_record(
    app: App,
    Query(Titled { title }): Query<Titled>,
    bytes: Result<Bytes, BytesRejection>,
) -> Answer<GameId> {
    let bytes = bytes.map_err(|it| Refusal::of_body(it.status(), it.body_text()))?;
    app.work(move |studio| {
        studio.open_record(&title, &Record::parse(&crate::replay::decode(&bytes))?)
    })
    .await
}

async fn playtest(app: App) -> Answer<Option<PlaytestStatus>> {
    Ok(Json(app.0.playtests.status().await?))
}

async fn start_playtest(
    app: App,
    Body(GameId { game }): Body<GameId>,
) -> Answer<Option<PlaytestStatus>> {
    let id = game.clone();
    let Json(rules) = app.work(move |studio| studio.session(&id)?.lock().own_rules(studio)).await?;
    app.0.start_playtest(game, rules).await?;
    playtest(app).await
}

async fn stop_playtest(app: App) -> Json<()> {
    app.0.playtests.stop().await;
    Json(())
}

async fn open_playtest_match(app: App, Path(id): Path<Uuid>) -> Answer<GameId> {
    let record = app.0.playtests.record(id).await?;
    app.work(move |studio| {
        studio.open_record(&format!("Playtest: {}", record.seats.join(", ")), &record)
    })
    .await
}

impl Studio {
    /// It is played under the folder's game of its id or board of its name, or else under the rules
    /// that it brings.
    fn open_record(&self, title: &str, record: &Record) -> anyhow::Result<GameId> {
        if record.entries.len() > ENTRIES as usize {
            return Err(anyhow!("a match has at most {ENTRIES} moves"));
        }
        if self.workspace.game(&record.game).is_none() {
            record.rules(&self.games).context("the folder does not have its game")?;
        }
        let branch = Branch::of_record(title.chars().take(TITLE_CHARS).collect(), record)?;
        let game = self.board_of_record(record).unwrap_or_else(|| record.game.clone());
        self.any_session(&game).lock().open(self, branch);
        Ok(GameId { game })
    }
}
