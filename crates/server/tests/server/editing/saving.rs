//! Saved boards, their owners, and the matches on them.

use rondel_engine::Record;
use rondel_engine::generator::Size;
use rondel_games::isle::generate::candidate;
use rondel_server::Allowances;
use serde_json::{Value, json};

use super::{ISLET, edited, town};
use crate::harness::*;
use crate::quotas::with;
use crate::rates::{limited, strict};

async fn play_defaults(player: &Client, id: &str, entries: u32) {
    for _ in 0..entries {
        let seat = player.frame(id, None).await["waiting"][0].as_u64().unwrap() as u8;
        let default = player.frame(id, seat).await["ask"]["default"].take();
        player.play(id, seat, default).await.unwrap();
    }
}

async fn board_name(client: &Client, id: &Value) -> Value {
    client.get(&format!("/matches/{}/board", id.as_str().unwrap())).await.unwrap()["name"].take()
}

async fn texts_kept(server: &Server) -> i64 {
    server.database.number("SELECT count(*) FROM sources").await
}

#[tokio::test]
async fn a_board_that_one_node_saves_is_played_replaced_and_deleted_on_another() {
    let (first, second) = Server::pair().await;
    let (ada, bo) = (first.player("Ada").await, second.player("Bo").await);
    let board = ada.save("tycoon", &town("<b>Ours</b> ' --")).await.unwrap();
    let terms = json!({"game": "tycoon", "seats": ["me", "open"], "board": board});
    let made = bo.post("/matches", terms.clone()).await.unwrap();
    let id = made["id"].as_str().unwrap();
    ada.join(id).await.unwrap();
    assert_eq!(ada.summary(id).await["board"]["name"], "<b>Ours</b> ' --");

    let change = json!({"source": town("Newer"), "replaces": board});
    assert_eq!(ada.post("/games/tycoon/boards", change).await.unwrap()["id"], board);
    assert_eq!(bo.post("/matches", terms.clone()).await.unwrap()["board"]["name"], "Newer");
    assert_eq!(board_name(&ada, &made["id"]).await, "<b>Ours</b> ' --");

    second.serving(&ada).delete_board("tycoon", &board).await.unwrap();
    assert_eq!(ada.post("/matches", terms).await.unwrap_err().error["key"], "no_such_board");
}

#[tokio::test]
async fn of_two_edits_that_began_from_one_text_only_one_replaces_it() {
    let (first, second) = Server::pair().await;
    let ada = first.player("Ada").await;
    let elsewhere = second.serving(&ada);
    let board = ada.save("tycoon", &town("Old")).await.unwrap();
    let read = ada.get(&format!("/games/tycoon/boards/{board}/source")).await.unwrap();
    let replace = async |client: &Client, name, of: &Value| {
        let change = json!({"source": town(name), "replaces": board, "replaces_sha256": of});
        client.post("/games/tycoon/boards", change).await
    };
    let old = &read["source_sha256"];
    let (saved, lost, winner, loser) =
        match tokio::join!(replace(&ada, "A", old), replace(&elsewhere, "B", old)) {
            (Ok(saved), lost) => (saved, lost, "A", "B"),
            (lost, saved) => (saved.unwrap(), lost, "B", "A"),
        };
    lost.refused_as(409, "board_changed", "since this edit began");
    assert_eq!(ada.source("tycoon", &board).await.unwrap(), town(winner));
    assert_eq!(texts_kept(&first).await, 1);

    assert_eq!(replace(&ada, winner, old).await.unwrap()["id"], board, "a resend");
    let now = &replace(&ada, loser, old).await.unwrap_err().error["params"]["source_sha256"];
    assert_eq!(now, &saved["source_sha256"]);
    replace(&ada, loser, &json!("abc")).await.refused_as(400, "bad_request", "64 hex digits");
    replace(&ada, loser, now).await.unwrap();
    assert_eq!(ada.source("tycoon", &board).await.unwrap(), town(loser));
}

#[tokio::test]
async fn matches_on_a_deleted_board_stay_whole() {
    let mut server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let board = ada.save("tycoon", &town("Gone")).await.unwrap();
    let create = async |seats| bo.create("tycoon", seats, json!({"board": board})).await;
    let (running, over) = (create(&["me", "me"]).await, create(&["me", "me"]).await);
    let waiting = create(&["me", "open"]).await;
    play_defaults(&bo, &running, 3).await;
    play_defaults(&bo, &over, 3).await;
    bo.resign(&over, 0).await.unwrap();
    ada.delete_board("tycoon", &board).await.unwrap();
    server.library = library(&[]);
    server.restart().await;

    bo.source("tycoon", &board).await.refused_as(404, "not_found", "no board");
    play_defaults(&bo, &running, 3).await;
    ada.join(&waiting).await.unwrap();
    assert_eq!(bo.history(&over, None).await.len(), 5);
    let record = Record::parse(&bo.record(&over).await.unwrap().to_string()).unwrap();
    record.verify(&library(&[])).unwrap();
    let rematch = bo.tell(&over, "rematch", json!({})).await.unwrap();
    let onward = bo.tell(&over, "play-on", json!({"entry": 2, "seats": ["me", "me"]})).await;
    for id in [&json!(waiting), &rematch["id"], &onward.unwrap()["id"]] {
        assert_eq!(board_name(&bo, id).await, "Gone");
    }
    let own_copy = rematch["board"]["id"].as_str().unwrap();
    assert_eq!(bo.source("tycoon", own_copy).await.unwrap(), town("Gone"));
}

#[tokio::test]
async fn anyone_copies_a_board_but_only_its_owner_changes_it_and_it_is_never_rated() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.account("Bo").await);
    let nobody = server.spectator();
    nobody.save("isle", ISLET).await.refused_as(401, "unauthorized", "token");
    let board = ada.save("isle", ISLET).await.unwrap();
    let copy = bo.save("isle", &nobody.source("isle", &board).await.unwrap()).await.unwrap();
    assert_ne!(copy, board);

    bo.delete_board("isle", &board).await.refused_as(404, "not_found", "you have no");
    for (player, game, source) in [(&bo, "isle", ISLET), (&ada, "tycoon", &town("Mine"))] {
        let change = json!({"source": source, "replaces": board});
        let changed = player.post(&format!("/games/{game}/boards"), change).await;
        changed.refused_as(404, "not_found", "you have no");
    }
    nobody.source("tycoon", &board).await.refused_as(404, "not_found", "no board");
    let rated = json!({"game": "isle", "seats": ["me", "open"], "board": copy, "rated": true});
    bo.post("/matches", rated).await.refused_as(400, "bad_request", "shipped board");

    assert_eq!(each(&ada.my_boards().await, "id"), json!([board]));
    ada.delete_board("isle", &board).await.unwrap();
    assert_eq!(nobody.source("isle", &copy).await.unwrap(), ISLET);
    bo.delete_board("isle", &copy).await.unwrap();
    assert_eq!(texts_kept(&server).await, 0);
}

#[tokio::test]
async fn a_guests_boards_go_to_the_account_and_are_erased_with_it() {
    let server = Server::new().await;
    let credentials = json!({"name": "Ada", "password": "seven owls at noon"});
    let (ada, guest) = (server.account("Ada").await, server.player("Guest").await);
    let played = guest.save("tycoon", &town("Played")).await.unwrap();
    let unplayed = guest.save("tycoon", &town("Unplayed")).await.unwrap();
    let bo = server.player("Bo").await;
    let id = bo.create("tycoon", &["me", "open"], json!({"board": unplayed})).await;
    bo.tell(&id, "terms", json!({"board": played})).await.unwrap();

    guest.post("/sessions", credentials.clone()).await.unwrap();
    assert_eq!(ada.my_boards().await.len(), 2);
    ada.post("/players/me/delete", json!({"password": credentials["password"]})).await.unwrap();
    bo.source("tycoon", &played).await.refused_as(404, "not_found", "no board");
    assert_eq!(texts_kept(&server).await, 1);
    assert_eq!(board_name(&bo, &json!(id)).await, "Played");
}

#[tokio::test]
async fn shipped_boards_and_maps_from_a_seed_have_sources_but_a_copy_claims_no_seed() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    for game in ["tycoon", "isle"] {
        for board in server.library.boards(game) {
            assert_eq!(ada.source(game, &board.id).await.unwrap(), board.rules.source().unwrap());
        }
    }
    crate::generating::gate(&server, false);
    let mut socket = ada.socket().await;
    socket.send(json!({"type": "generate", "game": "isle", "seed": 7, "size": "small"})).await;
    let made = socket.next("generated").await["board"].take();
    let source = ada.source("isle", made["id"].as_str().unwrap()).await.unwrap();
    assert_eq!(Some(&*source), rondel_engine::Game::source(&candidate(7, Size::Small, 0)));

    let claim = format!("# rondel board generate isle --seed 7 --size small\n{ISLET}");
    let board = ada.save("isle", &claim).await.unwrap();
    let id = ada.create("isle", &["me", "me"], json!({"board": board})).await;
    assert!(ada.summary(&id).await["board"]["origin"].is_null());
}

#[tokio::test]
async fn at_a_quota_a_player_may_still_resend_replace_and_delete() {
    let server =
        with(Allowances { player_boards: 2, server_boards: 3, ..Allowances::default() }).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let named = |name: &str| edited(ISLET, &[("Islet", name)]);
    let maps = ["A", "B", "C", "D", "E"].map(named);
    let saves = futures_util::future::join_all(maps.iter().map(|it| ada.save("isle", it))).await;
    let (saved, refused): (Vec<_>, Vec<_>) = saves.into_iter().partition(Result::is_ok);
    assert_eq!(saved.len(), 2);
    refused.into_iter().for_each(|it| limited(it, "player_boards"));
    bo.save("isle", &named("F")).await.unwrap();
    limited(bo.save("isle", &named("G")).await, "server_boards");

    let board = saved[0].as_ref().unwrap();
    let change = json!({"source": named("H"), "replaces": board});
    ada.post("/games/isle/boards", change).await.unwrap();
    assert_eq!(&ada.save("isle", &named("H")).await.unwrap(), board);
    assert_eq!(texts_kept(&server).await, 3);
    ada.delete_board("isle", board).await.unwrap();
    bo.save("isle", &named("G")).await.unwrap();
}

#[tokio::test]
async fn saves_checks_and_trials_each_have_a_rate() {
    let rates = ["save_rate", "check_address_rate", "trial_address_rate"].map(|key| (key, 1));
    let server = strict(&rates).await;
    let ada = server.player("Ada").await;
    ada.save("isle", ISLET).await.unwrap();
    limited(ada.save("isle", ISLET).await, "save_rate");
    ada.check("isle", ISLET).await;
    limited(ada.post("/games/isle/board-checks", json!({})).await, "check_address_rate");
    ada.trial("isle", ISLET, 1).await.unwrap();
    limited(ada.trial("isle", ISLET, 1).await, "trial_address_rate");
}
