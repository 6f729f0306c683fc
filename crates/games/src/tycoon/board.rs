//! A board file, and the figures that follow from it.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rondel_engine::BoardError;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::square::{Square, Squares};
use super::{Money, file};

/// The level of a street with a hotel.
pub(crate) const HOTEL: u8 = 5;

/// What never changes in a match of Tycoon.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub(crate) name: String,
    /// The name in other languages, by tag, such as `zh`.
    #[serde(default)]
    translations: BTreeMap<String, String>,
    pub(crate) rules: Rules,
    pub(crate) groups: Vec<Group>,
    pub(crate) squares: Vec<Space>,
    pub(crate) decks: Vec<Deck>,
    /// The square of the jail.
    #[serde(skip_deserializing)]
    pub(crate) jail: Square,
    /// For each square that can be owned, what it costs and fetches.
    #[serde(skip_deserializing)]
    titles: Vec<Option<Title>>,
    #[serde(skip)]
    pub(crate) ownable: Squares,
    /// The streets of each colour.
    #[serde(skip)]
    pub(crate) colours: Vec<Squares>,
    /// Worked out when a bot first needs them.
    #[serde(skip)]
    pub(crate) landing_odds: OnceLock<Vec<f64>>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub salary: Money,
    pub jail_fine: Money,
    pub jail_throws: u8,
    pub doubles_to_jail: u8,
    pub houses: u8,
    pub hotels: u8,
    pub whole_group_multiplier: Money,
    pub building_sale_percent: Money,
    pub interest_percent: Money,
    /// By the number of railways owned.
    pub railway_rent: Vec<Money>,
    /// Times the throw, by the number of utilities owned.
    pub utility_multiplier: Vec<Money>,
    /// Shuffles a deck before every draw, so that counting cards is no use.
    #[serde(default)]
    pub shuffle_before_draw: bool,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Group {
    pub id: String,
    pub name: String,
    pub colour: String,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Space {
    pub name: String,
    #[serde(flatten)]
    pub kind: Kind,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Kind {
    Start,
    Street { group: String, price: Money, rent: [Money; 6], house_cost: Money, mortgage: Money },
    Railway { price: Money, mortgage: Money },
    Utility { price: Money, mortgage: Money },
    Card { deck: String },
    Tax { amount: Money },
    Jail,
    GoToJail,
    Rest,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Deck {
    pub id: String,
    pub name: String,
    pub cards: Vec<Card>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Card {
    pub id: String,
    pub text: String,
    #[serde(flatten)]
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "effect", rename_all = "snake_case")]
pub(crate) enum Effect {
    AdvanceTo { square: Square },
    AdvanceToRailway { rent_multiplier: Money },
    AdvanceToUtility { throw_multiplier: Money },
    MoveBack { squares: u8 },
    GoToJail,
    KeepJailRelease,
    Collect { amount: Money },
    Pay { amount: Money },
    PayEachPlayer { amount: Money },
    CollectFromEachPlayer { amount: Money },
    PayPerBuilding { house: Money, hotel: Money },
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub(crate) struct Title {
    pub price: Money,
    pub mortgage: Money,
    pub interest: Money,
    /// The mortgage with its interest.
    pub lift_cost: Money,
    /// The cost of one level; 0 where nothing can be built.
    pub house_cost: Money,
    /// What one level sells for.
    pub house_sale: Money,
    /// A bare street's rent when its owner has the whole colour; 0 for any other deed.
    pub group_rent: Money,
    /// The streets of its colour, or all railways, or all utilities.
    #[serde(skip)]
    pub group: Squares,
}

impl Board {
    pub(crate) fn parse(source: &str) -> Result<Self, BoardError> {
        file::read(source).map(Self::completed)
    }

    /// A sound board, with the figures that follow from what its file says.
    pub(super) fn completed(self) -> Self {
        let mut board = self;
        board.titles = board.all().map(|square| board.derive_title(square)).collect();
        board.ownable = board.all().filter(|it| board.titles[it.index()].is_some()).collect();
        let streets = board.all().filter(|square| board.is_street(*square));
        let firsts = streets.filter(|square| board.title(*square).group.first() == Some(*square));
        board.colours = firsts.map(|square| board.title(square).group).collect();
        board.jail = board.next(Square::START, |kind| matches!(kind, Kind::Jail));
        board
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = Square> + use<> {
        (0..self.squares.len() as u8).map(Square)
    }

    pub(crate) fn kind(&self, square: Square) -> &Kind {
        &self.squares[square.index()].kind
    }

    /// Whether a number from outside names a square that can be owned.
    pub(crate) fn is_ownable(&self, square: Square) -> bool {
        self.titles.get(square.index()).is_some_and(Option::is_some)
    }

    pub(crate) fn is_street(&self, square: Square) -> bool {
        matches!(self.kind(square), Kind::Street { .. })
    }

    pub(crate) fn title(&self, square: Square) -> &Title {
        self.titles[square.index()].as_ref().expect("only a square that can be owned has a title")
    }

    pub(crate) fn step(&self, from: Square, steps: i32) -> Square {
        Square((i32::from(from.0) + steps).rem_euclid(self.squares.len() as i32) as u8)
    }

    /// The first such square after `from`, going round.
    pub(crate) fn next(&self, from: Square, wanted: impl Fn(&Kind) -> bool) -> Square {
        let mut ahead = (1..=self.squares.len() as i32).map(|steps| self.step(from, steps));
        ahead
            .find(|it| wanted(self.kind(*it)))
            .expect("a sound board has every square it refers to")
    }

    pub(crate) fn deck_index(&self, id: &str) -> Option<usize> {
        self.decks.iter().position(|deck| deck.id == id)
    }

    /// The deck of the card with this id, and its place in the board file.
    pub(crate) fn find_card(&self, id: &str) -> Option<(usize, u8)> {
        self.decks.iter().enumerate().find_map(|(deck, Deck { cards, .. })| {
            Some((deck, cards.iter().position(|card| card.id == id)? as u8))
        })
    }

    fn derive_title(&self, square: Square) -> Option<Title> {
        let (price, mortgage, house_cost) = match *self.kind(square) {
            Kind::Street { price, mortgage, house_cost, .. } => (price, mortgage, house_cost),
            Kind::Railway { price, mortgage } | Kind::Utility { price, mortgage } => {
                (price, mortgage, 0)
            }
            _ => return None,
        };
        let is_sibling = |other: &Square| match (self.kind(square), self.kind(*other)) {
            (Kind::Street { group: own, .. }, Kind::Street { group, .. }) => own == group,
            (own, other) => std::mem::discriminant(own) == std::mem::discriminant(other),
        };
        let group_rent = match self.kind(square) {
            Kind::Street { rent, .. } => rent[0] * self.rules.whole_group_multiplier,
            _ => 0,
        };
        let interest = (mortgage * self.rules.interest_percent + 99) / 100;
        Some(Title {
            price,
            mortgage,
            interest,
            lift_cost: mortgage + interest,
            house_cost,
            house_sale: house_cost * self.rules.building_sale_percent / 100,
            group_rent,
            group: self.all().filter(is_sibling).collect(),
        })
    }
}
