//! A game's pictures, each at an address of its own.

use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rondel_engine::pictures;
use rondel_protocol::Code;
use schemars::JsonSchema;
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::App;
use super::boards::as_missing;
use super::extract::{Params, Refused};
use super::gate::Origin;
use crate::limits::Who;
use crate::pool::Payer;

/// An SVG that is opened by itself is a document, and this keeps it from running or fetching anything.
const POLICY: &str = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";
/// Decoding and hashing this much takes well under a millisecond.
const SMALL_BYTES: usize = 64 << 10;

/// Which picture a request is for, and which copies its sender has.
pub(super) struct Wanted {
    game: String,
    name: String,
    if_none_match: String,
}

impl FromRequestParts<App> for Wanted {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let names = Path::<(String, String)>::from_request_parts(parts, app).await;
        let Path((game, name)) =
            names.map_err(|_| Code::BadRequest.because("a name is UTF-8 text"))?;
        let tags = parts.headers.get(header::IF_NONE_MATCH).and_then(|it| it.to_str().ok());
        let if_none_match = tags.unwrap_or_default().to_owned();
        Ok(Self { game, name: name.to_ascii_lowercase(), if_none_match })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Version {
    /// The game's `source_sha256`. If it is that, the reply may be cached for ever.
    v: Option<String>,
}

pub(super) struct Picture {
    media_type: &'static str,
    /// Nothing if the client has them.
    bytes: Option<Vec<u8>>,
    hash: String,
    is_final: bool,
}

pub(super) async fn one(
    app: State<App>,
    Origin(from): Origin,
    Wanted { game, name, if_none_match }: Wanted,
    Params(Version { v }): Params<Version>,
) -> Result<Picture, Refused> {
    let game = app.context.offered(&game).map_err(as_missing)?;
    let missing = Code::NotFound.because(format!("the game has no picture {name:?}"));
    let size = game.texts().pictures.get(&name).map_or(0, String::len);
    let read = move || {
        let bytes = pictures::from_url(game.texts().pictures.get(&name)?)?;
        let hash = hex::encode(Sha256::digest(&bytes));
        Some(Picture {
            media_type: pictures::media_type(&name)?,
            bytes: (!if_none_match.contains(&hash)).then_some(bytes),
            hash,
            is_final: v.is_some() && v == game.source_sha256().map(hex::encode),
        })
    };
    let (pool, payer) = (&app.context.pools.compression, Payer::Visitor(Who::Address(from)));
    let picture = if size <= SMALL_BYTES { read() } else { pool.run(payer, read).await? };
    Ok(picture.ok_or(missing)?)
}

impl IntoResponse for Picture {
    fn into_response(self) -> Response {
        let cache = if self.is_final { "public, max-age=31536000, immutable" } else { "no-cache" };
        // It is weak, since the reply may yet be compressed.
        let tag = HeaderValue::try_from(format!("W/\"{}\"", self.hash)).expect("a hash is ASCII");
        let headers = [
            (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
            (header::CACHE_CONTROL, HeaderValue::from_static(cache)),
            (header::ETAG, tag),
        ];
        match self.bytes {
            Some(bytes) => {
                (headers, [(header::CONTENT_TYPE, self.media_type)], bytes).into_response()
            }
            None => (StatusCode::NOT_MODIFIED, headers).into_response(),
        }
    }
}
