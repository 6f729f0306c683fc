//! How each move has fared in each position, and what has been proved of it.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use crate::Seat;

/// A node's place in its [`Tree`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct NodeId(u32);

/// A node, and the place of one of its moves.
pub(super) type Branch = (NodeId, usize);

#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    pub tries: u32,
    /// The sum of the mover's scores.
    pub score: f32,
    pub proof: Option<Proof>,
}

impl Edge {
    pub(super) fn mean(self) -> f32 {
        if self.tries == 0 { 0.5 } else { self.score / self.tries as f32 }
    }
}

/// Where a move leads if every seat plays as well as it can.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    /// A place in [`Tree::endings`].
    ending: u16,
    /// How many more decisions that takes.
    length: u16,
}

struct Node {
    key: u64,
    /// The move by which it was first reached, from a node that is earlier in the list.
    parent: Option<(NodeId, u32)>,
    edges: Range<u32>,
    visits: u32,
    score: f32,
}

#[derive(Default)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_key: HashMap<u64, NodeId, BuildHasherDefault<KeyHasher>>,
    /// Each seat's score, for each way in which a proved line ends.
    endings: Vec<Box<[f32]>>,
}

impl Tree {
    /// The node of that key, and whether it has just been added. A key must tell the list of moves.
    pub(super) fn reach(&mut self, key: u64, moves: usize, from: Option<Branch>) -> (NodeId, bool) {
        let new = NodeId(self.nodes.len() as u32);
        let node = *self.by_key.entry(key).or_insert(new);
        if node == new {
            let first = self.edges.len() as u32;
            self.edges.resize(self.edges.len() + moves, Edge::default());
            let parent = from.map(|(node, chosen)| (node, chosen as u32));
            let edges = first..self.edges.len() as u32;
            self.nodes.push(Node { key, parent, edges, visits: 0, score: 0.0 });
        }
        (node, node == new)
    }

    /// Gives the node of the key `old`, if any, the key `new`, unless that has a node already.
    pub(super) fn rename(&mut self, old: u64, new: u64) {
        if !self.by_key.contains_key(&new)
            && let Some(node) = self.by_key.remove(&old)
        {
            self.nodes[node.0 as usize].key = new;
            self.by_key.insert(new, node);
        }
    }

    pub(super) fn edges(&self, node: NodeId) -> &[Edge] {
        let Range { start, end } = self.node(node).edges;
        &self.edges[start as usize..end as usize]
    }

    pub(super) fn visits(&self, node: NodeId) -> u32 {
        self.node(node).visits
    }

    /// The mover's mean score there, if it has been visited.
    pub(super) fn mean(&self, node: NodeId) -> Option<f32> {
        let Node { visits, score, .. } = *self.node(node);
        (visits > 0).then(|| score / visits as f32)
    }

    pub(super) fn record(&mut self, branch: Branch, score: f32) {
        let node = &mut self.nodes[branch.0.0 as usize];
        (node.visits, node.score) = (node.visits + 1, node.score + score);
        let edge = self.edge_mut(branch);
        (edge.tries, edge.score) = (edge.tries + 1, edge.score + score);
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }

    fn edge_mut(&mut self, (node, chosen): Branch) -> &mut Edge {
        let first = self.node(node).edges.start as usize;
        &mut self.edges[first + chosen]
    }
}

/// Proofs.
impl Tree {
    /// Each seat's score at the end of a proved line.
    pub(super) fn scores(&self, proof: Proof) -> &[f32] {
        &self.endings[usize::from(proof.ending)]
    }

    /// Notes that the last move of `line` ends the match with these scores, and proves the moves
    /// before it as far as that settles them. Nothing but these moves may have decided the way.
    pub(super) fn prove(
        &mut self,
        line: impl DoubleEndedIterator<Item = (Seat, Branch)>,
        scores: &[f32],
        searcher: Seat,
    ) {
        let known = self.endings.iter().position(|ending| **ending == *scores);
        let Ok(ending) = u16::try_from(known.unwrap_or(self.endings.len())) else { return };
        if known.is_none() {
            self.endings.push(scores.into());
        }
        let mut proof = Proof { ending, length: 0 };
        for (mover, branch) in line.rev() {
            self.edge_mut(branch).proof.get_or_insert(proof);
            let Some((_, best)) = self.best_proved(branch.0, mover, searcher) else { return };
            let is_open = self.edges(branch.0).iter().any(|edge| edge.proof.is_none());
            if is_open && self.scores(best)[mover.index()] < 1.0 {
                return;
            }
            proof = Proof { length: best.length.saturating_add(1), ..best };
        }
    }

    /// The mover's best among the moves that are proved. Of equals, it is the one that is worst for
    /// the searcher, and then the quickest win or the longest resistance.
    pub(super) fn best_proved(
        &self,
        node: NodeId,
        mover: Seat,
        searcher: Seat,
    ) -> Option<(usize, Proof)> {
        let merit = |proof: Proof| {
            let [own, searchers] = [mover, searcher].map(|seat| self.scores(proof)[seat.index()]);
            let length = i32::from(proof.length);
            // Scores are not negative, so their bits are in their order.
            (own.to_bits(), !searchers.to_bits(), if own > 0.5 { -length } else { length })
        };
        let proved = self.edges(node).iter().enumerate();
        proved.filter_map(|(place, edge)| Some((place, edge.proof?))).max_by_key(|it| merit(it.1))
    }
}

/// Keeping a part for the next decision.
impl Tree {
    /// The part that `branch` leads to, less the least visited nodes if it is over `bytes`.
    pub(super) fn below(&self, (root, chosen): Branch, bytes: usize) -> Self {
        let is_top = |node: &Node| node.parent == Some((root, chosen as u32));
        let mut is_below = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            is_below.push(is_top(node) || node.parent.is_some_and(|it| is_below[it.0.0 as usize]));
        }
        let mut wanted = Vec::from_iter((0..self.nodes.len()).filter(|place| is_below[*place]));
        wanted.sort_by_key(|place| !self.nodes[*place].visits);
        let endings: usize = self.endings.iter().map(|it| 16 + size_of_val(&**it)).sum();
        let mut room = bytes.checked_sub(endings);
        wanted.retain(|place| {
            room = room.and_then(|room| room.checked_sub(self.nodes[*place].bytes()));
            room.is_some()
        });
        if wanted.is_empty() {
            return Self::default();
        }
        wanted.sort_unstable();

        let mut kept = Self { endings: self.endings.clone(), ..Self::default() };
        for node in wanted.into_iter().map(|place| &self.nodes[place]) {
            let parent = node.parent.and_then(|(parent, chosen)| {
                Some((*kept.by_key.get(&self.node(parent).key)?, chosen))
            });
            let first = kept.edges.len() as u32;
            kept.edges.extend(&self.edges[node.edges.start as usize..node.edges.end as usize]);
            kept.by_key.insert(node.key, NodeId(kept.nodes.len() as u32));
            kept.nodes.push(Node { parent, edges: first..kept.edges.len() as u32, ..*node });
        }
        kept.nodes.shrink_to_fit();
        kept.edges.shrink_to_fit();
        kept
    }
}

impl Node {
    /// With its edges, and its entry in a map that may be over half empty.
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.edges.len() * size_of::<Edge>() + 40
    }
}

/// Keys are hashes already.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, _: &[u8]) {
        unreachable!("a key is a u64");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A root with two moves, under each of which hangs a chain whose visits fall with its depth.
    fn two_chains(length: u64) -> (Tree, NodeId) {
        let mut tree = Tree::default();
        let (root, _) = tree.reach(0, 2, None);
        for side in 0..2 {
            let mut from = (root, side);
            for depth in 1..=length {
                from = (tree.reach(2 * depth + side as u64, 7, Some(from)).0, 0);
                (depth..=length).for_each(|_| tree.record(from, 1.0));
            }
        }
        (tree, root)
    }

    #[test]
    fn only_what_follows_the_move_is_kept() {
        let (tree, root) = two_chains(3);
        let mut kept = tree.below((root, 1), 1 << 20);
        assert_eq!(Vec::from_iter(kept.nodes.iter().map(|it| it.key)), [3, 5, 7]);
        let (next, is_new) = kept.reach(3, 7, None);
        assert!(!is_new && kept.edges(next)[0].tries == 3);
        assert_eq!(kept.below((next, 0), 1 << 20).nodes.len(), 2);
    }

    #[test]
    fn a_large_tree_keeps_its_most_visited_nodes_within_the_bound() {
        let (tree, root) = two_chains(500);
        let kept = tree.below((root, 0), 16 << 10);
        let bytes = kept.nodes.capacity() * size_of::<Node>()
            + kept.edges.capacity() * size_of::<Edge>()
            + kept.by_key.capacity() * 8 / 7 * 17;
        assert!((12 << 10..=16 << 10).contains(&bytes), "{bytes}");
        assert!(kept.nodes.iter().all(|node| node.visits > 400));
    }
}
