//! `search`: information-set Monte Carlo tree search, for any game.

mod playout;
mod tree;

use crate::{Bot, Decision, Game};
use playout::Playout;
use tree::Tree;

/// The bot of every game whose [secrets](Game::secrets) allow forks. It plays forks of the match out, each with a new
/// guess at the secrets, and picks the listed choice that did best.
///
/// Its budget counts work and not time, so the same dice give the same decision on any machine.
/// It answers an optional ask only when nothing but a timer is awaited.
#[derive(Clone, Copy, Debug)]
pub struct SearchBot {
    playouts: u32,
    entries: u32,
}

impl SearchBot {
    /// A bot that stops after `playouts` forks, or once it has played `entries` entries in all.
    /// Those that are replayed to make a fork count too.
    pub const fn with_budget(playouts: u32, entries: u32) -> Self {
        Self { playouts, entries }
    }
}

impl Default for SearchBot {
    /// 3,000 playouts or 60,000 entries.
    fn default() -> Self {
        Self::with_budget(3_000, 60_000)
    }
}

impl<G: Game> Bot<G> for SearchBot {
    fn name(&self) -> &str {
        "search"
    }

    fn is_slow(&self) -> bool {
        true
    }

    fn decide(&self, decision: &mut Decision<'_, G>) -> Option<G::Command> {
        if decision.ask().is_optional() && !decision.fork().ok()?.waiting().is_empty() {
            return None;
        }
        let mut moves = playout::moves(decision.ask());
        if moves.len() < 2 {
            return moves.pop()?;
        }
        let (seat, mut tree, mut entries) = (decision.seat(), Tree::new(moves.len()), self.entries);
        for _ in 0..self.playouts {
            if entries == 0 || decision.is_cancelled() {
                break;
            }
            let fork = decision.fork().ok()?;
            entries = entries.saturating_sub(fork.replay_length());
            let played = Playout::new(fork, &mut tree, decision.dice()).run(seat, &moves, entries);
            entries = entries.saturating_sub(played);
        }
        moves.swap_remove(tree.best_first_move(decision.dice()))
    }
}
