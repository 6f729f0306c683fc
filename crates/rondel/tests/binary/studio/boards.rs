//! Board files, and the scripts that they carry.

use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::Studio;
use crate::until;

const BELL: &str = r#"
[[characters]]
id = "bell"
name = "The bell"
at = [0, 8]
script = '''
function on_start()
  while true do
    wait_days(1)
    local rung = (recall("rung") or 0) + 1
    remember("rung", rung)
    print("ding", rung)
  end
end
'''
"#;

impl Studio {
    /// A copy of the shipped map, with a character that counts the days.
    async fn with_map() -> (Self, String) {
        let mut studio = Self::on(TempDir::new().unwrap());
        let new = json!({"name": "My cove", "game": "isle", "from": "smugglers-cove"});
        studio.game = studio.post("boards", new).await["game"].as_str().unwrap().to_owned();
        let map = studio.read("my-cove.toml") + BELL;
        studio.write("my-cove.toml", &map);
        let start = json!({"type": "start", "seats": 2, "options": {}, "dice": [], "seed": 1});
        studio.order(start).await;
        (studio, map)
    }

    async fn save_map(&self, text: String) -> Value {
        self.write("my-cove.toml", text);
        self.look().await
    }
}

fn in_bell(line: u32) -> Value {
    json!({"file": "character/bell.lua", "line": line})
}

fn rung(shown: &Value) -> u64 {
    shown["position"]["state"]["values"]["character/bell"]["rung"].as_u64().unwrap()
}

#[tokio::test]
async fn a_script_is_debugged_and_its_match_goes_on_under_each_save() {
    let (mut studio, map) = Studio::with_map().await;
    let shown = studio.bots_play(30, None).await;
    let (days, scripts) = (rung(&shown), &shown["position"]["inspection"]["scripts"]);
    assert_eq!(scripts[0]["stack"][0]["place"], in_bell(3));
    assert_eq!(shown["rules"]["board"]["name"], "My cove");

    let saved = studio.save_map(map.replace("0) + 1", "0) + 10")).await;
    assert_eq!((&saved["position"]["at"], rung(&saved)), (&json!(30), 10 * days));

    let stop = &studio.save_map(map.replace("\", rung)", "\", rung.x)")).await["branch"]["stop"];
    assert_eq!((&stop["is_error"], &stop["mistake"]["place"]), (&json!(true), &in_bell(5)));
    let unsound = studio.save_map(map.replace("local rung =", "local rung ==")).await;
    assert_eq!(unsound["mistake"]["place"], in_bell(4));
    let judged =
        studio.post("boards/isle/check", json!({"source": studio.read("my-cove.toml")})).await;
    assert_eq!(judged["mistakes"][0]["path"], "characters.3.script");
    assert_eq!(studio.save_map(map).await["position"]["at"], 30);

    studio.breakpoints = json!([in_bell(5)]);
    let pause = &studio.bots_play(30, None).await["branch"]["pause"];
    let local = &pause["inspection"]["scripts"][0]["stack"][0]["locals"][0];
    assert_eq!(*local, json!({"name": "rung", "value": days + 1}));
    assert_eq!(pause["prints"][0]["text"], format!("ding {}", days + 1));
}

#[tokio::test]
async fn a_script_that_a_server_would_switch_off_fails_the_check() {
    let (studio, map) = Studio::with_map().await;
    studio.save_map(map.replace("\", rung)", "\", rung.x)")).await;
    studio.post("games/my-cove.toml/jobs", json!({"type": "check"})).await;
    let status = async || studio.get("games/my-cove.toml/jobs/check").await;
    until("the check", async || status().await["is_running"] == false).await;
    let cause = status().await["result"]["failures"][0]["cause"].to_string();
    assert!(cause.contains("character/bell.lua:5"), "{cause}");
}

#[tokio::test]
async fn only_boards_are_listed_and_one_stays_listed_with_a_mistake() {
    let (studio, map) = Studio::with_map().await;
    studio.write("Cargo.toml", "[package]\nname = \"game\"\n");
    let broken = studio.save_map(map.replacen("squares = [", "squares = = [", 1)).await;
    let line = map.lines().position(|line| line.starts_with("squares")).unwrap() + 1;
    assert_eq!(broken["mistake"]["place"], json!({"file": "my-cove.toml", "line": line}));
    let games = studio.get("folder").await["games"].as_array().unwrap().clone();
    let boards = Vec::from_iter(games.iter().filter(|it| it["origin"] == "board"));
    assert_eq!(Vec::from_iter(boards.iter().map(|it| &it["id"])), ["my-cove.toml"]);

    for (name, status) in [("my cove", 400), ("smugglers-cove", 400), ("../out", 403), ("a/b", 403)]
    {
        let new = json!({"name": name, "game": "isle", "from": "smugglers-cove"});
        assert_eq!(
            studio.try_to(Method::POST, "boards", new).await.unwrap_err().0,
            status,
            "{name}"
        );
    }
}

#[tokio::test]
async fn a_playtest_offers_the_board_alone_and_its_matches_open_under_the_file() {
    let (studio, map) = Studio::with_map().await;
    let ada = studio.playtester().await;
    let boards = ada.get("games/isle/boards").await.unwrap()["boards"].clone();
    assert_eq!((boards.as_array().unwrap().len(), &boards[0]["name"]), (1, &json!("My cove")));
    let table = ada.create(json!({"game": "isle", "seats": ["me", "me"]})).await.unwrap();

    studio.write("my-cove.toml", map.replace("The bell", "The gong"));
    let pinned = async || ada.get(&format!("{table}/board")).await.unwrap().to_string();
    until("the new board", async || pinned().await.contains("The gong")).await;
    let listed = async || studio.get("playtest").await["matches"][0].clone();
    let path = format!("playtest/{}", listed().await["id"].as_str().unwrap());
    assert_eq!(studio.post(&path, Value::Null).await["game"], "my-cove.toml");
}
