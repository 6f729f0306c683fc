//! Rules that break, and journals that no longer replay.

use serde_json::{Value, json};

use crate::harness::*;
use crate::wager::{BREAKS_PLAY, BREAKS_VIEW, Wager};

fn failure(frame: &Value) -> Value {
    json!([frame["status"], frame["failed_entry"], frame["view"], frame["ask"]])
}

#[tokio::test]
async fn a_panic_fails_its_match_alone_until_a_later_build_mends_it() {
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("wager", &["me"; 2], json!({})).await;
    let neighbour = ada.create("wager", &["me"; 2], json!({})).await;
    ada.play(&id, 0, json!(1)).await.unwrap();
    let mut socket = server.spectator().socket().await;
    socket.watch(&id, None).await;

    let error = ada.play(&id, 1, json!(BREAKS_PLAY)).await.refused_as(409, "match_over", "entry 2");
    assert!(!error.to_string().contains("secret"));
    assert_eq!(failure(&socket.next("frame").await), json!(["failed", 2, null, null]));
    assert_eq!(ada.play(&neighbour, 0, json!(1)).await.unwrap(), 1);
    ada.record(&id).await.refused_as(409, "match_not_over", "failed");
    assert_eq!(ada.history(&id, None).await.len(), 2);

    server.restart().await;
    ada.answer(&id, 1, 0, json!(1)).await.refused_as(409, "match_over", "entry 2");
    assert_eq!(ada.answer(&id, 0, 0, json!(1)).await.unwrap(), 1);

    server.library = library(&[Wager { buggy: false, ..Wager::default() }]);
    server.settings.build = "b".into();
    server.restart().await;
    ada.play(&id, 1, json!(BREAKS_PLAY)).await.unwrap();
    assert_eq!(ada.frame(&id, None).await["view"]["scores"], json!([1, BREAKS_PLAY]));
    let summary = ada.summary(&id).await;
    assert_eq!(json!([summary["status"], summary["failed_entry"]]), json!(["playing", null]));
}

#[tokio::test]
async fn a_view_that_panics_is_its_viewers_loss_alone_whether_it_is_pushed_or_fetched() {
    let server = Server::new().await;
    let (ada, visitor) = (server.player("Ada").await, server.spectator());
    let id = ada.create("wager", &["me"; 2], json!({"options": {"rounds": 2}})).await;
    let mut socket = visitor.socket().await;
    socket.watch(&id, None).await;
    ada.answer(&id, 0, 0, json!(BREAKS_VIEW)).await.unwrap();
    assert_eq!(ada.answer(&id, 1, 0, json!(1)).await.unwrap(), 2);

    let state = |frame: &Value| json!([frame["status"], frame["view_failed"], frame["view"]]);
    let pushed = socket.frame_when(|frame| frame["seq"] == 2).await;
    assert_eq!(list(&pushed["events"]).len(), 2);
    for frame in [pushed, visitor.frame(&id, None).await, ada.frame(&id, 0).await] {
        assert_eq!(state(&frame), json!(["playing", true, null]));
    }
    let other = ada.frame(&id, 1).await;
    assert_eq!(json!([other["view_failed"], other["view"]["scores"]]), json!([null, [666, 1]]));

    for seat in [0, 1] {
        ada.play(&id, seat, json!(1)).await.unwrap();
    }
    assert_eq!(ada.summary(&id).await["result"]["ranks"], json!([1, 2]));
    let failed = each(&visitor.history(&id, None).await, "view_failed");
    assert_eq!(failed, json!([null, null, true, true, null]));
}

#[tokio::test]
async fn rules_that_changed_without_a_new_version_never_play_on_differently() {
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("wager", &["me"; 2], json!({})).await;
    let over = ada.create("wager", &["bot:two"; 2], json!({})).await;
    ada.summary_when(&over, |summary| summary["status"] == "finished").await;
    for seat in [0, 1, 0] {
        ada.play(&id, seat, json!(1)).await.unwrap();
    }

    server.library = library(&[Wager { bonus: 1, ..Wager::default() }]);
    server.settings.build = "b".into();
    server.restart().await;
    assert_eq!(failure(&ada.frame(&id, 1).await), json!(["failed", 2, null, null]));
    assert_eq!(each(&ada.history(&id, None).await, "seq"), json!([0, 1]));
    assert_eq!(ada.frame(&over, None).await["status"], "failed");
    assert_eq!(ada.summary(&over).await["result"]["ranks"], json!([1, 1]));

    server.library = library(&[Wager::default()]);
    server.settings.build = "c".into();
    server.restart().await;
    assert_eq!(ada.play(&id, 1, json!(1)).await.unwrap(), 4);
    assert_eq!(ada.frame(&over, None).await["status"], "finished");
}

#[tokio::test]
async fn a_damaged_journal_fails_alone_and_names_its_entry() {
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let mut ids = Vec::new();
    for _ in 0..5 {
        let id = ada.create("four", &["me"; 2], json!({})).await;
        for turn in 0..4 {
            ada.play(&id, turn % 2, drop_in(turn)).await.unwrap();
        }
        ids.push(id);
    }
    server.kill().await;
    let damage = r#"
        UPDATE entries SET command = '{"type":"drop","column":6}' WHERE match_number = 1 AND seq = 1;
        UPDATE entries SET command = 'garbage' WHERE match_number = 2 AND seq = 2;
        DELETE FROM entries WHERE match_number = 3 AND seq = 3;
        UPDATE entries SET seat = 200 WHERE match_number = 4 AND seq = 4;"#;
    server.sql(damage).await;
    server.start().await;
    for (entry, id) in (1..).zip(&ids[..4]) {
        assert_eq!(failure(&ada.frame(id, 0).await), json!(["failed", entry, null, null]));
        assert_eq!(ada.summary(id).await["failed_entry"], entry);
    }
    assert_eq!(ada.play(&ids[4], 0, drop_in(0)).await.unwrap(), 5);
}

#[tokio::test]
async fn a_bot_that_cheats_or_crashes_has_the_default_played_for_it() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("wager", &["bot:cheat", "bot:crash", "bot:two"], json!({})).await;
    ada.summary_when(&id, |summary| summary["status"] == "finished").await;
    assert_eq!(ada.frame(&id, None).await["view"]["scores"], json!([3, 3, 6]));
}
