//! The routes for a game's boards.

use axum::Json;
use axum::extract::State;
use rondel_protocol::{BoardList, Code, Error};
use serde_json::Value;

use super::App;
use super::extract::{BoardId, GameId};
use super::gate::Origin;
use super::routes::Answer;
use super::schema::Routes;
use crate::boards::Boards;
use crate::limits::{Activity, Who};

pub(super) fn add_to(routes: Routes) -> Routes {
    routes
        .get("/games/{id}/boards", list, "The boards that a game can be played on")
        .get("/games/{id}/boards/{board}", one, "A board, in the game's own shape")
        .counts_as(&[Activity::Replay])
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

/// A name that is a mistake in a body is a missing page in a path.
pub(super) fn as_missing(mut error: Error) -> Error {
    if error.code == Code::BadRequest {
        error.code = Code::NotFound;
    }
    error
}
