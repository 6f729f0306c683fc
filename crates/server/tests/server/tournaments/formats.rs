//! Each format, played through.

use serde_json::json;

use super::*;

#[tokio::test]
async fn a_name_a_game_and_a_format_are_enough() {
    let server = Server::new().await;
    let teacher = server.player("Teacher").await;
    for format in ["round_robin", "swiss", "knockout"] {
        let body = json!({"name": "Cup", "game": "four", "format": format});
        let made = teacher.post("/tournaments", body).await.unwrap();
        let path = format!("/tournaments/{}", made["id"].as_str().unwrap());
        let cup = Cup { organiser: teacher.clone(), path };
        let ada = cup.enter(server.player("Ada").await).await;
        assert_key(cup.order("start", json!({})).await, "too_few_entrants");
        let cog = cup.enter(server.register(json!({"name": "Cog", "bot": true})).await).await;
        let mut socket = cog.socket().await;
        assert_key(cup.tell(&ada, "start", json!({})).await, "not_organiser");
        cup.order("start", json!({})).await.unwrap();
        let id = cog.next_table().await.0;
        assert_eq!(socket.next("seated").await["match"], id);
        let expected = json!({"id": made["id"], "name": "Cup", "round": 1});
        assert_eq!(ada.summary(&id).await["tournament"], expected);
        assert!(teacher.own_matches().await.is_empty());
        let shown = eventually(|| async {
            ada.answer_all(None).await;
            cog.answer_all(None).await;
            Some(cup.get().await).filter(|it| it["status"] == "finished")
        })
        .await;
        assert_eq!(column(&shown, "/points"), json!([1.0, 0.0]));
        assert_eq!(
            line_of(&shown, &cog)["player"],
            json!({"id": cog.id, "name": "Cog", "bot": true})
        );
        assert_eq!(cup.join(&cog).await.unwrap()["status"], "finished");
        assert_key(cup.join(&teacher).await, "tournament_over");
    }
}

#[tokio::test]
async fn the_strongest_wins_at_any_size_of_table() {
    let server = Server::new().await;
    for (format, table_size) in [("swiss", 2), ("knockout", 2), ("round_robin", 3), ("knockout", 4)]
    {
        let (cup, all) = Cup::started(&server, format, 5, json!({"table_size": table_size})).await;
        let shown = cup.play_out(&all).await;
        assert_eq!(line_of(&shown, &all[4])["losses"], 0, "{shown}");
        assert_eq!(line_of(&shown, &all[4])["rank"], 1, "{shown}");
        assert_eq!(line_of(&shown, &all[0])["wins"], 0, "{shown}");
        assert_eq!(shown["rounds"], shown["round"]);
    }
}

#[tokio::test]
async fn a_pairings_games_come_one_after_another_with_the_seats_rotated() {
    let server = Server::new().await;
    let (cup, all) = Cup::started(&server, "round_robin", 2, json!({"games": 2})).await;
    let (first, seat) = all[0].next_table().await;
    assert_eq!(all[0].own_matches().await.len(), 1);
    all[0].resign(&first, seat).await.unwrap();
    assert_eq!(all[0].next_table().await.1, 1 - seat);
    assert_eq!(column(&cup.play_out(&all).await, "/points"), json!([2.0, 0.0]));
}

#[tokio::test]
async fn a_drawn_knockout_table_is_played_twice_more_and_then_goes_to_the_better_seed() {
    let server = Server::new().await;
    let roster = json!({"roster": "bot:two, bot:two", "break_seconds": 3600});
    let (cup, _) = Cup::started(&server, "knockout", 0, roster).await;
    let shown = cup.finished().await;
    assert_eq!(list(&shown["tables"]).len(), 3);
    assert_eq!(
        (column(&shown, "/entrant"), column(&shown, "/rank")),
        (json!([0, 1]), json!([1, 2]))
    );
    assert_eq!(column(&shown, "/server_bot"), json!(["two", "two"]));
}

#[tokio::test]
async fn a_break_holds_the_next_round_back() {
    let server = Server::new().await;
    let (cup, all) = Cup::started(&server, "round_robin", 3, json!({"break_seconds": 3600})).await;
    let shown = cup.play_until(&all, |it| it["next_round_at"].is_number()).await;
    assert_eq!(shown["round"], 1);
    server.sql("UPDATE tournaments SET next_round_at = 1, due_at = 1").await;
    assert_eq!(cup.when(|it| it["round"] == 2).await["next_round_at"], Value::Null);
}

#[tokio::test]
async fn terms_that_cannot_be_played_are_refused_at_once() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    for (more, cause) in [
        (json!({"table_size": 5}), "table_size must be 2 to 4"),
        (json!({"rounds": 3}), "only a Swiss"),
        (json!({"games": 9}), "games must be 1 to 8"),
        (json!({"name": " "}), "name"),
        (json!({"options": {"wind": 1}}), "wind"),
        (json!({"rated": true}), "default options"),
        (json!({"roster": 7}), "a list of names"),
    ] {
        let reply = ada.post("/tournaments", terms("knockout", more)).await;
        crate::harness::Refusable::refused_as(reply, 400, "bad_request", cause);
    }
    assert_eq!(ada.get("/players/me/tournaments").await.unwrap()["tournaments"], json!([]));
}
