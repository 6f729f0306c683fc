//! Write a bot for a Rondel server as one function from a [`Frame`] to a command.
//!
//! ```no_run
#![doc = include_str!("../examples/first_bot.rs")]
//! ```
//!
//! A [`Bot`] keeps its token, plays any number of matches on one socket, and carries on when the
//! server or the bot restarts. An `https` address needs the cargo feature `tls`.

mod api;
mod backoff;
mod bot;
mod error;
mod link;
mod model;
mod proxy;
mod quick;
mod seat;
mod session;
mod tokens;
mod tournament;

pub use bot::Bot;
pub use error::Error;
pub use model::{Ask, Ending, Frame, Standing};
pub use quick::Quick;
pub use rondel_protocol as protocol;
pub use serde_json::{Value, json};
pub use uuid::Uuid;
