//! The reasons why a board file cannot be played. A record brings its own board, so none is trusted.

use super::board::{Card, Deck, Effect, Group, Kind, Rules, Space};
use super::options::MAX_CASH;
use super::square::Squares;
use super::{Board, Money, Square};

/// With [`MAX_CASH`] for every sum, this keeps all arithmetic far from overflow.
const MAX_MULTIPLIER: Money = 100;
const MAX_DECKS: usize = 16;

/// An error has the path of the key at fault, such as `squares.3.price`, and the cause.
type Checked = Result<(), (String, String)>;

pub(crate) fn check(board: &Board) -> Checked {
    check_layout(board)?;
    within("rules", check_rules(&board.rules))?;
    for (index, group) in board.groups.iter().enumerate() {
        within(format!("groups.{index}"), check_group(&board.groups[..index], group))?;
    }
    for (index, space) in board.squares.iter().enumerate() {
        within(format!("squares.{index}"), check_space(board, space))?;
    }
    for (index, deck) in board.decks.iter().enumerate() {
        within(format!("decks.{index}"), check_deck(board, index, deck))?;
    }
    check_cards_come_to_rest(board)?;
    check_all_reached(board)
}

fn within(table: impl std::fmt::Display, checked: Checked) -> Checked {
    checked.map_err(|(key, cause)| (format!("{table}.{key}"), cause))
}

fn require(holds: bool, key: &str, fault: impl Into<String>) -> Checked {
    if holds { Ok(()) } else { Err((key.to_owned(), fault.into())) }
}

fn check_range(what: &str, key: &str, figures: &[Money], most: Money) -> Checked {
    figures.iter().try_for_each(|figure| {
        let fault = format!("{what} has {figure}, outside 0 to {most}");
        require((0..=most).contains(figure), key, fault)
    })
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

fn check_layout(board: &Board) -> Checked {
    let (size, most, rules) = (board.squares.len(), Squares::MAX, &board.rules);
    let fault = format!("a board has 13 to {most} squares, not {size}");
    require((13..=most).contains(&size), &format!("squares.{most}"), fault)?;
    let fault = format!("a board has at most {MAX_DECKS} decks");
    require(board.decks.len() <= MAX_DECKS, &format!("decks.{MAX_DECKS}"), fault)?;
    let starts = matches!(board.kind(Square::START), Kind::Start);
    require(starts, "squares.0.kind", "square 0 is not a start")?;
    let mut jails = board.all().filter(|it| matches!(board.kind(*it), Kind::Jail));
    require(jails.next().is_some(), "squares", "a board has one jail, and this has none")?;
    if let Some(second) = jails.next() {
        return Err((format!("squares.{second}.kind"), "a board has only one jail".into()));
    }
    let lists = [
        ("railway_rent", &rules.railway_rent, railways(board)),
        ("utility_multiplier", &rules.utility_multiplier, utilities(board)),
    ];
    lists.into_iter().try_for_each(|(key, list, needed)| {
        let fault = format!("{key} is too short for the board's {needed} such squares");
        require(list.len() >= needed, &format!("rules.{key}"), fault)
    })
}

fn check_rules(rules: &Rules) -> Checked {
    let rule = |key, figures: &[Money], most| check_range(key, key, figures, most);
    rule("salary", &[rules.salary], MAX_CASH)?;
    rule("jail_fine", &[rules.jail_fine], MAX_CASH)?;
    rule("railway_rent", &rules.railway_rent, MAX_CASH)?;
    rule("utility_multiplier", &rules.utility_multiplier, MAX_MULTIPLIER)?;
    rule("whole_group_multiplier", &[rules.whole_group_multiplier], MAX_MULTIPLIER)?;
    rule("building_sale_percent", &[rules.building_sale_percent], 100)?;
    rule("interest_percent", &[rules.interest_percent], 100)?;
    require(rules.jail_throws > 0, "jail_throws", "jail_throws must be at least 1")?;
    require(rules.doubles_to_jail > 0, "doubles_to_jail", "doubles_to_jail must be at least 1")
}

/// The colour goes into a page's style, so it may be nothing else.
fn check_group(earlier: &[Group], Group { id, colour, .. }: &Group) -> Checked {
    require(earlier.iter().all(|it| it.id != *id), "id", format!("two groups are {id}"))?;
    let digits = colour.strip_prefix('#').unwrap_or_default();
    let is_hex = matches!(digits.len(), 3 | 6) && digits.chars().all(|c| c.is_ascii_hexdigit());
    require(is_hex, "colour", format!("a colour is written like \"#3f9560\", not {colour:?}"))
}

fn check_space(board: &Board, Space { name, kind }: &Space) -> Checked {
    let sum = |key, figure| check_range(name, key, &[figure], MAX_CASH);
    match *kind {
        Kind::Street { ref group, price, rent, house_cost, mortgage } => {
            let fault = format!("{name} names group {group}, which the board lacks");
            require(board.groups.iter().any(|each| each.id == *group), "group", fault)?;
            check_range(name, "rent", &rent, MAX_CASH)?;
            sum("price", price).and(sum("house_cost", house_cost)).and(sum("mortgage", mortgage))
        }
        Kind::Railway { price, mortgage } | Kind::Utility { price, mortgage } => {
            sum("price", price).and(sum("mortgage", mortgage))
        }
        Kind::Card { ref deck } => {
            let fault = format!("{name} names deck {deck}, which the board lacks");
            require(board.deck_index(deck).is_some(), "deck", fault)
        }
        Kind::Tax { amount } => sum("amount", amount),
        Kind::Start | Kind::Jail | Kind::GoToJail | Kind::Rest => Ok(()),
    }
}

fn check_deck(board: &Board, index: usize, Deck { id, cards, .. }: &Deck) -> Checked {
    require(board.deck_index(id) == Some(index), "id", format!("two decks are {id}"))?;
    let lasts = cards.iter().any(|card| card.effect != Effect::KeepJailRelease);
    require(lasts, "id", format!("deck {id} needs a card that is not kept"))?;
    require(cards.len() <= 255, "cards.255", format!("deck {id} has over 255 cards"))?;
    for (card, place) in cards.iter().zip(0..=u8::MAX) {
        let is_unique = board.find_card(&card.id) == Some((index, place));
        let named = require(is_unique, "id", format!("two cards are {}", card.id));
        within(format!("cards.{place}"), named.and(check_card(board, card)))?;
    }
    Ok(())
}

fn check_card(board: &Board, card: &Card) -> Checked {
    let name = format!("card {}", card.id);
    let arrives = |exists, key| {
        require(exists, key, format!("{name} leads to a square that the board lacks"))
    };
    let sum = |key, figure| check_range(&name, key, &[figure], MAX_CASH);
    let times = |key, figure| check_range(&name, key, &[figure], MAX_MULTIPLIER);
    match card.effect {
        Effect::AdvanceTo { square } => arrives(square.index() < board.squares.len(), "square"),
        Effect::AdvanceToRailway { rent_multiplier } => {
            arrives(railways(board) > 0, "effect").and(times("rent_multiplier", rent_multiplier))
        }
        Effect::AdvanceToUtility { throw_multiplier } => {
            arrives(utilities(board) > 0, "effect").and(times("throw_multiplier", throw_multiplier))
        }
        Effect::Collect { amount }
        | Effect::Pay { amount }
        | Effect::PayEachPlayer { amount }
        | Effect::CollectFromEachPlayer { amount } => sum("amount", amount),
        Effect::PayPerBuilding { house, hotel } => sum("house", house).and(sum("hotel", hotel)),
        Effect::MoveBack { .. } | Effect::GoToJail | Effect::KeepJailRelease => Ok(()),
    }
}

/// For each thing that can befall a token on this square, where it is sent, if anywhere.
fn sendings(board: &Board, from: Square) -> Vec<Option<Square>> {
    let jail = || board.next(from, |kind| matches!(kind, Kind::Jail));
    let target = |card: &Card| match card.effect {
        Effect::AdvanceTo { square } => Some(square),
        Effect::AdvanceToRailway { .. } => {
            Some(board.next(from, |kind| matches!(kind, Kind::Railway { .. })))
        }
        Effect::AdvanceToUtility { .. } => {
            Some(board.next(from, |kind| matches!(kind, Kind::Utility { .. })))
        }
        Effect::MoveBack { squares } => Some(board.step(from, -i32::from(squares))),
        Effect::GoToJail => Some(jail()),
        _ => None,
    };
    match board.kind(from) {
        Kind::Card { deck } => {
            let decks = board.decks.iter().filter(|each| each.id == *deck);
            decks.flat_map(|it| &it.cards).map(target).collect()
        }
        Kind::GoToJail => vec![Some(jail())],
        _ => vec![None],
    }
}

/// Cards that lead to each other's squares could draw for ever, with no ask in between.
fn check_cards_come_to_rest(board: &Board) -> Checked {
    let leads_from = |from| sendings(board, from).into_iter().flatten().collect();
    let leads: Vec<Squares> = board.all().map(leads_from).collect();
    let onward = |from: Squares| {
        from.iter().map(|square| leads[square.index()]).fold(Squares::default(), Squares::with)
    };
    for square in board.all() {
        let ahead = std::iter::successors(Some(leads[square.index()]), |it| Some(onward(*it)));
        let returns = ahead.take(leads.len()).any(|it| it.contains(square));
        let Kind::Card { deck } = board.kind(square) else { continue };
        let fault = format!("deck {deck}'s cards lead in a circle to square {square}");
        require(!returns, &format!("squares.{square}.deck"), fault)?;
    }
    Ok(())
}

/// A long enough run of squares that send a token away hides those behind it.
fn check_all_reached(board: &Board) -> Checked {
    // Too many doubles lead to the jail from anywhere.
    let mut open = vec![Square::START, board.next(Square::START, |it| matches!(it, Kind::Jail))];
    let mut reached = vec![false; board.squares.len()];
    while let Some(square) = open.pop() {
        if !std::mem::replace(&mut reached[square.index()], true) {
            let sendings = sendings(board, square);
            if sendings.contains(&None) {
                open.extend((2..=12).map(|throw| board.step(square, throw)));
            }
            open.extend(sendings.into_iter().flatten());
        }
    }
    board.all().try_for_each(|square| {
        let name = &board.squares[square.index()].name;
        let fault = format!("{name} cannot be reached by any throw or card");
        require(reached[square.index()], &format!("squares.{square}"), fault)
    })
}
