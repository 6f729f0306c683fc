//! The library of rules, and the fingerprints that notice when they change.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rondel_engine::*;

use crate::bids::{Bids, bid};
use crate::records::{library, record};
use crate::toy::{NUMBER, Number, PAUSE, Toy, resign, say, toy};
use crate::{A, B, C, assert_says, ids};

fn version(version: u32) -> Bids {
    Bids { revision: version - 1, premium: version - 1, ..Bids::default() }
}

fn from_source(source: &str) -> Bids {
    Bids { source: Some(source.into()), ..Bids::default() }
}

#[test]
fn the_highest_version_is_offered_and_old_matches_keep_theirs() {
    let library = Library::new();
    library.clone().add(version(1)).add(version(3)).add(toy!(|table| {})).add(version(2));
    let offered = library.offered();
    let offered = offered.iter().map(|game| (game.about().id.as_str(), game.about().version));
    assert_eq!(Vec::from_iter(offered), [("bids", 3), ("toy", 1)]);
    for number in 1..=3 {
        record(version(number)).verify(&library).unwrap();
    }
    assert_says(record(version(4)).verify(&library), "cannot play version 4 of \"bids\"");
}

#[test]
fn a_match_pins_its_source() {
    let library = library(from_source("old"));
    library.add(from_source("new"));
    assert_eq!(library.offered()[0].source(), Some("new"));
    assert_eq!(library.pinned("bids", 1, Some("old")).unwrap().source(), Some("old"));
    assert!(library.pinned("bids", 1, Some("other")).is_none());
    assert!(library.pinned("bids", 1, None).is_none());
}

#[test]
fn a_loader_rebuilds_pinned_rules_once_and_does_not_offer_them() {
    let (library, loads) = (Library::new(), Arc::new(AtomicU32::new(0)));
    let counter = loads.clone();
    library.add_loader(|_, _, _| -> Option<Bids> { panic!("a broken loader") });
    library.add_loader(|_, _, _| Some(from_source("not what was pinned")));
    library.add_loader(move |id, _, source| {
        counter.fetch_add(1, Relaxed);
        (id == "bids").then(|| from_source(source))
    });
    let record = record(from_source("a board"));
    record.verify(&library).unwrap();
    record.verify(&library).unwrap();
    assert_eq!((loads.load(Relaxed), library.offered().len()), (1, 0));
    assert!(library.pinned("bids", 2, Some("a board")).is_none());
    assert!(library.pinned("other", 1, Some("a board")).is_none());
}

#[test]
fn a_changed_rule_fails_at_the_entry_that_it_changes() {
    let changed = library(Bids { premium: 1, ..Bids::default() });
    // The third of three bids is the first entry to score.
    assert_says(record(Bids::default()).verify(&changed), "entry 3 does not replay: it leads to");
}

#[test]
fn a_new_view_field_or_checkpoint_changes_no_fingerprint() {
    let changed = Bids { shows_round: true, no_checkpoints: true, ..Bids::default() };
    record(Bids::default()).verify(&library(changed)).unwrap();
}

#[test]
fn fingerprints_leave_out_ids_and_seq() {
    let game =
        toy!(|table| { while table.ask_within(PAUSE, Asks::of(A, NUMBER)).await.is_ok() {} });
    let mut game = game.start();
    let opening = game.fingerprint();
    say(&mut game, A, 1);
    assert_eq!((ids(&game)[0], game.timer().unwrap().id), (Some(1), 1));
    assert_eq!(game.fingerprint(), opening);
}

#[test]
fn fingerprints_cover_what_the_engine_holds() {
    let flows: [Toy; 13] = [
        toy!(|table| { table.ask(A, NUMBER).await.ok() }),
        toy!(|table| { table.ask(B, NUMBER).await.ok() }),
        toy!(|table| { table.ask(A, Number("other", 0)).await.ok() }),
        toy!(|table| { table.ask(A, Number("number", 1)).await.ok() }),
        toy!(|table| { table.ask_all(A.into(), NUMBER).await.ok() }),
        toy!(|table| { table.ask_within(PAUSE, Asks::of(A, NUMBER)).await.ok() }),
        toy!(|table| { table.ask_within(PAUSE, Asks::none().optional(A, NUMBER)).await.ok() }),
        toy!(|table| { table.sleep(PAUSE).await.ok() }),
        toy!(|table| { table.sleep(2 * PAUSE).await.ok() }),
        toy!(|table| { table.dice().roll(6) }),
        toy!(|table| { table.dice().below(6) }),
        toy!(|table| { table.eliminate(C) }),
        toy!(|table| {}),
    ];
    let prints = flows.map(|flow| flow.start().fingerprint());
    assert_eq!(std::collections::BTreeSet::from(prints).len(), prints.len());
}

/// Stored journals hold these, so they may never change.
#[test]
fn the_engines_part_of_a_fingerprint_is_frozen() {
    let mut game = Bids::default().start(1, Practice::new(None, [4]));
    let mut prints = vec![game.fingerprint()];
    for input in [Input::Answer(A, bid(1)), Input::Leave(B), Input::Answer(C, bid(2))] {
        game.apply(input).unwrap();
        prints.push(game.fingerprint());
    }
    resign(&mut game, A);
    prints.push(game.fingerprint());
    let prints = Vec::from_iter(prints.iter().map(|print| format!("{print:016x}")));
    assert_eq!(
        prints.join(" "),
        "258075e0c51b8ea3 d1af40c529183de7 e64ebe17e4dc9a6c ef2b7cfa38805a4b 27f1974e4dc21fe4"
    );
}
