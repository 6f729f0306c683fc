//! The wire form of described views.

use rondel_engine::parts::{Colour, Part, Parts, Piece, Words};
use serde_json::json;

use crate::{A, B};

#[test]
fn each_part_has_its_wire_form() {
    let disc = Piece::new().seat(B).marked(true);
    let parts = Parts::new()
        .with(Part::text(Words::new("{seat} has {n}").with("seat", A).with("n", 3)))
        .with(Part::scores([1, -2]).title("Coins"))
        .with(Part::scores_to(50, [0u8, 9]))
        .with(Part::grid([[Piece::new().seat(None).choice("left"), disc]]))
        .with(Part::track([Piece::new().text("Start")], [Some(0), None]))
        .with(Part::dice([Piece::new().value(6).colour(Colour::Red)]))
        .with(Part::cards([Piece::hidden()]));
    let wire = json!({"parts": [
        {"part": "text", "text": "{seat} has {n}", "seat": 0, "n": 3},
        {"part": "scores", "title": {"text": "Coins"}, "values": [1, -2]},
        {"part": "scores", "values": [0, 9], "goal": 50},
        {"part": "grid", "rows": [[{"choice": "left"}, {"seat": 1, "marked": true}]]},
        {"part": "track", "spaces": [{"text": {"text": "Start"}}], "tokens": [0, null]},
        {"part": "dice", "dice": [{"value": 6, "colour": "red"}]},
        {"part": "cards", "cards": [{"hidden": true}]},
    ]});
    assert_eq!(json!(parts), wire);
}

#[test]
#[should_panic = "a blank cannot be named \"text\""]
fn a_blank_cannot_take_the_place_of_the_text() {
    _ = Words::new("{text}").with("text", 1);
}
