//! The bots' accounts, and the matches that they sit down to.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};

use futures_util::future::join_all;
use reqwest::Method;
use rondel_engine::{Dice, Seed};
use serde_json::{Value, json};

use crate::PATIENCE;
use crate::api::Api;
use crate::viewer::{Diary, Viewer};

/// Few, so that matches which end together want the same ratings.
const BOTS: usize = 5;

pub(crate) struct Hall {
    pub api: Api,
    /// Bot accounts, each of another owner.
    pub bots: Vec<Value>,
    pub acks: AtomicU64,
    pub may_close: AtomicBool,
    seed: Seed,
    wanted: u64,
    begun: AtomicU64,
    diaries: Mutex<Vec<(String, Vec<SharedDiary>)>>,
}

type SharedDiary = Arc<Mutex<Diary>>;

/// A match as its clients remember it.
#[derive(Clone)]
pub(crate) struct Played {
    pub id: String,
    pub diaries: Vec<Diary>,
}

/// The terms of the `nth` match. Outside bots take `me` and `open`, and `me:Mute` never answers.
fn terms(nth: u64) -> Value {
    let rated = |game, seats: &[&str]| json!({"game": game, "seats": seats, "rated": true, "clock": {"ask_seconds": 3600}});
    let unrated = |game, seats: &[&str], options| json!({"game": game, "seats": seats, "options": options, "clock": null, "bot_pace_ms": 30});
    match nth % 10 {
        0 | 5 | 8 => rated("four", &["me", "open"]),
        1 => rated("tycoon", &["me", "open", "open"]),
        2 => rated("liars_dice", &["me", "open", "open"]),
        3 => unrated("tycoon", &["me", "bot:steady", "open"], json!({"max_rounds": 4})),
        4 => rated("liars_dice", &["me", "open"]),
        6 => unrated("liars_dice", &["me", "bot:steady", "bot:random"], json!({"dice_each": 3})),
        7 => rated("tycoon", &["me", "open"]),
        _ => {
            let mut terms = unrated("four", &["me", "me:Mute"], json!({}));
            terms["clock"] = json!({"ask_seconds": 1});
            terms
        }
    }
}

/// It is sent once and waited for, since a second copy would find the name taken.
async fn register(api: &Api, path: &str, body: Value) -> Value {
    let sent = api.attempt(Method::POST, path, |request| request.json(&body).timeout(PATIENCE));
    sent.await.expect("no fault has come yet").unwrap()
}

impl Hall {
    pub(crate) async fn open(api: Api, seed: Seed, wanted: u64) -> Self {
        let mut bots = Vec::new();
        for nth in 0..BOTS {
            let owner = json!({"name": format!("Owner {nth}"), "password": "not a secret"});
            let owner = api.signed_in(&register(&api, "/accounts", owner).await);
            let bot = json!({"name": format!("Bot {nth}")});
            bots.push(register(&owner, "/players/me/bots", bot).await);
        }
        let (acks, may_close, begun, diaries) = Default::default();
        Self { api, bots, acks, may_close, seed, wanted, begun, diaries }
    }

    /// Plays one match after another.
    pub(crate) async fn host_matches(self: Arc<Self>) {
        while self.begun.load(Relaxed) < self.wanted || !self.may_close.load(Relaxed) {
            self.host_match(self.begun.fetch_add(1, Relaxed)).await;
        }
    }

    pub(crate) fn played(&self) -> Vec<Played> {
        let copy = |(id, diaries): &(String, Vec<SharedDiary>)| Played {
            id: id.clone(),
            diaries: diaries.iter().map(|diary| diary.lock().unwrap().clone()).collect(),
        };
        self.diaries.lock().unwrap().iter().map(copy).collect()
    }

    async fn host_match(&self, nth: u64) {
        let (terms, seed) = (terms(nth), self.seed.derive("match", nth));
        let mut bots: Vec<Api> = self.bots.iter().map(|bot| self.api.signed_in(bot)).collect();
        Dice::new(seed).shuffle(&mut bots);
        let create =
            |request: reqwest::RequestBuilder| request.header("idempotency-key", nth).json(&terms);
        let created = bots[0].insist(Method::POST, "/matches", create).await.unwrap();
        let id = created["id"].as_str().unwrap();

        let guests = terms["seats"].as_array().unwrap().iter().filter(|seat| *seat == "open");
        let guests = bots[1..].iter().take(guests.count()).map(|bot| async move {
            let joined = bot.post(&format!("/matches/{id}/join"), &json!({})).await.unwrap();
            (bot, Some(joined["seat"].as_u64().unwrap() as u8))
        });
        let viewers =
            [vec![(&bots[0], Some(0)), (&self.api, None)], join_all(guests).await].concat();

        let diary = |(_, seat): &(_, _)| Arc::new(Mutex::new(Diary::of(*seat)));
        let diaries: Vec<SharedDiary> = viewers.iter().map(diary).collect();
        self.diaries.lock().unwrap().push((id.to_owned(), diaries.clone()));
        let viewers = viewers.iter().zip(&diaries).map(|((api, seat), diary)| {
            let dice = Dice::new(seed.derive("viewer", seat.unwrap_or(u8::MAX).into()));
            Viewer::new(api, id, diary, &self.acks, dice).follow()
        });
        join_all(viewers).await;
    }
}
