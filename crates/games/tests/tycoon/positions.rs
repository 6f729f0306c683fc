//! Practice positions.

use rondel_engine::{Match, Practice, Rejected, Seed, Terms};
use serde_json::json;

use crate::building::{houses_left, no_hotels_left};
use crate::scene::*;

#[test]
fn a_views_players_and_deeds_are_a_position() {
    let scene = seats(3).jailed(0, 1).holds(1, "X11").player(2, "out", true).cash(1, 5);
    let view = scene.built(0, &[1, 3], 5).mortgaged(1, &[5]).play("").view(None);
    let again =
        seats(3).set("players", view["players"].clone()).set("deeds", view["deeds"].clone());
    assert_eq!(again.play("").asks("roll manage -").view(None), view);
}

#[test]
fn impossible_positions_are_refused_with_the_cause() {
    let out = || seats(3).player(1, "out", true);
    for (scene, cause) in [
        (seats(2).at(0, 40), "seat 0 is at 40, which is off the board"),
        (seats(2).cash(1, -1), "seat 1 has cash -1"),
        (seats(2).cash(1, 1_000_001), "seat 1 has cash 1000001"),
        (seats(2).jailed(0, 0).at(0, 5), "must be at 10"),
        (seats(2).jailed(0, 3), "at most 2 jail_throws"),
        (seats(2).player(0, "jail_throws", 1), "at most 0 jail_throws"),
        (seats(2).holds(0, "X01"), "no release card"),
        (seats(2).holds(0, "Z"), "which is no card"),
        (seats(2).holds(0, "X11").holds(1, "X11"), "listed twice"),
        (seats(2).holds(0, "X11").top(&["X11"]), "listed twice"),
        (seats(2).top(&["X01", "X01"]), "listed twice"),
        (seats(2).top(&["X01", "Y01"]), "card Y01 is not of deck X"),
        (seats(2).top(&["Z01"]), "there is no deck"),
        (out().cash(1, 5), "is out"),
        (out().owns(1, &[1]), "owner 1 of square 1 is not in play"),
        (out().set("turn", 1), "turn 1 is not in play"),
        (out().player(2, "out", true), "fewer than two"),
        (seats(2).set("turn", 200), "turn 200 is not in play"),
        (seats(2).owns(200, &[1]), "owner 200"),
        (seats(2).owns(0, &[0]), "square 0 cannot be owned"),
        (seats(2).owns(0, &[255]), "square 255 cannot be owned"),
        (seats(2).owns(0, &[1]).owns(1, &[1]), "square 1 is listed twice"),
        (seats(2).built(0, &[5], 1), "at most level 0"),
        (seats(2).built(0, &[1, 3], 6), "at most level 5"),
        (seats(2).built(0, &[1], 1), "needs its whole group"),
        (seats(2).built(0, &[1], 1).mortgaged(0, &[3]), "needs its whole group"),
        (seats(2).built(0, &[1], 2).owns(0, &[3]), "uneven"),
        (houses_left(1).built(0, &[1, 3], 1), "than the bank has"),
        (no_hotels_left().built(0, &[1, 3], 5), "than the bank has"),
        (seats(2).option("dealt_deeds", 1), "dealt_deeds must be 0"),
        (seats(2).player(0, "money", 1), "unknown field `money`"),
    ] {
        let Err(Rejected::Refused(refusal)) = scene.start() else { panic!("accepted: {cause}") };
        assert_eq!(refusal.key(), "bad_position");
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

#[test]
fn a_position_lists_every_player_or_none() {
    let start = |position| {
        let terms = Terms::new(3, Seed::from_number(0)).practice(Practice::new(position, []));
        Match::start(CLASSIC.clone(), terms).map(drop).map_err(|error| error.to_string())
    };
    assert_eq!(start(json!({"turn": 1})), Ok(()));
    let refusal = start(json!({"players": [{}, {}]})).unwrap_err();
    assert_eq!(refusal, "position: 2 players are given for 3 seats");
}
