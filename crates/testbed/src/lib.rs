//! Real databases for tests, each thrown away when it is dropped.

mod database;
mod postgres;

pub use database::{Database, WriteLock};
pub use postgres::Postgres;
