//! One WebSocket's life: reading, writing, pings and closing.

use std::error::Error as _;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::{IntoResponse, Response};
use futures_util::SinkExt;
use rondel_protocol::{Code, MAX_MESSAGE_BYTES, ToClient};
use tokio::time::{Duration, Instant, interval_at, sleep_until, timeout};
use tungstenite::Error as WireError;

use super::App;
use super::extract::{Refused, too_large};
use super::gate::Origin;
use super::session::Session;

/// The library's default is 128 KiB, which would be most of an idle match's memory.
const READ_BUFFER: usize = 2048;
/// How long a closing socket is given to take its last messages.
const FAREWELL: Duration = Duration::from_secs(1);

pub(super) type Handshake = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

/// The reply that opens a socket.
pub(super) struct Upgraded(Response);

impl IntoResponse for Upgraded {
    fn into_response(self) -> Response {
        self.0
    }
}

pub(super) async fn upgrade(
    State(app): State<App>,
    Origin(address): Origin,
    upgrade: Handshake,
) -> Result<Upgraded, Refused> {
    let upgrade = upgrade.map_err(|error| {
        Code::BadRequest.because(format!("this route is a WebSocket: {}", error.body_text()))
    })?;
    let held = (app.connections.token(), app.host.limiter.open_socket(address)?);
    let response = upgrade
        .read_buffer_size(READ_BUFFER)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .on_upgrade(async move |mut socket| {
            let mut session = Session::new(app.host.clone(), address);
            if let Some((code, reason)) = converse(&app, &mut socket, &mut session).await {
                let farewell = async {
                    write(&app, &mut socket, session.outbox.take().unwrap_or_default()).await?;
                    socket
                        .send(Message::Close(Some(CloseFrame { code, reason: reason.into() })))
                        .await
                };
                let _ = timeout(FAREWELL, farewell).await;
            }
            drop(held);
        });
    Ok(Upgraded(response))
}

/// Returns why the server closes the socket, or nothing if the other end is gone.
async fn converse(
    app: &App,
    socket: &mut WebSocket,
    session: &mut Session,
) -> Option<(u16, &'static str)> {
    let (timing, outbox) = (app.host.settings.timing, session.outbox.clone());
    let (opened, mut heard) = (Instant::now(), Instant::now());
    let mut pings = interval_at(opened + timing.ping, timing.ping);
    loop {
        tokio::select! {
            message = socket.recv() => {
                session.pace().await;
                heard = Instant::now();
                match message? {
                    Ok(Message::Text(text)) => session.receive(text.as_bytes()).await,
                    Ok(Message::Binary(_)) => {
                        session.refuse(Code::BadRequest.because("messages are JSON text, not binary"));
                    }
                    Ok(_) => {}
                    Err(error) => {
                        let WireError::Capacity(_) = error.source()?.downcast_ref()? else { return None };
                        session.refuse(too_large());
                        return Some((close_code::SIZE, "too_large"));
                    }
                }
            }
            messages = outbox.next() => {
                let Some(messages) = messages else {
                    return Some((close_code::AGAIN, "too far behind; connect again"));
                };
                timeout(timing.stalled, write(app, socket, messages)).await.ok()?.ok()?;
            }
            _ = pings.tick() => {
                if heard.elapsed() >= 3 * timing.ping {
                    return Some((close_code::AWAY, "no answer to pings"));
                }
                let ping = socket.send(Message::Ping(Default::default()));
                timeout(timing.stalled, ping).await.ok()?.ok()?;
            }
            () = sleep_until(opened + timing.hello), if !session.is_greeted() => {
                return Some((close_code::POLICY, "no hello"));
            }
            () = app.closing.cancelled() => {
                session.await_replies().await;
                return Some((close_code::RESTART, "the server is shutting down"));
            }
        }
    }
}

async fn write(
    app: &App,
    socket: &mut WebSocket,
    messages: Vec<ToClient>,
) -> Result<(), axum::Error> {
    for message in messages {
        if let ToClient::Error { error, .. } = &message {
            app.host.metrics.refused(error);
        }
        let text = serde_json::to_string(&message).expect("every message is JSON");
        socket.feed(Message::text(text)).await?;
    }
    socket.flush().await
}
