//! What an organiser can do to a tournament under way.

use super::*;

#[tokio::test]
async fn a_pause_stops_the_tables_and_the_rounds_and_no_player_can_end_it() {
    let server = Server::new().await;
    let (cup, all) = Cup::started(&server, "round_robin", 4, json!({})).await;
    let (id, seat) = all[0].next_table().await;
    cup.order("pause", json!({"paused": true})).await.unwrap();
    all[0].summary_when(&id, |it| it["paused"] == true).await;
    assert_key(all[0].play(&id, seat, json!(1)).await, "paused");
    assert_key(all[0].tell(&id, "pause", json!({"paused": false})).await, "tournament_table");
    let takeback = json!({"seat": seat, "seq": 0, "wanted": true});
    assert_key(all[0].tell(&id, "takeback", takeback).await, "tournament_table");
    assert_key(cup.organiser.tell(&id, "cancel", json!({})).await, "already_started");
    all[0].resign(&id, seat).await.unwrap();
    assert_key(all[0].tell(&id, "rematch", json!({})).await, "tournament_table");

    cup.order("pause", json!({"paused": false})).await.unwrap();
    for entrant in &all {
        for summary in entrant.own_matches().await {
            entrant.summary_when(&entrant.place_in(&summary).0, |it| it["paused"] == false).await;
        }
    }
    assert_eq!(column(&cup.play_out(&all).await, "/points"), json!([3.0, 2.0, 1.0, 0.0]));
}

#[tokio::test]
async fn a_removed_entrant_loses_their_table_and_cannot_come_back() {
    let server = Server::new().await;
    let (cup, all) = Cup::started(&server, "knockout", 2, json!({})).await;
    all[0].next_table().await;
    assert_key(cup.order("remove", json!({"player": cup.organiser.id})).await, "no_entrant");
    cup.order("remove", json!({"player": all[0].id})).await.unwrap();
    assert_key(cup.join(&all[0]).await, "entrant_removed");
    assert_eq!(column(&cup.finished().await, "/status"), json!(["active", "removed"]));
    assert_key(cup.order("replay", json!({"round": 1, "number": 1})).await, "replay_absent");
}

#[tokio::test]
async fn a_replay_takes_the_place_of_a_running_match_or_of_a_result_even_after_the_end() {
    let server = Server::new().await;
    let (cup, mut all) = Cup::started(&server, "round_robin", 2, json!({})).await;
    let replay = json!({"round": 1, "number": 1, "match": all[0].next_table().await.0});
    cup.order("replay", replay.clone()).await.unwrap();
    assert_key(cup.order("replay", replay.clone()).await, "table_changed");
    all[0].summary_when(replay["match"].as_str().unwrap(), |it| it["status"] == "abandoned").await;
    assert_eq!(column(&cup.play_out(&all).await, "/player/name"), json!(["P1", "P0"]));

    assert_key(cup.order("replay", json!({"round": 2, "number": 1})).await, "no_table");
    let reopened = cup.order("replay", json!({"round": 1, "number": 1})).await.unwrap();
    assert_eq!(
        (&reopened["status"], column(&reopened, "/played")),
        (&json!("playing"), json!([0, 0]))
    );
    all.reverse();
    let shown = cup.play_out(&all).await;
    assert_eq!(column(&shown, "/player/name"), json!(["P0", "P1"]));
    assert_eq!(column(&shown, "/points"), json!([1.0, 0.0]));
}

#[tokio::test]
async fn an_earlier_round_can_be_replayed_except_in_a_knockout() {
    let server = Server::new().await;
    for format in ["swiss", "knockout"] {
        let (cup, all) = Cup::started(&server, format, 4, json!({})).await;
        let before = cup.play_out(&all).await;
        let reply = cup.order("replay", json!({"round": 1, "number": 1})).await;
        if format == "knockout" {
            assert_key(reply, "replay_too_late");
        } else {
            assert_eq!(reply.unwrap()["tables"][0]["round"], 1);
            assert_eq!(cup.play_out(&all).await["standings"], before["standings"]);
        }
    }
}

#[tokio::test]
async fn cancelling_ends_the_running_tables_and_so_does_a_long_pause() {
    let server = Server::new().await;
    for by_hand in [true, false] {
        let (cup, all) = Cup::started(&server, "swiss", 2, json!({})).await;
        let (id, _) = all[0].next_table().await;
        if by_hand {
            cup.order("cancel", json!({})).await.unwrap();
        } else {
            cup.order("pause", json!({"paused": true})).await.unwrap();
            server.sql("UPDATE tournaments SET since = 0, due_at = 0, calls = calls + 1").await;
        }
        all[0].summary_when(&id, |it| it["status"] == "abandoned").await;
        let shown = cup.get().await;
        assert_eq!((&shown["status"], &shown["tables"]), (&json!("cancelled"), &json!([])));
        assert_key(cup.order("start", json!({})).await, "tournament_over");
    }
}
