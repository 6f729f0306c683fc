//! A server that can be cut off, a proxy before it that can lose a reply, and people who play.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rondel_client::{Bot, Ending, Frame, Uuid, Value, json};
use rondel_server::{Allowances, Settings};
use rondel_store::{OpenError, Store};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;

/// How long a test waits for something that must happen. It is no measure of speed.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) async fn eventually<T>(mut probe: impl AsyncFnMut() -> Option<T>) -> T {
    let deadline = std::time::Instant::now() + PATIENCE;
    loop {
        match probe().await {
            Some(found) => return found,
            None => assert!(std::time::Instant::now() < deadline, "it never happened"),
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

pub(crate) fn first_choice(frame: &Frame) -> Option<Value> {
    frame.ask.choices.first().filter(|_| !frame.ask.optional).cloned()
}

pub(crate) fn solo() -> Value {
    json!({"game": "four", "seats": ["me", "bot:random"], "bot_pace_ms": 0, "listed": true})
}

pub(crate) async fn play(bot: Bot) -> Vec<Ending> {
    tokio::time::timeout(PATIENCE, bot.run()).await.unwrap().unwrap()
}

#[derive(Default)]
pub(crate) struct Proxy {
    pub server: Option<SocketAddr>,
    /// The first connection whose reply holds this is cut.
    pub lose: Option<&'static str>,
    pub sockets: usize,
}

pub(crate) struct Server {
    pub folder: TempDir,
    pub database: &'static str,
    /// The proxy's, which has a path and outlasts restarts.
    pub url: String,
    pub proxy: Arc<Mutex<Proxy>>,
    pub warnings: Arc<Mutex<Vec<String>>>,
    pub allowances: Allowances,
    runtime: Option<Runtime>,
}

impl Server {
    pub(crate) async fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut server = Self {
            folder: TempDir::new().unwrap(),
            database: "rondel.db",
            url: format!("http://{}/games/", listener.local_addr().unwrap()),
            proxy: Arc::default(),
            warnings: Arc::default(),
            allowances: Allowances::default(),
            runtime: None,
        };
        let proxy = server.proxy.clone();
        tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                tokio::spawn(carry(near, proxy.clone()));
            }
        });
        server.start().await;
        server
    }

    pub(crate) async fn start(&mut self) {
        let mut builder = tokio::runtime::Builder::new_multi_thread();
        let runtime = builder.worker_threads(1).enable_all().build().unwrap();
        let path = self.folder.path().join(self.database).display().to_string();
        let allowances = self.allowances.clone();
        let started = runtime.spawn(async move {
            let store = loop {
                match Store::open(&path).await {
                    Err(OpenError::InUse(_)) => tokio::time::sleep(Duration::from_millis(10)).await,
                    opened => break opened.unwrap(),
                }
            };
            let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
            let (address, games) = (listener.local_addr().unwrap(), rondel_games::library());
            let settings = Settings { allowances, ..Settings::default() };
            let never = std::future::pending();
            tokio::spawn(rondel_server::serve(listener, store, games, settings, never));
            address
        });
        self.runtime = Some(runtime);
        let address = tokio::time::timeout(PATIENCE, started).await.unwrap().unwrap();
        self.proxy.lock().unwrap().server = Some(address);
    }

    /// Drops every task where it stands.
    pub(crate) async fn kill(&mut self) {
        self.proxy.lock().unwrap().server = None;
        let runtime = self.runtime.take();
        tokio::task::spawn_blocking(move || drop(runtime)).await.unwrap();
    }

    pub(crate) fn bot(
        &self,
        decide: impl Fn(&Frame) -> Option<Value> + Send + Sync + 'static,
    ) -> Bot {
        let warnings = self.warnings.clone();
        Bot::new("One", decide)
            .url(&self.url)
            .token_dir(self.folder.path().join("tokens"))
            .on_warning(move |warning| warnings.lock().unwrap().push(warning.to_owned()))
    }

    pub(crate) fn warned(&self, of: &str) -> usize {
        self.warnings.lock().unwrap().iter().filter(|warning| warning.contains(of)).count()
    }

    pub(crate) async fn call(&self, path: &str, body: Option<Value>, token: Option<&str>) -> Value {
        let url = format!("http://{}/api/{path}", self.proxy.lock().unwrap().server.unwrap());
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        let request = body.map_or_else(|| http.get(&url), |body| http.post(&url).json(&body));
        let request = token.into_iter().fold(request, |request, it| request.bearer_auth(it));
        let reply: Value = request.send().await.unwrap().json().await.unwrap();
        assert!(reply.get("error").is_none(), "{path}: {reply}");
        reply
    }

    pub(crate) async fn get(&self, path: &str) -> Value {
        self.call(path, None, None).await
    }

    /// Waits until the match's summary has this value at this JSON pointer.
    pub(crate) async fn until(&self, id: Uuid, pointer: &str, value: impl Into<Value>) {
        let (path, value) = (format!("matches/{id}"), value.into());
        let holds = async || (self.get(&path).await.pointer(pointer) == Some(&value)).then_some(());
        eventually(holds).await;
    }

    pub(crate) async fn listed_bot(&self) -> Value {
        eventually(async || self.get("bots?game=four").await.pointer("/bots/0/id").cloned()).await
    }

    pub(crate) async fn entries(&self, id: Uuid, seat: u8) -> Vec<Value> {
        let record = self.get(&format!("matches/{id}/record")).await;
        let entries = record["entries"].as_array().unwrap();
        entries.iter().filter(|entry| entry["seat"] == seat).cloned().collect()
    }

    /// The creator of a match.
    pub(crate) async fn person(&self, terms: Value) -> Person<'_> {
        let player = self.call("players", Some(json!({"name": "Host"})), None).await;
        let token = player["token"].as_str().unwrap().to_owned();
        let summary = self.call("matches", Some(terms), Some(&token)).await;
        Person { server: self, token, id: summary["id"].as_str().unwrap().parse().unwrap() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.runtime.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

pub(crate) struct Person<'a> {
    server: &'a Server,
    pub token: String,
    pub id: Uuid,
}

impl Person<'_> {
    pub(crate) async fn post(&self, route: &str, body: Value) {
        let path = format!("matches/{}/{route}", self.id);
        self.server.call(&path, Some(body), Some(&self.token)).await;
    }

    pub(crate) async fn play(&self, command: Value) {
        let path = format!("matches/{}/frame?seat=0", self.id);
        let frame = async || self.server.call(&path, None, Some(&self.token)).await;
        let ask = eventually(async || frame().await.pointer("/ask/id").cloned()).await;
        self.post("commands", json!({"seat": 0, "ask": ask, "command": command})).await;
    }
}

async fn carry(mut near: TcpStream, proxy: Arc<Mutex<Proxy>>) -> std::io::Result<()> {
    let Some(address) = proxy.lock().unwrap().server else { return Ok(()) };
    let mut far = TcpStream::connect(address).await?;
    near.set_nodelay(true)?;
    far.set_nodelay(true)?;
    let (mut request, mut reply) = (vec![0; 1 << 16], vec![0; 1 << 16]);
    loop {
        tokio::select! {
            length = near.read(&mut request) => {
                let bytes = &request[..length?];
                if bytes.is_empty() {
                    return Ok(());
                }
                proxy.lock().unwrap().sockets += usize::from(bytes.starts_with(b"GET /games/api/ws"));
                assert!(find(bytes, " /api/").is_none(), "the address's path was left out");
                match find(bytes, "/games/api/") {
                    Some(at) => far.write_all(&[&bytes[..at], &bytes[at + 6..]].concat()).await?,
                    None => far.write_all(bytes).await?,
                }
            }
            length = far.read(&mut reply) => {
                let bytes = &reply[..length?];
                let lost = proxy.lock().unwrap().lose.take_if(|it| find(bytes, it).is_some());
                if bytes.is_empty() || lost.is_some() {
                    return Ok(());
                }
                near.write_all(bytes).await?;
            }
        }
    }
}

fn find(bytes: &[u8], text: &str) -> Option<usize> {
    bytes.windows(text.len()).position(|window| window == text.as_bytes())
}
