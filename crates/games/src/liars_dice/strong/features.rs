//! What the network is told of each face, and the moves that it chooses from. A change here needs
//! new weights.

use rondel_engine::Seat;

use super::Layers;
use crate::liars_dice::{Bid, Command, FACES, View};

pub(super) const INPUTS: usize = 52;
/// How many counts are considered for a face.
pub(super) const COUNTS: usize = 4;
/// The network's output for calling a bid on the face.
const CALL: usize = COUNTS;
/// The most dice at a table.
const MOST_DICE: usize = 36;

/// A move, with the face and the output that score it.
pub struct Candidate {
    pub command: Command,
    pub face: usize,
    pub output: usize,
}

/// A seat's turn. Only the counts of dice describe the table, so one network serves every table.
pub struct Position {
    pub faces: [[f32; INPUTS]; FACES as usize],
    /// Never empty. A bid that its own dice disprove must be called, and one that they prove may not be.
    pub candidates: Vec<Candidate>,
}

impl Position {
    pub fn new(view: &View, seat: Seat) -> Self {
        let round = Round::new(view, seat);
        let tallies: [_; FACES as usize] = std::array::from_fn(|it| round.tally(it as u8 + 1));
        let last = view.bids.last().map(|bid| (bid, &tallies[usize::from(bid.face - 1)]));

        let mut candidates = Vec::with_capacity(tallies.len() * COUNTS + 1);
        let is_impossible = last.is_some_and(|(bid, it)| bid.count > it.own + round.unseen);
        for (face, tally) in tallies.iter().enumerate().filter(|_| !is_impossible) {
            let counts = (tally.first..=round.total).take(COUNTS).enumerate();
            candidates.extend(counts.map(|(output, count)| Candidate {
                command: Command::Bid { count, face: tally.face },
                face,
                output,
            }));
        }
        if let Some((bid, _)) = last.filter(|(bid, it)| bid.count > it.own || candidates.is_empty())
        {
            let face = usize::from(bid.face - 1);
            candidates.push(Candidate { command: Command::Call {}, face, output: CALL });
        }
        Self { faces: tallies.each_ref().map(|tally| round.inputs(tally, &tallies)), candidates }
    }

    /// Each candidate's chance, from the network's run on each face.
    pub fn chances(&self, runs: &[Layers]) -> Vec<f32> {
        let scores = self.candidates.iter().map(|it| runs[it.face].outputs[it.output]);
        let best = scores.clone().fold(f32::MIN, f32::max);
        let mut chances = Vec::from_iter(scores.map(|score| (score - best).max(-30.0).exp()));
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        chances
    }
}

struct Round<'a> {
    view: &'a View,
    seat: Seat,
    /// Who plays before and after it. With two seats they are the same.
    neighbours: [Seat; 2],
    standing: u8,
    total: u8,
    unseen: u8,
}

/// The plain odds of one face.
struct Tally {
    face: u8,
    /// The seat's own dice that count for it.
    own: u8,
    /// The chance that a die does.
    share: f32,
    /// The lowest count that may be bid, and the lowest that is considered.
    lowest: u8,
    first: u8,
    /// The chance that at least so many unseen dice count.
    tail: [f32; MOST_DICE + 2],
}

impl Tally {
    fn odds(&self, count: u8) -> f32 {
        self.tail.get(usize::from(count.saturating_sub(self.own))).copied().unwrap_or(0.0)
    }

    /// How far `count` is above what so many dice usually show, in units of two standard deviations.
    fn excess(&self, count: f32, dice: u8) -> f32 {
        let mean = f32::from(dice) * self.share;
        ((count - mean) / (mean * (1.0 - self.share)).sqrt() / 2.0).clamp(-2.0, 2.0)
    }
}

impl<'a> Round<'a> {
    fn new(view: &'a View, seat: Seat) -> Self {
        let standing = view.counts.iter().filter(|(_, count)| **count > 0).map(|(it, _)| it);
        let standing = rondel_engine::Seats::from_iter(standing);
        let others = || standing.without(seat).after(seat);
        let neighbours = [others().last(), others().next()].map(|it| it.unwrap_or(seat));
        let total = view.counts.values().sum();
        let (standing, unseen) = (standing.len() as u8, total - view.counts[seat]);
        Self { view, seat, neighbours, standing, total, unseen }
    }

    fn tally(&self, face: u8) -> Tally {
        let options = self.view.options;
        let own = options.count(face, self.view.dice.iter().flatten());
        let share: f32 = if options.wild(face).is_some() { 1.0 / 3.0 } else { 1.0 / 6.0 };
        let lowest = self.view.bids.last().map_or(1, |it| it.count + u8::from(face <= it.face));
        let usual = (f32::from(self.total) * share) as u8;

        let mut tail = [0.0; MOST_DICE + 2];
        let mut exactly = share.powi(self.unseen.into());
        for count in (0..=self.unseen).rev() {
            tail[usize::from(count)] = tail[usize::from(count) + 1] + exactly;
            exactly *= f32::from(count) / f32::from(self.unseen - count + 1) * (1.0 / share - 1.0);
        }
        Tally { face, own, share, lowest, first: lowest.max(usual.saturating_sub(2)), tail }
    }

    fn inputs(&self, tally: &Tally, tallies: &[Tally]) -> [f32; INPUTS] {
        let [before, after] = self.neighbours;
        let parts: [&[f32]; 7] = [
            &self.table(),
            &self.hand(tally, tallies),
            &self.last_bid(tally, tallies),
            &self.bids_of(self.seat, tally),
            &self.bids_of(before, tally),
            &self.bids_of(after, tally).map(|it| if after == before { 0.0 } else { it })[..3],
            &self.support(tally),
        ];
        let (mut inputs, mut filled) = ([0.0; INPUTS], 0);
        for part in parts {
            inputs[filled..][..part.len()].copy_from_slice(part);
            filled += part.len();
        }
        assert_eq!(filled, INPUTS, "the parts fill the inputs");
        inputs
    }

    fn table(&self) -> [f32; 9] {
        let dice = |seat: Seat| f32::from(self.view.counts[seat]);
        [
            dice(self.seat) / 3.0 - 1.0,
            dice(self.neighbours[0]) / 3.0 - 1.0,
            dice(self.neighbours[1]) / 3.0 - 1.0,
            2.0 * dice(self.seat) / f32::from(self.total) - 1.0,
            1.0 / f32::from(self.unseen),
            f32::from(self.standing > 2),
            f32::from(self.standing - 2) / 3.0,
            f32::from(!self.view.options.ones_wild),
            self.view.bids.len().min(8) as f32 / 4.0,
        ]
    }

    /// The odds from its own dice, for this face and for the best of the others.
    fn hand(&self, tally: &Tally, tallies: &[Tally]) -> [f32; 16] {
        let (own, dice) = (f32::from(tally.own), self.view.counts[self.seat]);
        let odds = |above: u8| 2.0 * tally.odds(tally.first + above) - 1.0;
        let others = || tallies.iter().filter(|it| it.face != tally.face);
        let best = others().max_by_key(|it| (it.own, it.face)).expect("a die has other faces");
        let ones = if tally.share > 0.2 { tallies[0].own } else { 0 };
        [
            odds(0),
            odds(1),
            odds(2),
            odds(3),
            tally.excess(f32::from(tally.first) - own, self.unseen),
            tally.excess(tally.first.into(), self.total),
            tally.excess(own, dice),
            f32::from(tally.own == 0),
            f32::from(ones) / f32::from(dice),
            f32::from(self.view.options.ones_wild && tally.face == 1),
            (f32::from(tally.face) - 3.5) / 2.5,
            f32::from(tally.first > tally.lowest),
            (f32::from(best.own) - own) / 2.0,
            f32::from(best.face > tally.face),
            2.0 * others().map(|it| it.odds(it.lowest)).fold(0.0, f32::max) - 1.0,
            2.0 * others().map(|it| it.odds(it.lowest + 1)).fold(0.0, f32::max) - 1.0,
        ]
    }

    fn last_bid(&self, tally: &Tally, tallies: &[Tally]) -> [f32; 10] {
        let Some((last, earlier)) = self.view.bids.split_last() else {
            return std::array::from_fn(|place| f32::from(place == 0));
        };
        let (its, is_here) =
            (&tallies[usize::from(last.face - 1)], f32::from(last.face == tally.face));
        let least = earlier.last().map_or(1, |it| it.count + u8::from(last.face <= it.face));
        let theirs = earlier.iter().filter(|bid| bid.seat == last.seat);
        [
            0.0,
            is_here,
            f32::from(tally.face > last.face),
            2.0 * its.odds(last.count) - 1.0,
            is_here * (2.0 * its.odds(last.count - 1) - 1.0),
            is_here * (2.0 * its.odds(last.count.saturating_sub(2)) - 1.0),
            its.excess(last.count.into(), self.total),
            f32::from((last.count - least).min(3)) / 2.0,
            f32::from(earlier.last().is_some_and(|bid| bid.face == last.face)),
            theirs.filter(|bid| bid.face != last.face).count().min(3) as f32 / 2.0,
        ]
    }

    /// What one seat has said about this face.
    fn bids_of(&self, seat: Seat, tally: &Tally) -> [f32; 5] {
        let bids = &self.view.bids;
        let own = || bids.iter().filter(|bid| bid.seat == seat);
        let is_here = |bid: &&Bid| bid.face == tally.face;
        let highest = own().rfind(is_here);
        [
            own().filter(is_here).count().min(3) as f32,
            f32::from(own().next_back().as_ref().is_some_and(is_here)),
            f32::from(bids.iter().find(is_here).is_some_and(|bid| bid.seat == seat)),
            f32::from(own().next().as_ref().is_some_and(is_here)),
            highest.map_or(0.0, |bid| 1.0 + tally.excess(bid.count.into(), self.total)),
        ]
    }

    /// How many of the unseen dice belong to seats that have backed this face, or passed it over.
    fn support(&self, tally: &Tally) -> [f32; 4] {
        let [mut backed, mut last, mut passed, mut silent] = [0.0; 4];
        for (seat, dice) in self.view.counts.iter().filter(|(seat, _)| *seat != self.seat) {
            let faces = self.view.bids.iter().filter(|bid| bid.seat == seat).map(|bid| bid.face);
            let (all, here) = (faces.clone().count(), faces.clone().filter(|it| *it == tally.face));
            let weight = (f32::from(*dice) / f32::from(self.unseen)).sqrt();
            match here.count() {
                _ if all == 0 => silent += weight * weight,
                0 => passed += weight,
                here => backed += weight * here as f32 / all as f32,
            }
            last += weight * f32::from(faces.clone().next_back() == Some(tally.face));
        }
        [backed, last, passed, silent]
    }
}
