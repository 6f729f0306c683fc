use std::process::Stdio;

use serde_json::{Value, json};

use crate::Desk;
use crate::unix::{Running, line_in};

fn lost_game(desk: &Desk) -> Value {
    let options = r#"--options '{"max_rounds": 8}'"#;
    desk.result(&format!(
        "tycoon --bots random,steady,steady --games 9 {options} --save-lost lost"
    ));
    desk.records("lost").remove(0)
}

/// The summary and the record that the server has at the address which the browser is given.
async fn show(desk: &Desk, record: &Value) -> (Value, Value) {
    std::fs::write(desk.path("record.json"), record.to_string()).unwrap();
    let mut command = desk.rondel("replay record.json --open");
    command.env("BROWSER", "sh -c 'echo $0 > opened'").stdout(Stdio::piped());
    let mut replay = Running(Some(command.spawn().unwrap()));
    let address = line_in(&desk.path("opened"));
    assert!(address.starts_with("http://127.0.0.1:") && address.ends_with("?at=0"), "{address}");

    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let get = async |url: &str| http.get(url).send().await.unwrap().text().await.unwrap();
    assert!(get(&address).await.contains("<base "));
    let api = address.replace("/m/", "/api/matches/").replace("?at=0", "");
    let (summary, served) = (get(&api).await, get(&format!("{api}/record")).await);
    let frame: Value = get(&format!("{api}/frame")).await.parse().unwrap();
    assert_eq!(frame["seq"], record["entries"].as_array().unwrap().len());

    let output = replay.interrupt().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && said.contains("Verified") && said.contains(&address));
    assert!(desk.files("tmp").is_empty());
    (summary.parse().unwrap(), served.parse().unwrap())
}

#[tokio::test]
async fn a_record_is_served_as_the_match_that_it_was() {
    let desk = Desk::new();
    let record = lost_game(&desk);
    let (summary, served) = show(&desk, &record).await;
    assert_eq!(summary["status"], "finished");
    for field in ["seats", "seed", "options", "source", "ranks"] {
        assert_eq!(served[field], record[field]);
    }
    let moves = |record: &Value| -> Vec<_> {
        let entries = record["entries"].as_array().unwrap().iter();
        entries.map(|it| json!([it["command"], it["author"], it["fingerprint"]])).collect()
    };
    assert_eq!(moves(&served), moves(&record));
}

#[tokio::test]
async fn an_abandoned_match_with_unfit_names_is_shown_too() {
    let desk = Desk::new();
    let mut record = lost_game(&desk);
    record["entries"].as_array_mut().unwrap().truncate(5);
    (record["ranks"], record["seats"]) = (Value::Null, json!(["", "a\nb", "x".repeat(99)]));
    let (summary, served) = show(&desk, &record).await;
    assert_eq!(summary["status"], "abandoned");
    assert_eq!(served["seats"], json!(["?", "?", "x".repeat(40)]));
}

#[test]
fn a_record_that_does_not_verify_is_not_shown() {
    let desk = Desk::new();
    let mut record = lost_game(&desk);
    record["ranks"] = json!([1, 1, 1]);
    std::fs::write(desk.path("record.json"), record.to_string()).unwrap();
    let output = desk.rondel("replay record.json --open").output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("claims ranks"));
    assert!(!String::from_utf8_lossy(&output.stdout).contains("http://"));
}
