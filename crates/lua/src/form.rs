//! Commands that are too many to list: a command with `between` or `some_of` in some of its fields.

use std::sync::Arc;

use mlua::{Error, Result};
use rondel_engine::{Form, Refusal};
use serde_json::{Value as Json, json};

use crate::likeness::is_like;

pub(crate) struct Template {
    /// The command with each open field at its least.
    blank: Arc<Json>,
    /// By the keys that lead to them.
    fields: Vec<(Vec<String>, Field)>,
    pub form: Form<Arc<Json>>,
}

enum Field {
    Between(i64, i64),
    SomeOf(Vec<Json>),
}

pub(crate) enum FormError {
    /// It is another command altogether.
    Shape,
    Field(Refusal),
}

impl Template {
    pub(crate) fn new(mut blank: Json) -> Result<Self> {
        let mut fields = Vec::new();
        find_fields(&mut blank, &mut Vec::new(), &mut fields)?;
        let blank = Arc::new(blank);
        let mut form = Form::new(blank.clone());
        for (keys, field) in &fields {
            let path = keys.join(".");
            form = match field {
                Field::Between(least, most) => form.integer(path, *least..=*most),
                Field::SomeOf(items) if items.iter().all(Json::is_i64) => {
                    form.numbers(path, items.iter().filter_map(Json::as_i64))
                }
                Field::SomeOf(items) if items.iter().all(Json::is_string) => {
                    form.names(path, items.iter().filter_map(Json::as_str))
                }
                Field::SomeOf(_) => {
                    return Err(Error::runtime("some_of takes whole numbers, or else strings"));
                }
            };
        }
        Ok(Self { blank, fields, form })
    }

    pub(crate) fn blank(&self) -> Arc<Json> {
        self.blank.clone()
    }

    /// The form with the values that `command` gives its open fields.
    pub(crate) fn fill(&self, command: &Json) -> std::result::Result<Json, FormError> {
        fn place<'a>(json: &'a mut Json, keys: &[String]) -> Option<&'a mut Json> {
            keys.iter().try_fold(json, |place, key| place.get_mut(key))
        }
        let (mut blanked, mut filled, mut refusal) =
            (command.clone(), Json::clone(&self.blank), None);
        for (keys, field) in &self.fields {
            let given = place(&mut blanked, keys).ok_or(FormError::Shape)?;
            let given = std::mem::replace(given, field.least());
            refusal = refusal.or(field.refuse(keys.last().map_or("it", String::as_str), &given));
            *place(&mut filled, keys).expect("a form has its own fields") = given;
        }
        if !is_like(&self.blank, &blanked) {
            return Err(FormError::Shape);
        }
        refusal.map_or(Ok(filled), |refusal| Err(FormError::Field(refusal)))
    }
}

impl Field {
    /// Reads what `between` or `some_of` made.
    fn read(json: &Json) -> Result<Option<Self>> {
        if let Some(range) = json.get("$between") {
            return match (range[0].as_i64(), range[1].as_i64()) {
                (Some(least), Some(most)) if least <= most => Ok(Some(Self::Between(least, most))),
                _ => Err(Error::runtime("between takes two whole numbers, the smaller first")),
            };
        }
        let items = json.get("$some_of").map(|items| crate::data::list("some_of", items.clone()));
        Ok(items.transpose()?.map(Self::SomeOf))
    }

    fn least(&self) -> Json {
        match self {
            Self::Between(least, _) => json!(least),
            Self::SomeOf(_) => json!([]),
        }
    }

    fn refuse(&self, name: &str, given: &Json) -> Option<Refusal> {
        let message = match self {
            Self::Between(least, most) => {
                let fits = given.as_i64().is_some_and(|it| (*least..=*most).contains(&it));
                (!fits).then(|| format!("{name} must be a whole number from {least} to {most}"))
            }
            Self::SomeOf(items) => {
                let mut left: Vec<_> = items.iter().collect();
                let take = |item| {
                    left.iter().position(|it| *it == item).map(|at| left.swap_remove(at)).is_some()
                };
                let fits = given.as_array().is_some_and(|given| given.iter().all(take));
                (!fits).then(|| format!("{name} must be a list of some of {}", json!(items)))
            }
        };
        message.map(|message| Refusal::new("outside_form", message))
    }
}

fn find_fields(
    json: &mut Json,
    keys: &mut Vec<String>,
    found: &mut Vec<(Vec<String>, Field)>,
) -> Result<()> {
    if let Some(field) = Field::read(json)? {
        if keys.iter().any(|key| key.is_empty() || key.contains('.')) {
            return Err(Error::runtime("a form's open field needs a name, with no dot in it"));
        }
        *json = field.least();
        found.push((keys.clone(), field));
    } else if let Json::Object(fields) = json {
        for (key, field) in fields {
            keys.push(key.clone());
            find_fields(field, keys, found)?;
            keys.pop();
        }
    } else if let Json::Array(items) = json {
        // The empty key stands for a place in a list, where no field can be open.
        keys.push(String::new());
        items.iter_mut().try_for_each(|item| find_fields(item, keys, found))?;
        keys.pop();
    }
    Ok(())
}
