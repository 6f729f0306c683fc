//! Asking one seat while everybody may build, mortgage and trade.

use rondel_engine::{Asks, Left, Menu, Out, Question, Seat};

use super::debt::{inherit, settle_estates};
use crate::tycoon::questions::{Manage, OrOrder, Reply};
use crate::tycoon::rules::orders::{May, carry_out};
use crate::tycoon::{Table, Tycoon};

/// Asks for a throw or the turn's end. Whatever a bankrupt has left behind is dealt with first.
pub(super) async fn ask_mover<M: Menu<Tycoon> + Copy>(
    table: &mut Table,
    seat: Seat,
    menu: M,
) -> Result<M::Answer, Out> {
    loop {
        settle_estates(table).await;
        table.still_playing(seat)?;
        let question = OrOrder::new(menu, May::RaiseTradeAndSpend);
        if let Some(answer) = next_command(table, seat, question).await {
            return Ok(answer);
        }
    }
}

/// Waits for one command from anyone. Returns `None` if that was an order, which is carried out,
/// or a resignation: either way the table has changed, so look again.
pub(super) async fn next_command<M: Menu<Tycoon>>(
    table: &mut Table,
    seat: Seat,
    question: OrOrder<M>,
) -> Option<M::Answer> {
    let others = table.in_play().without(seat);
    let asks = Asks::of(seat, question)
        .optional(others, Manage(May::RaiseTradeAndSpend).map(Reply::Order));
    match table.ask_any(asks).await {
        Ok((_, Reply::Answer(answer))) => return Some(answer),
        Ok((sender, Reply::Order(order))) => {
            for square in carry_out(table, sender, order).iter() {
                Box::pin(inherit(table, square)).await;
            }
        }
        Err(Left(_)) => {}
    }
    None
}
