//! Kills, and two nodes.

use std::collections::BTreeSet;

use super::*;

/// Each pair has met once, in a match of its own, and the stronger has won.
async fn assert_whole(server: &Server, cup: &Cup, count: usize) {
    let (shown, tables) = (cup.get().await, cup.tables().await);
    let points = Vec::from_iter((0..count).rev().map(|wins| wins as f64));
    assert_eq!(column(&shown, "/points"), json!(points));
    let matches = BTreeSet::from_iter(tables.iter().filter_map(|it| it["match"].as_str()));
    assert_eq!(matches.len(), count * (count - 1) / 2);
    let stored = server.database.column::<i64>("SELECT count(*) FROM matches").await;
    assert_eq!(stored, [matches.len() as i64]);
}

#[tokio::test]
async fn a_kill_after_each_result_loses_and_repeats_nothing() {
    let mut server = Server::new().await;
    let (cup, all) = Cup::started(&server, "round_robin", 4, json!({})).await;
    while cup.get().await["status"] != "finished" {
        for (stake, entrant) in all.iter().enumerate() {
            entrant.answer_all(Some(json!(stake))).await;
        }
        server.restart().await;
        let is_ready = |it: &Value| {
            it["status"] == "finished"
                || list(&it["tables"]).iter().any(|it| it["result"].is_null())
        };
        cup.when(is_ready).await;
    }
    assert_whole(&server, &cup, 4).await;
}

#[tokio::test]
async fn a_round_that_was_paired_just_before_a_kill_gets_its_matches_afterwards() {
    let mut server = Server::new().await;
    let (cup, all) = Cup::started(&server, "round_robin", 4, json!({})).await;
    cup.when(|it| list(&it["tables"]).iter().filter(|it| it["match"].is_string()).count() == 2)
        .await;
    server.kill().await;
    let undo =
        "DELETE FROM seats WHERE match_number = 2; DELETE FROM progress WHERE match_number = 2;
                DELETE FROM matches WHERE number = 2; UPDATE tournaments SET due_at = 0;
                UPDATE tournament_tables SET match_id = NULL
                WHERE match_id NOT IN (SELECT id FROM matches)";
    server.sql(undo).await;
    server.start().await;
    cup.play_out(&all).await;
    assert_whole(&server, &cup, 4).await;
}

#[tokio::test]
async fn two_nodes_share_a_tournament_and_one_finishes_it_alone() {
    let (mut a, b) = Server::pair().await;
    let (cup, all) = Cup::started(&a, "round_robin", 6, json!({})).await;
    let spread = all.iter().enumerate().map(|(seed, it)| [&a, &b][seed % 2].serving(it));
    let (spread, cup) =
        (Vec::from_iter(spread), Cup { organiser: b.serving(&cup.organiser), ..cup });
    let mut socket = spread[1].socket().await;
    cup.play_until(&spread, |it| it["round"].as_u64() >= Some(3)).await;
    socket.next("seated").await;
    a.kill().await;
    cup.play_out(&Vec::from_iter(all.iter().map(|it| b.serving(it)))).await;
    assert_whole(&b, &cup, 6).await;
}
