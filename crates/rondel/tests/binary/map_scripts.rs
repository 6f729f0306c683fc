//! Maps with scripts in the host's hands: a kill, the folder, the log and the commands.

use std::fs::{self, File};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::isle::{answer, frames};
use crate::{Process, rondel, run};

/// Mei is on square 3, and the cave is 28 steps further by the causeway.
#[tokio::test]
async fn a_match_killed_in_a_question_and_in_a_quest_goes_on_to_pay_it() {
    let folder = TempDir::new().unwrap();
    let start = || Process::start(rondel(folder.path()).arg("--no-rate-limits"));
    let mut server = start();
    let mut api = server.guest().await;
    let practice = json!({"position": {"players": [{"square": 2}]}, "dice": vec![6; 30]});
    let terms = json!({
        "game": "isle", "board": "smugglers-cove", "seats": ["me", "me", "me"], "clock": null,
        "options": {"max_rounds": 8}, "practice": practice,
    });
    let path = api.create(terms).await.unwrap();
    let mut seen = Vec::new();
    for command in [Value::Null, json!({"type": "answer", "choice": 2}), Value::Null, Value::Null] {
        answer(&api, &path, command).await;
        seen = frames(&api, &path).await;
        drop(server);
        server = start();
        api.url = server.url.clone();
        assert_eq!(frames(&api, &path).await, seen);
    }
    let quests = |frames: &[Value]| frames[0]["view"]["scripted"]["quests"].clone();
    assert_eq!(quests(&seen)[0]["seat"], 0);

    while quests(&seen) != json!([]) {
        answer(&api, &path, Value::Null).await;
        seen = frames(&api, &path).await;
    }
    let events = api.get(&format!("{path}/frame")).await.unwrap()["events"].take();
    let paid = events.as_array().unwrap().iter().find(|it| it["reason"] == "script").unwrap();
    assert_eq!([&paid["to"], &paid["amount"]], [0, 300]);

    for seat in [1, 2] {
        api.post(&format!("{path}/resign"), json!({"seat": seat})).await.unwrap();
    }
    let record = api.get(&format!("{path}/record")).await.unwrap();
    fs::write(folder.path().join("record.json"), record.to_string()).unwrap();
    let (verified, text) = run(folder.path(), &["replay", "record.json", "--scripts", "2"]);
    let quest = "run_crate(1, 300) (owner character/mei) waits for seat 1 to pass 10,11";
    assert!(verified && text.contains(quest), "{text}");
}

#[tokio::test]
async fn a_failing_script_in_the_folder_is_reported_with_its_line_and_its_match_keeps_it() {
    let home = TempDir::new().unwrap();
    let (_, plain) = run(home.path(), &["board", "export", "isle", "lantern-bay"]);
    let script = "function on_morning()\n  pay(9, 1)\nend";
    let text = format!(
        "{plain}\n[[characters]]\nid = 'ann'\nname = 'Ann'\nat = [1, 8]\nscript = '''\n{script}'''\n"
    );
    let line = text.lines().position(|it| it.contains("pay(9")).unwrap() + 1;
    let file = home.path().join("boards/mine.toml");
    fs::create_dir(home.path().join("boards")).unwrap();
    fs::write(&file, text).unwrap();

    let (is_sound, report) = run(home.path(), &["board", "check", "boards"]);
    let expected = format!(
        "mine.toml:{line}: character/ann fails when bots play the map: pay: expected a seat"
    );
    assert!(!is_sound && report.contains(&expected), "{report}");

    let arena =
        ["arena", "isle", "--board", "boards/mine.toml", "--bots", "steady,steady", "--games", "2"];
    let (has_played, report) = run(home.path(), &arena);
    assert!(has_played && report.matches(&format!("line={line}")).count() == 1, "{report}");

    let start = || {
        let mut command = rondel(home.path());
        command.args(["--boards", "boards", "--log-format", "json", "--no-rate-limits"]);
        Process::start(command.stderr(File::create(home.path().join("log")).unwrap()))
    };
    let server = start();
    let mut api = server.guest().await;
    let terms =
        json!({"game": "isle", "board": "mine", "seats": ["me", "me", "me"], "clock": null});
    let path = api.create(terms).await.unwrap();
    while frames(&api, &path).await[0]["view"]["round"] != 2 {
        answer(&api, &path, Value::Null).await;
    }
    let seen = frames(&api, &path).await;
    assert_eq!(seen[0]["view"]["scripted"]["switched_off"], json!([0]));
    let log = fs::read_to_string(home.path().join("log")).unwrap();
    let warning = log.lines().find(|it| it.contains("switched off")).expect(&log);
    for part in ["character/ann", "Lantern Bay", "expected a seat", &format!("\"line\":{line}")] {
        assert!(warning.contains(part), "{warning}");
    }

    drop(server);
    fs::remove_file(file).unwrap();
    let server = start();
    api.url = server.url.clone();
    assert_eq!(frames(&api, &path).await, seen);
    answer(&api, &path, Value::Null).await;
}
