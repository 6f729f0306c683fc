//! What people type.

use std::ops::RangeInclusive;

use rondel_protocol::Code;

use crate::errors::{Result, check_range};
use crate::limits::NAME_CHARS;

/// Trims a name or a line of chat. Either is shown beside other text, so it may not break the line
/// or turn its direction. `what` also begins the keys of the refusals.
pub fn one_line<'a>(what: &str, text: &'a str, chars: RangeInclusive<usize>) -> Result<&'a str> {
    let (text, max) = (text.trim(), *chars.end());
    let length = check_range(&format!("{what}: the length"), text.chars().count(), chars);
    length.map_err(|error| error.keyed(format!("{what}_length")).with("max", max))?;
    let steers = |c: char| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    match text.chars().find(|c| c.is_control() || steers(*c)) {
        None => Ok(text),
        Some(c) => {
            let message =
                format!("{what}: the control character U+{:04X} is not allowed", c as u32);
            Err(Code::BadRequest.because(message).keyed(format!("{what}_control")))
        }
    }
}

pub fn check_name(name: &str) -> Result<String> {
    one_line("name", name, NAME_CHARS).map(str::to_owned)
}
