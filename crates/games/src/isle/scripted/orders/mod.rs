//! What a script may order. Every order is checked here, and one that is refused fails its script.

mod acts;
mod arguments;
mod reads;
mod waits;

use rondel_engine::scripts::ScriptId;
use serde_json::Value;

use super::thread::Reply;
use crate::isle::{State, Table};
use arguments::Arguments;
pub(super) use arguments::{MOST_MONEY, Names, seat_number, shown};
pub(super) use waits::note_wait;

/// What one object may do in one turn.
const ORDERS_A_TURN: u32 = 1_000;
const ACTS_A_TURN: u32 = 50;
const QUESTIONS_A_TURN: u32 = 12;
/// A copy of a match replays every order of each thread that has not ended.
const ORDERS_OF_A_THREAD: u32 = 5_000;

/// An error is why the order is refused.
type Checked<T> = Result<T, String>;

/// Every order that the rules know.
pub fn order_names() -> impl Iterator<Item = &'static str> {
    [reads::NAMES, acts::NAMES, waits::NAMES, &["remember", "ask"]].into_iter().flatten().copied()
}

/// For an inline script.
pub(super) fn read_only(state: &State, object: u8, name: &str, given: &[Value]) -> Checked<Value> {
    let read = match reads::NAMES.contains(&name) {
        true => reads::read(state, object, name, Arguments::new(state, given)),
        false => Err("a function that adjusts a figure may only read".into()),
    };
    read.map_err(|cause| format!("{name}: {cause}"))
}

pub(super) async fn carry_out(
    table: &mut Table,
    thread: ScriptId,
    object: u8,
    name: &str,
    given: &[Value],
) -> Checked<Reply> {
    let arguments = Arguments::new(table, given);
    let running = table.running_mut();
    let progress = running.threads.get_mut(&thread).expect("it has not ended");
    count(&mut progress.orders, ORDERS_OF_A_THREAD, "orders in one run of a function")?;
    let spent = &mut running.spent[usize::from(object)];
    count(&mut spent.orders, ORDERS_A_TURN, "orders in one turn")?;
    match name {
        "remember" => acts::remember(table, object, arguments).map(|()| Reply::NONE),
        "ask" => {
            count(&mut spent.questions, QUESTIONS_A_TURN, "questions in one turn")?;
            waits::ask(table, thread, object, arguments).await
        }
        _ if reads::NAMES.contains(&name) => {
            reads::read(table, object, name, arguments).map(Reply::Value)
        }
        _ => {
            count(&mut spent.acts, ACTS_A_TURN, "acts and waits in one turn")?;
            match acts::NAMES.contains(&name) {
                true => acts::act(table, object, name, arguments).map(Reply::Value),
                false => waits::wait(table, thread, object, name, arguments),
            }
        }
    }
}

fn count(so_far: &mut u32, most: u32, what: &str) -> Checked<()> {
    *so_far += 1;
    let excess = || format!("a script has at most {most} {what}: is there an endless loop?");
    if *so_far > most { Err(excess()) } else { Ok(()) }
}
