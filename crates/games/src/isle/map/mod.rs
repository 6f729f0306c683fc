//! A map: squares, the one-way roads between them, and the streets that plots belong to.

mod file;

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Money;
use super::scripted::Object;
pub(crate) use file::review;

/// A square, by its place in the map's list.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(transparent)]
pub struct Square(pub u8);

impl Square {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Square> for i64 {
    fn from(square: Square) -> Self {
        square.0.into()
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Map {
    pub(crate) name: String,
    /// The name in other languages, by tag, such as `zh`.
    pub(crate) translations: BTreeMap<String, String>,
    pub(crate) streets: Vec<Street>,
    pub(crate) squares: Vec<Space>,
    /// The squares, streets and characters that have scripts. It is left out if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) objects: Vec<Object>,
    /// By street: what scripts call it.
    #[serde(skip)]
    pub(crate) street_ids: Vec<String>,
    /// How far any two squares are apart, along the roads in either direction.
    #[serde(skip)]
    apart: Vec<Vec<u8>>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct Street {
    pub name: String,
    pub translations: BTreeMap<String, String>,
    /// Of each of its plots, bare and at an index of 100.
    pub price: Money,
    pub plots: Vec<Square>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct Space {
    /// Its column and row. Rows count downwards.
    pub at: [u8; 2],
    pub kind: Kind,
    /// A plot's street, by its place in the list.
    pub street: Option<u8>,
    /// Where its roads lead. More than one is a fork.
    pub to: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    /// Where everybody starts. It pays a salary to those who reach it.
    Harbour,
    Plot,
    /// Open to those who pass, too.
    Bank,
    /// Open to those who pass, too.
    Shop,
    /// Gives a share.
    Market,
    Hospital,
    /// Gives points.
    Well,
    /// Gives a card.
    Chest,
    /// The thief's home. It gives his hoard.
    Cave,
    Park,
}

impl Map {
    pub(crate) fn all(&self) -> impl Iterator<Item = Square> + use<> {
        (0..self.squares.len() as u8).map(Square)
    }

    pub(crate) fn space(&self, square: Square) -> &Space {
        &self.squares[square.index()]
    }

    pub(crate) fn street_of(&self, square: Square) -> Option<&Street> {
        self.space(square).street.map(|street| &self.streets[usize::from(street)])
    }

    /// For the kinds of which a map has exactly one.
    pub(crate) fn the(&self, kind: Kind) -> Square {
        self.all().find(|it| self.space(*it).kind == kind).expect("a sound map has one")
    }

    pub(crate) fn apart(&self, one: Square, other: Square) -> u8 {
        self.apart[one.index()][other.index()]
    }

    /// The next square on a shortest way, for those who may walk against the roads.
    pub(crate) fn toward(&self, from: Square, goal: Square) -> Option<Square> {
        let left = self.apart(from, goal).checked_sub(1)?;
        self.all().find(|it| self.apart(from, *it) == 1 && self.apart(*it, goal) == left)
    }

    /// By square: how many steps it is along the roads to the nearest goal, if there is any.
    pub(crate) fn steps_to(&self, is_goal: impl Fn(Square) -> bool) -> Vec<Option<u8>> {
        let mut backwards = vec![Vec::new(); self.squares.len()];
        for from in self.all() {
            self.space(from).to.iter().for_each(|to| backwards[to.index()].push(from));
        }
        let each = self.all().filter(|it| is_goal(*it)).map(|goal| steps_from(goal, &backwards));
        let nearer = |one: Vec<_>, other| {
            std::iter::zip(one, other).map(|(a, b): (Option<u8>, _)| a.min(b)).collect()
        };
        each.reduce(nearer).unwrap_or_else(|| vec![None; self.squares.len()])
    }

    fn measure(&mut self) {
        let mut beside: Vec<_> = self.squares.iter().map(|space| space.to.clone()).collect();
        for from in self.all() {
            self.space(from).to.iter().for_each(|to| beside[to.index()].push(from));
        }
        let row = |from| steps_from(from, &beside).into_iter().map(|it| it.unwrap_or(u8::MAX));
        self.apart = self.all().map(|from| row(from).collect()).collect();
    }
}

/// How many steps it is to each square, along these roads.
fn steps_from(start: Square, roads: &[Vec<Square>]) -> Vec<Option<u8>> {
    let mut steps = vec![None; roads.len()];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((square, count)) = queue.pop_front() {
        if steps[square.index()].is_none() {
            steps[square.index()] = Some(count);
            queue.extend(roads[square.index()].iter().map(|next| (*next, count + 1)));
        }
    }
    steps
}
