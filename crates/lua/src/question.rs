//! A file's questions: a list of choices given on the spot, or one that the game names.
//!
//! A file never sees a command that is not one of its own choices or forms, so no player can
//! make it fail with one.

use std::cell::RefCell;
use std::sync::Arc;

use mlua::{Error, IntoLua, Lua, Result, Value};
use rondel_engine::{Form, Question, Refusal, Seat};
use serde_json::Value as Json;

use crate::call::{Host, Posed, number};
use crate::data::{list, to_json, to_lua};
use crate::form::{FormError, Template};
use crate::game::State;
use crate::{LuaGame, fingerprint, likeness};

pub(crate) struct LuaQuestion {
    kind: String,
    subject: u64,
    optional: bool,
    source: Source,
}

enum Source {
    Listed(Arc<Offer>),
    Named {
        about: Value,
        /// What each seat was offered, and after how many redraws of the state.
        known: RefCell<Vec<(Seat, u32, Arc<Offer>)>>,
    },
}

#[derive(Default)]
struct Offer {
    choices: Vec<Json>,
    /// The choices before the question's `check` went through them, if it has one.
    unchecked: Option<Vec<Json>>,
    default: Option<Json>,
    forms: Vec<Template>,
}

pub(crate) enum Answer {
    /// The place in the file's own list, from 1.
    Listed(usize),
    Command(Json),
}

impl IntoLua for Answer {
    fn into_lua(self, lua: &Lua) -> Result<Value> {
        match self {
            Self::Listed(place) => place.into_lua(lua),
            Self::Command(command) => to_lua(lua, &command),
        }
    }
}

impl LuaQuestion {
    pub(crate) fn new(state: &State, posed: Posed) -> Result<Self> {
        let Posed { kind, about, optional, .. } = posed;
        let (subject, source) = if state.description.questions.contains(&kind) {
            let subject = fingerprint::of("what an ask is about", &about)?;
            (subject, Source::Named { about, known: RefCell::default() })
        } else {
            let choices = list("choices", to_json(&state.vm.lua, "choices", &about)?)?;
            if choices.is_empty() && !optional {
                return Err(Error::runtime(format!("the ask \"{kind}\" has no choices")));
            }
            (0, Source::Listed(Arc::new(Offer { choices, ..Offer::default() })))
        };
        Ok(Self { kind, subject, optional, source })
    }

    /// What a seat that is out answers, if anything is left for it. It is part of the step.
    pub(crate) fn default_of_absent(state: &State, posed: Posed) -> Result<Option<Answer>> {
        let seat = posed.seats.iter().next().expect("a default is for one seat");
        let offer = Offer::make(state, &posed.kind, seat, &posed.about)?;
        Ok(offer.default.or(offer.choices.into_iter().next()).map(Answer::Command))
    }

    fn offer(&self, state: &State, seat: Seat) -> Arc<Offer> {
        let (about, known) = match &self.source {
            Source::Listed(offer) => return offer.clone(),
            Source::Named { about, known } => (about, known),
        };
        if let Some(it) = known.borrow().iter().find(|it| (it.0, it.1) == (seat, state.redraws)) {
            return it.2.clone();
        }
        state.vm.refill();
        let offer = Offer::make(state, &self.kind, seat, about).and_then(|offer| {
            let is_stuck = offer.choices.is_empty() && !self.optional;
            if is_stuck { Err(self.fault(state, seat, "has no choices")) } else { Ok(offer) }
        });
        let offer = Arc::new(state.vm.or_fail(offer));
        known.borrow_mut().push((seat, state.redraws, offer.clone()));
        offer
    }

    fn fault(&self, state: &State, seat: Seat, fault: &str) -> Error {
        let (kind, seat) = (&self.kind, number(seat));
        state.description.blame(kind, &format!("the question \"{kind}\" {fault} for seat {seat}"))
    }

    /// Runs the question's `check`.
    fn check(&self, state: &State, seat: Seat, command: &Json) -> Result<Option<Refusal>> {
        let Source::Named { about, .. } = &self.source else { return Ok(None) };
        let vm = &state.vm;
        vm.refill();
        let arguments = (self.kind.as_str(), number(seat), about, to_lua(&vm.lua, command)?);
        Ok(match vm.run("check", arguments, &mut Host::None)? {
            (Value::Boolean(true), _) => None,
            (_, reason) => Some(match to_json(&vm.lua, "the reason", &reason)? {
                Json::String(reason) => Refusal::new("refused", reason),
                _ => Refusal::new("refused", "the rules do not allow that"),
            }),
        })
    }
}

impl Offer {
    fn make(state: &State, kind: &str, seat: Seat, about: &Value) -> Result<Self> {
        let vm = &state.vm;
        let (offer, _) = vm.run("offer", (kind, number(seat), about), &mut Host::None)?;
        let read = || {
            let mut offer = to_json(&vm.lua, &format!("questions.{kind}"), &offer)?;
            let mut part = |name| Some(offer[name].take()).filter(|it| !it.is_null());
            let forms = part("forms").map_or(Ok(Vec::new()), |forms| list("forms", forms))?;
            Ok(Self {
                choices: list("choices", part("choices").unwrap_or_default())?,
                unchecked: part("listed").map(|listed| list("choices", listed)).transpose()?,
                default: part("default"),
                forms: forms.into_iter().map(Template::new).collect::<Result<_>>()?,
            })
        };
        read().map_err(|error| state.description.place(kind, error))
    }

    /// The unchecked choice that `command` is, or the form that it fills, or why it is neither.
    fn fit(&self, command: &Json) -> std::result::Result<Json, Refusal> {
        let unchecked = self.unchecked.as_deref().unwrap_or_default();
        if let Some(place) = likeness::find(unchecked, command) {
            return Ok(unchecked[place].clone());
        }
        let mut nearest = Refusal::new("not_a_choice", "that is not one of the choices");
        for form in &self.forms {
            match form.fill(command) {
                Ok(filled) => return Ok(filled),
                Err(FormError::Shape) => {}
                Err(FormError::Field(refusal)) => nearest = refusal,
            }
        }
        Err(nearest)
    }
}

impl Question<LuaGame> for LuaQuestion {
    type Answer = Answer;

    fn kind(&self) -> &str {
        &self.kind
    }

    fn subject(&self) -> u64 {
        self.subject
    }

    fn choices(&self, state: &State, seat: Seat) -> Vec<Json> {
        self.offer(state, seat).choices.clone()
    }

    fn parse(
        &self,
        state: &State,
        seat: Seat,
        command: &Json,
    ) -> std::result::Result<Answer, Refusal> {
        let offer = self.offer(state, seat);
        match (likeness::find(&offer.choices, command), &self.source) {
            (Some(place), Source::Listed(_)) => return Ok(Answer::Listed(place + 1)),
            (Some(place), _) => return Ok(Answer::Command(offer.choices[place].clone())),
            (None, _) => {}
        }
        let command = offer.fit(command)?;
        let check = |_| state.vm.or_fail(self.check(state, seat, &command));
        offer.unchecked.as_ref().and_then(check).map_or(Ok(Answer::Command(command)), Err)
    }

    fn default(&self, state: &State, seat: Seat) -> Json {
        let offer = self.offer(state, seat);
        let Some(default) = &offer.default else { return offer.choices[0].clone() };
        let parsed = self.parse(state, seat, default).map_err(|refusal| {
            self.fault(state, seat, &format!("has a default that is refused ({refusal})"))
        });
        state.vm.or_fail(parsed);
        default.clone()
    }

    fn forms(&self, state: &State, seat: Seat) -> Vec<Form<Json>> {
        self.offer(state, seat).forms.iter().map(|template| template.form.clone()).collect()
    }
}
