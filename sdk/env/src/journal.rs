//! All that has been done to a match, as one text, which is quick to add to and to copy.

use rondel_engine::erased::EncodedMatch;
use rondel_engine::{Input, Seat, Seed};
use serde::{Deserialize, Serialize};

use crate::error::{Result, invalid};

/// A line for each item: a letter for its kind, a character for its seat, and its command or seed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Journal(Vec<u8>);

#[derive(Clone)]
pub(crate) enum Item<'a> {
    Input(Input<&'a str>),
    /// The match was replaced by its fork for this seat, from this number as a seed.
    Fork(Seat, u64),
}

impl Item<'_> {
    pub(crate) fn replay(self, game: &mut Box<dyn EncodedMatch>) -> Result<()> {
        match self {
            Self::Input(input) => drop(game.plain_mut().apply(input)?),
            Self::Fork(seat, seed) => *game = game.fork(seat, Seed::from_number(seed))?,
        }
        Ok(())
    }
}

impl Journal {
    pub(crate) fn push(&mut self, item: &Item<'_>) {
        let seed;
        let (kind, seat, text) = match *item {
            Item::Input(Input::Answer(seat, command)) => (b'a', seat, command),
            Item::Input(Input::Leave(seat)) => (b'l', seat, ""),
            Item::Input(Input::Takeback(seat)) => (b'b', seat, ""),
            Item::Input(_) => (b't', Seat::new(0), ""),
            Item::Fork(seat, number) => {
                seed = number.to_string();
                (b'f', seat, &*seed)
            }
        };
        self.0.extend([kind, b'0' + seat.number()]);
        self.0.extend_from_slice(text.as_bytes());
        self.0.push(b'\n');
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = Result<Item<'_>>> {
        let lines = self.0.split(|byte| *byte == b'\n').filter(|line| !line.is_empty());
        lines.map(|line| read(line).ok_or_else(|| invalid("the match's journal is damaged")))
    }
}

fn read(line: &[u8]) -> Option<Item<'_>> {
    let ([kind, seat], text) = line.split_first_chunk()?;
    let (seat, text) = (Seat::new(seat.checked_sub(b'0')?), str::from_utf8(text).ok()?);
    Some(match kind {
        b'a' => Item::Input(Input::Answer(seat, text)),
        b'l' => Item::Input(Input::Leave(seat)),
        b'b' => Item::Input(Input::Takeback(seat)),
        b't' => Item::Input(Input::Timer),
        b'f' => Item::Fork(seat, text.parse().ok()?),
        _ => return None,
    })
}
