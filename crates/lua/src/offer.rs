//! What a question offers one seat.

use std::sync::Arc;

use mlua::{Error, Lua, Result, Value};
use rondel_engine::Refusal;
use serde_json::Value as Json;

use crate::data::{list, to_json};
use crate::form::{FormError, Template};
use crate::likeness;
use crate::look::Found;

#[derive(Default)]
pub(crate) struct Offer {
    pub choices: Vec<Arc<Json>>,
    /// The choices that the question's `check` refused, if it has one.
    pub refused: Option<Vec<Arc<Json>>>,
    pub default: Option<Arc<Json>>,
    pub forms: Vec<Template>,
}

impl Offer {
    /// A list that is given with the ask.
    pub(crate) fn listed(lua: &Lua, choices: &Value) -> Result<Self> {
        let choices = list("choices", to_json(lua, "choices", choices)?)?;
        Ok(Self { choices: choices.into_iter().map(Arc::new).collect(), ..Self::default() })
    }

    /// Reads the look `offer`.
    pub(crate) fn read(
        lua: &Lua,
        kind: &str,
        (listed, refused, default, forms): Found,
    ) -> Result<Self> {
        let part = |name: &str, value: &Value| {
            let json = (!value.is_nil()).then(|| to_json(lua, name, value)).transpose();
            json.map_err(|error| match error {
                Error::RuntimeError(it) if it.starts_with(name) => {
                    Error::runtime(format!("questions.{kind}.{it}"))
                }
                other => other,
            })
        };
        let choices = list("choices", part("choices", &listed)?.unwrap_or_default())?;
        let mut choices = Vec::from_iter(choices.into_iter().map(Arc::new));
        let refused = lua.unpack::<Option<Vec<usize>>>(refused)?.map(|places| {
            let (mut places, mut place) = (places.into_iter().peekable(), 0);
            let is_refused = |_: &mut _| {
                place += 1;
                places.next_if_eq(&place).is_some()
            };
            choices.extract_if(.., is_refused).collect()
        });
        let written = part("forms", &forms)?.map_or(Ok(Vec::new()), |it| list("forms", it))?;
        Ok(Self {
            choices,
            refused,
            default: part("default", &default)?.map(Arc::new),
            forms: Template::all(lua, &forms, written)?,
        })
    }

    /// The refused choice that `command` is, or the form that it fills, or why it is neither.
    pub(crate) fn fit(&self, command: &Arc<Json>) -> std::result::Result<Arc<Json>, Refusal> {
        let refused = self.refused.as_deref().unwrap_or_default();
        if let Some(place) = likeness::find(refused, command) {
            return Ok(refused[place].clone());
        }
        let mut nearest = Refusal::new("not_a_choice", "that is not one of the choices");
        for form in &self.forms {
            match form.fill(command) {
                Ok(filled) => return Ok(filled.into()),
                Err(FormError::Shape) => {}
                Err(FormError::Field(refusal)) => nearest = refusal,
            }
        }
        Err(nearest)
    }
}
