//! Forgiving stray case and spaces, and refusing text that is unfit for a page or a log.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Mistake, Spelling};

const NAME_CHARS: usize = 40;
const TEXT_CHARS: usize = 200;
const TRANSLATIONS: usize = 16;

/// A key or a kind: `Go to jail` is `go_to_jail`.
pub(super) fn word(typed: &str) -> String {
    let parts = typed.split(|c: char| c.is_whitespace() || c == '-' || c == '_');
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join("_").to_lowercase()
}

/// The page tells languages apart, and not regions: `zh-CN` is `zh`.
fn language(tag: &str) -> String {
    tag.split(['-', '_']).next().unwrap_or(tag).to_lowercase()
}

pub(super) fn table(typed: DeTable<'_>, ids: Spelling) -> Result<DeTable<'_>, Mistake> {
    entries(typed, word, |key, it| value(key, it, ids))
}

fn entries<'a>(
    typed: DeTable<'a>,
    spell: fn(&str) -> String,
    tidy: impl Fn(&str, Spanned<DeValue<'a>>) -> Result<Spanned<DeValue<'a>>, Mistake>,
) -> Result<DeTable<'a>, Mistake> {
    let mut typed = Vec::from_iter(typed);
    typed.sort_by_key(|(key, _)| key.span().start);
    let mut clean = DeTable::new();
    for (key, value) in typed {
        let name = spell(fit("a key", key.get_ref(), NAME_CHARS, key.span())?);
        let value = tidy(&name, value)?;
        if clean.insert(Spanned::new(key.span(), name.clone().into()), value).is_some() {
            return Err((key.span(), format!("`{name}` is given twice")));
        }
    }
    Ok(clean)
}

fn value<'a>(
    key: &str,
    typed: Spanned<DeValue<'a>>,
    ids: Spelling,
) -> Result<Spanned<DeValue<'a>>, Mistake> {
    let place = typed.span();
    let clean = match typed.into_inner() {
        DeValue::Table(names) if key == "translations" => {
            if names.len() > TRANSLATIONS {
                return Err((place, format!("a name has at most {TRANSLATIONS} translations")));
            }
            DeValue::Table(entries(names, language, |_, it| value("name", it, ids))?)
        }
        DeValue::Table(inner) => DeValue::Table(table(inner, ids)?),
        DeValue::Array(items) => {
            let items = items.into_iter().map(|item| value(key, item, ids));
            DeValue::Array(items.collect::<Result<_, _>>()?)
        }
        DeValue::String(text) => {
            let most = if key == "text" { TEXT_CHARS } else { NAME_CHARS };
            let text = fit(&format!("`{key}`"), &text, most, place.clone())?;
            DeValue::String(
                match key {
                    "game" | "kind" | "effect" => word(text),
                    "id" | "group" | "deck" | "street" => ids(text),
                    "colour" => text.to_lowercase(),
                    _ => text.to_owned(),
                }
                .into(),
            )
        }
        other => other,
    };
    Ok(Spanned::new(place, clean))
}

/// Trims a text. It is shown beside others, so it may not break the line or turn its direction.
fn fit<'a>(what: &str, text: &'a str, most: usize, at: Range<usize>) -> Result<&'a str, Mistake> {
    let text = text.trim();
    let length = text.chars().count();
    if !(1..=most).contains(&length) {
        return Err((at, format!("{what} has 1 to {most} characters, not {length}")));
    }
    let steers = |c: char| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    match text.chars().find(|c| c.is_control() || steers(*c)) {
        Some(c) => Err((at, format!("{what} has the control character U+{:04X}", c as u32))),
        None => Ok(text),
    }
}
