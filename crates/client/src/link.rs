//! One socket that outlasts its connections.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rondel_protocol::{Code, FromClient, MAX_MESSAGE_BYTES, ToClient, VERSION};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::Error;
use crate::api::{Api, TIMEOUT, USER_AGENT};
use crate::backoff::{Backoff, Warn};
use crate::proxy::Proxy;

/// A connection is given up if nothing arrives between one ping and the next.
const PING: Duration = Duration::from_secs(20);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;
type Reply = oneshot::Sender<Result<(), rondel_protocol::Error>>;

#[derive(Clone)]
pub(crate) struct Link {
    outbox: mpsc::UnboundedSender<(Value, Option<Reply>)>,
    warn: Warn,
}

/// The far end of a [`Link`], which does the work.
pub(crate) struct Line {
    api: Arc<Api>,
    games: Vec<String>,
    outbox: mpsc::UnboundedReceiver<(Value, Option<Reply>)>,
    inbox: mpsc::UnboundedSender<ToClient>,
    unanswered: BTreeMap<u64, (String, Reply)>,
    last_id: u64,
}

/// The receiver gets every message but the replies to requests.
pub(crate) fn link(
    api: Arc<Api>,
    games: Vec<String>,
) -> (Link, Line, mpsc::UnboundedReceiver<ToClient>) {
    let ((sender, outbox), (inbox, receiver)) =
        (mpsc::unbounded_channel(), mpsc::unbounded_channel());
    let link = Link { outbox: sender, warn: api.warn.clone() };
    (link, Line { api, games, outbox, inbox, unanswered: BTreeMap::new(), last_id: 0 }, receiver)
}

impl Link {
    /// Sends once, so it may be lost. Each connection starts afresh, with its `welcome`.
    pub(crate) fn send(&self, message: FromClient) {
        let _ = self.outbox.send((json!(message), None));
    }

    /// Sends on every connection until the server confirms or refuses it.
    pub(crate) async fn request(&self, message: FromClient) -> Result<(), Error> {
        let mut backoff = Backoff::new(None);
        loop {
            let (reply, replied) = oneshot::channel();
            let _ = self.outbox.send((json!(message), Some(reply)));
            match replied.await {
                Ok(Ok(())) => return Ok(()),
                Ok(Err(refusal)) => backoff.after(refusal.into(), &self.warn).await?,
                // The line has failed, and its error ends the run.
                Err(_) => std::future::pending().await,
            }
        }
    }
}

impl Line {
    /// Ends only with an error that time will not mend.
    pub(crate) async fn run(mut self) -> Error {
        let api = self.api.clone();
        let url = format!("{}/api/ws", api.url.replacen("http", "ws", 1));
        let mut backoff = Backoff::new(api.patience);
        loop {
            let greeting = |token| greet(&url, api.proxy.as_ref(), token, &self.games);
            let greeted = timeout(TIMEOUT, api.with_token(greeting)).await;
            let trouble = match greeted {
                Ok(Ok((socket, welcome))) => {
                    backoff = Backoff::new(api.patience);
                    let _ = self.inbox.send(welcome);
                    let Err(error) = self.converse(socket).await;
                    Error::unreachable(&url, &error)
                }
                Ok(Err(error)) => error,
                Err(late) => Error::unreachable(&url, &late),
            };
            if let Err(error) = backoff.after(trouble, &api.warn).await {
                return error;
            }
        }
    }

    async fn converse(
        &mut self,
        mut socket: Socket,
    ) -> tungstenite::Result<std::convert::Infallible> {
        self.unanswered.retain(|_, (_, reply)| !reply.is_closed());
        for (text, _) in self.unanswered.values() {
            write(&mut socket, Message::text(text)).await?;
        }
        let (mut pings, mut heard) = (interval_at(Instant::now() + PING, PING), true);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                message = read(&mut socket) => {
                    heard = true;
                    self.deliver(message?);
                }
                Some((message, reply)) = self.outbox.recv() => {
                    if let Some(text) = self.enrol(message, reply) {
                        write(&mut socket, Message::text(text)).await?;
                    }
                }
                _ = pings.tick() => {
                    if !std::mem::take(&mut heard) {
                        return Err(timed_out());
                    }
                    write(&mut socket, Message::Ping(Vec::new().into())).await?;
                }
            }
        }
    }

    /// The text to write, which is kept for resending if somebody awaits its reply.
    fn enrol(&mut self, mut message: Value, reply: Option<Reply>) -> Option<String> {
        let Some(reply) = reply else { return Some(message.to_string()) };
        self.last_id += 1;
        message["id"] = self.last_id.into();
        let text = message.to_string();
        if text.len() > MAX_MESSAGE_BYTES {
            // The server would close the socket, at this and at every resend.
            let _ = reply.send(Err(Code::TooLarge.because("it is larger than 64 KiB")));
            return None;
        }
        self.unanswered.insert(self.last_id, (text.clone(), reply));
        Some(text)
    }

    fn deliver(&mut self, message: Option<ToClient>) {
        let (id, result) = match message {
            Some(ToClient::Ack { id, .. }) => (id, Ok(())),
            Some(ToClient::Error { id: Some(id), error, .. }) => (id, Err(error)),
            Some(other) => return drop(self.inbox.send(other)),
            None => return,
        };
        if let Some((_, reply)) = id.as_u64().and_then(|id| self.unanswered.remove(&id)) {
            let _ = reply.send(result);
        }
    }
}

async fn connect(url: &str, proxy: Option<&Proxy>) -> tungstenite::Result<Socket> {
    let request = ClientRequestBuilder::new(url.parse()?).with_header("User-Agent", USER_AGENT);
    // A first frame carries a whole match's events, so no size is too large.
    let config = Some(WebSocketConfig::default().max_message_size(None).max_frame_size(None));
    let Some(proxy) = proxy else {
        return Ok(connect_async_with_config(request, config, true).await?.0);
    };
    let tunnel = proxy.tunnel().await?;
    #[cfg(feature = "tls")]
    let handshake = tokio_tungstenite::client_async_tls_with_config(request, tunnel, config, None);
    #[cfg(not(feature = "tls"))]
    let handshake =
        tokio_tungstenite::client_async_with_config(request, MaybeTlsStream::Plain(tunnel), config);
    Ok(handshake.await?.0)
}

async fn greet(
    url: &str,
    proxy: Option<&Proxy>,
    token: String,
    games: &[String],
) -> Result<(Socket, ToClient), Error> {
    let failed = |error| match error {
        tungstenite::Error::Http(response) => Error::status(url, response.status().as_u16()),
        error => Error::unreachable(url, &error),
    };
    let mut socket = connect(url, proxy).await.map_err(failed)?;
    let hello = json!(FromClient::Hello { token: Some(token), games: games.to_vec() });
    write(&mut socket, Message::text(hello.to_string())).await.map_err(failed)?;
    loop {
        match read(&mut socket).await.map_err(failed)? {
            Some(ToClient::Welcome { protocol, .. }) if protocol != VERSION => {
                let cause = format!("the server speaks protocol {protocol}, not {VERSION}");
                return Err(Error::Incompatible(cause));
            }
            Some(welcome @ ToClient::Welcome { .. }) => return Ok((socket, welcome)),
            Some(ToClient::Error { error, .. }) => return Err(error.into()),
            _ => {}
        }
    }
}

/// `None` is a sign of life with nothing to act on, such as a later release's message.
async fn read(socket: &mut Socket) -> tungstenite::Result<Option<ToClient>> {
    match socket.next().await.transpose()? {
        Some(Message::Text(text)) => Ok(serde_json::from_str(&text).ok()),
        Some(Message::Close(_)) | None => Err(tungstenite::Error::ConnectionClosed),
        Some(_) => Ok(None),
    }
}

async fn write(socket: &mut Socket, message: Message) -> tungstenite::Result<()> {
    timeout(TIMEOUT, socket.send(message)).await.map_err(|_| timed_out())?
}

fn timed_out() -> tungstenite::Error {
    tungstenite::Error::Io(std::io::ErrorKind::TimedOut.into())
}
