//! When the server resigns a seat of a rated match.

use rondel_engine::*;
use serde_json::{Value, json};

use super::rated;
use crate::harness::{Server, each, eventually, list};

/// Seat 0 has lost, but may put off saying so for ever.
struct Dither;

struct Concede;

impl Question<Dither> for Concede {
    type Answer = bool;

    fn kind(&self) -> &str {
        "concede"
    }

    fn choices(&self, (): &(), _: Seat) -> Vec<bool> {
        vec![true, false]
    }

    fn parse(&self, (): &(), _: Seat, yes: &bool) -> Result<bool, Refusal> {
        Ok(*yes)
    }
}

impl Game for Dither {
    type State = ();
    type Command = bool;
    type Event = Value;
    type View = ();
    type Options = crate::wager::Options;

    fn about(&self) -> About {
        About::new("dither", "Dither", 2..=2)
    }

    fn set_up(&self, _: &mut Setup<Self>) -> Result<(), Refusal> {
        Ok(())
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        while matches!(table.ask(Seat::new(0), Concede).await, Ok(false)) {}
        table.ranked_by(|seat| seat.number())
    }

    fn view(&self, (): &(), _: Option<Seat>) {}

    fn secrets(&self) -> Secrets {
        Secrets::None
    }

    fn fingerprint(&self, (): &(), _: &mut Fingerprint) {}
}

#[tokio::test]
async fn a_loser_who_repeats_a_free_choice_loses_at_their_share_of_the_entries() {
    let mut server = Server::new().await;
    server.library.add(Dither);
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let id = ada.create("dither", &["me", "open"], rated()).await;
    bo.join(&id).await.unwrap();
    ada.play(&id, 0, json!(false)).await.unwrap();
    server.kill().await;
    let copies = "
        WITH RECURSIVE later (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM later WHERE n < 49996)
        INSERT INTO entries
            (match_number, seq, kind, seat, ask, command, author, at, clock_ms, fingerprint)
        SELECT match_number, seq + n, kind, seat, ask + n, command, author, at, 0, fingerprint
        FROM entries, later;
        UPDATE progress SET seq = 49997";
    server.sql(copies).await;
    server.start().await;

    eventually(|| async { ada.try_frame(&id, 0).await.ok() }).await;
    for seq in [49_998, 49_999] {
        assert_eq!(ada.play(&id, 0, json!(false)).await.unwrap(), seq);
    }
    let summary = bo.summary_when(&id, |it| it["status"] != "playing").await;
    assert_eq!(json!([summary["seq"], summary["result"]["ranks"]]), json!([50_000, [2, 1]]));
    assert_eq!(each(list(&summary["rating_changes"]), "after"), json!([1342, 1658]));
}

#[tokio::test]
async fn one_missed_tycoon_turn_is_one_absence_however_many_asks_it_has() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let terms = json!({"rated": true, "clock": {"ask_seconds": 1}});
    let id = ada.create("tycoon", &["me", "open"], terms).await;
    bo.join(&id).await.unwrap();
    ada.summary_when(&id, |it| it["status"] == "finished").await;

    let record = ada.record(&id).await.unwrap();
    let (last, earlier) = list(&record["entries"]).split_last().unwrap();
    assert_eq!(json!([last["kind"], last["author"]]), json!(["leave", "clock"]));
    assert!(earlier.iter().any(|it| it["seat"] == last["seat"]), "{record}");
    let first_turn = earlier.iter().filter(|it| it["seat"] == earlier[0]["seat"]);
    let commands: Vec<_> = first_turn.map(|it| &it["command"]["type"]).collect();
    assert!(commands.len() >= 2 && commands[0] == "roll", "{record}");
}
