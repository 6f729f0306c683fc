//! The checks of a map as a whole, and every mistake of a file at once.

use rondel_engine::review::{Cause, Review};

use super::{File, Kind, Square, SquareEntry, steps_from};
use crate::board_file::{self, Examination, Mistake};

/// A mistake of one square, by its place in the list, or else of them all.
type Fault = (Option<usize>, Cause);

pub(crate) fn review(source: &str) -> Review {
    board_file::review(source, ("isle", str::to_lowercase), examine)
}

fn examine(examination: &mut Examination<'_>) -> Option<()> {
    let file: File = examination.read()?;
    let (streets, squares) = (file.streets.get_ref().len(), file.squares.get_ref().len());
    let mut note = |path: String, checked: Option<Mistake>| {
        checked.into_iter().for_each(|(_, cause)| examination.note_at(path.clone(), cause));
    };
    note("streets".into(), file.check_street_count().err());
    note("squares".into(), file.check_square_count().err());
    // Squares and streets are numbered by a byte.
    if streets.max(squares) > usize::from(u8::MAX) {
        return Some(());
    }
    (0..squares).for_each(|it| note(format!("squares.{it}"), file.space(it).err()));
    (0..streets).for_each(|it| note(format!("streets.{it}"), file.street(it).err()));
    for (square, cause) in file.layout_faults() {
        examination.note_at(square.map_or("squares".into(), |it| format!("squares.{it}")), cause);
    }
    if examination.is_sound()
        && let Err(mistake) = file.build()
    {
        examination.note(mistake);
    }
    Some(())
}

impl File {
    pub(super) fn check_layout(&self) -> Result<(), Mistake> {
        let place = |square: usize| self.squares.get_ref()[square].span();
        let first = self.layout_faults().into_iter().next();
        first.map_or(Ok(()), |(at, cause)| Err((at.map_or(self.squares.span(), place), cause)))
    }

    fn layout_faults(&self) -> Vec<Fault> {
        [self.landmark_faults(), self.road_faults()].concat()
    }

    fn entries(&self) -> impl Iterator<Item = (usize, &SquareEntry)> {
        self.squares.get_ref().iter().map(|entry| entry.get_ref()).enumerate()
    }

    fn all_of(&self, kind: Kind) -> impl Iterator<Item = usize> {
        self.entries().filter(move |(_, entry)| entry.kind == Some(kind)).map(|(index, _)| index)
    }

    fn landmark_faults(&self) -> Vec<Fault> {
        let kinds = [
            (Kind::Harbour, "no_harbour", true),
            (Kind::Hospital, "no_hospital", true),
            (Kind::Market, "no_market", true),
            (Kind::Cave, "no_cave", true),
            (Kind::Bank, "no_bank", false),
            (Kind::Shop, "no_shop", false),
        ];
        let mut faults = Vec::new();
        for (kind, lacking, is_single) in kinds {
            let (name, mut found) = (format!("{kind:?}").to_lowercase(), self.all_of(kind));
            if found.next().is_none() {
                faults.push((None, Cause::keyed(lacking, format!("a map needs a {name}"))));
            }
            let again = Cause::keyed("only_one", format!("a map has only one {name}"));
            faults.extend(found.filter(|_| is_single).map(|it| (Some(it), again.clone())));
        }
        faults
    }

    fn road_faults(&self) -> Vec<Fault> {
        let Some(harbour) = self.all_of(Kind::Harbour).next() else { return Vec::new() };
        let count = self.squares.get_ref().len();
        let roads_of = |(index, entry): (usize, &SquareEntry)| match &entry.to {
            Some(places) => places.iter().filter_map(|place| self.find(place.0)).collect(),
            None => vec![Square(((index + 1) % count) as u8)],
        };
        let onward: Vec<Vec<Square>> = self.entries().map(roads_of).collect();
        let mut back = vec![Vec::new(); count];
        for (from, roads) in onward.iter().enumerate() {
            roads.iter().for_each(|to| back[to.index()].push(Square(from as u8)));
        }
        let ways = [
            (onward, "no_way_there", "cannot be reached from"),
            (back, "no_way_back", "has no way back to"),
        ];
        let mut faults = Vec::new();
        for (roads, key, fault) in ways {
            let steps = steps_from(Square(harbour as u8), &roads);
            for (index, entry) in self.entries().filter(|(index, _)| steps[*index].is_none()) {
                let cause = format!("the square at {:?} {fault} the harbour", entry.at.0);
                faults.push((Some(index), Cause::keyed(key, cause)));
            }
        }
        faults
    }
}
