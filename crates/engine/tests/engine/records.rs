//! Records that are sound, tampered with, or garbage.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rondel_engine::erased::erase;
use rondel_engine::*;
use serde_json::{Value, json};

use crate::bids::{Bids, bid};
use crate::{A, B, C, assert_says};

pub(crate) fn library(game: Bids) -> Library {
    Library::new().add(game).clone()
}

/// A short practice match with every kind of entry.
pub(crate) fn record(game: Bids) -> Record {
    let terms = Terms::<()>::new(3, Seed::from_number(1)).options(json!({"rounds": 1}));
    let (rules, terms) = (erase(game), terms.practice(Practice::new(None, [6])));
    let mut game = rules.clone().start(terms.clone()).unwrap();
    let pinned = (rules.about().id.as_str(), rules.about().version, rules.source());
    let names = ["Zoë", "\"quoted\"", "<b>"].map(String::from).into();
    let mut record = Record::new(pinned, terms, names, game.fingerprint().unwrap());
    for (seat, amount) in [(A, 1), (B, 2), (C, 3)] {
        let command = json!(bid(amount));
        game.apply(Input::Answer(seat, &command.to_string())).unwrap();
        record.push(Input::Answer(seat, command), game.fingerprint().unwrap());
    }
    game.apply(Input::Leave(B)).unwrap();
    record.push(Input::Leave(B), game.fingerprint().unwrap()).at = Some(1_700_000_000_000);
    game.apply(Input::Timer).unwrap();
    record.push(Input::Timer, game.fingerprint().unwrap()).author = Some("clock".into());
    record.ranks = Some(game.outcome().unwrap().ranks().to_vec());
    record
}

fn check(text: &str) -> Result<(), RecordError> {
    Record::parse(text)?.verify(&library(Bids::default()))
}

fn tampered(tamper: impl FnOnce(&mut Value)) -> Result<(), RecordError> {
    let mut json = json!(record(Bids::default()));
    tamper(&mut json);
    check(&json.to_string())
}

fn with(pointer: &str, value: Value) -> Result<(), RecordError> {
    tampered(|json| *json.pointer_mut(pointer).unwrap() = value)
}

fn entries(json: &mut Value) -> &mut Vec<Value> {
    json["entries"].as_array_mut().unwrap()
}

#[test]
fn a_record_survives_a_round_trip_and_verifies() {
    let record = record(Bids::default());
    let text = serde_json::to_string_pretty(&record).unwrap();
    assert_eq!(Record::parse(&text).unwrap(), record);
    check(&text).unwrap();
    check(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    tampered(|json| json["a_later_field"] = json!(1)).unwrap();
}

#[test]
fn an_abandoned_match_verifies_only_without_ranks() {
    assert_says(tampered(|json| entries(json).truncate(2)), "its entries lead to None");
    let abandoned = tampered(|json| {
        entries(json).truncate(2);
        json["ranks"] = Value::Null;
    });
    abandoned.unwrap();
}

#[test]
fn another_seed_is_caught_with_or_without_its_commitment() {
    let seed = Seed::from_number(2);
    assert_says(with("/seed", json!(hex::encode(seed.reveal()))), "does not match the commitment");
    assert_says(with("/seed", json!("abc")), "not 64 hex digits");
    let both = tampered(|json| {
        json["seed"] = json!(hex::encode(seed.reveal()));
        json["seed_sha256"] = json!(seed.commitment());
    });
    assert_says(both, "entry 0 does not replay");
}

#[test]
fn a_changed_entry_is_named() {
    assert_says(with("/entries/2/command/amount", json!(4)), "entry 3 does not replay: it leads");
    assert_says(with("/entries/1/command/amount", json!(10)), "entry 2 does not replay: the rules");
    assert_says(with("/entries/1/seat", json!(200)), "entry 2 does not replay: the rules refuse");
    assert_says(with("/entries/3/kind", json!("timer")), "entry 4 does not replay: its kind");
    assert_says(with("/entries/4/fingerprint", json!("0")), "entry 5 does not replay: it leads");
    assert_says(with("/entries/4/fingerprint", json!("é")), "entry 5 does not replay: its finger");
}

#[test]
fn a_changed_sealed_answer_shows_when_it_is_opened() {
    assert_says(with("/entries/0/command/amount", json!(4)), "entry 3 does not replay");
}

#[test]
fn entries_out_of_order_are_caught_even_if_renumbered() {
    assert_says(tampered(|json| entries(json).swap(0, 1)), "entry 2 is in its place");
    assert_says(tampered(|json| drop(entries(json).remove(3))), "entry 5 is in its place");
    let renumbered = tampered(|json| {
        entries(json).swap(0, 1);
        (json["entries"][0]["seq"], json["entries"][1]["seq"]) = (json!(1), json!(2));
    });
    assert_says(renumbered, "entry 1 does not replay: it leads");
    let extra = json!({"seq": 6, "kind": "timer", "fingerprint": "0"});
    assert_says(tampered(|json| entries(json).push(extra)), "the match is over");
}

#[test]
fn a_changed_result_or_terms_are_caught() {
    assert_says(with("/ranks", json!([1, 1, 1])), "claims ranks Some([1, 1, 1])");
    assert_says(with("/ranks", Value::Null), "claims ranks None");
    assert_says(with("/options/rounds", json!(2)), "entry 0 does not replay");
    assert_says(with("/practice/dice/0", json!(5)), "entry 3 does not replay");
    assert_says(with("/seats", json!([])), "takes 2 to 4 seats, not 0");
    assert_says(with("/game", json!("other")), "cannot play version 1 of \"other\"");
}

#[test]
fn another_format_or_hash_is_refused_by_name() {
    assert_says(check(r#"{"format": 2}"#), "has format 2, and this build reads format 1");
    assert_says(with("/fingerprint_hash", json!("md5")), "unknown fingerprint_hash \"md5\"");
    assert_says(with("/entries/1/seq", json!("two")), "entries[1].seq");
    let mut later = record(Bids::default());
    later.format = 2;
    assert_says(later.verify(&library(Bids::default())), "has format 2");
}

#[test]
fn every_truncation_and_deep_nesting_is_malformed() {
    let text = json!(record(Bids::default())).to_string();
    for (end, _) in text.char_indices() {
        assert_says(check(&text[..end]), "this is not a match record");
    }
    assert_says(check(&"[".repeat(100_000)), "this is not a match record");
}

/// Pointers to all that a replay reads, leaving out the labels that it does not.
fn checked_places() -> Vec<String> {
    let head = "format game version options options/rounds practice practice/dice seats seed \
                seed_sha256 fingerprint_hash opening ranks ranks/0 entries";
    let fields = ["", "/seq", "/kind", "/seat", "/command", "/command/amount", "/fingerprint"];
    let entries = (0..3).flat_map(|nth| fields.map(|field| format!("/entries/{nth}{field}")));
    head.split(' ').map(|place| format!("/{place}")).chain(entries).collect()
}

fn junk() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        prop_oneof![-2..300i64, any::<i64>()].prop_map(Value::from),
        any::<String>().prop_map(Value::from),
    ];
    leaf.prop_recursive(2, 8, 2, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            (any::<String>(), inner).prop_map(|(key, value)| json!({key: value})),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn garbage_is_an_error(text: String, json in junk()) {
        prop_assert!(check(&text).is_err() && check(&json.to_string()).is_err());
    }

    #[test]
    fn junk_in_any_checked_place_is_an_error(place in select(checked_places()), junk in junk()) {
        prop_assume!(json!(record(Bids::default())).pointer(&place) != Some(&junk));
        prop_assert!(with(&place, junk).is_err());
    }

    #[test]
    fn a_damaged_byte_never_verifies_as_another_match(place: Index, byte in 32..127u8) {
        let sound = record(Bids::default());
        let mut bytes = json!(sound).to_string().into_bytes();
        *place.get_mut(&mut bytes) = byte;
        let text = String::from_utf8_lossy(&bytes);
        if check(&text).is_ok() {
            let story = |record: Record| {
                let inputs = record.entries.into_iter().map(|it| (it.kind, it.seat, it.command));
                (record.seed.to_lowercase(), record.ranks, Vec::from_iter(inputs))
            };
            prop_assert_eq!(story(Record::parse(&text).unwrap()), story(sound));
        }
    }
}
