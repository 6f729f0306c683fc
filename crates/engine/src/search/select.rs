//! Which move a playout takes, in the tree and past it, and which the bot plays.

use super::moves::{MoveTable, Slot};
use super::tree::{Edge, NodeId, Tree};
use crate::{Dice, Seat};

/// The weight of the bonus for rarely tried moves, in standard deviations of the scores.
const EXPLORATION: f32 = 3.0;
/// This share of the bonus is spread evenly, and the rest goes by the move table.
const EVEN_SHARE: f32 = 0.3;

/// A seat's moves in one position.
pub(super) struct Options<'a> {
    pub seat: Seat,
    pub slots: &'a [Slot],
    pub table: &'a MoveTable,
}

impl Options<'_> {
    /// Draws one by the move table.
    #[inline]
    pub(super) fn draw(&self, dice: &mut Dice) -> usize {
        let mut left = self.total_weight() * (dice.below(1 << 24) as f32 / (1 << 24) as f32);
        let is_drawn = |slot: &Slot| {
            left -= self.table.weight(self.seat, *slot);
            left < 0.0
        };
        self.slots.iter().position(is_drawn).unwrap_or(self.slots.len() - 1)
    }

    /// The one to try next at `node`, by PUCT.
    ///
    /// A proved draw would take every visit from moves that look worse, and a win among those would
    /// never be found. So it gets none at the root, and at most every other one below.
    pub(super) fn select(
        &self,
        tree: &Tree,
        node: NodeId,
        is_root: bool,
        dice: &mut Dice,
    ) -> usize {
        let wants_open_move = is_root || tree.visits(node) % 2 == 1;
        let (Self { seat, slots, table }, edges) = (self, tree.edges(node));
        let usual = tree.mean(node).unwrap_or(table.usual(*seat));
        let bonus = EXPLORATION * table.spread() * (tree.visits(node) as f32 + 1.0).sqrt();
        let even = EVEN_SHARE / slots.len() as f32;
        let by_weight = (1.0 - EVEN_SHARE) / self.total_weight();
        let value = |place: usize| match edges[place] {
            Edge { proof: Some(proof), .. } => match tree.scores(proof)[seat.index()] {
                0.0 => f32::MIN,
                1.0 => f32::MAX,
                _ if wants_open_move => f32::MIN / 2.0,
                score => score,
            },
            Edge { tries, score, .. } => {
                // What the move table expects of a move counts as one more try.
                let expected = usual + table.gain(*seat, slots[place]);
                let share = even + by_weight * table.weight(*seat, slots[place]);
                (score + expected + bonus * share) / (tries as f32 + 1.0)
            }
        };
        highest(slots.len(), dice, value)
    }

    #[inline]
    fn total_weight(&self) -> f32 {
        self.slots.iter().map(|slot| self.table.weight(self.seat, *slot)).sum()
    }
}

/// The most tried move that is not proved, unless a proved one is better.
pub(super) fn best_move(tree: &Tree, root: NodeId, seat: Seat, dice: &mut Dice) -> usize {
    let edges = tree.edges(root);
    // Sums of tries would round the mean away.
    let most = edges.iter().filter(|edge| edge.proof.is_none()).map(|edge| edge.tries).max();
    let is_leader = |edge: Edge| edge.proof.is_none() && Some(edge.tries) == most;
    let value = |place: usize| if is_leader(edges[place]) { edges[place].mean() } else { -1.0 };
    let leader = highest(edges.len(), dice, value);
    match tree.best_proved(root, seat, seat) {
        Some((place, proof)) => match tree.scores(proof)[seat.index()] {
            score if score == 1.0 || score > value(leader) => place,
            _ => leader,
        },
        None => leader,
    }
}

/// Whether so many more playouts could not change [`best_move`], unless by a proof.
pub(super) fn is_decided(tree: &Tree, root: NodeId, seat: Seat, playouts_left: u32) -> bool {
    let (mut open, mut most, mut second) = (0, 0, 0);
    for edge in tree.edges(root).iter().filter(|edge| edge.proof.is_none()) {
        if edge.tries == 0 {
            return false;
        }
        (open, most, second) = (open + 1, most.max(edge.tries), second.max(most.min(edge.tries)));
    }
    match tree.best_proved(root, seat, seat).map(|(_, proof)| tree.scores(proof)[seat.index()]) {
        Some(1.0) => true,
        None | Some(0.0) => open <= 1 || most - second > playouts_left,
        Some(_) => open == 0,
    }
}

/// Whether one move has done better than another by more than luck explains.
pub(super) fn is_clearly_better(chosen: Edge, other: Edge) -> bool {
    // No score varies by more than a quarter, so this is at least two standard errors.
    let doubt = (1.0 / chosen.tries as f32 + 1.0 / other.tries as f32).sqrt();
    chosen.mean() - other.mean() > doubt
}

/// Ties fall at random. Otherwise seats that choose at once would try their moves in step, and
/// each would learn to answer a move that it cannot know.
pub(super) fn highest(count: usize, dice: &mut Dice, value: impl Fn(usize) -> f32) -> usize {
    let first = dice.below(count as u32) as usize;
    let mut best = (first, value(first));
    for place in (first + 1..count).chain(0..first) {
        let value = value(place);
        if value > best.1 {
            best = (place, value);
        }
    }
    best.0
}
