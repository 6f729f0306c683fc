//! What a player has beyond a name and a token: an account, bots, ratings and waits for a match.
//!
//! These writes are rare, so each takes a transaction of its own. One that depends on a player's
//! row begins by updating it, which on PostgreSQL makes it wait for the others. One that ends
//! tokens takes the bulletin that has their sockets closed.

mod accounts;
mod bots;
mod erasure;
mod invitations;
mod quick;
pub(crate) mod ratings;

pub use accounts::{Account, Registration};
pub(crate) use bots::hold as hold_player;
pub use bots::{BotAdded, OwnedBot};
pub use erasure::DELETED_NAME;
pub use invitations::{Invitation, InvitationLimits, Invited, PlayedWith};
pub use quick::{Claim, Queue, Ticket, TicketState};
pub use ratings::Rating;
