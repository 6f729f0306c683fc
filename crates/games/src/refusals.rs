//! Refusals from a game's own enum of them.

use std::fmt::Display;

use rondel_engine::Refusal;
use serde::Serialize;
use serde_json::Value;

/// `Ok` if `holds`.
pub(crate) fn require<Illegal>(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// `illegal` is a variant that is tagged with `key`, and whose fields are the parameters.
pub(crate) fn keyed(illegal: &(impl Display + Serialize)) -> Refusal {
    let Value::Object(mut params) = serde_json::json!(illegal) else {
        unreachable!("a tagged enum is an object")
    };
    let key = params.remove("key").and_then(|key| key.as_str().map(str::to_owned));
    let refusal = Refusal::new(key.expect("the tag is a string"), illegal.to_string());
    params.into_iter().fold(refusal, |refusal, (name, value)| refusal.with(name, value))
}

/// Refuses an option that is out of its range.
pub(crate) fn check_option(option: &str, value: i64, min: i64, max: i64) -> Result<(), Refusal> {
    if (min..=max).contains(&value) {
        return Ok(());
    }
    let message = format!("options: {option} must be {min} to {max}, not {value}");
    let refusal = Refusal::new("option_out_of_range", message).with("option", option);
    Err(refusal.with("min", min).with("max", max))
}
