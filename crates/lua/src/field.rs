//! One open field of a form, as `prelude/forms.lua` makes it.

use mlua::{Error, Result};
use rondel_engine::{Form, Refusal};
use serde_json::{Value as Json, json};

use crate::data::list;

pub(crate) enum Field {
    Between { least: i64, most: i64, start: i64 },
    SomeOf { items: Vec<Json>, least: usize, most: Option<usize>, start: Vec<Json> },
}

impl Field {
    /// Nothing unless `between` or `some_of` made it.
    pub(crate) fn read(json: &Json) -> Result<Option<Self>> {
        let between = json.get("$between").map(|range| Self::between(range, json));
        between.or_else(|| json.get("$some_of").map(|items| Self::some_of(items, json))).transpose()
    }

    /// A range often shrinks with what a player has, so a start outside it is moved in.
    fn between(range: &Json, settings: &Json) -> Result<Self> {
        let range = range[0].as_i64().zip(range[1].as_i64()).filter(|(least, most)| least <= most);
        let (least, most) = range
            .ok_or_else(|| Error::runtime("between takes two whole numbers, the smaller first"))?;
        let start = settings.get("$start").map_or(Some(least), Json::as_i64);
        let start = start.ok_or_else(|| Error::runtime("between's start is a whole number"))?;
        Ok(Self::Between { least, most, start: start.clamp(least, most) })
    }

    fn some_of(items: &Json, settings: &Json) -> Result<Self> {
        let items = list("some_of", items.clone())?;
        let start = settings.get("$start").map(|it| list("some_of's start", it.clone()));
        let start = start.transpose()?.unwrap_or_default();
        let [count, least, most] = ["count", "least", "most"].map(|name| size(settings, name));
        let (least, most) = match (count?, least?, most?) {
            (None, least, most) => (least.unwrap_or(0), most),
            (Some(count), None, None) => (count, Some(count)),
            _ => return Err(Error::runtime("some_of takes count, or else least and most")),
        };
        let fault = if !items.iter().all(Json::is_i64) && !items.iter().all(Json::is_string) {
            "some_of takes whole numbers, or else strings".to_owned()
        } else if most.is_some_and(|most| most < least) {
            "some_of's least is more than its most".to_owned()
        } else if least > items.len() {
            format!("some_of cannot take {least} from a list of {}", items.len())
        } else if !are_among(&start, &items) {
            "some_of's start has an item that is not in its list".to_owned()
        } else if most.is_some_and(|most| most < start.len()) {
            "some_of's start has more items than may be taken".to_owned()
        } else {
            return Ok(Self::SomeOf { items, least, most, start });
        };
        Err(Error::runtime(fault))
    }

    pub(crate) fn add_to<C>(&self, form: Form<C>, path: String) -> Form<C> {
        match self {
            Self::Between { least, most, .. } => form.integer(path, *least..=*most),
            Self::SomeOf { items, least, most, .. } => {
                let form = match items.first() {
                    Some(Json::String(_)) => {
                        form.names(path, items.iter().filter_map(Json::as_str))
                    }
                    _ => form.numbers(path, items.iter().filter_map(Json::as_i64)),
                };
                match most {
                    Some(most) => form.count(*least..=*most),
                    None => form.count(*least..),
                }
            }
        }
    }

    pub(crate) fn start(&self) -> Json {
        match self {
            Self::Between { start, .. } => json!(start),
            Self::SomeOf { start, .. } => json!(start),
        }
    }

    /// Its start, or the first items of its list if that is too few.
    pub(crate) fn first_try(&self) -> Json {
        match self {
            Self::SomeOf { items, least, start, .. } if start.len() < *least => {
                json!(items[..*least])
            }
            _ => self.start(),
        }
    }

    pub(crate) fn refuse(&self, name: &str, given: &Json) -> Option<Refusal> {
        let message = match self {
            Self::Between { least, most, .. } => {
                let fits = given.as_i64().is_some_and(|it| (*least..=*most).contains(&it));
                (!fits).then(|| format!("{name} must be a whole number from {least} to {most}"))
            }
            Self::SomeOf { items, least, most, .. } => {
                let sizes = *least..=most.unwrap_or(usize::MAX);
                let fits = |given: &Vec<_>| sizes.contains(&given.len()) && are_among(given, items);
                (!given.as_array().is_some_and(fits)).then(|| {
                    let some = how_many(*least, *most);
                    format!("{name} must be a list of {some} of {}", json!(items))
                })
            }
        };
        message.map(|message| Refusal::new("outside_form", message))
    }
}

/// It must fit the wire's 32 bits.
fn size(settings: &Json, name: &str) -> Result<Option<usize>> {
    let read = |given: &Json| {
        let size = given.as_u64().map(|it| it.min(u32::MAX.into()) as usize);
        let rule = || format!("some_of's {name} is a whole number from 0, not {given}");
        size.ok_or_else(|| Error::runtime(rule()))
    };
    settings.get(name).map(read).transpose()
}

fn how_many(least: usize, most: Option<usize>) -> String {
    match (least, most) {
        (0, None) => "some".to_owned(),
        (_, None) => format!("at least {least}"),
        (_, Some(most)) if most == least => most.to_string(),
        (0, Some(most)) => format!("at most {most}"),
        (_, Some(most)) => format!("{least} to {most}"),
    }
}

/// Whether each is in `items`, as often as it is given.
fn are_among(given: &[Json], items: &[Json]) -> bool {
    let mut left = Vec::from_iter(items);
    let take =
        |item| left.iter().position(|it| *it == item).map(|at| left.swap_remove(at)).is_some();
    given.iter().all(take)
}
