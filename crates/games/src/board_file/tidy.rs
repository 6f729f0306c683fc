//! Forgiving stray case and spaces, and refusing text that is unfit for a page or a log.

use std::ops::Range;

use rondel_engine::review::Cause;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Mistake, Spelling};

const NAME_CHARS: usize = 40;
const TEXT_CHARS: usize = 200;
const TRANSLATIONS: usize = 16;

pub(super) const GIVEN_TWICE: &str = "given_twice";

/// A key or a kind: `Go to jail` is `go_to_jail`.
pub(super) fn word(typed: &str) -> String {
    let parts = typed.split(|c: char| c.is_whitespace() || c == '-' || c == '_');
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join("_").to_lowercase()
}

/// The page tells languages apart, and not regions: `zh-CN` is `zh`.
fn language(tag: &str) -> String {
    tag.split(['-', '_']).next().unwrap_or(tag).to_lowercase()
}

/// What is unfit is added to `unfit`, in the file's order, and is otherwise left as it is.
pub(super) fn table<'a>(
    typed: DeTable<'a>,
    ids: Spelling,
    unfit: &mut Vec<Mistake>,
) -> DeTable<'a> {
    entries(typed, word, unfit, |key, it, unfit| value(key, it, ids, unfit))
}

fn entries<'a>(
    typed: DeTable<'a>,
    spell: fn(&str) -> String,
    unfit: &mut Vec<Mistake>,
    tidy: impl Fn(&str, Spanned<DeValue<'a>>, &mut Vec<Mistake>) -> Spanned<DeValue<'a>>,
) -> DeTable<'a> {
    let mut typed = Vec::from_iter(typed);
    typed.sort_by_key(|(key, _)| key.span().start);
    let mut clean = DeTable::new();
    for (key, value) in typed {
        unfit.extend(check_fit("a key", key.get_ref().trim(), NAME_CHARS, key.span()));
        // The name is quoted in mistakes, of which a list can have one for each item.
        let name = spell(&String::from_iter(key.get_ref().trim().chars().take(NAME_CHARS)));
        let value = tidy(&name, value, unfit);
        let place = value.span();
        if clean.insert(Spanned::new(key.span(), name.clone().into()), value).is_some() {
            unfit.push((place, Cause::keyed(GIVEN_TWICE, format!("`{name}` is given twice"))));
        }
    }
    clean
}

fn value<'a>(
    key: &str,
    typed: Spanned<DeValue<'a>>,
    ids: Spelling,
    unfit: &mut Vec<Mistake>,
) -> Spanned<DeValue<'a>> {
    let place = typed.span();
    let clean = match typed.into_inner() {
        DeValue::Table(names) if key == "translations" => {
            if names.len() > TRANSLATIONS {
                let cause = format!("a name has at most {TRANSLATIONS} translations");
                let cause = Cause::keyed("translation_count", cause).within(0..=TRANSLATIONS);
                unfit.push((place.clone(), cause));
            }
            DeValue::Table(entries(names, language, unfit, |_, it, unfit| {
                value("name", it, ids, unfit)
            }))
        }
        DeValue::Table(inner) => DeValue::Table(table(inner, ids, unfit)),
        DeValue::Array(items) => {
            DeValue::Array(items.into_iter().map(|item| value(key, item, ids, unfit)).collect())
        }
        DeValue::String(text) if key != "script" => {
            let (text, most) = (text.trim(), if key == "text" { TEXT_CHARS } else { NAME_CHARS });
            unfit.extend(check_fit(&format!("`{key}`"), text, most, place.clone()));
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
    Spanned::new(place, clean)
}

/// A text is shown beside others, so it may not break the line or turn its direction.
pub(super) fn check_fit(what: &str, text: &str, most: usize, at: Range<usize>) -> Option<Mistake> {
    let length = text.chars().count();
    if !(1..=most).contains(&length) {
        let cause = format!("{what} has 1 to {most} characters, not {length}");
        let cause = Cause::keyed("length", cause).within(1..=most);
        return Some((at, Cause { length: Some(length), ..cause }));
    }
    let steers = |c: char| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let control = text.chars().find(|c| c.is_control() || steers(*c))?;
    let cause = format!("{what} has the control character U+{:04X}", control as u32);
    Some((at, Cause::keyed("control", cause)))
}
