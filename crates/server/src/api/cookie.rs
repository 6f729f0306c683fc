//! A copy of the page's token in a cookie.
//!
//! Safari clears what a page has stored after a week without a visit, but not a cookie that the
//! server set. Only these routes read it, so no other site can act with it. Its path is theirs by
//! default, under whatever path a proxy serves them.

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use rondel_protocol::{Code, Done, Player, Recalled};

use super::App;
use super::extract::{Bearer, Refused};
use super::routes::Answer;
use super::schema::Routes;
use crate::accounts::public;
use crate::errors::no_token;

/// The longest that browsers allow.
const LIFE_SECONDS: u32 = 400 * 24 * 60 * 60;

pub(super) fn add_to(routes: Routes) -> Routes {
    routes
        .post("/sessions/remember", remember, "Keep the token in a cookie of this browser")
        .post("/sessions/recall", recall, "The player whose token this browser's cookie holds")
        .post("/sessions/forget", forget, "Remove this browser's cookie")
}

pub(super) struct Cookie {
    /// Servers on one host share their cookies, whatever their ports.
    name: String,
    token: Option<String>,
    is_secure: bool,
}

impl FromRequestParts<App> for Cookie {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Self::Rejection> {
        let lines = |name| parts.headers.get_all(name).iter().filter_map(|it| it.to_str().ok());
        let port =
            lines(header::HOST).find_map(|host| host.rsplit_once(':')?.1.parse::<u16>().ok());
        let name = port.map_or("rondel".to_owned(), |port| format!("rondel_{port}"));
        let mut pairs = lines(header::COOKIE).flat_map(|line| line.split(';'));
        let token = pairs.find_map(|pair| pair.trim().strip_prefix(&name)?.strip_prefix('='));
        let origin = lines(header::ORIGIN).find(|origin| *origin != "null");
        let address = origin.or(app.context.settings.public_url.as_deref());
        let is_secure = address.is_some_and(|address| address.starts_with("https:"));
        Ok(Self { token: token.map(str::to_owned), name, is_secure })
    }
}

impl Cookie {
    fn set(&self, value: &str, seconds: u32) -> SetCookie {
        let (name, secure) = (&self.name, if self.is_secure { "; Secure" } else { "" });
        SetCookie(format!("{name}={value}; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}"))
    }
}

/// `Done`, with this header.
pub(super) struct SetCookie(String);

impl IntoResponse for SetCookie {
    fn into_response(self) -> Response {
        ([(header::SET_COOKIE, self.0)], Json(Done::default())).into_response()
    }
}

/// The token is checked when it is recalled.
async fn remember(Bearer(token): Bearer, cookie: Cookie) -> Result<SetCookie, Refused> {
    let token = token.ok_or_else(no_token)?;
    if !token.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Err(Code::Unauthorized.because("there is no such token").into());
    }
    Ok(cookie.set(&token, LIFE_SECONDS))
}

/// Any token will do, since another site cannot send one.
async fn forget(Bearer(token): Bearer, cookie: Cookie) -> Result<SetCookie, Refused> {
    token.ok_or_else(no_token)?;
    Ok(cookie.set("", 0))
}

async fn recall(app: State<App>, Cookie { token, .. }: Cookie) -> Answer<Recalled> {
    let player = match &token {
        Some(token) => app.accounts.holder_of(token).await?,
        None => None,
    };
    Ok(Json(Recalled { player: player.map(|player| Player { token, ..public(player) }) }))
}
