//! Whether a board's text has scripts in it, told without running any.

use toml::de::{DeTable, DeValue};

use super::{parse, tidy};

/// Whether any table has the key `script`, in any spelling that a reader would forgive. A text that
/// is not TOML has none, and no reader accepts it.
pub fn carries_scripts(text: &str) -> bool {
    parse(text).is_ok_and(|root| in_table(root.get_ref()))
}

fn in_table(table: &DeTable<'_>) -> bool {
    table.iter().any(|(key, value)| match tidy::word(key.get_ref()).as_str() {
        "script" => true,
        // Its keys are languages, and its values are names.
        "translations" => false,
        _ => in_value(value.get_ref()),
    })
}

fn in_value(value: &DeValue<'_>) -> bool {
    match value {
        DeValue::Table(table) => in_table(table),
        DeValue::Array(items) => items.iter().any(|item| in_value(item.get_ref())),
        _ => false,
    }
}
