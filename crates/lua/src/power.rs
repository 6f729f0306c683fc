//! Makes `^` give the same result on every machine.
//!
//! Lua leaves it to the system's `pow`, whose last bit differs between systems, and a number has no
//! metamethod for it. So `a ^ b` is compiled as `BASE(a) ^ b`, where `BASE` wraps a number in a table
//! that has one.

use mlua::{Function, Lua, Result};

/// The name of a local of the file. Its value is what [`base`] returns.
pub(crate) const BASE: &str = "__base_of_power";

const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in",
    "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];

pub(crate) fn base(lua: &Lua, prelude: Function) -> Result<Function> {
    prelude.call(lua.create_function(|_, (base, exponent)| Ok(libm::pow(base, exponent)))?)
}

/// The file with each base wrapped, on the same lines, or nothing if it has no `^`. It must be
/// valid Lua.
///
/// A base is a run of names, literals, dots and brackets. What comes before one is always an
/// operator, a keyword or a separator, so no more of the grammar is needed.
pub(crate) fn wrap_bases(source: &str) -> Option<String> {
    let (mut insertions, mut outer_runs, mut run) = (Vec::new(), Vec::new(), None);
    let mut at = 0;
    while at < source.len() {
        let (token, length) = token(&source.as_bytes()[at..]);
        match token {
            Token::Space => {}
            Token::Operand => run = run.or(Some(at)),
            Token::Open => outer_runs.push(run.take().or(Some(at))),
            Token::Close => run = outer_runs.pop().flatten(),
            Token::Power => insertions.extend(
                run.take()
                    .into_iter()
                    .flat_map(|run| [(run, format!(" {BASE}(")), (at, ")".into())]),
            ),
            Token::Other => run = None,
        }
        at += length;
    }
    insertions.sort();
    let (mut wrapped, mut copied) = (String::new(), 0);
    for (place, text) in &insertions {
        wrapped.extend([&source[copied..*place], text]);
        copied = *place;
    }
    (!insertions.is_empty()).then(|| wrapped + &source[copied..])
}

enum Token {
    Space,
    Operand,
    Open,
    Close,
    Power,
    Other,
}

/// The token with which `text` begins, and its length.
fn token(text: &[u8]) -> (Token, usize) {
    let until =
        |ends: &dyn Fn(usize) -> bool| (1..text.len()).find(|at| ends(*at)).unwrap_or(text.len());
    let is_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    match text {
        [b'-', b'-', rest @ ..] => {
            let line = || until(&|at| matches!(text[at], b'\n' | b'\r'));
            (Token::Space, long_bracket(rest).map_or_else(line, |length| length + 2))
        }
        [quote @ (b'"' | b'\''), ..] => {
            let mut at = 1;
            while text.get(at).is_some_and(|byte| byte != quote) {
                at += if text[at] == b'\\' { 2 } else { 1 };
            }
            (Token::Operand, at + 1)
        }
        [b'0'..=b'9', rest @ ..] => {
            let exponent = if matches!(rest, [b'x' | b'X', ..]) { b'p' } else { b'e' };
            let is_sign = |at: usize| {
                matches!(text[at], b'+' | b'-') && text[at - 1].to_ascii_lowercase() == exponent
            };
            (Token::Operand, until(&|at| !(is_word(text[at]) || text[at] == b'.' || is_sign(at))))
        }
        [first, ..] if is_word(*first) => {
            let length = until(&|at| !is_word(text[at]));
            let is_keyword = KEYWORDS.iter().any(|word| word.as_bytes() == &text[..length]);
            (if is_keyword { Token::Other } else { Token::Operand }, length)
        }
        [b'.', b'.', b'.', ..] => (Token::Operand, 3),
        [b'.', b'.', ..] => (Token::Other, 2),
        [b'.' | b':', ..] => (Token::Operand, 1),
        [b'(' | b'{' | b'[', ..] => {
            long_bracket(text).map_or((Token::Open, 1), |it| (Token::Operand, it))
        }
        [b')' | b'}' | b']', ..] => (Token::Close, 1),
        [b'^', ..] => (Token::Power, 1),
        [b' ' | b'\t'..=b'\r', ..] => (Token::Space, 1),
        _ => (Token::Other, 1),
    }
}

/// The length of the `[[…]]` or `[==[…]==]` with which `text` begins.
fn long_bracket(text: &[u8]) -> Option<usize> {
    let level = text.strip_prefix(b"[")?.iter().take_while(|byte| **byte == b'=').count();
    let body = text[1 + level..].strip_prefix(b"[")?;
    let end = [b"]", &text[1..1 + level], b"]"].concat();
    Some(body.windows(end.len()).position(|it| it == end)? + 2 * end.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_base_is_wrapped_and_nothing_else() {
        let wrapped = |text| wrap_bases(text).map(|it| it.replace(&format!(" {BASE}"), "B"));
        for (source, expected) in [
            ("x = -a^b^-c", "x = -B(a)^B(b)^-c"),
            ("return(a+b)^2", "returnB((a+b))^2"),
            ("f(1, t.u:v'^'[i^2]{} ^ 2)", "f(1, B(t.u:v'^'[B(i)^2]{} )^ 2)"),
            ("x = 1e-3^2 + 0xe-1^2 .. y^.5", "x = B(1e-3)^2 + 0xe-B(1)^2 .. B(y)^.5"),
            ("x = a --[=[ ]] ^ ]=] ^ 2 -- b^2", "x = B(a --[=[ ]] ^ ]=] )^ 2 -- b^2"),
            ("x = '\\'^' .. [[é^]] .. ... ^ 2", "x = '\\'^' .. [[é^]] .. B(... )^ 2"),
        ] {
            assert_eq!(wrapped(source).as_deref(), Some(expected));
        }
        assert_eq!(wrapped("s:match('^%s*')"), None);
    }
}
