//! `rondel admin` on matches, while a server runs.

use rondel_testbed::Database;
use serde_json::json;

use super::socket::Socket;
use super::{Process, admin, drop_after, fails, id_of, on, succeeds};

const NOBODYS: &str = "00000000-0000-4000-8000-000000000000";

#[track_caller]
fn has_row(table: &str, path: &str, cells: &[&str]) {
    let row = table.lines().find(|row| row.starts_with(id_of(path))).unwrap_or_default();
    assert!(cells.iter().all(|cell| row.contains(cell)), "{path} {cells:?}\n{table}");
}

#[tokio::test]
async fn the_list_says_what_each_match_waits_on() {
    let database = Database::chosen().await;
    let server = Process::start(&mut on(&database));
    let (api, other) = (server.guest().await, server.guest().await);
    let (untimed, over, paused) = (api.four(1).await, api.four(7).await, api.four(2).await);
    api.post(&format!("{paused}/pause"), json!({"paused": true})).await.unwrap();
    let clock = json!({"ask_seconds": 3 * 86_400, "bank_seconds": 12 * 3600});
    let timed = api.create(json!({"game": "four", "seats": ["me", "me"], "clock": clock})).await;
    let open = other.create(json!({"game": "tycoon", "seats": ["me", "open", "open"]})).await;
    let (timed, open) = (timed.unwrap(), open.unwrap());
    let (failed, foreign) = (api.four(2).await, api.four(0).await);
    database
        .sql(
            "UPDATE progress SET status = 'failed', failed_entry = 2, failed_build = 'x'
             WHERE match_number = 6; UPDATE matches SET version = 99 WHERE number = 7",
        )
        .await;

    let list = succeeds(&mut admin(&database, "matches"));
    has_row(&list, &untimed, &["four", "playing", "s ago", "Ada (seat 1): drop"]);
    has_row(&list, &paused, &["the end of its pause"]);
    has_row(&list, &timed, &["Ada (seat 0): drop, 3 d left"]);
    has_row(&list, &open, &["waiting", "2 more players"]);
    has_row(&list, &failed, &["failed", "a build that can play entry 2"]);
    has_row(&list, &foreign, &["this build lacks version 99 of four"]);
    assert!(!list.contains(id_of(&over)), "{list}");

    let owner = other.get("players/me").await.unwrap()["id"].as_str().unwrap().to_owned();
    for (filter, only) in [
        ("--status finished".to_owned(), &over),
        ("--game tycoon".to_owned(), &open),
        (format!("--player {owner}"), &open),
        ("--status any --limit 1".to_owned(), &foreign),
    ] {
        let list = succeeds(&mut admin(&database, &format!("matches {filter}")));
        let ids: Vec<_> = list.lines().filter_map(|row| row.get(..36)).collect();
        let ids: Vec<_> = ids.into_iter().filter(|id| !id.contains(' ')).collect();
        assert_eq!(ids, [id_of(only)], "{list}");
        assert_eq!(list.contains("raise --limit"), filter.contains("--limit"));
    }
    let shown = succeeds(&mut admin(&database, &format!("show {}", id_of(&open))));
    assert!(shown.contains(&owner) && shown.contains("2 more players"), "{shown}");
    fails(&mut admin(&database, &format!("show {NOBODYS}")), "there is no match");

    succeeds(&mut admin(&database, &format!("end {}", id_of(&failed))));
    drop(server);
    let server = Process::start(&mut on(&database));
    let frame = api.at(&server).get(&format!("{failed}/frame")).await.unwrap();
    assert_eq!(frame["status"], "abandoned");
}

#[tokio::test]
async fn ending_a_match_reaches_its_viewers_and_stops_its_bots() {
    let database = Database::chosen().await;
    let server = Process::start(&mut on(&database));
    let api = server.guest().await;
    let (path, mut socket) = (api.four(3).await, Socket::open(&api).await);
    socket.attend("watch", &path, "frame").await;
    let end = |path: &str| admin(&database, &format!("end {}", id_of(path)));
    succeeds(&mut end(&path));
    assert_eq!(socket.until(|it| it["status"] == "abandoned").await["seq"], 3);
    let reply = api.attempt(&format!("{path}/commands"), drop_after(3)).await;
    assert_eq!(reply["error"]["code"], "match_over");
    fails(&mut end(&path), "is already abandoned");
    fails(&mut end(NOBODYS), "there is no match");

    let busy = api.keep_busy().await;
    succeeds(&mut end(&busy));
    let seq = api.get(&busy).await.unwrap()["seq"].take();
    let frame = socket.attend("watch", &busy, "frame").await;
    let is_over = |it: &serde_json::Value| it["status"] == "abandoned";
    let frame = if is_over(&frame) { frame } else { socket.until(is_over).await };
    assert_eq!(frame["seq"], seq);
    assert_eq!(database.number("SELECT count(*) FROM seats WHERE unfinished").await, 0);
    succeeds(on(&database).arg("verify"));
}

#[tokio::test]
async fn pruning_takes_only_old_matches_that_are_over_and_keeps_ratings() {
    let database = Database::chosen().await;
    let server = Process::start(&mut on(&database));
    let api = server.guest().await;
    let (rated, winner) = super::people::rated_match(&server).await;
    let (old, live, lately) = (api.four(7).await, api.four(2).await, api.four(7).await);
    api.post(&format!("{old}/chat"), json!({"text": "again?"})).await.unwrap();
    let rematch = api.post(&format!("{old}/rematch"), json!({})).await.unwrap();
    let rematch = format!("matches/{}", rematch["id"].as_str().unwrap());
    let ratings = api.get(&format!("players/{winner}")).await.unwrap()["ratings"].take();
    assert_eq!(ratings.as_array().unwrap().len(), 1);
    // More than one batch, on both sides of a gap in the numbers.
    let fresh_id = if database.is_postgres() { "gen_random_uuid()" } else { "randomblob(16)" };
    database
        .sql(&format!(
            "UPDATE matches SET created_at = 1; UPDATE entries SET at = 1 WHERE match_number < 4;
             WITH RECURSIVE n (i) AS (SELECT 29800 UNION ALL SELECT i + 1 FROM n WHERE i < 30249)
             INSERT INTO matches (number, id, game, version, options, seed, bank_seconds,
                                  bot_pace_ms, listed, creator, created_at)
             SELECT i, {fresh_id}, game, 1, options, seed, 0, 0, FALSE, creator, 1
             FROM n, matches WHERE number = 1;
             INSERT INTO progress (match_number, revision, status, seq, opening, waiting, removed, node)
             SELECT number, 1, 'abandoned', 0, 0, 0, removed, 0 FROM matches, progress
             WHERE number > 100 AND match_number = 1"
        ))
        .await;

    let count = async || database.number("SELECT count(*) FROM matches").await;
    let prune = |how: &str| admin(&database, &format!("prune {how}"));
    let forecast = succeeds(&mut prune("--older-than 30 --dry-run"));
    assert_eq!(forecast, "Would delete 452 matches, with 14 entries.\n");
    assert_eq!(count().await, 455);
    assert_eq!(succeeds(&mut prune("--older-than 30")), "Deleted 452 matches, with 14 entries.\n");
    assert_eq!(count().await, 3);
    for gone in [rated, old] {
        let reply = api.attempt(&format!("{gone}/chat"), json!({"text": "hello?"})).await;
        assert_eq!(reply["error"]["code"], "not_found", "{reply}");
    }
    assert_eq!(api.get(&format!("players/{winner}")).await.unwrap()["ratings"], ratings);
    api.get(&rematch).await.unwrap();

    fails(&mut prune(&format!("--match {}", id_of(&live))), "is playing; end it first");
    api.play(&live, 2..7).await;
    succeeds(&mut prune(&format!("--match {}", id_of(&lately))));
    assert_eq!(succeeds(on(&database).arg("verify")), "Verified 2 matches, with 7 entries.\n");
}
