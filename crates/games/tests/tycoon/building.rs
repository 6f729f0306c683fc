//! Houses, hotels and mortgages.

use crate::scene::*;

/// Seat 1 has all but `left` (at most 8) of the bank's houses.
pub(crate) fn houses_left(left: u8) -> Scene {
    let (half, scene) = (left / 2, seats(2).built(1, &[21, 23, 24, 26, 27, 29], 4));
    scene.built(1, &[37], 4 - half).built(1, &[39], 4 - (left - half))
}

/// Seat 1 has all of the bank's hotels.
pub(crate) fn no_hotels_left() -> Scene {
    seats(2).built(1, &[16, 18, 19, 21, 23, 24, 26, 27, 29, 31, 32, 34], 5)
}

#[test]
fn building_is_even_both_up_and_down() {
    let table = seats(2).owns(0, &[1, 3]).play("0 build 1").refuses("0 build 1", "uneven");
    let table = table.play("0 build 3; 0 build 3").owns(0, "1+1 3+2").shows("/houses", 29);
    let table = table.cash(&[1350, 1500]).refuses("0 sell 1", "uneven");
    table.play("0 sell 3").owns(0, "1+1 3+1").cash(&[1375, 1500]);
}

#[test]
fn a_hotel_hands_back_four_houses_and_takes_them_again_when_sold() {
    let table = seats(2).built(0, &[37, 39], 4).play("0 build 39").owns(0, "37+4 39+5");
    let table = table.shows("/houses", 28).shows("/hotels", 11).play("0 sell 39");
    table.shows("/houses", 24).shows("/hotels", 12).cash(&[1400, 1500]);
}

#[test]
fn the_last_house_goes_to_whoever_asks_first() {
    let table = houses_left(1).owns(0, &[1, 3]).play("1 build 39");
    table.refuses("0 build 1", "no_houses").play("1 build 21; 0 build 1").shows("/houses", 3);
}

#[test]
fn a_hotel_sold_in_a_shortage_brings_its_group_down_from_the_highest_square() {
    let sold = |left| houses_left(left).built(0, &[6, 8, 9], 5).play("0 sell 6");
    sold(4).owns(0, "6+4 8+5 9+5").cash(&[1525, 1500]);
    sold(2).owns(0, "6+1 8+1 9").cash(&[1825, 1500]).shows("/houses", 0).shows("/hotels", 12);
    sold(0).owns(0, "6 8 9").cash(&[1875, 1500]);
}

#[test]
fn another_seat_may_build_during_each_of_the_movers_asks() {
    let scene = seats(2).cash(0, 0).owns(0, &[39]).owns(1, &[11, 13, 14]).at(0, 1);
    let table = scene.dice(&[2, 2, 2, 4]).play("1 build 11; 0 roll").asks("buy manage");
    let table = table.play("1 build 13; 0 decline; 0 pass; 1 pass; 0 roll").asks("debt manage");
    let table = table.play("1 build 14; 0 mortgage 39").asks("end_turn manage");
    table.play("1 build 11").owns(1, "11+2 13+1 14+1");
}

#[test]
fn lifting_a_mortgage_costs_a_tenth_more_rounded_up() {
    let table = seats(2).owns(0, &[12]).play("0 mortgage 12").owns(0, "12m").cash(&[1575, 1500]);
    table.play("0 unmortgage 12").owns(0, "12").cash(&[1492, 1500]);
}

#[test]
fn a_mortgage_needs_the_whole_group_bare_and_building_needs_it_unmortgaged() {
    let table = seats(2).owns(0, &[1, 3]).play("0 build 1").refuses("0 mortgage 3", "group_built");
    let table = table.play("0 sell 1; 0 mortgage 3").refuses("0 build 1", "group_mortgaged");
    table.play("0 unmortgage 3; 0 build 1").owns(0, "1+1 3");
}
