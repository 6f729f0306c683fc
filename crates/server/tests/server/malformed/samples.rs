//! A valid request for each route that takes a body.

use serde_json::{Value, json};

use super::games::frozen;
use super::stage::{Stage, games};
use crate::alerts::subscription;
use crate::editing::ISLET;
use crate::harness::Client;

const MOCK: &str = "http://127.0.0.1:0/hook";
const PASSWORD: &str = "not a secret";

/// A request that would succeed.
pub(super) struct Sample {
    pub sender: Client,
    /// The match or tournament in its path.
    pub id: Option<String>,
    pub body: Value,
}

/// Sets the scene for a route. There is one sample for each `nth` up to the first `None`.
pub(super) async fn sample(stage: &Stage, route: &str, nth: usize) -> Option<Sample> {
    let (ada, nobody) = (&stage.ada, stage.server.spectator());
    let waiting = async |more| ada.create("tycoon", &["me", "open", "open"], more).await;
    let at = |id, body| Sample { sender: ada.clone(), id: Some(id), body };
    let by = |sender: &Client, body| Sample { sender: sender.clone(), id: None, body };
    let playing = async |body| at(stage.turn("four").await.id, body);
    let credentials = || json!({"name": stage.new_name(), "password": PASSWORD});
    let account = async || {
        let (player, credentials) = (stage.server.player("Bo").await, credentials());
        player.post("/accounts", credentials.clone()).await.unwrap();
        (player, credentials)
    };
    Some(match (route, nth) {
        ("/matches", _) => {
            let (game, records) = frozen().into_iter().nth(nth)?;
            let record = records.last().unwrap();
            let mut seats = vec!["me:Bo", "open", "bot:random", "me"];
            seats.truncate(record.seats.len());
            let body = json!({
                "game": game.about().id, "seats": seats, "options": record.options,
                "clock": {"ask_seconds": 3600, "bank_seconds": 60}, "bot_pace_ms": 60_000,
                "listed": true, "rated": false, "join_code": "moss", "practice": {"dice": [2]},
            });
            by(ada, body)
        }
        ("/matches/{id}/commands", _) => {
            let turn = stage.turn(games().get(nth)?).await;
            at(turn.id, turn.answer)
        }
        ("/matches/{id}/seats", _) => {
            let changes = [
                json!({"type": "add", "seat": "me:Bo", "count": 3}),
                json!({"type": "set", "seat": 1, "holder": null, "to": "bot:steady"}),
                json!({"type": "remove", "seat": 2, "holder": null}),
            ];
            let change = changes.get(nth)?.clone();
            at(waiting(json!({})).await, change)
        }
        (_, 1..) => return None,
        ("/players", _) => by(&nobody, json!({"name": "Bo", "bot": true})),
        ("/players/me", _) => by(&account().await.0, json!({"name": stage.new_name()})),
        ("/matches/{id}/join", _) => Sample {
            sender: stage.server.player("Bo").await,
            ..at(waiting(json!({"join_code": "moss"})).await, json!({"code": "moss"}))
        },
        ("/matches/{id}/terms", _) => {
            let body = json!({
                "game": "tycoon", "board": "classic", "options": {"max_rounds": 9},
                "clock": {"ask_seconds": 3600, "bank_seconds": 60},
            });
            at(waiting(json!({})).await, body)
        }
        ("/matches/{id}/resign" | "/matches/{id}/return", _) => playing(json!({"seat": 1})).await,
        ("/matches/{id}/play-on", _) => {
            let id = ada.create("four", &["me", "me"], json!({})).await;
            ada.resign(&id, 0).await.unwrap();
            at(id, json!({"entry": 0, "seats": ["me", "open"], "clock": null, "listed": true}))
        }
        ("/matches/{id}/orders", _) => {
            let bid = |square| json!({"square": square, "most": 120});
            let orders =
                json!({"auction": bid(1), "ahead": [bid(5)], "end_turn": true, "roll_until": 2});
            at(stage.turn("tycoon").await.id, json!({"seat": 1, "orders": orders}))
        }
        ("/matches/{id}/pause", _) => playing(json!({"paused": true})).await,
        ("/matches/{id}/chat", _) => playing(json!({"text": "good luck"})).await,
        ("/matches/{id}/takeback", _) => {
            let turn = stage.turn("four").await;
            ada.tell(&turn.id, "commands", turn.answer).await.unwrap();
            at(turn.id, json!({"seat": 0, "seq": 1, "wanted": true}))
        }
        _ if route.starts_with("/tournaments") => {
            let (sender, id, body) = crate::tournaments::sample(&stage.server, route).await;
            Sample { sender, id, body }
        }
        ("/accounts", _) => by(&stage.server.player("Bo").await, credentials()),
        ("/sessions", _) => by(&nobody, account().await.1),
        ("/players/me/password", _) => {
            by(&account().await.0, json!({"password": PASSWORD, "new_password": "another one"}))
        }
        ("/players/me/delete", _) => by(&account().await.0, json!({"password": PASSWORD})),
        ("/players/me/bots", _) => by(&account().await.0, json!({"name": stage.new_name()})),
        ("/players/me/push", _) => by(&stage.server.player("Bo").await, subscription(MOCK)),
        ("/players/me/webhooks", _) => {
            let body = json!({"url": MOCK, "language": "zh", "page_url": "https://a.example/"});
            by(&stage.server.player("Bo").await, body)
        }
        ("/quick", _) => {
            let body = json!({"ticket": "t", "game": "tycoon", "seats": 8, "people_only": true});
            by(&stage.server.player("Bo").await, body)
        }
        ("/quick/cancel", _) => by(&stage.server.player("Bo").await, json!({"ticket": "t"})),
        ("/games/{id}/boards", _) => by(ada, json!({"source": ISLET})),
        ("/games/{id}/board-checks", _) => by(&nobody, json!({"source": ISLET, "document": true})),
        ("/games/{id}/board-trials", _) => {
            by(&nobody, json!({"source": ISLET, "seats": 2, "games": 1}))
        }
        _ => panic!("this test needs a sample for {route}"),
    })
}
