//! A file's questions: a list of choices given on the spot, or one that the game names.
//!
//! A file never sees a command that is not one of its own choices or forms, so no player can
//! make it fail with one.

use std::cell::RefCell;
use std::sync::Arc;

use mlua::{Error, IntoLua, Lua, Result, Value};
use rondel_engine::parts::{blanks, fill_blanks};
use rondel_engine::{Dice, Form, MAX_SEATS, Question, Refusal, Seat, Seats, Seed};
use serde_json::{Map, Value as Json};

use crate::data::{to_json, to_lua};
use crate::host::number;
use crate::look::{Found, Look, Subject};
use crate::offer::Offer;
use crate::state::State;
use crate::vm::Lease;
use crate::{LuaGame, fingerprint, likeness, meter};

/// How many ways to fill in the forms are tried for a question that has nothing else to play.
const FILLS_TRIED: usize = 200;
/// What hashing one value of an ask's `about` counts for.
const INSTRUCTIONS_A_VALUE: f64 = 10.0;

/// A question as the file puts it.
pub(crate) struct Posed {
    pub seats: Seats,
    pub kind: String,
    /// The choices, or what a named question is about.
    pub about: Value,
    /// For the blanks of its prompt.
    pub values: Value,
    pub optional: bool,
    /// In the list of `ask_any`, from 1.
    pub place: u32,
}

pub(crate) struct LuaQuestion {
    kind: String,
    subject: u64,
    optional: bool,
    place: u32,
    values: Map<String, Json>,
    source: Source,
}

enum Source {
    Listed(Arc<Offer>),
    Named {
        about: Value,
        /// What each seat was offered, and after how many redraws of the state.
        known: RefCell<Vec<(Seat, u32, Arc<Offer>)>>,
        /// It must outlive `about`.
        _vm: Arc<Lease>,
    },
}

pub(crate) struct Answer {
    /// Its question's.
    pub place: u32,
    pub choice: Choice,
}

pub(crate) enum Choice {
    /// The place in the file's own list, from 1.
    Listed(usize),
    Command(Arc<Json>),
}

impl IntoLua for Choice {
    fn into_lua(self, lua: &Lua) -> Result<Value> {
        match self {
            Self::Listed(place) => place.into_lua(lua),
            Self::Command(command) => to_lua(lua, &command),
        }
    }
}

impl LuaQuestion {
    pub(crate) fn new(state: &State, posed: Posed) -> Result<Self> {
        let (vm, description) = (&state.live().vm, &state.game.description);
        let is_named = description.questions.contains(&posed.kind);
        let values = prompt_values(state, &posed)?;
        let Posed { kind, about, optional, place, .. } = posed;
        let (subject, source) = if is_named {
            let hashed = fingerprint::of("what an ask is about", &about);
            let count = hashed.as_ref().map_or(fingerprint::VALUES, |(_, count)| *count);
            if count > 0 {
                meter::spend(&vm.lua, f64::from(count) * INSTRUCTIONS_A_VALUE, 0.0)?;
            }
            let subject = hashed?.0;
            (subject, Source::Named { about, known: RefCell::default(), _vm: vm.clone() })
        } else {
            let offer = Offer::listed(&vm.lua, &about).map_err(|error| match error {
                Error::RuntimeError(it) if it.ends_with("no gaps") => {
                    Error::runtime(format!("{it}, since \"{kind}\" is not in the game's questions"))
                }
                other => other,
            })?;
            if offer.choices.is_empty() && !optional {
                return Err(Error::runtime(format!("the ask \"{kind}\" has no choices")));
            }
            (0, Source::Listed(Arc::new(offer)))
        };
        Ok(Self { kind, subject, optional, place, values, source })
    }

    /// Works out the offers of seats that are sure to need them. Every replay does so at this same
    /// moment, so it takes no copy of the state. An error is left to whoever wants the offer.
    pub(crate) fn prepare(&self, state: &State, seats: Seats) -> Result<()> {
        let Source::Named { about, known, .. } = &self.source else { return Ok(()) };
        let (vm, kind) = (&state.live().vm, self.kind.as_str());
        for seat in seats {
            let read = |found| Offer::read(&vm.lua, kind, found);
            let offer =
                vm.look_quickly((Look::Offer, Subject::Itself), (kind, number(seat), about), read)?;
            let offer = offer.filter(|offer| !offer.choices.is_empty());
            known.borrow_mut().extend(offer.map(|offer| (seat, state.redraws, offer.into())));
        }
        Ok(())
    }

    /// What a seat that is out answers, if anything is left for it. It is part of the step.
    pub(crate) fn default_of_absent(state: &State, posed: &Posed) -> Result<Option<Choice>> {
        let Posed { seats, kind, about, .. } = posed;
        let (vm, seat) =
            (&state.live().vm, seats.iter().next().expect("a default is for one seat"));
        let read = |found| read_offer(state, kind, found);
        let offer = vm.look_slowly(Look::Offer, (kind.as_str(), number(seat), about), read)?;
        let accepts = |command: &Json| {
            let arguments = (kind.as_str(), number(seat), about, to_lua(&vm.lua, command)?);
            vm.look_slowly(Look::Check, arguments, |(verdict, ..): Found| {
                Ok(verdict == Value::Boolean(true))
            })
        };
        let default = match offer.default.clone().or_else(|| offer.choices.first().cloned()) {
            None if state.game.description.about.version >= 2 => first_accepted(&offer, accepts)?,
            default => default,
        };
        Ok(default.map(Choice::Command))
    }

    fn offer(&self, state: &State, seat: Seat) -> Arc<Offer> {
        let (about, known) = match &self.source {
            Source::Listed(offer) => return offer.clone(),
            Source::Named { about, known, .. } => (about, known),
        };
        if let Some(it) = known.borrow().iter().find(|it| (it.0, it.1) == (seat, state.redraws)) {
            return it.2.clone();
        }
        let (vm, kind) = (&state.live().vm, self.kind.as_str());
        let read = |found| read_offer(state, kind, found);
        let offer = vm.look(
            (Look::Offer, state.subject(Subject::OwnCopy)),
            (kind, number(seat), about),
            read,
        );
        let offer = Arc::new(vm.or_fail(offer.and_then(|it| self.with_a_choice(state, seat, it))));
        known.borrow_mut().push((seat, state.redraws, offer.clone()));
        offer
    }

    /// Clients rely on a choice in what must be answered, so one with only forms lists its default.
    fn with_a_choice(&self, state: &State, seat: Seat, mut offer: Offer) -> Result<Offer> {
        if self.optional || !offer.choices.is_empty() {
            return Ok(offer);
        }
        if offer.forms.is_empty() {
            return Err(self.fault(state, seat, "has no choices"));
        }
        let accepts = |command: &Json| Ok(self.check(state, seat, command)?.is_none());
        let choice = match &offer.default {
            Some(default) => {
                let accepted = self.accept(state, seat, &offer, default)?;
                Some(accepted.map_err(|it| self.refused_default(state, seat, &it))?)
            }
            None => first_accepted(&offer, accepts)?,
        };
        let missing = || self.fault(state, seat, "needs a `default` that its `check` accepts");
        offer.choices.push(choice.ok_or_else(missing)?);
        Ok(offer)
    }

    fn refused_default(&self, state: &State, seat: Seat, refusal: &Refusal) -> Error {
        self.fault(state, seat, &format!("has a default that is refused ({refusal})"))
    }

    fn fault(&self, state: &State, seat: Seat, fault: &str) -> Error {
        let (kind, seat) = (&self.kind, number(seat));
        state
            .game
            .description
            .blame(kind, &format!("the question \"{kind}\" {fault} for seat {seat}"))
    }

    /// Judges a command that is not among the offer's choices.
    fn accept(
        &self,
        state: &State,
        seat: Seat,
        offer: &Offer,
        command: &Arc<Json>,
    ) -> Result<std::result::Result<Arc<Json>, Refusal>> {
        Ok(match offer.fit(command) {
            Ok(fit) if offer.refused.is_some() => {
                self.check(state, seat, &fit)?.map_or(Ok(fit), Err)
            }
            fit => fit,
        })
    }

    /// Runs the question's `check`.
    fn check(&self, state: &State, seat: Seat, command: &Json) -> Result<Option<Refusal>> {
        let Source::Named { about, .. } = &self.source else { return Ok(None) };
        let vm = &state.live().vm;
        let arguments = (self.kind.as_str(), number(seat), about, to_lua(&vm.lua, command)?);
        vm.look(
            (Look::Check, state.subject(Subject::OwnCopy)),
            arguments,
            |(verdict, reason, values, _): Found| {
                if verdict == Value::Boolean(true) {
                    return Ok(None);
                }
                Ok(Some(match to_json(&vm.lua, "the reason", &reason)? {
                    Json::String(reason) if values.is_table() => refusal_with_blanks(
                        &reason,
                        &to_json(&vm.lua, "the reason's values", &values)?,
                    ),
                    Json::String(reason) => Refusal::new("refused", reason),
                    _ => Refusal::new("refused", "the rules do not allow that"),
                }))
            },
        )
    }
}

fn read_offer(state: &State, kind: &str, found: Found) -> Result<Offer> {
    let offer = Offer::read(&state.live().vm.lua, kind, found);
    offer.map_err(|error| state.game.description.place(kind, error))
}

/// A form as it starts, or else filled in by dice that always fall the same.
fn first_accepted(
    offer: &Offer,
    accepts: impl Fn(&Json) -> Result<bool>,
) -> Result<Option<Arc<Json>>> {
    let mut dice = Dice::new(Seed::from_number(0));
    let filled = offer.forms.iter().cycle().map_while(|it| it.form.fill(&mut dice).ok());
    for command in offer.forms.iter().map(|it| it.first_try()).chain(filled).take(FILLS_TRIED) {
        if accepts(&command)? {
            return Ok(Some(command));
        }
    }
    Ok(None)
}

/// The message is in English, and the page translates and fills `text` instead.
fn refusal_with_blanks(text: &str, values: &Json) -> Refusal {
    let names = Vec::from_iter((1..=MAX_SEATS).map(|number| format!("player {number}")));
    let refusal = Refusal::new("refused", fill_blanks(text, values, &names));
    let used = blanks(text).collect::<std::collections::BTreeSet<_>>();
    let used = used.into_iter().filter_map(|name| Some((name, values.get(name)?.clone())));
    used.fold(refusal, |refusal, (name, value)| refusal.with(name, value)).with("text", text)
}

/// Only what a prompt of this kind has a blank for is sent, since the rest may be secret.
fn prompt_values(state: &State, posed: &Posed) -> Result<Map<String, Json>> {
    let names = state.game.description.blanks.get(&posed.kind);
    let Some((names, given)) = names.zip(posed.values.as_table()) else { return Ok(Map::new()) };
    let lua = &state.live().vm.lua;
    let wanted = lua.create_table()?;
    for name in names {
        wanted.raw_set(name.as_str(), given.raw_get::<Value>(name.as_str())?)?;
    }
    Ok(match to_json(lua, "values", &Value::Table(wanted))? {
        Json::Object(values) => values,
        _ => Map::new(),
    })
}

impl Question<LuaGame> for LuaQuestion {
    type Answer = Answer;

    fn kind(&self) -> &str {
        &self.kind
    }

    fn subject(&self) -> u64 {
        self.subject
    }

    fn choices(&self, state: &State, seat: Seat) -> Vec<Arc<Json>> {
        self.offer(state, seat).choices.clone()
    }

    fn parse(
        &self,
        state: &State,
        seat: Seat,
        command: &Arc<Json>,
    ) -> std::result::Result<Answer, Refusal> {
        let offer = self.offer(state, seat);
        let choice = match (likeness::find(&offer.choices, command), &self.source) {
            (Some(place), Source::Listed(_)) => Choice::Listed(place + 1),
            (Some(place), _) => Choice::Command(offer.choices[place].clone()),
            (None, _) => {
                Choice::Command(state.live().vm.or_fail(self.accept(state, seat, &offer, command))?)
            }
        };
        Ok(Answer { place: self.place, choice })
    }

    fn default(&self, state: &State, seat: Seat) -> Arc<Json> {
        let offer = self.offer(state, seat);
        let Some(default) = &offer.default else { return offer.choices[0].clone() };
        let parsed = self.parse(state, seat, default);
        state.live().vm.or_fail(parsed.map_err(|it| self.refused_default(state, seat, &it)));
        default.clone()
    }

    fn forms(&self, state: &State, seat: Seat) -> Vec<Form<Arc<Json>>> {
        self.offer(state, seat).forms.iter().map(|template| template.form.clone()).collect()
    }

    fn values(&self, _: &State, _: Seat) -> Option<Json> {
        (!self.values.is_empty()).then(|| self.values.clone().into())
    }
}
