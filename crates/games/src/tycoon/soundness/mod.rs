//! The reasons why a board file cannot be played. A record brings its own board, so none is trusted.

mod journeys;

use std::collections::HashSet;
use std::fmt::Display;

use rondel_engine::review::Cause;

use super::board::{Card, Effect, Group, Kind, Rules, Space};
use super::options::MAX_CASH;
use super::square::Squares;
use super::{Board, Money};

/// With [`MAX_CASH`] for every sum, this keeps all arithmetic far from overflow.
const MAX_MULTIPLIER: Money = 100;
const MIN_SQUARES: usize = 13;
const MAX_DECKS: usize = 16;
const MAX_CARDS: usize = 255;

/// The path of the key at fault, such as `squares.3.price`, and the cause.
type Fault = (String, Cause);

/// All that is wrong with a board. It can be played if there is nothing.
pub(crate) fn faults(board: &Board) -> Vec<Fault> {
    let mut found = Findings { board, faults: Vec::new(), can_be_walked: true };
    found.check_layout();
    found.check_rules(&board.rules);
    found.check_groups();
    for (index, space) in board.squares.iter().enumerate() {
        found.check_space(index, space);
    }
    found.check_decks();
    if found.can_be_walked {
        found.faults.extend(journeys::circles(board).chain(journeys::unreached(board)));
    }
    found.faults
}

struct Findings<'a> {
    board: &'a Board,
    faults: Vec<Fault>,
    /// Every square and deck that a token can be sent to is there, so journeys can be followed.
    can_be_walked: bool,
}

impl Findings<'_> {
    fn add(&mut self, path: impl Display, cause: Cause) {
        self.faults.push((path.to_string(), cause));
    }

    fn add_obstacle(&mut self, path: impl Display, cause: Cause) {
        self.can_be_walked = false;
        self.add(path, cause);
    }

    fn check_range(&mut self, what: &str, path: impl Display, figure: Money, most: Money) {
        if !(0..=most).contains(&figure) {
            let fault = format!("{what} has {figure}, outside 0 to {most}");
            self.add(path, Cause::keyed("out_of_range", fault).within(0..=most));
        }
    }

    fn check_list(&mut self, what: &str, path: impl Display, figures: &[Money], most: Money) {
        for (index, figure) in figures.iter().enumerate() {
            self.check_range(what, format_args!("{path}.{index}"), *figure, most);
        }
    }

    fn count(&self, wanted: fn(&Kind) -> bool) -> usize {
        self.board.squares.iter().filter(|space| wanted(&space.kind)).count()
    }

    fn railways(&self) -> usize {
        self.count(|kind| matches!(kind, Kind::Railway { .. }))
    }

    fn utilities(&self) -> usize {
        self.count(|kind| matches!(kind, Kind::Utility { .. }))
    }

    fn check_layout(&mut self) {
        let Board { squares, decks, rules, .. } = self.board;
        let (size, most) = (squares.len(), Squares::MAX);
        if !(MIN_SQUARES..=most).contains(&size) {
            let fault = format!("a board has {MIN_SQUARES} to {most} squares, not {size}");
            let path = if size > most { format!("squares.{most}") } else { "squares".into() };
            self.add_obstacle(path, Cause::keyed("square_count", fault).within(MIN_SQUARES..=most));
        }
        if decks.len() > MAX_DECKS {
            let cause =
                Cause::keyed("deck_count", format!("a board has at most {MAX_DECKS} decks"));
            self.add_obstacle(format_args!("decks.{MAX_DECKS}"), cause.within(0..=MAX_DECKS));
        }
        if squares.first().is_some_and(|first| !matches!(first.kind, Kind::Start)) {
            self.add("squares.0.kind", Cause::keyed("no_start", "square 0 is not a start"));
        }
        let mut jails = (0..size).filter(|index| matches!(squares[*index].kind, Kind::Jail));
        if jails.next().is_none() {
            let cause = Cause::keyed("no_jail", "a board has one jail, and this has none");
            self.add_obstacle("squares", cause);
        }
        for again in jails {
            let cause = Cause::keyed("only_one", "a board has only one jail");
            self.add(format_args!("squares.{again}.kind"), cause);
        }
        let lists = [
            ("railway_rent", &rules.railway_rent, self.railways()),
            ("utility_multiplier", &rules.utility_multiplier, self.utilities()),
        ];
        for (key, _, needed) in lists.into_iter().filter(|(_, list, needed)| list.len() < *needed) {
            let fault = format!("{key} is too short for the board's {needed} such squares");
            let cause = Cause::keyed("list_too_short", fault).within(needed..=needed);
            self.add(format_args!("rules.{key}"), cause);
        }
    }

    fn check_rules(&mut self, rules: &Rules) {
        for (key, figure, most) in [
            ("salary", rules.salary, MAX_CASH),
            ("jail_fine", rules.jail_fine, MAX_CASH),
            ("whole_group_multiplier", rules.whole_group_multiplier, MAX_MULTIPLIER),
            ("building_sale_percent", rules.building_sale_percent, 100),
            ("interest_percent", rules.interest_percent, 100),
        ] {
            self.check_range(key, format_args!("rules.{key}"), figure, most);
        }
        for (key, figures, most) in [
            ("railway_rent", &rules.railway_rent, MAX_CASH),
            ("utility_multiplier", &rules.utility_multiplier, MAX_MULTIPLIER),
        ] {
            self.check_list(key, format_args!("rules.{key}"), figures, most);
        }
        let counts =
            [("jail_throws", rules.jail_throws), ("doubles_to_jail", rules.doubles_to_jail)];
        for (key, _) in counts.into_iter().filter(|(_, count)| *count == 0) {
            let cause = Cause::keyed("out_of_range", format!("{key} must be at least 1"));
            self.add(format_args!("rules.{key}"), cause.within(1..=u8::MAX));
        }
    }

    /// A colour goes into a page's style, so it may be nothing else.
    fn check_groups(&mut self) {
        let mut ids = HashSet::new();
        for (index, Group { id, colour, .. }) in self.board.groups.iter().enumerate() {
            if !ids.insert(id) {
                let cause = Cause::keyed("same_id", format!("two groups are {id}"));
                self.add(format_args!("groups.{index}.id"), cause);
            }
            let digits = colour.strip_prefix('#').unwrap_or_default();
            if !matches!(digits.len(), 3 | 6) || !digits.chars().all(|c| c.is_ascii_hexdigit()) {
                let fault = format!("a colour is written like \"#3f9560\", not {colour:?}");
                self.add(format_args!("groups.{index}.colour"), Cause::keyed("colour", fault));
            }
        }
    }

    fn check_space(&mut self, index: usize, Space { name, kind }: &Space) {
        let path = |key: &str| format!("squares.{index}.{key}");
        let sums = match *kind {
            Kind::Street { ref group, price, rent, house_cost, mortgage } => {
                if self.board.groups.iter().all(|each| each.id != *group) {
                    let fault = format!("{name} names group {group}, which the board lacks");
                    self.add(path("group"), Cause::keyed("no_group", fault));
                }
                self.check_list(name, path("rent"), &rent, MAX_CASH);
                vec![("price", price), ("house_cost", house_cost), ("mortgage", mortgage)]
            }
            Kind::Railway { price, mortgage } | Kind::Utility { price, mortgage } => {
                vec![("price", price), ("mortgage", mortgage)]
            }
            Kind::Card { ref deck } if self.board.deck_index(deck).is_none() => {
                let fault = format!("{name} names deck {deck}, which the board lacks");
                return self.add_obstacle(path("deck"), Cause::keyed("no_deck", fault));
            }
            Kind::Tax { amount } => vec![("amount", amount)],
            Kind::Card { .. } | Kind::Start | Kind::Jail | Kind::GoToJail | Kind::Rest => return,
        };
        sums.into_iter().for_each(|(key, sum)| self.check_range(name, path(key), sum, MAX_CASH));
    }

    fn check_decks(&mut self) {
        let (mut deck_ids, mut card_ids) = (HashSet::new(), HashSet::new());
        for (index, deck) in self.board.decks.iter().enumerate() {
            let (id, path) = (&deck.id, format!("decks.{index}"));
            if !deck_ids.insert(id) {
                let cause = Cause::keyed("same_id", format!("two decks are {id}"));
                self.add(format_args!("{path}.id"), cause);
            }
            if deck.cards.iter().all(|card| card.effect == Effect::KeepJailRelease) {
                let fault = format!("deck {id} needs a card that is not kept");
                self.add_obstacle(format_args!("{path}.id"), Cause::keyed("empty_deck", fault));
            }
            if deck.cards.len() > MAX_CARDS {
                let cause =
                    Cause::keyed("card_count", format!("deck {id} has over {MAX_CARDS} cards"));
                self.add(format_args!("{path}.cards.{MAX_CARDS}"), cause.within(1..=MAX_CARDS));
            }
            for (place, card) in deck.cards.iter().enumerate() {
                if !card_ids.insert(&card.id) {
                    let cause = Cause::keyed("same_id", format!("two cards are {}", card.id));
                    self.add(format_args!("{path}.cards.{place}.id"), cause);
                }
                self.check_card(&format!("{path}.cards.{place}"), card);
            }
        }
    }

    fn check_card(&mut self, path: &str, card: &Card) {
        let name = format!("card {}", card.id);
        let lacking = match card.effect {
            Effect::AdvanceTo { square } if square.index() >= self.board.squares.len() => {
                Some("square")
            }
            Effect::AdvanceToRailway { .. } if self.railways() == 0 => Some("effect"),
            Effect::AdvanceToUtility { .. } if self.utilities() == 0 => Some("effect"),
            _ => None,
        };
        if let Some(key) = lacking {
            let fault = format!("{name} leads to a square that the board lacks");
            self.add_obstacle(format_args!("{path}.{key}"), Cause::keyed("no_square", fault));
        }
        let mut check =
            |key, figure, most| self.check_range(&name, format_args!("{path}.{key}"), figure, most);
        match card.effect {
            Effect::AdvanceToRailway { rent_multiplier } => {
                check("rent_multiplier", rent_multiplier, MAX_MULTIPLIER)
            }
            Effect::AdvanceToUtility { throw_multiplier } => {
                check("throw_multiplier", throw_multiplier, MAX_MULTIPLIER)
            }
            Effect::Collect { amount }
            | Effect::Pay { amount }
            | Effect::PayEachPlayer { amount }
            | Effect::CollectFromEachPlayer { amount } => check("amount", amount, MAX_CASH),
            Effect::PayPerBuilding { house, hotel } => {
                check("house", house, MAX_CASH);
                check("hotel", hotel, MAX_CASH);
            }
            Effect::AdvanceTo { .. }
            | Effect::MoveBack { .. }
            | Effect::GoToJail
            | Effect::KeepJailRelease => {}
        }
    }
}
