//! Scripts on the objects of an Isle map, in Lua and under the real rules.

mod cove;
mod debugging;
mod events;
mod failures;
mod figures;
mod files;
mod named;
mod orders;
mod quests;
mod ring;
