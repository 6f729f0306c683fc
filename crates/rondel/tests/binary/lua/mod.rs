//! `--games`, `rondel game`, and the other commands on games in Lua.

mod edits;
mod exporting;
mod faults;
mod files;
mod folders;
mod mending;
mod proofreading;
mod shelf;
mod tools;

use std::fs::{self, File};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Api, rondel, run, until};

/// Seats add 1 or 2 in turn, and whoever reaches the goal wins. `play` and `view` are Lua that runs
/// once the total is 2 or more, on `PLAY_LINE` and `VIEW_LINE`.
fn script(goal: u32, play: &str, view: &str) -> String {
    format!(
        "local game = {{ name = 'To {goal}', seats = {{ 2, 2 }}, secrets = false }}
function game.setup() return {{ total = 0 }} end
local function step(state)
  if state.total >= 2 then {play} end
end
function game.play(state)
  while true do
    for _, seat in ipairs(standing()) do
      local amount = ask(seat, 'add', {{ 1, 2 }})
      state.total = state.total + amount
      step(state)
      if state.total >= {goal} then return won_by(seat) end
    end
  end
end
function game.view(state)
  if state.total >= 2 then {view} end
  return {{ total = state.total, goal = {goal} }}
end
return game
"
    )
}

const PLAY_LINE: u32 = 4;
const VIEW_LINE: u32 = 17;

fn count_to(goal: u32) -> String {
    script(goal, "", "")
}

/// A working folder, with `games` in it.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("games")).unwrap();
        Self(home)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.0.path().join("games").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn remove(&self, name: &str) {
        fs::remove_file(self.0.path().join("games").join(name)).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    fn server(&self) -> Command {
        let mut command = rondel(self.0.path());
        command.env("RONDEL_GAMES", "games").env("RONDEL_LOG_FORMAT", "json");
        command.stderr(File::create(self.0.path().join("log")).unwrap());
        command
    }

    /// The lines of the log that have this message.
    fn logged(&self, message: &str) -> Vec<Value> {
        let log = self.read("log");
        let lines = log.lines().filter_map(|line| line.parse::<Value>().ok());
        lines.filter(|line| line["message"] == message).collect()
    }

    #[track_caller]
    fn says(&self, line: &str, succeeds: bool, parts: &[&str]) -> String {
        let (succeeded, text) = run(self.0.path(), &Vec::from_iter(line.split(' ')));
        assert!(succeeded == succeeds && parts.iter().all(|it| text.contains(it)), "{text}");
        text
    }
}

impl Api {
    /// The game's name in the lobby.
    async fn name_of(&self, game: &str) -> Option<String> {
        let list = self.get("games").await.unwrap();
        let found = list["games"].as_array().unwrap().iter().find(|it| it["id"] == game)?;
        Some(found["name"].as_str().unwrap().to_owned())
    }

    async fn until_named(&self, game: &str, name: Option<&str>) {
        until(game, async || self.name_of(game).await.as_deref() == name).await;
    }

    async fn alone_at(&self, game: &str) -> String {
        self.create(json!({"game": game, "seats": ["me", "me"], "clock": null})).await.unwrap()
    }

    /// Adds 1 as the entry after `seq`, and returns the reply.
    async fn add_one(&self, path: &str, seq: u64) -> Value {
        let answer = json!({"seat": seq % 2, "ask": seq, "command": 1});
        self.attempt(&format!("{path}/commands"), answer).await
    }

    /// Adds 1 until the match is over, and returns the total that ended it.
    async fn count_out(&self, path: &str) -> Value {
        loop {
            let mut frame = self.get(&format!("{path}/frame")).await.unwrap();
            if frame["status"] == "finished" {
                return frame["view"]["total"].take();
            }
            let seq = frame["seq"].as_u64().unwrap();
            assert_eq!(self.add_one(path, seq).await["seq"], seq + 1);
        }
    }
}
