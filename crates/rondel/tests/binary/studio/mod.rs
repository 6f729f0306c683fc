//! `rondel studio`, through the routes that its page uses.

mod access;
mod boards;
mod debugging;
mod editing;
mod keeping;
mod playtest;
mod replaying;

use std::fs;
use std::path::PathBuf;

use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Process, rondel};

/// Seats add 1 or 2 in turn. A script throws a die after every second move.
const COUNT: &str = r#"local game = { name = "Count", seats = 2, secrets = false, takebacks = true }
local function weather(state)
  while true do
    wait_ticks(2)
    local thrown = dice(6)
    state.wind = thrown
  end
end
function game.setup()
  local state = { total = 0, wind = 0, seat = 1 }
  spawn(weather, state)
  return state
end
local function add(state, amount)
  local sum = state.total + amount
  state.total = sum
  print("total", sum)
end -- of add
function game.play(state)
  while state.total < 100 do
    local amount = ask(state.seat, "add", { 1, 2 })
    add(state, amount)
    state.seat = 3 - state.seat
    tick()
  end
  return won_by(3 - state.seat)
end
function game.view(state)
  return { parts.text("{total} so far", { total = state.total }) }
end
return game
"#;

fn line_of(words: &str) -> usize {
    COUNT.lines().position(|line| line.contains(words)).unwrap() + 1
}

fn place(words: &str) -> Value {
    json!({"file": "count.lua", "line": line_of(words)})
}

struct Studio {
    process: Process,
    /// The studio's folder is `games` in it.
    home: TempDir,
    game: String,
    breakpoints: Value,
}

impl Studio {
    fn on(home: TempDir) -> Self {
        let mut command = rondel(home.path());
        command.args(["studio", "games", "--listen", "127.0.0.1:0"]).env("BROWSER", "none");
        let process = Process::start(command.args(["--playtest-listen", "127.0.0.1:0"]));
        Self { process, home, game: "count".to_owned(), breakpoints: json!([]) }
    }

    fn with_count() -> Self {
        let studio = Self::on(TempDir::new().unwrap());
        studio.write("count.lua", COUNT);
        studio
    }

    fn restart(self) -> Self {
        drop(self.process);
        Self { game: self.game, ..Self::on(self.home) }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join("games").join(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Saves the game with one change, and returns what the page would then be shown.
    async fn change(&self, from: &str, to: &str) -> Value {
        assert!(COUNT.contains(from));
        self.write("count.lua", COUNT.replace(from, to));
        self.order(json!({"type": "look"})).await
    }

    /// Its address with no key, and its key.
    fn address(&self) -> (&str, &str) {
        self.process.url.split_once('#').unwrap()
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let (url, key) = self.address();
        http().request(method, format!("{url}api/{path}")).bearer_auth(key)
    }

    /// An error is the status and the message of a refusal.
    async fn try_to(
        &self,
        method: Method,
        path: &str,
        body: Value,
    ) -> Result<Value, (u16, String)> {
        answer(self.request(method, path).json(&body)).await
    }

    async fn get(&self, path: &str) -> Value {
        answer(self.request(Method::GET, path)).await.unwrap()
    }

    async fn post(&self, path: &str, body: Value) -> Value {
        self.try_to(Method::POST, path, body).await.unwrap()
    }

    async fn try_order(&self, order: Value) -> Result<Value, (u16, String)> {
        let body = json!({"order": order, "breakpoints": self.breakpoints});
        self.try_to(Method::POST, &format!("games/{}/match", self.game), body).await
    }

    async fn order(&self, order: Value) -> Value {
        self.try_order(order).await.unwrap()
    }

    async fn look(&self) -> Value {
        self.order(json!({"type": "look"})).await
    }

    async fn go(&self, at: usize) -> Value {
        self.order(json!({"type": "go", "at": at})).await
    }

    /// Whoever is asked sends each command in turn.
    async fn play(&self, commands: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        let mut shown = self.look().await;
        for command in commands {
            let (at, seat) = (&shown["position"]["at"], &shown["position"]["waiting"][0]);
            let action = json!({"type": "answer", "seat": seat, "command": command.into()});
            shown = self.order(json!({"type": "play", "at": at, "action": action})).await;
        }
        shown
    }

    async fn bots_play(&self, mut moves: u64, until: Option<&str>) -> Value {
        loop {
            let run = json!({"type": "run", "moves": moves, "everyone": true, "until": until});
            let shown = self.order(run).await;
            moves -= shown["outcome"]["bot_moves"].as_u64().unwrap();
            if shown["outcome"]["has_more"] == false || !shown["branch"]["pause"].is_null() {
                return shown;
            }
        }
    }
}

fn http() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

async fn answer(request: RequestBuilder) -> Result<Value, (u16, String)> {
    let response = request.send().await.unwrap();
    let (status, body) = (response.status(), response.json().await.unwrap_or(Value::Null));
    let refusal = || (status.as_u16(), body["message"].as_str().unwrap_or_default().to_owned());
    if status.is_success() { Ok(body.clone()) } else { Err(refusal()) }
}
