//! Ways to spoil a JSON value, most of them mild enough to get past a parser's first checks.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

/// The edges of the integer types, and numbers that fit none.
pub(super) const NUMBERS: [&str; 17] = [
    "-1",
    "0",
    "1",
    "255",
    "256",
    "65535",
    "1000000",
    "2147483648",
    "4294967295",
    "4294967296",
    "9223372036854775807",
    "-9223372036854775808",
    "18446744073709551615",
    "340282366920938463463374607431768211456",
    "0.5",
    "-0",
    "1e999",
];

/// PostgreSQL refuses a NUL. The others upset trimming, folding, slicing or quoting.
pub(super) const TEXTS: [&str; 12] = [
    "\0",
    " ",
    "\r\n",
    "\u{202e}",
    "\u{feff}",
    "\u{ffff}",
    "\u{10ffff}",
    "İẞﬃ",
    "e\u{301}\u{200d}🎲",
    "'\"\\",
    "%_$1",
    "<b>{0}",
];

/// `share` in 256 of the configured number of cases.
pub(super) fn draw<S: Strategy>(strategy: S, share: u32) -> Vec<S::Value> {
    let mut config = Config::default();
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    let (count, mut runner) = (config.cases * share / 256, TestRunner::new(config));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// Texts that differ from `sample` by one to three edits.
pub(super) fn spoiled(sample: &Value, share: u32) -> Vec<String> {
    let edits = prop::collection::vec((any::<Index>(), any::<Index>(), edit()), 3);
    let count = prop_oneof![4 => Just(1), 1 => Just(2), 1 => Just(3)];
    let cut = prop::option::weighted(0.03, any::<Index>());
    // So that samples of one shape do not all get the same edits.
    let salt = sample.to_string().bytes().map(usize::from).sum::<usize>();
    let spoil = |(edits, count, cut): (Vec<(Index, Index, Edit)>, usize, Option<Index>)| {
        let mut value = sample.clone();
        for (place, other, edit) in edits.into_iter().take(count) {
            let places = places(&value);
            let other = value.pointer(other.get::<String>(&places)).unwrap().clone();
            edit.make(
                &mut value,
                &places[(place.index(places.len()) + salt) % places.len()],
                other,
            );
        }
        let mut text = write(&value);
        text.truncate(
            cut.map_or(text.len(), |cut| text.floor_char_boundary(cut.index(text.len()))),
        );
        text
    };
    draw((edits, count, cut), share).into_iter().map(spoil).collect()
}

/// Those, and what must not be left to chance: a NUL in each string, and each number at extremes.
pub(super) fn spoiled_thoroughly(sample: &Value, share: u32) -> Vec<String> {
    let mut texts = spoiled(sample, share);
    for place in places(sample) {
        let values = match sample.pointer(&place).unwrap() {
            Value::String(text) => vec![json!(format!("{text}\0x"))],
            Value::Number(_) => vec![json!(u8::MAX), json!(u32::MAX), json!(i64::MAX)],
            _ => Vec::new(),
        };
        for value in values {
            let mut changed = sample.clone();
            *changed.pointer_mut(&place).unwrap() = value;
            texts.push(changed.to_string());
        }
    }
    texts
}

/// `serde_json` reads the string under this key as JSON of its own, with a fresh limit of depth.
pub(super) fn nested_in_strings(layers: usize) -> String {
    (0..layers).fold("0".to_owned(), |inner, _| {
        let inner = inner.replace('\\', "\\u005c").replace('"', "\\u0022");
        let (open, close) = ("[".repeat(120), "]".repeat(120));
        format!(r#"{open}{{"$serde_json::private::RawValue":"{inner}"}}{close}"#)
    })
}

#[derive(Clone, Debug)]
enum Edit {
    /// Keeps the type: changes a number or a truth, adds to a string, or repeats an item.
    Bend {
        by: i64,
        extreme: Option<&'static str>,
        text: String,
    },
    Replace(Value),
    /// With another part of the same sample.
    Transplant,
    Remove,
    /// A field or an item.
    Add(String, Value),
    /// Writes a field twice.
    Double,
    Nest(usize),
}

fn edit() -> impl Strategy<Value = Edit> {
    let bend = (-6..7i64, prop::option::of(select(&NUMBERS)), text());
    prop_oneof![
        8 => bend.prop_map(|(by, extreme, text)| Edit::Bend { by, extreme, text }),
        4 => junk().prop_map(Edit::Replace),
        2 => Just(Edit::Transplant),
        2 => Just(Edit::Remove),
        2 => (text(), junk()).prop_map(|(key, value)| Edit::Add(key, value)),
        1 => Just(Edit::Double),
        1 => select(&[1, 120, 200, 20_000]).prop_map(Edit::Nest),
    ]
}

fn text() -> impl Strategy<Value = String> {
    let repeated = (select(&TEXTS), select(&[1, 1, 1, 30, 600]));
    prop_oneof![3 => repeated.prop_map(|(text, times)| text.repeat(times)), 1 => ".{0,8}"]
}

fn junk() -> impl Strategy<Value = Value> {
    let empties = vec![json!(null), json!(true), json!(""), json!([]), json!({})];
    prop_oneof![
        4 => select(empties),
        3 => select(&NUMBERS).prop_map(verbatim),
        2 => text().prop_map(Value::from),
        1 => select(&[r#""\ud800""#, r#""\x""#, "NaN", "[1,]"]).prop_map(verbatim),
        1 => Just(verbatim(&nested_in_strings(2))),
    ]
}

impl Edit {
    fn make(self, whole: &mut Value, place: &str, other: Value) {
        let (parent, key) = place.rsplit_once('/').unwrap_or_default();
        let old = whole.pointer(place).unwrap().clone();
        match (self, whole.pointer_mut(parent).unwrap()) {
            (Self::Remove, Value::Object(fields)) => _ = fields.remove(key),
            (Self::Remove, Value::Array(items)) if !key.is_empty() => {
                _ = items.remove(key.parse().unwrap())
            }
            (Self::Add(key, value), Value::Object(fields)) => _ = fields.insert(key, value),
            (Self::Add(_, value), Value::Array(items)) => items.push(value),
            (edit, _) => *whole.pointer_mut(place).unwrap() = edit.instead_of(old, key, other),
        }
    }

    fn instead_of(self, old: Value, key: &str, other: Value) -> Value {
        match (self, old) {
            (Self::Bend { extreme: Some(number), .. }, Value::Number(_)) => verbatim(number),
            (Self::Bend { by, .. }, Value::Number(old)) => {
                json!(old.as_i64().unwrap_or(0).wrapping_add(by))
            }
            (Self::Bend { .. }, Value::Bool(old)) => json!(!old),
            (Self::Bend { by, text, .. }, Value::String(old)) if !old.starts_with(MARK) => {
                json!(if by < 0 { text + &old } else { old + &text })
            }
            (Self::Bend { by, .. }, Value::Array(items)) => {
                let count = items.len().saturating_add_signed(by as isize);
                items.into_iter().cycle().take(count).collect()
            }
            (Self::Replace(value), _) => value,
            (Self::Double, old) => verbatim(&format!("{0},{1}:{0}", write(&old), json!(key))),
            (Self::Nest(depth), old) => {
                verbatim(&["[".repeat(depth), write(&old), "]".repeat(depth)].concat())
            }
            _ => other,
        }
    }
}

/// Pointers to every part, but of a long list only to some of its items.
fn places(value: &Value) -> Vec<String> {
    let parts: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, part)| (key.clone(), part)).collect(),
        Value::Array(items) => {
            let some = items.iter().enumerate().step_by(items.len() / 8 + 1);
            some.map(|(nth, item)| (nth.to_string(), item)).collect()
        }
        _ => Vec::new(),
    };
    let nameable = parts.into_iter().filter(|(key, _)| !key.contains(['/', '~']));
    let below = nameable
        .flat_map(|(key, part)| places(part).into_iter().map(move |rest| format!("/{key}{rest}")));
    below.chain([String::new()]).collect()
}

const MARK: &str = "verbatim:";

/// Stands for text that no `Value` can hold, until [`write`] puts it in.
fn verbatim(text: &str) -> Value {
    json!(format!("{MARK}{}", hex::encode(text)))
}

fn write(value: &Value) -> String {
    let (text, mark) = (value.to_string(), format!("\"{MARK}"));
    let mut pieces = text.split(&mark);
    let start = pieces.next().unwrap().to_owned();
    pieces.fold(start, |done, piece| {
        let (digits, rest) = piece.split_once('"').unwrap();
        done + str::from_utf8(&hex::decode(digits).unwrap()).unwrap() + rest
    })
}
