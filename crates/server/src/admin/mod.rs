//! What an operator does to a database, from a process of its own, while servers may be running.

mod matches;
mod mend;
mod people;
mod situation;
mod tournaments;
mod verify;

use rondel_engine::Library;
use rondel_store::Store;

use crate::host::cluster::{ClusterEvent, bulletin};
pub use matches::{PruneTarget, Pruned};
pub use mend::Mended;
pub use people::new_password;
pub use situation::{Situation, Wait};
pub use verify::{Finding, Verdict, verify, verify_boards};

pub struct Admin {
    pub store: Store,
    pub library: Library,
}

/// Only ever shown to the operator.
pub type AdminError = Box<dyn std::error::Error + Send + Sync>;
type Result<T> = std::result::Result<T, AdminError>;

fn about<T>(each: impl IntoIterator<Item = T>, events: impl Fn(T) -> ClusterEvent) -> String {
    bulletin(&each.into_iter().map(events).collect::<Vec<_>>())
}
