//! Filling forms in at random.

use std::collections::BTreeSet;

use rondel_engine::{Dice, Form, Seed};
use serde_json::{Value, json};

fn cards() -> Form<Value> {
    Form::new(json!({"cards": []})).numbers("cards", [1, 2, 3, 4])
}

fn fills(form: &Form<Value>) -> Vec<Value> {
    let mut dice = Dice::new(Seed::from_number(1));
    (0..100).map(|_| form.fill(&mut dice).unwrap()).collect()
}

#[test]
fn a_list_is_filled_to_every_length_that_it_may_have() {
    for (form, bounds, lengths) in [
        (cards(), json!([null, null]), 0..=4),
        (cards().count(3..=3), json!([3, 3]), 3..=3),
        (cards().count(2..), json!([2, null]), 2..=4),
        (cards().count(0..2), json!([null, 1]), 0..=1),
        (cards().count(1..=9), json!([1, 9]), 1..=4),
    ] {
        let field = json!(form)["fields"][0].take();
        assert_eq!(json!([field["min"], field["max"]]), bounds);
        assert!(field.as_object().unwrap().values().all(|it| !it.is_null()), "{field}");
        let found = fills(&form).into_iter().map(|it| it["cards"].as_array().unwrap().len());
        assert_eq!(BTreeSet::from_iter(found), lengths.collect());
    }
}

#[test]
fn a_list_that_cannot_be_long_enough_is_not_filled() {
    assert!(cards().count(5..).fill(&mut Dice::new(Seed::from_number(1))).is_err());
}

/// The default of a seat that is out can be such a fill, so stored matches depend on this.
#[test]
fn an_unbounded_list_is_a_shuffle_and_then_a_length() {
    let mut dice = Dice::new(Seed::from_number(1));
    for filled in fills(&cards()) {
        let mut cards = vec![1, 2, 3, 4];
        dice.shuffle(&mut cards);
        cards.truncate(dice.below(5) as usize);
        cards.sort_unstable();
        assert_eq!(filled["cards"], json!(cards));
    }
}

#[test]
#[should_panic = "follows `numbers` or `names`"]
fn only_a_list_has_a_count() {
    _ = cards().integer("gold", 0..=1).count(1..);
}
