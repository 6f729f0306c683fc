//! Practice positions, and the reasons why one could not have come about.

use std::collections::BTreeMap;

use rondel_engine::Seat;
use serde::Deserialize;

use super::board::{Effect, HOTEL};
use super::deeds::Deed;
use super::options::MAX_CASH;
use super::state::{Player, Town};
use super::{Money, Square, State};

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Position {
    turn: u8,
    players: Option<Vec<SetPlayer>>,
    deeds: Vec<SetDeed>,
    /// For a deck's id, the cards to put on top, in order.
    decks: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
struct SetPlayer {
    cash: Option<Money>,
    at: Option<Square>,
    jailed: bool,
    jail_throws: u8,
    release_cards: Vec<String>,
    out: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SetDeed {
    square: Square,
    owner: Seat,
    #[serde(default)]
    level: u8,
    #[serde(default)]
    mortgaged: bool,
}

macro_rules! require {
    ($holds:expr, $($cause:tt)+) => {
        if !$holds {
            return Err(format!($($cause)+));
        }
    };
}

impl Position {
    /// Rearranges a fresh state.
    pub(crate) fn arrange(self, state: &mut State) -> Result<(), String> {
        require!(state.options.dealt_deeds == 0, "it lists the deeds, so dealt_deeds must be 0");
        let seats = state.in_play();
        if let Some(players) = self.players {
            let (given, count) = (players.len(), seats.len());
            require!(given == count, "{given} players are given for {count} seats");
            for (seat, player) in seats.iter().zip(players) {
                let player = player.seat(state).map_err(|cause| format!("seat {seat} {cause}"))?;
                state.players[seat] = player;
            }
        }
        require!(state.in_play().len() >= 2, "fewer than two players are in the match");
        state.starter = Seat::new(self.turn);
        require!(state.in_play().contains(state.starter), "turn {} is not in play", self.turn);
        for deed in &self.deeds {
            deed.place(state)?;
        }
        check_buildings(state)?;
        self.decks.iter().try_for_each(|(deck, cards)| stack(state, deck, cards))
    }
}

impl SetPlayer {
    fn seat(self, state: &mut State) -> Result<Player, String> {
        let Self { jailed, jail_throws, release_cards, out, .. } = self;
        let board = state.board.clone();
        let cash = self.cash.unwrap_or(if out { 0 } else { state.options.start_cash });
        let at = self.at.unwrap_or(if jailed { board.jail } else { Square::START });
        require!((0..=MAX_CASH).contains(&cash), "has cash {cash}, outside 0 to {MAX_CASH}");
        require!(at.index() < board.squares.len(), "is at {at}, which is off the board");
        require!(!jailed || at == board.jail, "is jailed, so must be at {}", board.jail);
        let most = if jailed { board.rules.jail_throws.saturating_sub(1) } else { 0 };
        require!(jail_throws <= most, "can have at most {most} jail_throws");
        let has_nothing = cash == 0 && release_cards.is_empty() && !jailed;
        require!(!out || has_nothing, "is out, so can have no cash, cards or sentence");
        for id in &release_cards {
            let (deck, card) = take_card(state, id).map_err(|cause| format!("holds {cause}"))?;
            let effect = board.decks[deck].cards[usize::from(card)].effect;
            require!(effect == Effect::KeepJailRelease, "holds {id}, which is no release card");
        }
        Ok(Player { cash, at, jailed, jail_throws, release_cards, out, ..Player::default() })
    }
}

impl SetDeed {
    fn place(&self, town: &mut Town) -> Result<(), String> {
        let Self { square, owner, level, mortgaged } = *self;
        require!(town.board.is_ownable(square), "square {square} cannot be owned");
        require!(town.deed(square).owner.is_none(), "square {square} is listed twice");
        require!(town.in_play().contains(owner), "owner {owner} of square {square} is not in play");
        let most = if town.board.is_street(square) { HOTEL } else { 0 };
        require!(level <= most, "square {square} can have at most level {most}");
        town.deeds.change(square, |deed| *deed = Deed { owner: Some(owner), level, mortgaged });
        Ok(())
    }
}

fn check_buildings(town: &Town) -> Result<(), String> {
    for square in town.board.ownable.iter().filter(|square| town.deed(*square).level > 0) {
        let Deed { owner, level, .. } = town.deed(square);
        let whole = town.group(square).all(|deed| deed.owner == owner && !deed.mortgaged);
        require!(whole, "square {square} is built on, so needs its whole group, unmortgaged");
        let even = town.group(square).all(|deed| deed.level + 1 >= level);
        require!(even || town.options.uneven_building, "the group of square {square} is uneven");
    }
    let enough = town.stock().is_none_or(|stock| stock.houses >= 0 && stock.hotels >= 0);
    require!(enough, "it needs more houses or hotels than the bank has");
    Ok(())
}

fn stack(state: &mut State, deck_id: &str, cards: &[String]) -> Result<(), String> {
    let Some(deck) = state.board.deck_index(deck_id) else {
        return Err(format!("there is no deck {deck_id:?}"));
    };
    let mut top = Vec::new();
    for id in cards {
        let (own, card) = take_card(state, id).map_err(|it| format!("deck {deck_id} has {it}"))?;
        require!(own == deck, "card {id} is not of deck {deck_id}");
        top.push(card);
    }
    let pile = &mut state.piles_mut()[deck];
    top.into_iter().rev().for_each(|card| pile.cards.push_front(card));
    pile.unseen = pile.cards.len() as u8;
    Ok(())
}

fn take_card(state: &mut State, id: &str) -> Result<(usize, u8), String> {
    let (deck, card) = state.board.find_card(id).ok_or(format!("{id:?}, which is no card"))?;
    let pile = &mut state.piles_mut()[deck];
    let place = pile.cards.iter().position(|each| *each == card);
    pile.cards.remove(place.ok_or(format!("{id}, which is listed twice"))?);
    pile.unseen -= 1;
    Ok((deck, card))
}
