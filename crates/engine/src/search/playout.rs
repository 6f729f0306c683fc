//! One fork, played down the tree and then by the move table.

use std::cmp::Ordering;

use super::identity::{identity, mix};
use super::key;
use super::memory::{Memory, mark};
use super::moves::{MoveTable, Slot};
use super::select::{Options, highest};
use super::tree::{Branch, NodeId, Proof};
use crate::{Ask, Dice, Game, Input, Match, Rejected, Seat, Seats, Secrets, pacing};

/// A playout that is not over after this many entries is scored by who is still standing.
const LONGEST: u32 = 2_000;
/// A game that can [evaluate](Game::evaluate) a position is asked to this many entries past the tree.
const HORIZON: u32 = 6;
/// Another seat's node for what only it sees is begun after this many visits to the node for what
/// everyone sees, and takes over after as many of its own, or one for each move if that is more.
const VISITS_TO_TELL_APART: u32 = 8;

/// A command, or `None` to let an optional ask be.
pub(super) type Move<G> = Option<<G as Game>::Command>;

pub(super) fn moves<G: Game>(ask: &Ask<'_, G>) -> Vec<Move<G>> {
    let mut moves: Vec<_> = ask.choices().into_iter().map(Some).collect();
    if ask.is_optional() || moves.is_empty() {
        moves.push(ask.default());
    }
    moves
}

/// What the playouts of one decision share.
pub(super) struct Search {
    pub memory: Memory,
    pub root: NodeId,
    table: MoveTable,
    /// Whether any playout has used luck.
    has_met_luck: bool,
    /// The rest is one playout's, and is here to be allocated once. The moves taken from the tree:
    path: Vec<Step>,
    /// Goes on from [`Memory::answers`]. A seat knows no other's but through its view.
    answers: Vec<u64>,
    /// Those of the moves that are open.
    identities: Vec<u64>,
    slots: Vec<Slot>,
    scores: Vec<f32>,
}

impl Search {
    pub(super) fn new(memory: Memory, root: NodeId) -> Self {
        Self {
            table: MoveTable::new(memory.answers.len() as u8),
            memory,
            root,
            has_met_luck: false,
            path: Vec::new(),
            answers: Vec::new(),
            identities: Vec::new(),
            slots: Vec::new(),
            scores: Vec::new(),
        }
    }

    fn list<G: Game>(&mut self, moves: &[Move<G>]) {
        self.identities.clear();
        self.identities.extend(moves.iter().map(identity));
        self.slots.clear();
        self.slots.extend(self.identities.iter().map(|identity| self.table.slot(*identity)));
    }

    fn options(&self, seat: Seat) -> Options<'_> {
        Options { seat, slots: &self.slots, table: &self.table }
    }
}

#[derive(Clone, Copy)]
struct Step {
    seat: Seat,
    branch: Branch,
    /// The node for what only that seat sees, if `branch` is of that for what everyone sees.
    private: Option<NodeId>,
}

/// Why a playout stopped.
enum End {
    /// The match is over, or the budget is.
    Played,
    Evaluated(Vec<f64>),
    Proved(Proof),
}

pub(super) struct Playout<'a, G: Game> {
    fork: Match<G>,
    search: &'a mut Search,
    dice: &'a mut Dice,
    has_secrets: bool,
    /// Each playout adds one node, and goes on from there by the move table.
    has_left_tree: bool,
    /// Whether the moves of the path alone have led here: no luck, secret, race or unlisted option.
    is_exact: bool,
    /// The seats that have let their optional ask be since the last entry.
    silent: Seats,
}

impl<'a, G: Game> Playout<'a, G> {
    pub(super) fn new(mut fork: Match<G>, search: &'a mut Search, dice: &'a mut Dice) -> Self {
        fork.stop_taking_checkpoints();
        search.path.clear();
        search.answers.clone_from(&search.memory.answers);
        let has_secrets = fork.rules().secrets() != Secrets::None;
        let (is_exact, silent) = (!has_secrets, Seats::NONE);
        Self { fork, search, dice, has_secrets, has_left_tree: false, is_exact, silent }
    }

    /// Plays one of `first_moves`, which is `wanted` if that is given, and then on until `entries`
    /// are used. Records the result, and returns how many entries it played. If the rules break,
    /// all lose, and it counts as the longest: a script's endless loop takes a while to be stopped.
    pub(super) fn run(
        mut self,
        first_moves: &[Move<G>],
        wanted: Option<usize>,
        entries: u32,
    ) -> u32 {
        let start = self.fork.seq();
        let played = self.play_out(first_moves, wanted, start.saturating_add(entries.min(LONGEST)));
        match played {
            Ok(end) => {
                self.record(Some(end));
                self.fork.seq() - start
            }
            Err(_) if pacing::is_cancelled() => 0,
            Err(_) => {
                self.record(None);
                LONGEST
            }
        }
    }

    /// Seats that are asked at once take turns. The timer runs out when no answer is awaited and
    /// every seat with an optional ask has let it be.
    fn play_out(
        &mut self,
        first_moves: &[Move<G>],
        wanted: Option<usize>,
        last: u32,
    ) -> Result<End, Rejected> {
        let mut mover = self.search.memory.seat;
        self.is_exact &= self.fork.has_one_mover();
        let first = self.choose_first(first_moves, wanted);
        if let Some(proof) = self.proof() {
            return Ok(End::Proved(proof));
        }
        self.play(mover, first_moves[first].clone(), first)?;

        let mut past_the_tree = 0;
        while self.fork.outcome().is_none() && self.fork.seq() < last {
            past_the_tree += u32::from(self.has_left_tree);
            let (rules, state) = (self.fork.rules(), self.fork.state());
            let has_moved = self.silent.is_empty();
            if (past_the_tree == HORIZON || has_moved && rules.is_settled(state))
                && let Some(evaluation) = rules.evaluate(state)
            {
                return Ok(End::Evaluated(evaluation));
            }
            self.is_exact = self.is_exact && self.fork.has_one_mover();
            let may_answer = self.fork.standing().without(self.silent);
            let volunteer = || may_answer.after(mover).find(|seat| self.fork.ask(*seat).is_some());
            let seat = self.fork.waiting().after(mover).next().or_else(volunteer);
            let Some(ask) = seat.and_then(|seat| self.fork.ask(seat)) else {
                self.apply(Input::Timer)?;
                continue;
            };
            mover = ask.seat;
            self.is_exact = self.is_exact && ask.forms().is_empty();
            let mut moves = moves(&ask);
            self.search.list::<G>(&moves);
            let chosen = self.choose(mover);
            if let Some(proof) = self.proof() {
                return Ok(End::Proved(proof));
            }
            self.play(mover, moves.swap_remove(chosen), chosen)?;
        }
        Ok(End::Played)
    }

    /// The bot tries each of its own moves once before any twice.
    fn choose_first(&mut self, moves: &[Move<G>], wanted: Option<usize>) -> usize {
        self.search.list::<G>(moves);
        let (Memory { seat, tree, .. }, root) = (&self.search.memory, self.search.root);
        let (seat, edges) = (*seat, tree.edges(root));
        let is_untried = |place: usize| edges[place].tries == 0;
        let chosen = match wanted {
            Some(wanted) => wanted,
            None if (0..edges.len()).any(is_untried) => {
                highest(edges.len(), self.dice, |place| is_untried(place).into())
            }
            None => self.search.options(seat).select(tree, root, true, self.dice),
        };
        self.search.path.push(Step { seat, branch: (root, chosen), private: None });
        chosen
    }

    fn choose(&mut self, seat: Seat) -> usize {
        let count = self.search.slots.len();
        if count == 1 {
            return 0;
        } else if self.has_left_tree {
            self.is_exact = false;
            return self.search.options(seat).draw(self.dice);
        }
        let is_guessed = self.has_secrets && seat != self.search.memory.seat;
        let node;
        (node, self.has_left_tree) = self.reach(seat, (!is_guessed).then_some(seat));
        let enough = VISITS_TO_TELL_APART;
        let is_told_apart = is_guessed && self.search.memory.tree.visits(node) >= enough;
        let private =
            is_told_apart.then(|| self.reach(seat, Some(seat)).0).filter(|it| *it != node);

        let tree = &self.search.memory.tree;
        let informed = private.filter(|it| tree.visits(*it) >= enough.max(count as u32));
        let chosen =
            self.search.options(seat).select(tree, informed.unwrap_or(node), false, self.dice);
        self.search.path.push(Step { seat, branch: (node, chosen), private });
        chosen
    }

    /// The node of this position, as `viewer` tells it from others, and whether it is new.
    fn reach(&mut self, seat: Seat, viewer: Option<Seat>) -> (NodeId, bool) {
        let Search { memory, path, answers, identities, .. } = &mut *self.search;
        let key = if self.is_exact {
            key::exact(&self.fork, answers, identities)
        } else {
            key::known(&self.fork, (seat, viewer), answers, identities)
        };
        memory.tree.reach(key, identities.len(), path.last().map(|step| step.branch))
    }

    /// That of the last move from the tree. Only a node with an exact key has any.
    fn proof(&self) -> Option<Proof> {
        let (node, chosen) = self.search.path.last().filter(|_| self.is_exact)?.branch;
        self.search.memory.tree.edges(node)[chosen].proof
    }

    /// `place` is that of `chosen` among the moves that are open.
    fn play(&mut self, seat: Seat, chosen: Move<G>, place: usize) -> Result<(), Rejected> {
        let Search { table, answers, identities, .. } = &mut *self.search;
        if identities.len() > 1 {
            table.play(seat, identities[place]);
        }
        self.silent = self.silent.with(seat);
        let Some(command) = chosen else { return Ok(()) };
        let own = &mut answers[seat.index()];
        *own = mix(*own, mark(self.fork.seq(), identities[place]));
        self.apply(Input::Answer(seat, command))
    }

    fn apply(&mut self, input: Input<G::Command>) -> Result<(), Rejected> {
        self.silent = Seats::NONE;
        let luck = self.fork.dice().used();
        self.fork.apply(input)?;
        let is_lucky = self.fork.dice().used() != luck;
        self.is_exact &= !is_lucky;
        self.search.has_met_luck |= is_lucky;
        Ok(())
    }

    /// With no `end`, the rules broke.
    fn record(&mut self, end: Option<End>) {
        let Search { memory, table, path, scores, has_met_luck, .. } = &mut *self.search;
        let seats = Seats::all(self.fork.seat_count()).iter();
        scores.clear();
        match &end {
            Some(End::Played) => scores.extend(seats.map(|it| score(&self.fork, None, it))),
            Some(End::Evaluated(values)) => {
                scores.extend(seats.map(|it| score(&self.fork, Some(values), it)));
            }
            Some(End::Proved(proof)) => scores.extend(memory.tree.scores(*proof)),
            None => scores.extend(seats.map(|_| 0.0)),
        }
        for &Step { seat, branch, private } in &*path {
            memory.tree.record(branch, scores[seat.index()]);
            if let Some(private) = private {
                memory.tree.record((private, branch.1), scores[seat.index()]);
            }
        }
        let is_over = self.fork.outcome().is_some();
        // With luck or secrets, one command ends most matches, as banking does in a game of dice.
        // That says nothing of when to play it.
        table.record(scores, is_over && !*has_met_luck && !self.has_secrets);
        if self.is_exact && (is_over || matches!(end, Some(End::Proved(_)))) {
            memory.tree.prove(path.iter().map(|it| (it.seat, it.branch)), scores, memory.seat);
        }
    }
}

/// The share of the other seats that `seat` is ahead of, with a tie counted as half. A lead in an
/// `evaluation` counts for less than a win, and the less the smaller it is.
fn score<G: Game>(game: &Match<G>, evaluation: Option<&[f64]>, seat: Seat) -> f32 {
    let rank = |seat: Seat| match game.outcome() {
        Some(outcome) => outcome.ranks()[seat.index()],
        None => u8::from(!game.standing().contains(seat)),
    };
    let value = |seat: Seat| evaluation?.get(seat.index()).copied();
    let lead = |other: Seat| match (rank(other).cmp(&rank(seat)), value(seat).zip(value(other))) {
        (Ordering::Equal, Some((own, theirs))) if own != theirs => {
            let margin = (own - theirs) / (own.abs() + theirs.abs());
            0.4 * (margin.signum() + margin)
        }
        (order, _) => f64::from(order as i32),
    };
    let others = Seats::all(game.seat_count()).without(seat);
    let sum: f64 = others.iter().map(|other| 1.0 + lead(other)).fold(0.0, |sum, it| sum + it);
    (sum / (2 * others.len().max(1)) as f64) as f32
}
