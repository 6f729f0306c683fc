//! Entrants who do not come, and matches that do not finish.

use rondel_server::admin::{Admin, PruneTarget};
use rondel_store::Store;

use super::*;
use crate::wager::BREAKS_PLAY;

async fn admin(server: &Server) -> Admin {
    let store = Store::visit(server.database.url()).await.unwrap();
    Admin { store, library: server.library.clone() }
}

#[tokio::test]
async fn who_never_comes_forfeits_at_any_clock_and_is_waited_for_only_twice() {
    let server = Server::new().await;
    let play = async |clock: Value| {
        let more = json!({"clock": clock, "show_up_seconds": 1, "roster": (["bot:two"; 3])});
        let (cup, all) = Cup::started(&server, "round_robin", 1, more).await;
        let shown = cup.finished().await;
        assert_eq!(column(&shown, "/points"), json!([2.0, 2.0, 2.0, 0.0]));
        let line = line_of(&shown, &all[0]);
        assert_eq!((&line["forfeits"], &line["status"]), (&json!(3), &json!("absent")));
        assert_eq!(cup.tables().await.iter().filter(|it| it["match"].is_null()).count(), 1);
    };
    tokio::join!(play(Value::Null), play(json!({"ask_seconds": 14 * 86_400})));
}

#[tokio::test]
async fn if_nobody_comes_to_a_table_they_all_forfeit() {
    let server = Server::new().await;
    // Four in a row asks one seat at a time, and Wager all at once.
    let play = async |game: &str, seats: u8| {
        let more =
            json!({"game": game, "options": null, "table_size": seats, "show_up_seconds": 1});
        let (cup, all) = Cup::started(&server, "knockout", seats, more).await;
        let shown = cup.finished().await;
        for entrant in &all {
            let line = line_of(&shown, entrant);
            assert_eq!((&line["points"], &line["forfeits"]), (&json!(0.0), &json!(1)), "{shown}");
        }
        let summary = all[0].summary(shown["tables"][0]["match"].as_str().unwrap()).await;
        assert!(list(&summary["seats"]).iter().all(|it| it["stand_in"] == false), "{summary}");
    };
    tokio::join!(play("four", 2), play("wager", 2), play("wager", 3));
}

#[tokio::test]
async fn who_is_asked_second_wins_by_one_move_against_one_who_has_not_come() {
    let server = Server::new().await;
    let teacher = server.player("Teacher").await;
    let more = json!({"game": "four", "options": null, "show_up_seconds": 50});
    let cup = Cup::by(&teacher, "knockout", more).await;
    cup.enter(server.player("Away").await).await;
    // The first seat is waited for only briefly.
    server.sql("UPDATE entrants SET misses = 1").await;
    let here = cup.enter(server.player("Here").await).await;
    cup.order("start", json!({})).await.unwrap();
    let (id, seat) = here.next_table().await;
    here.summary_when(&id, |it| it["waiting"] == json!([seat])).await;
    here.answer_all(None).await;
    let shown = cup.finished().await;
    assert_eq!((seat, column(&shown, "/player/name")), (1, json!(["Here", "Away"])));
    assert_eq!(column(&shown, "/forfeits"), json!([0, 1]));
    assert_eq!(here.summary(&id).await["seq"], 3);
}

#[tokio::test]
async fn after_a_forfeit_the_wait_is_a_tenth_unless_they_join_again() {
    let server = Server::new().await;
    let more = json!({"show_up_seconds": 6000, "games": 2});
    let (cup, all) = Cup::started(&server, "swiss", 2, more).await;
    let (id, seat) = all[0].next_table().await;
    cup.order("pause", json!({"paused": true})).await.unwrap();
    all[0].resign(&id, seat).await.unwrap();
    server.sql("UPDATE entrants SET misses = 1").await;
    cup.join(&all[1]).await.unwrap();
    cup.order("pause", json!({"paused": false})).await.unwrap();
    for (entrant, wait) in [(&all[0], 500..=600), (&all[1], 5900..=6000)] {
        let (id, seat) = entrant.next_table().await;
        let left = entrant.frame(&id, seat).await["ask"]["remaining_ms"].as_u64().unwrap();
        assert!(wait.contains(&(left / 1000)), "{left}");
    }
}

#[tokio::test]
async fn who_walks_away_forfeits_and_gets_no_stand_in() {
    let server = Server::new().await;
    let more = json!({
        "game": "four", "options": null, "clock": {"ask_seconds": 1}, "show_up_seconds": 600,
        "roster": "bot:random",
    });
    let (cup, all) = Cup::started(&server, "knockout", 1, more).await;
    let (id, seat) = all[0].next_table().await;
    all[0].summary_when(&id, |it| it["waiting"] == json!([seat])).await;
    all[0].answer_all(None).await;
    let shown = cup.finished().await;
    assert_eq!(column(&shown, "/forfeits"), json!([0, 1]));
    assert_eq!(all[0].summary(&id).await["seats"][usize::from(seat)]["stand_in"], false);
}

#[tokio::test]
async fn bots_play_on_when_the_last_person_resigns() {
    let server = Server::new().await;
    let more = json!({"table_size": 3, "roster": "bot:two;bot:two", "options": {"rounds": 9}});
    let (cup, all) = Cup::started(&server, "round_robin", 1, more).await;
    let (id, seat) = all[0].next_table().await;
    all[0].resign(&id, seat).await.unwrap();
    assert_eq!(cup.finished().await["standings"][2]["player"]["id"], all[0].id);
    assert_eq!(all[0].summary(&id).await["status"], "finished");
}

#[tokio::test]
async fn a_match_that_fails_or_is_ended_by_the_operator_is_a_draw_and_pruning_takes_all() {
    let server = Server::new().await;
    let (cup, all) = Cup::started(&server, "round_robin", 2, json!({"games": 2})).await;
    let admin = admin(&server).await;
    admin.end(all[0].next_table().await.0.parse().unwrap()).await.unwrap();
    let (id, seat) = all[0].next_table().await;
    all[0].play(&id, seat, json!(BREAKS_PLAY)).await.unwrap();
    assert_key(all[1].play(&id, 1 - seat, json!(1)).await, "match_failed");
    let shown = cup.finished().await;
    let drawn = json!({"ranks": [1, 1], "points": [0.5, 0.5], "unfinished": true});
    assert_eq!(crate::harness::each(list(&shown["tables"]), "result"), json!([drawn, drawn]));

    // A failed match is kept, and so is its tournament.
    let prune = || admin.prune(PruneTarget::IdleFor(std::time::Duration::ZERO), false, drop);
    prune().await.unwrap();
    assert_eq!(cup.get().await["standings"], shown["standings"]);
    admin.end(id.parse().unwrap()).await.unwrap();
    prune().await.unwrap();
    assert_key(cup.organiser.get(&cup.path).await, "no_tournament");
    admin.store.close().await;
}

#[tokio::test]
async fn the_deleted_and_the_banned_lose_their_tables_and_are_paired_no_more() {
    let server = Server::new().await;
    let (cup, all) = Cup::started(&server, "swiss", 4, json!({"rounds": 2})).await;
    for entrant in &all {
        entrant.next_table().await;
    }
    all[3].post("/players/me/delete", json!({})).await.unwrap();
    let admin = admin(&server).await;
    admin.set_banned(all[2].id.as_str().unwrap().parse().unwrap(), true).await.unwrap();
    admin.store.close().await;
    let shown = cup.play_out(&all[..2]).await;
    for gone in &all[2..] {
        let line = line_of(&shown, gone);
        assert_eq!((&line["status"], &line["played"]), (&json!("removed"), &json!(1)), "{shown}");
    }
    assert_eq!(line_of(&shown, &all[3])["player"]["name"], "Deleted player");
    assert_eq!(shown["standings"][0]["player"]["id"], all[1].id);
}
