//! The bodies, paths and queries of every route in the OpenAPI document.

use reqwest::Method;
use serde_json::{Value, json};

use super::damage::{NUMBERS, TEXTS, spoiled_thoroughly};
use super::samples::{Sample, sample};
use super::stage::{Stage, assert_blames_the_sender, assert_unchanged};
use crate::harness::{Client, list, send};

async fn operations(client: &Client, method: &str) -> Vec<(String, Value)> {
    let document = client.get("/openapi.json").await.unwrap();
    let paths = document["paths"].as_object().unwrap().iter();
    paths.filter_map(|(path, it)| Some((path.clone(), it.get(method)?.clone()))).collect()
}

async fn post(sample: &Sample, route: &str, body: Vec<u8>) -> Result<Value, Value> {
    let game = route.starts_with("/games/").then_some("isle");
    let path = route.replace("{id}", game.or(sample.id.as_deref()).unwrap_or_default());
    let request = sample.sender.request(Method::POST, &format!("/api{path}")).body(body);
    send(request).await.map_err(|refused| refused.error)
}

async fn throw_bodies(wanted: impl Fn(&str) -> bool, share: u32) {
    let mut stage = Stage::new().await;
    let routes = operations(&stage.ada, "post").await.into_iter();
    let routes = routes.filter(|(route, it)| it["requestBody"].is_object() && wanted(route));
    for (route, _) in routes {
        let is_match = route.starts_with("/matches");
        for nth in 0.. {
            let Some(mut scene) = sample(&stage, &route, nth).await else { break };
            let texts = spoiled_thoroughly(&scene.body, share).into_iter().map(String::into_bytes);
            let not_utf8 = scene
                .body
                .to_string()
                .bytes()
                .map(|it| if it == b'e' { 0xe9 } else { it })
                .collect();
            let mut before = stage.state(scene.id.as_deref().filter(|_| is_match)).await;
            for body in texts.chain([not_utf8]) {
                let input = format!("{route} {}", String::from_utf8_lossy(&body));
                match post(&scene, &route, body).await {
                    Err(error) => {
                        assert_blames_the_sender(&error, &input);
                        assert_unchanged(
                            &before,
                            &stage.state(scene.id.as_deref().filter(|_| is_match)).await,
                            &input,
                        );
                    }
                    Ok(reply) => {
                        if let Some(id) =
                            reply["id"].as_str().filter(|_| reply["status"] == "playing")
                        {
                            // Its clocks and bots would change the state.
                            _ = stage.ada.tell(id, "pause", json!({"paused": true})).await;
                        }
                        scene = sample(&stage, &route, nth).await.unwrap();
                        before = stage.state(scene.id.as_deref().filter(|_| is_match)).await;
                    }
                }
            }
            let sound = post(&scene, &route, scene.body.to_string().into_bytes()).await;
            assert!(sound.is_ok(), "the sample for {route} is refused: {sound:?}");
        }
    }
    stage.finish().await;
}

#[tokio::test]
async fn the_terms_of_a_match_are_accepted_or_change_nothing() {
    throw_bodies(|route| route == "/matches", 40).await;
}

#[tokio::test]
async fn a_body_for_a_match_is_obeyed_or_changes_nothing() {
    throw_bodies(|route| route.starts_with("/matches/"), 16).await;
}

#[tokio::test]
async fn a_body_about_a_player_is_obeyed_or_changes_nothing() {
    let others =
        |route: &str| ["/matches", "/games", "/tournaments"].map(|it| route.starts_with(it));
    throw_bodies(|route| !others(route).contains(&true), 16).await;
}

#[tokio::test]
async fn a_body_for_a_tournament_is_obeyed_or_changes_nothing() {
    throw_bodies(|route| route.starts_with("/tournaments"), 16).await;
}

#[tokio::test]
async fn a_body_with_a_board_is_obeyed_or_changes_nothing() {
    throw_bodies(|route| route.starts_with("/games"), 16).await;
}

#[tokio::test]
async fn no_path_or_query_breaks_a_read_or_changes_anything() {
    let mut stage = Stage::new().await;
    let id = stage.turn("four").await.id;
    let before = stage.state(Some(&id)).await;
    let escaped = |text: &str| text.bytes().map(|byte| format!("%{byte:02x}")).collect::<String>();
    let odd = NUMBERS.iter().chain(&TEXTS).map(|it| escaped(it)).chain(["%ff".to_owned()]);
    let odd: Vec<String> = odd.collect();
    for (route, operation) in operations(&stage.ada, "get").await {
        let sound = match route.split('/').nth(1) {
            Some("games") => "four",
            Some("players") => stage.ada.id.as_str().unwrap(),
            _ => &id,
        };
        for (parameter, value) in list(&operation["parameters"])
            .iter()
            .flat_map(|it| odd.iter().map(move |value| (it, value)))
        {
            let name = parameter["name"].as_str().unwrap();
            let path = match parameter["in"] == "path" {
                true => route.replace("{id}", value),
                false => format!("{}?{name}={value}", route.replace("{id}", sound)),
            };
            if let Err(refused) = stage.ada.get(&path).await {
                assert_blames_the_sender(&refused.error, &path);
            }
        }
    }
    assert_unchanged(&before, &stage.state(Some(&id)).await, "a read");
}
