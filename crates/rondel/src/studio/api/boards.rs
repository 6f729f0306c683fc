//! The routes for the board editor.

use axum::extract::Path;
use rondel_protocol::{BoardCheck, BoardTrial, BoardVerdict, TrialReport};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Answer, App, Body, GameId};
use crate::studio::checks::{self, DraftText, DraftVerdict};

#[derive(Deserialize, JsonSchema)]
pub(super) struct BoardToMake {
    name: String,
    game: String,
    /// The id of the shipped board to copy.
    from: String,
}

pub(super) async fn create(app: App, Body(new): Body<BoardToMake>) -> Answer<GameId> {
    app.work(move |studio| {
        studio.workspace.check_room()?;
        Ok(GameId { game: studio.create_board(&new.name, &new.game, &new.from)? })
    })
    .await
}

pub(super) async fn judge(
    app: App,
    Path(game): Path<String>,
    Body(check): Body<BoardCheck>,
) -> Answer<BoardVerdict> {
    app.work(move |studio| studio.judge_board(&game, &check.source)).await
}

pub(super) async fn try_out(
    app: App,
    Path(game): Path<String>,
    Body(trial): Body<BoardTrial>,
) -> Answer<TrialReport> {
    app.work(move |studio| studio.try_board(&game, &trial)).await
}

pub(super) async fn check_script(app: App, Body(draft): Body<DraftText>) -> Answer<DraftVerdict> {
    app.work(move |_| Ok(checks::check_script(&draft))).await
}
