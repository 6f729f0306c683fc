//! A game's boards in the library, and what the library lets go of.

use std::sync::Arc;

use rondel_engine::*;

use crate::bids::Bids;
use crate::records::record;

fn on(source: &str) -> Bids {
    Bids { source: Some(source.into()), ..Bids::default() }
}

fn with_reader() -> Library {
    let library = Library::new();
    library.add_board_reader("bids", |text| match text {
        "wrong" => Err(BoardError::new(3, "a mistake")),
        "panic" => panic!("a broken reader"),
        "changed" => Ok(on("something else")),
        _ => Ok(on(text)),
    });
    library
}

#[test]
fn the_first_board_is_the_default_and_files_come_last() {
    let library = with_reader();
    library.set_board_files([("a".into(), library.read_board("bids", "mine").unwrap().unwrap())]);
    library.add_board("town", on("old")).add_board("farm", on("farm")).add_board("town", on("new"));
    let boards = library.boards("bids");
    let boards = boards.iter().map(|it| (&*it.id, it.shipped, it.rules.source().unwrap()));
    let expected = [("town", true, "new"), ("farm", true, "farm"), ("a", false, "mine")];
    assert_eq!(Vec::from_iter(boards), expected);
    assert_eq!(library.offered()[0].source(), Some("new"));
    record(on("never listed")).verify(&library).unwrap();
}

#[test]
fn a_reader_that_refuses_or_breaks_gives_a_cause() {
    let library = with_reader();
    let cause = |text| library.read_board("bids", text).unwrap().err().unwrap().to_string();
    assert_eq!(cause("wrong"), "line 3: a mistake");
    assert!(cause("panic").contains("a broken reader") && cause("changed").contains("its text"));
    assert!(library.read_board("other", "fine").is_none());
}

#[test]
fn games_that_can_be_rebuilt_are_not_kept_for_ever() {
    let library = with_reader();
    let pinned = |text: &str| Arc::downgrade(&library.pinned("bids", 1, Some(text)).unwrap());
    library.add(on("first"));
    let (replaced, stale, busy) = (pinned("first"), pinned("stale"), pinned("busy"));
    library.add(on("second"));
    for number in 0..100 {
        pinned(&number.to_string());
        pinned("busy");
    }
    assert_eq!([replaced, stale, busy].map(|game| game.strong_count()), [0, 0, 1]);
    record(on("first")).verify(&library).unwrap();
}
