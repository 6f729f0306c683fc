//! An open auction.

use rondel_engine::{Asks, Left, Seat};

use crate::tycoon::questions::{Bid, OrOrder, Reply};
use crate::tycoon::rules::orders::{May, carry_out};
use crate::tycoon::rules::property::buy;
use crate::tycoon::state::Auction;
use crate::tycoon::{Event, Money, Square, Table};

/// The deed goes to the highest bidder, and with no bid stays with the bank.
pub(super) async fn auction(table: &mut Table, square: Square) {
    table.forfeited.remove(square);
    table.emit(Event::AuctionOpened { square });
    match take_bids(table, square).await {
        Some((winner, price)) => buy(table, winner, square, Some(price)),
        None => table.emit(Event::Unsold { square }),
    }
}

/// All but the leader may bid at any moment, until all but the leader have passed.
async fn take_bids(table: &mut Table, square: Square) -> Option<(Seat, Money)> {
    table.auction = Some(Auction { square, high: 0, leader: None, bidders: table.in_play() });
    loop {
        let lot = table.auction?;
        let rivals = lot.bidders.without(lot.leader);
        if rivals.is_empty() {
            table.auction = None;
            return Some((lot.leader?, lot.high));
        }
        match table.ask_any(Asks::of(rivals, OrOrder::new(Bid(square), May::Raise))).await {
            Ok((seat, Reply::Answer(Some(amount)))) => {
                table.auction = Some(Auction { high: amount, leader: Some(seat), ..lot });
                table.emit(Event::Bid { seat, amount });
            }
            Ok((seat, Reply::Answer(None))) => {
                table.auction = Some(Auction { bidders: lot.bidders.without(seat), ..lot });
                table.emit(Event::Passed { seat });
            }
            Ok((seat, Reply::Order(order))) => _ = carry_out(table, seat, order),
            Err(Left(_)) => {}
        }
    }
}
