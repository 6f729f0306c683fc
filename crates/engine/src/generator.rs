//! Boards that are made from a seed, for callers that know the game only by name.
//!
//! Internal. The work comes in short steps, so that a caller can show progress, share a thread, or
//! give up by dropping it.

use std::str::FromStr;
use std::sync::Arc;

use crate::Fault;
use crate::erased::AnyGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small,
    Medium,
    Large,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Medium => "medium",
            Self::Large => "large",
        }
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|size| size.name() == name);
        found.ok_or("a size is small, medium or large")
    }
}

/// Begins a board. It returns at once, and leaves all the work to the steps.
pub type Generator = Arc<dyn Fn(u32, Size) -> Box<dyn Generation> + Send + Sync>;

/// One board in the making. What comes of it depends on nothing but its seed and size.
pub trait Generation: Send {
    /// How many steps it takes in all.
    fn steps(&self) -> u32;

    /// Works for a few milliseconds. The last step returns the game on the finished board, whose
    /// [source](AnyGame::source) is the board's file.
    fn step(&mut self) -> Option<Arc<dyn AnyGame>>;
}

/// Takes a step. After a fault the generation must be dropped.
pub fn advance(generation: &mut dyn Generation) -> Result<Option<Arc<dyn AnyGame>>, Fault> {
    Fault::contain(0, || generation.step())
}
