//! The server as its clients meet it: real sockets, and a real database.
//!
//! That is SQLite, or PostgreSQL if `RONDEL_TEST_STORE` is `postgres`.

mod alerts;
mod clocks;
mod draining;
mod editing;
mod failures;
mod gated;
mod generating;
mod harness;
mod invitations;
mod malformed;
mod matches;
mod monitoring;
mod moves;
mod neighbours;
mod nodes;
mod orders;
mod pauses;
mod people;
mod play_on;
mod quotas;
mod rates;
mod recovery;
mod requests;
mod rooms;
mod schemas;
mod seating;
mod sign_in_limits;
mod sockets;
mod takebacks;
mod terms;
mod texts;
mod tournaments;
mod validation;
mod wager;
