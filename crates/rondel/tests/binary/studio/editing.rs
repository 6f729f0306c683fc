//! The folder and its files.

use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{COUNT, Studio, line_of};

#[tokio::test]
async fn a_save_that_has_not_seen_the_disk_changes_nothing() {
    let studio = Studio::with_count();
    let save = async |text: &str, base: &Value| {
        let body = json!({"path": "count.lua", "text": text, "base": base});
        studio.try_to(Method::PUT, "file", body).await
    };
    let seen = studio.get("file?path=count.lua").await["version"].clone();
    studio.write("count.lua", "\u{feff}-- from\r\n-- the disk\r\n");
    assert_eq!(save("-- new\n", &Value::Null).await.unwrap()["saved"], false);
    let refused = save("-- from the page\n", &seen).await.unwrap();
    assert_eq!(
        (&refused["saved"], &refused["file"]["text"]),
        (&json!(false), &json!("-- from\n-- the disk\n"))
    );

    let too_long = save(&"-".repeat(300_000), &refused["file"]["version"]).await.unwrap_err();
    assert!(too_long.1.contains("at most 256 KiB"), "{too_long:?}");
    assert_eq!(save("-- a\n-- b\n", &refused["file"]["version"]).await.unwrap()["saved"], true);
    assert_eq!(studio.read("count.lua"), "\u{feff}-- a\r\n-- b\r\n");
}

#[tokio::test]
async fn a_draft_is_checked_without_being_saved() {
    let studio = Studio::with_count();
    let check = async |from, to| {
        studio
            .post(
                "games/count/draft",
                json!({"path": "count.lua", "text": COUNT.replace(from, to)}),
            )
            .await
    };
    assert_eq!(check("", "").await, json!({"mistake": null, "unknown_names": []}));
    assert_eq!(check("= sum", "= = sum").await["mistake"]["place"]["line"], line_of("= sum"));
    let misspelt = check("takebacks", "take_backs").await;
    assert!(misspelt["mistake"]["message"].as_str().unwrap().contains("take_backs"), "{misspelt}");
    let unknown = check("local game = {", "local game = { rules = '𝄞' or nme,").await;
    assert_eq!(unknown["unknown_names"], json!([{"name": "nme", "from": 31}]));
    assert_eq!(check("local sum", "sum").await["unknown_names"], json!([]));
    assert_eq!(studio.read("count.lua"), COUNT);
}

#[tokio::test]
async fn an_empty_folder_gets_a_starter_and_a_change_ends_the_wait_for_its_listing() {
    let mut studio = Studio::on(TempDir::new().unwrap());
    let empty = studio.get("folder").await;
    assert!(empty["games"].as_array().unwrap().iter().all(|game| game["origin"] != "folder"));
    let new = json!({"name": "My Race", "from": null, "as_folder": true});
    let path = format!("folder?after={}", empty["stamp"].as_str().unwrap());
    let (listing, made) = tokio::join!(studio.get(&path), studio.post("games", new.clone()));
    assert_eq!(made["game"], "my-race");
    assert_eq!(listing["games"][0]["files"][0]["path"], "my-race/game.lua");
    assert!(
        studio.try_to(Method::POST, "games", new).await.unwrap_err().1.contains("there already")
    );
    studio.game = "my-race".to_owned();
    assert_eq!(studio.look().await["position"]["waiting"], json!([0]));
}
