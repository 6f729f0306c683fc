//! What an operator does to a database, from a process of its own, while servers may be running.

mod verify;

pub use verify::{Finding, Verdict, verify};
