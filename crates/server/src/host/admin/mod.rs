//! What an operator does to a database, from a process of its own, while servers may be running.

mod matches;
mod people;
mod situation;
mod verify;

use rondel_engine::Library;
use rondel_store::Store;

use super::news::{News, bulletin};
pub use matches::{Doomed, Pruned};
pub use people::new_password;
pub use situation::{Situation, Wait};
pub use verify::{Finding, Verdict, verify};

pub struct Admin {
    pub store: Store,
    pub library: Library,
}

/// Only ever shown to the operator.
pub type Trouble = Box<dyn std::error::Error + Send + Sync>;
type Result<T> = std::result::Result<T, Trouble>;

fn about<T>(each: impl IntoIterator<Item = T>, news: impl Fn(T) -> News) -> String {
    bulletin(&each.into_iter().map(news).collect::<Vec<_>>())
}
