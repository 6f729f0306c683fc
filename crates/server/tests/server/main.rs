//! The server as its clients meet it: real sockets, and a real SQLite file.

mod clocks;
mod failures;
mod harness;
mod matches;
mod recovery;
mod requests;
mod sockets;
mod wager;
