use futures_util::future::join_all;
use rondel_store::{Change, Progress, Store};
use serde_json::{Value, json};

use super::{assert_refused, rated};
use crate::harness::{Client, Refusable, Server, drop_in, each, list};

#[tokio::test]
async fn a_result_counts_once_through_resends_and_a_restart() {
    let mut server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let id = ada.challenge(&bo).await;
    let summary = ada.summary(&id).await;
    assert_eq!((&summary["rated"], &summary["rating_changes"]), (&json!(true), &json!([])));
    bo.resign(&id, 1).await.unwrap();
    server.restart().await;
    bo.resign(&id, 1).await.unwrap();

    // A later revision of the finished match, such as an operator's, must not count it again.
    let store = Store::visit(server.database.url()).await.unwrap();
    let stored = store.find_match(id.parse().unwrap()).await.unwrap().unwrap();
    let again = Change {
        is_rated: true,
        tournament: None,
        moves_due: true,
        number: stored.number,
        id: stored.header.id,
        progress: Progress { revision: stored.progress.revision + 1, ..stored.progress },
        seats: Some(stored.seats),
        terms: None,
        orders: None,
        entry: None,
        if_node: None,
        bulletin: None,
    };
    store.commit(again).await.unwrap();

    // With v = 500² + 5² and c = √(2v + 2·250²), an even match moves each rating by v / 2c = 158.
    let changes = json!([
        {"seat": 0, "before": 1500, "after": 1658},
        {"seat": 1, "before": 1500, "after": 1342},
    ]);
    assert_eq!(ada.summary(&id).await["rating_changes"], changes);
    let rating = json!({
        "game": "four", "rating": 1658, "deviation": 484, "matches": 1, "wins": 1,
        "provisional": true,
    });
    assert_eq!(ada.ratings().await, json!([rating]));
    assert_eq!(bo.ratings().await[0]["wins"], 0);
}

#[tokio::test]
async fn matches_that_end_together_on_two_nodes_each_build_on_the_last() {
    let (one, two) = Server::pair().await;
    let (ada, bo) = (one.account("Ada").await, two.account("Bo").await);
    let mut ids = Vec::new();
    for _ in 0..6 {
        ids.push(ada.challenge(&bo).await);
        ids.push(bo.challenge(&ada).await);
    }
    // Both resign each match at once, and one of them is too late.
    let seats = ids.iter().zip([0, 1].into_iter().cycle());
    let resigned = seats.flat_map(|(id, seat)| [ada.resign(id, seat), bo.resign(id, 1 - seat)]);
    assert_eq!(join_all(resigned).await.iter().flatten().count(), ids.len());

    let mut wins = 0;
    for (first, player) in [&ada, &bo].into_iter().enumerate() {
        let rating = player.ratings().await[0].clone();
        assert_eq!((&rating["matches"], &rating["provisional"]), (&json!(12), &json!(false)));
        wins += rating["wins"].as_i64().unwrap();
        let (mut from, mut to) = (vec![rating["rating"].as_i64()], vec![Some(1500)]);
        for (place, id) in ids.iter().enumerate() {
            let change = &player.summary(id).await["rating_changes"][(place + first) % 2];
            from.push(change["before"].as_i64());
            to.push(change["after"].as_i64());
        }
        from.sort();
        to.sort();
        assert_eq!(from, to, "the changes form one chain, from 1500 to the present rating");
    }
    assert_eq!(wins, 12);
}

#[tokio::test]
async fn a_tie_for_first_is_no_win_and_each_game_has_its_own_rating() {
    let server = Server::new().await;
    let players = join_all(["Ada", "Bo", "Di"].map(|name| server.account(name))).await;
    players[0].beat(&players[1]).await;
    let id = players[0].create("wager", &["me", "open", "open"], rated()).await;
    for player in &players[1..] {
        player.join(&id).await.unwrap();
    }
    players[2].resign(&id, 2).await.unwrap();
    for _ in 0..3 {
        for seat in [0, 1] {
            players[usize::from(seat)].play(&id, seat, json!(1)).await.unwrap();
        }
    }
    let summary = players[0].summary(&id).await;
    assert_eq!(summary["result"]["ranks"], json!([1, 1, 3]));
    assert_eq!(each(list(&summary["rating_changes"]), "after"), json!([1658, 1658, 1184]));
    assert_eq!(each(list(&players[0].ratings().await), "wins"), json!([1, 0]));
}

#[tokio::test]
async fn a_rated_match_needs_fair_terms_and_distinct_accounts() {
    let server = Server::new().await;
    let (ada, guest) = (server.account("Ada").await, server.player("Bo").await);
    let create = async |player: &Client, more: Value| {
        let mut body = json!({"game": "liars_dice", "seats": ["me", "open"], "rated": true});
        body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        player.post("/matches", body).await
    };
    for (more, status, key) in [
        (json!({"clock": null}), 400, "rated_clock"),
        (json!({"options": {"dice_each": 2}}), 400, "rated_options"),
        (json!({"practice": {"dice": [1]}}), 400, "rated_practice"),
        (json!({"seats": ["me", "open", "bot:random"]}), 400, "rated_server_bot"),
        (json!({"seats": ["me", "me:Di"]}), 403, "rated_same_owner"),
    ] {
        assert_refused(create(&ada, more).await, status, key);
    }
    assert_refused(create(&guest, json!({})).await, 403, "rated_guest");

    let made = create(&ada, json!({"options": {"dice_each": 5}})).await.unwrap();
    let id = made["id"].as_str().unwrap();
    assert_refused(guest.join(id).await, 403, "rated_guest");
    let set = json!({"type": "set", "seat": 1, "holder": null, "to": "bot:random"});
    assert_refused(ada.tell(id, "seats", set).await, 400, "rated_server_bot");
    let add = json!({"type": "add", "seat": "me"});
    assert_refused(ada.tell(id, "seats", add).await, 403, "rated_same_owner");
    assert_eq!(ada.summary(id).await, made);
}

#[tokio::test]
async fn a_second_missed_clock_resigns_a_rated_seat() {
    let mut server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let terms = json!({"rated": true, "clock": {"ask_seconds": 1}});
    let id = ada.create("four", &["me", "open"], terms).await;
    bo.join(&id).await.unwrap();
    let summary = ada.summary_when(&id, |it| it["status"] == "finished").await;
    assert_eq!((&summary["seq"], &summary["result"]["ranks"]), (&json!(3), &json!([2, 1])));
    assert_eq!(each(list(&summary["seats"]), "stand_in"), json!([false, false]));
    assert_eq!(each(list(&summary["rating_changes"]), "after"), json!([1342, 1658]));
    server.restart().await;
    assert_eq!(ada.frame(&id, 0).await["status"], "finished");
    assert_eq!(ada.record(&id).await.unwrap()["entries"][2]["author"], "clock");
}

#[tokio::test]
async fn a_rated_match_has_no_takebacks_and_its_rematch_is_rated() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let id = ada.challenge(&bo).await;
    ada.play(&id, 0, drop_in(3)).await.unwrap();
    assert_eq!(ada.frame(&id, 0).await["can_take_back"], Value::Null);
    let ask = json!({"seat": 0, "seq": 1, "wanted": true});
    assert_refused(ada.tell(&id, "takeback", ask).await, 422, "rated_takeback");
    ada.resign(&id, 0).await.unwrap();
    ada.tell(&id, "rematch", Value::Null).await.unwrap();
    let next = bo.tell(&id, "rematch", Value::Null).await.unwrap();
    assert_eq!((&next["rated"], &next["status"]), (&json!(true), &json!("playing")));
}

#[tokio::test]
async fn the_leaderboard_puts_provisional_ratings_last() {
    let server = Server::new().await;
    let [ada, bo, di, ed] = ["Ada", "Bo", "Di", "Ed"].map(|name| server.account(name));
    let (ada, bo, di, ed) = tokio::join!(ada, bo, di, ed);
    for _ in 0..5 {
        bo.beat(&ada).await;
    }
    ed.beat(&di).await;
    let friendly = di.create("four", &["me", "open"], json!({})).await;
    ed.join(&friendly).await.unwrap();
    ed.resign(&friendly, 1).await.unwrap();

    let board = server.spectator().get("/games/four/leaderboard").await.unwrap();
    let column = |part, key| each(list(&each(list(&board["leaders"]), part)), key);
    assert_eq!(column("player", "name"), json!(["Bo", "Ada", "Ed", "Di"]));
    assert_eq!(column("rating", "matches"), json!([5, 5, 1, 1]));
    assert_eq!(ada.get("/games/wager/leaderboard").await.unwrap(), json!({"leaders": []}));
    ada.get("/games/%00/leaderboard").await.refused_as(404, "not_found", "no game");
}

#[tokio::test]
async fn past_matches_are_paged_and_unlisted_ones_stay_among_their_players() {
    let mut server = Server::new().await;
    server.settings.rate_limits = false;
    server.restart().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let mut listed = Vec::new();
    for _ in 0..51 {
        listed.insert(0, ada.create("four", &["me", "me"], json!({"listed": true})).await);
    }
    assert!(join_all(listed.iter().map(|id| ada.resign(id, 0))).await.iter().all(Result::is_ok));
    let shared = ada.beat(&bo).await;
    let private = ada.create("four", &["me", "me"], json!({})).await;
    ada.resign(&private, 0).await.unwrap();
    ada.create("four", &["me", "me"], json!({"listed": true})).await;

    let path = ada.path() + "/matches";
    let seen_by = async |viewer: &Client| {
        let first = viewer.get(&path).await.unwrap();
        let rest = viewer.get(&format!("{path}?before={}", first["next"])).await.unwrap();
        assert_eq!((list(&first["matches"]).len(), &rest["next"]), (50, &Value::Null));
        each(list(&first["matches"]).iter().chain(list(&rest["matches"])), "id")
    };
    assert_eq!(seen_by(&server.spectator()).await, json!(listed));
    listed.insert(0, shared);
    assert_eq!(seen_by(&bo).await, json!(listed));
    listed.insert(0, private);
    assert_eq!(seen_by(&ada).await, json!(listed));
    ada.get("/players/7/matches").await.refused_as(400, "bad_request", "UUID");
}
