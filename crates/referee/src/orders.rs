//! Standing orders. The game says what they mean, and only their own seat is ever shown them.

use rondel_engine::Seat;
use rondel_model::{Author, Millis, Orders, Status};
use rondel_protocol::Code;
use serde_json::Value;

use crate::errors::{Result, check_not_over, not_seated, not_started, refused};
use crate::limits::ORDERS_BYTES;
use crate::schedule;
use crate::state::{Move, State};

/// Replaces the seat's orders. A paused match takes them too, and follows them once it resumes.
pub(crate) fn give(state: &mut State, seat: u8, text: &str) -> Result<u32> {
    check_not_over(&state.stored)?;
    let game = state.game.as_ref().ok_or_else(not_started)?;
    if state.stored.seats[usize::from(seat)].out {
        return Err(not_seated());
    }
    if text.len() > ORDERS_BYTES {
        let message = format!("a seat's standing orders may have at most {ORDERS_BYTES} bytes");
        return Err(Code::TooLarge.because(message).keyed("orders_too_large"));
    }
    let unreadable = |error| Code::BadRequest.because(format!("orders: {error}"));
    let reviewed = game.review_orders(Seat::new(seat), &text.parse().map_err(unreadable)?);
    let reviewed = reviewed.map_err(|refusal| refused(Code::IllegalCommand, &refusal))?;
    keep(state, seat, &reviewed.kept, reviewed.command);
    Ok(state.seq())
}

/// Drops the orders that have lapsed at this position, and notes what the others answer.
pub(crate) fn review(state: &mut State) {
    for (seat, text) in state.stored.orders.0.clone() {
        let Some(game) = &state.game else { return };
        // The game's reason for a refusal may quote the orders, so it is not logged.
        let reviewed =
            text.parse().ok().and_then(|it| game.review_orders(Seat::new(seat), &it).ok());
        let (kept, command) = reviewed.map(|it| (it.kept, it.command)).unwrap_or_default();
        keep(state, seat, &kept, command);
    }
}

pub(crate) fn cancel_all(state: &mut State) {
    for seat in Vec::from_iter(state.stored.orders.0.keys().copied()) {
        keep(state, seat, &Value::Null, None);
    }
}

/// Acts on [`Due::Order`](crate::Due::Order).
pub(crate) fn follow(state: &mut State, seat: u8, now: Millis) {
    if let Some(command) = state.ordered.remove(&seat).filter(|_| state.status() == Status::Playing)
    {
        schedule::play(state, Move::answer(seat, &command, Author::Order), (now, now));
    }
}

/// A bit for each seat whose orders differ.
pub(crate) fn differing(Orders(old): &Orders, Orders(new): &Orders) -> u32 {
    let seats = old.keys().chain(new.keys()).filter(|seat| old.get(seat) != new.get(seat));
    seats.fold(0, |bits, seat| bits | 1 << seat)
}

fn keep(state: &mut State, seat: u8, kept: &Value, command: Option<String>) {
    let (all, text) = (&mut state.stored.orders.0, (!kept.is_null()).then(|| kept.to_string()));
    if all.get(&seat) != text.as_ref() {
        state.unsaved.orders |= 1 << seat;
        all.remove(&seat);
        all.extend(text.map(|text| (seat, text)));
    }
    state.ordered.remove(&seat);
    state.ordered.extend(command.map(|command| (seat, command)));
}
