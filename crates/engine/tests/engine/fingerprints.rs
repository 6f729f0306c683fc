//! What each kind of value adds to a fingerprint. Journals depend on all of it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use rondel_engine::*;

use crate::{A, C, seats};

#[track_caller]
fn assert_adds(value: impl Fingerprintable, numbers: &[i64]) {
    let mut expected = Fingerprint::new();
    numbers.iter().for_each(|number| _ = expected.add(*number));
    assert_eq!(Fingerprint::new().add_value(&value).finish(), expected.finish());
}

#[test]
fn a_number_adds_the_same_whatever_its_type() {
    assert_adds((7u8, 7u16, 7u32, 7u64, 7usize), &[7; 5]);
    assert_adds((-7i8, -7i16, -7i32, -7i64, -7isize), &[-7; 5]);
    assert_adds((true, 'a', C, u64::MAX), &[1, 97, 2, -1]);
    assert_adds((&1, Box::new(2), Arc::new(3)), &[1, 2, 3]);
}

#[test]
fn text_adds_its_bytes_and_its_length() {
    assert_adds(("ab", String::from("c")), &[0x6162, 2, 0x63, 1]);
}

#[test]
fn a_list_ends_with_how_many_numbers_it_added() {
    assert_adds((Some(5), None::<u8>), &[5, 1, 0]);
    assert_adds(([5, 6], vec![7], &[8][..], VecDeque::from([9])), &[5, 6, 2, 7, 1, 8, 1, 9, 1]);
    assert_adds((BTreeSet::from([6, 5]), BTreeMap::from([(7, 8)])), &[5, 6, 2, 7, 8, 2]);
    assert_adds(vec![vec![5, 6], vec![]], &[5, 6, 2, 0, 4]);
    assert_adds(seats([C, A]), &[0, 2, 2]);
}

#[test]
fn values_by_seat_have_no_end_mark() {
    assert_adds(BySeat::from_fn(2, |seat| 5 + seat.number()), &[5, 6]);
}

#[derive(Clone, Copy)]
enum Suit {
    Hearts,
    Spades,
}

struct Card(Suit, u8);

struct Hand {
    cards: Vec<Card>,
    name: &'static str,
    score: i64,
}

impl_fingerprint!(enum Suit);
impl_fingerprint!(Card(suit, rank));
impl_fingerprint!(Hand { score, name: _, cards });

fn hand() -> Hand {
    Hand { cards: vec![Card(Suit::Spades, 9), Card(Suit::Hearts, 8)], name: "Ann", score: 30 }
}

#[test]
fn a_struct_adds_its_fields_as_they_are_listed() {
    assert_adds(hand(), &[30, 1, 9, 0, 8, 4]);
}

#[test]
fn a_field_may_have_code_of_its_own() {
    let mut print = Fingerprint::new();
    fingerprint_fields!(print, &hand(), Hand {
        name => print.add_value(&name.len()),
        score,
        cards => print.add_each(&cards[1..]),
    });
    assert_eq!(print.finish(), Fingerprint::new().add_each([3, 30, 0, 8]).finish());
}
