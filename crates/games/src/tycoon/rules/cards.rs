//! The two decks.

use std::sync::Arc;

use rondel_engine::Seat;

use crate::tycoon::board::Effect;
use crate::tycoon::{Event, Table};

/// Turns the top card. It goes under the deck at once, unless it is one to keep.
pub(crate) fn draw(table: &mut Table, seat: Seat, deck: usize) -> Effect {
    let (state, dice) = table.state_and_dice();
    let (town, pile) = (Arc::make_mut(&mut state.town), &mut Arc::make_mut(&mut state.piles)[deck]);
    if town.board.rules.shuffle_before_draw {
        pile.shuffle(dice);
    }
    let place = pile.draw();
    let deck = &town.board.decks[deck];
    let card = &deck.cards[usize::from(place)];
    match card.effect {
        Effect::KeepJailRelease => town.players[seat].release_cards.push(card.id.clone()),
        _ => pile.cards.push_back(place),
    }
    let (effect, deck, card) = (card.effect, deck.id.clone(), card.id.clone());
    table.emit(Event::Drew { seat, deck, card });
    effect
}

pub(crate) fn put_under(table: &mut Table, card: &str) {
    let (deck, place) = table.board.find_card(card).expect("a held card came from a deck");
    table.piles_mut()[deck].cards.push_back(place);
}
