//! The options that a file declares.

use std::collections::BTreeMap;

use rondel_engine::Refusal;
use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

/// Its default sets its type: a whole number, a truth, or one of some strings or whole numbers.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with a `default`")]
pub(crate) struct Declared {
    default: Json,
    min: Option<i64>,
    max: Option<i64>,
    of: Option<Vec<Json>>,
    title: Option<String>,
    description: Option<String>,
}

impl Declared {
    /// What is wrong with the declaration itself.
    pub(crate) fn fault(&self) -> Option<String> {
        let needs = match (&self.default, self.min.zip(self.max), &self.of) {
            (Json::Number(_), Some(_), None) => return self.fault_of_default(),
            (Json::Number(_), None, Some(all)) if all.iter().all(Json::is_i64) => {
                return self.fault_of_default();
            }
            (Json::String(_), None, Some(all)) if all.iter().all(Json::is_string) => {
                return self.fault_of_default();
            }
            (Json::Bool(_), None, None) => return None,
            (Json::Number(_), ..) => {
                "a number needs `min` and `max`, or else `of`, a list of whole numbers"
            }
            (Json::String(_), ..) => "a string needs `of`, the list of what it may be",
            _ => "its default is a whole number, a string, or true or false alone",
        };
        Some(needs.to_owned())
    }

    fn fault_of_default(&self) -> Option<String> {
        self.demand(&self.default).map(|it| format!("its default must be {it}"))
    }

    /// What `value` must be, if it is not.
    fn demand(&self, value: &Json) -> Option<String> {
        if let Some((min, max)) = self.min.zip(self.max) {
            let fits = value.as_i64().is_some_and(|number| (min..=max).contains(&number));
            (!fits).then(|| format!("a whole number from {min} to {max}"))
        } else if let Some(all) = &self.of {
            let plain = |it: &Json| it.as_str().map_or_else(|| it.to_string(), str::to_owned);
            let names = || Vec::from_iter(all.iter().map(plain)).join(", ");
            (!all.contains(value)).then(|| format!("one of {}", names()))
        } else {
            (!value.is_boolean()).then(|| "true or false".to_owned())
        }
    }

    fn schema(&self) -> Json {
        let kind = match self.default {
            Json::Number(_) => "integer",
            Json::String(_) => "string",
            _ => "boolean",
        };
        let mut schema = json!({
            "type": kind, "default": self.default, "minimum": self.min, "maximum": self.max,
            "enum": self.of, "title": self.title, "description": self.description,
        });
        schema.as_object_mut().expect("it is an object").retain(|_, it| !it.is_null());
        schema
    }
}

pub(crate) struct Options(pub BTreeMap<String, Declared>);

impl Options {
    pub(crate) fn schema(&self) -> Json {
        let properties: Map<_, _> =
            self.0.iter().map(|(name, option)| (name.clone(), option.schema())).collect();
        json!({
            "$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Options",
            "type": "object", "properties": properties, "additionalProperties": false,
        })
    }

    /// Checks what a match's creator chose, and adds the defaults.
    pub(crate) fn fill(&self, given: &Json) -> Result<Json, Refusal> {
        let refuse = |cause| Err(Refusal::new("bad_options", format!("options: {cause}")));
        let mut full = match given {
            Json::Null => Map::new(),
            Json::Object(given) => given.clone(),
            _ => return refuse("they must be an object".to_owned()),
        };
        if let Some(unknown) = full.keys().find(|name| !self.0.contains_key(*name)) {
            let known = Vec::from_iter(self.0.keys().map(String::as_str)).join(", ");
            let known = if known.is_empty() { "none" } else { &known };
            return refuse(format!("unknown option `{unknown}`; this game has {known}"));
        }
        for (name, option) in &self.0 {
            let value = full.entry(name).or_insert_with(|| option.default.clone());
            if let Some(demand) = option.demand(value) {
                return refuse(format!("{name} must be {demand}, not {value}"));
            }
        }
        Ok(Json::Object(full))
    }
}
