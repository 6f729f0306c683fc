//! Debts, and what becomes of a bankrupt's deeds.

use std::pin::Pin;

use rondel_engine::{Menu, Out, Seat};

use super::asking::next_command;
use super::auction::auction;
use crate::tycoon::questions::{GiveUp, Inherit, Mortgage, Settle};
use crate::tycoon::rules::bankruptcy::go_bankrupt;
use crate::tycoon::rules::cash::pay_or_owe;
use crate::tycoon::rules::property::{keep_mortgage, unmortgage};
use crate::tycoon::state::Bill;
use crate::tycoon::{Square, Table};

/// Has `seat` pay. If it is short, play waits until it has raised the cash or gone bankrupt.
pub(super) async fn owe(table: &mut Table, seat: Seat, bill: Bill) -> Result<(), Out> {
    table.still_playing(seat)?;
    if let Some(id) = pay_or_owe(table, seat, bill) {
        while table.debts.iter().any(|debt| debt.id == id) {
            table.still_playing(seat)?;
            if let Some(GiveUp) = next_command(table, seat, Settle::or_raise(id)).await {
                go_bankrupt(table, seat);
            }
        }
    }
    table.still_playing(seat)
}

/// Heirs decide on their mortgages, and the bank auctions what was left to it, square by square.
/// Those waits are rare, and are boxed so that no match carries room for them.
pub(super) async fn settle_estates(table: &mut Table) {
    while !table.is_decided() {
        match (table.inherited.first(), table.forfeited.first()) {
            (Some(square), _) => Box::pin(inherit(table, square)).await,
            (None, Some(square)) => Box::pin(auction(table, square)).await,
            (None, None) => break,
        }
    }
}

/// The new owner of a mortgaged deed lifts the mortgage, or owes its interest now.
pub(super) async fn inherit(table: &mut Table, square: Square) {
    while table.inherited.contains(square) && !table.is_decided() {
        let heir = table.deed(square).owner.expect("an inherited deed has an owner");
        table.deciding_on = Some(square);
        let answer = table.ask_until_answered(heir, Inherit(square).into_question()).await;
        table.deciding_on = None;
        match answer {
            Ok(Mortgage::Lift) => unmortgage(table, heir, square),
            Ok(Mortgage::Keep) => {
                let interest = keep_mortgage(table, heir, square);
                return owe_interest(table, heir, interest).await;
            }
            Err(Out) => {}
        }
    }
}

/// A debt can bring a trade, and that trade a debt, so one link of the circle is boxed.
fn owe_interest(
    table: &mut Table,
    heir: Seat,
    interest: Bill,
) -> Pin<Box<dyn Future<Output = ()> + Send + '_>> {
    Box::pin(async move { _ = owe(table, heir, interest).await })
}
