//! A socket that gives up on a silent node, and messages with the game's own JSON left as text.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config, tungstenite};

/// The fields of any message that matter here.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Message {
    #[serde(rename = "type")]
    pub kind: String,
    pub id: Option<usize>,
    pub code: String,
    pub seq: u32,
    pub status: String,
    pub view: Option<Box<RawValue>>,
    pub events: Vec<Box<RawValue>>,
    pub waiting: Vec<u8>,
    pub result: Value,
    pub ask: Option<Ask>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Ask {
    pub id: u32,
    pub kind: String,
    pub optional: bool,
    pub choices: Box<RawValue>,
    pub default: Option<Box<RawValue>>,
    pub forms: Box<RawValue>,
}

/// Each method returns nothing once the link is lost.
pub(crate) struct Socket {
    link: WebSocketStream<MaybeTlsStream<TcpStream>>,
    patience: Duration,
}

impl Socket {
    pub(crate) async fn open(node: SocketAddr, patience: Duration) -> Option<Self> {
        let config = tungstenite::protocol::WebSocketConfig::default().read_buffer_size(8192);
        let opening = connect_async_with_config(format!("ws://{node}/api/ws"), Some(config), true);
        let (link, _) = timeout(patience, opening).await.ok()?.ok()?;
        Some(Self { link, patience })
    }

    pub(crate) async fn send(&mut self, message: &Value) -> Option<()> {
        self.link.send(tungstenite::Message::text(message.to_string())).await.ok()
    }

    /// A node that answers pings is waited for without end, so a frame that it forgets stalls play.
    pub(crate) async fn next(&mut self) -> Option<Message> {
        loop {
            let message = match timeout(self.patience, self.link.next()).await {
                Ok(message) => message,
                Err(_) => {
                    self.send(&json!({"type": "ping"})).await?;
                    timeout(self.patience, self.link.next()).await.ok()?
                }
            };
            if let tungstenite::Message::Text(text) = message?.ok()? {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }
}
