//! Reading and rewriting Lua text. All of it takes text that Lua has already compiled.

pub(crate) mod guard;
pub(crate) mod power;
pub(crate) mod tokens;

/// `source` with each text put in at its place. Those of one place keep their order.
fn insert(source: &str, mut insertions: Vec<(usize, String)>) -> String {
    insertions.sort_by_key(|(place, _)| *place);
    let (mut result, mut copied) = (String::new(), 0);
    for (place, text) in &insertions {
        result.extend([&source[copied..*place], text]);
        copied = *place;
    }
    result + &source[copied..]
}
