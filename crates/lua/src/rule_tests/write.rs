//! Writing what has been played down as a test.

use std::sync::Arc;

use mlua::Value;
use rondel_engine::erased::contain;
use rondel_engine::{Game, Input, Match, Practice, Seat, Seats, Terms};
use serde_json::{Value as Json, json};

use super::expect::{unknown_absence, waiting};
use super::{Move, Scene, Verdict, WrittenSeed, explain, from_1, read};
use crate::LuaGame;
use crate::debugger::{Watch, watch};
use crate::host::number;
use crate::literal::Literal;
use crate::saved::Saved;
use crate::syntax::tokens::{self, Kind};

/// The column at which a test's fields begin.
const INDENT: usize = 4;
const POSITIONS_TRIED: usize = 12;
const THROWS_TRIED: usize = 12;

/// A test which expects that a scene leads where it does today.
pub struct NewTest<'a> {
    pub name: &'a str,
    pub scene: &'a Scene,
    /// How many of the scene's moves to leave out, for the position that they lead to.
    pub skipped: usize,
    /// The fields of the state that it expects.
    pub fields: &'a [String],
}

/// A file of tests with one more, which has been seen to pass there.
pub struct Added {
    pub text: String,
    /// How many moves the test leaves out.
    pub skipped: usize,
    pub line: usize,
}

/// Adds the test at the end of the `text` of the file called `file`, or with none, in a new file.
///
/// `play` starts at its top whatever the position, and shuffles are not kept, so not every position
/// plays on as the match did. Then a few earlier ones are tried, and at last the match's start.
pub fn add(
    game: &LuaGame,
    (file, text): (&str, Option<&str>),
    test: &NewTest<'_>,
) -> Result<Added, String> {
    let unread = |error| format!("{file} has a mistake on {error}");
    let known = text.map(|text| read::tests(game, file, text)).transpose().map_err(unread)?;
    if known.iter().flatten().any(|it| it.name == test.name) {
        return Err(format!("{file} has a test of that name already"));
    }
    let verdict = |text: &str| {
        let mut verdicts =
            super::run(game, file, text, |name| name == test.name).map_err(unread)?;
        let unseen = || format!("{file} does not end with its list of tests, so none can be added");
        verdicts.pop().ok_or_else(unseen)
    };
    let from = |skipped| contain(|| play(game, test, skipped)).map_err(|fault| fault.cause)?;
    // The few fields that are chosen might be right by chance.
    let plays_on_alike = |played: &Played| {
        let all = played.state.as_object().into_iter().flatten().map(|(name, _)| name.clone());
        let text = append(None, &played.write(game, &Vec::from_iter(all)));
        verdict(&text).is_ok_and(|it| it.failure.is_none())
    };
    let from_position = |at| {
        let mut played = from(at).ok()?;
        let mut openings = std::mem::take(&mut played.openings).into_iter();
        while !plays_on_alike(&played) {
            played.dice = openings.next()?;
        }
        Some((at, played))
    };
    let mut positions = (1..=test.skipped).rev().take(POSITIONS_TRIED);
    let found = positions.find_map(from_position);
    let (skipped, played) = found.map_or_else(|| from(0).map(|played| (0, played)), Ok)?;
    let text = append(text, &played.write(game, test.fields));
    let refuse = |cause| Err(format!("the test would fail: {cause}"));
    let Verdict { failure, line, .. } = verdict(&text)?;
    failure.map_or(Ok(Added { text, skipped, line }), refuse)
}

/// A test, but for the state that it expects.
struct Played {
    terms: Vec<(&'static str, String)>,
    /// What the opening throws.
    dice: Vec<u32>,
    /// What else it might have to throw.
    openings: Vec<Vec<u32>>,
    steps: Vec<Literal>,
    /// Its seats count from 1.
    state: Json,
    ending: Vec<(&'static str, Json)>,
}

fn play(game: &LuaGame, test: &NewTest<'_>, skipped: usize) -> Result<Played, String> {
    let Scene { seats, options, seed, dice, position, moves } = test.scene;
    let rules = position.as_ref().map_or_else(|| Ok(game.clone()), |it| game.at_position(it))?;
    let terms = Terms::<()>::new(*seats, seed.seed()).options(options.clone());
    let start = || Match::start(Arc::new(rules), terms.practice(Practice::new(None, &**dice)));
    let (started, opening) = watch(Watch::default(), start);
    let mut openings = vec![dice.clone()];
    let (mut live, mut position) = (started.map_err(explain)?, position.clone());
    let mut steps = Vec::new();
    for (played, Move { dice, input }) in (1..).zip(moves) {
        let is_sleep = *input == Input::Timer && first_asked(&live).is_none();
        dice.iter().try_for_each(|it| live.set_dice(it)).map_err(|it| it.to_string())?;
        let input = input.map(|command| Arc::new(command.clone()));
        let (applied, seen) = watch(Watch::default(), || live.apply(input.clone()));
        applied.map_err(explain)?;
        if played == skipped {
            openings = openings_after(&opening.throws, &seen.throws);
        }
        // From a position the seed's throws would begin again, so each is written down.
        let thrown = Some(seen.throws).filter(|it| !it.is_empty());
        let dice = if skipped > 0 { thrown } else { dice.clone() };
        if played == skipped {
            position = Some(position_of(&live)?);
        } else if played > skipped {
            steps.extend(step((!is_sleep).then_some(&input), dice));
        }
    }

    let text = |json: Json| Literal::of_json(&json).write(INDENT, "options = ".len());
    let has_options = options.as_object().is_some_and(|it| !it.is_empty());
    let terms = [
        ("name", Some(text(json!(test.name)))),
        ("seats", Some(seats.to_string())),
        ("options", has_options.then(|| text(options.clone()))),
        ("seed", (*seed != WrittenSeed::default()).then(|| text(json!(seed)))),
        ("position", position.map(|it| it.replace('\n', &format!("\n{:INDENT$}", "")))),
    ];
    let ending = match (live.outcome(), first_asked(&live)) {
        (Some(outcome), _) => vec![("ranks", json!(outcome.ranks()))],
        (None, Some(seat)) => {
            vec![("waiting", waiting(&live)), ("kind", json!(live.ask(seat).map(|it| it.kind())))]
        }
        (None, None) => return Err("a test cannot end in a `sleep`; go on to an ask".to_owned()),
    };
    Ok(Played {
        terms: terms.into_iter().filter_map(|(name, text)| Some((name, text?))).collect(),
        dice: openings.remove(0),
        openings,
        steps,
        state: from_1(json!(game.inspect(live.state()))),
        ending,
    })
}

/// `play` may throw dice before it first asks. From a position, those must be the last few of the move
/// that led there. It is not known how many, so this lists each reading, the most first.
fn openings_after(opening: &[u32], last_move: &[u32]) -> Vec<Vec<u32>> {
    let with = |count: usize| {
        let of_setup = &opening[..opening.len().saturating_sub(count)];
        [of_setup, &last_move[last_move.len() - count..]].concat()
    };
    (0..=last_move.len().min(opening.len()).min(THROWS_TRIED)).rev().map(with).collect()
}

fn first_asked(live: &Match<LuaGame>) -> Option<Seat> {
    let mut seats = live.waiting().iter().chain(Seats::all(live.seat_count()).iter());
    seats.find(|seat| live.ask(*seat).is_some())
}

fn position_of(live: &Match<LuaGame>) -> Result<String, String> {
    let state = live.state().live();
    let Value::Table(table) = &state.data else { unreachable!("a state is a table") };
    let saved = Saved::of(&state.vm.lua, table.clone()).map_err(|error| error.to_string())?;
    let saved = saved.map_err(|what| format!("the state holds {what}, so it is no position"))?;
    Ok(Literal::of_saved(&saved)?.write(0, INDENT + "position = ".len()))
}

fn step(input: Option<&Input<Arc<Json>>>, dice: Option<Vec<u32>>) -> Option<Literal> {
    let field = |name: &str, json: Json| (Some(name.to_owned()), Literal::of_json(&json));
    let mut fields = match input {
        Some(Input::Answer(seat, command)) => {
            let items = [json!(number(*seat)), from_1(Json::clone(command))];
            items.iter().map(|item| (None, Literal::of_json(item))).collect()
        }
        Some(Input::Leave(seat)) => vec![field("resign", json!(number(*seat)))],
        Some(Input::Takeback(seat)) => vec![field("takeback", json!(number(*seat)))],
        Some(_) => vec![field("timer", json!(true))],
        None => Vec::new(),
    };
    fields.extend(dice.map(|dice| field("dice", json!(dice))));
    (!fields.is_empty()).then_some(Literal::Table(fields))
}

impl Played {
    /// As an item of a file's list.
    fn write(&self, game: &LuaGame, fields: &[String]) -> String {
        // A test may not expect a field to be false that the game never mentions.
        let words = game.loaded.words();
        let chosen = fields.iter().map(|name| match &self.state[name] {
            Json::Null => (name.clone(), json!(false)),
            value => (name.clone(), value.clone()),
        });
        let mut state = serde_json::Map::from_iter(chosen);
        state.retain(|name, it| unknown_absence(&json!({name: it}), &words).is_none());
        let state = (!state.is_empty()).then(|| ("state", state.into()));
        let expected = state.iter().chain(&self.ending);
        let expected = Literal::fields(expected.map(|(name, it)| (*name, Literal::of_json(it))));

        let mut lines =
            Vec::from_iter(self.terms.iter().map(|(name, it)| format!("{name} = {it},")));
        if !self.dice.is_empty() {
            let dice = Literal::of_json(&json!(self.dice)).write(INDENT, "dice = ".len());
            lines.push(format!("dice = {dice},"));
        }
        if !self.steps.is_empty() {
            lines.push("steps = {".to_owned());
            lines.extend(self.steps.iter().map(|it| format!("  {},", it.write(INDENT + 2, 0))));
            lines.push("},".to_owned());
        }
        lines.push(format!("expect = {},", expected.write(INDENT, "expect = ".len())));
        format!("{{\n{}  }}", String::from_iter(lines.iter().map(|it| format!("    {it}\n"))))
    }
}

/// Puts `test` at the end of the list that the file ends with, or that it returns by name.
fn append(file: Option<&str>, test: &str) -> String {
    let text = file.unwrap_or("---@type rondel.Test[]\nreturn {\n}\n");
    let mut tokens = tokens::of(text);
    tokens.pop_if(|last| last.text == ";");
    match tokens[..] {
        [.., before, last] if last.text == "}" => {
            let end = before.start + before.text.len();
            let comma = if matches!(before.text, "," | ";" | "{") { "" } else { "," };
            let (head, between) = (&text[..end], text[end..last.start].trim_end());
            format!("{head}{comma}{between}\n  {test},\n{}", &text[last.start..])
        }
        [.., keyword, list] if keyword.text == "return" && list.kind == Kind::Name => {
            let (head, tail) = text.split_at(keyword.start);
            let test = test.replace("\n  ", "\n");
            format!("{head}table.insert({}, {test})\n\n{tail}", list.text)
        }
        _ => text.to_owned(),
    }
}
