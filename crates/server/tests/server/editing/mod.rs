//! Boards that players make: checking, trying, saving and playing them.

mod checking;
mod random_boards;
mod round_trip;
mod saving;
mod scripts;
mod trying;

use rondel_games::tycoon::Tycoon;
use serde_json::{Value, json};

use crate::harness::{Client, Refused, list};
use crate::validation::Api;

/// A small map.
pub(crate) const ISLET: &str = r#"game = "isle"
name = "Islet"
streets = [
  { id = "quay", name = "码头街", price = 100 },
  { id = "hill", name = "Hill Road", price = 200 },
]
squares = [
  { at = [0, 0], kind = "harbour" },
  { at = [1, 0], street = "quay" },
  { at = [2, 0], street = "quay" },
  { at = [3, 0], kind = "bank" },
  { at = [3, 1], kind = "shop" },
  { at = [3, 2], kind = "market" },
  { at = [3, 3], kind = "well" },
  { at = [2, 3], street = "hill" },
  { at = [1, 3], kind = "cave" },
  { at = [0, 3], kind = "hospital" },
  { at = [0, 2], kind = "chest" },
  { at = [0, 1], kind = "park" },
]
"#;

/// The classic board under another name.
fn town(name: &str) -> String {
    edited(Tycoon::CLASSIC_BOARD, &[("\"Port Rondel\"", &format!("\"{name}\""))])
}

#[track_caller]
fn edited(text: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(text.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "there is no {old}");
        text.replacen(old, new, 1)
    })
}

/// Each remark as its path and its key.
fn places(remarks: &Value) -> Vec<String> {
    let place = |it: &Value| ["path", "key"].map(|field| it[field].as_str().unwrap()).join(" ");
    list(remarks).iter().map(place).collect()
}

impl Client {
    async fn check(&self, game: &str, source: &str) -> Value {
        let body = json!({"source": source, "document": true});
        self.post(&format!("/games/{game}/board-checks"), body).await.unwrap()
    }

    /// Returns the board's id.
    async fn save(&self, game: &str, source: &str) -> Result<String, Refused> {
        let saved = self.post(&format!("/games/{game}/boards"), json!({"source": source})).await?;
        Ok(saved["id"].as_str().unwrap().to_owned())
    }

    async fn source(&self, game: &str, board: &str) -> Result<String, Refused> {
        let reply = self.get(&format!("/games/{game}/boards/{board}/source")).await?;
        Ok(reply["source"].as_str().unwrap().to_owned())
    }

    async fn delete_board(&self, game: &str, board: &str) -> Result<Value, Refused> {
        self.post(&format!("/games/{game}/boards/{board}/delete"), json!({})).await
    }

    async fn my_boards(&self) -> Vec<Value> {
        list(&self.get("/players/me/boards").await.unwrap()["boards"]).clone()
    }

    async fn trial(&self, game: &str, source: &str, games: u32) -> Result<Value, Refused> {
        let body = json!({"source": source, "seats": 3, "games": games});
        self.post(&format!("/games/{game}/board-trials"), body).await
    }
}

/// This subject's part of the session that is checked against the schemas.
pub(crate) async fn use_every_route(api: &mut Api, player: &Client) {
    for source in [town("Mine"), town("")] {
        let check = json!({"source": source, "document": true});
        api.post(player, "/games/tycoon/board-checks", check, 200).await;
    }
    let trial = json!({"source": ISLET, "seats": 2, "games": 1});
    api.post(player, "/games/isle/board-trials", trial, 200).await;
    api.post(player, "/games/isle/boards", json!({"source": ""}), 400).await;
    let saved = api.post(player, "/games/isle/boards", json!({"source": ISLET}), 201).await;
    let path = format!("/games/isle/boards/{}", saved["id"].as_str().unwrap());
    api.get(player, "/players/me/boards", 200).await;
    api.get(player, &format!("{path}/source"), 200).await;
    api.post(player, &format!("{path}/delete"), Value::Null, 200).await;
}
