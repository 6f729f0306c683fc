//! What a match and the store know of a tournament.

use uuid::Uuid;

use crate::Millis;

named!(TournamentFormat { RoundRobin = "round_robin", Swiss = "swiss", Knockout = "knockout" });

named!(TournamentStatus {
    Open = "open",
    Playing = "playing",
    Paused = "paused",
    Finished = "finished",
    Cancelled = "cancelled"
});

named!(EntrantStatus {
    Invited = "invited",
    Active = "active",
    Absent = "absent",
    Withdrawn = "withdrawn",
    Removed = "removed"
});

impl TournamentStatus {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Finished | Self::Cancelled)
    }
}

/// Names one game of a tournament. Each part counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableKey {
    pub round: u32,
    pub number: u32,
    pub game: u32,
}

/// A match's place in its tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentMatch {
    /// The tournament's id.
    pub id: Uuid,
    pub name: String,
    pub table: TableKey,
    /// What each seat has for its first move.
    pub show_up_ms: Vec<Millis>,
}
