//! A ring of quiet squares in one row, on which a test puts its scripts. Square 3 is `"3,0"`.

use std::sync::Arc;

use rondel::map_scripts;
use rondel_engine::testkit::{self, TestMatch};
use rondel_engine::{Match, Seat};
use rondel_games::isle::{Event, Isle};
use serde_json::{Value, json};

pub(crate) type Scene = testkit::Scene<Isle>;
pub(crate) type Table = TestMatch<Isle>;

/// It stands on square 3.
pub(crate) const ANN: &str = "character/ann";
/// Its plots are squares 1 and 2, at 100 each.
pub(crate) const QUAY: &str = "street/quay";
pub(crate) const CASH: i64 = 1000;
/// From here on, the road is all parks for longer than any test walks.
const QUIET: u8 = 8;

/// Each script is given with its object's name.
pub(crate) fn map(scripts: &[(&str, &str)]) -> String {
    let script = |object: &str| {
        let found = scripts.iter().find(|it| it.0 == object);
        found.map(|(_, text)| format!("script = '''\n{text}'''\n")).unwrap_or_default()
    };
    let mut text = String::from("game = 'isle'\nname = 'Ring'\n");
    text += &format!("[[streets]]\nid = 'quay'\nname = 'Quay'\nprice = 100\n{}", script(QUAY));
    for column in 0..48 {
        let what = match column {
            0 => "kind = 'harbour'",
            1 | 2 => "street = 'quay'",
            30 => "kind = 'hospital'",
            31 => "kind = 'market'",
            32 => "kind = 'cave'",
            33 => "kind = 'bank'",
            34 => "kind = 'shop'",
            _ => "kind = 'park'",
        };
        let own = script(&format!("square/{column},0"));
        text += &format!("[[squares]]\nat = [{column}, 0]\n{what}\n{own}");
    }
    for (object, _) in scripts {
        if let Some(id) = object.strip_prefix("character/") {
            text += &format!("[[characters]]\nid = '{id}'\nname = '{id}'\nat = [3, 0]\n");
            text += &script(object);
        }
    }
    text
}

/// Three seats with [`CASH`] and nothing else. Seat 0 is on the harbour, and every die shows 1.
pub(crate) fn scene_of(isle: Isle) -> Scene {
    let player = |square| json!({"square": square, "cash": CASH, "points": 0, "cards": []});
    let spirits = ["plenty", "want", "mason", "gale"].map(|it| json!({"spirit": it, "square": 33}));
    let position =
        json!({"players": [player(0), player(QUIET), player(QUIET)], "spirits": spirits});
    let scene = Scene::new(Arc::new(isle), 3).position(position).dice(&[1; 60]);
    // With so much to begin with, the price index never rises.
    scene.option("start_cash", 1_000_000).notation(notation).invariant(cash_has_its_events)
}

#[track_caller]
pub(crate) fn scene(scripts: &[(&str, &str)]) -> Scene {
    scene_of(map_scripts::isle(&map(scripts), None).unwrap())
}

/// The same, with seat 0 one step short of [`ANN`].
#[track_caller]
pub(crate) fn meeting(script: &str) -> Scene {
    scene(&[(ANN, script)]).set("players/0/square", 2)
}

pub(crate) fn notation(words: &[&str]) -> Value {
    let number = |word: &str| word.parse::<u8>().unwrap();
    match *words {
        ["roll"] => json!({"type": "roll", "dice": 1}),
        ["answer", choice] => json!({"type": "answer", "choice": number(choice)}),
        ["go", to] => json!({"type": "go", "to": number(to)}),
        [kind] => json!({"type": kind}),
        _ => panic!("{words:?} is no command"),
    }
}

pub(crate) fn cash_has_its_events(before: &Match<Isle>, after: &Match<Isle>) {
    let mut expected = cash_in(before);
    for event in after.events(None) {
        if let Event::Paid { from, to, amount, .. } = *event {
            from.into_iter().for_each(|seat| expected[seat.index()] -= amount);
            to.into_iter().for_each(|seat| expected[seat.index()] += amount);
            assert!(amount > 0 && expected.iter().all(|cash| *cash >= 0), "{event:?}");
        }
    }
    assert_eq!(cash_in(after), expected);
}

pub(crate) fn cash_in(game: &Match<Isle>) -> Vec<i64> {
    game.state().players.values().map(|player| player.cash).collect()
}

/// The scripts' deeds of one type, in the last call that played.
pub(crate) fn deeds(table: &Table, kind: &str) -> Vec<Value> {
    let all = table.events("script").into_iter().map(|event| event["deed"].clone());
    all.filter(|deed| deed["type"] == kind).collect()
}

/// What the scripts said in the last call that played.
pub(crate) fn said(table: &Table) -> Vec<String> {
    let text = |deed: Value| deed["words"]["text"].as_str().unwrap().to_owned();
    deeds(table, "said").into_iter().map(text).collect()
}

/// Each as `FILE:LINE: MESSAGE`.
pub(crate) fn failures(table: &Table) -> Vec<String> {
    let all = map_scripts::failures(table.game.state()).into_iter();
    all.map(|it| format!("{}:{}: {}", it.place.file, it.place.line, it.message)).collect()
}

/// Plays defaults until the first ask of that day.
pub(crate) fn to_day(table: Table, day: u16) -> Table {
    table.play_defaults_until(|table| table.game.state().round >= day)
}

pub(crate) fn seat(number: u8) -> Seat {
    Seat::new(number)
}
