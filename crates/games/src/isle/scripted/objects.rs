//! The things on a map that carry scripts, and the functions that the rules look for in them.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::figures::Adjusted;
use super::language::Outline;
use super::words::{self, Words};
use crate::isle::{Map, Square};

/// A square, a street or a character that has a script.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "ScriptedObject")]
pub(crate) struct Object {
    /// Such as `square/3,4`, `street/quay` or `character/mei`.
    pub id: String,
    pub host: Host,
    /// The square that it is, or on which a character begins.
    pub square: Option<Square>,
    pub street: Option<u8>,
    /// Null for a square or a street that keeps its usual one.
    pub name: Option<Words>,
    /// What it does, for players.
    pub about: Option<Words>,
    pub picture: Option<Picture>,
    /// Each with the line on which it begins.
    #[serde(skip)]
    pub functions: BTreeMap<String, usize>,
}

/// What kind of thing carries a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Host {
    Square,
    Street,
    Character,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Picture {
    Sailor,
    Smuggler,
    Keeper,
    Merchant,
    Ferry,
    Bridge,
    Jetty,
    Lighthouse,
    Flag,
}

/// The handlers that any object may have, and those that only land may.
const HANDLERS: [&str; 5] = ["on_start", "on_morning", "on_pass", "on_stop", "on_leave"];
const LAND_HANDLERS: [&str; 2] = ["on_buy", "on_build"];
const SIGN: &str = "sign";

impl Host {
    /// From an object's name, such as `street/quay`.
    pub fn of(object: &str) -> Option<Self> {
        match object.split_once('/')?.0 {
            "square" => Some(Self::Square),
            "street" => Some(Self::Street),
            "character" => Some(Self::Character),
            _ => None,
        }
    }

    /// The functions that the rules call on some object of this kind.
    pub fn known_functions(self) -> Vec<&'static str> {
        let land = LAND_HANDLERS.into_iter().filter(|_| self != Self::Character);
        let inline = Adjusted::ALL.into_iter().filter(|figure| figure.suits(self));
        HANDLERS.into_iter().chain(land).chain(inline.map(Adjusted::function)).collect()
    }
}

fn is_reserved(name: &str) -> bool {
    name.starts_with("on_") || name.ends_with("_percent")
}

fn in_snake_case(name: &str) -> String {
    let mut snake = String::new();
    for (before, letter) in std::iter::zip(" ".chars().chain(name.chars()), name.chars()) {
        if before.is_ascii_lowercase() && letter.is_ascii_uppercase() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

/// The global that the rules look for, if this is its name but for capitals and underscores. An inline
/// function's name is long enough to be known with one letter wrong too.
fn meant_by(name: &str) -> Option<&'static str> {
    let letters = |name: &str| name.to_ascii_lowercase().replace('_', "");
    let given = letters(name);
    let mut short = HANDLERS.into_iter().chain(LAND_HANDLERS).chain([SIGN]);
    let mut long = Adjusted::ALL.into_iter().map(Adjusted::function);
    let is_near = |it: &&str| strsim::osa_distance(&letters(it), &given) <= 1;
    short.find(|it| letters(it) == given).or_else(|| long.find(is_near))
}

/// What is wrong with a script on any map: each mistake's line and cause.
pub fn check_outline(host: Host, outline: &Outline) -> Vec<(usize, String)> {
    let known = host.known_functions();
    let strays = outline.functions.iter().filter(|(name, _)| is_reserved(name));
    let strays = strays.filter(|(name, _)| !known.contains(&name.as_str()));
    let unknown = |name| format!("the rules never call `{name}` here; try {}", known.join(", "));
    let mut mistakes = Vec::from_iter(strays.map(|(name, line)| (*line, unknown(name))));
    for (name, line) in outline.unread_globals.iter().filter(|it| !is_reserved(&it.0)) {
        let is_function = outline.functions.contains_key(name);
        let cause = match meant_by(name) {
            Some(SIGN) if name != SIGN && !is_function => {
                format!("the rules never read `{name}`; did you mean `{SIGN}`?")
            }
            Some(meant) if known.contains(&meant) => {
                format!("the rules never call `{name}`; did you mean `{meant}`?")
            }
            Some(SIGN) => continue,
            Some(_) => unknown(name),
            None if is_function && is_reserved(&in_snake_case(name)) => unknown(name),
            None => continue,
        };
        mistakes.push((*line, cause));
    }
    mistakes.extend(outline.unread_locals.iter().filter_map(|(name, line)| {
        let meant = meant_by(name).filter(|it| *it == SIGN || known.contains(it))?;
        let cure = format!("write `{meant}` without `local`");
        Some((
            *line,
            format!("nothing uses the local `{name}`, and the rules see only globals; {cure}"),
        ))
    }));
    mistakes.extend(Sign::read(host, &outline.sign).err().map(|cause| (outline.sign_line, cause)));
    mistakes.sort();
    mistakes
}

#[derive(Default)]
pub(super) struct Sign {
    pub name: Option<Words>,
    pub about: Option<Words>,
    pub picture: Option<Picture>,
}

impl Sign {
    pub(super) fn read(host: Host, given: &Value) -> Result<Self, String> {
        let mut sign = Self::default();
        if given.is_null() {
            return Ok(sign);
        }
        let fields = given.as_object().ok_or("`sign` is a table of name, about and picture")?;
        for (key, value) in fields {
            let within = |cause: String| format!("sign.{key}: {cause}");
            let words = |most| Words::read(value, most, None).map(Some).map_err(within);
            match key.as_str() {
                "name" if host == Host::Square => sign.name = words(words::LABEL_CHARS)?,
                "name" => return Err(within("only a square is named by its script".into())),
                "about" => sign.about = words(words::SENTENCE_CHARS)?,
                "picture" if host == Host::Street => {
                    return Err(within("a street has none".into()));
                }
                "picture" => {
                    let picture = Picture::deserialize(value);
                    let plain =
                        |it: serde_json::Error| rondel_engine::in_plain_words(&it.to_string());
                    sign.picture = Some(picture.map_err(plain).map_err(within)?);
                }
                _ => return Err(within("a sign has only name, about and picture".into())),
            }
        }
        Ok(sign)
    }
}

impl Map {
    /// The square that a script calls `"3,4"`.
    pub(super) fn square_named(&self, name: &str) -> Option<Square> {
        let (column, row) = name.split_once(',')?;
        let at: [u8; 2] = [column.trim().parse().ok()?, row.trim().parse().ok()?];
        self.all().find(|square| self.space(*square).at == at)
    }

    pub(super) fn name_of(&self, square: Square) -> String {
        let [column, row] = self.space(square).at;
        format!("{column},{row}")
    }

    pub(super) fn street_named(&self, id: &str) -> Option<u8> {
        self.street_ids.iter().position(|own| own == id).map(|place| place as u8)
    }

    pub(super) fn object_named(&self, id: &str) -> Option<u8> {
        self.objects.iter().position(|object| object.id == id).map(|place| place as u8)
    }

    pub(super) fn object(&self, number: u8) -> &Object {
        &self.objects[usize::from(number)]
    }
}
