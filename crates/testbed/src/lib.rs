//! Real databases for tests, each thrown away when it is dropped.

mod contents;
mod database;
mod pgbouncer;
mod postgres;

pub use contents::Contents;
pub use database::{Database, WriteLock};
pub use pgbouncer::PgBouncer;
pub use postgres::Postgres;
