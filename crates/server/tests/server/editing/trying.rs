//! Bots' trials of a board.

use std::time::Duration;

use rondel_engine::bout::Bout;
use rondel_engine::{Seed, Terms};
use rondel_server::{Allowances, Timing};
use serde_json::{Value, json};

use super::{ISLET, edited, town};
use crate::harness::*;
use crate::rates::limited;

fn patient() -> Timing {
    Timing { trial: PATIENCE, ..Timing::default() }
}

#[tokio::test]
async fn a_trial_that_runs_out_of_time_reports_what_it_has() {
    let server = Server::with(Timing { trial: Duration::ZERO, ..Timing::default() }).await;
    let report = server.spectator().trial("isle", ISLET, 1000).await.unwrap();
    assert!(report["games"] == 0 && report["rounds"].is_null(), "{report}");
}

#[tokio::test]
async fn a_trial_counts_the_wins_of_the_games_that_it_played() {
    let server = Server::with(patient()).await;
    let report = server.spectator().trial("isle", ISLET, 6).await.unwrap();
    let rules = server.library.read_board("isle", ISLET).unwrap().unwrap();
    let bout = Bout { bots: &["steady"; 3], max_entries: 100_000, recorded: false };
    let mut wins = [0; 3];
    for number in 0..6 {
        let terms = Terms::<Value>::new(3, Seed::from_number(number));
        let ranks = rules.watch_bout(terms, bout, None).ok().unwrap().ranks;
        wins[ranks.iter().position(|rank| *rank == 1).unwrap()] += 1;
    }
    assert_eq!(each(list(&report["seats"]), "wins"), json!(wins));
}

#[tokio::test]
async fn a_trial_shows_that_nobody_can_go_bankrupt_on_a_board() {
    let server = Server::with(patient()).await;
    let rich = edited(&town("Plenty"), &[("salary = 200", "salary = 1000000")]);
    let report = server.spectator().trial("tycoon", &rich, 2).await.unwrap();
    assert_eq!(report["at_round_limit"], 2);
    assert_eq!(report["rounds"], json!({"short": 150, "median": 150, "long": 150}));

    let nobody = server.spectator();
    nobody.trial("tycoon", &rich, 1001).await.refused_as(400, "bad_request", "games");
    nobody.trial("tycoon", &town(""), 1).await.refused_as(400, "bad_request", "`name` has");
    let alone = json!({"source": ISLET, "seats": 1, "games": 1});
    nobody.post("/games/isle/board-trials", alone).await.refused_as(400, "bad_request", "seats");
}

#[tokio::test]
async fn a_trial_has_a_quota_gives_way_to_others_and_ends_when_its_client_goes() {
    for key in ["address_trials", "node_trials"] {
        let mut server = Server::with(patient()).await;
        server.settings.allowances = match key {
            "address_trials" => Allowances { address_trials: 1, ..Allowances::default() },
            _ => Allowances { node_trials: 1, ..Allowances::default() },
        };
        server.restart().await;
        let ada = server.player("Ada").await;
        let rich = edited(&town("Plenty"), &[("salary = 200", "salary = 1000000")]);
        let mut both = [0; 2].map(|_| Box::pin(ada.trial("tycoon", &rich, 1000)));
        let (refused, first, _) = futures_util::future::select_all(&mut both).await;
        limited(refused, key);

        let others = async {
            let id = ada.create("tycoon", &["bot:strong", "bot:strong"], json!({})).await;
            ada.summary_when(&id, |summary| summary["seq"].as_u64() > Some(2)).await;
            ada.check("isle", ISLET).await;
        };
        tokio::select! {
            biased;
            () = others => {}
            report = &mut both[1 - first] => panic!("they had to wait for {report:?}"),
        }
        drop(both);
        eventually(async || ada.trial("isle", ISLET, 1).await.ok()).await;
    }
}
