//! Pairings and standings for round robins, Swiss tournaments and knockouts.
//!
//! The crate keeps no state. A [`Tournament`] is a view of the entrants and of the tables so far,
//! and the same view always gives the same answers.
//!
//! ```
//! use rondel_tournament::{Entrant, Format, Next, Place, Plan, Tournament};
//!
//! let plan = Plan { format: Format::Knockout, table_size: 2, least_seats: 2, games: 1 };
//! let (entrants, mut tables) = ([Entrant::STARTER; 5], Vec::new());
//! while let Next::Play(round) = (Tournament { plan, entrants: &entrants, tables: &tables }).next() {
//!     for mut table in round {
//!         // The later entrant always wins.
//!         let ranks = table.seats.iter().map(|who| Place::Rank(5 - *who as u32)).collect();
//!         table.places.get_or_insert(ranks);
//!         tables.push(table);
//!     }
//! }
//! assert_eq!(Tournament { plan, entrants: &entrants, tables: &tables }.standings()[0].entrant, 4);
//! ```

mod grouping;
mod history;
mod knockout;
mod round_robin;
mod seating;
mod standings;
mod swiss;
mod table;

use history::History;
pub use knockout::DECIDING_GAMES;
pub use standings::Standing;
pub use table::{Place, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Rounds go on until everyone has met everyone.
    RoundRobin,
    /// Entrants with like scores meet. With no number of rounds, it is the base-2 logarithm of the
    /// number who started, rounded up.
    Swiss { rounds: Option<u32> },
    /// The better half of each table goes on, until one table is left.
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub format: Format,
    /// The size wanted, from 2. No table is larger.
    pub table_size: usize,
    /// How small a table may be when the entrants do not divide, from 2 to `table_size`.
    pub least_seats: usize,
    /// The games for each pairing, from 1. Everyone moves on a seat from game to game.
    pub games: u32,
}

/// An entrant is known by its index, which is also its seed: 0 is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// The first round in which it may play. A knockout takes only those of round 1.
    pub first_round: u32,
    /// False while it is withdrawn or removed. Its results stand.
    pub active: bool,
}

impl Entrant {
    /// One who is there from the first round.
    pub const STARTER: Self = Self { first_round: 1, active: true };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// Some table has no places yet.
    Wait,
    /// The next round with its byes, or a knockout's deciding games. At least one is to be played.
    Play(Vec<Table>),
    Over,
}

/// Its methods panic if a table names an entrant that is not in `entrants`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tournament<'a> {
    pub plan: Plan,
    pub entrants: &'a [Entrant],
    /// All that [`Self::next`] has given, in any order.
    pub tables: &'a [Table],
}

impl Tournament<'_> {
    pub fn next(&self) -> Next {
        if self.tables.iter().any(|table| table.places.is_none()) {
            return Next::Wait;
        }
        let history = History::of(self);
        let tables = match self.plan.format {
            Format::RoundRobin => round_robin::next(&history),
            Format::Swiss { rounds } => swiss::next(&history, rounds),
            Format::Knockout => knockout::next(&history),
        };
        tables.map_or(Next::Over, Next::Play)
    }

    /// Every entrant, best first. A table with no places counts for nothing.
    pub fn standings(&self) -> Vec<Standing> {
        standings::of(&History::of(self))
    }

    /// How many rounds there will be in all, if nobody comes or goes. For a round robin that has
    /// larger tables or late entrants, it is the fewest that there can be.
    pub fn rounds(&self) -> u32 {
        let history = History::of(self);
        let to_come = match self.plan.format {
            Format::RoundRobin => round_robin::rounds_to_come(&history),
            Format::Swiss { rounds } => swiss::rounds_to_come(&history, rounds),
            Format::Knockout => knockout::rounds_to_come(&history),
        };
        history.round + to_come
    }
}

impl Plan {
    /// The nearest plan whose numbers are in range.
    fn clamped(self) -> Self {
        let table_size = self.table_size.max(2);
        let least_seats = self.least_seats.clamp(2, table_size);
        Self { format: self.format, table_size, least_seats, games: self.games.max(1) }
    }

    /// The sizes of the tables for that many entrants, largest first. The rest have byes.
    fn table_sizes(&self, entrants: usize) -> Vec<usize> {
        let tables = entrants.div_ceil(self.table_size);
        if entrants < tables * self.least_seats {
            return vec![self.table_size; entrants / self.table_size];
        }
        (0..tables).map(|at| entrants / tables + usize::from(at < entrants % tables)).collect()
    }
}
