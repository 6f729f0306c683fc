//! Makes `^` give the same result on every machine.
//!
//! Lua leaves it to the system's `pow`, whose last bit differs between systems, and a number has no
//! metamethod for it. So `a ^ b` is compiled as `BASE(a) ^ b`, where `BASE` wraps a number in a table
//! that has one.

use mlua::{Function, Lua, Result};

use super::tokens::{self, Kind, Token};

/// The name of a local of the file. Its value is what [`base`] returns.
pub(crate) const BASE: &str = "__base_of_power";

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
    for Token { kind, text, start } in tokens::of(source) {
        match (kind, text) {
            (Kind::Name | Kind::Number | Kind::String, _) | (_, "." | ":" | "...") => {
                run = run.or(Some(start));
            }
            (_, "(" | "{" | "[") => outer_runs.push(run.take().or(Some(start))),
            (_, ")" | "}" | "]") => run = outer_runs.pop().flatten(),
            (_, "^") => insertions.extend(
                run.take()
                    .into_iter()
                    .flat_map(|run| [(run, format!(" {BASE}(")), (start, ")".into())]),
            ),
            _ => run = None,
        }
    }
    (!insertions.is_empty()).then(|| super::insert(source, insertions))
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
