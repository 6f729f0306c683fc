//! Orders that take time: questions, waits and quests.
//!
//! When a seat goes out, what waits for it is woken with nothing, so that it can clear up. A thread
//! that then asks or awaits that seat again is ended, so no loop is left spinning.

use std::ops::RangeInclusive;

use rondel_engine::scripts::ScriptId;
use rondel_engine::{Menu, Seat};
use serde_json::json;

use super::Checked;
use super::arguments::Arguments;
use crate::isle::Table;
use crate::isle::questions::Scripted;
use crate::isle::scripted::flow::{self, tell_table};
use crate::isle::scripted::shown::{Deed, Goal, Quest, Question};
use crate::isle::scripted::thread::{Doing, Reply};
use crate::isle::scripted::words::{LABEL_CHARS, SENTENCE_CHARS};

pub(super) const NAMES: &[&str] =
    &["wait_days", "wait_for_turn_end", "wait_for_pass", "wait_for_stop", "quest"];

const CHOICES: RangeInclusive<usize> = 2..=4;
const DAYS: RangeInclusive<i64> = 1..=1_000;
/// Each holds an interpreter.
const MOST_WAITING: usize = 64;

pub(in crate::isle::scripted) fn note_wait(
    table: &mut Table,
    thread: ScriptId,
    what: Option<String>,
) {
    if let Some(progress) = table.running_mut().threads.get_mut(&thread) {
        progress.waits_for = what;
    }
}

pub(super) async fn ask(
    table: &mut Table,
    thread: ScriptId,
    object: u8,
    mut given: Arguments<'_>,
) -> Checked<Reply> {
    let (seat, words, count) = (given.seat()?, given.words(SENTENCE_CHARS)?, given.rest().len());
    if !CHOICES.contains(&count) {
        let (least, most) = CHOICES.into_inner();
        return Err(format!("a question has {least} to {most} choices, not {count}"));
    }
    let choices = (0..count).map(|_| given.words(LABEL_CHARS)).collect::<Checked<Vec<_>>>()?;
    if table.players[seat].out {
        flow::end(table, thread);
        return Ok(Reply::NONE);
    }
    table.shown_mut().question = Some(Question { object, seat, words, choices });
    note_wait(table, thread, Some(format!("an answer from {}", named(seat))));
    let answer = table.ask_until_answered(seat, Scripted(count as u8).into_question()).await;
    note_wait(table, thread, None);
    let (Some(mut question), Ok(choice)) = (table.shown_mut().question.take(), answer) else {
        return Ok(Reply::NONE);
    };
    let words = question.choices.swap_remove(usize::from(choice) - 1);
    tell_table(table, object, Deed::Answered { seat, words });
    Ok(Reply::Value(json!(choice)))
}

pub(super) fn wait(
    table: &mut Table,
    thread: ScriptId,
    object: u8,
    name: &str,
    mut given: Arguments,
) -> Checked<Reply> {
    let mut errand = None;
    let awaited = match name {
        "wait_days" => None,
        "wait_for_turn_end" => Some((given.seat()?, Doing::EndsTurn)),
        "wait_for_pass" => Some((given.seat()?, Doing::Passes(given.goal()?))),
        "wait_for_stop" => Some((given.seat()?, Doing::Stops(given.goal()?))),
        "quest" => {
            let (seat, words, goal) = (given.seat()?, given.words(SENTENCE_CHARS)?, given.goal()?);
            errand = Some((seat, words, goal));
            Some((seat, Doing::Passes(goal)))
        }
        _ => return Err("the rules have no such order".into()),
    };
    let days = match awaited {
        None => Some(given.whole(DAYS)? as u16),
        Some(_) => given.optional(|it| it.whole(DAYS))?.map(|days| days as u16),
    };
    if awaited.is_some_and(|(seat, _)| table.players[seat].out) {
        flow::end(table, thread);
        return Ok(Reply::NONE);
    }
    let threads = table.running().threads.values();
    if threads.filter(|it| it.waits_for.is_some()).count() >= MOST_WAITING {
        return Err(format!("at most {MOST_WAITING} scripts of a match may wait at once"));
    }
    let last_day = days.map(|days| table.round + days - 1);
    if let Some((seat, words, goal)) = errand {
        tell_table(table, object, Deed::QuestBegan { seat, words: words.clone() });
        table.shown_mut().quests.push(Quest { object, seat, words, goal, last_day, thread });
    }
    let deed = awaited.map(|(seat, doing)| describe(table, seat, doing));
    let morning = last_day.map(|day| format!("the morning of day {}", day + 1));
    note_wait(table, thread, Some(Vec::from_iter(deed.into_iter().chain(morning)).join(" or ")));
    Ok(Reply::Wait { awaited, days })
}

/// As the script's author counts.
fn named(seat: Seat) -> String {
    format!("seat {}", seat.number() + 1)
}

fn describe(table: &Table, seat: Seat, doing: Doing) -> String {
    let place = |goal| match goal {
        Goal::Square(square) => table.map.name_of(square),
        Goal::Street(street) => format!("street/{}", table.map.street_ids[usize::from(street)]),
        Goal::Object(object) => table.map.object(object).id.clone(),
    };
    match doing {
        Doing::Passes(goal) => format!("{} to pass {}", named(seat), place(goal)),
        Doing::Stops(goal) => format!("{} to stop at {}", named(seat), place(goal)),
        Doing::EndsTurn | Doing::Leaves => format!("the end of a turn of {}", named(seat)),
    }
}
