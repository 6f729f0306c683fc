//! Reading a board's TOML.

use std::collections::BTreeMap;

use rondel_engine::BoardError;
use rondel_engine::review::{Cause, Review};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Board, Money, odds, soundness};
use crate::board_file::{self, Document, Examination, Mistake};

/// The board as it is written, without the figures that follow from it.
pub(super) fn read(source: &str) -> Result<Board, BoardError> {
    let document = Document::parse(source, "tycoon", str::to_uppercase)?;
    document.read::<Entries<SquareKeys, CardKeys>>()?;
    let board: Board = document.read()?;
    check_keys(&board, &document.read()?).map_err(|mistake| document.locate(mistake))?;
    match soundness::faults(&board).into_iter().next() {
        Some((path, cause)) => Err(document.locate((document.place(&path), cause))),
        None => Ok(board),
    }
}

pub(crate) fn review(source: &str) -> Review {
    board_file::review(source, ("tycoon", str::to_uppercase), examine)
}

fn examine(examination: &mut Examination<'_>) -> Option<()> {
    examination.read::<Entries<SquareKeys, CardKeys>>()?;
    let board: Board = examination.read()?;
    let written = examination.read()?;
    check_keys(&board, &written).map_err(|mistake| examination.note(mistake)).ok()?;
    let faults = soundness::faults(&board);
    if faults.is_empty() {
        examination.set_landing_odds(odds::landing_odds(&board.completed()).to_vec());
    }
    faults.into_iter().for_each(|(path, cause)| examination.note_at(path, cause));
    Some(())
}

/// Serde reads squares and cards through a buffer, which forgets lines and lets strange keys pass.
/// So they are also read in shapes that have no tag.
#[derive(Deserialize)]
struct Entries<Square, Card> {
    #[serde(default = "Vec::new")]
    squares: Vec<Square>,
    #[serde(default = "Vec::new")]
    decks: Vec<Cards<Card>>,
}

#[derive(Deserialize)]
struct Cards<Card> {
    #[serde(default = "Vec::new")]
    cards: Vec<Card>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "it is read for its errors")]
struct SquareKeys {
    name: String,
    kind: KindWord,
    group: Option<String>,
    deck: Option<String>,
    price: Option<Money>,
    rent: Option<Rents>,
    house_cost: Option<Money>,
    mortgage: Option<Money>,
    amount: Option<Money>,
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<Money>")]
struct Rents;

impl TryFrom<Vec<Money>> for Rents {
    type Error = String;

    fn try_from(sums: Vec<Money>) -> Result<Self, String> {
        match sums.len() {
            6 => Ok(Self),
            count => Err(format!("`rent` has 6 sums (bare, 1 to 4 houses, a hotel), not {count}")),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum KindWord {
    Start,
    Street,
    Railway,
    Utility,
    Card,
    Tax,
    Jail,
    GoToJail,
    Rest,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "it is read for its errors")]
struct CardKeys {
    id: String,
    text: String,
    effect: EffectWord,
    square: Option<u8>,
    squares: Option<u8>,
    rent_multiplier: Option<Money>,
    throw_multiplier: Option<Money>,
    amount: Option<Money>,
    house: Option<Money>,
    hotel: Option<Money>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum EffectWord {
    AdvanceTo,
    AdvanceToRailway,
    AdvanceToUtility,
    MoveBack,
    GoToJail,
    KeepJailRelease,
    Collect,
    Pay,
    PayEachPlayer,
    CollectFromEachPlayer,
    PayPerBuilding,
}

type Keys = BTreeMap<Spanned<String>, IgnoredAny>;

fn check_keys(board: &Board, written: &Entries<Keys, Keys>) -> Result<(), Mistake> {
    for (space, keys) in board.squares.iter().zip(&written.squares) {
        check_all_used(space, keys, "kind")?;
    }
    let cards = board.decks.iter().flat_map(|deck| &deck.cards);
    let keys = written.decks.iter().flat_map(|deck| &deck.cards);
    cards.zip(keys).try_for_each(|(card, keys)| check_all_used(card, keys, "effect"))
}

fn check_all_used(entry: &impl Serialize, keys: &Keys, tag: &str) -> Result<(), Mistake> {
    let used = serde_json::json!(entry);
    match keys.keys().find(|key| used.get(key.get_ref()).is_none()) {
        Some(key) => {
            let cause = format!("the {tag} {} has no `{key}`", used[tag]);
            Err((key.span(), Cause::keyed("shape", cause)))
        }
        None => Ok(()),
    }
}
