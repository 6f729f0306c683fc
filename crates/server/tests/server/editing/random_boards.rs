//! Valid boards of any size and with awkward words, as the tables of their files.

use std::ops::RangeInclusive;

use rondel_engine::{Dice, Seed};
use serde_json::{Value, json};

pub(super) struct Maker(Dice);

impl Maker {
    pub(super) fn new(seed: u64) -> Self {
        Self(Dice::new(Seed::from_number(seed)))
    }

    /// Each end comes up often.
    fn number(&mut self, range: RangeInclusive<u32>) -> u32 {
        let (least, most) = range.into_inner();
        let any = least + self.0.below(most - least + 1);
        self.one_of(&[least, most, any, any, any, any])
    }

    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        *self.0.pick(items).unwrap()
    }

    fn sums(&mut self, count: u32, most: u32) -> Vec<u32> {
        (0..count).map(|_| self.number(0..=most)).collect()
    }

    fn words(&mut self, most: u32) -> String {
        let letters =
            Vec::from_iter("aZ0 \"'\\#=[]{},.<>&%$`é巷ßİא🎲\u{301}\u{200d}\u{a0}".chars());
        let words = String::from_iter((0..self.number(1..=most)).map(|_| self.one_of(&letters)));
        Some(words.trim()).filter(|it| !it.is_empty()).unwrap_or("x").to_owned()
    }

    fn named(&mut self) -> Value {
        let mut table = json!({"name": self.words(40)});
        for tag in ["zh", "en", "fr"].into_iter().take(self.number(0..=3) as usize) {
            table["translations"][tag] = json!(self.words(40));
        }
        table
    }

    pub(super) fn tycoon(&mut self) -> Value {
        let (size, groups, decks) =
            (self.number(13..=64), self.number(1..=12), self.number(0..=16));
        let mut board = self.named();
        board["rules"] = json!({
            "salary": self.sum(), "jail_fine": self.sum(), "jail_throws": self.number(1..=255),
            "doubles_to_jail": self.number(1..=255), "houses": self.number(0..=255),
            "hotels": self.number(0..=255), "whole_group_multiplier": self.number(0..=100),
            "building_sale_percent": self.number(0..=100), "interest_percent": self.number(0..=100),
            "railway_rent": self.sums(size, 1_000_000), "utility_multiplier": self.sums(size, 100),
        });
        if let Some(shuffles) = self.one_of(&[None, Some(true), Some(false)]) {
            board["rules"]["shuffle_before_draw"] = json!(shuffles);
        }
        let group = |id| {
            let colour = format!("#{:06x}", self.number(0..=0xff_ffff));
            json!({"id": format!("G {id}"), "name": self.words(40), "colour": colour})
        };
        board["groups"] = (0..groups).map(group).collect();
        board["squares"] = (0..size).map(|place| self.square(place, groups, decks)).collect();
        let deck = |id| {
            let cards = (0..self.number(1..=8)).map(|place| self.card(id, place, size));
            json!({"cards": Value::from_iter(cards), "id": format!("牌{id}"), "name": self.words(40)})
        };
        board["decks"] = (0..decks).map(deck).collect();
        board
    }

    fn sum(&mut self) -> u32 {
        let most = self.one_of(&[400, 400, 1_000_000]);
        self.number(0..=most)
    }

    /// Only every fourth square sends tokens away, so all can be reached.
    fn square(&mut self, place: u32, groups: u32, decks: u32) -> Value {
        let kind = match place {
            0..4 => ["start", "railway", "jail", "utility"][place as usize],
            _ if place.is_multiple_of(4) && decks > 0 => self.one_of(&["card", "go_to_jail"]),
            _ => self.one_of(&["street", "street", "street", "railway", "utility", "tax", "rest"]),
        };
        let mut square = match kind {
            "street" => json!({
                "group": format!("G {}", self.0.below(groups)), "price": self.sum(),
                "rent": self.sums(6, 2000), "house_cost": self.sum(), "mortgage": self.sum(),
            }),
            "railway" | "utility" => json!({"price": self.sum(), "mortgage": self.sum()}),
            "card" => json!({"deck": format!("牌{}", self.0.below(decks))}),
            "tax" => json!({"amount": self.sum()}),
            _ => json!({}),
        };
        (square["kind"], square["name"]) = (json!(kind), json!(self.words(40)));
        square
    }

    /// No card leads to a card square, so none leads in a circle.
    fn card(&mut self, deck: u32, place: u32, size: u32) -> Value {
        let paying = ["collect", "pay", "pay_each_player", "collect_from_each_player"];
        let (effect, mut card) = match self.0.below(if place == 0 { 7 } else { 8 }) {
            0 => ("advance_to", json!({"square": self.0.below(size / 2) * 2 + 1})),
            1 => ("advance_to_railway", json!({"rent_multiplier": self.number(0..=100)})),
            2 => ("advance_to_utility", json!({"throw_multiplier": self.number(0..=100)})),
            3 => ("move_back", json!({"squares": self.number(1..=3)})),
            4 => ("pay_per_building", json!({"house": self.sum(), "hotel": self.sum()})),
            5 => (self.one_of(&paying), json!({"amount": self.sum()})),
            6 => ("go_to_jail", json!({})),
            _ => ("keep_jail_release", json!({})),
        };
        (card["id"], card["text"]) = (json!(format!("{deck}.{place}")), json!(self.words(200)));
        card["effect"] = json!(effect);
        card
    }

    /// A ring in the list's order, with any other roads.
    pub(super) fn isle(&mut self) -> Value {
        let size = self.number(12..=160);
        let streets = self.number(1..=40.min(size - 6));
        let mut places = Vec::from_iter((0..64 * 64).map(|it| [it % 64, it / 64]));
        self.0.shuffle(&mut places);
        places.truncate(size as usize);

        let landmarks = ["harbour", "hospital", "market", "cave", "bank", "shop"];
        let plot = |street| json!({"street": format!("街 {street}")});
        let mut squares = Vec::from_iter(landmarks.map(|kind| json!({"kind": kind})));
        squares.extend((0..streets).map(plot));
        squares.resize_with(places.len(), || match self.0.below(2) {
            0 => plot(self.0.below(streets)),
            _ => json!({"kind": self.one_of(&["bank", "shop", "well", "chest", "park"])}),
        });
        self.0.shuffle(&mut squares);
        for (index, square) in squares.iter_mut().enumerate() {
            square["at"] = json!(places[index]);
            let ahead = [1, self.number(2..=5), self.number(6..=size - 1)];
            let roads = ahead.map(|steps| places[(index + steps as usize) % places.len()]);
            if let count @ 1.. = self.number(0..=3) as usize {
                square["to"] = json!(roads[..count]);
            }
        }
        let mut map = self.named();
        map["squares"] = json!(squares);
        let street = |id| {
            let mut street = self.named();
            street["id"] = json!(format!("街 {id}"));
            street["price"] = json!(self.number(10..=10_000));
            street
        };
        map["streets"] = (0..streets).map(street).collect();
        map
    }
}
