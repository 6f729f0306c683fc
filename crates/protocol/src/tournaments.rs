//! Tournaments. Rounds, tables and games count from 1, and entrants from 0.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

use crate::creation::present;
use crate::{BoardInfo, Clock, Player};

/// The body of `POST /tournaments`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    /// 1 to 80 characters.
    pub name: String,
    /// The game's id.
    pub game: String,
    /// Who meets whom.
    pub format: TournamentFormat,
    /// As in a new match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    /// As in a new match.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub options: Value,
    /// Null is untimed. If it is left out, 60 seconds an ask and a bank of 300.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub clock: Option<Option<Clock>>,
    /// The seats at a table. If it is left out, the fewest that the game allows, and at least 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table_size: Option<u8>,
    /// Only for Swiss. If it is left out, enough to leave one entrant who has won them all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u32>,
    /// How many games each table plays, with the seats rotated; 1 if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub games: Option<u32>,
    /// The time for an entrant's first move at a table, after which they forfeit. If it is left
    /// out, it follows from the clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub show_up_seconds: Option<u32>,
    /// The wait between rounds; none if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub break_seconds: Option<u32>,
    /// As in a new match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot_pace_ms: Option<u32>,
    /// Whether its matches count for ratings. Only accounts can then enter.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    /// Who is invited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roster: Option<Roster>,
    /// Whether those who are not on the roster are refused.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub roster_only: bool,
}

impl NewTournament {
    /// With the defaults for all else.
    pub fn new(name: impl Into<String>, game: impl Into<String>, format: TournamentFormat) -> Self {
        Self {
            name: name.into(),
            game: game.into(),
            format,
            board: None,
            options: Value::Null,
            clock: None,
            table_size: None,
            rounds: None,
            games: None,
            show_up_seconds: None,
            break_seconds: None,
            bot_pace_ms: None,
            rated: false,
            roster: None,
            roster_only: false,
        }
    }
}

/// Who meets whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentFormat {
    /// Everybody meets everybody.
    RoundRobin,
    /// Each round pairs those with like scores.
    Swiss,
    /// The better half of each table goes on.
    Knockout,
}

/// Names of accounts, and `bot:NAME` for each entrant that is one of the game's bots on the server.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a list of names, or a text with one on each line")]
pub enum Roster {
    /// One name each.
    Names(Vec<String>),
    /// As it is typed, or pasted from a spreadsheet.
    Text(String),
}

/// The body of `POST /tournaments/ID/roster`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RosterBody {
    /// Who is added.
    pub roster: Roster,
}

/// The body of `POST /tournaments/ID/remove`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RemoveEntrant {
    /// The id of a `player` in the standings or among the invited.
    pub player: Uuid,
}

/// The body of `POST /tournaments/ID/replay`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReplayTable {
    /// The table's `round`.
    pub round: u32,
    /// The table's `number`.
    pub number: u32,
    /// The table's `game`; 1 if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<u32>,
    /// If given, the table must still have this match, so that a request sent twice replays once.
    #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
    pub match_id: Option<Uuid>,
}

/// A tournament's stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TournamentStatus {
    /// It takes entries, and has not started.
    Open,
    /// Its rounds are being played.
    Playing,
    /// Its tables stand still, and no round starts.
    Paused,
    /// The standings are final.
    Finished,
    /// It was called off, or left open or paused for too long.
    Cancelled,
}

/// A tournament's terms and stage.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct TournamentInfo {
    /// It cannot be guessed, so it serves as the invitation.
    pub id: Uuid,
    /// As its organiser gave it.
    pub name: String,
    /// The game's id.
    pub game: String,
    /// Who meets whom.
    pub format: TournamentFormat,
    /// Its stage.
    pub status: TournamentStatus,
    /// Who made it. They are an entrant only if they have joined.
    pub organiser: Player,
    /// The latest round that has been paired, or 0.
    pub round: u32,
    /// The board, if the game has a choice of them.
    pub board: Option<BoardInfo>,
    /// The game's options, with the defaults written out.
    pub options: Value,
    /// Null if it is untimed.
    pub clock: Option<Clock>,
    /// The most seats at a table.
    pub table_size: u8,
    /// How many games each table plays.
    pub games: u32,
    /// The time for an entrant's first move at a table.
    pub show_up_seconds: u32,
    /// The wait between rounds.
    pub break_seconds: u32,
    /// Whether its matches count for ratings.
    pub rated: bool,
    /// Whether those who are not on the roster are refused.
    pub roster_only: bool,
    /// Milliseconds since 1970.
    pub created_at: i64,
}

/// What anyone may know about a tournament.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Tournament {
    /// Its terms and stage.
    #[serde(flatten)]
    pub info: TournamentInfo,
    /// It rises with each change. `?after=REVISION` waits for the next.
    pub revision: i64,
    /// How many rounds it will have, as things stand.
    pub rounds: u32,
    /// In a break, when the next round starts, in milliseconds since 1970.
    pub next_round_at: Option<i64>,
    /// Every entrant, best first. Before the start they are in the order of joining.
    pub standings: Vec<Standing>,
    /// Those on the roster who have not joined.
    pub invited: Vec<Player>,
    /// Those of the round that was asked for. Otherwise those of the latest round and any that are
    /// being played again, or in a knockout all.
    pub tables: Vec<TournamentTable>,
}

/// An entrant's part in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EntrantStatus {
    /// They are on the roster, and have not joined.
    Invited,
    /// They are paired.
    Active,
    /// They forfeited two games running, and are not paired until they join again.
    Absent,
    /// They have left, and may join again.
    Withdrawn,
    /// The organiser has taken them out, or they are deleted or banned.
    Removed,
}

/// A line of the standings.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Standing {
    /// From 1. Those whom no tie-break parts share a rank.
    pub rank: u32,
    /// The number by which tables name it. It is fixed from the start, and 0 is the first seed.
    pub entrant: u32,
    /// For a server bot, a made-up player whose id means nothing outside this tournament.
    pub player: Player,
    /// The name of the server bot that it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server_bot: Option<String>,
    /// Whether it is still paired.
    pub status: EntrantStatus,
    /// For each game, the share of the table that it beat, with a tie as half.
    pub points: f64,
    /// Its games that have a result.
    pub played: u32,
    /// Those that it won.
    pub wins: u32,
    /// Those that it drew.
    pub draws: u32,
    /// Those that it lost, forfeits included.
    pub losses: u32,
    /// Those that it lost by not turning up, or by staying away.
    pub forfeits: u32,
    /// The rounds in which it had no table.
    pub byes: u32,
    /// A tie-break: its opponents' points.
    pub buchholz: f64,
    /// A tie-break: its opponents' points, weighted by its results against them.
    pub sonneborn_berger: f64,
    /// A tie-break: its points against those who have as many.
    pub head_to_head: f64,
    /// In a knockout, the round in which it went out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub out_in: Option<u32>,
}

/// One game of a pairing, or a bye.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct TournamentTable {
    /// Its round.
    pub round: u32,
    /// Its number within the round.
    pub number: u32,
    /// Which of the pairing's games it is. In a knockout, one above `games` decides a draw.
    pub game: u32,
    /// The `entrant` in each seat. A bye has one.
    pub entrants: Vec<u32>,
    /// Null for a bye, for a game that is yet to start, and for a forfeit that needed no match.
    #[serde(rename = "match")]
    pub match_id: Option<Uuid>,
    /// Null while it is being played.
    pub result: Option<TableResult>,
}

/// What a table counts as.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct TableResult {
    /// By seat, from 1. Ties share a rank, and null is a forfeit.
    pub ranks: Vec<Option<u8>>,
    /// By seat.
    pub points: Vec<f64>,
    /// Its match was abandoned or failed, so those who were still playing have drawn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unfinished: bool,
}

/// The reply to `GET /players/me/tournaments`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct TournamentList {
    /// Newest first.
    pub tournaments: Vec<OwnTournament>,
    /// The `before` that gives the next page.
    pub next: Option<i64>,
}

/// A tournament that the player organises, has entered or is invited to.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct OwnTournament {
    /// Its terms and stage.
    #[serde(flatten)]
    pub info: TournamentInfo,
    /// Null if the player only organises it.
    pub entry: Option<EntrantStatus>,
}

/// The tournament in which a match is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MatchTournament {
    /// The tournament's id.
    pub id: Uuid,
    /// Its name.
    pub name: String,
    /// The match's round.
    pub round: u32,
}
