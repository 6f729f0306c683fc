//! One WebSocket's life: reading, writing, pings and closing.

use std::error::Error as _;
use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::{IntoResponse, Response};
use futures_util::{SinkExt, StreamExt};
use rondel_protocol::{Code, MAX_MESSAGE_BYTES, ToClient};
use tokio::task::coop::consume_budget;
use tokio::time::{Duration, Instant, sleep_until, timeout};
use tungstenite::Error as WireError;

use super::App;
use super::extract::{Refused, too_large};
use super::gate::Origin;
use super::session::Session;
use super::wake_filter::WakeFilter;
use crate::host::OutgoingMessages;

/// The library's default is 128 KiB, which would be most of an idle match's memory. It
/// also clears this much before each read.
const READ_BUFFER: usize = 512;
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
    let upgrade = upgrade.map_err(|_| {
        Code::BadRequest.because("this route is a WebSocket, and a proxy must pass its upgrade on")
    })?;
    let held = (app.connections.token(), app.context.limiter.open_socket(address)?);
    let response = upgrade
        .read_buffer_size(READ_BUFFER)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        // In a task of its own, since axum's keeps room for several copies of the socket.
        .on_upgrade(async move |socket| {
            let (mut socket, mut session) = (Box::new(socket), Session::new(app.clone(), address));
            tokio::spawn(async move {
                if let Some(why) = converse(&app, &mut socket, &mut session).await {
                    let _ =
                        Box::pin(timeout(FAREWELL, part(&app, &mut socket, &session, why))).await;
                }
                drop(held);
            });
        });
    Ok(Upgraded(response))
}

/// Returns why the server closes the socket, or nothing if the other end is gone.
async fn converse(
    app: &App,
    socket: &mut WebSocket,
    session: &mut Session,
) -> Option<(u16, &'static str)> {
    let (timing, outbox) = (app.context.settings.timing, session.outbox.clone());
    let (opened, mut heard) = (Instant::now(), Instant::now());
    let mut next_ping = opened + timing.ping;
    let mut alarm = pin!(sleep_until(next_ping.min(opened + timing.hello)));
    let mut closing = pin!(app.context.closing.cancelled());
    let (mut wire, mut rarities, mut reads_first) = (WakeFilter::new(), WakeFilter::new(), false);
    loop {
        // Reading and writing take turns to go first, so that neither can starve the other.
        reads_first = !reads_first;
        let event = poll_fn(|context| {
            let rare = rarities.poll(context, |context| {
                match (closing.as_mut().poll(context), alarm.as_mut().poll(context)) {
                    (Poll::Ready(()), _) => Poll::Ready(Event::Closing),
                    (_, alarm) => alarm.map(|()| Event::Alarm),
                }
            });
            if rare.is_ready() {
                return rare;
            }
            let mut polled = [reads_first, !reads_first].into_iter().map(|reads| match reads {
                true => wire.poll(context, |it| socket.poll_next_unpin(it)).map(Event::Message),
                false => outbox.poll_next(context).map(Event::Outgoing),
            });
            polled.find(Poll::is_ready).unwrap_or(Poll::Pending)
        });
        match event.await {
            Event::Message(message) => {
                session.pace().await;
                heard = Instant::now();
                match message? {
                    Ok(Message::Text(text)) => session.receive(&text).await,
                    Ok(Message::Binary(_)) => {
                        session
                            .refuse(Code::BadRequest.because("messages are JSON text, not binary"));
                    }
                    Ok(_) => {}
                    Err(error) => {
                        let WireError::Capacity(_) = error.source()?.downcast_ref()? else {
                            return None;
                        };
                        session.refuse(too_large());
                        return Some((close_code::SIZE, "too_large"));
                    }
                }
            }
            Event::Outgoing(None) => {
                return Some((close_code::AGAIN, "too far behind; connect again"));
            }
            Event::Outgoing(Some(messages)) => {
                timeout(timing.stalled, write(app, socket, messages)).await.ok()?.ok()?;
            }
            Event::Alarm => {
                let (now, hello_by) = (Instant::now(), opened + timing.hello);
                if !session.is_greeted() && now >= hello_by {
                    return Some((close_code::POLICY, "no hello"));
                }
                if now >= next_ping {
                    if now - heard >= 3 * timing.ping {
                        return Some((close_code::AWAY, "no answer to pings"));
                    }
                    let ping = socket.send(Message::Ping(Default::default()));
                    timeout(timing.stalled, ping).await.ok()?.ok()?;
                    next_ping = now + timing.ping;
                }
                let at = if session.is_greeted() { next_ping } else { next_ping.min(hello_by) };
                alarm.as_mut().reset(at);
            }
            Event::Closing => {
                session.await_replies().await;
                return Some((close_code::RESTART, "the server is shutting down"));
            }
        }
        // A client that never pauses must not keep its thread to itself.
        consume_budget().await;
    }
}

async fn part(
    app: &App,
    socket: &mut WebSocket,
    session: &Session,
    (code, reason): (u16, &'static str),
) -> Result<(), axum::Error> {
    write(app, socket, session.outbox.take().unwrap_or_default()).await?;
    socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await
}

enum Event {
    Message(Option<Result<Message, axum::Error>>),
    Outgoing(Option<OutgoingMessages>),
    Alarm,
    Closing,
}

async fn write(
    app: &App,
    socket: &mut WebSocket,
    messages: OutgoingMessages,
) -> Result<(), axum::Error> {
    for message in messages {
        if let Some(ToClient::Error { error, .. }) = message.message() {
            app.context.metrics.refused(error);
        }
        let text = message.into_text().try_into().expect("it is text");
        socket.feed(Message::Text(text)).await?;
    }
    socket.flush().await
}
