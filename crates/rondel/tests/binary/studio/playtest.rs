//! Other people at the ordinary table.

use reqwest::Method;
use serde_json::{Value, json};

use super::{COUNT, Studio, answer, http, place};
use crate::{Api, until};

impl Studio {
    pub(super) async fn playtester(&self) -> Api {
        let status = self.post("playtest", json!({"game": self.game})).await;
        let url = status["own_url"].as_str().unwrap().to_owned();
        let mut api = Api { http: http(), url, token: String::new() };
        let guest = api.post("players", json!({"name": "Ada"})).await.unwrap();
        api.token = guest["token"].as_str().unwrap().to_owned();
        api
    }
}

#[tokio::test]
async fn a_playtester_gets_one_game_and_nothing_of_the_studio() {
    let studio = Studio::with_count();
    studio.write("unannounced.lua", COUNT);
    let ada = studio.playtester().await;
    let games = ada.get("games").await.unwrap()["games"].clone();
    assert_eq!(Vec::from_iter(games.as_array().unwrap().iter().map(|it| &it["id"])), ["count"]);

    let (url, key) = studio.address();
    for path in ["api/file?path=count.lua", "api/folder"] {
        let there = http().get(format!("{}{path}", ada.url)).bearer_auth(key);
        let with_her_token = http().get(format!("{url}{path}")).bearer_auth(&ada.token);
        let from_her_page = http()
            .get(format!("{url}{path}"))
            .bearer_auth(key)
            .header("origin", ada.url.trim_end_matches('/'));
        let statuses =
            [answer(there).await, answer(with_her_token).await, answer(from_her_page).await];
        assert_eq!(statuses.map(|it| it.unwrap_err().0), [404, 401, 403], "{path}");
    }
    studio.try_to(Method::DELETE, "playtest", Value::Null).await.unwrap();
    assert!(ada.get("games").await.is_err());
}

#[tokio::test]
async fn a_match_that_broke_opens_in_the_studio_and_goes_on_when_it_is_mended() {
    let studio = Studio::with_count();
    studio.change("state.total = sum", "state.total = sum < 2 and sum or sum.x").await;
    let ada = studio.playtester().await;
    let path = ada.create(json!({"game": "count", "seats": ["me", "me"]})).await.unwrap();
    let (commands, add) = (format!("{path}/commands"), json!({"seat": 1, "ask": 1, "command": 2}));
    ada.post(&commands, json!({"seat": 0, "ask": 0, "command": 1})).await.unwrap();
    let breaking = http().post(format!("{}api/{commands}", ada.url)).bearer_auth(&ada.token);
    answer(breaking.json(&add)).await.unwrap_err();

    let listed = studio.get("playtest").await["matches"][0].clone();
    assert_eq!(listed["status"], "failed");
    studio.post(&format!("playtest/{}", listed["id"].as_str().unwrap()), Value::Null).await;
    assert_eq!(studio.look().await["branch"]["stop"]["mistake"]["place"], place("= sum"));

    assert_eq!(studio.change("", "").await["position"]["state"]["total"], 3);
    until("the mend", async || ada.get(&path).await.unwrap()["status"] == "playing").await;
    assert_eq!(ada.post(&commands, add).await.unwrap()["seq"], 2);
}
