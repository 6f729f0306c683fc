//! An alpha-beta search that goes one move deeper at a time, until it has visited its share of positions.

use super::grid::COLUMNS;
use super::position::{CELLS, Ceiling, Position, column};

/// A win scores this, less the discs on the grid by then, so that a quick win is better.
const WIN: i32 = 10_000;
/// A score beyond this is a proof, and not a guess.
const PROVED: i32 = WIN - 2 * CELLS as i32;
const MIDDLE_FIRST: [u8; COLUMNS as usize] = [3, 2, 4, 1, 5, 0, 6];
const MOST_ENTRIES: u32 = 1 << 17;
const POSITIONS_BETWEEN_PAUSES: u32 = 4096;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// In moves. One that is forced does not count.
    pub depth: u8,
    pub positions: u32,
}

/// What an earlier visit found out about a position.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    at_least: i16,
    at_most: i16,
    depth: u8,
    column: u8,
}

struct Lookahead<'a> {
    entries: Vec<Entry>,
    positions_left: u32,
    is_cancelled: &'a dyn Fn() -> bool,
}

/// The best column. `whims` are added to the columns' scores, unless those are proved.
pub(super) fn best_column(
    position: Position,
    limits: Limits,
    whims: [i32; COLUMNS as usize],
    is_cancelled: &dyn Fn() -> bool,
) -> Option<u8> {
    let columns = |cells: u64| MIDDLE_FIRST.into_iter().filter(move |it| cells & column(*it) != 0);
    let playable = position.playable();
    if let Some(win) = columns(playable & position.threats(position.own)).next() {
        return Some(win);
    }
    let mut order: Vec<u8> = columns(position.safe_moves()).collect();
    if order.len() < 2 {
        let blocks = columns(playable & position.threats(position.theirs));
        return order.into_iter().chain(blocks).chain(columns(playable)).next();
    }
    let entries = vec![Entry::default(); limits.positions.clamp(1, MOST_ENTRIES) as usize];
    let mut lookahead = Lookahead { entries, positions_left: limits.positions, is_cancelled };
    for depth in 0..limits.depth.min((CELLS - position.discs()) as u8) {
        match lookahead.bring_best_forward(position, depth, &whims, &mut order) {
            Some(score) if score.abs() < PROVED => {}
            _ => break,
        }
    }
    Some(order[0])
}

/// Its methods return `None` once no positions are left.
impl Lookahead<'_> {
    /// A column that is proved to lose is never brought forward. So when all lose, the first is
    /// the one whose loss was hardest to see.
    fn bring_best_forward(
        &mut self,
        position: Position,
        depth: u8,
        whims: &[i32],
        order: &mut [u8],
    ) -> Option<i32> {
        let mut best = -PROVED;
        for place in 0..order.len() {
            let next = position.after(position.playable() & column(order[place]));
            let whim = whims[usize::from(order[place])];
            let bar = (best - whim).max(-PROVED);
            if place > 0 && -self.score(next, depth, -bar - 1, -bar)? <= bar {
                continue;
            }
            let score = -self.score(next, depth, -WIN, -bar)?;
            if score > bar {
                best = score + whim;
                order[..=place].rotate_right(1);
            }
            if best >= PROVED {
                break;
            }
        }
        Some(best)
    }

    /// The mover's score, which is exact only between `alpha` and `beta`. It has no win at once.
    fn score(&mut self, position: Position, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        if self.positions_left.is_multiple_of(POSITIONS_BETWEEN_PAUSES) && (self.is_cancelled)() {
            return None;
        }
        let (moves, discs) = (position.safe_moves(), position.discs());
        if moves == 0 {
            return Some(if discs == CELLS { 0 } else { discs as i32 + 2 - WIN });
        }
        if discs >= CELLS - 2 {
            return Some(0);
        }
        let most = match position.ceiling() {
            Some(Ceiling::Loss) => return Some(CELLS as i32 - WIN),
            Some(Ceiling::Draw) if alpha >= 0 => return Some(0),
            Some(Ceiling::Draw) => 0,
            None => WIN,
        };
        let score = if moves.is_power_of_two() {
            -self.score(position.after(moves), depth, -beta, -alpha)?
        } else if depth == 0 {
            position.promise()
        } else {
            self.best_of(position, moves, depth, alpha, beta.min(most))?
        };
        Some(score.min(most))
    }

    fn best_of(
        &mut self,
        position: Position,
        moves: u64,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let key = position.key();
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let slot = ((hash * self.entries.len() as u64) >> 32) as usize;
        let known = Some(self.entries[slot]).filter(|entry| entry.key == key);
        if let Some(entry) = known {
            let (at_least, at_most) = (i32::from(entry.at_least), i32::from(entry.at_most));
            let is_deep = entry.depth >= depth;
            if at_least >= beta && (is_deep || at_least > PROVED) {
                return Some(at_least);
            }
            if at_most <= alpha && (is_deep || at_most < -PROVED) {
                return Some(at_most);
            }
        }
        let (mut best, mut best_column) = (-WIN, 0);
        for (place, number) in in_order(position, moves, known.map(|it| it.column)).enumerate() {
            let (next, bar) = (position.after(moves & column(number)), alpha.max(best));
            // Most moves are no better than the first, which a narrow window shows sooner.
            let ceiling = if place == 0 { beta } else { bar + 1 };
            let mut score = -self.score(next, depth - 1, -ceiling, -bar)?;
            if (ceiling..beta).contains(&score) {
                score = -self.score(next, depth - 1, -beta, -bar)?;
            }
            if score > best {
                (best, best_column) = (score, number);
            }
            if best >= beta {
                break;
            }
        }
        let at_least = if best > alpha { best } else { -WIN } as i16;
        let at_most = if best < beta { best } else { WIN } as i16;
        self.entries[slot] = Entry { key, at_least, at_most, depth, column: best_column };
        Some(best)
    }
}

/// The columns of `moves`: the one that was best before, and then those that leave most threats.
fn in_order(position: Position, moves: u64, earlier: Option<u8>) -> impl Iterator<Item = u8> {
    let mut ranks = MIDDLE_FIRST.map(|number| match moves & column(number) {
        0 => 0,
        _ if Some(number) == earlier => u32::MAX,
        cell => 1 + position.threats(position.own | cell).count_ones(),
    });
    std::iter::from_fn(move || {
        let place = (0..ranks.len()).rev().max_by_key(|place| ranks[*place])?;
        (std::mem::take(&mut ranks[place]) > 0).then_some(MIDDLE_FIRST[place])
    })
}
