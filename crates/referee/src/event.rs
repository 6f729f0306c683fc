//! What goes into a referee, and what comes out.

use std::sync::Arc;

use rondel_engine::Fault;
use rondel_engine::erased::AnyGame;
use rondel_model::{Change, Millis, Player};
use rondel_protocol::{BoardInfo, Error, HeldSeat, Json, SeatChange, TermsChange};
use uuid::Uuid;

use crate::errors::Result;
use crate::{BotMove, BotTask, Due, Frames};

/// Anything that can change a match.
pub enum Event {
    Request(Arc<Request>),
    /// The time has come for what [`Referee::next_due`](crate::Referee::next_due) gave.
    Due(Due),
    /// What came of a [`FollowUp::Think`].
    BotMove(BotMove),
    /// The rules broke while a frame was being made.
    Fault(Fault),
    Abandon,
    /// The match is leaving memory, so the store must know exactly when it is next due.
    Sleep,
}

pub struct Request {
    pub player: Arc<Player>,
    pub command: Command,
    /// When it reached the match. A clock is charged up to then, however long the request waited.
    pub arrived_at: Millis,
}

/// What a player can do to a match. Each is answered with a seq, and `Join` with a seat.
///
/// A command brings along what only the host can look up. A `room` says whether a quota has room,
/// and matters only if the command turns out to need it.
pub enum Command {
    Answer {
        seat: u8,
        ask: u32,
        command: Json,
    },
    Resign {
        seat: u8,
    },
    /// Takes a seat back from its stand-in.
    Return {
        seat: u8,
    },
    Takeback {
        seat: u8,
        seq: u32,
        wanted: bool,
    },
    Pause(bool),
    /// Replaces the seat's standing orders.
    Orders {
        seat: u8,
        orders: Json,
    },
    /// `room` is for one more match of the player's.
    Join {
        code: Option<String>,
        room: Result<()>,
    },
    Decline,
    /// `room`, here and in the next two, is for one more match of only bots.
    Seats {
        change: SeatChange,
        /// The account that the change invites by name.
        invitee: Option<Player>,
        room: Result<()>,
    },
    /// With the rules that the change names, if it names a game or a board.
    Terms {
        change: Box<TermsChange>,
        rules: Option<Box<NewRules>>,
        room: Result<()>,
    },
    Start {
        room: Result<()>,
    },
    /// Keeps a seat for an outside bot, if that is connected and plays the `game`.
    Invite {
        seat: u8,
        count: Option<u8>,
        game: String,
        bot: Result<Player>,
    },
    Leave,
    Cancel,
    /// The match's tournament is paused, or is not. No client can send this, nor the next.
    Hold(bool),
    /// The match's tournament has no more use for it.
    CallOff,
    /// The player is going for good.
    Withdraw,
    /// The player is a guest who is signing in to the account `heir`.
    HandOver {
        heir: Player,
        has_room: bool,
    },
}

pub struct NewRules {
    pub rules: Arc<dyn AnyGame>,
    pub board: Option<BoardInfo>,
}

/// How long an event may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// Well under a millisecond.
    Quick,
    /// A step of slow rules, and their views.
    SlowStep,
    /// Playing the whole match again.
    Replay,
}

/// Why a request changed nothing.
#[derive(Debug)]
pub struct Refused {
    pub error: Error,
    /// The refusal does not stand if the journal has this, since the request is then a repeat.
    pub unless: Option<Resend>,
}

/// An entry by a seat's own player: this answer to that ask, or with neither their resignation.
#[derive(Debug, PartialEq, Eq)]
pub struct Resend {
    pub seat: u8,
    pub ask: Option<u32>,
    pub command: Option<String>,
}

impl From<Error> for Refused {
    fn from(error: Error) -> Self {
        Self { error, unless: None }
    }
}

/// All that has come of an event. Nothing in it may be told until `change` is stored.
#[derive(Default)]
pub struct Update {
    pub change: Option<Box<Change>>,
    /// For the watchers. A fault goes back to the referee, as [`Event::Fault`].
    pub frames: Option<Result<Frames, Fault>>,
    pub notices: Vec<Notice>,
    pub follow_up: Option<FollowUp>,
    /// The event made the match fail.
    pub has_failed: bool,
}

/// For those who are not watching the match.
#[derive(Clone, Debug)]
pub enum Notice {
    Seated {
        player: Uuid,
        seat: HeldSeat,
    },
    Unseated {
        player: Uuid,
        seat: HeldSeat,
    },
    /// That match, which this one follows, has gained or lost its rematch.
    RematchChanged(Uuid),
}

/// What the host must do once the change is stored.
pub enum FollowUp {
    /// Run this apart, for as long as the referee [is waiting](crate::Referee::is_thinking) for it.
    Think(Box<BotTask>),
    /// The player has another seat to give up, so send [`Command::Withdraw`].
    Withdraw(Arc<Player>),
    /// Only bots are left in a practice match. Abandon it, unless its creator has room for one such.
    CheckBotQuota,
}
