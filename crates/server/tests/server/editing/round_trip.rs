//! Exporting a board and importing it again loses nothing but comments.

use std::fs;

use rondel_server::{Scripts, judge_board, try_board};
use serde_json::{Value, json};

use super::random_boards::Maker;
use crate::harness::*;

/// `RONDEL_BOARD_SEEDS` asks for more.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("RONDEL_BOARD_SEEDS").map_or(24, |count| count.parse().unwrap())
}

fn to_toml(game: &str, document: &Value) -> String {
    fn pairs(table: &Value) -> Vec<String> {
        let pair = |(key, value)| format!("{} = {}", json!(key), inline(value));
        table.as_object().unwrap().iter().map(pair).collect()
    }
    fn inline(value: &Value) -> String {
        match value {
            Value::Object(_) => format!("{{ {} }}", pairs(value).join(", ")),
            Value::Array(all) => format!("[{}]", Vec::from_iter(all.iter().map(inline)).join(", ")),
            // As it stands, a no-break space would be read as an ordinary one.
            _ => value.to_string().replace('\u{a0}', "\\u00a0"),
        }
    }
    format!("game = \"{game}\"\n{}\n", pairs(document).join("\n"))
}

/// Imports a file, saves what the import gave, and exports that. Returns the document.
async fn assert_survives(server: &Server, player: &Client, game: &str, file: &str) -> Value {
    let mut verdict = player.check(game, file).await;
    assert_eq!(verdict["mistakes"], json!([]), "{file}");
    let written = to_toml(game, &verdict["document"]);
    let id = player.save(game, &written).await.unwrap();
    assert_eq!(player.source(game, &id).await.unwrap(), written);
    let from_file = server.library.read_board(game, file).unwrap().unwrap().board();
    assert_eq!(player.get(&format!("/games/{game}/boards/{id}")).await.unwrap(), from_file);
    verdict["document"].take()
}

async fn unlimited() -> Server {
    let mut server = Server::new().await;
    server.settings.rate_limits = false;
    server.restart().await;
    server
}

async fn any_board_survives(game: &str, make: fn(&mut Maker) -> Value) {
    let server = unlimited().await;
    let ada = server.player("Ada").await;
    for seed in seeds() {
        let made = make(&mut Maker::new(seed));
        let file = format!("# Seed {seed}\n{}", to_toml(game, &made));
        assert_eq!(assert_survives(&server, &ada, game, &file).await, made, "seed {seed}");
    }
}

#[tokio::test]
async fn any_valid_board_survives() {
    any_board_survives("tycoon", Maker::tycoon).await;
}

#[tokio::test]
async fn any_valid_map_survives() {
    any_board_survives("isle", Maker::isle).await;
}

#[tokio::test]
async fn the_shipped_boards_survive_and_so_do_those_that_records_have_pinned() {
    let server = unlimited().await;
    let ada = server.player("Ada").await;
    for game in ["tycoon", "isle"] {
        let boards = server.library.boards(game).into_iter();
        let mut files = Vec::from_iter(boards.map(|it| it.rules.source().unwrap().to_owned()));
        let folder = format!("{}/../games/tests/frozen/{game}", env!("CARGO_MANIFEST_DIR"));
        for record in fs::read_dir(folder).unwrap() {
            let record: Value =
                fs::read_to_string(record.unwrap().path()).unwrap().parse().unwrap();
            files.push(record["source"].as_str().unwrap().to_owned());
        }
        files.dedup();
        for file in files {
            assert_survives(&server, &ada, game, &file).await;
        }
    }
}

#[test]
fn bots_can_play_any_valid_board() {
    let library = library(&[]);
    for seed in seeds().step_by(3) {
        let mut maker = Maker::new(seed);
        for (game, made) in [("tycoon", maker.tycoon()), ("isle", maker.isle())] {
            let judged = judge_board(&library, game, &to_toml(game, &made), Scripts::Refused);
            let report = try_board(&*judged.unwrap().into_rules().unwrap(), 4, 1);
            assert!(report.is_ok(), "{game}, seed {seed}: {report:?}");
        }
    }
}
