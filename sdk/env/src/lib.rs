//! The native half of the package `rondel_env`. `python/rondel_env/_native.pyi` describes it.
//!
//! An [`episode::Episode`] is a match with all that the package adds, and knows no Python.

mod batch;
mod episode;
mod error;
mod journal;
mod python;
mod rules;
