//! Reading the scripts and the characters in a map's TOML.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rondel_engine::BoardError;
use serde::Deserialize;
use toml::Spanned;

use super::figures::Adjusted;
use super::language::{Language, Outline, Program, Source};
use super::objects::{Host, Object, Picture, Sign, check_outline};
use super::words::Words;
use crate::board_file::{Document, Mistake, line_at};
use crate::isle::map::Kind;
use crate::isle::{Map, Square};

const MOST_CHARACTERS: usize = 16;
const SCRIPT_BYTES: usize = 32 * 1024;
/// An interpreter cuts longer names short in its errors.
const ID_BYTES: usize = 45;

#[derive(Deserialize)]
struct File {
    streets: Vec<StreetEntry>,
    squares: Vec<SquareEntry>,
    #[serde(default)]
    characters: Vec<Spanned<CharacterEntry>>,
}

#[derive(Deserialize)]
struct StreetEntry {
    id: String,
    script: Option<Spanned<String>>,
}

#[derive(Deserialize)]
struct SquareEntry {
    at: Vec<u8>,
    script: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CharacterEntry {
    id: String,
    name: String,
    #[serde(default)]
    translations: BTreeMap<String, String>,
    at: Vec<u8>,
    script: Spanned<String>,
}

/// The scripts in a map's text, in the order of their objects' numbers. None is run.
pub fn sources(text: &str) -> Result<Vec<Source>, BoardError> {
    let file: File = Document::parse(text, "isle", str::to_lowercase)?.read()?;
    Ok(file.scripts().map(|(object, script)| source(text, object, script)).collect())
}

/// Gives a sound map its objects. There is no program if it has none.
pub(crate) fn read(
    text: &str,
    map: &mut Map,
    language: Option<&dyn Language>,
) -> Result<Option<Arc<dyn Program>>, BoardError> {
    let document = Document::parse(text, "isle", str::to_lowercase)?;
    let file: File = document.read()?;
    map.street_ids = file.streets.iter().map(|street| street.id.clone()).collect();
    map.objects = file.objects(map).map_err(|mistake| document.locate(mistake))?;
    let sources = Vec::from_iter(file.scripts().map(|(object, it)| source(text, object, it)));
    let Some(first) = sources.first() else { return Ok(None) };
    let lacking = || BoardError::new(first.lines[0], "a map with scripts cannot be played here");
    let located = |object: usize, line, cause| {
        let source = &sources[object];
        BoardError::new(source.line_in_map(line), format!("{}: {cause}", source.object))
    };
    let compiled = language.ok_or_else(lacking)?.compile(&map.name, &sources);
    let (program, outlines) = compiled.map_err(|it| located(it.object, it.line, it.message))?;
    for (number, outline) in outlines.into_iter().enumerate() {
        fill_in(map, number, outline).map_err(|(line, cause)| located(number, line, cause))?;
    }
    Ok(Some(program))
}

fn place_name(at: &[u8]) -> String {
    Vec::from_iter(at.iter().map(u8::to_string)).join(",")
}

fn source(text: &str, object: String, script: &Spanned<String>) -> Source {
    let Range { start, end } = script.span();
    // TOML drops a line end that follows the opening quotes.
    let opening = text[start..end].trim_start_matches(['\'', '"']);
    let first = line_at(text, start) + usize::from(opening.starts_with(['\n', '\r']));
    Source { object, text: script.get_ref().clone(), lines: [first, line_at(text, end)] }
}

impl File {
    fn scripts(&self) -> impl Iterator<Item = (String, &Spanned<String>)> {
        let squares = self.squares.iter().filter_map(|it| {
            it.script.as_ref().map(|script| (format!("square/{}", place_name(&it.at)), script))
        });
        let streets = self.streets.iter().filter_map(|it| {
            it.script.as_ref().map(|script| (format!("street/{}", it.id), script))
        });
        let characters = self.characters.iter().map(Spanned::get_ref);
        squares
            .chain(streets)
            .chain(characters.map(|it| (format!("character/{}", it.id), &it.script)))
    }

    fn objects(&self, map: &Map) -> Result<Vec<Object>, Mistake> {
        if let Some(extra) = self.characters.get(MOST_CHARACTERS) {
            return Err((
                extra.span(),
                format!("a map has at most {MOST_CHARACTERS} characters").into(),
            ));
        }
        let (mut objects, mut characters) = (Vec::<Object>::new(), self.characters.iter());
        for (id, script) in self.scripts() {
            let (host, own) =
                Host::of(&id).zip(id.split_once('/')).expect("it is named by its kind");
            let (mut square, mut street, mut name) = (None, None, None);
            match host {
                Host::Square => square = map.square_named(own.1),
                Host::Street => street = map.street_named(own.1),
                Host::Character => {
                    let entry = characters.next().expect("each has one script");
                    if objects.iter().any(|it| it.id == id) {
                        return Err((
                            entry.span(),
                            format!("two characters are {:?}", own.1).into(),
                        ));
                    }
                    square = Some(
                        entry
                            .get_ref()
                            .first_square(map)
                            .map_err(|it| (entry.span(), it.into()))?,
                    );
                    name = Some(entry.get_ref().name());
                }
            }
            if own.1.len() > ID_BYTES {
                let cause = format!("an id that has a script has at most {ID_BYTES} bytes");
                return Err((script.span(), cause.into()));
            }
            if script.get_ref().len() > SCRIPT_BYTES {
                return Err((
                    script.span(),
                    format!("a script has at most {} KiB", SCRIPT_BYTES / 1024).into(),
                ));
            }
            let (about, picture, functions) = Default::default();
            objects.push(Object { id, host, square, street, name, about, picture, functions });
        }
        Ok(objects)
    }
}

impl CharacterEntry {
    fn first_square(&self, map: &Map) -> Result<Square, String> {
        let found = map.square_named(&place_name(&self.at));
        found.ok_or_else(|| format!("there is no square at {:?}", self.at))
    }

    fn name(&self) -> Words {
        Words {
            text: self.name.clone(),
            translations: self.translations.clone(),
            ..Words::default()
        }
    }
}

/// Adds what an object's script says of it. An error has a line of the script.
fn fill_in(map: &mut Map, number: usize, outline: Outline) -> Result<(), (usize, String)> {
    let Object { host, square, .. } = map.objects[number];
    check_outline(host, &outline).into_iter().next().map_or(Ok(()), Err)?;
    let kind = square.filter(|_| host == Host::Square).map(|it| map.space(it).kind);
    let of_plots = ["on_buy", "on_build", Adjusted::Toll.function(), Adjusted::Price.function()];
    let needs = of_plots.map(|name| (name, Kind::Plot, "a plot"));
    let salary = (Adjusted::Salary.function(), Kind::Harbour, "the harbour");
    for (name, needed, what) in needs.into_iter().chain([salary]) {
        if let Some(&line) =
            outline.functions.get(name).filter(|_| kind.is_some_and(|it| it != needed))
        {
            return Err((line, format!("the rules call `{name}` only on {what}")));
        }
    }
    let sign = Sign::read(host, &outline.sign).map_err(|cause| (outline.sign_line, cause))?;
    let object = &mut map.objects[number];
    object.name = object.name.take().or(sign.name);
    object.about = sign.about;
    object.picture = sign.picture.or((host == Host::Character).then_some(Picture::Sailor));
    object.functions = outline.functions;
    Ok(())
}
