//! Reading a map's TOML, and finding its mistakes.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rondel_engine::BoardError;
use serde::Deserialize;
use toml::Spanned;

use super::{Kind, Map, Space, Square, Street, steps_from};
use crate::board_file::{Document, Mistake};
use crate::isle::Money;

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
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StreetEntry {
    id: String,
    name: String,
    #[serde(default)]
    translations: BTreeMap<String, String>,
    price: Money,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SquareEntry {
    at: At,
    kind: Option<Kind>,
    street: Option<String>,
    /// Without it, the road leads to the next square in the list, and from the last to the first.
    to: Option<Vec<At>>,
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

fn check<T>(
    holds: bool,
    place: &Spanned<T>,
    cause: impl FnOnce() -> String,
) -> Result<(), Mistake> {
    if holds { Ok(()) } else { Err((place.span(), cause())) }
}

impl Map {
    pub(crate) fn parse(source: &str) -> Result<Self, BoardError> {
        let document = Document::parse(source, "isle", str::to_lowercase)?;
        document.read::<File>()?.build().map_err(|mistake| document.locate(mistake))
    }
}

impl File {
    fn build(&self) -> Result<Map, Mistake> {
        let (streets, squares) = (self.streets.get_ref().len(), self.squares.get_ref().len());
        check(STREETS.contains(&streets), &self.streets, || {
            format!("a map has {} to {} streets, not {streets}", STREETS.start(), STREETS.end())
        })?;
        check(SQUARES.contains(&squares), &self.squares, || {
            format!("a map has {} to {} squares, not {squares}", SQUARES.start(), SQUARES.end())
        })?;
        let squares = (0..squares).map(|index| self.space(index)).collect::<Result<Vec<_>, _>>()?;
        let streets = (0..streets).map(|index| self.street(index, &squares));
        let mut map = Map {
            name: self.name.clone(),
            translations: self.translations.clone(),
            streets: streets.collect::<Result<_, _>>()?,
            squares,
            apart: Vec::new(),
        };
        self.check_landmarks(&map)?;
        self.check_roads(&map)?;
        map.measure();
        Ok(map)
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
        let SquareEntry { at: At(at), kind, street, to } = entry.get_ref();
        check(at.iter().all(|it| *it < GRID), entry, || format!("`at` goes up to {}", GRID - 1))?;
        check(self.find(*at) == Some(own), entry, || format!("another square is at {at:?}"))?;
        let kind = kind.unwrap_or(Kind::Plot);
        check((kind == Kind::Plot) == street.is_some(), entry, || {
            "a square has a `street` if it is a plot, and otherwise a `kind`".into()
        })?;
        let street = street.as_ref().map(|id| {
            self.find_street(id).ok_or_else(|| (entry.span(), format!("there is no street {id:?}")))
        });
        let road = |At(to): &At| {
            self.find(*to).ok_or_else(|| (entry.span(), format!("there is no square at {to:?}")))
        };
        let to: Vec<_> = match to {
            Some(to) => to.iter().map(road).collect::<Result<_, _>>()?,
            None => vec![Square(((index + 1) % entries.len()) as u8)],
        };
        check(ROADS.contains(&to.len()), entry, || {
            format!("a square has {} to {} roads, not {}", ROADS.start(), ROADS.end(), to.len())
        })?;
        let is_new = |(place, next): (usize, &Square)| *next != own && !to[..place].contains(next);
        check(to.iter().enumerate().all(is_new), entry, || {
            "each road must lead to a different square, and none to its own".into()
        })?;
        Ok(Space { at: *at, kind, street: street.transpose()?.map(|it| it as u8), to })
    }

    fn street(&self, index: usize, squares: &[Space]) -> Result<Street, Mistake> {
        let entry = &self.streets.get_ref()[index];
        let StreetEntry { id, name, translations, price } = entry.get_ref();
        check(self.find_street(id) == Some(index), entry, || format!("two streets are {id:?}"))?;
        check(PRICE.contains(price), entry, || {
            format!("a price is {} to {}, not {price}", PRICE.start(), PRICE.end())
        })?;
        let plots = (0..).zip(squares).filter(|(_, space)| space.street == Some(index as u8));
        let plots: Vec<_> = plots.map(|(square, _)| Square(square)).collect();
        check(!plots.is_empty(), entry, || format!("no plot is on the street {id:?}"))?;
        Ok(Street { name: name.clone(), translations: translations.clone(), price: *price, plots })
    }

    fn check_landmarks(&self, map: &Map) -> Result<(), Mistake> {
        let single = [Kind::Harbour, Kind::Hospital, Kind::Market, Kind::Cave];
        for kind in single.into_iter().chain([Kind::Bank, Kind::Shop]) {
            let name = format!("{kind:?}").to_lowercase();
            let mut found = map.all().filter(|square| map.space(*square).kind == kind);
            check(found.next().is_some(), &self.squares, || format!("a map needs a {name}"))?;
            if let Some(second) = found.next().filter(|_| single.contains(&kind)) {
                let place = self.squares.get_ref()[second.index()].span();
                return Err((place, format!("a map has only one {name}")));
            }
        }
        Ok(())
    }

    fn check_roads(&self, map: &Map) -> Result<(), Mistake> {
        let onward: Vec<_> = map.squares.iter().map(|space| space.to.clone()).collect();
        let leading_to = |to| map.all().filter(|from| map.space(*from).to.contains(&to)).collect();
        let back: Vec<_> = map.all().map(leading_to).collect();
        let faults = [(onward, "cannot be reached from"), (back, "has no way back to")];
        for (roads, fault) in faults {
            let steps = steps_from(map.the(Kind::Harbour), &roads);
            for (entry, steps) in self.squares.get_ref().iter().zip(steps) {
                check(steps.is_some(), entry, || {
                    format!("the square at {:?} {fault} the harbour", entry.get_ref().at.0)
                })?;
            }
        }
        Ok(())
    }
}
