//! A server on a runtime of its own, so that it can be cut off at any point, and its clients.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use parking_lot::Mutex;
use reqwest::Method;
use rondel_engine::Library;
use rondel_server::{Settings, Timing};
use rondel_store::{OpenError, Store};
use rondel_testbed::Database;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::wager::Wager;

/// How long a test waits for something that must happen. It is no measure of speed.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn library(wagers: &[Wager]) -> Library {
    let library = rondel_games::library();
    wagers.iter().for_each(|wager| _ = library.add(*wager));
    library
}

pub(crate) struct Server {
    pub library: Library,
    pub settings: Settings,
    pub database: Arc<Database>,
    /// Shared with the clients, which follow it to a new port after a restart.
    address: Arc<Mutex<SocketAddr>>,
    running: Option<(Runtime, oneshot::Sender<()>, JoinHandle<()>)>,
}

fn assets(path: &str) -> Option<&'static [u8]> {
    match path {
        "index.html" => Some(br#"<head><base href="./" /></head>"#),
        "assets/app-1.js" => Some(&[b' '; 4096]),
        _ => None,
    }
}

impl Server {
    pub(crate) async fn new() -> Self {
        Self::with(Timing::default()).await
    }

    pub(crate) async fn with(timing: Timing) -> Self {
        Self::on(Database::chosen().await, timing).await
    }

    /// Two nodes on one PostgreSQL database.
    pub(crate) async fn pair() -> (Self, Self) {
        let first = Self::on(Database::postgres().await, Timing::default()).await;
        let second = first.sibling().await;
        (first, second)
    }

    /// Another node with the same database, games and settings.
    pub(crate) async fn sibling(&self) -> Self {
        let mut server = Self {
            library: self.library.clone(),
            settings: self.settings.clone(),
            database: self.database.clone(),
            address: Arc::new(Mutex::new(*self.address.lock())),
            running: None,
        };
        server.start().await;
        server
    }

    pub(crate) async fn on(database: Database, timing: Timing) -> Self {
        let mut server = Self {
            library: library(&[Wager::default()]),
            settings: Settings { build: "a".into(), assets, timing, ..Settings::default() },
            database: Arc::new(database),
            address: Arc::new(Mutex::new(([127, 0, 0, 1], 0).into())),
            running: None,
        };
        server.start().await;
        server
    }

    pub(crate) async fn start(&mut self) {
        let mut builder = tokio::runtime::Builder::new_multi_thread();
        let runtime = builder.worker_threads(2).enable_all().build().unwrap();
        let url = self.database.url().to_owned();
        let (library, settings) = (self.library.clone(), self.settings.clone());
        let ((stop, stopped), (listening, address)) = (oneshot::channel(), oneshot::channel());
        let task = runtime.spawn(async move {
            let store = eventually(async || match Store::open(&url).await {
                Err(OpenError::InUse(_)) => None,
                opened => Some(opened.unwrap()),
            });
            let (store, listener) = (store.await, TcpListener::bind("127.0.0.1:0").await.unwrap());
            listening.send(listener.local_addr().unwrap()).unwrap();
            let shutdown = async { _ = stopped.await };
            rondel_server::serve(listener, store, library, settings, shutdown).await;
        });
        self.running = Some((runtime, stop, task));
        let address = address.await.unwrap();
        *self.address.lock() = address;
    }

    /// Drops every task where it stands. No shutdown code runs.
    pub(crate) async fn kill(&mut self) {
        let (runtime, stop, _) = self.running.take().unwrap();
        tokio::task::spawn_blocking(move || drop((runtime, stop))).await.unwrap();
    }

    pub(crate) async fn restart(&mut self) {
        self.kill().await;
        self.start().await;
    }

    pub(crate) async fn shut_down(&mut self) {
        let (runtime, stop, task) = self.running.take().unwrap();
        stop.send(()).unwrap();
        task.await.unwrap();
        runtime.shutdown_background();
    }

    pub(crate) async fn sql(&self, statements: &str) {
        self.database.sql(statements).await;
    }

    /// The same player, talking to this node.
    pub(crate) fn serving(&self, client: &Client) -> Client {
        Client { address: self.address.clone(), ..client.clone() }
    }

    pub(crate) fn spectator(&self) -> Client {
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        Client { address: self.address.clone(), http, id: Value::Null, token: None }
    }

    pub(crate) async fn player(&self, name: &str) -> Client {
        self.register(json!({"name": name})).await
    }

    pub(crate) async fn register(&self, body: Value) -> Client {
        let guest = self.spectator().post("/players", body).await.unwrap();
        let token = guest["token"].as_str().map(str::to_owned);
        Client { id: guest["id"].clone(), token, ..self.spectator() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((runtime, ..)) = self.running.take() {
            runtime.shutdown_background();
        }
    }
}

pub(crate) async fn eventually<T, F: Future<Output = Option<T>>>(
    mut probe: impl FnMut() -> F,
) -> T {
    let poll = async {
        loop {
            match probe().await {
                Some(found) => return found,
                None => tokio::time::sleep(Duration::from_millis(20)).await,
            }
        }
    };
    tokio::time::timeout(PATIENCE, poll).await.expect("it never happened")
}

#[derive(Debug)]
pub(crate) struct Refused {
    pub status: u16,
    pub error: Value,
}

pub(crate) trait Refusable {
    /// Asserts the status and code, and that the message mentions `cause`.
    fn refused_as(self, status: u16, code: &str, cause: &str) -> Value;
}

impl<T: std::fmt::Debug> Refusable for Result<T, Refused> {
    #[track_caller]
    fn refused_as(self, status: u16, code: &str, cause: &str) -> Value {
        let Refused { status: found, error } = self.expect_err("it was accepted");
        assert_eq!((found, error["code"].as_str()), (status, Some(code)), "{error}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{error} lacks {cause:?}");
        error
    }
}

#[derive(Clone)]
pub(crate) struct Client {
    address: Arc<Mutex<SocketAddr>>,
    http: reqwest::Client,
    pub id: Value,
    pub token: Option<String>,
}

type Reply<T = Value> = Result<T, Refused>;

impl Client {
    pub(crate) fn request(&self, method: Method, path: &str) -> reqwest::RequestBuilder {
        let request = self.http.request(method, format!("http://{}{path}", self.address.lock()));
        self.token.iter().fold(request, |request, token| request.bearer_auth(token))
    }

    /// A connection on which half a request has been sent.
    pub(crate) async fn dawdle(&self) -> TcpStream {
        self.dawdle_at("/healthz").await
    }

    pub(crate) async fn dawdle_at(&self, path: &str) -> TcpStream {
        let address = *self.address.lock();
        let mut stream = TcpStream::connect(address).await.unwrap();
        stream.write_all(format!("GET {path} HTTP/1.1\r\n").as_bytes()).await.unwrap();
        stream
    }

    pub(crate) async fn get(&self, path: &str) -> Reply {
        send(self.request(Method::GET, &format!("/api{path}"))).await
    }

    pub(crate) async fn post(&self, path: &str, body: Value) -> Reply {
        send(self.request(Method::POST, &format!("/api{path}")).json(&body)).await
    }

    /// Untimed and with instant bots, unless `more` says otherwise.
    pub(crate) async fn create(&self, game: &str, seats: &[&str], more: Value) -> String {
        let mut body = json!({"game": game, "seats": seats, "clock": null, "bot_pace_ms": 0});
        body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        self.post("/matches", body).await.unwrap()["id"].as_str().unwrap().to_owned()
    }

    /// Posts to one of a match's routes.
    pub(crate) async fn tell(&self, id: &str, route: &str, body: Value) -> Reply {
        self.post(&format!("/matches/{id}/{route}"), body).await
    }

    pub(crate) async fn join(&self, id: &str) -> Reply {
        self.tell(id, "join", json!({})).await.map(|joined| joined["seat"].clone())
    }

    pub(crate) async fn summary(&self, id: &str) -> Value {
        self.get(&format!("/matches/{id}")).await.unwrap()
    }

    /// Polls the summary, which wakes no match.
    pub(crate) async fn summary_when(&self, id: &str, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(|| async { Some(self.summary(id).await).filter(&holds) }).await
    }

    pub(crate) async fn try_frame(&self, id: &str, seat: impl Into<Option<u8>>) -> Reply {
        let query = seat.into().map(|seat| format!("?seat={seat}")).unwrap_or_default();
        self.get(&format!("/matches/{id}/frame{query}")).await
    }

    pub(crate) async fn frame(&self, id: &str, seat: impl Into<Option<u8>>) -> Value {
        self.try_frame(id, seat).await.unwrap()
    }

    pub(crate) async fn history(&self, id: &str, seat: impl Into<Option<u8>>) -> Vec<Value> {
        let seat = seat.into().map(|seat| format!("&seat={seat}")).unwrap_or_default();
        let (mut frames, mut from) = (Vec::new(), json!(0));
        while !from.is_null() {
            let page = self.get(&format!("/matches/{id}/frames?from={from}{seat}")).await.unwrap();
            frames.extend(page["frames"].as_array().unwrap().clone());
            from = page["next"].clone();
        }
        frames
    }

    pub(crate) async fn record(&self, id: &str) -> Reply {
        self.get(&format!("/matches/{id}/record")).await
    }

    pub(crate) async fn answer(&self, id: &str, seat: u8, ask: u64, command: Value) -> Reply<u64> {
        let ack = self.tell(id, "commands", json!({"seat": seat, "ask": ask, "command": command}));
        ack.await.map(|ack| ack["seq"].as_u64().unwrap())
    }

    /// Answers whatever the seat is asked now.
    pub(crate) async fn play(&self, id: &str, seat: u8, command: Value) -> Reply<u64> {
        let ask = self.frame(id, seat).await["ask"]["id"].as_u64().expect("the seat is asked");
        self.answer(id, seat, ask, command).await
    }

    pub(crate) async fn resign(&self, id: &str, seat: u8) -> Reply<u64> {
        let ack = self.tell(id, "resign", json!({"seat": seat})).await;
        ack.map(|ack| ack["seq"].as_u64().unwrap())
    }

    /// A socket that has not said hello.
    pub(crate) async fn connect(&self) -> Socket {
        let url = format!("ws://{}/api/ws", self.address.lock());
        let (link, _) = tokio_tungstenite::connect_async(url).await.unwrap();
        Socket { link, unread: VecDeque::new(), welcome: Value::Null }
    }

    pub(crate) async fn socket(&self) -> Socket {
        let mut socket = self.connect().await;
        socket.send(json!({"type": "hello", "token": self.token})).await;
        socket.welcome = socket.next("welcome").await;
        socket
    }
}

pub(crate) async fn send(request: reqwest::RequestBuilder) -> Reply {
    let response = request.send().await.unwrap();
    let status = response.status().as_u16();
    let body: Value = response.json().await.unwrap();
    if status < 400 { Ok(body) } else { Err(Refused { status, error: body["error"].clone() }) }
}

pub(crate) struct Socket {
    pub link: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub unread: VecDeque<Value>,
    pub welcome: Value,
}

impl Socket {
    pub(crate) async fn send(&mut self, message: Value) {
        self.link.send(Message::text(message.to_string())).await.unwrap();
    }

    /// The oldest message of this type. Others stay in `unread`.
    pub(crate) async fn next(&mut self, kind: &str) -> Value {
        let began = std::time::Instant::now();
        loop {
            assert!(began.elapsed() < PATIENCE, "no {kind} came; unread: {:?}", self.unread);
            if let Some(place) = self.unread.iter().position(|message| message["type"] == kind) {
                return self.unread.remove(place).unwrap();
            }
            if let Err(code) = self.read().await {
                panic!("closed with {code:?} before any {kind}; unread: {:?}", self.unread);
            }
        }
    }

    /// Reads to the end, and returns the close code if there was one.
    pub(crate) async fn closed(&mut self) -> Option<u16> {
        loop {
            if let Err(code) = self.read().await {
                return code;
            }
        }
    }

    pub(crate) async fn watch(&mut self, id: &str, seat: impl Into<Option<u8>>) -> Value {
        self.send(json!({"type": "watch", "match": id, "seat": seat.into()})).await;
        self.next("frame").await
    }

    pub(crate) async fn frame_when(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        loop {
            let frame = self.next("frame").await;
            if holds(&frame) {
                return frame;
            }
        }
    }

    async fn read(&mut self) -> Result<(), Option<u16>> {
        let message = tokio::time::timeout(PATIENCE, self.link.next()).await;
        match message.unwrap_or_else(|_| panic!("silence; unread: {:?}", self.unread)) {
            Some(Ok(Message::Text(text))) => self.unread.push_back(text.parse().unwrap()),
            Some(Ok(Message::Close(frame))) => return Err(frame.map(|frame| frame.code.into())),
            Some(Ok(_)) => {}
            Some(Err(_)) | None => return Err(None),
        }
        Ok(())
    }
}

pub(crate) fn drop_in(column: u8) -> Value {
    json!({"type": "drop", "column": column})
}

/// One field of each item.
pub(crate) fn each<'a>(items: impl IntoIterator<Item = &'a Value>, key: &str) -> Value {
    items.into_iter().map(|item| item[key].clone()).collect()
}

pub(crate) fn list(value: &Value) -> &Vec<Value> {
    value.as_array().unwrap()
}
