//! The routes for a game's boards.

use axum::Json;
use axum::extract::State;
use rondel_protocol::{
    BoardCheck, BoardList, BoardSource, BoardTrial, BoardVerdict, Code, Done, Error, NewBoard,
    SavedBoard, SavedBoards, TrialReport,
};
use serde_json::Value;

use super::App;
use super::extract::{BoardBody, BoardId, Created, GameId, Me, Refused};
use super::gate::Origin;
use super::routes::Answer;
use super::schema::Routes;
use crate::boards::{Boards, Saved};
use crate::limits::{Activity, Who};

pub(super) fn add_to(routes: Routes) -> Routes {
    routes
        .get("/games/{id}/boards", list, "The boards that a game can be played on")
        .get("/games/{id}/boards/{board}", one, "A board, in the game's own shape")
        .counts_as(&[Activity::Replay])
        .get("/games/{id}/boards/{board}/source", source, "A board's name and TOML")
        .counts_as(&[Activity::Replay])
        .post("/games/{id}/boards", save, "Save a board; safe to send again")
        .counts_as(&[Activity::SaveBoard])
        .post("/games/{id}/boards/{board}/delete", delete, "As its owner, delete a saved board")
        .counts_as(&[Activity::SaveBoard])
        .get("/players/me/boards", mine, "The player's saved boards")
        .post("/games/{id}/board-checks", check, "Find every mistake in a board's TOML")
        .counts_as(&[Activity::CheckBoard])
        .post("/games/{id}/board-trials", trial, "Have bots play on a board")
        .counts_as(&[Activity::TryBoard])
}

async fn list(app: State<App>, GameId(game): GameId) -> Answer<BoardList> {
    Ok(Json(Boards(&app.context).list(&game).map_err(as_missing)?))
}

async fn one(
    app: State<App>,
    Origin(from): Origin,
    BoardId { game, board }: BoardId,
) -> Answer<Value> {
    let rules = Boards(&app.context).rules_on(&game, Some(&board), Who::Address(from)).await;
    Ok(Json(rules.map_err(as_missing)?.board()))
}

async fn source(
    app: State<App>,
    Origin(from): Origin,
    BoardId { game, board }: BoardId,
) -> Answer<BoardSource> {
    Ok(Json(
        Boards(&app.context).source(&game, &board, Who::Address(from)).await.map_err(as_missing)?,
    ))
}

async fn save(
    app: State<App>,
    Me(me): Me,
    GameId(game): GameId,
    BoardBody(new, _slot): BoardBody<NewBoard>,
) -> Result<Created<SavedBoard>, Refused> {
    Ok(Created(Saved(&app.context).save(&me, game, new).await?))
}

async fn delete(app: State<App>, Me(me): Me, BoardId { game, board }: BoardId) -> Answer<Done> {
    Saved(&app.context).delete(&me, &game, &board).await?;
    Ok(Json(Done::default()))
}

async fn mine(app: State<App>, Me(me): Me) -> Answer<SavedBoards> {
    Ok(Json(Saved(&app.context).list(&me).await?))
}

async fn check(
    app: State<App>,
    Origin(from): Origin,
    GameId(game): GameId,
    BoardBody(check, _slot): BoardBody<BoardCheck>,
) -> Answer<BoardVerdict> {
    let verdict =
        Boards(&app.context).judge(&game, check.source, Who::Address(from)).await?.verdict;
    Ok(Json(BoardVerdict { document: verdict.document.filter(|_| check.document), ..verdict }))
}

async fn trial(
    app: State<App>,
    Origin(from): Origin,
    GameId(game): GameId,
    BoardBody(trial, _slot): BoardBody<BoardTrial>,
) -> Answer<TrialReport> {
    Ok(Json(Boards(&app.context).try_out(&game, trial, from).await?))
}

/// A name that is a mistake in a body is a missing page in a path.
pub(super) fn as_missing(mut error: Error) -> Error {
    if error.code == Code::BadRequest {
        error.code = Code::NotFound;
    }
    error
}
