//! Reading JSON that was written as Lua.

use anyhow::ensure;
use serde_json::Value;

/// Lua has false for a gap in a list, and cannot tell an empty table from an empty list.
pub(super) fn is_absent(value: &Value) -> bool {
    value.is_null() || *value == false || value.as_array().is_some_and(Vec::is_empty)
}

/// What a list has, without its gaps.
pub(super) fn present(value: &Value) -> impl Iterator<Item = &Value> {
    list(value).iter().filter(|it| !is_absent(it))
}

pub(super) fn expect_list(what: &str, value: &Value) -> anyhow::Result<()> {
    ensure!(
        value.is_array() || is_absent(value),
        "{what} must be a list, numbered from 1 with no names in it"
    );
    Ok(())
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn string(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A string or a number, which name the same thing if they are written alike.
pub(super) fn name(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_number().map(ToString::to_string))
}
