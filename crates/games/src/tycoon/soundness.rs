//! The reasons why a board file cannot be played. A record brings its own board, so none is trusted.

use super::board::{Card, Deck, Effect, Kind, Rules, Space};
use super::options::MAX_CASH;
use super::square::Squares;
use super::{Board, Money, Square};

/// With [`MAX_CASH`] for every sum, this keeps all arithmetic far from overflow.
const MAX_MULTIPLIER: Money = 100;

pub(crate) fn check(board: &Board) -> Result<(), String> {
    check_layout(board)?;
    check_rules(&board.rules)?;
    board.squares.iter().try_for_each(|space| check_space(board, space))?;
    for (index, deck) in board.decks.iter().enumerate() {
        check_deck(board, index, deck)?;
    }
    check_cards_come_to_rest(board)
}

fn require(holds: bool, fault: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn check_range(what: &str, figures: &[Money], most: Money) -> Result<(), String> {
    let stray = figures.iter().find(|figure| !(0..=most).contains(*figure));
    stray.map_or(Ok(()), |figure| Err(format!("{what} has {figure}, outside 0 to {most}")))
}

fn count(board: &Board, wanted: fn(&Kind) -> bool) -> usize {
    board.squares.iter().filter(|space| wanted(&space.kind)).count()
}

fn railways(board: &Board) -> usize {
    count(board, |kind| matches!(kind, Kind::Railway { .. }))
}

fn utilities(board: &Board) -> usize {
    count(board, |kind| matches!(kind, Kind::Utility { .. }))
}

fn check_layout(board: &Board) -> Result<(), String> {
    let (size, rules) = (board.squares.len(), &board.rules);
    let fits = (13..=Squares::MAX).contains(&size);
    require(fits, format!("a board has 13 to {} squares, not {size}", Squares::MAX))?;
    require(matches!(board.kind(Square::START), Kind::Start), "square 0 is not a start")?;
    require(count(board, |kind| matches!(kind, Kind::Jail)) == 1, "a board has one jail")?;
    require(rules.railway_rent.len() >= railways(board), "railway_rent is too short")?;
    require(rules.utility_multiplier.len() >= utilities(board), "utility_multiplier is too short")
}

fn check_rules(rules: &Rules) -> Result<(), String> {
    check_range("salary", &[rules.salary], MAX_CASH)?;
    check_range("jail_fine", &[rules.jail_fine], MAX_CASH)?;
    check_range("railway_rent", &rules.railway_rent, MAX_CASH)?;
    check_range("utility_multiplier", &rules.utility_multiplier, MAX_MULTIPLIER)?;
    check_range("whole_group_multiplier", &[rules.whole_group_multiplier], MAX_MULTIPLIER)?;
    check_range("building_sale_percent", &[rules.building_sale_percent], 100)?;
    check_range("interest_percent", &[rules.interest_percent], 100)?;
    require(rules.jail_throws > 0, "jail_throws must be at least 1")?;
    require(rules.doubles_to_jail > 0, "doubles_to_jail must be at least 1")
}

fn check_space(board: &Board, Space { name, kind }: &Space) -> Result<(), String> {
    match *kind {
        Kind::Street { ref group, price, rent, house_cost, mortgage } => {
            let is_known = board.groups.iter().any(|each| each.id == *group);
            require(is_known, format!("{name} names group {group}, which the board lacks"))?;
            check_range(name, &rent, MAX_CASH)?;
            check_range(name, &[price, house_cost, mortgage], MAX_CASH)
        }
        Kind::Railway { price, mortgage } | Kind::Utility { price, mortgage } => {
            check_range(name, &[price, mortgage], MAX_CASH)
        }
        Kind::Card { ref deck } => {
            let is_known = board.deck_index(deck).is_some();
            require(is_known, format!("{name} names deck {deck}, which the board lacks"))
        }
        Kind::Tax { amount } => check_range(name, &[amount], MAX_CASH),
        Kind::Start | Kind::Jail | Kind::GoToJail | Kind::Rest => Ok(()),
    }
}

fn check_deck(board: &Board, index: usize, Deck { id, cards, .. }: &Deck) -> Result<(), String> {
    require(board.deck_index(id) == Some(index), format!("two decks are {id}"))?;
    let lasts = cards.iter().any(|card| card.effect != Effect::KeepJailRelease);
    require(lasts, format!("deck {id} needs a card that is not kept"))?;
    require(cards.len() <= 255, format!("deck {id} has over 255 cards"))?;
    for (card, place) in cards.iter().zip(0..=u8::MAX) {
        let is_unique = board.find_card(&card.id) == Some((index, place));
        require(is_unique, format!("two cards are {}", card.id))?;
        check_card(board, card)?;
    }
    Ok(())
}

fn check_card(board: &Board, card: &Card) -> Result<(), String> {
    let name = format!("card {}", card.id);
    let arrives =
        |exists| require(exists, format!("{name} leads to a square that the board lacks"));
    match card.effect {
        Effect::AdvanceTo { square } => arrives(square.index() < board.squares.len()),
        Effect::AdvanceToRailway { rent_multiplier: times } => {
            arrives(railways(board) > 0).and(check_range(&name, &[times], MAX_MULTIPLIER))
        }
        Effect::AdvanceToUtility { throw_multiplier: times } => {
            arrives(utilities(board) > 0).and(check_range(&name, &[times], MAX_MULTIPLIER))
        }
        Effect::Collect { amount }
        | Effect::Pay { amount }
        | Effect::PayEachPlayer { amount }
        | Effect::CollectFromEachPlayer { amount } => check_range(&name, &[amount], MAX_CASH),
        Effect::PayPerBuilding { house, hotel } => check_range(&name, &[house, hotel], MAX_CASH),
        Effect::MoveBack { .. } | Effect::GoToJail | Effect::KeepJailRelease => Ok(()),
    }
}

/// Cards that lead to each other's squares could draw for ever, with no ask in between.
fn check_cards_come_to_rest(board: &Board) -> Result<(), String> {
    let leads_from = |from: Square| -> Squares {
        let Kind::Card { deck } = board.kind(from) else { return Squares::default() };
        let cards = board.decks.iter().filter(|each| each.id == *deck).flat_map(|it| &it.cards);
        let target = |card: &Card| match card.effect {
            Effect::AdvanceTo { square } => Some(square),
            Effect::MoveBack { squares } => Some(board.step(from, -i32::from(squares))),
            _ => None,
        };
        cards.filter_map(target).collect()
    };
    // After more draws than there are squares, only a circle still leads anywhere.
    let mut reached: Squares = board.all().collect();
    for _ in board.all() {
        reached = reached.iter().map(leads_from).fold(Squares::default(), Squares::with);
    }
    let circling = reached.iter().find(|square| !leads_from(*square).is_empty());
    circling.map_or(Ok(()), |square| Err(format!("cards lead in a circle to square {square}")))
}
