//! What a search for a pattern costs.
//!
//! Lua matches patterns in C, where no instruction is counted and nothing can stop it. So each
//! search is first walked through here, by the rules of section 6.4.1 of Lua's manual, and paid for
//! as it goes. Only the cost is used: results and errors are still Lua's own.

use mlua::{Error, Lua, Result, Value};

use crate::meter;

/// How many comparisons count as one instruction. Stored matches rely on a step allowing no fewer.
const STEPS_AN_INSTRUCTION: f64 = 32.0;
/// What handing over one match counts for, besides its length.
const STEPS_A_MATCH: usize = 128;
/// How many are made between two payments.
const STEPS_A_PAYMENT: usize = 1 << 16;
/// Lua refuses a pattern that nests deeper.
const DEPTH: u32 = 200;

/// The same numbers are in `prelude/costs.lua`.
const PLAIN: u8 = 1;
const NO_ANCHOR: u8 = 2;

type Arguments = (Value, Value, Value, Value, Option<u8>, Option<usize>);

/// Pays for finding up to `most` matches from `start` on, which counts as `string.find` does.
/// Each match also goes through a replacement of `replaced` bytes. Arguments that Lua will refuse
/// cost nothing.
pub(crate) fn pay(
    lua: &Lua,
    (text, pattern, start, most, manner, replaced): Arguments,
) -> Result<()> {
    let (Some(text), Some(pattern)) = (lua.coerce_string(text)?, lua.coerce_string(pattern)?)
    else {
        return Ok(());
    };
    let (text, pattern) = (text.as_bytes(), pattern.as_bytes());
    let start = match lua.coerce_integer(start)?.unwrap_or(1) {
        from_the_end @ ..0 => text.len().saturating_sub(from_the_end.unsigned_abs() as usize),
        place => (place as usize).saturating_sub(1),
    };
    let pay = |steps: usize| meter::spend(lua, steps as f64 / STEPS_AN_INSTRUCTION, 0.0);
    let mut search = Search::new(&text, &pattern, &pay);
    search.replaced = replaced.unwrap_or(0);
    let searched = match manner {
        Some(PLAIN) => search.plain(start),
        _ => {
            let most = lua.coerce_integer(most)?.unwrap_or(i64::MAX);
            search.all(start, most, manner != Some(NO_ANCHOR)).map(drop)
        }
    };
    match searched {
        Err(Stop::Unpaid(error)) => Err(error),
        Ok(()) | Err(Stop::Malformed) => pay(search.unpaid),
    }
}

enum Stop {
    /// Lua raises its error at the same place.
    Malformed,
    Unpaid(Error),
}

type Walked<T> = std::result::Result<T, Stop>;

struct Search<'a> {
    text: &'a [u8],
    pattern: &'a [u8],
    /// Where each capture starts, and how it stands.
    captures: Vec<(usize, Capture)>,
    unpaid: usize,
    replaced: usize,
    pay: &'a dyn Fn(usize) -> Result<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Capture {
    Open,
    EndsAt(usize),
    Position,
}

impl<'a> Search<'a> {
    fn new(text: &'a [u8], pattern: &'a [u8], pay: &'a dyn Fn(usize) -> Result<()>) -> Self {
        Self { text, pattern, captures: Vec::new(), unpaid: 0, replaced: 0, pay }
    }

    fn step(&mut self, steps: usize) -> Walked<()> {
        self.unpaid += steps;
        if self.unpaid >= STEPS_A_PAYMENT {
            (self.pay)(std::mem::take(&mut self.unpaid)).map_err(Stop::Unpaid)?;
        }
        Ok(())
    }

    fn plain(&mut self, start: usize) -> Walked<()> {
        for at in start..self.text.len() {
            if self.repeats(at, self.pattern)? {
                break;
            }
        }
        Ok(())
    }

    /// Whether the text has `wanted` at `at`.
    fn repeats(&mut self, at: usize, wanted: &[u8]) -> Walked<bool> {
        let same = self.text[at..].iter().zip(wanted).take_while(|(a, b)| a == b).count();
        self.step(1 + same).map(|()| same == wanted.len())
    }

    /// Returns how many matches there are, and where the last one ends.
    fn all(&mut self, mut at: usize, most: i64, may_anchor: bool) -> Walked<(i64, Option<usize>)> {
        let is_anchored = may_anchor && self.pattern.first() == Some(&b'^');
        let (mut count, mut last_end) = (0, None);
        while count < most && at <= self.text.len() {
            self.captures.clear();
            let began = at;
            match self.rest(at, is_anchored.into(), DEPTH)? {
                Some(end) if last_end != Some(end) => {
                    (count, at, last_end) = (count + 1, end, Some(end));
                    let copied = (end - began) * self.captures.len().max(1);
                    self.step(STEPS_A_MATCH + self.replaced + copied / 8)?;
                }
                _ => at += 1,
            }
            if is_anchored {
                break;
            }
        }
        Ok((count, last_end))
    }

    /// Where the text from `at` on ends a match of the pattern from `item` on.
    fn rest(&mut self, mut at: usize, mut item: usize, depth: u32) -> Walked<Option<usize>> {
        let depth = depth.checked_sub(1).ok_or(Stop::Malformed)?;
        loop {
            self.step(1)?;
            let next = match self.pattern[item..] {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.text.len()).then_some(at)),
                [b'(', b')', ..] => return self.open(Capture::Position, at, item + 2, depth),
                [b'(', ..] => return self.open(Capture::Open, at, item + 1, depth),
                [b')', ..] => return self.close(at, item + 1, depth),
                [b'%', b'b', open, close, ..] => {
                    self.balanced(at, open, close)?.zip(Some(item + 4))
                }
                [b'%', b'f', b'[', ..] => {
                    let set = self.class(item + 2)?;
                    let has = |at| is_in(set, self.text.get(at).copied().unwrap_or(0));
                    (!has(at.wrapping_sub(1)) && has(at)).then_some((at, item + 2 + set.len()))
                }
                [b'%', b'b' | b'f', ..] => return Err(Stop::Malformed),
                [b'%', digit @ b'0'..=b'9', ..] => self.captured(at, digit)?.zip(Some(item + 2)),
                _ => {
                    let class = self.class(item)?;
                    let (fits, after) = (self.fits(class, at)?, item + class.len());
                    match self.pattern.get(after) {
                        Some(b'?' | b'*' | b'-') if !fits => Some((at, after + 1)),
                        _ if !fits => None,
                        Some(b'?') => match self.rest(at + 1, after + 1, depth)? {
                            None => Some((at, after + 1)),
                            end => return Ok(end),
                        },
                        Some(b'+') => return self.longest(class, at + 1, after + 1, depth),
                        Some(b'*') => return self.longest(class, at, after + 1, depth),
                        Some(b'-') => return self.shortest(class, at, after + 1, depth),
                        _ => Some((at + 1, after)),
                    }
                }
            };
            let Some(next) = next else { return Ok(None) };
            (at, item) = next;
        }
    }

    fn longest(
        &mut self,
        class: &[u8],
        at: usize,
        item: usize,
        depth: u32,
    ) -> Walked<Option<usize>> {
        let mut furthest = at;
        while self.fits(class, furthest)? {
            furthest += 1;
        }
        (at..=furthest).rev().find_map(|at| self.rest(at, item, depth).transpose()).transpose()
    }

    fn shortest(
        &mut self,
        class: &[u8],
        mut at: usize,
        item: usize,
        depth: u32,
    ) -> Walked<Option<usize>> {
        loop {
            let end = self.rest(at, item, depth)?;
            if end.is_some() || !self.fits(class, at)? {
                return Ok(end);
            }
            at += 1;
        }
    }

    fn open(&mut self, kind: Capture, at: usize, item: usize, depth: u32) -> Walked<Option<usize>> {
        self.captures.push((at, kind));
        let end = self.rest(at, item, depth)?;
        self.captures.pop();
        Ok(end)
    }

    fn close(&mut self, at: usize, item: usize, depth: u32) -> Walked<Option<usize>> {
        let open = self.captures.iter().rposition(|it| it.1 == Capture::Open);
        let open = open.ok_or(Stop::Malformed)?;
        self.captures[open].1 = Capture::EndsAt(at);
        let end = self.rest(at, item, depth)?;
        self.captures[open].1 = Capture::Open;
        Ok(end)
    }

    /// Where a copy of the capture that `digit` names ends.
    fn captured(&mut self, at: usize, digit: u8) -> Walked<Option<usize>> {
        match digit.checked_sub(b'1').and_then(|nth| self.captures.get(usize::from(nth))) {
            Some(&(start, Capture::EndsAt(end))) => {
                Ok(self.repeats(at, &self.text[start..end])?.then_some(at + end - start))
            }
            Some((_, Capture::Position)) => Ok(None),
            _ => Err(Stop::Malformed),
        }
    }

    fn balanced(&mut self, at: usize, open: u8, close: u8) -> Walked<Option<usize>> {
        if self.text.get(at) != Some(&open) {
            return Ok(None);
        }
        let mut unclosed = 1;
        let length = self.text[at + 1..].iter().position(|&byte| {
            unclosed += if byte == close { -1 } else { i32::from(byte == open) };
            unclosed == 0
        });
        self.step(length.unwrap_or(self.text.len() - at))?;
        Ok(length.map(|length| at + length + 2))
    }

    /// The text of the class of characters that begins at `item`.
    fn class(&mut self, item: usize) -> Walked<&'a [u8]> {
        let rest = &self.pattern[item..];
        let mut length = if rest[0] == b'%' { 2 } else { 1 };
        if rest[0] == b'[' {
            length += usize::from(rest.get(1) == Some(&b'^'));
            // A bracket that comes first is a member.
            let first = length;
            while length < rest.len() && (length == first || rest[length] != b']') {
                length += if rest[length] == b'%' { 2 } else { 1 };
            }
            length += 1;
            self.step(length)?;
        }
        rest.get(..length).ok_or(Stop::Malformed)
    }

    fn fits(&mut self, class: &[u8], at: usize) -> Walked<bool> {
        self.step(class.len().div_ceil(2))?;
        Ok(self.text.get(at).is_some_and(|byte| is_in(class, *byte)))
    }
}

fn is_in(class: &[u8], byte: u8) -> bool {
    match class {
        [b'.'] => true,
        [b'%', letter] => is_in_named(*letter, byte),
        [b'[', b'^', members @ .., b']'] => !is_among(members, byte),
        [b'[', members @ .., b']'] => is_among(members, byte),
        _ => class == [byte],
    }
}

fn is_among(mut members: &[u8], byte: u8) -> bool {
    loop {
        let (is_it, rest) = match members {
            [] => return false,
            [b'%', letter, rest @ ..] => (is_in_named(*letter, byte), rest),
            [first, b'-', last, rest @ ..] => ((*first..=*last).contains(&byte), rest),
            // A range that ends in `%` can leave a last `%`, which takes the set's own bracket.
            [b'%'] => return byte == b']',
            [member, rest @ ..] => (*member == byte, rest),
        };
        if is_it {
            return true;
        }
        members = rest;
    }
}

fn is_in_named(letter: u8, byte: u8) -> bool {
    let is_in = match letter.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => matches!(byte, b' ' | b'\t'..=b'\r'),
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return letter == byte,
    };
    is_in != letter.is_ascii_uppercase()
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::sample::select;
    use proptest::test_runner::{Config, RngSeed, TestRunner};

    use super::*;

    const ITEMS: [&str; 28] = [
        "a", "a", "b", ".", "%s", "%S", "%w", "%(", "[ab]", "[^a]", "[a-c%s]", "[]a]", "*", "+",
        "-", "?", "(", ")", "(.)", "()", "%1", "%b()", "%f[%w]", "^", "$", "[", "]", "%",
    ];

    /// A walk that differed from Lua's could be cheap where Lua's is endless.
    #[test]
    fn the_walk_finds_the_matches_that_lua_finds() {
        let lua = Lua::new();
        let count = lua.load("return select(2, string.gsub(...))").into_function().unwrap();
        let find = lua.load("return (select(2, string.find(...)))").into_function().unwrap();
        let words = |of: &'static [&'static str], most| vec(select(of), 0..most);
        let cases = (words(&["a", "a", "b", "c", " ", "(", ")", "]"], 10), words(&ITEMS, 7));
        let config = Config { cases: 20_000, rng_seed: RngSeed::Fixed(1), ..Config::default() };
        let compare = |(text, pattern): (Vec<&str>, Vec<&str>)| {
            let (text, pattern) = (text.concat(), pattern.concat());
            let walk = |most| {
                let mut search = Search::new(text.as_bytes(), pattern.as_bytes(), &|_| Ok(()));
                search.all(0, most, true).ok()
            };
            match count.call::<i64>((&*text, &*pattern, "")) {
                Ok(count) => assert_eq!(walk(i64::MAX).map(|it| it.0), Some(count)),
                Err(error) if error.to_string().contains("unfinished capture") => {}
                Err(_) => assert_eq!(walk(i64::MAX), None),
            }
            if let (Ok(end), Some(walked)) = (find.call((&*text, &*pattern)), walk(1)) {
                // `find` takes a lone bracket for plain text.
                assert!(walked.1 == end || pattern.contains(')'));
            }
            Ok(())
        };
        TestRunner::new(Config { failure_persistence: None, ..config })
            .run(&cases, compare)
            .unwrap();
    }
}
