//! Clocks, stand-ins, bots and timers. Waits here are lower bounds, never limits on speed.

use std::time::Duration;

use rondel_server::Timing;
use serde_json::{Value, json};

use crate::harness::*;

fn timed(ask_seconds: u32, bank_seconds: u32) -> Value {
    json!({"clock": {"ask_seconds": ask_seconds, "bank_seconds": bank_seconds}})
}

fn gaps(record: &Value) -> Vec<i64> {
    let times: Vec<_> =
        list(&record["entries"]).iter().map(|it| it["at"].as_i64().unwrap()).collect();
    times.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

#[tokio::test]
async fn the_clock_plays_two_defaults_and_then_a_stand_in_finishes() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let mut terms = timed(1, 1);
    terms["options"] = json!({"rounds": 4});
    let id = ada.create("wager", &["me", "bot:two"], terms).await;
    ada.summary_when(&id, |summary| summary["status"] == "finished").await;

    let record = ada.record(&id).await.unwrap();
    let hers: Vec<_> = list(&record["entries"]).iter().filter(|it| it["seat"] == 0).collect();
    assert_eq!(each(hers.clone(), "author"), json!(["clock", "clock", "stand_in", "stand_in"]));
    assert_eq!(each(hers.clone(), "command"), json!([1, 1, 2, 2]));
    assert!(
        hers[0]["clock_ms"].as_u64() >= Some(2000) && hers[1]["clock_ms"].as_u64() >= Some(1000)
    );
    ada.answer(&id, 0, 0, json!(1)).await.refused_as(409, "match_over", "");
}

#[tokio::test]
async fn a_player_takes_the_seat_back_by_returning_or_by_acting() {
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let mut terms = timed(1, 0);
    (terms["options"], terms["bot_pace_ms"]) = (json!({"rounds": 100}), json!(60_000));
    let id = ada.create("wager", &["me", "me"], terms).await;
    let stand_ins = |summary: &Value| each(list(&summary["seats"]), "stand_in");
    ada.summary_when(&id, |summary| stand_ins(summary) == json!([true, true])).await;
    server.restart().await;

    let mut socket = ada.socket().await;
    let frame = socket.watch(&id, 0).await;
    assert_eq!(
        (stand_ins(&frame), &frame["ask"]["remaining_ms"]),
        (json!([true, true]), &Value::Null)
    );
    ada.play(&id, 1, json!(3)).await.unwrap();
    assert_eq!(stand_ins(&socket.next("frame").await), json!([true, false]));
    socket.send(json!({"type": "return", "match": id, "seat": 0})).await;
    let frame = socket.next("frame").await;
    assert_eq!(stand_ins(&frame), json!([false, false]));
    assert!(frame["ask"]["remaining_ms"].is_u64());
}

#[tokio::test]
async fn silence_in_an_auction_or_a_debt_lets_tycoon_finish() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    for dice in [[2, 3], [1, 3]] {
        let mut terms = timed(1, 0);
        let position =
            json!({"players": [{"cash": 0}, {}, {}], "deeds": [{"square": 39, "owner": 0}]});
        terms["practice"] = json!({"position": position, "dice": dice});
        terms["options"] = json!({"max_rounds": 2});
        let id = ada.create("tycoon", &["me", "me", "bot:steady"], terms).await;
        ada.play(&id, 0, json!({"type": "roll"})).await.unwrap();
        ada.summary_when(&id, |summary| summary["status"] == "finished").await;
    }
}

#[tokio::test]
async fn downtime_is_free_but_the_time_that_was_spent_stays_spent() {
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me"], timed(1, 1000)).await;
    let bank = |frame: Value| frame["clocks"][0]["bank_ms"].as_u64().unwrap();
    eventually(|| async { (bank(ada.frame(&id, 0).await) < 999_500).then_some(()) }).await;
    ada.play(&id, 0, drop_in(0)).await.unwrap();
    ada.play(&id, 1, drop_in(0)).await.unwrap();
    let left = async || {
        let clock = ada.frame(&id, 0).await["clocks"][0].take();
        clock["remaining_ms"].as_u64().unwrap() + clock["bank_ms"].as_u64().unwrap()
    };
    // A heartbeat after this moment proves that the server was up until then.
    let spent = eventually(|| async { Some(left().await).filter(|it| *it < 997_000) }).await;
    let heartbeat = async || server.database.number("SELECT at FROM heartbeat").await;
    for _ in 0..2 {
        let last = heartbeat().await;
        eventually(|| async { (heartbeat().await > last).then_some(()) }).await;
    }

    let killed = std::time::Instant::now();
    let before = left().await;
    server.kill().await;
    let (awake, downtime) = (killed.elapsed(), Duration::from_secs(3));
    tokio::time::sleep(downtime).await;
    let restarted = std::time::Instant::now();
    server.start().await;
    let after = left().await;
    let served = (awake + restarted.elapsed()).as_millis() as u64;
    assert!(after <= spent && after + served + 2 >= before, "{spent} {before} {after}");
}

#[tokio::test]
async fn side_actions_do_not_restart_a_clock() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let mut terms = timed(1000, 0);
    let deeds = json!([{"square": 1, "owner": 0}, {"square": 5, "owner": 1}]);
    terms["practice"] = json!({"position": {"deeds": deeds}});
    let id = ada.create("tycoon", &["me", "me"], terms).await;
    tokio::time::sleep(Duration::from_millis(500)).await;
    ada.play(&id, 1, json!({"type": "mortgage", "square": 5})).await.unwrap();
    let remaining = async || ada.frame(&id, 0).await["ask"]["remaining_ms"].as_u64().unwrap();
    let before = remaining().await;
    assert!(before <= 999_500);
    assert_eq!(ada.frame(&id, 1).await["ask"]["remaining_ms"], Value::Null);

    let started = std::time::Instant::now();
    ada.play(&id, 0, json!({"type": "mortgage", "square": 1})).await.unwrap();
    let after = remaining().await;
    assert!(after <= before + 3000 && after + started.elapsed().as_millis() as u64 > before + 2000);
}

#[tokio::test]
async fn a_match_that_has_left_memory_keeps_its_clock_and_wakes_for_it() {
    let server =
        Server::with(Timing { idle: Duration::from_millis(50), ..Timing::default() }).await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me"], timed(4, 0)).await;
    tokio::time::sleep(Duration::from_secs(1)).await;
    // Only a match that is read back can know of this.
    server.sql("UPDATE players SET name = 'Renamed'").await;
    let frame = ada.frame(&id, 0).await;
    assert_eq!(frame["seats"][0]["name"], "Renamed");
    assert!(frame["ask"]["remaining_ms"].as_u64() <= Some(3000));
    ada.summary_when(&id, |summary| summary["seq"] != 0).await;
}

#[tokio::test]
async fn bots_keep_their_pace_and_timers_their_length_across_a_restart() {
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let paced = ada.create("four", &["bot:random"; 2], json!({"bot_pace_ms": 60})).await;
    let pausing = json!({"options": {"rounds": 2, "pause_ms": 400}});
    let pausing = ada.create("wager", &["bot:two"; 2], pausing).await;
    server.restart().await;
    for id in [&paced, &pausing] {
        ada.summary_when(id, |summary| summary["status"] == "finished").await;
    }
    assert!(gaps(&ada.record(&paced).await.unwrap()).iter().all(|gap| *gap >= 60));
    let record = ada.record(&pausing).await.unwrap();
    let kinds = json!(["answer", "answer", "timer", "answer", "answer", "timer"]);
    assert_eq!(each(list(&record["entries"]), "kind"), kinds);
    assert!(gaps(&record)[1] >= 400 && gaps(&record)[4] >= 400);
}

#[tokio::test]
async fn a_bot_answers_an_offer_out_of_turn_and_no_person_is_asked_for_it() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let position = json!({"practice": {"position": {"deeds": [{"square": 5, "owner": 1}]}}});
    let id = ada.create("tycoon", &["me", "bot:steady"], position).await;
    let offer = json!({"type": "offer", "to": 1, "give": {"cash": 900}, "take": {"squares": [5]}});
    ada.play(&id, 0, offer).await.unwrap();
    ada.summary_when(&id, |summary| summary["seq"] == 2).await;
    let frame = ada.frame(&id, 0).await;
    assert_eq!(
        json!([frame["view"]["deeds"][0]["owner"], frame["ask"]["kind"]]),
        json!([0, "roll"])
    );
    ada.try_frame(&id, 1).await.refused_as(403, "not_your_seat", "");
}

#[tokio::test]
async fn unfilled_and_deserted_matches_are_abandoned() {
    let (unfilled, deserted) = (Duration::from_millis(300), Duration::from_millis(600));
    let server = Server::with(Timing { unfilled, deserted, ..Timing::default() }).await;
    let ada = server.player("Ada").await;
    let with_clock = ada.create("four", &["me", "me"], timed(1000, 0)).await;
    for seats in [["me", "open"], ["me", "me"]] {
        let id = ada.create("four", &seats, json!({})).await;
        let mut socket = ada.socket().await;
        socket.send(json!({"type": "watch", "match": id, "seat": 0})).await;
        let frame = socket.frame_when(|frame| frame["status"] == "abandoned").await;
        assert_eq!(
            json!([frame["ask"], frame["waiting"], frame["result"]]),
            json!([null, [], null])
        );
        let record = rondel_engine::Record::parse(&ada.record(&id).await.unwrap().to_string());
        record.unwrap().verify(&server.library).unwrap();
    }
    let unfinished = ada.get("/players/me/matches").await.unwrap();
    assert_eq!(each(list(&unfinished["matches"]), "id"), json!([with_clock]));
}

#[tokio::test]
async fn a_timed_match_that_all_its_people_have_left_is_abandoned() {
    let left_to_stand_ins = Duration::from_millis(300);
    let server = Server::with(Timing { left_to_stand_ins, ..Timing::default() }).await;
    let ada = server.player("Ada").await;
    let mut terms = timed(1, 0);
    (terms["options"], terms["bot_pace_ms"]) = (json!({"rounds": 10_000}), json!(50));
    let id = ada.create("wager", &["me", "bot:two"], terms).await;
    let summary = ada.summary_when(&id, |summary| summary["status"] != "playing").await;
    assert_eq!(
        json!([summary["status"], summary["seats"][0]["stand_in"]]),
        json!(["abandoned", true])
    );
}

#[tokio::test]
async fn no_clock_runs_out_while_a_shutdown_waits_for_a_slow_request() {
    let headers = Duration::from_secs(5);
    let mut server = Server::with(Timing { headers, ..Timing::default() }).await;
    let ada = server.player("Ada").await;
    let _slow = ada.dawdle().await;
    ada.create("four", &["me", "me"], timed(1, 0)).await;
    let began = std::time::SystemTime::now().duration_since(std::time::UNIX_EPOCH).unwrap();
    server.shut_down().await;

    let late = format!("SELECT count(*) FROM journal WHERE at > {} + 900", began.as_millis());
    assert_eq!(server.database.number(&late).await, 0);
}
