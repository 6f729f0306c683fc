//! The entrants: bots on the Rust library, behind a proxy that sends each connection to either node.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rondel_client::{Bot, Error, Frame, Standing};
use rondel_engine::{Dice, Seed};
use serde_json::json;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;
use tokio::task::JoinHandle;

use crate::api::Api;

/// It joins by HTTP, and never opens a socket.
pub(super) const ABSENTEE: &str = "Absentee";
/// It stops for good when it is asked for its third move.
pub(super) const QUITTER: &str = "Quitter";

pub(super) struct Bots {
    pub count: usize,
    pub moves: Arc<AtomicUsize>,
    pub restarts: u32,
    link: String,
    seed: u64,
    /// Those who stay to the end.
    steady: Vec<Steady>,
}

struct Steady {
    name: String,
    token: String,
    run: JoinHandle<Result<Standing, Error>>,
}

impl Bots {
    pub(super) async fn enter(api: &Api, id: &str, count: usize, seed: u64) -> Self {
        let link = format!("{}/t/{id}", proxy(api.clone()).await);
        let (moves, steady) = (Arc::default(), Vec::new());
        let mut bots = Self { count, moves, restarts: 0, link, seed, steady };
        let sign_up = async |name: &str| {
            api.signed_in(&api.post("/players", &json!({"name": name, "bot": true})).await.unwrap())
        };
        let join = format!("/tournaments/{id}/join");
        sign_up(ABSENTEE).await.post(&join, &json!({})).await.unwrap();

        let quit = Arc::new(Notify::new());
        let told = quit.clone();
        let quitter = Bot::new(QUITTER, move |frame| {
            if frame.seq >= 4 {
                told.notify_one();
            }
            frame.ask.choices.first().cloned()
        });
        let quitter = quitter.token(sign_up(QUITTER).await.token.unwrap()).on_warning(|_| {});
        let played = quitter.play_tournament(bots.link.clone());
        tokio::spawn(async move {
            tokio::select! {
                biased;
                () = quit.notified() => {}
                _ = played => {}
            }
        });

        for number in 3..=count {
            let name = format!("Bot {number}");
            let token = sign_up(&name).await.token.unwrap();
            bots.steady.push(Steady { run: bots.start(&name, &token), name, token });
        }
        bots
    }

    fn start(&self, name: &str, token: &str) -> JoinHandle<Result<Standing, Error>> {
        let (moves, seed) = (self.moves.clone(), Seed::from_number(self.seed).derive(name, 0));
        let decide = move |frame: &Frame| {
            moves.fetch_add(1, Relaxed);
            Dice::new(seed.derive("move", frame.seq.into())).pick(&frame.ask.choices).cloned()
        };
        let bot = Bot::new(name, decide).token(token).on_warning(|_| {});
        tokio::spawn(bot.play_tournament(self.link.clone()))
    }

    /// Drops a bot where it stands, and starts it afresh.
    pub(super) fn restart_one(&mut self, dice: &mut Dice) {
        let at = dice.below(self.steady.len() as u32) as usize;
        self.steady[at].run.abort();
        self.steady[at].run = self.start(&self.steady[at].name, &self.steady[at].token);
        self.restarts += 1;
    }

    /// What each of those who stayed was told, by name.
    pub(super) async fn standings(&mut self) -> Vec<(String, Standing)> {
        let mut standings = Vec::new();
        for Steady { name, run, .. } in self.steady.drain(..) {
            standings.push((name, run.await.unwrap().unwrap()));
        }
        standings
    }
}

/// Gives its address.
async fn proxy(api: Api) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        while let Ok((mut near, _)) = listener.accept().await {
            let Some(node) = api.next_node().or_else(|| api.next_node()) else { continue };
            tokio::spawn(async move {
                let mut far = TcpStream::connect(node).await?;
                near.set_nodelay(true).and(far.set_nodelay(true))?;
                tokio::io::copy_bidirectional(&mut near, &mut far).await
            });
        }
    });
    url
}
