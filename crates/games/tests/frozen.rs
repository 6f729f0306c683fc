//! The shipped library must hold the rules of every journal that was ever frozen.

use std::fs;

use rondel_engine::Record;

#[test]
fn every_frozen_journal_verifies_on_the_board_and_version_that_it_pins() {
    let library = rondel_games::library();
    for game in library.offered() {
        let folder = format!("{}/tests/frozen/{}", env!("CARGO_MANIFEST_DIR"), game.about().id);
        let mut versions = Vec::new();
        for file in fs::read_dir(folder).unwrap() {
            let path = file.unwrap().path();
            let record = Record::parse(&fs::read_to_string(&path).unwrap()).unwrap();
            record.verify(&library).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            versions.push(record.version);
        }
        assert!((1..=game.about().version).all(|version| versions.contains(&version)));
    }
}
