//! What standing orders answer, and when they lapse.

use rondel_engine::{Input, Match, Seat};
use rondel_games::tycoon::{Command, Event, Tycoon};
use serde_json::{Value, json};

use crate::scene::*;

/// A match, with its seats' orders beside it as a server would keep them.
struct Ordered {
    game: Match<Tycoon>,
    orders: Vec<Value>,
    /// What the orders have played.
    played: Vec<(u8, Command)>,
}

impl Ordered {
    fn new(scene: Scene, orders: &[Value]) -> Self {
        let (game, orders) = (scene.start().unwrap(), orders.to_vec());
        Self { game, orders, played: Vec::new() }.follow()
    }

    fn play(mut self, seat: u8, command: Command) -> Self {
        self.game.apply(Input::Answer(Seat::new(seat), command)).unwrap();
        self.follow()
    }

    fn follow(mut self) -> Self {
        let mut due = None;
        for (seat, orders) in (0..).zip(&mut self.orders) {
            let reviewed = self.game.review_orders(Seat::new(seat), orders).unwrap();
            (*orders, due) = (reviewed.kept, due.or(reviewed.command.map(|it| (seat, it))));
        }
        let Some((seat, command)) = due else { return self };
        self.played.push((seat, command.clone()));
        self.play(seat, command)
    }

    /// Seat 0 declines the railway on square 5, which costs 200.
    fn auction(scene: Scene, limits: &[u32]) -> Self {
        let orders = limits.iter().map(|most| json!({"ahead": [{"square": 5, "most": most}]}));
        let ordered = Self::new(scene.dice(&[2, 3]), &Vec::from_iter(orders));
        ordered.play(0, Command::Roll).play(0, Command::Decline)
    }

    fn sale(&self) -> Option<(u8, i64)> {
        self.game.events(None).find_map(|event| match event {
            Event::Bought { seat, price, .. } => Some((seat.number(), *price)),
            _ => None,
        })
    }

    fn asked(&self, seat: u8) -> &str {
        self.game.ask(Seat::new(seat)).unwrap().kind()
    }
}

#[test]
fn the_highest_order_wins_in_a_few_bids_and_within_one_raise_of_the_next() {
    let limits = [0, 1, 19, 20, 21, 199, 200, 201, 777, 1500];
    for (one, other) in limits.into_iter().flat_map(|one| limits.map(|other| (one, other))) {
        let ordered = Ordered::auction(seats(3), &[0, one, other]);
        assert!(ordered.played.len() <= 35, "{one} against {other}: {:?}", ordered.played);
        assert!(ordered.orders.iter().all(Value::is_null), "they lapse with the auction");
        let (low, high) = (i64::from(one.min(other)), i64::from(one.max(other)));
        let Some((winner, price)) = ordered.sale() else {
            assert_eq!(high, 0);
            continue;
        };
        assert_eq!(i64::from([0, one, other][usize::from(winner)]), high);
        assert!(
            price >= low && price <= high.min(low + low.max(200) / 10),
            "{one} {other} {price}"
        );
    }
}

#[test]
fn a_million_against_a_million_takes_about_a_hundred_bids() {
    let rich = seats(2).cash(0, 1_000_000).cash(1, 1_000_000);
    let ordered = Ordered::auction(rich, &[u32::MAX, 999_999]);
    assert_eq!(ordered.sale(), Some((0, 1_000_000)));
    assert!(ordered.played.len() < 110, "{}", ordered.played.len());
}

#[test]
fn an_order_bids_only_the_cash_in_hand_and_mortgages_nothing() {
    let ordered = Ordered::auction(seats(2).cash(0, 55).owns(0, &[39]), &[400, 300]);
    let own = ordered.played.iter().filter(|(seat, _)| *seat == 0).map(|(_, it)| it.clone());
    let bid = |amount| Command::Bid { amount };
    assert_eq!(Vec::from_iter(own), [bid(20), bid(55), Command::Pass]);
    assert_eq!(ordered.sale(), Some((1, 75)));
}

#[test]
fn with_nobody_left_against_it_an_order_bids_the_least() {
    assert_eq!(Ordered::auction(seats(2), &[0, 300]).sale(), Some((1, 1)));
}

#[test]
fn an_order_does_not_come_back_for_a_deed_that_went_unsold() {
    let ordered = Ordered::auction(seats(2), &[0, 0]);
    assert!(ordered.game.events(None).any(|event| matches!(event, Event::Unsold { .. })));
    let late = json!({"auction": {"square": 5, "most": 90}, "end_turn": false});
    assert_eq!(ordered.game.review_orders(Seat::new(1), &late).unwrap().kept, Value::Null);
    assert_eq!(ordered.orders, [Value::Null, Value::Null]);
}

#[test]
fn a_bid_ahead_lapses_when_its_deed_is_bought_and_outlasts_other_auctions() {
    let ahead = json!({"ahead": [{"square": 39, "most": 9}, {"square": 5, "most": 0}]});
    let landed = || {
        let orders = [Value::Null, ahead.clone()];
        Ordered::new(seats(2).dice(&[2, 3]), &orders).play(0, Command::Roll)
    };
    let left = json!({"ahead": [{"square": 39, "most": 9}]});
    assert_eq!(landed().play(0, Command::Buy).orders[1], left);
    assert_eq!(landed().play(0, Command::Decline).play(0, Command::Pass).orders[1], left);
}

#[test]
fn a_turn_is_ended_unless_there_is_an_offer_a_building_or_a_mortgage_to_decide() {
    let orders = [json!({"end_turn": true}), Value::Null];
    let start = |scene: Scene| Ordered::new(scene.dice(&[4, 6]), &orders);
    let rolled = |scene| start(scene).play(0, Command::Roll);
    assert_eq!(rolled(seats(2).owns(0, &[1])).played, [(0, Command::EndTurn)]);
    assert_eq!(rolled(seats(2).owns(0, &[1, 3]).cash(0, 49)).asked(1), "roll");
    assert_eq!(rolled(seats(2).owns(0, &[1, 3])).asked(0), "end_turn");
    assert_eq!(rolled(seats(2).mortgaged(0, &[1])).asked(0), "end_turn");

    let offer = json!({"type": "offer", "to": 0, "give": {"squares": [39]}});
    let offered = start(seats(2).owns(1, &[39])).play(1, serde_json::from_value(offer).unwrap());
    assert_eq!(offered.play(0, Command::Roll).asked(0), "end_turn");
}

#[test]
fn throws_stop_at_a_decision_in_jail_and_after_their_last_round() {
    let rolling = |round| json!({"end_turn": true, "roll_until": round});
    let both = Ordered::new(seats(2).dice(&[4, 6].repeat(4)), &[rolling(2), rolling(1)]);
    assert_eq!((both.played.len(), both.asked(1)), (6, "roll"));
    assert_eq!(both.orders, [json!({"end_turn": true}), json!({"end_turn": true})]);

    let alone = |scene: Scene| Ordered::new(scene.dice(&[2, 3]), &[rolling(3), Value::Null]);
    assert_eq!(alone(seats(2)).asked(0), "buy");
    assert_eq!(alone(seats(2).jailed(0, 0)).played, []);
    assert_eq!(alone(seats(2).owns(0, &[1, 3])).played, []);
}

#[test]
fn orders_that_make_no_sense_are_refused_with_the_cause() {
    let game = seats(2).start().unwrap();
    let bid = |square, most| json!({"square": square, "most": most});
    for (orders, cause) in [
        (json!([]), "object"),
        (json!({"end_turns": true}), "end_turns"),
        (json!({"ahead": [bid(0, 1)]}), "square 0 is no deed"),
        (json!({"auction": bid(200, 1)}), "square 200 is no deed"),
        (json!({"ahead": [bid(5, -1)]}), "-1"),
        (json!({"auction": bid(5, 1), "ahead": [bid(5, 2)]}), "two highest bids"),
        (json!({"roll_until": 12}), "round 11 at most"),
    ] {
        let refusal = game.review_orders(Seat::new(0), &orders).err().expect(cause);
        assert!(refusal.key() == "bad_orders" && refusal.to_string().contains(cause), "{refusal}");
    }
}
