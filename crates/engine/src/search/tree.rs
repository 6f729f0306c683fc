//! How each move has fared so far, by what its seat knew when it moved.

use std::collections::HashMap;

use crate::Dice;

/// The weight of UCB1's bonus for rarely tried moves, with scores from 0 to 1.
const EXPLORATION: f64 = 0.7;

/// A node's place in its [`Tree`].
#[derive(Clone, Copy)]
pub(super) struct Node(usize);

/// The decision that the bot faces.
pub(super) const ROOT: Node = Node(0);

#[derive(Clone, Copy, Default)]
struct MoveStats {
    tries: u32,
    score: f64,
}

impl MoveStats {
    fn mean(self) -> f64 {
        self.score / f64::from(self.tries.max(1))
    }
}

pub(super) struct Tree {
    /// For each node, the stats of each of its moves.
    nodes: Vec<Vec<MoveStats>>,
    by_knowledge: HashMap<(u64, usize), Node>,
}

impl Tree {
    pub(super) fn new(first_moves: usize) -> Self {
        Self { nodes: vec![vec![MoveStats::default(); first_moves]], by_knowledge: HashMap::new() }
    }

    /// The node of a seat that has this hash of its knowledge and this many moves, and whether it
    /// has just been added.
    pub(super) fn reach(&mut self, knowledge: u64, moves: usize) -> (Node, bool) {
        let count = self.nodes.len();
        let node = *self.by_knowledge.entry((knowledge, moves)).or_insert_with(|| {
            self.nodes.push(vec![MoveStats::default(); moves]);
            Node(count)
        });
        (node, self.nodes.len() > count)
    }

    /// The move to try next: each once, and then by UCB1.
    pub(super) fn select(&self, node: Node, dice: &mut Dice) -> usize {
        let stats = &self.nodes[node.0];
        let doubt = f64::from(stats.iter().map(|stats| stats.tries).sum::<u32>()).ln();
        highest(stats, dice, |stats| match stats.tries {
            0 => f64::INFINITY,
            tries => stats.mean() + EXPLORATION * (doubt / f64::from(tries)).sqrt(),
        })
    }

    pub(super) fn record(&mut self, node: Node, chosen: usize, score: f64) {
        let stats = &mut self.nodes[node.0][chosen];
        stats.tries += 1;
        stats.score += score;
    }

    /// Whether one of the root's moves has done better than another by more than luck explains.
    pub(super) fn is_clearly_better(&self, chosen: usize, other: usize) -> bool {
        let [chosen, other] = [chosen, other].map(|place| self.nodes[ROOT.0][place]);
        // No score varies by more than a quarter, so this is at least two standard errors.
        let doubt = (1.0 / f64::from(chosen.tries) + 1.0 / f64::from(other.tries)).sqrt();
        chosen.mean() - other.mean() > doubt
    }

    /// The root's most tried move; among equals, the one that scored best.
    pub(super) fn best_first_move(&self, dice: &mut Dice) -> usize {
        highest(&self.nodes[ROOT.0], dice, |stats| f64::from(stats.tries) + stats.mean() / 2.0)
    }
}

/// Ties fall at random. Otherwise seats that choose at once would try their moves in step, and
/// each would learn to answer a move that it cannot know.
fn highest(stats: &[MoveStats], dice: &mut Dice, value: impl Fn(MoveStats) -> f64) -> usize {
    let (mut best, mut leaders) = (f64::NEG_INFINITY, Vec::new());
    for (place, value) in stats.iter().copied().map(value).enumerate() {
        if value > best {
            best = value;
            leaders.clear();
        }
        if value == best {
            leaders.push(place);
        }
    }
    *dice.pick(&leaders).expect("a node has a move")
}
