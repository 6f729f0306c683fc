//! Tests, checks, the balance report and records.

use reqwest::Method;
use serde_json::{Value, json};

use super::{COUNT, Studio, answer, place};
use crate::{run, until};

// It is what the studio writes for a game in Rust, and so shows that this compiles and passes.
include!("kept_test.rs");

impl Studio {
    async fn keep(&self, name: &str, from: usize) -> Result<Value, (u16, String)> {
        let test = json!({"name": name, "from": from, "fields": ["total", "wind"]});
        self.try_to(Method::POST, &format!("games/{}/tests", self.game), test).await
    }

    /// Returns its result.
    async fn finish(&self, kind: &str) -> Value {
        let path = format!("games/{}/jobs/{kind}", self.game);
        until("a job", async || self.get(&path).await["is_running"] == false).await;
        self.get(&path).await["result"].clone()
    }
}

#[tokio::test]
async fn a_kept_test_passes_until_the_rules_change_and_then_opens_at_its_move() {
    let studio = Studio::with_count();
    studio.play([1, 2]).await;
    studio.order(json!({"type": "set_dice", "results": [3, 4]})).await;
    studio.play([2, 2, 1, 1]).await;
    assert_eq!(studio.keep("all of \"it\"\n", 0).await.unwrap()["from"], 0);
    // After five moves the script is in the middle of its wait, which no position can say.
    assert_eq!(studio.keep("the end", 5).await.unwrap()["from"], 4);
    assert!(studio.keep("the end", 0).await.unwrap_err().1.contains("already"));
    let text = studio.read("count.test.lua");
    assert!(text.contains("position = { seat = 1, total = 7, wind = 3 },"), "{text}");
    let (is_ok, said) = run(&studio.path(""), &["game", "test", "count.lua"]);
    assert!(is_ok && said.contains("Tests: 2."), "{said}");

    studio.change("{ 1, 2 }", "state.total == 8 and { 2 } or { 1, 2 }").await;
    let tests = studio.get("games/count/tests").await["tests"].clone();
    assert!(tests[1]["failure"].as_str().unwrap().starts_with("step 2:"), "{tests}");
    studio
        .post("games/count/tests/open", json!({"file": "count.test.lua", "name": "the end"}))
        .await;
    let opened = &studio.look().await["position"];
    assert_eq!((&opened["at"], &opened["state"]["total"]), (&json!(1), &json!(8)));
}

#[tokio::test]
async fn a_test_begins_with_the_dice_that_its_position_shows() {
    let mut studio = Studio::with_count();
    studio.game = "race".to_owned();
    studio.post("games", json!({"name": "race", "as_folder": false})).await;
    studio
        .order(json!({"type": "start", "seats": 2, "options": {}, "seed": 9314, "dice": []}))
        .await;
    studio.bots_play(5, None).await;
    for name in ["a \"b\" \\", "t"] {
        let test = json!({"name": name, "from": 4, "fields": ["places"]});
        let kept = studio.post("games/race/tests", test).await;
        let text = studio.read("race.test.lua");
        let named = text.lines().nth(kept["place"]["line"].as_u64().unwrap() as usize - 1).unwrap();
        assert_eq!((&kept["from"], named.trim()), (&json!(4), &*format!("name = {name:?},")));
    }
}

#[tokio::test]
async fn a_test_is_added_to_a_file_however_that_ends() {
    let studio = Studio::with_count();
    studio.play([1]).await;
    let old = "{ name = 'old', expect = { waiting = { 1 } } }";
    for text in [
        format!("return {{ {old} }}"),
        format!("return {{\r\n  {old} -- a }}\r\n}}; -- the end }}\r\n"),
        format!("local tests = {{ {old} }}\nreturn tests\n"),
    ] {
        studio.write("count.test.lua", &text);
        studio.keep("new", 0).await.unwrap();
        let tests = studio.get("games/count/tests").await["tests"].clone();
        let verdicts =
            tests.as_array().unwrap().iter().map(|it| json!([it["name"], it["failure"]]));
        assert_eq!(Value::from_iter(verdicts), json!([["old", null], ["new", null]]), "{text}");
    }
    let odd = format!("return (function() return {{ {old} }} end)()");
    studio.write("count.test.lua", &odd);
    assert!(studio.keep("new", 0).await.unwrap_err().1.contains("does not end with its list"));
    assert_eq!(studio.read("count.test.lua"), odd);
}

#[tokio::test]
async fn a_game_in_rust_is_kept_as_a_scene_and_checked() {
    let mut studio = Studio::with_count();
    studio.game = "four".to_owned();
    studio.order(json!({"type": "start", "seats": 2, "options": {}, "seed": 7, "dice": []})).await;
    studio.order(json!({"type": "set_dice", "results": [6]})).await;
    studio.play([3, 3, 4].map(|column| json!({"type": "drop", "column": column}))).await;
    assert_eq!(studio.keep("Three discs", 0).await.unwrap()["code"], include_str!("kept_test.rs"));
    studio.post("games/four/jobs", json!({"type": "check"})).await;
    let result = studio.finish("check").await;
    assert!(result["summary"].as_str().unwrap().starts_with("No mistake"), "{result}");
}

#[tokio::test]
async fn a_failure_of_the_check_or_of_the_balance_games_opens_at_its_move() {
    let studio = Studio::with_count();
    studio.change("state.total = sum", "state.total = sum < 9 and sum or sum.x").await;
    let balance = json!({"type": "balance", "bots": ["random", "random"], "games": 3});
    for (kind, job) in [("check", json!({"type": "check"})), ("balance", balance)] {
        studio.order(json!({"type": "discard"})).await;
        studio.post("games/count/jobs", job).await;
        assert_eq!(studio.finish(kind).await["failures"][0]["can_open"], true);
        studio.post(&format!("games/count/jobs/{kind}/0"), Value::Null).await;
        let shown = studio.look().await;
        assert_eq!(shown["branch"]["stop"]["mistake"]["place"], place("= sum"), "{kind}");
        assert!(shown["position"]["state"]["total"].as_u64().unwrap() >= 7, "{kind}");
    }
}

#[tokio::test]
async fn the_balance_report_is_shown_while_search_plays_and_can_be_cancelled() {
    let studio = Studio::with_count();
    let job = json!({"type": "balance", "bots": ["random", "random"], "games": 40});
    studio.post("games/count/jobs", job).await;
    let path = "games/count/jobs/balance";
    until("a report", async || studio.get(path).await["result"]["report"].is_string()).await;
    assert_eq!(studio.get(path).await["is_running"], true);
    studio.try_to(Method::DELETE, path, Value::Null).await.unwrap();
    let report = studio.finish("balance").await["report"].as_str().unwrap().to_owned();
    assert!(report.contains("40 games") && report.contains("Wins by seat"));
}

#[tokio::test]
async fn any_record_opens_under_the_folders_game_or_else_its_own() {
    let mut studio = Studio::with_count();
    let arena = [
        "arena",
        "games/count.lua",
        "--bots",
        "random,random",
        "--games",
        "9",
        "--save-lost",
        "lost",
    ];
    assert!(run(studio.home.path(), &arena).0);
    let saved = studio.home.path().join("lost").read_dir().unwrap().next().unwrap().unwrap();
    let record = std::fs::read_to_string(saved.path()).unwrap();
    let open = async |studio: &Studio, text: String| {
        answer(studio.request(Method::POST, "records?title=lost.json").body(text)).await
    };
    assert!(open(&studio, COUNT.to_owned()).await.unwrap_err().1.contains("not a match record"));

    studio.change("total < 100", "total < 200").await;
    open(&studio, record.clone()).await.unwrap();
    assert_eq!(studio.look().await["position"]["ranks"], Value::Null);

    std::fs::remove_file(studio.path("count.lua")).unwrap();
    studio = studio.restart();
    open(&studio, record).await.unwrap();
    let shown = studio.look().await;
    assert!(shown["position"]["ranks"].is_array());
    assert_eq!(shown["rules"]["sources"]["count.lua"], COUNT);

    let played_on = include_str!("../../records/played-on.json").to_owned();
    studio.game = open(&studio, played_on).await.unwrap()["game"].as_str().unwrap().to_owned();
    let branch = &studio.look().await["branch"];
    assert_eq!((&branch["stop"], &branch["changed_from"]), (&Value::Null, &Value::Null));
}
