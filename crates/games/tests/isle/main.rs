//! Isle's rules.

mod kit;
