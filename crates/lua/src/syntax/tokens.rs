//! Lua text as tokens.

pub(crate) const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in",
    "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];
const LONG_SYMBOLS: [&str; 10] = ["...", "..", "::", "==", "~=", "<=", ">=", "<<", ">>", "//"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Name,
    Number,
    String,
    /// A keyword or a symbol.
    Mark,
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

/// Leaves out spaces and comments.
pub(crate) fn of(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while start < source.len() {
        let (kind, length) = first(&source.as_bytes()[start..]);
        let text = &source[start..start + length];
        tokens.extend(kind.map(|kind| Token { kind, text, start }));
        start += length;
    }
    tokens
}

/// The token with which `text` begins, and its length.
fn first(text: &[u8]) -> (Option<Kind>, usize) {
    let until =
        |ends: &dyn Fn(usize) -> bool| (1..text.len()).find(|at| ends(*at)).unwrap_or(text.len());
    let is_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    match text {
        [b' ' | b'\t'..=b'\r', ..] => (None, 1),
        [b'-', b'-', rest @ ..] => {
            let line = || until(&|at| matches!(text[at], b'\n' | b'\r'));
            (None, long_bracket(rest).map_or_else(line, |length| length + 2))
        }
        [quote @ (b'"' | b'\''), ..] => {
            let mut at = 1;
            while text.get(at).is_some_and(|byte| byte != quote) {
                at += if text[at] == b'\\' { 2 } else { 1 };
            }
            (Some(Kind::String), at + 1)
        }
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
            let exponent = if matches!(text, [b'0', b'x' | b'X', ..]) { b'p' } else { b'e' };
            let is_sign = |at: usize| {
                matches!(text[at], b'+' | b'-') && text[at - 1].to_ascii_lowercase() == exponent
            };
            let is_part = |at: usize| is_word(text[at]) || text[at] == b'.' || is_sign(at);
            (Some(Kind::Number), until(&|at| !is_part(at)))
        }
        [first, ..] if is_word(*first) => {
            let length = until(&|at| !is_word(text[at]));
            let is_keyword = KEYWORDS.iter().any(|word| word.as_bytes() == &text[..length]);
            (Some(if is_keyword { Kind::Mark } else { Kind::Name }), length)
        }
        _ => match long_bracket(text) {
            Some(length) => (Some(Kind::String), length),
            None => {
                let long = LONG_SYMBOLS.iter().find(|it| text.starts_with(it.as_bytes()));
                (Some(Kind::Mark), long.map_or(1, |it| it.len()))
            }
        },
    }
}

/// The length of the `[[…]]` or `[==[…]==]` with which `text` begins.
fn long_bracket(text: &[u8]) -> Option<usize> {
    let level = text.strip_prefix(b"[")?.iter().take_while(|byte| **byte == b'=').count();
    let body = text[1 + level..].strip_prefix(b"[")?;
    let end = [b"]", &text[1..1 + level], b"]"].concat();
    Some(body.windows(end.len()).position(|it| it == end)? + 2 * end.len())
}
