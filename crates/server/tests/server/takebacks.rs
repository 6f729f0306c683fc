//! Takebacks by consent.

use rondel_engine::Record;
use serde_json::{Value, json};

use crate::harness::*;

async fn takeback(
    player: &Client,
    id: &str,
    seat: u8,
    seq: u32,
    wanted: bool,
) -> Result<Value, Refused> {
    player.tell(id, "takeback", json!({"seat": seat, "seq": seq, "wanted": wanted})).await?;
    let summary = player.summary(id).await;
    Ok(json!([summary["seq"], each(list(&summary["seats"]), "takeback")]))
}

#[tokio::test]
async fn a_takeback_needs_consent_lapses_with_a_move_and_survives_a_restart() {
    let mut server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("four", &["me", "open"], json!({})).await;
    bo.join(&id).await.unwrap();
    takeback(&ada, &id, 0, 0, true).await.refused_as(422, "illegal_command", "no move");
    ada.play(&id, 0, drop_in(0)).await.unwrap();
    assert_eq!(ada.frame(&id, 0).await["can_take_back"], true);
    assert_eq!(bo.frame(&id, 1).await["can_take_back"], Value::Null);

    for _ in 0..2 {
        assert_eq!(takeback(&ada, &id, 0, 1, true).await.unwrap(), json!([1, ["asks", null]]));
    }
    assert_eq!(takeback(&bo, &id, 1, 1, false).await.unwrap(), json!([1, [null, null]]));
    takeback(&ada, &id, 0, 1, true).await.unwrap();
    bo.play(&id, 1, drop_in(1)).await.unwrap();
    takeback(&bo, &id, 1, 1, true).await.refused_as(409, "stale_ask", "moved on");
    assert_eq!(each(list(&ada.summary(&id).await["seats"]), "takeback"), json!([null, null]));

    takeback(&ada, &id, 0, 2, true).await.unwrap();
    server.restart().await;
    takeback(&bo, &id, 0, 2, true).await.refused_as(403, "not_your_seat", "");
    assert_eq!(takeback(&bo, &id, 1, 2, true).await.unwrap(), json!([3, [null, null]]));
    server.restart().await;
    let frame = ada.frame(&id, 0).await;
    assert_eq!(frame["view"]["columns"], json!([[], [], [], [], [], [], []]));
    assert_eq!(
        json!([frame["ask"]["id"], frame["events"]]),
        json!([3, [{"type": "took_back", "seat": 0}]])
    );
    assert_eq!(ada.answer(&id, 0, 0, drop_in(0)).await.unwrap(), 1);

    assert_eq!(ada.play(&id, 0, drop_in(5)).await.unwrap(), 4);
    for _ in 0..2 {
        assert_eq!(ada.resign(&id, 0).await.unwrap(), 5);
    }
    assert_eq!(ada.history(&id, None).await[2]["view"]["columns"][1], json!([1]));
    let record = Record::parse(&ada.record(&id).await.unwrap().to_string()).unwrap();
    assert_eq!(record.entries[2].kind, "takeback");
    record.verify(&server.library).unwrap();
}

#[tokio::test]
async fn a_server_bot_never_minds_and_a_game_that_has_not_opted_in_has_none() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "bot:random"], json!({})).await;
    ada.play(&id, 0, drop_in(0)).await.unwrap();
    ada.summary_when(&id, |summary| summary["seq"] == 2).await;
    assert_eq!(takeback(&ada, &id, 0, 2, true).await.unwrap()[0], 3);
    takeback(&ada, &id, 0, 2, true).await.refused_as(409, "stale_ask", "");

    let id = ada.create("wager", &["me", "me"], json!({})).await;
    ada.play(&id, 0, json!(1)).await.unwrap();
    takeback(&ada, &id, 0, 1, true).await.refused_as(422, "illegal_command", "no takebacks");
}
