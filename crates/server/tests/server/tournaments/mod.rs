//! Tournaments. Most are of one round of Wager, which the higher stake wins.

mod absences;
mod entries;
mod formats;
mod orders;
mod readers;
mod recovery;

use serde_json::{Value, json};

use crate::harness::{Client, Refused, Server, eventually, list};
use crate::validation::Api;

/// A tournament, as its organiser has it.
#[derive(Clone)]
struct Cup {
    organiser: Client,
    path: String,
}

impl Cup {
    /// Nobody runs out of time, unless `more` says otherwise.
    async fn by(organiser: &Client, format: &str, more: Value) -> Self {
        let made = organiser.post("/tournaments", terms(format, more)).await.unwrap();
        let path = format!("/tournaments/{}", made["id"].as_str().unwrap());
        Self { organiser: organiser.clone(), path }
    }

    /// Started, with that many guests, who are called by their seeds.
    async fn started(server: &Server, format: &str, count: u8, more: Value) -> (Self, Vec<Client>) {
        let (cup, mut entrants) =
            (Self::by(&server.player("Teacher").await, format, more).await, vec![]);
        for seed in 0..count {
            entrants.push(cup.enter(server.player(&format!("P{seed}")).await).await);
        }
        cup.order("start", json!({})).await.unwrap();
        (cup, entrants)
    }

    async fn tell(&self, sender: &Client, route: &str, body: Value) -> Result<Value, Refused> {
        sender.post(&format!("{}/{route}", self.path), body).await
    }

    async fn order(&self, route: &str, body: Value) -> Result<Value, Refused> {
        self.tell(&self.organiser, route, body).await
    }

    async fn join(&self, player: &Client) -> Result<Value, Refused> {
        self.tell(player, "join", json!({})).await
    }

    async fn enter(&self, player: Client) -> Client {
        assert_eq!(self.join(&player).await.unwrap()["entry"], "active");
        player
    }

    async fn get(&self) -> Value {
        self.organiser.get(&self.path).await.unwrap()
    }

    async fn when(&self, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(|| async { Some(self.get().await).filter(&holds) }).await
    }

    async fn finished(&self) -> Value {
        self.when(|it| it["status"] == "finished").await
    }

    /// Every table so far.
    async fn tables(&self) -> Vec<Value> {
        let mut tables = Vec::new();
        for round in 1..=self.get().await["round"].as_u64().unwrap() {
            let shown = self.organiser.get(&format!("{}?round={round}", self.path)).await.unwrap();
            tables.extend(list(&shown["tables"]).clone());
        }
        tables
    }

    /// Each stakes their place in the list, so the last is the strongest.
    async fn play_until(&self, entrants: &[Client], holds: impl Fn(&Value) -> bool) -> Value {
        eventually(|| async {
            let shown = self.get().await;
            if holds(&shown) {
                return Some(shown);
            }
            for (stake, entrant) in entrants.iter().enumerate() {
                entrant.answer_all(Some(json!(stake))).await;
            }
            None
        })
        .await
    }

    async fn play_out(&self, entrants: &[Client]) -> Value {
        self.play_until(entrants, |it| it["status"] == "finished").await
    }
}

impl Client {
    async fn own_matches(&self) -> Vec<Value> {
        list(&self.get("/players/me/matches").await.unwrap()["matches"]).clone()
    }

    /// Waits for one, and gives its id and the player's seat.
    async fn next_table(&self) -> (String, u8) {
        self.place_in(&eventually(|| async { self.own_matches().await.pop() }).await)
    }

    fn place_in(&self, summary: &Value) -> (String, u8) {
        let seat = list(&summary["seats"]).iter().position(|it| it["player"] == self.id).unwrap();
        (summary["id"].as_str().unwrap().to_owned(), seat as u8)
    }

    /// Answers each open ask with the command, or with its first choice.
    async fn answer_all(&self, command: Option<Value>) {
        for summary in self.own_matches().await {
            let (id, seat) = self.place_in(&summary);
            let ask = self.frame(&id, seat).await["ask"].take();
            if let Some(number) = ask["id"].as_u64() {
                let command = command.clone().unwrap_or_else(|| ask["choices"][0].clone());
                if let Err(Refused { status, error }) =
                    self.answer(&id, seat, number, command).await
                {
                    assert_eq!(status, 409, "only the match's end can overtake it: {error}");
                }
            }
        }
    }
}

fn terms(format: &str, more: Value) -> Value {
    let mut body = json!({
        "name": "Cup", "game": "wager", "format": format, "options": {"rounds": 1},
        "clock": {"ask_seconds": 3600}, "bot_pace_ms": 0,
    });
    body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    body
}

/// One field of each line of the standings, best first.
fn column(shown: &Value, pointer: &str) -> Value {
    list(&shown["standings"]).iter().map(|it| it.pointer(pointer).unwrap().clone()).collect()
}

fn line_of<'a>(shown: &'a Value, player: &Client) -> &'a Value {
    list(&shown["standings"]).iter().find(|it| it["player"]["id"] == player.id).unwrap()
}

#[track_caller]
fn assert_key<T: std::fmt::Debug>(reply: Result<T, Refused>, key: &str) -> Value {
    let error = reply.expect_err("it was accepted").error;
    assert_eq!(error["key"], key, "{error}");
    error
}

/// This subject's part of the session that is checked against the schemas.
pub(crate) async fn use_every_route(api: &mut Api, server: &Server) {
    let (gil, hal) = (server.player("Gil").await, server.account("Hal").await);
    let made = api.post(&gil, "/tournaments", terms("swiss", json!({"roster": "Hal"})), 201).await;
    let at = |route: &str| format!("/tournaments/{}{route}", made["id"].as_str().unwrap());
    api.post(&gil, &at("/roster"), json!({"roster": ["bot:two"]}), 200).await;
    api.post(&hal, &at("/join"), Value::Null, 200).await;
    api.post(&gil, &at("/start"), Value::Null, 200).await;
    api.get(&hal, &format!("/matches/{}", hal.next_table().await.0), 200).await;
    api.post(&gil, &at("/replay"), json!({"round": 1, "number": 1}), 200).await;
    api.post(&gil, &at("/pause"), json!({"paused": true}), 200).await;
    api.post(&hal, &at("/withdraw"), Value::Null, 200).await;
    api.post(&gil, &at("/remove"), json!({"player": hal.id}), 200).await;
    api.get(&gil, &at("?round=1&after=0"), 200).await;
    api.get(&hal, "/players/me/tournaments", 200).await;
    api.post(&gil, &at("/cancel"), Value::Null, 200).await;
}

/// A request with a body that would succeed, as its sender, the tournament's id and that body.
pub(crate) async fn sample(server: &Server, route: &str) -> (Client, Option<String>, Value) {
    if route == "/tournaments" {
        let more = json!({
            "table_size": 3, "rounds": 2, "games": 2, "show_up_seconds": 90, "break_seconds": 5,
            "rated": false, "roster": ["bot:two"], "roster_only": true,
        });
        return (server.player("Gil").await, None, terms("swiss", more));
    }
    let cup = Cup::by(&server.player("Gil").await, "swiss", json!({})).await;
    let first = cup.enter(server.player("Hal").await).await;
    let body = match route.rsplit('/').next().unwrap() {
        "roster" => json!({"roster": "bot:two"}),
        "remove" => json!({"player": first.id}),
        last => {
            cup.enter(server.player("Ida").await).await;
            cup.order("start", json!({})).await.unwrap();
            let id = first.next_table().await.0;
            match last {
                "pause" => json!({"paused": true}),
                _ => json!({"round": 1, "number": 1, "game": 1, "match": id}),
            }
        }
    };
    (cup.organiser, cup.path.rsplit('/').next().map(str::to_owned), body)
}
