//! What Tycoon adds to the test kit's `TestMatch`: its checks, its invariant and its notation.

use std::borrow::Borrow;

use rondel_engine::Match;
use rondel_engine::testkit::TestMatch;
use rondel_games::tycoon::Tycoon;
use serde_json::{Value, json};

pub(crate) type Table = TestMatch<Tycoon>;

pub(crate) fn defaults_come_first(_: &Match<Tycoon>, after: &Match<Tycoon>) {
    for ask in after.waiting().iter().filter_map(|seat| after.ask(seat)) {
        assert_eq!(ask.default().as_ref(), ask.choices().first());
    }
}

/// Tycoon's own checks.
pub(crate) trait TableExt: Into<Table> + Borrow<Table> {
    #[track_caller]
    fn cash(self, expected: &[i64]) -> Table {
        assert_eq!(column(&self.borrow().view(None)["players"], "cash"), expected);
        self.into()
    }

    #[track_caller]
    fn at(self, seat: u8, square: u8) -> Table {
        self.into().shows(&format!("/players/{seat}/at"), square)
    }

    #[track_caller]
    fn jailed(self, seat: u8, jailed: bool) -> Table {
        self.into().shows(&format!("/players/{seat}/jailed"), jailed)
    }

    /// All of a seat's deeds, as in `1+2 3+2 5m 39`: with levels, and `m` for a mortgage.
    #[track_caller]
    fn owns(self, seat: u8, expected: &str) -> Table {
        let view = self.borrow().view(None);
        let owned = view["deeds"].as_array().unwrap().iter().filter(|deed| deed["owner"] == seat);
        let describe = |deed: &Value| match (deed["level"].as_u64(), deed["mortgaged"] == true) {
            (Some(0), false) => deed["square"].to_string(),
            (Some(0), true) => format!("{}m", deed["square"]),
            _ => format!("{}+{}", deed["square"], deed["level"]),
        };
        assert_eq!(owned.map(describe).collect::<Vec<_>>().join(" "), expected);
        self.into()
    }

    #[track_caller]
    fn offers(self, ids: &[i64]) -> Table {
        assert_eq!(column(&self.borrow().view(None)["offers"], "id"), ids);
        self.into()
    }
}

impl TableExt for Table {}

/// One integer field of each object in a list.
pub(crate) fn column(list: &Value, field: &str) -> Vec<i64> {
    list.as_array().unwrap().iter().map(|item| item[field].as_i64().unwrap()).collect()
}

/// Reads commands such as `roll`, `bid 10` and `build 39`. `offer 1 $50 3 X11 for 39 replacing 2`
/// offers seat 1 cash, a deed and a card for a deed.
pub(crate) fn notation(words: &[&str]) -> Value {
    let number = |word: &str| word.parse::<i64>().unwrap();
    match *words {
        [kind] => json!({"type": kind}),
        ["bid", amount] => json!({"type": "bid", "amount": number(amount)}),
        [kind @ ("accept" | "reject"), id] => json!({"type": kind, "offer": number(id)}),
        ["reject", id, why] => json!({"type": "reject", "offer": number(id), "why": why}),
        ["offer", to, ref terms @ ..] => {
            let mut parts = terms.split(|word| ["for", "replacing"].contains(word));
            let [give, take] = [(); 2].map(|()| bundle(parts.next().unwrap_or_default()));
            let replaces = parts.next().map(|id| number(id[0]));
            json!({"type": "offer", "to": number(to), "give": give, "take": take, "replaces": replaces})
        }
        [kind, square] => json!({"type": kind, "square": number(square)}),
        _ => panic!("{words:?} is no command"),
    }
}

fn bundle(words: &[&str]) -> Value {
    let cash: i64 = words.iter().filter_map(|it| it.strip_prefix('$')?.parse::<i64>().ok()).sum();
    let squares: Vec<u8> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let cards: Vec<_> = words.iter().filter(|word| word.starts_with(char::is_alphabetic)).collect();
    json!({"cash": cash, "squares": squares, "release_cards": cards})
}
