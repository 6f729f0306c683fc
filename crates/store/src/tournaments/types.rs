//! What the store takes and gives for tournaments.

use uuid::Uuid;

use crate::{Digest, EntrantStatus, Millis, Player, TableKey, TournamentFormat, TournamentStatus};

/// What is fixed when a tournament is made. It pins its rules as a match does.
#[derive(Clone, Debug)]
pub struct TournamentTerms {
    pub name: String,
    pub format: TournamentFormat,
    pub game: String,
    pub version: u32,
    pub source: Option<Digest>,
    /// JSON: what lists say of the board.
    pub board: Option<String>,
    /// JSON.
    pub options: String,
    /// `None` is untimed.
    pub ask_seconds: Option<u32>,
    pub bank_seconds: u32,
    pub bot_pace_ms: u32,
    pub table_size: u8,
    /// The smallest table that the game takes with these options.
    pub least_seats: u8,
    /// Of a Swiss, unless it follows from the number of entrants.
    pub rounds: Option<u32>,
    pub games: u32,
    pub show_up_seconds: u32,
    pub break_seconds: u32,
    pub rated: bool,
    pub roster_only: bool,
    pub most_entrants: u32,
}

pub struct NewTournament {
    pub id: Uuid,
    pub organiser: Uuid,
    pub terms: TournamentTerms,
    /// The text whose hash the terms have.
    pub source: Option<String>,
    pub roster: Vec<Invitee>,
    /// The hashes of the idempotency key and of the request that came with it.
    pub request: Option<(Digest, Digest)>,
    pub created_at: Millis,
}

#[derive(Clone, Copy, Debug)]
pub struct TournamentLimits {
    /// How many that are not over its organiser may have.
    pub most: u32,
    /// How many server bots it may have.
    pub most_bots: u32,
    /// How long it may stay open.
    pub open_ms: Millis,
}

#[derive(Clone, Debug)]
pub struct Tournament {
    /// The database's own key, in order of creation.
    pub number: i64,
    pub id: Uuid,
    pub organiser: Player,
    pub terms: TournamentTerms,
    pub created_at: Millis,
    /// The hash of the request that made it, if that had an idempotency key.
    pub request_sha256: Option<Digest>,
    /// Counts every change to it, its entrants and its tables.
    pub revision: i64,
    /// Counts the changes that have made it due.
    pub calls: i64,
    pub status: TournamentStatus,
    /// When it came to have that status.
    pub since: Millis,
    /// Its entrants have their seeds.
    pub has_started: bool,
    /// The latest that has been paired.
    pub round: u32,
    /// The end of the break that it is in.
    pub next_round_at: Option<Millis>,
}

/// A line of a roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitee {
    /// An account, which enters once it has joined.
    Asked(Uuid),
    /// An account that enters at once, since the organiser answers for it.
    Entered(Uuid),
    /// A server bot, by its name.
    Bot(String),
}

#[derive(Clone, Debug)]
pub struct Entrant {
    /// For a server bot, a made-up player that is stored nowhere else.
    pub player: Player,
    /// The name of the server bot that it is.
    pub bot: Option<String>,
    /// While the tournament is on, a player who can never come is `Removed`.
    pub status: EntrantStatus,
    /// From 0, with no gaps. It is given at the start, or on entering late.
    pub seed: Option<u32>,
    pub first_round: u32,
    /// How many games running it has forfeited since it last joined.
    pub misses: u32,
}

/// One game of a pairing, or a bye.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub key: TableKey,
    /// The entrant in each seat.
    pub seeds: Vec<u32>,
    pub match_id: Option<Uuid>,
    /// By seat, once it is counted. `None` is a forfeit.
    pub ranks: Option<Vec<Option<u8>>>,
    /// Its match ended with no result of its own.
    pub unfinished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    /// The organiser has this many that are not over.
    TooManyTournaments(u32),
    Over,
    NotStarted,
    Full,
    TooManyBots,
    NotOnRoster,
    Removed,
    /// A knockout takes no late entry.
    KnockoutStarted,
    TooFewEntrants,
    NoEntrant,
    NoTable,
    TableChanged,
    ReplayOfBye,
    /// A knockout has gone on to a later round.
    ReplayTooLate,
    ReplayWithoutEntrant,
    /// The tournament is rated, and the table's match has not ended without a result.
    ReplayOfRated,
}
