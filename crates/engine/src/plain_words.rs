//! Serde's complaints, for people who have never heard of Rust's types.

/// Rewords what serde says of JSON, TOML or a query that has the wrong shape.
pub fn in_plain_words(message: &str) -> String {
    let Some((found, rest)) = message.rsplit_once(", expected ") else {
        return message.to_owned();
    };
    let (expected, place) = rest.split_at(rest.find(" at line ").unwrap_or(rest.len()));
    let is_table = ["a map", "struct ", "internally tagged enum "];
    let expected = match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 4294967295",
        "u64" | "usize" => "a whole number from 0",
        "a nonzero u32" => "a whole number from 1 to 4294967295",
        "i8" | "i16" | "i32" | "i64" => "a whole number",
        "f32" | "f64" => "a number",
        "a sequence" => "a list",
        "a boolean" => "true or false",
        "variant identifier" => "a word",
        _ if is_table.iter().any(|start| expected.starts_with(start)) => "a table",
        _ => expected,
    };
    format!("{}, expected {expected}{place}", found.replacen("unknown variant", "unknown word", 1))
}
