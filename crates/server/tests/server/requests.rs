//! Bad requests, and the files of the page.

use reqwest::Method;
use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn whatever_is_malformed_gets_the_protocols_error() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me"], json!({})).await;
    let raw = |body: Vec<u8>| send(ada.request(Method::POST, "/api/matches").body(body));

    raw(b"{".into()).await.refused_as(400, "bad_request", "not JSON");
    raw(br#"["four", ["me", "me"]]"#.into()).await.refused_as(400, "bad_request", "object");
    raw(b"{\"game\": \"\xff\"}".into()).await.refused_as(400, "bad_request", "not JSON");
    raw(format!(r#"{{"options":{}"#, "[".repeat(9000)).into()).await.refused_as(
        400,
        "bad_request",
        "",
    );
    raw(vec![b' '; 65 * 1024]).await.refused_as(413, "too_large", "65536");
    ada.get("/matches/7").await.refused_as(400, "bad_request", "UUID");
    ada.get(&format!("/matches/{id}/frame?seat=x")).await.refused_as(400, "bad_request", "seat");
    ada.get(&format!("/matches/{id}/frame?sat=0")).await.refused_as(400, "bad_request", "sat");
    ada.get("/ws").await.refused_as(400, "bad_request", "WebSocket");
    for path in ["", "/", "/nothing", "/players"] {
        ada.get(path).await.refused_as(404, "not_found", "no route GET");
    }
    ada.try_frame(&uuid::Uuid::new_v4().to_string(), None).await.refused_as(
        404,
        "not_found",
        "match",
    );
}

#[tokio::test]
async fn bad_terms_are_refused_by_name_and_create_nothing() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    for (field, value, cause) in [
        ("game", json!("go"), "\"go\"; try tycoon, isle, four"),
        ("seats", json!([]), "2 to 8 seats, not 0"),
        ("seats", json!(vec!["me"; 258]), "2 to 8 seats"),
        ("seats", json!(["me", "you"]), "seats[1]"),
        ("seats", json!(["me", "bot:wise"]), "\"wise\""),
        ("colour", json!("red"), "colour"),
        ("options", json!({"jackpots": true}), "jackpots"),
        ("options", json!({"jackpot": "yes"}), "jackpot"),
        ("options", json!({"max_rounds": 0}), "max_rounds"),
        ("clock", json!({"ask_seconds": 0}), "ask_seconds must be 1 to"),
        ("clock", json!({"ask_seconds": 5, "bank": 1}), "bank"),
        ("bot_pace_ms", json!(60_001), "bot_pace_ms"),
        ("join_code", json!(""), "join_code"),
        ("practice", json!({"dice": [7]}), "1 to 6, not 7"),
        ("practice", json!({"dice": vec![1; 10_001]}), "10000"),
        ("practice", json!({"position": {"turn": 2}}), "turn 2"),
    ] {
        let mut body = json!({"game": "tycoon", "seats": ["me", "me"]});
        body[field] = value;
        ada.post("/matches", body).await.refused_as(400, "bad_request", cause);
    }
    assert_eq!(ada.get("/players/me/matches").await.unwrap()["matches"], json!([]));
}

#[tokio::test]
async fn a_name_stays_text_within_its_limits() {
    let server = Server::new().await;
    let odd = "<b>'; DROP TABLE players; -- 张三 🎲";
    let guest = server.player(&format!("  {odd} ")).await;
    assert_eq!(guest.get("/players/me").await.unwrap(), json!({"id": guest.id, "name": odd}));
    let id = guest.create("four", &["me", "open"], json!({})).await;
    assert_eq!(each(list(&guest.summary(&id).await["seats"]), "name"), json!([odd, null]));

    for (name, cause) in
        [(" ", "1 to 40"), (&"é".repeat(41), "41"), ("a\nb", "U+000A"), ("a\u{202e}", "U+202E")]
    {
        guest.post("/players", json!({"name": name})).await.refused_as(400, "bad_request", cause);
    }
}

#[tokio::test]
async fn checks_run_in_the_protocols_order() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("four", &["me", "me"], json!({})).await;
    let nonsense = || json!({"type": "fly"});
    let mut stranger = server.spectator();
    stranger.answer(&id, 9, 9, nonsense()).await.refused_as(401, "unauthorized", "token");
    stranger.try_frame(&id, 0).await.refused_as(401, "unauthorized", "token");
    stranger.token = Some("guess".into());
    stranger.try_frame(&id, None).await.refused_as(401, "unauthorized", "no such token");
    bo.answer(&id, 0, 9, nonsense()).await.refused_as(403, "not_your_seat", "seat 0");
    ada.answer(&id, 9, 9, nonsense()).await.refused_as(403, "not_your_seat", "seat 9");
    ada.answer(&id, 0, 9, nonsense()).await.refused_as(409, "stale_ask", "id 9");
    ada.answer(&id, 0, 0, nonsense()).await.refused_as(422, "illegal_command", "fly");

    let before = ada.frame(&id, 0).await;
    let error = ada.answer(&id, 0, 0, drop_in(7)).await.refused_as(422, "illegal_command", "not 7");
    assert_eq!(
        (&error["key"], &error["params"]),
        (&json!("no_such_column"), &json!({"column": 7}))
    );
    assert_eq!(ada.frame(&id, 0).await, before);

    assert_eq!(ada.answer(&id, 0, 0, drop_in(3)).await.unwrap(), 1);
    assert_eq!(ada.resign(&id, 1).await.unwrap(), 2);
    bo.answer(&id, 0, 0, drop_in(3)).await.refused_as(403, "not_your_seat", "");
    assert_eq!(ada.answer(&id, 0, 0, drop_in(3)).await.unwrap(), 1);
    ada.answer(&id, 0, 0, nonsense()).await.refused_as(409, "match_over", "finished");
    ada.resign(&id, 0).await.refused_as(409, "match_over", "finished");
}

#[tokio::test]
async fn tokens_and_join_codes_are_stored_hashed() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    ada.create("four", &["me", "open"], json!({"join_code": "open sesame"})).await;
    let stored = async |query| server.database.column::<Vec<u8>>(query).await.remove(0);
    let token = stored("SELECT sha256 FROM tokens").await;
    let code = stored("SELECT join_code FROM matches").await;
    assert_eq!((token.len(), code.len()), (32, 32));
    assert_ne!(Some(hex::encode(token)), ada.token);
}

#[tokio::test]
async fn the_page_finds_its_root_from_any_path_and_its_files_are_cached() {
    let server = Server::new().await;
    let client = server.spectator();
    let get = async |path| {
        client.request(Method::GET, path).header("accept-encoding", "gzip").send().await.unwrap()
    };
    for (path, base) in
        [("/", "./"), ("/index.html", "./"), ("/m/abc", "./../"), ("/a/b/", "./../../")]
    {
        let page = get(path).await;
        assert!(page.headers()["content-security-policy"].to_str().unwrap().contains("'self'"));
        assert_eq!(page.headers()["cache-control"], "no-cache");
        assert!(
            page.text().await.unwrap().contains(&format!(r#"<base href="{base}" />"#)),
            "{path}"
        );
    }
    let script = get("/assets/app-1.js").await;
    assert_eq!(script.headers()["content-type"], "text/javascript");
    assert_eq!(script.headers()["content-encoding"], "gzip");
    assert!(script.headers()["cache-control"].to_str().unwrap().contains("immutable"));
    assert_eq!(get("/assets/app-0.js").await.status(), 404);
    assert_eq!(get("/api/games").await.headers()["cache-control"], "no-store");
}

#[tokio::test]
async fn a_request_whose_headers_never_finish_is_cut_off() {
    use tokio::io::AsyncReadExt;
    let headers = std::time::Duration::from_millis(200);
    let server = Server::with(rondel_server::Timing { headers, ..Default::default() }).await;
    let (mut slow, mut reply) = (server.spectator().dawdle().await, Vec::new());
    assert!(tokio::time::timeout(PATIENCE, slow.read_to_end(&mut reply)).await.is_ok());
}

#[tokio::test]
async fn a_bad_query_is_refused_in_plain_words() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me"], json!({})).await;
    for (path, cause) in [
        ("/matches?status=finished", "status"),
        ("/matches?status=waiting&before=soon", "before must be a whole number"),
        ("/matches?status=waiting&before=", "before must be a whole number"),
        (&format!("/matches/{id}/frame?seat=300"), "seat is out of range"),
        ("/games/four/leaderboard?bots=maybe", "bots must be true or false"),
    ] {
        let error = ada.get(path).await.refused_as(400, "bad_request", cause).to_string();
        assert!(
            ["deserialize", "variant", "digit"].iter().all(|it| !error.contains(it)),
            "{error}"
        );
    }
    ada.get("/matches?status=finished").await.refused_as(400, "bad_request", "waiting");
}
