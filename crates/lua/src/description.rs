//! What a file says of its game, checked once when it is loaded.

use std::collections::{BTreeMap, BTreeSet};

use mlua::{Error, Table, Value};
use rondel_engine::{About, MAX_SEATS, Secrets, Texts, in_plain_words, parts};
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use crate::LoadError;
use crate::data::to_json;
use crate::meter::{MOST_MIB, USUAL_MIB};
use crate::options::{Declared, Options};
use crate::vm::Vm;

const NAME_CHARS: usize = 40;
const BUILT_IN_BOTS: [&str; 2] = ["random", "search"];

const FIELDS: [&str; 26] = [
    "name",
    "tagline",
    "icon",
    "cover",
    "seats",
    "options",
    "rules",
    "translations",
    "secrets",
    "takebacks",
    "die_sides",
    "setup",
    "play",
    "view",
    "questions",
    "leave",
    "redraw",
    "scripts",
    "memory",
    "bots",
    "stand_in",
    "evaluate",
    "is_settled",
    "plausibility",
    "invariants",
    "learning",
];
const LEARNING_FIELDS: [&str; 3] = ["layout", "actions", "observe"];
const QUESTION_FIELDS: [&str; 4] = ["choices", "check", "default", "forms"];

pub(crate) struct Description {
    pub about: About,
    pub texts: Texts,
    pub options: Options,
    pub questions: BTreeSet<String>,
    pub secrets: Secrets,
    pub has_takebacks: bool,
    pub memory_mib: usize,
    /// Their names.
    pub bots: Vec<String>,
    pub stand_in: String,
    pub has_evaluate: bool,
    pub has_is_settled: bool,
    pub has_plausibility: bool,
    pub has_invariants: bool,
    pub has_learning: bool,
    /// The blanks that each translated key has, in any language.
    pub blanks: BTreeMap<String, BTreeSet<String>>,
    /// Where the functions are that the host calls: `play`, `bots.NAME`, a question by its kind.
    places: BTreeMap<String, String>,
}

impl Description {
    pub(crate) fn read(
        id: &str,
        source: &str,
        vm: &Vm,
        game: &Table,
        pictures: BTreeMap<String, String>,
    ) -> Result<Self, LoadError> {
        let fields = Fields { vm, source, table: game };
        fields.allow_only("a game", &FIELDS)?;
        let name = fields.line("name", NAME_CHARS)?;
        let name = name.ok_or_else(|| LoadError::new(1, "the game needs `name`, a string"))?;
        let mut about = About::new(id, name.trim(), fields.seats()?);
        if let Some(sides) = fields.data::<std::num::NonZeroU32>("die_sides")? {
            about = about.die_sides(sides.get());
        }

        let mut places = BTreeMap::new();
        for name in ["play", "view"] {
            let missing = || LoadError::new(1, format!("the game needs a function `{name}`"));
            places.insert(name.to_owned(), fields.function(name)?.ok_or_else(missing)?);
        }
        fields.function("setup")?;
        for name in ["leave", "evaluate", "is_settled", "plausibility"] {
            places.extend(fields.function(name)?.map(|place| (name.to_owned(), place)));
        }
        fields.functions("scripts")?;
        places.extend(
            fields.learning()?.into_iter().map(|(name, it)| (format!("learning.{name}"), it)),
        );
        let (questions, texts, bots) =
            (fields.questions()?, fields.texts(pictures)?, fields.bots()?);
        let secrets = match (fields.function("redraw")?, fields.data("secrets")?) {
            (Some(_), _) => Secrets::Redrawn,
            (None, Some(false)) => Secrets::None,
            (None, Some(true) | None) => Secrets::Kept,
        };
        let mut blanks = BTreeMap::<_, BTreeSet<_>>::new();
        for (key, text) in texts.translations.values().flatten() {
            for name in parts::blanks(text) {
                blanks.entry(key.clone()).or_default().insert(name.to_owned());
            }
        }
        places.extend(bots.iter().map(|(name, place)| (format!("bots.{name}"), place.clone())));
        Ok(Self {
            about,
            texts,
            options: fields.options()?,
            questions: questions.keys().cloned().collect(),
            secrets,
            has_takebacks: fields.data("takebacks")?.unwrap_or(false),
            memory_mib: fields.memory()?,
            stand_in: fields.stand_in(bots.keys().map(String::as_str), secrets)?,
            bots: bots.into_keys().collect(),
            has_evaluate: places.contains_key("evaluate"),
            has_is_settled: places.contains_key("is_settled"),
            has_plausibility: places.contains_key("plausibility"),
            has_invariants: !fields.functions("invariants")?.is_empty(),
            has_learning: places.contains_key("learning.layout"),
            blanks,
            places: questions.into_iter().chain(places).collect(),
        })
    }

    /// An error in what a function returned. It has no traceback, so it gets that function's line.
    pub(crate) fn blame(&self, function: &str, message: &str) -> Error {
        let place = self.places.get(function).map_or("", String::as_str);
        Error::runtime(format!("{place}{message}"))
    }

    /// Gives that line to an error of the host's.
    pub(crate) fn place(&self, function: &str, error: Error) -> Error {
        match error {
            Error::RuntimeError(message) => self.blame(function, &message),
            other => other,
        }
    }
}

struct Fields<'a> {
    vm: &'a Vm,
    source: &'a str,
    table: &'a Table,
}

impl Fields<'_> {
    /// A value does not know its line, so this is the first on which its name is given one.
    fn fault(&self, name: &str, cause: impl Into<String>) -> LoadError {
        let is_named = |line: &str| {
            line.split("--").next().unwrap_or(line).match_indices(name).any(|(at, _)| {
                !line[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_')
                    && line[at + name.len()..].trim_start().starts_with(['=', '('])
            })
        };
        LoadError::new(self.source.lines().position(is_named).unwrap_or(0) + 1, cause)
    }

    fn get(&self, name: &str) -> Value {
        self.table.raw_get(name).unwrap_or(Value::Nil)
    }

    fn names(&self) -> BTreeSet<String> {
        let keys = self.table.pairs::<Value, Value>().flatten().map(|(key, _)| match key {
            Value::String(name) => name.to_string_lossy(),
            other => format!("[{}]", other.type_name()),
        });
        keys.collect()
    }

    fn allow_only(&self, what: &str, known: &[&str]) -> Result<(), LoadError> {
        self.names().iter().find(|name| !known.contains(&name.as_str())).map_or(Ok(()), |name| {
            Err(self
                .fault(name, format!("{what} has no field `{name}`; it has {}", known.join(", "))))
        })
    }

    fn data<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, LoadError> {
        let json = to_json(&self.vm.lua, name, &self.get(name));
        let json =
            json.map_err(|error| self.fault(name, LoadError::from(self.vm.report(&error)).cause))?;
        serde_path_to_error::deserialize(as_fields(json)).map_err(|error| {
            let path = error.path().to_string();
            let (path, last) = match path.rsplit('.').next() {
                Some("") | None => (name.to_owned(), name.to_owned()),
                Some(last) => (format!("{name}.{path}"), last.to_owned()),
            };
            self.fault(&last, format!("{path}: {}", in_plain_words(&error.inner().to_string())))
        })
    }

    fn needed<T: DeserializeOwned>(&self, name: &str, is: &str) -> Result<T, LoadError> {
        self.data(name)?.ok_or_else(|| LoadError::new(1, format!("the game needs `{name}`, {is}")))
    }

    /// Where it is, as `FILE:LINE: `.
    fn function(&self, name: &str) -> Result<Option<String>, LoadError> {
        match self.get(name) {
            Value::Nil => Ok(None),
            Value::Function(function) => {
                let info = function.info();
                let (file, line) =
                    (info.short_src.unwrap_or_default(), info.line_defined.unwrap_or(1));
                Ok(Some(format!("{file}:{line}: ")))
            }
            other => {
                Err(self
                    .fault(name, format!("`{name}` must be a function, not {}", other.type_name())))
            }
        }
    }

    /// A table of functions by name, as the place of each.
    fn functions(&self, name: &str) -> Result<BTreeMap<String, String>, LoadError> {
        let misfit = || self.fault(name, format!("`{name}` is a table of functions by name"));
        let table = match self.get(name) {
            Value::Nil => return Ok(BTreeMap::new()),
            Value::Table(table) => table,
            _ => return Err(misfit()),
        };
        let all = Fields { table: &table, ..*self };
        let read = |key: String| Ok((key.clone(), all.function(&key)?.ok_or_else(misfit)?));
        all.names().into_iter().map(read).collect()
    }

    fn learning(&self) -> Result<BTreeMap<String, String>, LoadError> {
        let hooks = self.functions("learning")?;
        let Value::Table(table) = self.get("learning") else { return Ok(hooks) };
        Fields { table: &table, ..*self }.allow_only("`learning`", &LEARNING_FIELDS)?;
        match LEARNING_FIELDS.iter().find(|name| !hooks.contains_key(**name)) {
            Some(name) => {
                Err(self.fault("learning", format!("`learning` needs a function `{name}`")))
            }
            None => Ok(hooks),
        }
    }

    fn bots(&self) -> Result<BTreeMap<String, String>, LoadError> {
        let bots = self.functions("bots")?;
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
        let is_fit = |name: &&String| {
            (1..=NAME_CHARS).contains(&name.len())
                && name.chars().all(is_plain)
                && !BUILT_IN_BOTS.contains(&name.as_str())
        };
        match bots.keys().find(|name| !is_fit(name)) {
            Some(name) => Err(self.fault(
                name,
                format!("a bot's name has 1 to {NAME_CHARS} of a-z, 0-9, - and _, and is not random or search"),
            )),
            None => Ok(bots),
        }
    }

    fn stand_in<'b>(
        &self,
        bots: impl Iterator<Item = &'b str>,
        secrets: Secrets,
    ) -> Result<String, LoadError> {
        let built_in = &BUILT_IN_BOTS[..if secrets.allow_forks() { 2 } else { 1 }];
        let known = Vec::from_iter(bots.chain(built_in.iter().copied()));
        match self.data::<String>("stand_in")? {
            Some(name) if !known.contains(&name.as_str()) => {
                let cause = format!(
                    "the game has no bot `{name}` to stand in; it has {}",
                    known.join(", ")
                );
                Err(self.fault("stand_in", cause))
            }
            name => Ok(name.unwrap_or_else(|| built_in[0].to_owned())),
        }
    }

    fn memory(&self) -> Result<usize, LoadError> {
        let mib = self.data("memory")?.unwrap_or(USUAL_MIB);
        let rule = format!("`memory` is in MiB, from {USUAL_MIB} to {MOST_MIB}");
        (USUAL_MIB..=MOST_MIB)
            .contains(&mib)
            .then_some(mib)
            .ok_or_else(|| self.fault("memory", rule))
    }

    fn seats(&self) -> Result<std::ops::RangeInclusive<u8>, LoadError> {
        let rule =
            format!("a number from 1 to {MAX_SEATS}, or the fewest and the most, as {{ 2, 4 }}");
        let given: Json = self.needed("seats", &rule)?;
        let count = |it: &Json| it.as_u64().and_then(|it| u8::try_from(it).ok());
        let range = match given.as_array().map(Vec::as_slice) {
            Some([fewest, most]) => count(fewest).zip(count(most)),
            _ => count(&given).map(|exactly| (exactly, exactly)),
        };
        let range =
            range.filter(|(fewest, most)| 1 <= *fewest && fewest <= most && *most <= MAX_SEATS);
        range
            .map(|(fewest, most)| fewest..=most)
            .ok_or_else(|| self.fault("seats", format!("`seats` is {rule}")))
    }

    fn options(&self) -> Result<Options, LoadError> {
        let declared: BTreeMap<String, Declared> = self.data("options")?.unwrap_or_default();
        match declared.iter().find_map(|(name, option)| Some((name, option.fault()?))) {
            Some((name, fault)) => Err(self.fault(name, format!("options.{name}: {fault}"))),
            None => Ok(Options(declared)),
        }
    }

    fn texts(&self, pictures: BTreeMap<String, String>) -> Result<Texts, LoadError> {
        let mut texts = Texts::default();
        texts.rules = self.data("rules")?;
        texts.translations = self.data("translations")?.unwrap_or_default();
        texts.tagline = self.line("tagline", Texts::TAGLINE_CHARS)?;
        texts.icon = self.picture("icon", &pictures)?;
        texts.cover = self.picture("cover", &pictures)?;
        texts.pictures = pictures;
        Ok(texts)
    }

    fn line(&self, name: &str, most_chars: usize) -> Result<Option<String>, LoadError> {
        let is_fit = |text: &str| {
            (1..=most_chars).contains(&text.trim().chars().count())
                && !text.contains(char::is_control)
        };
        match self.data::<String>(name)? {
            Some(text) if !is_fit(&text) => {
                Err(self
                    .fault(name, format!("a {name} has 1 to {most_chars} characters, on one line")))
            }
            text => Ok(text),
        }
    }

    /// The name under which the folder keeps it.
    fn picture(
        &self,
        field: &str,
        pictures: &BTreeMap<String, String>,
    ) -> Result<Option<String>, LoadError> {
        match self.data::<String>(field)?.map(|path| path.to_ascii_lowercase()) {
            Some(name) if !pictures.contains_key(&name) => {
                Err(self
                    .fault(field, format!("{field}: the game's folder has no picture {name:?}")))
            }
            name => Ok(name),
        }
    }

    /// Each one's kind and place.
    fn questions(&self) -> Result<BTreeMap<String, String>, LoadError> {
        let table = match self.get("questions") {
            Value::Nil => return Ok(BTreeMap::new()),
            Value::Table(table) => table,
            _ => return Err(self.fault("questions", "`questions` is a table of questions by kind")),
        };
        let all = Fields { table: &table, ..*self };
        let read = |kind: String| {
            let place = if let Value::Table(table) = &all.get(&kind) {
                let question = Fields { table, ..*self };
                question.allow_only("a question", &QUESTION_FIELDS)?;
                QUESTION_FIELDS.iter().try_for_each(|name| question.function(name).map(drop))?;
                question.function("choices")?.or(question.function("forms")?)
            } else {
                all.function(&kind)?
            };
            let missing =
                || self.fault(&kind, format!("the question `{kind}` needs `choices` or `forms`"));
            Ok((kind.clone(), place.ok_or_else(missing)?))
        };
        all.names().into_iter().map(read).collect()
    }
}

/// Lua's empty table is written as a list. In a description it stands where fields would.
fn as_fields(json: Json) -> Json {
    match json {
        Json::Array(items) if items.is_empty() => Json::Object(serde_json::Map::new()),
        Json::Object(fields) => fields.into_iter().map(|(key, it)| (key, as_fields(it))).collect(),
        other => other,
    }
}
