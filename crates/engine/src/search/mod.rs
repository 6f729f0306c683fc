//! `search`: information-set Monte Carlo tree search, for any game.

mod playout;
mod tree;

use std::collections::BTreeSet;

use crate::erased::fail;
use crate::{Bot, Decision, Game};
use playout::{Move, Playout};
use tree::Tree;

/// How many ways to fill in the forms are compared.
const FILLS: usize = 8;
/// An optional ask gets this share of the budget while other seats are awaited, since it comes up
/// again after each of their moves.
const SHARE_OF_A_LOOK: u32 = 20;

/// The bot of every game whose [secrets](Game::secrets) allow forks. It plays forks of the match out, each with a new
/// guess at the secrets, and picks the move that did best: a listed choice, or one of a few ways to
/// fill in a form. It takes an optional ask only if that is clearly better than letting it be.
///
/// Its budget counts work and not time, so the same dice give the same decision on any machine. If
/// it is [cancelled](Decision::is_cancelled), it answers with the best that it has.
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
        let is_optional = decision.ask().is_optional();
        if is_optional && decision.is_standing_in() {
            return None;
        }
        let mut moves = first_moves(decision);
        if moves.len() < 2 {
            return moves.pop()?;
        }
        let share = if is_optional && decision.is_anyone_awaited() { SHARE_OF_A_LOOK } else { 1 };
        let (seat, mut tree) = (decision.seat(), Tree::new(moves.len()));
        let mut entries = self.entries / share;
        for _ in 0..self.playouts / share {
            if entries == 0 || decision.is_cancelled() {
                break;
            }
            let fork = match decision.fork() {
                Ok(fork) => fork,
                Err(_) if decision.is_cancelled() => break,
                Err(fault) => fail(fault.cause),
            };
            entries = entries.saturating_sub(fork.replay_length());
            let played = Playout::new(fork, &mut tree, decision.dice()).run(seat, &moves, entries);
            entries = entries.saturating_sub(played);
        }
        let best = tree.best_first_move(decision.dice());
        let silence = moves.iter().position(Option::is_none);
        moves
            .swap_remove(best)
            .filter(|_| silence.is_none_or(|it| tree.is_clearly_better(best, it)))
    }
}

fn first_moves<G: Game>(decision: &mut Decision<'_, G>) -> Vec<Move<G>> {
    let (mut moves, mut forms) = (playout::moves(decision.ask()), decision.forms_to_try());
    if forms.is_empty() {
        return moves;
    }
    decision.dice().shuffle(&mut forms);
    let text = |command: &Move<G>| serde_json::to_string(command).unwrap_or_default();
    let (mut known, most) = (BTreeSet::from_iter(moves.iter().map(text)), moves.len() + FILLS);
    for form in forms.iter().cycle().take(3 * FILLS) {
        let filled = decision.fill(form);
        if filled.is_some() && moves.len() < most && known.insert(text(&filled)) {
            moves.push(filled);
        }
    }
    moves
}
