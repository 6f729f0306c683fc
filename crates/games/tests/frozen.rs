//! The shipped library must hold the rules of every journal that was ever frozen.

use std::fs;

use rondel_engine::{Input, Record};

/// Each with its file's path.
fn records(game: &str) -> impl Iterator<Item = (String, Record)> + use<> {
    let folder = format!("{}/tests/frozen/{game}", env!("CARGO_MANIFEST_DIR"));
    fs::read_dir(folder).unwrap().map(|file| {
        let path = file.unwrap().path();
        (path.display().to_string(), Record::parse(&fs::read_to_string(path).unwrap()).unwrap())
    })
}

#[test]
fn every_frozen_journal_verifies_on_the_board_and_version_that_it_pins() {
    let library = rondel_games::library();
    for game in library.offered() {
        let mut versions = Vec::new();
        for (path, record) in records(&game.about().id) {
            record.verify(&library).unwrap_or_else(|error| panic!("{path}: {error}"));
            versions.push(record.version);
        }
        assert!((1..=game.about().version).all(|version| versions.contains(&version)));
    }
}

/// A clock that runs out plays the default.
#[test]
fn silence_from_any_ask_on_lets_the_match_finish() {
    for game in rondel_games::library().offered() {
        for (path, record) in records(&game.about().id) {
            let rules = record.rules(&rondel_games::library()).unwrap();
            for spoken in 0..record.entries.len() {
                let mut played = rules.clone().start(record.terms().unwrap()).unwrap();
                for entry in &record.entries[..spoken] {
                    played.apply(entry.input().unwrap().map(String::as_str)).unwrap();
                }
                while played.outcome().is_none() {
                    assert!(played.seq() < 5000, "{path} stalls after entry {spoken}");
                    let seat = played.waiting().iter().next();
                    let default = seat.and_then(|seat| played.default_command(seat).unwrap());
                    let answer = seat.zip(default.as_deref());
                    let input = answer.map_or(Input::Timer, |(seat, it)| Input::Answer(seat, it));
                    played.apply(input).unwrap_or_else(|error| panic!("{path}, {spoken}: {error}"));
                }
            }
        }
    }
}
