//! Showing text that other people wrote.

/// The text on one line, with nothing that could steer a terminal or turn what follows it around.
pub(crate) fn printable(text: &str) -> String {
    let steers = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| c.is_control() || steers(c), "\u{fffd}")
}

/// The same for a text of several lines, such as an error with a Lua file's traceback.
pub(crate) fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.lines().map(|line| printable(&line.replace('\t', "  ")))).join("\n")
}
