//! The API's description of itself, made from the Rust types.

mod openapi;
mod table;

use std::sync::LazyLock;

use axum::Json;
use axum::extract::State;
use rondel_protocol::{Code, FromClient, GameSchemas, SocketSchemas, ToClient};
use schemars::generate::SchemaSettings;
use serde_json::Value;

use super::extract::{GameId, Refused};
use super::{App, routes};
use crate::errors::rules_broke;
pub(super) use table::Routes;

pub(super) async fn openapi() -> Json<&'static Value> {
    static DOCUMENT: LazyLock<Value> = LazyLock::new(|| routes::table().into_document());
    Json(&DOCUMENT)
}

pub(super) async fn socket() -> Json<&'static SocketSchemas> {
    static SCHEMAS: LazyLock<SocketSchemas> = LazyLock::new(|| {
        let read = SchemaSettings::draft2020_12().for_deserialize().into_generator();
        let written = SchemaSettings::draft2020_12().for_serialize().into_generator();
        SocketSchemas {
            from_client: read.into_root_schema_for::<FromClient>().into(),
            to_client: written.into_root_schema_for::<ToClient>().into(),
        }
    });
    Json(&SCHEMAS)
}

pub(super) async fn game(
    app: State<App>,
    GameId(id): GameId,
) -> Result<Json<GameSchemas>, Refused> {
    let game = app.context.library.offered_as(&id);
    let game = game.map_err(|_| Code::NotFound.because(format!("there is no game {id:?}")))?;
    let schemas = game.schemas().map_err(|fault| rules_broke(&id, &fault))?;
    Ok(Json(GameSchemas {
        version: game.about().version,
        command: schemas.command,
        view: schemas.view,
        event: schemas.event,
        options: game.options_schema(),
    }))
}
