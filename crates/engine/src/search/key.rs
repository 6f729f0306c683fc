//! The keys of nodes. Each is given a hash of every seat's answers so far, and the identities of the
//! moves that are open. None depends on where the search began, so a tree serves the next one too.

use super::identity::mix;
use crate::{Fingerprint, Game, Match, Seat};

/// For a position that the answers alone have led to. It is that of one position, which a view or
/// a fingerprint is not: both leave out the locals of the rules.
pub(super) fn exact<G: Game>(game: &Match<G>, answers: &[u64], moves: &[u64]) -> u64 {
    answers.iter().chain(moves).fold(game.seq().into(), |key, bits| mix(key, *bits))
}

/// Equal wherever `seat` could not tell two forks apart by its own answers and the view of
/// `viewer`, so that no seat's plan rests on another's hand or sealed answer.
pub(super) fn known<G: Game>(
    game: &Match<G>,
    (seat, viewer): (Seat, Option<Seat>),
    answers: &[u64],
    moves: &[u64],
) -> u64 {
    let mut print = Fingerprint::new();
    print.add(seat).add(game.seq()).add_bits(answers[seat.index()]);
    print.add_text(game.view_text(viewer)).add_text(game.ask(seat).map_or("", |ask| ask.kind()));
    moves.iter().fold(print.finish(), |key, bits| mix(key, *bits))
}
