//! What `steady` and `strong` both do when somebody tries to get the better of them.

use rondel_engine::Bot;
use rondel_games::tycoon::{Command, Steady, Strong, Tycoon};
use serde_json::json;

use crate::scene::*;
use crate::steady::{bot_plays, decide};
use crate::table::Table;

const BOTS: [&dyn Bot<Tycoon>; 2] = [&Steady, &Strong];

fn accepts(bot: &dyn Bot<Tycoon>, table: &Table, luck: u64) -> bool {
    matches!(decide(bot, table, 1, luck), Some(Command::Accept { .. }))
}

#[test]
fn a_reason_is_passed_on_and_changes_nothing() {
    let offered = || seats(2).owns(1, &[5]).play("0 offer 1 $10 for 5");
    let (plain, reasoned) = (offered().play("1 reject 1"), offered().play("1 reject 1 haggling"));
    assert_eq!(plain.game.fingerprint(), reasoned.game.fingerprint());
    let why = |table: &Table| json!(table.game.events(None).last()).get("why").cloned();
    assert_eq!([why(&plain), why(&reasoned)], [None, Some(json!("haggling"))]);
}

#[test]
fn a_limit_does_not_depend_on_luck_and_rises_with_each_probe() {
    let scene = seats(3).owns(1, &[5]);
    for bot in BOTS {
        let offer = |cash| format!("0 offer 1 ${cash} for 5");
        let limit = (1..100).map(|it| 10 * it).find(|it| accepts(bot, &scene.play(&offer(*it)), 0));
        let limit = limit.unwrap();
        assert!(limit > 200, "{} sells for {limit}", bot.name());
        let under = scene.play(&offer(limit - 10));
        assert!(!(0..20).any(|luck| accepts(bot, &under, luck)));
        // Seat 1 has had its say in this round, so `strong` does not counter.
        let spoken = "1 offer 0 5 for $1400; 0 reject 1";
        let probes = format!("{spoken}; {}; 1 reject 2; {}", offer(limit - 10), offer(limit));
        bot_plays(bot, scene.play(&probes), "1 reject 3 haggling");
    }
}

#[test]
fn a_cheap_colour_does_not_buy_a_dear_one() {
    let scene = seats(4).owns(0, &[1, 16, 18]).owns(1, &[3, 19]);
    for (bot, cash) in BOTS.into_iter().flat_map(|bot| [0, 200, 400].map(|cash| (bot, cash))) {
        let table = scene.play(&format!("0 offer 1 ${cash} 1 for 19"));
        assert!(!accepts(bot, &table, 0), "{} takes {cash}", bot.name());
    }
}

#[test]
fn nor_does_a_dear_colour_that_leaves_no_cash_to_build_on_it() {
    let scene = seats(4).owns(0, &[16, 18, 34]).owns(1, &[19, 31, 32]).cash(1, 700);
    for bot in BOTS {
        assert!(!accepts(bot, &scene.play("0 offer 1 34 for $600 19"), 0), "{}", bot.name());
    }
}

#[test]
fn a_gift_is_taken() {
    for bot in BOTS {
        bot_plays(bot, seats(3).owns(0, &[1]).play("0 offer 1 1 for"), "1 accept 1");
    }
}

#[test]
fn an_open_offer_is_withdrawn_once_it_is_a_bad_one() {
    let scene = seats(4).owns(1, &[19]).owns(2, &[16]).owns(3, &[18]);
    for bot in BOTS {
        let mut offers = (1..14).map(|it| scene.play(&format!("1 offer 0 19 for ${it}00")));
        let standing = offers.find(|table| decide(bot, table, 1, 0).is_none()).unwrap();
        let sales = "2 offer 0 16 for $10; 0 accept 2; 3 offer 0 18 for $10; 0 accept 3";
        bot_plays(bot, standing.play(sales), "1 reject 1");
    }
}
