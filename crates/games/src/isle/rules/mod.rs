//! The checks and changes that need no waiting.

pub(super) mod cards;
pub(super) mod haunting;
pub(super) mod land;
pub(super) mod money;
pub(super) mod quotes;
pub(super) mod shares;
pub(super) mod tools;
