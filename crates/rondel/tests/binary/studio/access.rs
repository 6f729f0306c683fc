//! The studio answers only on loopback, only its own page, and only within its folder.

use std::fs;

use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{COUNT, Studio, answer, http};
use crate::{Process, rondel, run};

#[test]
fn it_listens_only_on_loopback() {
    let home = TempDir::new().unwrap();
    let (is_ok, said) = run(home.path(), &["studio", "--listen", "0.0.0.0:0"]);
    assert!(!is_ok && said.contains("only on a loopback address"), "{said}");
}

#[tokio::test]
async fn another_origin_another_name_and_a_wrong_key_are_refused() {
    let studio = Studio::with_count();
    let (url, key) = studio.address();
    let own = url.trim_end_matches('/');
    let port = own.rsplit(':').next().unwrap();
    let save = || {
        let body = json!({"path": "new.lua", "text": "return 1", "base": null});
        http().put(format!("{url}api/file")).json(&body)
    };
    for origin in
        ["https://example.org", "http://127.0.0.1:1", "null", &format!("https://127.0.0.1:{port}")]
    {
        let refusal = answer(save().bearer_auth(key).header("origin", origin)).await.unwrap_err();
        assert_eq!(refusal.0, 403, "{origin}");
    }
    let rebound = format!("example.org:{port}");
    let request = save().bearer_auth(key).header("host", &rebound);
    assert_eq!(
        answer(request.header("origin", format!("http://{rebound}"))).await.unwrap_err().0,
        403
    );
    assert_eq!(answer(http().get(url).header("host", &rebound)).await.unwrap_err().0, 403);
    for request in [save(), save().bearer_auth(""), save().bearer_auth("0".repeat(key.len()))] {
        assert_eq!(answer(request).await.unwrap_err().0, 401);
    }
    assert!(!studio.path("new.lua").exists());

    answer(save().bearer_auth(key).header("origin", own)).await.unwrap();
    assert_eq!(studio.read("new.lua"), "return 1");
    let key = key.to_owned();
    assert_ne!(studio.restart().address().1, key);
}

#[tokio::test]
async fn a_path_outside_the_folder_is_refused() {
    let studio = Studio::with_count();
    let outside = studio.home.path().join("secret.lua");
    fs::write(&outside, COUNT).unwrap();
    studio.write("notes.txt", "mine");
    let mut paths = vec!["../secret.lua", "a/../../secret.lua", "..\\secret.lua", "notes.txt", ""];
    paths.extend([".rondel/x.lua", ".git/hooks/x.lua", outside.to_str().unwrap()]);
    #[cfg(unix)]
    {
        use std::os::unix::fs::symlink;
        symlink(&outside, studio.path("linked.lua")).unwrap();
        symlink(studio.home.path(), studio.path("up")).unwrap();
        symlink(studio.home.path().join("absent.lua"), studio.path("dangling.lua")).unwrap();
        symlink(studio.path("notes.txt"), studio.path("notes.lua")).unwrap();
        paths.extend(["linked.lua", "up/secret.lua", "up/new.lua", "dangling.lua", "notes.lua"]);
        let look = json!({"order": {"type": "look"}});
        let shown = studio.post("games/linked/match", look).await;
        assert!(shown["mistake"]["message"].as_str().unwrap().contains("link out of"), "{shown}");
        assert_eq!(shown["rules"], Value::Null);
    }
    for path in paths {
        let query: String = url::form_urlencoded::byte_serialize(path.as_bytes()).collect();
        let read = answer(studio.request(Method::GET, &format!("file?path={query}"))).await;
        let save = json!({"path": path, "text": "gone", "base": null});
        let written = studio.try_to(Method::PUT, "file", save).await;
        assert_eq!((read.unwrap_err().0, written.unwrap_err().0), (403, 403), "{path}");
    }
    let game = json!({"name": "../out", "from": null, "as_folder": false});
    assert_eq!(studio.try_to(Method::POST, "games", game).await.unwrap_err().0, 400);
    assert_eq!(fs::read_to_string(&outside).unwrap(), COUNT);
    assert_eq!(fs::read_dir(studio.home.path()).unwrap().count(), 2);
}

#[tokio::test]
async fn an_ordinary_server_has_none_of_its_routes_and_none_of_its_page() {
    let studio = Studio::with_count();
    let server = Process::start(&mut rondel(studio.home.path()));
    for path in ["api/folder?after=", "api/annotations", "api/playtest"] {
        let refusal = answer(http().get(format!("{}{path}", server.url))).await.unwrap_err();
        assert_eq!(refusal.0, 404, "{path}");
    }
    let (url, _) = studio.address();
    let page = http().get(url).send().await.unwrap().text().await.unwrap();
    let script = page.split("src=\"./").nth(1).unwrap().split('"').next().unwrap();
    let status =
        async |root: &str| http().get(format!("{root}{script}")).send().await.unwrap().status();
    assert_eq!((status(url).await.as_u16(), status(&server.url).await.as_u16()), (200, 404));
}

#[tokio::test]
async fn a_game_cannot_reach_the_debug_library() {
    let studio = Studio::with_count();
    let probe =
        "print(type(debug), type(_G.debug), type(getmetatable('')), pcall(require, 'debug'))";
    studio.change("local sum = state.total + amount", &format!("local sum = 1 {probe}")).await;
    let printed = &studio.play([1]).await["branch"]["steps"][1]["prints"][0]["text"];
    assert!(printed.as_str().unwrap().starts_with("nil nil nil false"), "{printed}");
}
