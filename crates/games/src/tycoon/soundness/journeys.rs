//! Where throws and cards can take a token, on a board that has every square its cards name.

use rondel_engine::review::Cause;

use super::Fault;
use crate::tycoon::board::{Card, Effect, Kind};
use crate::tycoon::square::Squares;
use crate::tycoon::{Board, Square};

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
pub(super) fn circles(board: &Board) -> impl Iterator<Item = Fault> {
    let leads_from = |from| sendings(board, from).into_iter().flatten().collect();
    let leads: Vec<Squares> = board.all().map(leads_from).collect();
    board.all().filter_map(move |square| {
        let Kind::Card { deck } = board.kind(square) else { return None };
        let onward = |from: &Squares| {
            Some(from.iter().map(|it| leads[it.index()]).fold(Squares::default(), Squares::with))
        };
        let ahead = std::iter::successors(Some(leads[square.index()]), onward);
        ahead.take(leads.len()).any(|it| it.contains(square)).then(|| {
            let fault = format!("deck {deck}'s cards lead in a circle to square {square}");
            (format!("squares.{square}.deck"), Cause::keyed("circle", fault))
        })
    })
}

/// A long enough run of squares that send a token away hides those behind it.
pub(super) fn unreached(board: &Board) -> impl Iterator<Item = Fault> {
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
    board.all().filter(move |square| !reached[square.index()]).map(|square| {
        let name = &board.squares[square.index()].name;
        let fault = format!("{name} cannot be reached by any throw or card");
        (format!("squares.{square}"), Cause::keyed("unreached", fault))
    })
}
