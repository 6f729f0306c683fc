//! One fork, played down the tree and then at random.

use std::cmp::Ordering;

use super::tree::{Node, ROOT, Tree};
use crate::{Ask, BySeat, Dice, Fingerprint, Game, Input, Match, Rejected, Seat, Seats, pacing};

/// A playout that is not over after this many entries is scored by who is still standing.
const LONGEST: u32 = 2_000;
/// A game that can [evaluate](Game::evaluate) a position is asked to this many entries past the tree.
const HORIZON: u32 = 6;

/// A command, or `None` to let an optional ask be.
pub(super) type Move<G> = Option<<G as Game>::Command>;

pub(super) fn moves<G: Game>(ask: &Ask<'_, G>) -> Vec<Move<G>> {
    let mut moves: Vec<_> = ask.choices().into_iter().map(Some).collect();
    if ask.is_optional() || moves.is_empty() {
        moves.push(ask.default());
    }
    moves
}

pub(super) struct Playout<'a, G: Game> {
    fork: Match<G>,
    tree: &'a mut Tree,
    dice: &'a mut Dice,
    /// The moves that were taken from the tree.
    path: Vec<(Seat, Node, usize)>,
    /// A hash of each seat's own moves on that path. It knows no other's but through its view.
    memories: BySeat<u64>,
    /// Each playout adds one node, and goes on from there at random.
    has_left_tree: bool,
    /// The seats that have let their optional ask be since the last entry.
    silent: Seats,
}

impl<'a, G: Game> Playout<'a, G> {
    pub(super) fn new(mut fork: Match<G>, tree: &'a mut Tree, dice: &'a mut Dice) -> Self {
        fork.stop_taking_checkpoints();
        let memories = BySeat::from_fn(fork.seat_count(), |_| 0);
        let (path, silent) = (Vec::new(), Seats::NONE);
        Self { fork, tree, dice, path, memories, has_left_tree: false, silent }
    }

    /// Plays one of `first_moves` for `seat`, and then on until `entries` are used. Records the
    /// result in the tree, and returns how many entries it played. If the rules break, all lose,
    /// and it counts as the longest: a script's endless loop takes a while to be stopped.
    pub(super) fn run(mut self, seat: Seat, first_moves: &[Move<G>], entries: u32) -> u32 {
        let start = self.fork.seq();
        let first = first_moves[self.follow(seat, ROOT)].clone();
        let last = start.saturating_add(entries.min(LONGEST));
        let played = self.play(seat, first).and_then(|()| self.play_on(seat, last));
        if played.is_err() && pacing::is_cancelled() {
            return 0;
        }
        for &(seat, node, chosen) in &self.path {
            let score = played.as_ref().map_or(0.0, |it| score(&self.fork, it.as_deref(), seat));
            self.tree.record(node, chosen, score);
        }
        if played.is_ok() { self.fork.seq() - start } else { LONGEST }
    }

    /// Seats that are asked at once take turns. The timer runs out when no answer is awaited and
    /// every seat with an optional ask has let it be. Returns the game's evaluation, if that ended it.
    fn play_on(&mut self, mut mover: Seat, last: u32) -> Result<Option<Vec<f64>>, Rejected> {
        let mut past_the_tree = 0;
        while self.fork.outcome().is_none() && self.fork.seq() < last {
            past_the_tree += u32::from(self.has_left_tree);
            if past_the_tree == HORIZON
                && let Some(evaluation) = self.fork.rules().evaluate(self.fork.state())
            {
                return Ok(Some(evaluation));
            }
            let may_answer = self.fork.standing().without(self.silent);
            let volunteer = || may_answer.after(mover).find(|seat| self.fork.ask(*seat).is_some());
            if let Some(seat) = self.fork.waiting().after(mover).next().or_else(volunteer) {
                mover = seat;
                let chosen = self.choose(seat);
                self.play(seat, chosen)?;
            } else {
                self.apply(Input::Timer)?;
            }
        }
        Ok(None)
    }

    fn choose(&mut self, seat: Seat) -> Move<G> {
        let mut moves = moves(&self.fork.ask(seat)?);
        let chosen = match moves.len() {
            1 => 0,
            count if self.has_left_tree => self.dice.below(count as u32) as usize,
            count => {
                let node;
                (node, self.has_left_tree) = self.tree.reach(self.knowledge(seat), count);
                self.follow(seat, node)
            }
        };
        moves.swap_remove(chosen)
    }

    fn follow(&mut self, seat: Seat, node: Node) -> usize {
        let chosen = self.tree.select(node, self.dice);
        self.path.push((seat, node, chosen));
        let memory = &mut self.memories[seat];
        *memory = Fingerprint::new().add_bits(*memory).add_bits(chosen as u64).finish();
        chosen
    }

    /// Equal wherever `seat` could not tell two forks apart, so that no seat's plan rests on
    /// another's hand or sealed answer.
    fn knowledge(&self, seat: Seat) -> u64 {
        let view = self.fork.view_text(Some(seat));
        let mut print = Fingerprint::new();
        print.add(seat).add(self.fork.seq()).add_bits(self.memories[seat]).add_text(view);
        print.add_text(self.fork.ask(seat).map_or("", |ask| ask.kind())).finish()
    }

    fn play(&mut self, seat: Seat, chosen: Move<G>) -> Result<(), Rejected> {
        self.silent = self.silent.with(seat);
        chosen.map_or(Ok(()), |command| self.apply(Input::Answer(seat, command)))
    }

    fn apply(&mut self, input: Input<G::Command>) -> Result<(), Rejected> {
        self.silent = Seats::NONE;
        self.fork.apply(input).map(drop)
    }
}

/// The share of the other seats that `seat` is ahead of, with a tie counted as half. A lead in an
/// `evaluation` counts for less than a win, and the less the smaller it is.
fn score<G: Game>(game: &Match<G>, evaluation: Option<&[f64]>, seat: Seat) -> f64 {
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
    others.iter().map(|other| 1.0 + lead(other)).sum::<f64>() / (2 * others.len().max(1)) as f64
}
