//! Join codes, which are said aloud and typed on any keyboard. Only their hashes are kept.

use rondel_model::Digest;
use unicode_normalization::UnicodeNormalization;

use crate::sha256;

/// The same for codes that differ only in letter case, width or spacing. Hashes are stored, so a
/// change here must leave `accepts` able to match the old ones.
pub fn hash(code: &str) -> Digest {
    // Upper case first, since some letters have two lower cases.
    let folded = code.nfkd().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    sha256(String::from_iter(folded.filter(|c| !c.is_whitespace())))
}

/// A table that 0.1.0 stored, and its rematches, have the hash of the code exactly as it was typed.
pub(crate) fn accepts(stored: Digest, given: &str) -> bool {
    stored == hash(given) || stored == sha256(given)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_width_and_spacing_do_not_count() {
        let stored = hash("Low Tide 42");
        for given in ["low tide 42", "LOWTIDE42", " ｌｏｗ　Tide ４２ "] {
            assert!(accepts(stored, given), "{given}");
        }
        for given in ["low tide 43", "low-tide 42", ""] {
            assert!(!accepts(stored, given), "{given}");
        }
    }

    #[test]
    fn a_code_that_was_stored_as_typed_still_works() {
        assert!(accepts(sha256("Low Tide"), "Low Tide"));
        assert!(accepts(sha256("moss42"), "Moss４２"));
    }
}
