//! From a file's bytes to its text.

use std::io::Read;
use std::path::Path;

use rondel_games::board_file::line_at;

use super::Problem;

/// `noun` says what the file holds.
pub(super) fn read_bytes(path: &Path, noun: &str, max_bytes: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| Problem::with(path, format!("cannot read it: {error}")))?;
    if bytes.len() > max_bytes {
        let cause = format!("a {noun} file has at most {} KiB", max_bytes / 1024);
        return Err(Problem::at(path, 1, cause));
    }
    Ok(bytes)
}

/// Whichever way a file was saved, its text is the same, and so is its hash.
pub fn read_text(path: &Path, noun: &str, max_bytes: usize) -> Result<String, Problem> {
    let bytes = read_bytes(path, noun, max_bytes)?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find(|c| c == '\0' || (is_damaged && c == char::REPLACEMENT_CHARACTER)) {
        Some(place) => {
            let cause = "this is not UTF-8 text; save the file as UTF-8";
            Err(Problem::at(path, line_at(&text, place), cause))
        }
        None => Ok(text),
    }
}
