//! Bots against the real server.

mod connection;
mod harness;
mod limits;
mod playing;
mod proxies;
mod quick;
mod tournaments;
