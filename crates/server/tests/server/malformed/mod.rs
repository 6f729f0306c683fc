//! Property tests that damage valid input, and throw it at whatever reads it.
//!
//! They are seeded. `PROPTEST_RNG_SEED` picks other cases, and `PROPTEST_CASES` above 256 more.

mod bodies;
mod damage;
mod games;
mod messages;
mod samples;
mod stage;
