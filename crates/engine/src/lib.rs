//! Write a turn-based game as one straight-line function.
//!
//! A [`Game`]'s rules are an `async fn` that asks seats [`Question`]s at a [`Table`]. A [`Match`]
//! runs that function as a coroutine and feeds it one [`Input`] at a time. The rules are
//! deterministic, so a match is its list of inputs: recovery, replays and a bot's forks all run
//! the same function again. This crate has no clock and does no I/O.
//!
//! ```
//! use std::sync::Arc;
//!
//! use rondel_engine::*;
//!
//! /// Take one to three stones in turn. Whoever takes the last one wins.
//! struct Stones;
//!
//! impl Game for Stones {
//!     type State = u8;
//!     type Command = u8;
//!     type Event = ();
//!     type View = u8;
//!     type Options = NoOptions;
//!
//!     fn about(&self) -> About {
//!         About::new("stones", "Stones", 2..=2)
//!     }
//!
//!     fn set_up(&self, _: &mut Setup<Self>) -> Result<u8, Refusal> {
//!         Ok(5)
//!     }
//!
//!     async fn play(&self, table: &mut Table<Self>) -> Outcome {
//!         loop {
//!             for seat in table.standing() {
//!                 let Ok(taken) = table.ask(seat, Take).await else { continue };
//!                 **table -= taken;
//!                 if **table == 0 {
//!                     return table.won_by(seat);
//!                 }
//!             }
//!         }
//!     }
//!
//!     fn view(&self, stones: &u8, _: Option<Seat>) -> u8 {
//!         *stones
//!     }
//!
//!     fn secrets(&self) -> Secrets {
//!         Secrets::None
//!     }
//!
//!     fn fingerprint(&self, stones: &u8, print: &mut Fingerprint) {
//!         print.add(*stones);
//!     }
//! }
//!
//! struct Take;
//!
//! impl Question<Stones> for Take {
//!     type Answer = u8;
//!
//!     fn kind(&self) -> &str {
//!         "take"
//!     }
//!
//!     fn choices(&self, stones: &u8, _: Seat) -> Vec<u8> {
//!         (1..=3.min(*stones)).collect()
//!     }
//!
//!     fn parse(&self, stones: &u8, _: Seat, taken: &u8) -> Result<u8, Refusal> {
//!         let most = 3.min(*stones);
//!         if (1..=most).contains(taken) {
//!             Ok(*taken)
//!         } else {
//!             Err(Refusal::new("bad_count", format!("take 1 to {most} stones")).with("most", most))
//!         }
//!     }
//! }
//!
//! let mut game = Match::start(Arc::new(Stones), Terms::new(2, Seed::from_number(1)))?;
//! game.apply(Input::Answer(Seat::new(0), 3))?;
//! assert!(game.apply(Input::Answer(Seat::new(1), 3)).is_err());
//! game.apply(Input::Answer(Seat::new(1), 2))?;
//! assert_eq!(game.outcome().unwrap().ranks(), [2, 1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod ask;
mod bot;
#[doc(hidden)]
pub mod bout;
mod coroutine;
mod dice;
#[doc(hidden)]
pub mod encoding;
#[doc(hidden)]
pub mod erased;
mod error;
mod fingerprint;
mod fingerprintable;
mod form;
mod game;
#[doc(hidden)]
pub mod generator;
mod library;
mod matches;
mod menu;
mod out;
mod outcome;
#[doc(hidden)]
pub mod pacing;
pub mod parts;
#[doc(hidden)]
pub mod pictures;
mod plain_words;
mod prologue;
mod question;
mod record;
#[doc(hidden)]
pub mod review;
pub mod scripts;
mod search;
mod seat;
mod seed;
mod setup;
#[doc(hidden)]
pub mod statistics;
mod table;
pub mod testkit;
mod texts;
mod wait;
#[doc(hidden)]
pub mod watcher;
mod world;

pub use ask::{Ask, Timer};
#[doc(hidden)]
pub use bot::Thought;
pub use bot::{Bot, Decision, RandomBot, play_out};
pub use dice::Dice;
pub use error::{Fault, Refusal, Rejected};
pub use fingerprint::Fingerprint;
pub use fingerprintable::Fingerprintable;
pub use form::Form;
pub use game::{About, Game, NoOptions, Secrets};
pub use library::{BoardError, Library};
pub use matches::{Input, Match, ReviewedOrders};
pub use menu::{Menu, MenuQuestion};
pub use out::Out;
pub use outcome::Outcome;
#[doc(hidden)]
pub use plain_words::in_plain_words;
pub use question::Question;
pub use record::{Record, RecordEntry, RecordError};
pub use search::SearchBot;
pub use seat::{BySeat, MAX_SEATS, Seat, Seats, SeatsIter};
pub use seed::Seed;
pub use setup::{MAX_PRACTICE_DICE, Practice, Setup, Terms};
pub use table::{Left, Table};
pub use texts::Texts;
pub use wait::Asks;
pub use world::Audience;
