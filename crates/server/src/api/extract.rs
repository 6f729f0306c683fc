//! Reading requests, so that whatever is wrong with one is answered in the protocol's shape.

use std::marker::PhantomData;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use futures_util::StreamExt;
use rondel_engine::in_plain_words;
use rondel_protocol::{Code, Error, ErrorBody, MAX_BOARD_BODY_BYTES, MAX_MESSAGE_BYTES};
use rondel_store::Player;
use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use super::App;
use super::gate::{Origin, admit_player};
use crate::errors::{check_range, no_token};
use crate::limits::{self, Address, Slot};

pub(super) struct Refused(Error);

impl From<Error> for Refused {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let code = self.0.code;
        let status = StatusCode::from_u16(code.http_status()).expect("every code has a status");
        let wait = self.0.params.get("retry_after").and_then(|seconds| seconds.as_u64());
        let body = Json(ErrorBody { error: self.0.clone() });
        let mut response = (status, Extension(self.0), body).into_response();
        let (name, value) = match code {
            Code::Unauthorized => (header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")),
            Code::RateLimited | Code::Unavailable => {
                (header::RETRY_AFTER, wait.unwrap_or(1).into())
            }
            _ => return response,
        };
        response.headers_mut().insert(name, value);
        response
    }
}

/// A JSON reply with status 201.
pub(super) struct Created<T>(pub T);

impl<T: Serialize> IntoResponse for Created<T> {
    fn into_response(self) -> Response {
        (StatusCode::CREATED, Json(self.0)).into_response()
    }
}

/// A JSON reply that is text already, in the shape of `T`.
pub(super) struct Written<T>(Bytes, PhantomData<fn() -> T>);

impl<T> Written<T> {
    pub(super) fn new(text: impl Into<Bytes>) -> Self {
        Self(text.into(), PhantomData)
    }
}

impl<T> IntoResponse for Written<T> {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}

pub(super) fn too_large() -> Error {
    larger_than(MAX_MESSAGE_BYTES)
}

fn larger_than(most: usize) -> Error {
    Code::TooLarge.because(format!("a body or message may have at most {most} bytes"))
}

/// Reads a JSON object, naming the field at fault.
pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    let bad = |cause: &dyn std::fmt::Display| {
        Code::BadRequest.because(in_plain_words(&cause.to_string()))
    };
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(bad(&"expected a JSON object"));
    }
    serde_json::from_slice(bytes).map_err(|error| {
        let mut reader = serde_json::Deserializer::from_slice(bytes);
        match serde_path_to_error::deserialize::<_, T>(&mut reader) {
            Err(with_path) if with_path.inner().is_data() => bad(&with_path),
            _ => bad(&format_args!("this is not JSON: {error}")),
        }
    })
}

/// A JSON body. An empty one counts as `{}`.
pub(super) struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, _: &App) -> Result<Self, Refused> {
        read_body(request, MAX_MESSAGE_BYTES).await.map(Self)
    }
}

/// A JSON body with a board's text in it, and its place among such requests of its address.
pub(super) struct BoardBody<T>(pub T, pub Slot<Address>);

impl<T: DeserializeOwned> FromRequest<App> for BoardBody<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, app: &App) -> Result<Self, Refused> {
        let (mut parts, body) = request.into_parts();
        let Ok(Origin(from)) = Origin::from_request_parts(&mut parts, app).await;
        let slot = app.context.limiter.begin_board_request(from)?;
        Ok(Self(read_body(Request::from_parts(parts, body), MAX_BOARD_BODY_BYTES).await?, slot))
    }
}

async fn read_body<T: DeserializeOwned>(request: Request, most: usize) -> Result<T, Refused> {
    let cut_short = || Code::BadRequest.because("the body did not arrive whole and in time");
    let read = async {
        let (mut chunks, mut bytes) = (request.into_body().into_data_stream(), Vec::new());
        while let Some(chunk) = chunks.next().await {
            bytes.extend_from_slice(&chunk.map_err(|_| cut_short())?);
            if bytes.len() > most {
                return Err(larger_than(most));
            }
        }
        Ok(bytes)
    };
    let bytes = tokio::time::timeout(limits::BODY, read).await.map_err(|_| cut_short())??;
    Ok(parse(if bytes.is_empty() { b"{}" } else { &bytes })?)
}

pub(super) struct MatchId(pub Uuid);

impl FromRequestParts<App> for MatchId {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let id = Path::from_request_parts(parts, app).await;
        let Path(id) = id.map_err(|_| Code::BadRequest.because("a match's id is a UUID"))?;
        Ok(Self(id))
    }
}

pub(super) struct PlayerId(pub Uuid);

impl FromRequestParts<App> for PlayerId {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let id = Path::from_request_parts(parts, app).await;
        let Path(id) = id.map_err(|_| Code::BadRequest.because("a player's id is a UUID"))?;
        Ok(Self(id))
    }
}

pub(super) struct WebhookId(pub Uuid);

impl FromRequestParts<App> for WebhookId {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let id = Path::from_request_parts(parts, app).await;
        let Path(id) = id.map_err(|_| Code::BadRequest.because("a webhook's id is a UUID"))?;
        Ok(Self(id))
    }
}

pub(super) struct GameId(pub String);

impl FromRequestParts<App> for GameId {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let id = Path::from_request_parts(parts, app).await;
        let Path(id) = id.map_err(|_| Code::BadRequest.because("a game's id is UTF-8 text"))?;
        Ok(Self(id))
    }
}

pub(super) struct BoardId {
    pub game: String,
    pub board: String,
}

impl FromRequestParts<App> for BoardId {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let ids = Path::from_request_parts(parts, app).await;
        let Path((game, board)) =
            ids.map_err(|_| Code::BadRequest.because("an id is UTF-8 text"))?;
        Ok(Self { game, board })
    }
}

pub(super) struct IdempotencyKey(pub Option<Vec<u8>>);

impl FromRequestParts<App> for IdempotencyKey {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Refused> {
        let Some(key) = parts.headers.get("idempotency-key") else { return Ok(Self(None)) };
        check_range("the length of Idempotency-Key", key.len(), limits::IDEMPOTENCY_KEY_BYTES)?;
        Ok(Self(Some(key.as_bytes().to_vec())))
    }
}

pub(super) struct Params<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<App> for Params<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Refused> {
        let pairs = url::form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let read = serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs));
        Ok(Self(read.map_err(|error| {
            let (name, said) = (error.path(), error.inner().to_string());
            // These are the standard library's, for a number or a truth that does not parse.
            let cause = match said.split(' ').next() {
                Some("invalid" | "cannot") => format!("{name} must be a whole number"),
                Some("number") => format!("{name} is out of range"),
                Some("provided") => format!("{name} must be true or false"),
                _ => in_plain_words(&error.to_string()),
            };
            Code::BadRequest.because(format!("in the query, {cause}"))
        })?))
    }
}

/// The request's token, if it has one, unchecked.
pub(super) struct Bearer(pub Option<String>);

impl FromRequestParts<App> for Bearer {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Refused> {
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else { return Ok(Self(None)) };
        match value.to_str().ok().and_then(|value| value.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Self(Some(token.trim().to_owned())))
            }
            _ => Err(Code::Unauthorized.because("send `Authorization: Bearer TOKEN`").into()),
        }
    }
}

/// The player behind the request's token, if it has one. A wrong token is refused.
pub(super) struct Anyone(pub Option<Player>);

impl FromRequestParts<App> for Anyone {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let Bearer(token) = Bearer::from_request_parts(parts, app).await?;
        let Some(token) = token else { return Ok(Self(None)) };
        let player = app.accounts.identify(&token).await?;
        admit_player(parts, app, &player)?;
        Ok(Self(Some(player)))
    }
}

/// The player behind the request's token.
pub(super) struct Me(pub Player);

impl FromRequestParts<App> for Me {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let Anyone(player) = Anyone::from_request_parts(parts, app).await?;
        Ok(Self(player.ok_or_else(no_token)?))
    }
}
