//! The shape of a map: a ring along the coast of a random island, and byways that leave and rejoin it.
//!
//! Roads follow the lines of a coarse lattice, which are two or three squares apart, and share a
//! lattice point only where they fork or join. So they never cross, and two squares touch only if a
//! road leads from one to the other.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use rondel_engine::Dice;
use rondel_engine::generator::Size;

/// A column and a row.
pub(super) type Point = [i32; 2];

/// The squares of a byway, not counting the two that it shares with the ring.
const BYWAY: RangeInclusive<usize> = 5..=9;
/// The squares of the ring that a byway passes by. Fewer would be no choice worth making.
const BYPASSED: RangeInclusive<usize> = 5..=15;
const WALKS: u32 = 300;

pub(super) struct Roads {
    /// In the order of travel. No byway passes the first by.
    pub ring: Vec<Point>,
    pub byways: Vec<Byway>,
}

pub(super) struct Byway {
    /// Places in the ring. The fork comes first.
    pub fork: usize,
    pub join: usize,
    pub squares: Vec<Point>,
}

struct Scale {
    /// The lattice's cells, across and down.
    cells: Point,
    ring: RangeInclusive<usize>,
    byways: usize,
}

impl Scale {
    fn of(size: Size) -> Self {
        match size {
            Size::Small => Self { cells: [5, 4], ring: 30..=34, byways: 1 },
            Size::Medium => Self { cells: [6, 5], ring: 40..=44, byways: 2 },
            Size::Large => Self { cells: [7, 6], ring: 54..=60, byways: 3 },
        }
    }
}

impl Roads {
    /// Nothing, if this try leads to no good shape.
    pub(super) fn try_drawing(size: Size, dice: &mut Dice) -> Option<Self> {
        let scale = Scale::of(size);
        let lattice = Lattice::new(scale.cells, dice);
        let mut coast = lattice.grow_island(&scale.ring, dice)?;
        if dice.below(2) == 0 {
            coast.reverse();
        }
        let start = dice.below(coast.len() as u32);
        coast.rotate_left(start as usize);

        let mut roads = Self { ring: lattice.pave_ring(&coast), byways: Vec::new() };
        for _ in 0..scale.byways {
            let byway = (0..WALKS).find_map(|_| roads.try_byway(&lattice, &coast, dice))?;
            roads.byways.push(byway);
        }
        roads.byways.sort_by_key(|byway| byway.fork);
        Some(roads)
    }

    /// The ring's, and then each byway's.
    pub(super) fn squares(&self) -> impl Iterator<Item = Point> {
        self.ring.iter().chain(self.byways.iter().flat_map(|byway| &byway.squares)).copied()
    }

    /// Whether everybody comes this way. `place` counts as in [`Self::squares`].
    pub(super) fn is_unavoidable(&self, place: usize) -> bool {
        place < self.ring.len() && self.byways.iter().all(|it| place <= it.fork || it.join <= place)
    }

    /// Wanders from the coast until it meets a road.
    fn try_byway(&self, lattice: &Lattice, coast: &[Point], dice: &mut Dice) -> Option<Byway> {
        let mut walk = vec![*dice.pick(coast)?];
        loop {
            let next = *dice.pick(&beside(*walk.last()?))?;
            if !lattice.has(next) || walk.contains(&next) {
                return None;
            }
            walk.push(next);
            if self.squares().any(|square| square == lattice.square(next)) {
                break;
            }
        }
        let place = |point| self.ring.iter().position(|square| *square == lattice.square(point));
        let (fork, join) = (place(walk[0])?, place(*walk.last()?)?);
        let squares = lattice.pave(&walk).split_off(1);
        let is_good = fork > 0
            && BYWAY.contains(&squares.len())
            && BYPASSED.contains(&join.checked_sub(fork + 1)?)
            && self.byways.iter().all(|other| join < other.fork || other.join < fork);
        is_good.then_some(Byway { fork, join, squares })
    }
}

struct Lattice {
    /// For each axis, where its lines lie among the squares.
    lines: [Vec<i32>; 2],
}

impl Lattice {
    fn new(cells: Point, dice: &mut Dice) -> Self {
        let lines = cells.map(|count| {
            let gaps = (0..=count).map(|_| if dice.below(4) == 0 { 3 } else { 2 });
            let lines = gaps.scan(0, |line, gap| Some(std::mem::replace(line, *line + gap)));
            lines.collect()
        });
        Self { lines }
    }

    fn has(&self, point: Point) -> bool {
        self.lines.iter().zip(point).all(|(lines, at)| (0..lines.len() as i32).contains(&at))
    }

    fn square(&self, point: Point) -> Point {
        [0, 1].map(|axis| self.lines[axis][point[axis] as usize])
    }

    /// The squares along these points, without the last.
    fn pave(&self, points: &[Point]) -> Vec<Point> {
        let mut squares = Vec::new();
        for pair in points.windows(2) {
            let (mut at, end) = (self.square(pair[0]), self.square(pair[1]));
            while at != end {
                squares.push(at);
                at = [0, 1].map(|axis| at[axis] + (end[axis] - at[axis]).signum());
            }
        }
        squares
    }

    fn pave_ring(&self, coast: &[Point]) -> Vec<Point> {
        self.pave(&[coast, &coast[..1]].concat())
    }

    /// Adds cells to the middle one until the coast is long enough, and returns it if it winds.
    fn grow_island(&self, length: &RangeInclusive<usize>, dice: &mut Dice) -> Option<Vec<Point>> {
        let mut land = BTreeSet::from([[0, 1].map(|axis| (self.lines[axis].len() as i32 - 1) / 2)]);
        loop {
            // A cell is listed once for each neighbour on land, so bays tend to fill.
            let shallows = land.iter().flat_map(|cell| beside(*cell));
            let fits = |&[x, y]: &Point| self.has([x, y]) && self.has([x + 1, y + 1]);
            let shallows: Vec<_> = shallows.filter(|it| fits(it) && !land.contains(it)).collect();
            land.insert(*dice.pick(&shallows)?);
            let coast = coast_of(&land)?;
            let squares = self.pave_ring(&coast).len();
            if squares >= *length.start() {
                return (length.contains(&squares) && winds(&coast)).then_some(coast);
            }
        }
    }
}

fn beside([x, y]: Point) -> [Point; 4] {
    [[x, y - 1], [x + 1, y], [x, y + 1], [x - 1, y]]
}

/// The lattice points around the land, in order. Nothing, if it has a lake or touches itself.
fn coast_of(land: &BTreeSet<Point>) -> Option<Vec<Point>> {
    let mut onward = BTreeMap::new();
    for &[x, y] in land {
        let corners = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1], [x, y]];
        for (side, across) in corners.windows(2).zip(beside([x, y])) {
            if !land.contains(&across) && onward.insert(side[0], side[1]).is_some() {
                return None;
            }
        }
    }
    let (mut at, mut coast) = (*onward.keys().next()?, Vec::new());
    while let Some(next) = onward.remove(&at) {
        coast.push(std::mem::replace(&mut at, next));
    }
    onward.is_empty().then_some(coast)
}

/// Whether it turns at half of its points or more.
fn winds(coast: &[Point]) -> bool {
    let turns = coast.iter().zip(coast.iter().cycle().skip(2));
    2 * turns.filter(|(before, after)| before[0] != after[0] && before[1] != after[1]).count()
        >= coast.len()
}
