//! What is on the table, and what each viewer sees of it.

use rondel_engine::{BySeat, Dice, Seat, Seats, impl_fingerprint};

use super::{Bid, FACES, Options, Showdown, View};

#[derive(Clone, Debug)]
pub struct State {
    pub(super) options: Options,
    /// The only secret: the faces under each cup, in the order thrown.
    pub(super) hands: BySeat<Vec<u8>>,
    pub(super) round: u16,
    pub(super) turn: Seat,
    pub(super) bids: Vec<Bid>,
    pub(super) showdown: Option<Showdown>,
}

impl_fingerprint!(State { round, turn, hands, bids, options: _, showdown: _ });
impl_fingerprint!(Bid { seat, count, face });

impl State {
    pub(super) fn new(seats: u8, options: Options) -> Self {
        let hands = BySeat::from_fn(seats, |_| vec![1; options.dice_each.into()]);
        Self { options, hands, round: 0, turn: Seat::new(0), bids: Vec::new(), showdown: None }
    }

    pub(super) fn seats(&self) -> Seats {
        self.hands.iter().map(|(seat, _)| seat).collect()
    }

    pub(super) fn counts(&self) -> BySeat<u8> {
        self.hands.map(|_, hand| hand.len() as u8)
    }

    pub(super) fn dice_in_play(&self) -> u8 {
        self.hands.values().map(|hand| hand.len() as u8).sum()
    }

    pub(super) fn throw(&mut self, seat: Seat, dice: &mut Dice) {
        self.hands[seat].fill_with(|| dice.roll(FACES.into()) as u8);
    }

    pub(super) fn view(&self, viewer: Option<Seat>) -> View {
        View {
            counts: self.counts(),
            dice: viewer.and_then(|seat| self.hands.get(seat).cloned()),
            round: self.round,
            bids: self.bids.clone(),
            showdown: self.showdown.clone(),
            options: self.options,
        }
    }
}
