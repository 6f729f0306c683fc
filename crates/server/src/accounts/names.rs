//! Accounts' names, which must be told apart at a glance.

use rondel_protocol::{Code, Error};
use rondel_referee::text::check_name;
use rondel_store::DELETED_NAME;
use unicode_normalization::UnicodeNormalization;

use crate::errors::Result;

/// A name's letters and digits, without case, accents or width. No two accounts have the same.
/// Keys are stored, so a change here needs a migration.
pub(crate) fn name_key(name: &str) -> String {
    // These two count as letters, but show nothing.
    let is_filler = |c: &char| matches!(c, '\u{115f}' | '\u{1160}');
    // Upper case first, since some letters have two lower cases.
    let folded = name.nfkd().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    folded.filter(|c| c.is_alphanumeric() && !is_filler(c)).collect()
}

/// The name as it is shown, and its key.
pub(crate) fn check_account_name(name: &str) -> Result<(String, String)> {
    let name = check_name(name)?.split_whitespace().collect::<Vec<_>>().join(" ");
    let key = name_key(&name);
    if key.is_empty() {
        let message = "name: an account's name needs a letter or a digit";
        return Err(Code::BadRequest.because(message).keyed("name_plain"));
    }
    if key == name_key(DELETED_NAME) {
        return Err(name_taken());
    }
    Ok((name, key))
}

pub(crate) fn name_taken() -> Error {
    Code::NameTaken.because("an account has that name, or one too like it").keyed("name_taken")
}
