//! The routes for a game's boards.

use axum::Json;
use axum::extract::State;
use rondel_protocol::{BoardList, Code, Error};
use serde_json::Value;

use super::App;
use super::extract::{BoardId, GameId};
use super::routes::Answer;
use super::schema::Routes;
use crate::limits::Activity;

pub(super) fn add_to(routes: Routes) -> Routes {
    routes
        .get("/games/{id}/boards", list, "The boards that a game can be played on")
        .get("/games/{id}/boards/{board}", one, "A board, in the game's own shape")
        .counts_as(&[Activity::Replay])
}

async fn list(app: State<App>, GameId(game): GameId) -> Answer<BoardList> {
    Ok(Json(app.host.boards(&game).map_err(as_missing)?))
}

async fn one(app: State<App>, BoardId { game, board }: BoardId) -> Answer<Value> {
    Ok(Json(app.host.on_board(&game, Some(&board)).await.map_err(as_missing)?.board()))
}

/// A name that is a mistake in a body is a missing page in a path.
pub(super) fn as_missing(mut error: Error) -> Error {
    if error.code == Code::BadRequest {
        error.code = Code::NotFound;
    }
    error
}
