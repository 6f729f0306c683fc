//! Tycoon's tests. Most read as a position, some commands and an outcome; see `scene.rs`.

mod auctions;
mod bargaining;
mod beginner;
mod board;
mod building;
mod cards;
mod debts;
mod forks;
mod kit;
mod landing_odds;
mod ledger;
mod moving;
mod options;
mod positions;
mod quotes;
mod refusals;
mod rent;
mod resigning;
mod scene;
mod standing_orders;
mod steady;
mod strong;
mod table;
mod trades;
mod turns;
#[path = "../common/variants.rs"]
mod variants;
