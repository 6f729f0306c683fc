//! What stands before every route: whose request it is, and whether there is room for it.

use std::net::IpAddr;
use std::sync::Once;

use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use rondel_protocol::{Code, Error};
use rondel_store::Player;

use super::App;
use super::extract::Refused;
use crate::errors::Result;
use crate::limits::{Activity, Address, Who};

/// The far end of a request's connection.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub IpAddr);

/// What a route counts as.
#[derive(Clone, Copy)]
pub(super) struct Counted(pub &'static [Activity]);

/// The address of the client, behind any trusted proxies.
pub(super) struct Origin(pub Address);

impl FromRequestParts<App> for Origin {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Self::Rejection> {
        static ADVICE: Once = Once::new();
        let Peer(peer) = *parts.extensions.get().expect("the listener names each request's peer");
        let proxies = &app.context.settings.trusted_proxies;
        let lines = parts.headers.get_all("x-forwarded-for");
        if lines.iter().next().is_some() && !proxies.include(peer) {
            ADVICE.call_once(|| {
                let advice = "if this is your proxy, name it with --trusted-proxy";
                tracing::warn!(%peer, "ignoring X-Forwarded-For; {advice}");
            });
        }
        Ok(Self(proxies.client(peer, lines.iter().map(|line| line.as_bytes()))))
    }
}

/// Counts a request against its address, before its token or its body is read.
pub(super) async fn admit(
    State((app, counted)): State<(App, Counted)>,
    request: Request,
    next: Next,
) -> Response {
    let (mut parts, body) = request.into_parts();
    let Ok(Origin(address)) = Origin::from_request_parts(&mut parts, &app).await;
    if counted.0.contains(&Activity::SignUp) && !app.context.settings.sign_up {
        let closed = Code::Forbidden.because("this server takes no new guests or accounts");
        return Refused::from(closed.keyed("sign_up_closed")).into_response();
    }
    let mut activities = [Activity::Request].iter().chain(counted.0);
    match activities.try_for_each(|it| app.context.limiter.count(*it, Who::Address(address))) {
        Ok(()) => {
            parts.extensions.insert(counted);
            next.run(Request::from_parts(parts, body)).await
        }
        Err(refusal) => {
            tracing::debug!(%address, key = refusal.key, "an address is over its rate");
            Refused::from(refusal).into_response()
        }
    }
}

/// Counts a request against its player, once the token has shown who that is.
pub(super) fn admit_player(parts: &mut Parts, app: &App, player: &Player) -> Result<()> {
    let activities = parts.extensions.remove().map_or(&[][..], |Counted(all)| all);
    activities.iter().try_for_each(|it| app.context.limiter.count(*it, Who::Player(player.id)))
}

pub(super) async fn note_refusal(State(app): State<App>, response: Response) -> Response {
    if let Some(error) = response.extensions().get::<Error>() {
        app.context.metrics.refused(error);
    }
    response
}
