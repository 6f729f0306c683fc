//! Liar's Dice in numbers. Action 0 is the call, and the bids follow from the lowest.

use rondel_engine::Ask;
use rondel_engine::encoding::{Action, Encoding, Features, Layout, Viewpoint};

use super::{Bid, Command, FACES, LiarsDice};

type At<'a> = Viewpoint<'a, LiarsDice>;

fn bid_count(at: &At) -> usize {
    at.seat_count() * usize::from(at.game.state().options.dice_each * FACES)
}

fn place_of(count: u8, face: u8) -> usize {
    usize::from(count - 1) * usize::from(FACES) + usize::from(face - 1)
}

impl Encoding<LiarsDice> for LiarsDice {
    fn layout(&self, at: &At) -> Layout {
        Layout::flat(1 + bid_count(at) as u32)
    }

    fn actions(&self, _: &At, ask: &Ask<LiarsDice>, actions: &mut Vec<Action<Command>>) {
        actions.extend(ask.choices().into_iter().map(|command| match command {
            Command::Call {} => (0, Some(command)),
            Command::Bid { count, face } => (1 + place_of(count, face) as u32, Some(command)),
        }));
    }

    fn observe(&self, at: &At, out: &mut Features) {
        let view = at.view();
        let (dice, counts) =
            (view.dice.unwrap_or_default(), usize::from(view.options.dice_each) + 1);
        for face in 1..=FACES {
            out.marks(counts, [dice.iter().filter(|die| **die == face).count()]);
        }
        let place = |bid: &Bid| place_of(bid.count, bid.face);
        for seat in at.seats() {
            let bids = view.bids.iter().filter(|bid| bid.seat == seat);
            out.marks(counts, [view.counts[seat].into()]).marks(bid_count(at), bids.map(place));
        }
        out.marks(bid_count(at), view.bids.last().map(place));
        out.seats(at, at.game.waiting()).flag(view.options.ones_wild);
    }
}
