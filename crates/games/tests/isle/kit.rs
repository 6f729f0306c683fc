//! Isle in the engine's test kit.

use rondel_engine::testkit::Kit;
use rondel_engine::{Match, Practice};
use rondel_games::isle::{Event, Isle, Options};
use serde_json::json;

/// Every change of cash has its event, no sum is negative, and no script has broken.
fn audit(before: &Match<Isle>, after: &Match<Isle>) {
    let mut cash: Vec<_> = before.state().players.values().map(|player| player.cash).collect();
    for event in after.events(None) {
        if let Event::Paid { from, to, amount, .. } = *event {
            from.into_iter().for_each(|seat| cash[seat.index()] -= amount);
            to.into_iter().for_each(|seat| cash[seat.index()] += amount);
            assert!(amount > 0 && cash.iter().all(|cash| *cash >= 0), "{event:?}");
        }
    }
    for (seat, player) in after.state().players.iter() {
        assert_eq!(player.cash, cash[seat.index()]);
        assert!(player.savings >= 0 && player.out != after.standing().contains(seat));
    }
    assert_eq!(after.state().script_failures(), 0);
}

fn kit(max_rounds: u16) -> Kit<Isle> {
    // Somebody who is robbed of a card knows what the thief now holds.
    let pilfered = |event: &Event| matches!(event, Event::CardGained { from: Some(_), .. });
    let options = Options { max_rounds, ..Options::default() };
    Kit::new(Isle::lantern_bay()).options(options).invariant(audit).discloses(pilfered)
}

/// Full hands and pockets, dear streets, little cash, and the lottery tomorrow.
fn crowded() -> Practice {
    let plots = [1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 13, 14, 15, 17, 18, 19];
    let plots = plots.map(|it| json!({"square": it, "owner": it % 4, "level": it % 5}));
    let position = json!({
        "round": 7, "index": 150, "plots": plots,
        "players": [
            {"cash": 900, "cards": ["levy", "seize", "mirror", "mirror", "wreck", "summon"], "bomb": 7},
            {"cash": 60, "square": 2, "cards": ["mirror", "pilfer", "lullaby", "scaffold"],
             "tools": ["car", "die"], "shares": [3, 0, 1]},
            {"cash": 300, "savings": 200, "square": 8, "cards": ["shield", "snail", "festival", "boom"],
             "tools": ["mine", "roadblock"]},
            {"cash": 20, "square": 10, "cards": ["banish", "closure", "passport", "slump", "mirror"],
             "tools": ["bomb", "bicycle"]},
        ],
        "hazards": [{"tool": "mine", "square": 13}, {"tool": "roadblock", "square": 5}],
        "spirits": [{"spirit": "want", "host": 3}, {"spirit": "mason", "host": 2},
                    {"spirit": "plenty", "square": 4}, {"spirit": "gale", "square": 12}],
    });
    Practice::new(position, [])
}

#[test]
fn the_rules_pass_with_every_number_of_seats() {
    kit(10).matches(5).run().unwrap();
}

#[test]
fn long_matches_pass() {
    kit(40).matches(2).seed(10).run().unwrap();
}

#[test]
fn a_crowded_position_passes() {
    kit(15).practice(4, crowded()).matches(8).seed(20).run().unwrap();
}

#[test]
fn frozen_journals_replay() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/isle");
    kit(9).practice(4, crowded()).matches(1).seed(100).frozen(folder).unwrap();
}
