//! The routes for playing on from a position of a match that has ended.

use axum::Json;
use axum::extract::State;
use rondel_protocol::{PlayOn, PlayOnSeats, Summary};
use schemars::JsonSchema;
use serde::Deserialize;

use super::App;
use super::extract::{Body, Created, IdempotencyKey, MatchId, Me, Params, Refused};
use super::gate::Origin;
use super::routes::Answer;
use super::schema::Routes;
use crate::limits::{Activity, Who};

pub(super) fn add_to(routes: Routes) -> Routes {
    routes
        .get("/matches/{id}/play-on", seats, "The seats that are out at an entry to play on from")
        .counts_as(&[Activity::Replay])
        .post("/matches/{id}/play-on", create, "Create a match from a position of an ended one")
        .counts_as(&[Activity::Match, Activity::Replay])
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct AtEntry {
    entry: u32,
}

async fn seats(
    app: State<App>,
    Origin(from): Origin,
    MatchId(id): MatchId,
    Params(AtEntry { entry }): Params<AtEntry>,
) -> Answer<PlayOnSeats> {
    Ok(Json(app.host.lobby.play_on_seats(id, entry, Who::Address(from)).await?))
}

async fn create(
    app: State<App>,
    Me(me): Me,
    MatchId(id): MatchId,
    IdempotencyKey(key): IdempotencyKey,
    Body(wanted): Body<PlayOn>,
) -> Result<Created<Summary>, Refused> {
    Ok(Created(app.host.lobby.play_on(&me, (id, wanted), key.as_deref()).await?))
}
