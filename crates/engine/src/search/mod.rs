//! `search`: information-set Monte Carlo tree search, for any game.

mod guess;
mod identity;
mod key;
mod memory;
mod moves;
mod playout;
mod select;
mod tree;

use std::collections::BTreeSet;

use crate::erased::fail;
use crate::{Bot, Decision, Game, Secrets};
use guess::Guesses;
use identity::identity;
pub(crate) use memory::{Entry, Memory, SharedMemories};
use playout::{Move, Playout, Search};

/// How many ways to fill in the forms are compared.
const FILLS: usize = 8;
/// An optional ask gets this share of the budget while other seats are awaited, since it comes up
/// again after each of their moves.
const SHARE_OF_A_LOOK: u32 = 20;
/// One playout in so many lets an optional ask be, since every other move is measured against that.
const SILENCE_EVERY: u32 = 4;

/// The bot of every game whose [secrets](Game::secrets) allow forks. It plays forks of the match out, each with a new
/// guess at the secrets, and picks the move that did best: a listed choice, or one of a few ways to
/// fill in a form. It takes an optional ask only if that is clearly better than letting it be.
///
/// Where no luck or secret is involved it proves wins and losses. In [`play_out`](crate::play_out)
/// and on a server, it keeps a part of its tree for the seat's next decision.
///
/// Its budget counts work and not time, so the same dice give the same play however busy the machine
/// is. If it is [cancelled](Decision::is_cancelled), it answers with the best that it has.
#[derive(Clone, Copy, Debug)]
pub struct SearchBot {
    playouts: u32,
    entries: u32,
}

impl SearchBot {
    /// A bot that stops after `playouts` forks, or once it has played `entries` entries in all.
    /// Those that are replayed to make a fork count too. It stops sooner if its move is certain.
    pub const fn with_budget(playouts: u32, entries: u32) -> Self {
        Self { playouts, entries }
    }

    /// Plays out until the budget is spent or the best of `moves` is certain.
    fn spend<G: Game>(
        self,
        decision: &mut Decision<'_, G>,
        search: &mut Search,
        moves: &[Move<G>],
    ) {
        let silence = moves.iter().position(Option::is_none);
        let is_a_look = decision.ask().is_optional() && decision.is_anyone_awaited();
        let budget = |whole: u32| whole / if is_a_look { SHARE_OF_A_LOOK } else { 1 };
        let (mut playouts, mut entries) = (budget(self.playouts), budget(self.entries));
        let (mut guesses, mut count) = (Guesses::default(), 0);
        while playouts > 0 && entries > 0 && !decision.is_cancelled() {
            let spent = budget(self.entries) - entries;
            let by_entries = u64::from(entries) * u64::from(count + 1) / u64::from(spent.max(1));
            let left = by_entries.min(playouts.into()) as u32;
            let Search { memory, root, .. } = &*search;
            if silence.is_none() && select::is_decided(&memory.tree, *root, memory.seat, left) {
                break;
            }
            let (fork, replayed) = match guesses.fork(decision) {
                Ok(made) => made,
                Err(_) if decision.is_cancelled() => break,
                Err(fault) => fail(fault.cause),
            };
            count += 1;
            let wanted = silence.filter(|_| count % SILENCE_EVERY == 0);
            let most = entries.saturating_sub(replayed);
            let played = Playout::new(fork, search, decision.dice()).run(moves, wanted, most);
            (playouts, entries) = (playouts - 1, most.saturating_sub(played));
        }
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
        if decision.ask().is_optional() && decision.is_standing_in() {
            return None;
        }
        let mut moves = first_moves(decision);
        if moves.len() < 2 {
            return moves.pop()?;
        }
        let mut search = resume(decision, &moves);
        self.spend(decision, &mut search, &moves);

        let Search { memory, root, .. } = search;
        let mut best = select::best_move(&memory.tree, root, memory.seat, decision.dice());
        let edges = memory.tree.edges(root);
        if let Some(silence) = moves.iter().position(Option::is_none)
            && !select::is_clearly_better(edges[best], edges[silence])
        {
            best = silence;
        }
        if let Some(kept) = decision.memory() {
            let tree = memory.tree.below((root, best), memory::TREE_BYTES);
            *kept = Some(Memory { tree, ..memory });
        }
        moves.swap_remove(best)
    }
}

/// A search from the present position, with whatever the seat's last one has left of it.
fn resume<G: Game>(decision: &mut Decision<'_, G>, moves: &[Move<G>]) -> Search {
    let (game, seat) = (decision.game(), decision.seat());
    let kept = decision.memory().and_then(Option::take);
    let mut memory = kept.unwrap_or_else(|| Memory::new(seat, game.seat_count()));
    let identities = Vec::from_iter(moves.iter().map(identity));
    let mut key = key::known(game, (seat, Some(seat)), &memory.answers, &identities);
    if game.rules().secrets() == Secrets::None {
        let exact = key::exact(game, &memory.answers, &identities);
        memory.tree.rename(key, exact);
        key = exact;
    }
    let (root, _) = memory.tree.reach(key, moves.len(), None);
    Search::new(memory, root)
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
