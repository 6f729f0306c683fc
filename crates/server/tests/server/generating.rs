//! Boards from a seed, with a generator that the test holds back and watches.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rondel_engine::erased::{AnyGame, erase};
use rondel_engine::generator::{Generation, Size};
use rondel_games::isle::generate::candidate;
use rondel_server::Allowances;
use serde_json::{Value, json};

use crate::harness::*;
use crate::validation::Schema;

const STEPS: u32 = 4;
/// A seed on which the generator panics.
const CURSED: u32 = 13;

/// Makes Isle's maps without trying them. Each job in hand holds a copy.
#[derive(Default)]
pub(crate) struct Gate {
    shut: AtomicBool,
}

struct Gated {
    gate: Arc<Gate>,
    wanted: (u32, Size),
    done: u32,
}

impl Generation for Gated {
    fn steps(&self) -> u32 {
        STEPS
    }

    fn step(&mut self) -> Option<Arc<dyn AnyGame>> {
        let (seed, size) = self.wanted;
        assert_ne!(seed, CURSED);
        std::thread::sleep(Duration::from_millis(10));
        self.done += u32::from(!self.gate.shut.load(Ordering::SeqCst));
        (self.done == STEPS).then(|| erase(candidate(seed, size, 0)))
    }
}

pub(crate) fn gate(server: &Server, shut: bool) -> Arc<Gate> {
    let gate = Arc::new(Gate { shut: shut.into() });
    let shared = gate.clone();
    server.library.add_generator("isle", move |seed, size| Gated {
        gate: shared.clone(),
        wanted: (seed, size),
        done: 0,
    });
    gate
}

async fn jobs_come_to(gate: &Arc<Gate>, count: usize) {
    eventually(async || (Arc::strong_count(gate) == 2 + count).then_some(())).await;
}

async fn order(socket: &mut Socket, seed: u32) {
    let order =
        json!({"type": "generate", "id": seed, "game": "isle", "seed": seed, "size": "small"});
    socket.send(order).await;
}

async fn begin(client: &Client, seed: u32) -> Socket {
    let mut socket = client.socket().await;
    order(&mut socket, seed).await;
    assert_eq!(socket.next("generating").await["id"], seed);
    socket
}

#[tokio::test]
async fn a_board_that_one_node_makes_is_played_on_another_but_never_rated() {
    let (first, second) = Server::pair().await;
    gate(&first, false);
    let mut socket = first.spectator().socket().await;
    order(&mut socket, 1).await;
    let made = socket.next("generated").await;
    assert_eq!(each(&socket.unread, "percent"), json!([0, 25, 50, 75]));
    let schemas = first.spectator().get("/schemas/socket").await.unwrap();
    let schema = Schema::new(&schemas["to_client"]);
    socket.unread.iter().chain([&made]).for_each(|message| schema.check(message));

    let (ada, board) = (second.player("Ada").await, &made["board"]);
    let preview = ada.get(&format!("/games/isle/boards/{}", board["id"].as_str().unwrap())).await;
    assert_eq!(preview.unwrap(), erase(candidate(1, Size::Small, 0)).board());
    let id = ada.create("isle", &["me", "me"], json!({"board": board["id"]})).await;
    assert_eq!(&first.serving(&ada).summary(&id).await["board"], board);

    let rated =
        json!({"game": "isle", "seats": ["me", "open"], "board": board["id"], "rated": true});
    ada.post("/matches", rated).await.refused_as(400, "bad_request", "shipped board");
}

#[tokio::test]
async fn work_ends_when_it_is_stopped_or_replaced_or_its_client_goes() {
    let mut server = Server::new().await;
    let (gate, nobody) = (gate(&server, true), server.spectator());
    let mut socket = begin(&nobody, 1).await;
    jobs_come_to(&gate, 1).await;
    socket.send(json!({"type": "stop_generating"})).await;
    jobs_come_to(&gate, 0).await;

    drop(begin(&nobody, 2).await);
    jobs_come_to(&gate, 0).await;

    for (before, seed) in [(1, 3), (3, 4)] {
        order(&mut socket, seed).await;
        // The job before may have told of its progress before it ended.
        let mut told = socket.next("generating").await;
        while told["id"] == before {
            told = socket.next("generating").await;
        }
        assert_eq!(told["id"], seed);
    }
    jobs_come_to(&gate, 1).await;
    gate.shut.store(false, Ordering::SeqCst);
    assert_eq!(socket.next("generated").await["id"], 4);

    gate.shut.store(true, Ordering::SeqCst);
    let mut socket = begin(&nobody, 5).await;
    server.shut_down().await;
    assert_eq!(socket.closed().await, Some(1012));
    jobs_come_to(&gate, 0).await;
}

#[tokio::test]
async fn jobs_take_turns_with_each_other_and_with_slow_bots() {
    let server = Server::new().await;
    let (ada, _gate) = (server.player("Ada").await, gate(&server, true));
    let _endless = [begin(&ada, 1).await, begin(&ada, 2).await];
    gate(&server, false);
    begin(&ada, 3).await.next("generated").await;
    let id = ada.create("four", &["bot:search", "me"], json!({})).await;
    ada.summary_when(&id, |summary| summary["seq"] == 1).await;
}

#[tokio::test]
async fn the_quotas_and_the_rate_refuse_a_job_and_leave_the_others_alone() {
    let few = |key| {
        let mut all = Allowances::default();
        match key {
            "address_generations" => all.address_generations = 1,
            "node_generations" => all.node_generations = 1,
            _ => {
                let rate = all.rates.iter_mut().find(|rate| rate.key == key).unwrap();
                (rate.burst, rate.every) = (1, Duration::from_secs(3600));
            }
        }
        all
    };
    let mut server = Server::new().await;
    for key in ["address_generations", "node_generations", "generate_address_rate"] {
        server.settings.allowances = few(key);
        server.restart().await;
        let (gate, nobody) = (gate(&server, true), server.spectator());
        let (mut first, mut second) = (begin(&nobody, 1).await, nobody.socket().await);
        order(&mut second, 2).await;
        let refusal = second.next("error").await;
        assert_eq!((&refusal["key"], &refusal["id"]), (&json!(key), &json!(2)));
        gate.shut.store(false, Ordering::SeqCst);
        first.next("generated").await;
        if !key.ends_with("rate") {
            begin(&nobody, 3).await.next("generated").await;
        }
    }
}

#[tokio::test]
async fn a_game_without_a_generator_is_refused_and_a_panic_ends_its_job_alone() {
    let server = Server::new().await;
    gate(&server, false);
    let games = server.spectator().get("/games").await.unwrap();
    let makers = list(&games["games"]).iter().filter(|game| game["generator"] == true);
    assert_eq!(each(makers, "id"), json!(["isle"]));

    let mut socket = begin(&server.spectator(), CURSED).await;
    let fault = socket.next("error").await;
    assert_eq!((&fault["code"], &fault["id"]), (&json!("internal"), &json!(CURSED)));
    socket.send(json!({"type": "generate", "game": "four", "seed": 1})).await;
    assert_eq!(socket.next("error").await["key"], "no_generator");
    socket.send(json!({"type": "generate", "game": "isle", "seed": 1})).await;
    assert_eq!(socket.next("generated").await["id"], Value::Null);
}
