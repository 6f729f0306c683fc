//! Reading a map's TOML, and finding its mistakes.

mod review;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rondel_engine::BoardError;
use rondel_engine::review::Cause;
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::{Kind, Map, Space, Square, Street, steps_from};
use crate::board_file::{Document, Mistake};
use crate::isle::Money;
pub(crate) use review::review;

const SQUARES: RangeInclusive<usize> = 12..=160;
const STREETS: RangeInclusive<usize> = 1..=40;
const PRICE: RangeInclusive<Money> = 10..=10_000;
const ROADS: RangeInclusive<usize> = 1..=3;
const GRID: u8 = 64;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: String,
    #[serde(default)]
    translations: BTreeMap<String, String>,
    streets: Spanned<Vec<Spanned<StreetEntry>>>,
    squares: Spanned<Vec<Spanned<SquareEntry>>>,
    /// `scripted/file.rs` reads these, and each `script`.
    #[serde(default, rename = "characters")]
    _characters: IgnoredAny,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StreetEntry {
    id: String,
    name: String,
    #[serde(default)]
    translations: BTreeMap<String, String>,
    price: Money,
    #[serde(default, rename = "script")]
    _script: IgnoredAny,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SquareEntry {
    at: At,
    kind: Option<Kind>,
    street: Option<String>,
    /// Without it, the road leads to the next square in the list, and from the last to the first.
    to: Option<Vec<At>>,
    #[serde(default, rename = "script")]
    _script: IgnoredAny,
}

/// An array would take the first two of three numbers, and say nothing.
#[derive(Deserialize)]
#[serde(try_from = "Vec<u8>")]
struct At([u8; 2]);

impl TryFrom<Vec<u8>> for At {
    type Error = String;

    fn try_from(numbers: Vec<u8>) -> Result<Self, String> {
        numbers.try_into().map(Self).map_err(|it| format!("a place is [column, row], not {it:?}"))
    }
}

fn check<T>(holds: bool, place: &Spanned<T>, cause: impl FnOnce() -> Cause) -> Result<(), Mistake> {
    if holds { Ok(()) } else { Err((place.span(), cause())) }
}

fn check_count<T>(
    what: &str,
    key: &'static str,
    list: &Spanned<Vec<T>>,
    allowed: RangeInclusive<usize>,
) -> Result<usize, Mistake> {
    let count = list.get_ref().len();
    check(allowed.contains(&count), list, || {
        let cause =
            format!("a map has {} to {} {what}, not {count}", allowed.start(), allowed.end());
        Cause::keyed(key, cause).within(allowed.clone())
    })?;
    Ok(count)
}

impl Map {
    pub(crate) fn parse(source: &str) -> Result<Self, BoardError> {
        let document = Document::parse(source, "isle", str::to_lowercase)?;
        document.read::<File>()?.build().map_err(|mistake| document.locate(mistake))
    }
}

impl File {
    fn build(&self) -> Result<Map, Mistake> {
        let (streets, squares) = (self.check_street_count()?, self.check_square_count()?);
        let squares = (0..squares).map(|index| self.space(index)).collect::<Result<Vec<_>, _>>()?;
        let streets = (0..streets).map(|index| self.street(index));
        let mut map = Map {
            name: self.name.clone(),
            translations: self.translations.clone(),
            streets: streets.collect::<Result<_, _>>()?,
            squares,
            objects: Vec::new(),
            street_ids: Vec::new(),
            apart: Vec::new(),
        };
        self.check_layout()?;
        map.measure();
        Ok(map)
    }

    fn check_street_count(&self) -> Result<usize, Mistake> {
        check_count("streets", "street_count", &self.streets, STREETS)
    }

    fn check_square_count(&self) -> Result<usize, Mistake> {
        check_count("squares", "square_count", &self.squares, SQUARES)
    }

    fn find(&self, at: [u8; 2]) -> Option<Square> {
        let place = self.squares.get_ref().iter().position(|square| square.get_ref().at.0 == at);
        place.map(|place| Square(place as u8))
    }

    fn find_street(&self, id: &str) -> Option<usize> {
        self.streets.get_ref().iter().position(|street| street.get_ref().id == id)
    }

    fn space(&self, index: usize) -> Result<Space, Mistake> {
        let entries = self.squares.get_ref();
        let (entry, own) = (&entries[index], Square(index as u8));
        let SquareEntry { at: At(at), kind, street, to, .. } = entry.get_ref();
        check(at.iter().all(|it| *it < GRID), entry, || {
            Cause::keyed("off_grid", format!("`at` goes up to {}", GRID - 1)).within(0..=GRID - 1)
        })?;
        check(self.find(*at) == Some(own), entry, || {
            Cause::keyed("same_place", format!("another square is at {at:?}"))
        })?;
        let kind = kind.unwrap_or(Kind::Plot);
        check((kind == Kind::Plot) == street.is_some(), entry, || {
            let cause = "a square has a `street` if it is a plot, and otherwise a `kind`";
            Cause::keyed("street_or_kind", cause)
        })?;
        let street = street.as_ref().map(|id| {
            self.find_street(id).ok_or_else(|| {
                (entry.span(), Cause::keyed("no_street", format!("there is no street {id:?}")))
            })
        });
        let road = |At(to): &At| {
            self.find(*to).ok_or_else(|| {
                (
                    entry.span(),
                    Cause::keyed("road_to_nowhere", format!("there is no square at {to:?}")),
                )
            })
        };
        let to: Vec<_> = match to {
            Some(to) => to.iter().map(road).collect::<Result<_, _>>()?,
            None => vec![Square(((index + 1) % entries.len()) as u8)],
        };
        check(ROADS.contains(&to.len()), entry, || {
            let cause = format!(
                "a square has {} to {} roads, not {}",
                ROADS.start(),
                ROADS.end(),
                to.len()
            );
            Cause::keyed(if to.is_empty() { "dead_end" } else { "road_count" }, cause).within(ROADS)
        })?;
        let is_new = |(place, next): (usize, &Square)| *next != own && !to[..place].contains(next);
        check(to.iter().enumerate().all(is_new), entry, || {
            let cause = "each road must lead to a different square, and none to its own";
            Cause::keyed("same_road", cause)
        })?;
        Ok(Space { at: *at, kind, street: street.transpose()?.map(|it| it as u8), to })
    }

    fn street(&self, index: usize) -> Result<Street, Mistake> {
        let entry = &self.streets.get_ref()[index];
        let StreetEntry { id, name, translations, price, .. } = entry.get_ref();
        check(self.find_street(id) == Some(index), entry, || {
            Cause::keyed("same_id", format!("two streets are {id:?}"))
        })?;
        check(PRICE.contains(price), entry, || {
            let cause = format!("a price is {} to {}, not {price}", PRICE.start(), PRICE.end());
            Cause::keyed("price", cause).within(PRICE)
        })?;
        let plots = (0..=u8::MAX).zip(self.squares.get_ref());
        let plots = plots.filter(|(_, square)| square.get_ref().street.as_ref() == Some(id));
        let plots: Vec<_> = plots.map(|(square, _)| Square(square)).collect();
        check(!plots.is_empty(), entry, || {
            Cause::keyed("no_plot", format!("no plot is on the street {id:?}"))
        })?;
        Ok(Street { name: name.clone(), translations: translations.clone(), price: *price, plots })
    }
}
