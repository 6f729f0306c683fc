//! What a visitor owes.

use crate::scene::*;

/// Seat 0 throws 5 to land on `square`, and pays seat 1 without being asked.
#[track_caller]
fn costs(scene: Scene, square: u8, rent: i64) {
    let table = scene.cash(0, 5000).at(0, square - 5).dice(&[2, 3]).play("0 roll");
    table.cash(&[5000 - rent, 1500 + rent]).asks("end_turn manage");
}

#[test]
fn a_street_costs_its_rent_but_not_to_its_owner_or_when_mortgaged() {
    costs(seats(2).owns(1, &[39]), 39, 50);
    costs(seats(2).owns(0, &[39]), 39, 0);
    costs(seats(2).mortgaged(1, &[39]), 39, 0);
}

#[test]
fn a_whole_group_doubles_its_bare_streets() {
    costs(seats(2).owns(1, &[37, 39]), 39, 100);
    costs(seats(2).owns(1, &[39]).mortgaged(1, &[37]), 39, 100);
    costs(seats(2).owns(1, &[39]).built(1, &[37], 1), 39, 100);
    costs(seats(2).owns(1, &[39]).owns(0, &[37]), 39, 50);
}

#[test]
fn buildings_set_the_rent() {
    for (level, rent) in (1..).zip([200, 600, 1400, 1700, 2000]) {
        costs(seats(2).built(1, &[37, 39], level), 39, rent);
    }
}

#[test]
fn railways_cost_by_the_number_owned_with_mortgaged_ones() {
    for (others, rent) in [25, 50, 100, 200].into_iter().enumerate() {
        costs(seats(2).owns(1, &[5]).mortgaged(1, &[15, 25, 35][..others]), 5, rent);
    }
    costs(seats(2).owns(1, &[5]).owns(0, &[15]), 5, 25);
}

#[test]
fn a_utility_multiplies_the_arriving_throw() {
    costs(seats(2).owns(1, &[12]), 12, 20);
    costs(seats(2).owns(1, &[12]).mortgaged(1, &[28]), 12, 50);
}

#[test]
fn the_view_shows_each_deeds_rent() {
    let scene = seats(2).owns(0, &[12, 39]).mortgaged(1, &[5]).built(1, &[1, 3], 2);
    scene.play("").shows("/rents", [30, 60, 0, 4, 50]);
}
