//! What everybody sees of a map's scripts. Objects are numbered by their places in the board's list.

use rondel_engine::scripts::ScriptId;
use rondel_engine::{Fingerprint, Seat};
use schemars::JsonSchema;
use serde::Serialize;

use super::figures::Adjusted;
use super::objects::Host;
use super::words::Words;
use crate::isle::{Map, Money, Square, State, Tool};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Scripted")]
pub struct Shown {
    /// By object: where it is now. Null for a street, and for a character that has left the map.
    pub squares: Vec<Option<Square>>,
    /// By object: what its script has posted about it for now.
    pub notices: Vec<Option<Words>>,
    pub quests: Vec<Quest>,
    pub question: Option<Question>,
    /// Those in force for this turn. The view's sums already allow for them.
    pub adjustments: Vec<Adjustment>,
    /// The objects whose scripts have failed.
    pub switched_off: Vec<u8>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Quest {
    pub object: u8,
    pub seat: Seat,
    pub words: Words,
    /// What the seat must pass or stop on.
    pub goal: Goal,
    /// The last round in which it can be done.
    pub last_day: Option<u16>,
    /// It waits for the seat.
    #[serde(skip)]
    pub(super) thread: ScriptId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Square(Square),
    /// Any of its plots.
    Street(u8),
    /// A character, wherever it is.
    Object(u8),
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "ScriptQuestion")]
pub struct Question {
    pub object: u8,
    pub seat: Seat,
    pub words: Words,
    /// The command `answer` counts them from 1. The first is the default.
    pub choices: Vec<Words>,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Adjustment {
    pub object: u8,
    pub figure: Adjusted,
    pub percent: Money,
}

/// Something that an object's script has done, for which the rules have no event of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Deed {
    Said {
        words: Words,
    },
    /// A script's luck is public.
    Threw {
        sides: u32,
        result: u32,
    },
    Answered {
        seat: Seat,
        words: Words,
    },
    /// It has put the seat's token on another square.
    Carried {
        seat: Seat,
        to: Square,
    },
    GaveTool {
        seat: Seat,
        tool: Tool,
    },
    /// A character has gone over these squares, or with none has left the map.
    Moved {
        path: Vec<Square>,
    },
    QuestBegan {
        seat: Seat,
        words: Words,
    },
    QuestEnded {
        seat: Seat,
        done: bool,
        /// Why it is not done.
        #[serde(skip_serializing_if = "Option::is_none")]
        lapse: Option<Lapse>,
    },
    /// Its script has failed on this line of its own, and does nothing more in this match.
    SwitchedOff {
        line: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lapse {
    OutOfTime,
    /// Its thread was cancelled, or its script has failed.
    CalledOff,
}

impl Shown {
    pub(crate) fn opening(map: &Map) -> Option<Box<Self>> {
        let squares = Vec::from_iter(map.objects.iter().map(|object| object.square));
        let (quests, question, adjustments, switched_off) = Default::default();
        let notices = vec![None; squares.len()];
        let shown = Self { squares, notices, quests, question, adjustments, switched_off };
        (!map.objects.is_empty()).then(|| Box::new(shown))
    }
}

const SCRIPTED: &str = "only a map with scripts comes here";

impl State {
    pub(crate) fn shown(&self) -> &Shown {
        self.scripted.as_ref().expect(SCRIPTED)
    }

    pub(super) fn shown_mut(&mut self) -> &mut Shown {
        self.scripted.as_mut().expect(SCRIPTED)
    }

    pub(super) fn is_off(&self, object: u8) -> bool {
        self.shown().switched_off.contains(&object)
    }

    /// Whether a seat on this square has come to the goal.
    pub(crate) fn is_at(&self, goal: Goal, square: Square) -> bool {
        match goal {
            Goal::Square(own) => own == square,
            Goal::Street(street) => self.map.space(square).street == Some(street),
            Goal::Object(number) => match self.map.object(number) {
                it if it.host == Host::Street => it.street == self.map.space(square).street,
                _ => self.shown().squares[usize::from(number)] == Some(square),
            },
        }
    }

    /// Only what bears on play, so that a match replays under a script that has been edited, or added,
    /// for as long as it does the same. Words, values and objects' numbers are left out.
    #[cold]
    pub(crate) fn add_scripted_to(&self, print: &mut Fingerprint) {
        let Shown { squares, quests, question, adjustments, notices: _, switched_off: _ } =
            self.shown();
        for (object, square) in self.map.objects.iter().zip(squares) {
            if object.square != *square {
                print.add_text(&object.id).add_value(square);
            }
        }
        for Quest { seat, goal, last_day, .. } in quests {
            match *goal {
                Goal::Square(square) => print.add(square),
                Goal::Street(street) => print.add(-1 - i64::from(street)),
                Goal::Object(object) => print.add_text(&self.map.object(object).id),
            };
            print.add(*seat).add_value(last_day);
        }
        if let Some(Question { seat, choices, .. }) = question {
            print.add(*seat).add_value(&choices.len());
        }
        for Adjustment { object, figure, percent } in adjustments {
            print.add_text(&self.map.object(*object).id).add(*figure as u8).add(*percent);
        }
    }
}
