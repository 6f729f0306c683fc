//! A page that is left open while the operator works.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use super::{Api, id_of};

pub(super) struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub(super) async fn open(api: &Api) -> Self {
        let url = format!("{}api/ws", api.url.replacen("http", "ws", 1));
        let mut socket = Self(connect_async(url).await.unwrap().0);
        socket.send(json!({"type": "hello", "token": api.token})).await;
        socket.until(|message| message["type"] == "welcome").await;
        socket
    }

    /// Sends `watch` or `enter`, and returns the first message of the type that answers it.
    pub(super) async fn attend(&mut self, how: &str, path: &str, answer: &str) -> Value {
        self.send(json!({"type": how, "match": id_of(path)})).await;
        self.until(|message| message["type"] == answer).await
    }

    pub(super) async fn until(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.next().await.expect("the socket stays open");
            if fits(&message) {
                return message;
            }
        }
    }

    pub(super) async fn closed(mut self) {
        while self.next().await.is_some() {}
    }

    async fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    async fn next(&mut self) -> Option<Value> {
        let next = async {
            loop {
                if let Message::Text(text) = self.0.next().await?.ok()? {
                    return Some(serde_json::from_str(&text).unwrap());
                }
            }
        };
        tokio::time::timeout(Duration::from_secs(30), next).await.expect("the server says more")
    }
}
