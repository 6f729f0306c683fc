//! The part of an earlier match that a new one plays through before it starts. Records and
//! databases hold this layout, so what has been released must open for ever.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Input, Practice, Refusal, Seat, Seed, Terms};

/// The way to the position from which a match plays on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prologue {
    /// The entry of the earlier match at which the position stood.
    pub entry: u32,
    /// One for each earlier match, oldest first, since that one may have played on from another.
    pub parts: Vec<ProloguePart>,
}

/// What was played with one match's luck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ProloguePart {
    /// That match's seed, in hex.
    seed: String,
    /// Its set dice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<u32>,
    /// Its inputs, less those taken back: `[SEAT, COMMAND]`, `{"leave": SEAT}` or `"timer"`.
    #[schemars(with = "Vec<Value>")]
    pub inputs: Vec<PrologueInput>,
    /// After them, what this seat cannot see is dealt again from the next seed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub redraw: Option<Seat>,
}

impl ProloguePart {
    pub(crate) fn seed(&self) -> Result<Seed, Refusal> {
        Seed::from_hex(&self.seed).ok_or_else(|| bad_prologue("a seed is not 64 hex digits"))
    }
}

/// A match keeps thousands of these, so a command is held as its text, which is far smaller.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub(crate) enum PrologueInput {
    Answer(Seat, Box<str>),
    Timer,
    Leave(Seat),
}

impl TryFrom<Value> for PrologueInput {
    type Error = &'static str;

    fn try_from(json: Value) -> Result<Self, Self::Error> {
        let seat = |json: &Value| Seat::deserialize(json).ok();
        let input = match (json.as_array().map(Vec::as_slice), json.get("leave")) {
            (Some([who, command]), _) => {
                seat(who).map(|seat| Self::Answer(seat, command.to_string().into()))
            }
            (_, Some(who)) => seat(who).map(Self::Leave),
            _ => (json == "timer").then_some(Self::Timer),
        };
        input.ok_or(r#"an input is [SEAT, COMMAND], {"leave": SEAT} or "timer""#)
    }
}

impl From<PrologueInput> for Value {
    fn from(input: PrologueInput) -> Self {
        match input {
            PrologueInput::Answer(seat, command) => {
                json!([seat, command.parse::<Self>().expect("it was written from JSON")])
            }
            PrologueInput::Timer => json!("timer"),
            PrologueInput::Leave(seat) => json!({"leave": seat}),
        }
    }
}

pub(crate) fn bad_prologue(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new("bad_prologue", format!("prologue: {cause}"))
}

impl Practice {
    /// If the match plays on from another, the entry of that one at which it starts.
    #[doc(hidden)]
    pub fn played_on_from(&self) -> Option<u32> {
        self.prologue.as_ref().map(|prologue| prologue.entry)
    }

    /// How many inputs are played before the match starts.
    #[doc(hidden)]
    pub fn prologue_length(&self) -> usize {
        self.parts().iter().map(|part| part.inputs.len()).sum()
    }

    pub(crate) fn parts(&self) -> &[ProloguePart] {
        self.prologue.as_ref().map_or(&[], |prologue| &prologue.parts)
    }
}

impl<Options> Terms<Options> {
    /// The terms of a match that starts where this one stood at `entry`, with luck from `seed`.
    /// `inputs` led there, and `redraw` is what
    /// [`AnyMatch::unseen_redraw`](crate::erased::AnyMatch::unseen_redraw) gives there.
    ///
    /// # Panics
    /// If an input is a takeback. Leave it out, with what it undid.
    #[doc(hidden)]
    #[must_use]
    pub fn play_on(
        mut self,
        (entry, inputs): (u32, impl IntoIterator<Item = Input<Value>>),
        seed: Seed,
        redraw: Option<Seat>,
    ) -> Self {
        let inputs = Vec::from_iter(inputs.into_iter().map(|input| match input {
            Input::Answer(seat, command) => PrologueInput::Answer(seat, command.to_string().into()),
            Input::Timer => PrologueInput::Timer,
            Input::Leave(seat) => PrologueInput::Leave(seat),
            Input::Takeback(_) => panic!("a prologue has no takebacks"),
        }));
        let practice = self.practice.get_or_insert_default();
        let dice = std::mem::take(&mut practice.dice);
        let prologue = practice.prologue.get_or_insert(Prologue { entry, parts: Vec::new() });
        match prologue.parts.last_mut() {
            // So a run of rematches does not make it grow.
            Some(last) if inputs.is_empty() => last.redraw = redraw,
            _ => {
                let seed = hex::encode(self.seed.reveal());
                prologue.parts.push(ProloguePart { seed, dice, inputs, redraw });
                prologue.entry = entry;
            }
        }
        Self { seed, ..self }
    }
}
