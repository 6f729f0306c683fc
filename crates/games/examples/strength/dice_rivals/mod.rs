//! Opponents for Liar's Dice that read bids. They share no code with the server's bots.

mod counter;
mod reader;

pub(crate) use counter::Counter;
pub(crate) use reader::Reader;

/// The style that a search over its constants found, in matches mostly against `strong`.
pub(crate) const READER: Reader = Reader::new([
    3.168, 1.287, 0.0, 0.776, 12.0, 0.265, -0.226, 0.661, 0.41, -0.174, -0.196, -0.26, 0.005,
]);
