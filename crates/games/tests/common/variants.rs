//! Checking that tests reach every variant of a game's wire types.

use std::collections::BTreeSet;
use std::fs;

use rondel_engine::{Game, Record};
use serde_json::{Value, json};

/// The values of `tag` in the schema of a tagged enum: all of its variants.
pub(crate) fn variants<T: schemars::JsonSchema>(tag: &str) -> BTreeSet<String> {
    let schema = json!(schemars::schema_for!(T));
    let name = |variant: &Value| variant["properties"][tag]["const"].as_str().unwrap().to_owned();
    schema["oneOf"].as_array().unwrap().iter().map(name).collect()
}

/// `elsewhere` has the commands and the events that other journals cover.
pub(crate) fn assert_journals_cover<G: Game>(folder: &str, elsewhere: [&[&str]; 2]) {
    let name = |value: &Value| value["type"].as_str().map(str::to_owned);
    let [mut commands, mut events] =
        elsewhere.map(|names| BTreeSet::from_iter(names.iter().map(|it| (*it).to_owned())));
    for file in fs::read_dir(folder).unwrap() {
        let record = Record::parse(&fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        commands.extend(record.entries.iter().filter_map(|entry| name(&entry.command)));
        let replayed = record.replay(record.rules(&rondel_games::library()).unwrap(), |game| {
            for event in game.events(None)? {
                events.extend(name(&serde_json::from_str(event.get()).unwrap()));
            }
            Ok(())
        });
        replayed.unwrap();
    }
    assert_eq!(commands, variants::<G::Command>("type"));
    assert_eq!(events, variants::<G::Event>("type"));
}
