//! Restarts, and a store that does not answer.

use serde_json::json;

use crate::harness::*;
use crate::wager::Wager;

#[tokio::test]
async fn killed_after_two_of_four_sealed_answers_both_stand_and_stay_secret() {
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("wager", &["me"; 4], json!({})).await;
    ada.answer(&id, 2, 0, json!(777)).await.unwrap();
    ada.answer(&id, 0, 0, json!(888)).await.unwrap();
    let before = [ada.frame(&id, 1).await, ada.frame(&id, None).await];
    server.restart().await;

    let after = [ada.frame(&id, 1).await, ada.frame(&id, None).await];
    assert_eq!(after, before);
    assert_eq!(after[0]["waiting"], json!([1, 3]));
    let seen = json!([after, ada.history(&id, 1).await]).to_string().replace(&id, "");
    let seen = seen.replace(ada.id.as_str().unwrap(), "");
    assert!(!seen.contains("777") && !seen.contains("888"));
    ada.answer(&id, 2, 0, json!(1)).await.refused_as(409, "stale_ask", "");

    ada.answer(&id, 1, 0, json!(1)).await.unwrap();
    ada.resign(&id, 3).await.unwrap();
    assert_eq!(ada.frame(&id, None).await["view"]["scores"], json!([888, 1, 777, 0]));
}

#[tokio::test]
async fn a_resend_gets_its_first_reply_after_a_restart_and_after_the_end() {
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("wager", &["me"; 3], json!({})).await;
    for _ in 0..3 {
        assert_eq!(ada.answer(&id, 1, 0, json!(5)).await.unwrap(), 1);
        assert_eq!(ada.resign(&id, 1).await.unwrap(), 2);
        assert_eq!(ada.resign(&id, 0).await.unwrap(), 3);
        assert_eq!(ada.summary(&id).await["result"]["ranks"], json!([2, 3, 1]));
        server.restart().await;
    }
    assert_eq!(ada.summary(&id).await["seq"], 3);
}

#[tokio::test]
async fn old_matches_keep_old_rules_and_wait_for_a_server_that_has_them() {
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let score = async |id: &str| {
        ada.play(id, 0, json!(1)).await.unwrap();
        ada.play(id, 1, json!(1)).await.unwrap();
        ada.frame(id, None).await["view"]["scores"][0].clone()
    };
    let old = ada.create("wager", &["me"; 2], json!({})).await;
    assert_eq!(score(&old).await, 1);

    let second = Wager { version: 2, bonus: 100, ..Wager::default() };
    server.library = library(&[second]);
    server.restart().await;
    ada.try_frame(&old, 0).await.refused_as(503, "unavailable", "version 1 of wager");
    assert_eq!(ada.summary(&old).await["status"], "playing");

    server.library = library(&[second, Wager::default()]);
    server.restart().await;
    assert_eq!(score(&old).await, 2);
    assert_eq!(score(&ada.create("wager", &["me"; 2], json!({})).await).await, 101);
}

#[tokio::test]
async fn a_match_keeps_the_board_that_it_began_on() {
    use rondel_games::tycoon::Tycoon;
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let generous = Tycoon::CLASSIC_BOARD.replace("salary = 200", "salary = 999");
    server.library.add(Tycoon::on_board(&generous).unwrap());
    let practice = json!({"practice": {"position": {"players": [{"at": 37}, {}]}, "dice": [1, 2]}});
    let id = ada.create("tycoon", &["me"; 2], practice).await;

    server.library = library(&[]);
    server.restart().await;
    ada.play(&id, 0, json!({"type": "roll"})).await.unwrap();
    assert_eq!(ada.frame(&id, None).await["view"]["players"][0]["cash"], 1500 + 999);
}

#[tokio::test]
async fn nobody_hears_of_a_command_that_the_store_did_not_take() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me"], json!({})).await;
    let mut socket = server.spectator().socket().await;
    socket.watch(&id, None).await;

    let rival = server.database.lock().await;
    ada.answer(&id, 0, 0, drop_in(3)).await.refused_as(503, "unavailable", "again is safe");
    rival.release().await;

    let seq = eventually(|| async { ada.answer(&id, 0, 0, drop_in(5)).await.ok() }).await;
    let frame = socket.frame_when(|frame| frame["seq"] != 0).await;
    assert_eq!((seq, each(list(&frame["events"]), "column")), (1, json!([5])));
}

#[tokio::test]
async fn bots_and_watchers_sit_out_a_store_that_refuses_writes() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let (refuse, relent) = match server.database.is_postgres() {
        true => (
            "ALTER TABLE entries ADD CONSTRAINT no_room CHECK (seq != 3)",
            "ALTER TABLE entries DROP CONSTRAINT no_room",
        ),
        false => (
            "CREATE TRIGGER no_room BEFORE INSERT ON new_entries WHEN NEW.seq = 3
             BEGIN SELECT RAISE(ABORT, 'the disk is full'); END",
            "DROP TRIGGER no_room",
        ),
    };
    server.sql(refuse).await;
    let id = ada.create("wager", &["bot:two"; 2], json!({})).await;
    ada.summary_when(&id, |summary| summary["seq"] == 2).await;
    let mut socket = ada.socket().await;
    assert_eq!(socket.watch(&id, None).await["seq"], 2);

    server.sql(relent).await;
    let last = socket.frame_when(|frame| frame["status"] == "finished").await;
    assert_eq!(json!([last["seq"], last["view"]["scores"]]), json!([6, [6, 6]]));
}

#[tokio::test]
async fn a_command_that_loses_a_race_for_the_revision_is_tried_again() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me"], json!({})).await;
    server.sql("UPDATE progress SET revision = revision + 10").await;
    assert_eq!(ada.answer(&id, 0, 0, drop_in(3)).await.unwrap(), 1);
    assert_eq!(server.database.number("SELECT revision FROM progress").await, 12);
}
