//! Finding every mistake of a file, and naming the table or key of each.

use std::collections::HashMap;
use std::ops::Range;

use rondel_engine::pacing::offer_pause;
use rondel_engine::review::{Cause, Remark, Review};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Document, Mistake, Spelling, line_at, namesakes, tidy};

/// Each one costs another reading of the whole file.
const MOST_STAND_INS: usize = 16;
const LISTS_OF_TABLES: [&str; 6] = ["cards", "characters", "decks", "groups", "squares", "streets"];

/// A file that is being looked through.
pub(crate) struct Examination<'a> {
    pub document: Document<'a>,
    /// Where each line after the first begins.
    line_starts: Vec<usize>,
    paths: HashMap<Range<usize>, String>,
    review: Review,
}

/// `examine` adds the game's own mistakes, and returns nothing if the file lacks the format's shape.
pub(crate) fn review(
    text: &str,
    (game, ids): (&str, Spelling),
    examine: fn(&mut Examination<'_>) -> Option<()>,
) -> Review {
    let mut unfit = Vec::new();
    let document = match Document::parse_noting(text, game, ids, &mut unfit) {
        Ok(document) => document,
        Err((place, cause)) => {
            let remark = Remark { line: line_at(text, place.start), path: String::new(), cause };
            return Review { mistakes: vec![remark], ..Review::default() };
        }
    };
    offer_pause();
    let mut paths = HashMap::new();
    index_table(document.root.get_ref(), "", &mut paths);
    let line_starts = text.match_indices('\n').map(|(place, _)| place + 1).collect();
    // A key that is given twice has lost one of its values.
    let is_whole = unfit.iter().all(|(_, cause)| cause.key != tidy::GIVEN_TWICE);
    let json = json_of_table(document.root.get_ref());
    let mut examination = Examination { document, line_starts, paths, review: Review::default() };
    unfit.into_iter().for_each(|mistake| examination.note(mistake));
    let has_shape = examination.survey(&json, "") && examine(&mut examination).is_some();
    offer_pause();
    let warnings = namesakes::find(&examination.document).into_iter();
    examination.review.warnings = warnings.map(|it| examination.remark(it)).collect();
    examination.review.mistakes.sort_by_key(|it| it.line);
    Review { document: (is_whole && has_shape).then_some(json), ..examination.review }
}

impl Examination<'_> {
    pub(crate) fn note(&mut self, mistake: Mistake) {
        self.review.mistakes.push(self.remark(mistake));
    }

    pub(crate) fn note_at(&mut self, path: String, cause: Cause) {
        let line = self.line(&self.document.place(&path));
        self.review.mistakes.push(Remark { line, path, cause });
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.review.mistakes.is_empty()
    }

    pub(crate) fn set_landing_odds(&mut self, odds: Vec<f64>) {
        self.review.landing_odds = Some(odds);
    }

    /// Serde stops at a number that is too large for its field. Each such number is noted, and a 1
    /// stands in for it, so that the rest of the file is still looked at.
    pub(crate) fn read<T: DeserializeOwned>(&mut self) -> Option<T> {
        let mut stand_ins = 0;
        loop {
            offer_pause();
            let (place, cause) = match self.document.deserialize() {
                Ok(read) => return Some(read),
                Err(mistake) => mistake,
            };
            let is_small_number = cause.text.ends_with("a whole number from 0 to 255");
            let path = self.paths.get(&place).filter(|_| is_small_number);
            let value = path.and_then(|path| value_at(self.document.root.get_mut(), path));
            let Some(value) = value.filter(|it| it.is_integer() && stand_ins < MOST_STAND_INS)
            else {
                self.note((place, cause));
                return None;
            };
            *value = DeValue::parse("1").expect("1 is TOML").into_inner();
            stand_ins += 1;
            self.note((place, Cause::keyed("out_of_range", cause.text).within(0..=u8::MAX)));
        }
    }

    /// Notes where the scripts are. Returns false if a list stands for a table or a table for a word.
    /// Serde takes both, and so could find a script that has no key.
    fn survey(&mut self, table: &Value, prefix: &str) -> bool {
        let mut has_shape = true;
        for (key, value) in table.as_object().into_iter().flatten() {
            let path = format!("{prefix}{key}");
            let tables = match (key.as_str(), value) {
                ("script", _) => {
                    self.review.scripts.push((self.line(&self.document.place(&path)), path));
                    continue;
                }
                ("kind" | "effect", Value::Object(_)) => {
                    self.note_at(path, Cause::keyed("shape", "this is a table, expected a word"));
                    has_shape = false;
                    continue;
                }
                ("rules", _) => vec![(path, value)],
                (key, Value::Array(items)) if LISTS_OF_TABLES.contains(&key) => {
                    (0..).zip(items).map(|(index, it)| (format!("{path}.{index}"), it)).collect()
                }
                _ => continue,
            };
            for (path, table) in tables {
                has_shape &= self.survey(table, &format!("{path}.")) && !table.is_array();
                if table.is_array() {
                    self.note_at(path, Cause::keyed("shape", "this is a list, expected a table"));
                }
            }
        }
        has_shape
    }

    fn remark(&self, (place, cause): Mistake) -> Remark {
        let path = self.paths.get(&place).cloned().unwrap_or_default();
        Remark { line: self.line(&place), path, cause }
    }

    fn line(&self, place: &Range<usize>) -> usize {
        self.line_starts.partition_point(|start| *start <= place.start) + 1
    }
}

fn value_at<'a, 'b>(root: &'a mut DeTable<'b>, path: &str) -> Option<&'a mut DeValue<'b>> {
    let mut steps = path.split('.');
    let first = root.get_mut(steps.next()?)?.get_mut();
    steps.try_fold(first, |value, step| match value {
        DeValue::Table(table) => Some(table.get_mut(step)?.get_mut()),
        DeValue::Array(items) => Some(items.get_mut(step.parse::<usize>().ok()?)?.get_mut()),
        _ => None,
    })
}

fn index_table(table: &DeTable<'_>, prefix: &str, paths: &mut HashMap<Range<usize>, String>) {
    for (key, value) in table {
        let path = format!("{prefix}{}", key.get_ref());
        paths.insert(key.span(), path.clone());
        index_value(value, path, paths);
    }
}

fn index_value(
    value: &Spanned<DeValue<'_>>,
    path: String,
    paths: &mut HashMap<Range<usize>, String>,
) {
    // No format nests further, and the paths of a deep file would be many times its size.
    const LONGEST_PATH: usize = 100;
    if path.len() > LONGEST_PATH {
        return;
    }
    paths.insert(value.span(), path.clone());
    match value.get_ref() {
        DeValue::Table(table) => index_table(table, &format!("{path}."), paths),
        DeValue::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                index_value(item, format!("{path}.{index}"), paths);
            }
        }
        _ => {}
    }
}

fn json_of_table(table: &DeTable<'_>) -> Value {
    table.iter().map(|(key, value)| (key.get_ref().to_string(), json_of(value.get_ref()))).collect()
}

/// No format has fractions or dates, so those are null.
fn json_of(value: &DeValue<'_>) -> Value {
    match value {
        DeValue::String(text) => json!(text),
        DeValue::Integer(whole) => json!(i64::from_str_radix(whole.as_str(), whole.radix()).ok()),
        DeValue::Boolean(truth) => json!(truth),
        DeValue::Array(items) => items.iter().map(|item| json_of(item.get_ref())).collect(),
        DeValue::Table(table) => json_of_table(table),
        DeValue::Float(_) | DeValue::Datetime(_) => Value::Null,
    }
}
