//! Commands that are too many to list: a command with `between` or `some_of` in some of its fields.

use std::sync::Arc;

use mlua::{Error, Lua, Result, Table, Value};
use rondel_engine::{Form, Refusal};
use serde_json::Value as Json;

use crate::field::Field;
use crate::host;
use crate::likeness::is_like;

pub(crate) struct Template {
    /// The command with each open field at its start.
    blank: Arc<Json>,
    /// By the keys that lead to them, in the order of those.
    fields: Vec<(Vec<String>, Field)>,
    pub form: Form<Arc<Json>>,
}

pub(crate) enum FormError {
    /// It is another command altogether.
    Shape,
    Field(Refusal),
}

impl Template {
    /// `written` is the JSON of each table in the list `forms`.
    pub(crate) fn all(lua: &Lua, forms: &Value, written: Vec<Json>) -> Result<Vec<Self>> {
        let Some(forms) = forms.as_table() else { return Ok(Vec::new()) };
        // Indexing the list would move the hint on which its `#` depends; see `Subject`.
        let mut tables = forms.pairs::<usize, Value>().collect::<Result<Vec<_>>>()?;
        tables.sort_unstable_by_key(|(place, _)| *place);
        let numbers = host::field_numbers(lua)?;
        let read = |(json, (_, table))| Self::new(json, |keys| number_of(&numbers, &table, keys));
        written.into_iter().zip(tables).map(read).collect()
    }

    /// Fields are shown in the order of their numbers, and then those that have none.
    fn new(mut blank: Json, number_of: impl Fn(&[String]) -> Option<i64>) -> Result<Self> {
        let mut fields = Vec::new();
        find_fields(&mut blank, &mut Vec::new(), &mut fields)?;
        let blank = Arc::new(blank);
        let mut shown = Vec::from_iter(&fields);
        shown.sort_by_cached_key(|(keys, _)| number_of(keys).unwrap_or(i64::MAX));
        let mut form = Form::new(blank.clone()).filled_by_name();
        for (keys, field) in shown {
            form = field.add_to(form, keys.join("."));
        }
        Ok(Self { blank, fields, form })
    }

    /// The command as it starts, with any list that starts too short made long enough.
    pub(crate) fn first_try(&self) -> Arc<Json> {
        let mut command = Json::clone(&self.blank);
        for (keys, field) in &self.fields {
            *place(&mut command, keys).expect("a form has its own fields") = field.first_try();
        }
        command.into()
    }

    /// The form with the values that `command` gives its open fields.
    pub(crate) fn fill(&self, command: &Json) -> std::result::Result<Json, FormError> {
        let (mut blanked, mut filled, mut refusal) =
            (command.clone(), Json::clone(&self.blank), None);
        for (keys, field) in &self.fields {
            let given = place(&mut blanked, keys).ok_or(FormError::Shape)?;
            let given = std::mem::replace(given, field.start());
            refusal = refusal.or(field.refuse(keys.last().map_or("it", String::as_str), &given));
            *place(&mut filled, keys).expect("a form has its own fields") = given;
        }
        if !is_like(&self.blank, &blanked) {
            return Err(FormError::Shape);
        }
        refusal.map_or(Ok(filled), |refusal| Err(FormError::Field(refusal)))
    }
}

fn place<'a>(json: &'a mut Json, keys: &[String]) -> Option<&'a mut Json> {
    keys.iter().try_fold(json, |place, key| place.get_mut(key))
}

/// A copy of a field has no number.
fn number_of(numbers: &Table, form: &Value, keys: &[String]) -> Option<i64> {
    let step = |place: Value, key: &String| place.as_table()?.raw_get(key.as_str()).ok();
    numbers.raw_get(keys.iter().try_fold(form.clone(), step)?).ok()?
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
        *json = field.start();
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
