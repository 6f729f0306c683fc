//! Rondel's HTTP bodies, WebSocket messages and error codes. Seats count from 0.
//!
//! Later releases add messages and fields, so clients ignore what they do not know. The server
//! refuses what it does not know, by name.
//!
//! ```
//! use rondel_protocol::ToClient;
//!
//! let message = serde_json::from_str(r#"{"type": "ack", "id": 1, "seq": 12, "news": true}"#)?;
//! assert!(matches!(message, ToClient::Ack { seq: 12, .. }));
//! # Ok::<(), serde_json::Error>(())
//! ```

#![warn(missing_docs)]

mod accounts;
mod alerts;
mod boards;
mod creation;
mod editing;
mod error;
mod frame;
mod games;
mod http;
mod json;
mod players;
mod quick;
mod ratings;
mod room;
mod schemas;
mod socket;
mod summary;
mod tournaments;

pub use accounts::{
    Credentials, Deletion, Done, NewBot, OwnedBot, OwnedBots, Password, PasswordChange,
};
pub use alerts::{
    AlertLanguage, AlertsInfo, Delivery, NewPush, NewWebhook, SecretUrl, Webhook, Webhooks,
};
pub use boards::{BoardInfo, BoardList, BoardOrigin, BoardSize};
pub use creation::{NewMatch, PlayOn, PlayOnSeats, Practice, SeatChange, SeatSpec, TermsChange};
pub use editing::{
    BoardCheck, BoardRemark, BoardSource, BoardTrial, BoardVerdict, MAX_BOARD_BODY_BYTES,
    MAX_BOARD_BYTES, NewBoard, SavedBoard, SavedBoards, SeatWins, TrialLength, TrialReport,
};
pub use error::{Code, Error, ErrorBody};
pub use frame::{Ask, Field, Form, Frame, Move, MoveCause, RunningClock};
pub use games::{GameInfo, GameList, OptionLimits, ServerInfo};
pub use http::{
    Ack, AnswerBody, FramePage, JoinBody, Joined, MatchList, OrdersBody, PauseBody, SeatBody,
    TakebackBody,
};
pub use json::Json;
pub use players::{BotList, NewPlayer, PlayedWith, PlayedWithList, Player, PlayerList, Recalled};
pub use quick::{QuickCancel, QuickRequest, QuickStatus};
pub use ratings::{Leader, Leaderboard, Profile, Rating, RatingChange};
pub use room::{Chat, ChatLine, NewChatLine, Room};
pub use schemas::{GameSchemas, SocketSchemas};
pub use socket::{FromClient, HeldSeat, Invitation, ToClient};
pub use summary::{Clock, Consent, MatchResult, SeatInfo, Status, Summary};
pub use tournaments::{
    EntrantStatus, MatchTournament, NewTournament, OwnTournament, RemoveEntrant, ReplayTable,
    Roster, RosterBody, Standing, TableResult, Tournament, TournamentFormat, TournamentInfo,
    TournamentList, TournamentStatus, TournamentTable,
};

/// The version that `welcome` names.
pub const VERSION: u32 = 1;

/// The largest request body or socket message that a server reads, in bytes, unless it carries a board.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;
