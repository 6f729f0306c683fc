//! What `beginner` does in set positions.

use rondel_games::tycoon::Beginner;

use crate::scene::*;
use crate::steady::bot_plays;

#[test]
fn it_buys_builds_two_houses_a_turn_and_hurries_out_of_jail() {
    let table = seats(2).owns(0, &[6, 8, 9]).dice(&[1, 2]).play("");
    bot_plays(&Beginner, table, "0 roll; 0 buy; 0 build 9; 0 build 8; 0 end_turn");
    bot_plays(&Beginner, seats(2).jailed(0, 0).built(1, &[16, 18, 19], 3).play(""), "0 pay_fine");
}

#[test]
fn it_trades_by_the_printed_prices_and_says_why_not() {
    let scene = seats(2).owns(0, &[16, 18]).owns(1, &[1, 3, 19]);
    for (terms, reply) in [
        ("$250 for 19", "1 reject 1 too_little"),
        ("$350 for 19", "1 accept 1"),
        ("$350 for 1", "1 reject 1 breaks_colour"),
    ] {
        bot_plays(&Beginner, scene.play(&format!("0 offer 1 {terms}")), reply);
    }
}
