//! Whether a board's text has scripts in it, told without running any, and what they may say.

use toml::de::{DeTable, DeValue};

use super::{parse, tidy};

/// Whether any table has the key `script`, in any spelling that a reader would forgive. A text that
/// is not TOML has none, and no reader accepts it.
pub fn carries_scripts(text: &str) -> bool {
    parse(text).is_ok_and(|root| in_table(root.get_ref()))
}

/// Trims a text that a script has made, or says why it is unfit for a page or a log.
pub(crate) fn fit_to_show<'a>(what: &str, text: &'a str, most: usize) -> Result<&'a str, String> {
    let text = text.trim();
    tidy::check_fit(what, text, most, 0..0).map_or(Ok(text), |(_, cause)| Err(cause.text))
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
