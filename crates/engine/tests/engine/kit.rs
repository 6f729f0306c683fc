//! The test kit passes a sound game, and catches one that is broken in each way that it checks.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use rondel_engine::testkit::Kit;
use rondel_engine::*;
use serde_json::json;

use crate::bids::{Bids, Flaw, Options};
use crate::records::{library, record};
use crate::toy::{NUMBER, toy};
use crate::{A, assert_says};

#[track_caller]
fn assert_caught(flaw: Flaw, words: &str) {
    assert_says(Kit::new(Bids::with(flaw)).max_entries(500).run(), words);
}

#[test]
fn a_sound_game_passes_with_and_without_checkpoints() {
    for no_checkpoints in [false, true] {
        let records = Kit::new(Bids { no_checkpoints, ..Bids::default() }).run().unwrap();
        assert_eq!(records.len(), 20);
        assert_eq!(BTreeSet::from_iter(records.iter().map(|it| it.seats.len())), [2, 3, 4].into());
        records.iter().for_each(|record| record.verify(&library(Bids::default())).unwrap());
    }
}

#[test]
fn the_same_seed_gives_the_same_matches() {
    let run = |seed, matches| Kit::new(Bids::default()).seed(seed).matches(matches).run().unwrap();
    assert_eq!(run(4, 2)[1], run(5, 1)[0]);
    assert_ne!(run(4, 1), run(5, 1));
}

#[test]
fn options_and_a_practice_position_reach_the_matches() {
    let practice = Practice::new(json!([0, 500, 900]), [6]);
    let kit = Kit::new(Bids::default()).options(Options { rounds: 1.into() });
    let record = kit.practice(3, practice.clone()).matches(1).run().unwrap().remove(0);
    assert_eq!((record.options, record.practice), (json!({"rounds": 1}), Some(practice)));
    assert_eq!(record.ranks.unwrap(), [3, 2, 1]);
}

#[test]
fn bad_choices_and_defaults_are_caught() {
    let choice = r#"seed 0, after entry 0: seat 0 has the choice {"type":"bid","amount":10}"#;
    assert_caught(Flaw::RefusedChoice, &format!("{choice}, which is refused: bid 0 to 9"));
    assert_caught(Flaw::RefusedDefault, r#"the default {"type":"cheer"}, which is refused"#);
    assert_caught(Flaw::NoChoice, "seat 0 has no choice");
}

#[test]
fn commands_and_forms_that_do_not_survive_json_are_caught() {
    assert_caught(Flaw::LossyChoice, "a command changes on a trip through JSON");
    assert_caught(Flaw::MisspeltForm, "a form cannot be filled in: unknown field `amuont`");
}

#[test]
fn a_refusal_that_changes_the_state_is_caught() {
    assert_caught(Flaw::CountsRefusals, "a refusal changed the match");
}

#[test]
fn nondeterminism_is_caught() {
    assert_caught(Flaw::UnsteadyPlay, "the rules are not deterministic");
    assert_caught(Flaw::UnsteadySetUp, "a replay differs at entry 0");
}

#[test]
fn a_bad_checkpoint_is_caught() {
    assert_caught(Flaw::BadCheckpoint, "`play` cannot start at the checkpoint");
}

#[test]
fn a_resignation_that_breaks_the_match_is_caught() {
    assert_caught(Flaw::PanicsIn("leave"), "resigns: the match failed at entry 1");
    let asks_the_leaver = toy!(|table| { while table.ask(A, NUMBER).await.is_err() {} });
    assert_says(Kit::new(asks_the_leaver).run(), "after seat 0 resigns: the match failed");
}

#[test]
fn a_resignation_that_stalls_the_match_is_caught_in_a_single_match() {
    let kit = Kit::new(Bids::with(Flaw::StallsAfterLeave)).max_entries(500);
    assert_says(kit.seed(1).matches(1).run(), "resigns, the match does not end");
}

#[test]
fn an_endless_match_is_caught_at_the_default_limit_without_checkpoints() {
    let endless = Bids { no_checkpoints: true, ..Bids::with(Flaw::Endless) };
    assert_says(Kit::new(endless).run(), "the match does not end in 100000 entries");
}

#[test]
fn a_bad_redraw_is_caught() {
    assert_caught(Flaw::RedrawsOwnCard, "a fork looks different to its own seat");
    assert_caught(Flaw::RedrawKeepsSecrets, "a fork depends on the secrets");
    assert_caught(Flaw::PanicsIn("redraw"), "a fork fails");
}

#[test]
fn a_bot_that_sends_a_refused_command_is_caught() {
    assert_caught(Flaw::RudeBot, r#"bot keen sends {"type":"bid","amount":10}, which is refused"#);
}

#[test]
fn a_panic_is_a_failure_and_not_a_crash() {
    for place in ["set_up", "play", "parse", "choices", "forms", "view", "fingerprint", "bot"] {
        assert_caught(Flaw::PanicsIn(place), &format!("boom in {place}"));
    }
}

#[test]
fn a_broken_invariant_comes_with_the_match_so_far() {
    let kit = Kit::new(Bids::default()).invariant(|before, after| {
        assert_eq!(after.seq(), before.seq() + 1);
        assert!(after.seq() < 3, "too far");
    });
    let failure = kit.run().unwrap_err();
    assert_eq!(failure.message, "seed 0, after entry 2: too far");
    assert_eq!(failure.record.unwrap().entries.len(), 3);
}

#[test]
fn the_record_of_a_failure_meets_the_same_fault() {
    for place in ["set_up", "play", "parse", "leave", "fingerprint"] {
        let broken = || Bids::with(Flaw::PanicsIn(place));
        let record = Kit::new(broken()).run().unwrap_err().record.unwrap();
        assert_says(record.verify(&library(broken())), &format!("boom in {place}"));
    }
}

#[test]
fn a_sparse_kit_passes_a_sound_game_and_catches_a_broken_one() {
    let kit = |game| Kit::new(Bids { no_checkpoints: true, ..game }).sparse();
    let long = kit(Bids::default()).options(Options { rounds: 9.into() }).matches(3).run().unwrap();
    assert!(long.iter().any(|record| record.entries.len() > 16));
    assert_says(kit(Bids::with(Flaw::UnsteadyPlay)).run(), "the rules are not deterministic");
}

/// An empty folder of this test's own.
fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("frozen").join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// It plays no matches, so it writes nothing even when `RONDEL_FREEZE` is set.
fn reader(game: Bids) -> Kit<Bids> {
    Kit::new(game).matches(0)
}

#[test]
fn a_frozen_journal_fails_under_changed_rules() {
    let folder = folder("changed");
    fs::write(folder.join("old.json"), json!(record(Bids::default())).to_string()).unwrap();
    fs::write(folder.join("README.md"), "Never edit these.").unwrap();
    reader(Bids::default()).frozen(&folder).unwrap();
    let changed = reader(Bids { premium: 1, ..Bids::default() });
    assert_says(changed.frozen(&folder), "old.json: entry 3 does not replay");
    let bumped = reader(Bids { premium: 1, revision: 1, ..Bids::default() });
    assert_says(bumped.frozen(&folder), "no journal of version 2");

    fs::write(folder.join("torn.json"), "{").unwrap();
    assert_says(reader(Bids::default()).frozen(&folder), "torn.json: this is not a match record");
}

#[test]
fn an_empty_or_missing_frozen_folder_fails() {
    let empty = folder("empty");
    for folder in [empty.join("missing"), empty] {
        assert_says(reader(Bids::default()).frozen(folder), "once with RONDEL_FREEZE=1");
    }
}

/// The variable is set for a child process, which runs this test again.
#[test]
fn freezing_writes_journals_that_replay_and_never_overwrites_one() {
    if let Some(folder) = std::env::var_os("RONDEL_TEST_FOLDER") {
        return Kit::new(Bids::default()).matches(2).frozen(folder).unwrap();
    }
    let folder = folder("written");
    let kept = json!(record(Bids::default())).to_string();
    fs::write(folder.join("v1-seed0.json"), &kept).unwrap();
    let child = std::process::Command::new(std::env::current_exe().unwrap())
        .arg("freezing_writes_journals")
        .env("RONDEL_FREEZE", "1")
        .env("RONDEL_TEST_FOLDER", &folder)
        .output();
    assert!(child.as_ref().unwrap().status.success(), "{child:?}");
    assert_eq!(fs::read_to_string(folder.join("v1-seed0.json")).unwrap(), kept);
    let written = Record::parse(&fs::read_to_string(folder.join("v1-seed1.json")).unwrap());
    assert_eq!([written.unwrap()], *Kit::new(Bids::default()).seed(1).matches(1).run().unwrap());
}
