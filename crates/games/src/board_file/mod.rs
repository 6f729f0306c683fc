//! What the games' board files share: TOML as people type it, and mistakes with their lines.

mod namesakes;
mod review;
mod scripts;
mod tidy;

use std::ops::Range;

use rondel_engine::review::Cause;
use rondel_engine::{BoardError, in_plain_words};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

pub use namesakes::namesakes;
pub(crate) use review::{Examination, review};
pub use scripts::carries_scripts;
pub(crate) use scripts::fit_to_show;

pub const MAX_BYTES: usize = 256 * 1024;

/// Where in the text, and what.
pub(crate) type Mistake = (Range<usize>, Cause);

/// How a game spells its ids. A file may have them in any case.
pub(crate) type Spelling = fn(&str) -> String;

/// The id of the game that a file says it is for, and the line that says so.
pub fn game_of(text: &str) -> Result<(String, usize), BoardError> {
    let root = parse(text).map_err(|mistake| locate(text, mistake))?;
    let found = root.get_ref().iter().find(|(key, _)| tidy::word(key.get_ref()) == "game");
    let said = found.and_then(|(key, value)| Some((value.get_ref().as_str()?, key.span())));
    let lacking = "the file must begin by naming its game, as in game = \"tycoon\"";
    let (game, place) = said.ok_or_else(|| BoardError::new(1, lacking))?;
    Ok((game.trim().to_lowercase(), line_at(text, place.start)))
}

/// Comments that explain a shipped game's format.
pub fn guide(game: &str) -> Option<&'static str> {
    match game {
        "tycoon" => Some(include_str!("tycoon.txt")),
        "isle" => Some(include_str!("isle.txt")),
        _ => None,
    }
}

/// A file whose keys, kinds and ids have their standard spelling, and whose texts are fit to show.
pub(crate) struct Document<'a> {
    text: &'a str,
    root: Spanned<DeTable<'a>>,
}

impl<'a> Document<'a> {
    /// A match's copy is known to be for its game, so here `game` may be left out.
    pub(crate) fn parse(text: &'a str, game: &str, ids: Spelling) -> Result<Self, BoardError> {
        let mut unfit = Vec::new();
        let document = Self::parse_noting(text, game, ids, &mut unfit);
        unfit.into_iter().next().map_or(document, Err).map_err(|first| locate(text, first))
    }

    /// Goes on past the texts and keys that are unfit, and adds each to `unfit`.
    fn parse_noting(
        text: &'a str,
        game: &str,
        ids: Spelling,
        unfit: &mut Vec<Mistake>,
    ) -> Result<Self, Mistake> {
        let table = tidy::table(parse(text)?.into_inner(), ids, unfit);
        let mut root = Spanned::new(0..0, table);
        match root.get_mut().remove("game") {
            Some(said) if said.get_ref().as_str() != Some(game) => {
                Err((said.span(), Cause::keyed("wrong_game", format!("`game` must be {game:?}"))))
            }
            _ => Ok(Self { text, root }),
        }
    }

    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, BoardError> {
        self.deserialize().map_err(|mistake| self.locate(mistake))
    }

    fn deserialize<T: DeserializeOwned>(&self) -> Result<T, Mistake> {
        T::deserialize(Deserializer::from(self.root.clone())).map_err(|error| {
            (error.span().unwrap_or(0..0), Cause::keyed("shape", in_plain_words(error.message())))
        })
    }

    pub(crate) fn locate(&self, mistake: Mistake) -> BoardError {
        locate(self.text, mistake)
    }

    /// The place of a path such as `squares.3.price`, or of as much of it as the file has.
    pub(crate) fn place(&self, path: &str) -> Range<usize> {
        let mut steps = path.split('.');
        let first = steps.next().and_then(|key| self.root.get_ref().get(key));
        let along = std::iter::successors(first, |value| {
            let (value, step) = (value.get_ref(), steps.next()?);
            step.parse::<usize>().map_or_else(|_| value.get(step), |index| value.get(index))
        });
        along.last().map_or(0..0, Spanned::span)
    }
}

fn parse(text: &str) -> Result<Spanned<DeTable<'_>>, Mistake> {
    if text.len() > MAX_BYTES {
        return Err((0..0, Cause::keyed("board_too_large", too_large().cause)));
    }
    DeTable::parse(text).map_err(|error| {
        let place = error.span().unwrap_or(0..0);
        let line = line_at(text, place.start);
        let lookalike = |c: &char| "“”‘’，＝［］｛｝【】".contains(*c);
        let stray = text.lines().nth(line - 1).and_then(|it| it.chars().find(lookalike));
        let hint = stray.map(|c| format!("; outside a text, TOML needs plain ASCII and not {c:?}"));
        (
            place,
            Cause::keyed("not_toml", format!("{}{}", error.message(), hint.unwrap_or_default())),
        )
    })
}

pub fn too_large() -> BoardError {
    BoardError::new(1, format!("a board file has at most {} KiB", MAX_BYTES / 1024))
}

pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1
}

fn locate(text: &str, (place, cause): Mistake) -> BoardError {
    BoardError::new(line_at(text, place.start), cause.text)
}
