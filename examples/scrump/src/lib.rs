//! Scrump, the game that `docs/writing-a-game.md` builds.
//!
//! Each round fruit ripens on three trees, and everyone picks a tree at once. Whoever is alone at
//! a tree takes all its fruit. A crowd wakes the dog, and the fruit stays for the next round.
//! A fruit is worth a point, or two if it is your secret favourite.

mod bot;
mod orchard;
mod question;
mod rules;
mod texts;
mod wire;

pub use bot::Greedy;
pub use orchard::{Fruit, Orchard};
pub use rules::Scrump;
pub use wire::{Command, Event, Options, Player, Tree, View};
