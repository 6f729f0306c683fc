//! Isle's scripts and chains of reactions, through a kill and in `rondel replay`.

use std::sync::Arc;

use rondel_engine::{Input, Match, Record, Seat};
use rondel_games::isle::Isle;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Api, Process, rondel, said};

/// Two spirits ride and two roam, and seats 0 and 1 can mirror a levy three times between them.
async fn create(api: &Api) -> String {
    let position = json!({
        "players": [{"cards": ["levy", "mirror", "boom"]}, {"cards": ["mirror", "mirror"]}],
        "spirits": [{"spirit": "want", "host": 0}, {"spirit": "mason", "host": 2},
                    {"spirit": "plenty", "square": 9}, {"spirit": "gale", "square": 11}],
    });
    let terms = json!({
        "game": "isle", "seats": ["me", "me", "me"], "clock": null,
        "options": {"max_rounds": 9}, "practice": {"position": position, "dice": vec![1; 27]},
    });
    api.create(terms).await.unwrap()
}

pub(crate) async fn frames(api: &Api, path: &str) -> Vec<Value> {
    let mut frames = Vec::new();
    for seat in 0..3 {
        let frame = api.get(&format!("{path}/frame?seat={seat}")).await.unwrap();
        frames.push(json!({"seq": frame["seq"], "view": frame["view"], "ask": frame["ask"]}));
    }
    frames
}

/// Null is the default.
pub(crate) async fn answer(api: &Api, path: &str, command: Value) {
    let seat = api.get(&format!("{path}/frame")).await.unwrap()["waiting"][0].take();
    let mut ask = api.get(&format!("{path}/frame?seat={seat}")).await.unwrap()["ask"].take();
    let command = if command.is_null() { ask["default"].take() } else { command };
    let answer = json!({"seat": seat, "ask": ask["id"], "command": command});
    api.post(&format!("{path}/commands"), answer).await.unwrap();
}

#[tokio::test]
async fn a_match_killed_in_a_chain_of_reactions_with_spirits_afoot_resumes_identically() {
    let folder = TempDir::new().unwrap();
    let mut server = Process::start(rondel(folder.path()).arg("--no-rate-limits"));
    let mut api = server.guest().await;
    let path = create(&api).await;
    let mut seen = frames(&api, &path).await;
    // By the third day the scripts are in mid-course, with inputs to replay.
    while seen[0]["view"]["round"] != 3 {
        answer(&api, &path, Value::Null).await;
        seen = frames(&api, &path).await;
    }

    let mirror = json!({"type": "play", "card": "mirror"});
    let levy = json!({"type": "play", "card": "levy", "on": {"seat": 1}});
    for (mirrors, command) in [levy, mirror.clone(), mirror.clone(), mirror].into_iter().enumerate()
    {
        answer(&api, &path, command).await;
        seen = frames(&api, &path).await;
        assert_eq!(seen[0]["view"]["attack"]["mirrors"], mirrors);
        drop(server);
        server = Process::start(rondel(folder.path()).arg("--no-rate-limits"));
        api.url = server.url.clone();
        assert_eq!(frames(&api, &path).await, seen);
    }
    let spirits = &seen[0]["view"]["spirits"];
    assert!(spirits[1]["host"] == 0 && spirits[0]["square"].is_u64(), "{spirits}");

    let mut history = vec![seen];
    while history.last().unwrap().iter().any(|frame| !frame["ask"].is_null()) {
        answer(&api, &path, Value::Null).await;
        history.push(frames(&api, &path).await);
    }
    let cash = |nth: usize| history[nth][0]["view"]["players"][1]["cash"].as_i64();
    assert!(cash(1) > cash(0), "the levy lands on the seat that played it");

    // The same inputs, in one coroutine that is never stopped.
    let record = api.get(&format!("{path}/record")).await.unwrap();
    let record = Record::parse(&record.to_string()).unwrap();
    let (terms, isle) = (record.terms().unwrap(), Isle::on_map(record.source.as_ref().unwrap()));
    let options = serde_json::from_value(terms.options.clone()).unwrap();
    let mut calm = Match::start(Arc::new(isle.unwrap()), terms.options(options)).unwrap();
    let mut history = history.into_iter().peekable();
    for entry in &record.entries {
        let command = serde_json::from_value(entry.command.clone()).unwrap();
        let seq = calm.apply(Input::Answer(entry.seat.unwrap(), command)).unwrap();
        assert_eq!(format!("{:016x}", calm.fingerprint()), entry.fingerprint);
        for (seat, frame) in
            (0..).zip(history.next_if(|it| it[0]["seq"] == seq).unwrap_or_default())
        {
            assert_eq!(frame["view"], json!(calm.view(Some(Seat::new(seat)))), "entry {seq}");
        }
    }
    assert_eq!(history.next(), None);
    assert_eq!(calm.outcome().unwrap().ranks(), record.ranks.unwrap());
}

#[tokio::test]
async fn replay_lists_the_scripts_at_an_entry_with_what_each_waits_for() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(&mut rondel(folder.path()));
    let api = server.guest().await;
    let path = create(&api).await;
    for seat in [0, 1] {
        api.post(&format!("{path}/resign"), json!({"seat": seat})).await.unwrap();
    }
    let record = api.get(&format!("{path}/record")).await.unwrap();
    std::fs::write(folder.path().join("record.json"), record.to_string()).unwrap();
    let list = |entry| {
        let output =
            rondel(folder.path()).args(["replay", "record.json", "--scripts", entry]).output();
        output.map(|output| (output.status.success(), said(&output))).unwrap()
    };
    let want = |text: &str| text.lines().find(|it| it.contains("Spirit(Want")).unwrap().to_owned();

    let (verified, text) = list("0");
    assert!(verified && text.contains("Scripts after entry 0: 12"), "{text}");
    assert!(text.contains("Pedlar (owner Wanderers) waits for 2 ticks"), "{text}");
    assert!(want(&text).ends_with("waits for TurnEnded(Seat(0)) or a message"), "{text}");
    let (_, text) = list("1");
    assert!(want(&text).ends_with("waits for 3 ticks"), "{text}");
    let (verified, text) = list("3");
    assert!(!verified && text.contains("has no entry 3: its last is 2"), "{text}");
}
