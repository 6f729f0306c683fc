//! Every game in `shelf/`. A new folder joins these tests by being there.

mod words;

use std::path::{Path, PathBuf};
use std::process::Command;

use rondel_engine::bout::Bout;
use rondel_engine::{Seed, Terms};
use serde_json::{Value, json};

use words::Shown;

const BOUTS: usize = 3;

fn folder(id: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shelf").join(id)
}

/// The options for a match that is short, but has all the rules.
fn short(id: &str) -> Value {
    match id {
        "backgammon" => json!({"goal": 2}),
        "harbours" => json!({"goal": 7, "rounds": 8}),
        "hearts" => json!({"target": 30}),
        "ludo" => json!({"pawns": 2, "head_start": true}),
        _ => json!({}),
    }
}

/// Runs `test` on all the games at once, each on a thread that bears its id.
fn for_each_game(test: impl Fn(&str) + Sync) {
    let ids =
        folder("").read_dir().unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let ids = Vec::from_iter(ids);
    assert!(!ids.is_empty());
    std::thread::scope(|scope| {
        for id in &ids {
            std::thread::Builder::new().name(id.clone()).spawn_scoped(scope, || test(id)).unwrap();
        }
    });
}

fn expect_success(id: &str, command: &str, flags: &[&str]) {
    let home = tempfile::tempdir().unwrap();
    let mut rondel = Command::new(env!("CARGO_BIN_EXE_rondel"));
    rondel.current_dir(&home).args(["game", command]).arg(folder(id)).args(flags);
    let output = rondel.output().unwrap();
    let said = [output.stdout, output.stderr].concat();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&said));
}

#[test]
fn each_passes_its_rule_tests() {
    for_each_game(|id| expect_success(id, "test", &[]));
}

#[test]
fn each_passes_the_check() {
    for_each_game(|id| {
        expect_success(id, "check", &["--matches", "1", "--options", &short(id).to_string()]);
    });
}

/// One test, since the matches are most of the cost of both.
#[test]
fn steady_mostly_beats_random_and_all_that_is_shown_meanwhile_has_chinese() {
    let games = rondel::games();
    for_each_game(|id| {
        let rules = games.offered_as(id).unwrap();
        assert_eq!(rules.bot_names()[0], "steady", "it is the stand-in");
        let seats = *rules.about().seats.start();
        let (mut shown, mut wins) = (Shown::in_the_lobby(&*rules), 0);
        for number in 0..BOUTS {
            let (own, mut bots) = (number % usize::from(seats), vec!["random"; seats.into()]);
            bots[own] = "steady";
            let terms = Terms::<Value>::new(seats, Seed::from_number(number as u64));
            let terms = terms.options(rules.full_options(&short(id)).unwrap());
            let bout = Bout { bots: &bots, max_entries: 5_000, recorded: true };
            let played = rules.play_bout(terms, bout).unwrap();
            wins += usize::from(played.ranks[own] == 1);
            let record = played.record.unwrap();
            record.replay(rules.clone(), |game| shown.add_position(game, seats)).unwrap();
        }
        assert!(2 * wins > BOUTS, "steady won {wins} of {BOUTS}");
        let missing = shown.without_chinese(rules.texts());
        assert!(missing.is_empty(), "these have no Chinese: {missing:#?}");
    });
}
