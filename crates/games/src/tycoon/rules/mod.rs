//! The rules that need no waiting. Checks are methods of the `Town`, and changes are functions of
//! the table, which emit their events and trust that the check was made.

pub(crate) mod bankruptcy;
pub(crate) mod cards;
pub(crate) mod cash;
pub(crate) mod movement;
pub(crate) mod orders;
pub(crate) mod property;
pub(crate) mod trade;
pub(crate) mod turns;
