//! Options, positions, commands, boards and records, at the shipped games themselves.

use std::cell::Cell;
use std::sync::{Arc, Once};
use std::{fs, panic};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use rondel_engine::erased::{self, AnyGame, AnyMatch};
use rondel_engine::{Input, Record, Rejected, Seed, Terms};
use serde_json::{Value, json};

use super::damage::{NUMBERS, draw, nested_in_strings, spoiled, spoiled_thoroughly};

/// Each shipped game, with the records that it keeps frozen, and on their board.
pub(super) fn frozen() -> Vec<(Arc<dyn AnyGame>, Vec<Record>)> {
    let with_records = |game: Arc<dyn AnyGame>| {
        let (root, id) = (env!("CARGO_MANIFEST_DIR"), &game.about().id);
        let files = fs::read_dir(format!("{root}/../games/tests/frozen/{id}")).unwrap();
        let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        paths.sort();
        let read = |path| Record::parse(&fs::read_to_string(path).unwrap()).unwrap();
        let records: Vec<Record> = paths.into_iter().map(read).collect();
        (records[0].rules(&rondel_games::library()).unwrap(), records)
    };
    rondel_games::library().offered().into_iter().map(with_records).collect()
}

/// Counts the panics that the engine contains as well, which would pass for refusals.
#[track_caller]
fn without_panic<T>(input: &str, run: impl FnOnce() -> T) -> T {
    thread_local!(static PANICS: Cell<u32> = const { Cell::new(0) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            PANICS.set(PANICS.get() + 1);
            report(panic);
        }));
    });
    let result = panic::catch_unwind(panic::AssertUnwindSafe(run));
    assert_eq!(PANICS.take(), 0, "it panicked on {input:.3000}");
    result.unwrap()
}

/// Whether the terms are accepted. If they are, the game's quick bots play on from them.
fn is_playable(game: &Arc<dyn AnyGame>, terms: Terms<Value>) -> bool {
    let mut played = match game.clone().start(terms) {
        Ok(played) => played,
        Err(Rejected::Refused(_)) => return false,
        Err(other) => panic!("{other}"),
    };
    let bots: Vec<_> = game.bot_names().into_iter().filter(|it| !game.bot_is_slow(it)).collect();
    while played.outcome().is_none() && played.seq() < 60 {
        let Some(seat) = played.waiting().iter().next() else {
            played.apply(Input::Timer).unwrap();
            continue;
        };
        played.view(Some(seat)).unwrap();
        played.prompt(seat).unwrap();
        let command = played.bot_command(bots[seat.index() % bots.len()], seat).unwrap();
        played.apply(Input::Answer(seat, &command.expect("it must answer"))).unwrap();
    }
    true
}

/// A test in which everything is refused, or nothing is, has not reached far.
#[track_caller]
fn assert_both_kinds(accepted: &[bool]) {
    let count = accepted.iter().filter(|it| **it).count();
    println!("{count} of {} were accepted", accepted.len());
    assert!((1..90).contains(&(100 * count / accepted.len())));
}

#[test]
fn options_and_positions_are_refused_or_can_be_played() {
    for (game, records) in frozen() {
        let mut accepted = Vec::new();
        for record in records {
            let practice = json!(record.practice);
            let position = practice.get("position").cloned().unwrap_or(json!({}));
            let practice = json!({"position": position, "dice": [1, 6, 3, 3]});
            let sample = json!({"options": record.options, "practice": practice});
            for text in spoiled_thoroughly(&sample, 200) {
                let Ok(terms) = text.parse::<Value>() else { continue };
                let Ok(practice) = serde_json::from_value::<Option<_>>(terms["practice"].clone())
                else {
                    continue;
                };
                let terms = record.terms().unwrap().options(terms["options"].clone());
                accepted.push(without_panic(&text, || {
                    _ = game.full_options(&terms.options);
                    is_playable(&game, terms.practice(practice))
                }));
            }
        }
        assert_both_kinds(&accepted);
    }
}

fn replayed(game: &Arc<dyn AnyGame>, record: &Record, entries: usize) -> Box<dyn AnyMatch> {
    let opening = u64::from_str_radix(&record.opening, 16).unwrap();
    let mut played = erased::reopen(game.clone(), record.terms().unwrap(), opening).unwrap();
    for entry in &record.entries[..entries] {
        played.apply(entry.input().unwrap().map(String::as_str)).unwrap();
    }
    played
}

#[test]
fn a_command_is_played_or_changes_nothing() {
    for (game, records) in frozen() {
        let mut accepted = Vec::new();
        for record in &records {
            for (nth, entry) in record.entries.iter().enumerate() {
                // One that is a bare `type` has little to spoil.
                let has_fields = entry.command.as_object().is_some_and(|it| it.len() > 1);
                let Some(seat) = entry.seat.filter(|_| has_fields || nth % 8 == 0) else {
                    continue;
                };
                let state = |it: &dyn AnyMatch| {
                    format!(
                        "{:?}",
                        (it.seq(), it.fingerprint(), it.view(Some(seat)), it.prompt(seat))
                    )
                };
                let mut played = replayed(&game, record, nth);
                let before = state(&*played);
                for text in spoiled_thoroughly(&entry.command, 8) {
                    let result = without_panic(&text, || played.apply(Input::Answer(seat, &text)));
                    assert!(!matches!(result, Err(Rejected::Failed(_))), "{text}: {result:?}");
                    assert_eq!(state(&*played) == before, result.is_err(), "{text}: {result:?}");
                    if result.is_ok() {
                        played = replayed(&game, record, nth);
                    }
                    accepted.push(result.is_ok());
                }
            }
        }
        assert_both_kinds(&accepted);
    }
}

#[test]
fn a_record_is_refused_or_tells_of_the_same_match() {
    let library = rondel_games::library();
    let story = |record: &Record| {
        let prints = record.entries.iter().map(|entry| entry.fingerprint.clone());
        (record.game.clone(), record.seed.clone(), record.ranks.clone(), Vec::from_iter(prints))
    };
    for (_, records) in frozen() {
        let mut accepted = Vec::new();
        for sound in records {
            for text in spoiled(&json!(sound), 100) {
                let verified = without_panic(&text, || {
                    Record::parse(&text).and_then(|it| it.verify(&library).map(|()| it))
                });
                verified.iter().for_each(|record| assert_eq!(story(record), story(&sound)));
                accepted.push(verified.is_ok());
            }
        }
        assert_both_kinds(&accepted);
    }
    assert!(Record::parse(&nested_in_strings(200)).is_err());
}

/// A record brings its own board, as TOML.
#[test]
fn a_board_is_refused_or_can_be_played() {
    let (library, mut accepted) = (rondel_games::library(), Vec::new());
    for game in library.offered() {
        let (about, Some(source)) = (game.about(), game.source()) else { continue };
        let lines: Vec<&str> = source.lines().collect();
        let is_setting = |nth: &usize| {
            let key = lines[*nth].split_once(" = ").map(|(key, _)| key);
            key.is_some_and(|key| !["name", "text", "colour"].contains(&key))
        };
        let settings: Vec<usize> = (0..lines.len()).filter(is_setting).collect();
        let odd = [&NUMBERS[..], &["0", "2", "39", "40", "[]", r#""\u0000""#]].concat();
        let edit = (select(settings), prop::option::of(select(odd)), any::<Index>());
        for edits in draw(prop::collection::vec(edit, 1..3), 150) {
            let (mut changed, mut told) =
                (source.lines().map(String::from).collect::<Vec<_>>(), String::new());
            for (nth, value, other) in edits {
                let key = lines[nth].split_inclusive('=').next().unwrap();
                let alike: Vec<_> = lines.iter().filter(|line| line.starts_with(key)).collect();
                changed[nth] =
                    value.map_or(other.get(&alike).to_string(), |it| format!("{key} {it}"));
                told += &format!("line {}: {}; ", nth + 1, changed[nth]);
            }
            accepted.push(without_panic(&told, || {
                let loaded = library.pinned(&about.id, about.version, Some(&changed.join("\n")));
                loaded.is_some_and(|game| is_playable(&game, Terms::new(4, Seed::from_number(1))))
            }));
        }
    }
    assert_both_kinds(&accepted);
}
