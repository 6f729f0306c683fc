//! A match keeps the script that it began with.

use rondel_testbed::Database;
use serde_json::{Value, json};

use super::{Home, count_to};
use crate::{Api, Process};

async fn rematch(api: &Api, path: &str) -> String {
    let next = api.post(&format!("{path}/rematch"), json!({})).await.unwrap();
    format!("matches/{}", next["id"].as_str().unwrap())
}

#[tokio::test]
async fn an_old_match_ends_under_the_old_rules_after_an_edit_and_a_kill() {
    let home = Home::new();
    home.write("count.lua", count_to(3));
    let server = Process::start(&mut home.server());
    let api = server.guest().await;
    let (old, orphan) = (api.alone_at("count").await, api.alone_at("count").await);
    assert_eq!(api.add_one(&old, 0).await["seq"], 1);
    home.write("count.lua", count_to(6));
    api.until_named("count", Some("To 6")).await;
    let new = api.alone_at("count").await;

    drop(server);
    let server = Process::start(&mut home.server());
    let api = api.at(&server);
    assert_eq!(api.count_out(&old).await, 3);
    for path in [&new, &api.alone_at("count").await, &rematch(&api, &old).await] {
        assert_eq!(api.count_out(path).await, 6);
    }

    home.remove("count.lua");
    api.until_named("count", None).await;
    drop(server);
    home.says("admin matches", true, &["count", "Ada (seat 0): add"]);
    let server = Process::start(&mut home.server());
    let api = api.at(&server);
    assert_eq!(api.count_out(&orphan).await, 3);
    assert_eq!(api.count_out(&rematch(&api, &orphan).await).await, 3);
    let history = api.get(&format!("{old}/frames")).await.unwrap();
    assert_eq!(history["frames"][3]["view"], json!({"goal": 3, "total": 3}));
    let refusal = api.attempt("matches", json!({"game": "count", "seats": ["me", "me"]})).await;
    assert!(refusal.to_string().contains("there is no game"), "{refusal}");
    home.says("verify", true, &["6 matches"]);

    let (mut record, elsewhere) = (api.get(&format!("{old}/record")).await.unwrap(), Home::new());
    assert_eq!(record["source"], count_to(3));
    elsewhere.write("old.json", record.to_string());
    elsewhere.says("replay games/old.json", true, &["To 3", "Rank 1: Ada (seat 0)", "Verified"]);
    record["game"] = json!("four");
    elsewhere.write("old.json", record.to_string());
    elsewhere.says("replay games/old.json", false, &["cannot play version 2 of \"four\""]);
}

#[tokio::test]
async fn a_rematch_keeps_the_options_that_an_edit_still_allows() {
    let with_options = |goal, options: &str| {
        count_to(goal).replace("secrets = false", &format!("secrets = false, options = {options}"))
    };
    let home = Home::new();
    let wide = "{ size = { default = 2, min = 1, max = 9 }, fog = { default = false }, \
                rain = { default = false } }";
    home.write("count.lua", with_options(2, wide));
    let server = Process::start(&mut home.server());
    let api = server.guest().await;
    let options = json!({"size": 9, "fog": true, "rain": true});
    let terms = json!({"game": "count", "seats": ["me", "me"], "options": options});
    let old = api.create(terms).await.unwrap();
    api.count_out(&old).await;

    let narrow = "{ size = { default = 3, min = 1, max = 5 }, fog = { default = false } }";
    home.write("count.lua", with_options(4, narrow));
    api.until_named("count", Some("To 4")).await;
    let next = api.get(&rematch(&api, &old).await).await.unwrap();
    assert_eq!(next["options"], json!({"size": 3, "fog": true}));
    let today = api.get("games/count").await.unwrap()["source_sha256"].take();
    assert_eq!(next["source_sha256"], today);
    assert_ne!(api.get(&old).await.unwrap()["source_sha256"], today);
}

#[tokio::test]
async fn a_node_with_no_folder_plays_a_match_from_the_database() {
    let (home, bare, database) = (Home::new(), Home::new(), Database::postgres().await);
    home.write("count.lua", count_to(2));
    let first = Process::start(home.server().env("RONDEL_DATABASE", database.url()));
    let mut command = bare.server();
    let second =
        Process::start(command.env_remove("RONDEL_GAMES").env("RONDEL_DATABASE", database.url()));
    let (host, guest) = (first.guest().await, second.guest().await);
    let path = host.create(json!({"game": "count", "seats": ["me", "open"]})).await.unwrap();
    drop(first);

    assert_eq!(guest.name_of("count").await, None);
    guest.post(&format!("{path}/join"), json!({})).await.unwrap();
    assert_eq!(host.at(&second).add_one(&path, 0).await["seq"], 1);
    let refusal = guest.get_anyhow(&format!("{path}/record")).await;
    assert_eq!(refusal["error"]["code"], "match_not_over");
    for route in ["", "/frame", "/frames", "/board"] {
        assert!(
            !guest.get(&format!("{path}{route}")).await.unwrap().to_string().contains("ipairs")
        );
    }
    assert_eq!(guest.add_one(&path, 1).await["seq"], 2);
    assert_eq!(guest.get(&format!("{path}/record")).await.unwrap()["ranks"], json!([2, 1]));

    let id = path.trim_start_matches("matches/");
    assert_eq!(database.number("SELECT COUNT(*) FROM sources").await, 1);
    bare.says(&format!("admin --database {} prune --match {id}", database.url()), true, &[]);
    assert_eq!(database.number("SELECT COUNT(*) FROM sources").await, 0);
}

#[tokio::test]
async fn a_client_cannot_choose_a_stored_script_as_a_board() {
    let (home, database) = (Home::new(), Database::sqlite());
    home.write("count.lua", count_to(3));
    home.write("other.lua", count_to(6));
    let server = Process::start(home.server().env("RONDEL_DATABASE", database.url()));
    let api = server.guest().await;
    api.alone_at("other").await;
    let hash: String = database.column("SELECT hex(sha256) FROM sources").await.remove(0);
    for game in ["count", "four", "tycoon"] {
        let terms = json!({"game": game, "board": format!("sha256:{hash}"), "seats": ["me", "me"]});
        assert_eq!(api.attempt("matches", terms).await["error"]["key"], "no_such_board");
    }
}

#[tokio::test]
async fn a_quick_match_is_rated_under_the_games_id_though_the_file_goes() {
    let home = Home::new();
    home.write("count.lua", count_to(2));
    let server = Process::start(&mut home.server());
    let mut players = Vec::new();
    for name in ["Ann", "Bob"] {
        let mut api = server.guest().await;
        let account = json!({"name": name, "password": "correct horse"});
        api.token = api.post("accounts", account).await.unwrap()["token"].as_str().unwrap().into();
        players.push(api);
    }
    let poll = async |who: usize| {
        let ticket = json!({"game": "count", "rated": true, "ticket": "t"});
        players[who].post("quick", ticket).await.unwrap()
    };
    poll(0).await;
    let matched = poll(1).await;
    let path = format!("matches/{}", matched["match"].as_str().unwrap());
    if matched["seat"] == 0 {
        players.reverse();
    }
    home.remove("count.lua");
    players[0].until_named("count", None).await;
    for (seq, api) in (0..).zip(&players) {
        assert_eq!(api.add_one(&path, seq).await["seq"], seq + 1);
    }
    let winner = players[1].get(&path).await.unwrap()["seats"][1]["player"].take();
    let profile = players[1].get(&format!("players/{}", winner.as_str().unwrap())).await.unwrap();
    assert_eq!(
        json!([profile["ratings"][0]["game"], profile["ratings"][0]["wins"]]),
        json!(["count", 1])
    );
    let refusal = players[0].attempt(&format!("{path}/rematch"), json!({})).await;
    assert!(refusal.to_string().contains("there is no game"), "{refusal}");
}

impl Api {
    async fn get_anyhow(&self, path: &str) -> Value {
        let request = self.http.get(format!("{}api/{path}", self.url));
        request.bearer_auth(&self.token).send().await.unwrap().json().await.unwrap()
    }
}
