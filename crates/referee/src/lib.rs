//! The conduct of one match: its seats, clocks, pauses, takebacks and stand-ins, what is due next,
//! and what each viewer is shown.
//!
//! Internal. Nothing here waits, reads a clock or does I/O: the time is always an argument. A host
//! drives a [`Referee`] in three steps:
//!
//! 1. It gives [`Referee::handle`] an [`Event`], such as a player's request or a clock running out.
//! 2. It takes the [`Update`] that came of it, and commits the update's change.
//! 3. It sends the update's frames. If the commit failed, it drops the referee instead, and makes
//!    another from the [`Journal`].

mod bots;
mod clocks;
mod commands;
mod consent;
pub mod errors;
mod event;
mod forfeits;
mod frames;
pub mod journal;
pub mod limits;
mod orders;
mod plan;
pub mod play_on;
pub mod rated;
mod referee;
pub mod roster;
mod schedule;
pub mod seating;
mod state;
pub mod text;

use sha2::{Digest as _, Sha256};

pub use bots::{BotMove, BotTask};
pub use clocks::Outages;
pub use event::{
    Command, Cost, Event, FollowUp, NewRules, Notice, Refused, Request, Resend, Update,
};
pub use frames::{Backlog, FrameText, Frames, Missed, Viewpoints};
pub use journal::Journal;
pub use plan::{Plan, check_clock, opening};
pub use referee::Referee;
pub use schedule::Due;
pub use state::Config;

pub fn sha256(bytes: impl AsRef<[u8]>) -> rondel_model::Digest {
    Sha256::digest(bytes).into()
}
