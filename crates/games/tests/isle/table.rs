//! What Isle adds to the test kit's `TestMatch`: its checks, its invariant and its notation.

use std::borrow::Borrow;

use rondel_engine::testkit::TestMatch;
use rondel_engine::{Match, Seat};
use rondel_games::isle::{Event, Isle};
use serde_json::{Value, json};

pub(crate) type Table = TestMatch<Isle>;

/// Every change of cash has its event, no sum is negative, and no script has broken.
pub(crate) fn audit(before: &Match<Isle>, after: &Match<Isle>) {
    let mut cash: Vec<_> = before.state().players.values().map(|player| player.cash).collect();
    for event in after.events(None) {
        if let Event::Paid { from, to, amount, .. } = *event {
            from.into_iter().for_each(|seat| cash[seat.index()] -= amount);
            to.into_iter().for_each(|seat| cash[seat.index()] += amount);
            assert!(amount > 0 && cash.iter().all(|cash| *cash >= 0), "{event:?}");
        }
    }
    for (seat, player) in after.state().players.iter() {
        assert_eq!(player.cash, cash[seat.index()]);
        assert!(player.savings >= 0 && player.out != after.standing().contains(seat));
    }
    assert_eq!(after.state().script_failures(), 0);
}

/// Isle's own checks.
pub(crate) trait TableExt: Into<Table> + Borrow<Table> {
    #[track_caller]
    fn play_to_event(self, kind: &str) -> Table {
        self.into().play_defaults_until(|table| !table.events(kind).is_empty())
    }

    #[track_caller]
    fn play_to_round(self, round: i64) -> Table {
        self.into().play_defaults_until(|table| i64::from(table.game.state().round) >= round)
    }

    #[track_caller]
    fn number(&self, pointer: &str) -> i64 {
        self.borrow().get(pointer).as_i64().expect(pointer)
    }

    /// The view, events and choices of one viewer.
    fn frame(&self, viewer: Option<u8>) -> Value {
        let viewer = viewer.map(Seat::new);
        let choices = viewer.and_then(|seat| self.borrow().game.ask(seat)).map(|ask| ask.choices());
        let events: Vec<_> = self.borrow().game.events(viewer).collect();
        json!({"view": self.borrow().game.view(viewer), "events": events, "choices": choices})
    }

    fn is_seat_0s_turn(&self) -> bool {
        self.borrow().game.ask(Seat::new(0)).is_some_and(|ask| ask.kind() == "turn")
    }

    /// Each as `[from, to, amount]`.
    fn payments(&self, reason: &str) -> Value {
        let paid = self.borrow().events("paid").into_iter().filter(|it| it["reason"] == reason);
        paid.map(|it| json!([it["from"], it["to"], it["amount"]])).collect()
    }

    #[track_caller]
    fn player(self, seat: u8, field: &str, expected: impl Into<Value>) -> Table {
        self.into().shows(&format!("/players/{seat}/{field}"), expected)
    }

    #[track_caller]
    fn cash(self, expected: &[i64]) -> Table {
        let cash: Vec<_> = self.borrow().game.state().players.values().map(|it| it.cash).collect();
        assert_eq!(cash, expected);
        self.into()
    }

    #[track_caller]
    fn holds(self, seat: u8, cards: &str) -> Table {
        let cards: Value = cards.split_whitespace().collect();
        assert_eq!(self.frame(Some(seat))["view"]["hand"], cards);
        self.into()
    }

    #[track_caller]
    fn plot(self, square: u8, owner: impl Into<Option<u8>>, level: i64) -> Table {
        self.into()
            .shows(&format!("/plots/{square}"), json!({"owner": owner.into(), "level": level}))
    }

    #[track_caller]
    fn paid(self, reason: &str, expected: Value) -> Table {
        assert_eq!(self.payments(reason), expected, "{reason}");
        self.into()
    }
}

impl TableExt for Table {}

/// Reads commands such as `play levy seat 1`, `pass` and `go 9`.
pub(crate) fn notation(words: &[&str]) -> Value {
    let value = |word: &str| word.parse::<i64>().map_or(json!(word), Value::from);
    let field = match words[0] {
        "roll" => "dice",
        "play" | "buy_card" => "card",
        "use" | "buy_tool" => "tool",
        "buy_shares" | "sell_shares" => "company",
        "go" => "to",
        "deposit" | "withdraw" => "amount",
        "ticket" => "number",
        _ => "square",
    };
    match *words {
        ["roll"] => json!({"type": "roll", "dice": 1}),
        [kind] => json!({"type": kind}),
        [kind, what] => json!({"type": kind, field: value(what)}),
        [kind, company, count] => json!({"type": kind, field: company, "count": value(count)}),
        [kind, what, sort, which] => json!({"type": kind, field: what, "on": {sort: value(which)}}),
        _ => panic!("{words:?} is no command"),
    }
}
