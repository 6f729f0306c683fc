//! The game's one question.

use rondel_engine::{Question, Refusal, Seat};

use super::{Bid, Command, FACES, LiarsDice, State};

pub(super) struct BidOrCall {
    pub round: u16,
}

pub(super) enum Move {
    Raise(Bid),
    /// Holds the bid that is doubted.
    Call(Bid),
}

impl Question<LiarsDice> for BidOrCall {
    type Answer = Move;

    fn kind(&self) -> &str {
        "bid"
    }

    /// An answer meant for a void round must not count in the next, which has other dice.
    fn subject(&self) -> u64 {
        self.round.into()
    }

    /// Every legal command: the call, and then the bids from the lowest.
    fn choices(&self, state: &State, _: Seat) -> Vec<Command> {
        let last = state.bids.last();
        let counts = last.map_or(1, |bid| bid.count)..=state.dice_in_play();
        let bids = counts
            .flat_map(|count| (1..=FACES).map(move |face| (count, face)))
            .filter(|&(count, face)| last.is_none_or(|last| raises(last, count, face)))
            .map(|(count, face)| Command::Bid { count, face });
        last.map(|_| Command::Call {}).into_iter().chain(bids).collect()
    }

    fn parse(&self, state: &State, seat: Seat, command: &Command) -> Result<Move, Refusal> {
        let (last, most) = (state.bids.last(), state.dice_in_play());
        let Command::Bid { count, face } = *command else {
            let no_bid = || Refusal::new("nothing_to_call", "there is no bid to call yet");
            return last.copied().map(Move::Call).ok_or_else(no_bid);
        };
        if !(1..=FACES).contains(&face) {
            let message = format!("a die shows 1 to {FACES}, not {face}");
            return Err(Refusal::new("no_such_face", message).with("face", face));
        }
        if !(1..=most).contains(&count) {
            let message = format!("a bid is for 1 to {most} dice, not {count}");
            return Err(Refusal::new("count_out_of_range", message).with("most", most));
        }
        if let Some(Bid { count, face, .. }) = last.filter(|last| !raises(last, count, face)) {
            let message = format!("bid more than {count} dice, or as many of a face above {face}");
            let refusal = Refusal::new("not_a_raise", message);
            return Err(refusal.with("count", *count).with("face", *face));
        }
        Ok(Move::Raise(Bid { seat, count, face }))
    }
}

/// More dice of any face, or as many of a higher one.
fn raises(last: &Bid, count: u8, face: u8) -> bool {
    (count, face) > (last.count, last.face)
}
