//! Everything on the table.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use rondel_engine::{BySeat, Dice, Seat, Seats};
use schemars::JsonSchema;
use serde::Serialize;

use super::deal::Proposal;
use super::deeds::{Deed, Deeds};
use super::square::Squares;
use super::{Board, Bundle, Money, Options, Reason, Square};

/// The town, to which it dereferences, and the game's only secret: the order of the cards.
#[derive(Clone)]
pub struct State {
    /// Shared with views and checkpoints until it changes, as the piles are.
    pub(crate) town: Arc<Town>,
    /// One for each deck of the board.
    pub(crate) piles: Arc<[Pile]>,
}

/// All that is public.
#[derive(Clone)]
pub struct Town {
    pub(crate) board: Arc<Board>,
    pub(crate) options: Options,
    /// False under version 1 of the rules.
    pub(crate) offers_lapse_on_change: bool,
    pub(crate) round: u16,
    /// The seat that begins each round.
    pub(crate) starter: Seat,
    pub(crate) turn: Seat,
    /// The seats that have not finished their turn in this round.
    pub(crate) yet_to_move: Seats,
    pub(crate) last_throw: Option<[u8; 2]>,
    pub(crate) players: BySeat<Player>,
    pub(crate) deeds: Deeds,
    pub(crate) jackpot: Money,
    pub(crate) offers: Vec<Offer>,
    pub(crate) offers_ever: u32,
    /// For the bots alone.
    pub(crate) proposals: Arc<Vec<Proposal>>,
    pub(crate) auction: Option<Auction>,
    /// Deeds that a bankrupt left to the bank, waiting for their auctions.
    pub(crate) forfeited: Squares,
    /// Mortgaged deeds whose new owners have yet to keep or lift the mortgage.
    pub(crate) inherited: Squares,
    /// The one of them that is being asked about, for the view alone.
    pub(crate) deciding_on: Option<Square>,
    /// Open debts, oldest first. A trade made to pay one can bring on another.
    pub(crate) debts: Vec<Debt>,
    pub(crate) debts_ever: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    pub cash: Money,
    pub at: Square,
    pub jailed: bool,
    pub jail_throws: u8,
    /// By card id.
    pub release_cards: Vec<String>,
    pub out: bool,
    pub offers_this_turn: u8,
    pub orders_this_turn: u8,
}

/// A trade that `to` may accept: `from` gives `give` and takes `take`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Offer {
    pub id: u32,
    pub from: Seat,
    pub to: Seat,
    pub give: Bundle,
    pub take: Bundle,
    /// Its maker has begun a turn since making it, so it lapses when that turn ends.
    #[serde(skip)]
    pub(crate) expiring: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Auction {
    pub square: Square,
    pub high: Money,
    pub leader: Option<Seat>,
    /// The seats that have not passed.
    pub bidders: Seats,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Debt {
    pub id: u32,
    pub seat: Seat,
    pub bill: Bill,
}

/// A sum that is due.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bill {
    pub amount: Money,
    /// The bank is `None`.
    pub to: Option<Seat>,
    pub reason: Reason,
    pub square: Option<Square>,
}

/// A deck in play: places in the board file, top first.
#[derive(Clone, Debug)]
pub(crate) struct Pile {
    pub cards: VecDeque<u8>,
    /// How many on top nobody has seen. Those below went under in plain view.
    pub unseen: u8,
}

impl Pile {
    pub(crate) fn shuffle(&mut self, dice: &mut Dice) {
        self.unseen = self.cards.len() as u8;
        self.redraw(dice);
    }

    /// Sorts first, so that the old order leaves no trace.
    pub(crate) fn redraw(&mut self, dice: &mut Dice) {
        let unseen = &mut self.cards.make_contiguous()[..self.unseen.into()];
        unseen.sort_unstable();
        dice.shuffle(unseen);
    }

    pub(crate) fn draw(&mut self) -> u8 {
        self.unseen = self.unseen.saturating_sub(1);
        self.cards.pop_front().expect("a sound deck has a card that nobody keeps")
    }
}

impl Town {
    /// The seats that are still in the match.
    pub(crate) fn in_play(&self) -> Seats {
        self.players.iter().filter(|(_, player)| !player.out).map(|(seat, _)| seat).collect()
    }

    pub(crate) fn cash(&self, seat: Seat) -> Money {
        self.players[seat].cash
    }

    pub(crate) fn deed(&self, square: Square) -> Deed {
        self.deeds.get(square)
    }

    pub(crate) fn owned_by(&self, seat: Seat) -> Squares {
        self.deeds.owned_by(seat)
    }

    /// The deeds of the group that `square` belongs to.
    pub(crate) fn group(&self, square: Square) -> impl Iterator<Item = Deed> {
        self.board.title(square).group.iter().map(|sibling| self.deed(sibling))
    }
}

impl State {
    pub(crate) fn piles_mut(&mut self) -> &mut [Pile] {
        Arc::make_mut(&mut self.piles)
    }

    /// The ids of the cards that nobody holds, deck by deck and top first. This is the secret.
    pub fn cards_in_decks(&self) -> impl Iterator<Item = &str> {
        self.board.decks.iter().zip(&*self.piles).flat_map(|(deck, pile)| {
            pile.cards.iter().map(|place| deck.cards[usize::from(*place)].id.as_str())
        })
    }
}

impl Deref for State {
    type Target = Town;

    fn deref(&self) -> &Town {
        &self.town
    }
}

impl DerefMut for State {
    fn deref_mut(&mut self) -> &mut Town {
        Arc::make_mut(&mut self.town)
    }
}
