//! Telling a map's scripts what happens, and letting them act. Only [`tell`] may be called on a
//! map that has none.

use std::pin::Pin;

use rondel_engine::Seat;
use rondel_engine::scripts::ScriptId;
use serde_json::{Value, json};

use super::figures;
use super::language::Failure;
use super::orders::{self, seat_number};
use super::running::Spent;
use super::shown::{Deed, Goal, Lapse};
use super::thread::{Doing, Reply, Request};
use crate::isle::{Event, Square, Table};

#[derive(Clone, Copy)]
pub(crate) enum Happening {
    Morning,
    /// The seat has stepped onto the square, and may or may not stop there.
    Passed(Seat, Square),
    /// The square has acted on it already.
    Stopped(Seat, Square),
    Bought(Seat, Square),
    Built(Square),
    TurnEnded(Seat),
    Left(Seat),
}

/// Readies the threads that wait for this, and then the handlers of the objects that it concerns: a
/// square, its street, and the characters on it. They act at the next [`run`].
#[inline]
pub(crate) fn tell(table: &mut Table, happening: Happening) {
    if table.scripted.is_some() {
        tell_scripts(table, happening);
    }
}

#[cold]
fn tell_scripts(table: &mut Table, happening: Happening) {
    let (name, seat, square) = match happening {
        Happening::Morning => {
            table.running_mut().scheduler.tick();
            let day = json!(table.round);
            return tell_all(table, "on_morning", &day);
        }
        Happening::TurnEnded(seat) => {
            return table.running_mut().scheduler.announce((seat, Doing::EndsTurn));
        }
        Happening::Left(seat) => {
            table.shown_mut().quests.retain(|quest| quest.seat != seat);
            table.shown_mut().question.take_if(|question| question.seat == seat);
            table.running_mut().scheduler.announce((seat, Doing::Leaves));
            return tell_all(table, "on_leave", &seat_number(seat));
        }
        Happening::Passed(seat, square) => {
            announce_at(table, seat, square, Doing::Passes);
            ("on_pass", Some(seat), square)
        }
        Happening::Stopped(seat, square) => {
            announce_at(table, seat, square, Doing::Stops);
            ("on_stop", Some(seat), square)
        }
        Happening::Bought(seat, square) => ("on_buy", Some(seat), square),
        Happening::Built(square) => ("on_build", table.plot(square).owner, square),
    };
    let map = table.map.clone();
    let arguments = || vec![seat.map_or(Value::Null, seat_number), map.name_of(square).into()];
    for object in objects_at(table, square) {
        table.running_mut().handle(object, name, arguments);
    }
}

fn tell_all(table: &mut Table, handler: &str, argument: &Value) {
    for object in 0..table.map.objects.len() as u8 {
        table.running_mut().handle(object, handler, || vec![argument.clone()]);
    }
}

fn objects_at(table: &Table, square: Square) -> Vec<u8> {
    let all = 0..table.map.objects.len() as u8;
    all.filter(|object| table.is_at(Goal::Object(*object), square)).collect()
}

pub(super) fn announce_at(table: &mut Table, seat: Seat, square: Square, doing: fn(Goal) -> Doing) {
    let objects = objects_at(table, square).into_iter().map(Goal::Object);
    let street = table.map.space(square).street.map(Goal::Street);
    for goal in objects.chain(street).chain([Goal::Square(square)]) {
        table.running_mut().scheduler.announce((seat, doing(goal)));
    }
}

/// Gives the scripts their allowance for a turn, and fixes the figures that they adjust for it.
#[cold]
pub(crate) fn begin_turn(table: &mut Table) {
    table.running_mut().spent.fill(Spent::default());
    figures::review(table);
}

/// Lets the scripts that are ready act, until all have ended or wait. They may ask the seats.
///
/// It is boxed so that a match on a map without scripts has no room set aside for it.
#[cold]
pub(crate) fn run(table: &mut Table) -> Pin<Box<impl Future<Output = ()> + Send>> {
    Box::pin(async {
        loop {
            table.running().show_values();
            let Some((id, request)) = table.running_mut().scheduler.next_order() else { break };
            let reply = answer(table, id, request).await;
            table.running_mut().scheduler.reply(id, reply);
        }
    })
}

async fn answer(table: &mut Table, id: ScriptId, request: Request) -> Reply {
    match request {
        Request::Order { object, .. } if table.is_off(object) => end(table, id),
        Request::Order { object, name, arguments, run } => {
            let progress = table.running_mut().threads.get_mut(&id).expect("it has not ended");
            (progress.acting, progress.run) = (object, run);
            let done = orders::carry_out(table, id, object, &name, &arguments).await;
            return done.unwrap_or_else(|cause| Reply::Refused(format!("{name}: {cause}")));
        }
        Request::Woken(happened) => {
            orders::note_wait(table, id, None);
            close_quest(table, id, (!happened).then_some(Lapse::OutOfTime));
        }
        Request::Ended => end(table, id),
        Request::Failed(failure) => {
            switch_off(table, failure);
            end(table, id);
        }
    }
    Reply::NONE
}

pub(super) fn tell_table(table: &mut Table, object: u8, deed: Deed) {
    table.emit(Event::Script { object, deed: Box::new(deed) });
}

fn close_quest(table: &mut Table, id: ScriptId, lapse: Option<Lapse>) {
    let closed = table.shown_mut().quests.extract_if(.., |quest| quest.thread == id).next();
    if let Some(quest) = closed {
        let deed = Deed::QuestEnded { seat: quest.seat, done: lapse.is_none(), lapse };
        tell_table(table, quest.object, deed);
    }
}

/// Ends a thread where it stands.
pub(super) fn end(table: &mut Table, id: ScriptId) {
    let running = table.running_mut();
    running.scheduler.cancel(id);
    running.threads.remove(&id);
    close_quest(table, id, Some(Lapse::CalledOff));
}

/// The object does nothing more in this match. What it has adjusted stands until the turn ends, since
/// that has been quoted.
pub(super) fn switch_off(table: &mut Table, failure: Failure) {
    let object = failure.object as u8;
    if table.is_off(object) {
        return;
    }
    table.shown_mut().switched_off.push(object);
    table.shown_mut().notices[usize::from(object)] = None;
    tell_table(table, object, Deed::SwitchedOff { line: failure.line });
    let running = table.running_mut();
    running.program.note_failure(&failure);
    running.failures.push(failure);
    running.threads_of(object).into_iter().for_each(|id| end(table, id));
}
