//! One round of Liar's Dice with no match around it, from any counts of dice.

use rondel_engine::{BySeat, Dice, Seat, Seats};
use rondel_games::liars_dice::{Bid, Command, Options, View};

pub(crate) struct Round {
    hands: BySeat<Vec<u8>>,
    /// How many dice count for each face.
    found: [u8; 6],
    /// As the seat whose turn it is sees it.
    pub view: View,
    pub turn: Seat,
}

impl Round {
    /// Every seat has a die or more, and seat 0 opens.
    pub(crate) fn new(counts: BySeat<u8>, ones_wild: bool, dice: &mut Dice) -> Self {
        let hands = counts.map(|_, count| Vec::from_iter((0..*count).map(|_| dice.roll(6) as u8)));
        let (turn, options) = (Seat::new(0), Options { ones_wild, ..Options::default() });
        let dice = Some(hands[turn].clone());
        let view = View { counts, dice, round: 1, bids: Vec::new(), showdown: None, options };
        let found = std::array::from_fn(|it| options.count(it as u8 + 1, hands.values().flatten()));
        Self { hands, found, view, turn }
    }

    pub(crate) fn seat_count(&self) -> u8 {
        self.hands.values().len() as u8
    }

    /// Whether the bid is true, or the call right.
    pub(crate) fn is_right(&self, command: Command) -> bool {
        let holds = |count, face: u8| self.found[usize::from(face - 1)] >= count;
        match command {
            Command::Bid { count, face } => holds(count, face),
            Command::Call {} => self.view.bids.last().is_some_and(|it| !holds(it.count, it.face)),
        }
    }

    /// Returns who loses a die, if it is a call.
    pub(crate) fn play(&mut self, command: Command) -> Option<Seat> {
        let Command::Bid { count, face } = command else {
            let bidder = self.view.bids.last().expect("a call follows a bid").seat;
            return Some(if self.is_right(command) { bidder } else { self.turn });
        };
        self.view.bids.push(Bid { seat: self.turn, count, face });
        self.turn = Seats::all(self.seat_count()).after(self.turn).next().expect("it has seats");
        self.view.dice = Some(self.hands[self.turn].clone());
        None
    }
}
