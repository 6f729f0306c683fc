//! Stored matches depend on every number here, so none may ever be changed to make a test pass.
//!
//! They were computed with a separate implementation of ChaCha20, and Python's SHA-256.

use std::sync::Arc;

use rondel_engine::*;
use serde_json::json;

use crate::assert_says;
use crate::toy::{Toy, toy};

const ROLLS: [u32; 12] = [5, 3, 4, 6, 3, 2, 2, 5, 2, 3, 1, 1];

fn dice() -> Dice {
    Dice::new(Seed::from_number(1))
}

fn rolls(dice: &mut Dice, count: usize) -> Vec<u32> {
    (0..count).map(|_| dice.roll(6)).collect()
}

#[test]
fn throws_read_the_chacha20_keystream() {
    // The keystream of the zero key begins 76 b8 e0 ad a0 f1 3d 90 40 5d 6a e5 53 86 bd 28.
    let mut dice = Dice::new(Seed::new([0; 32]));
    let words = [(); 4].map(|()| dice.roll(u32::MAX) - 1);
    assert_eq!(words, [0xade0_b876, 0x903d_f1a0, 0xe56a_5d40, 0x28bd_8653]);
}

#[test]
fn words_that_would_favour_low_results_are_skipped() {
    // Of the first nine words, only the 4th, 6th and 9th are below this bound.
    let mut dice = Dice::new(Seed::new([0; 32]));
    let kept = [(); 3].map(|()| dice.roll((1 << 31) + 1) - 1);
    assert_eq!(kept, [0x28bd_8653, 0x1aed_8da0, 0x7c59_41da]);
}

#[test]
fn the_rejection_zone_starts_exactly_at_the_last_multiple() {
    let first = |sides| Dice::new(Seed::new([0; 32])).roll(sides) - 1;
    assert_eq!(first(0xade0_b876 + 1), 0xade0_b876);
    assert_eq!(first(0xade0_b876), 0x903d_f1a0);
}

#[test]
fn rolls_are_frozen() {
    let rolled = rolls(&mut dice(), 1000);
    assert_eq!(rolled[..12], ROLLS);
    assert_eq!(rolled[994..], [6, 1, 3, 4, 6, 1]);
}

#[test]
fn draws_picks_and_shuffles_are_frozen() {
    let mut drawing = dice();
    let drawn = [1, 2, 10, 52, 1000, u32::MAX].map(|bound| drawing.below(bound));
    assert_eq!(drawn, [0, 0, 8, 38, 613, 3_659_086_996]);

    let mut picking = dice();
    assert_eq!(picking.pick::<u8>(&[]), None);
    assert_eq!(&[(); 8].map(|()| *picking.pick(b"abcde").unwrap()), b"cadbdbbb");

    let mut deck = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    dice().shuffle(&mut deck);
    assert_eq!(deck, [4, 3, 7, 9, 1, 5, 8, 0, 6, 2]);
}

#[test]
fn seeds_and_commitments_are_frozen() {
    let seed = Seed::from_number(1);
    let found = [
        hex::encode(seed.reveal()),
        hex::encode(seed.derive("bot", 258).reveal()),
        seed.commitment(),
    ];
    let expected = [
        "e714de16c91c145a4aa6d84202a66ffc52f2f6e9b517b01de5f593ac1caf0197",
        "ed57458773279c8157ec4a1fc77312da18a7bb1eebf8bc36f2179831295632f2",
        "a786334f71a107b09d99f8c091ec4c652ac04a5002d287e07bd0f00f84b0d997",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_seed_is_not_printed() {
    let printed = |number| format!("{:?}", Terms::<()>::new(2, Seed::from_number(number)));
    assert_eq!(printed(1), printed(2));
}

#[test]
fn draws_do_not_move_the_throws() {
    let mut dice = dice();
    let rolled = ROLLS.map(|_| {
        dice.shuffle(&mut [0; 5]);
        dice.roll(6)
    });
    assert_eq!(rolled, ROLLS);
}

#[test]
fn a_copy_goes_on_from_any_place_in_the_stream() {
    let mut original = dice();
    for _ in 0..200 {
        let mut copy = original.clone();
        assert_eq!(copy.roll(u32::MAX), original.roll(u32::MAX));
        assert_eq!(copy.below(u32::MAX), original.below(u32::MAX));
    }
}

/// Draws below 1000, throws a coin, and throws four dice.
fn practise(practice: Practice) -> Result<Vec<i64>, Rejected> {
    let game: Toy = toy!(|table| {
        let (notes, dice) = table.state_and_dice();
        notes.log.extend([dice.below(1000), dice.roll(2)].map(i64::from));
        notes.log.extend(rolls(dice, 4).into_iter().map(i64::from));
    });
    let terms = Terms::new(2, Seed::from_number(1)).practice(practice);
    Ok(Match::start(Arc::new(game), terms)?.view(None))
}

#[test]
fn practice_dice_come_first_and_then_the_seed_from_its_start() {
    let drawn = dice().below(1000).into();
    assert_eq!(practise(Practice::new(None, [5, 6, 1])).unwrap(), [drawn, 1, 6, 1, 5, 3]);
}

#[test]
fn practice_has_limits() {
    assert!(practise(Practice::new(json!({}), vec![1; MAX_PRACTICE_DICE])).is_ok());
    let too_many = vec![1; MAX_PRACTICE_DICE + 1];
    assert_says(practise(Practice::new(None, too_many)), "at most 10000 results, not 10001");
    assert_says(practise(Practice::new(None, [1, 0])), "a die shows 1 to 6, not 0");
    assert_says(practise(Practice::new(None, [7])), "a die shows 1 to 6, not 7");
    assert_says(practise(Practice::new(json!({"cash": 1}), [])), "toy has no practice positions");
}
