//! Small coroutines that live across turns, written as straight-line code.
//!
//! A [`Script`] never touches the table. It yields orders, which the rules carry out, and it sees
//! only the replies, events and messages that it is handed. So a script is its name and its
//! inputs, as a match is its journal: [`Scripts`] keeps those, lives in the game's state, and can
//! be cloned into a checkpoint. A clone's coroutines are rebuilt when they are next needed.
//!
//! ```
//! use rondel_engine::scripts::{Me, Script, Scripts};
//!
//! #[derive(Clone, Debug)]
//! struct Thief;
//!
//! impl Script for Thief {
//!     type Owner = ();
//!     type Order = &'static str;
//!     type Reply = u32;
//!     type Event = ();
//!     type Message = ();
//!     type Output = ();
//!
//!     async fn run(self, me: &mut Me<Self>) {
//!         me.order("walk to the market").await;
//!         me.sleep(2).await;
//!         if me.order("rob whoever is here").await > 0 {
//!             me.order("go home").await;
//!         }
//!     }
//! }
//!
//! fn day(scripts: &mut Scripts<Thief>) -> Vec<&'static str> {
//!     let mut done = Vec::new();
//!     while let Some((id, order)) = scripts.next_order() {
//!         done.push(order);
//!         scripts.reply(id, 40);
//!     }
//!     scripts.tick();
//!     done
//! }
//!
//! let mut scripts = Scripts::new();
//! scripts.start((), Thief);
//! assert_eq!(day(&mut scripts), ["walk to the market"]);
//! assert!(day(&mut scripts).is_empty());
//! assert_eq!(day(&mut scripts.clone()), ["rob whoever is here", "go home"]);
//! ```
//!
//! # Order
//!
//! Scripts run only inside [`Scripts::next_order`], so inside the match's one coroutine. Of those
//! that are ready, the one that was started first runs next.
//!
//! # Secrets
//!
//! A fork cannot redraw what a script has been handed. Hand it nothing that a seat may not know,
//! and so no luck that it keeps to itself: draw for each day whether it wakes, and not once for
//! how long it sleeps.
//!
//! # Limits
//!
//! A script that panics, or goes past [`MAX_STEPS`] or [`MAX_SCRIPTS`], fails alone. Its children
//! are cancelled, and a parent that awaits it gets the [`Failure`]. One that loops without an
//! `await` cannot be stopped.

mod execution;
mod listing;
mod me;
mod reply;
mod schedule;
mod set;

use std::fmt::{self, Debug};

pub use listing::ScriptInfo;
pub use me::{Me, Until, Woken};
pub use reply::{AnyReply, ReplyTo};
pub use set::Scripts;

/// How often a script may be resumed before all scripts have come to rest.
pub const MAX_STEPS: u32 = 10_000;
/// How many scripts a match may have, and how many its scripts may start before they come to rest.
pub const MAX_SCRIPTS: usize = 100_000;
/// How many unread messages a script may have.
pub const MAX_MESSAGES: usize = 1024;

/// The names of a game's scripts, usually an enum whose fields are their arguments. Listings show
/// its `Debug` form.
///
/// Like the rules, a script must be deterministic, and await nothing but its [`Me`].
pub trait Script: Clone + Debug + Send + Sync + 'static {
    /// Whose a script is, so that they can be paused or cancelled together.
    type Owner: Clone + Debug + Ord + Send + Sync;
    /// What a script asks the rules to do, or to tell it.
    type Order: Send;
    /// What the rules answer to an order. Make it [`AnyReply`] to give each order a reply of its own
    /// type; see [`Me::request`].
    type Reply: Clone + Send + Sync;
    /// Something that the rules [announce](Scripts::announce) to the scripts that wait for it.
    type Event: Clone + Debug + Ord + Send + Sync;
    /// Something that is sent to one script, and kept until it is read.
    type Message: Clone + Send + Sync;
    /// What a script gives to the one that awaits it.
    type Output: Clone + Send + Sync;

    /// Plays the whole script. Write it as an `async fn`.
    fn run(self, me: &mut Me<Self>) -> impl Future<Output = Self::Output> + Send;
}

/// A script's number within its match. Numbers rise, and none is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ScriptId(u32);

impl fmt::Display for ScriptId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

impl From<ScriptId> for i64 {
    fn from(id: ScriptId) -> Self {
        id.0.into()
    }
}

/// Why a script gave no output.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// It panicked, or went past a limit.
    #[error("{0}")]
    Broke(String),
    /// Somebody cancelled it.
    #[error("it was cancelled")]
    Cancelled,
    /// It is no child of the script that awaited it, or its output has been taken.
    #[error("it is not this script's to await")]
    NotAChild,
}
