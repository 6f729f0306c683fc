//! The rules, in the order in which they happen.

use rondel_engine::{Left, Outcome, Seat};

use super::turn::{BidOrCall, Move};
use super::{Bid, Event, Showdown, Table};

pub(super) async fn play(table: &mut Table) -> Outcome {
    loop {
        table.checkpoint();
        throw(table);
        // A resignation takes dice off the table, so the round is thrown again.
        let Ok((caller, bid)) = bid_until_called(table).await else { continue };
        lift_the_cups(table, caller, bid);
        if let Some(outcome) = table.last_one_standing() {
            return outcome;
        }
    }
}

/// Everyone throws under a cup, seat by seat, and looks at their own dice.
fn throw(table: &mut Table) {
    table.round += 1;
    table.emit(Event::RoundBegan { round: table.round, counts: table.counts() });
    for seat in table.standing() {
        let (state, dice) = table.state_and_dice();
        state.throw(seat, dice);
        table.emit_to(seat, Event::Threw { seat, dice: table.hands[seat].clone() });
    }
}

/// Each seat in turn bids higher than the last, until one calls.
async fn bid_until_called(table: &mut Table) -> Result<(Seat, Bid), Left> {
    loop {
        let seat = table.turn;
        match table.ask(seat, BidOrCall { round: table.round }).await? {
            Move::Call(bid) => return Ok((seat, bid)),
            Move::Raise(bid) => {
                table.bids.push(bid);
                table.emit(Event::Bid(bid));
                pass_the_turn(table);
            }
        }
    }
}

/// Whoever was wrong loses a die and opens the next round. A seat with no dice is out.
fn lift_the_cups(table: &mut Table, caller: Seat, bid: Bid) {
    let found = table.options.count(bid.face, table.hands.values().flatten());
    let loser = if found >= bid.count { caller } else { bid.seat };
    let wild = table.options.wild(bid.face);
    let showdown = Showdown { caller, bid, hands: table.hands.clone(), wild, found, loser };
    table.emit(Event::Called(showdown.clone()));
    table.showdown = Some(showdown);
    table.bids.clear();

    table.hands[loser].pop();
    table.turn = loser;
    if table.hands[loser].is_empty() {
        table.eliminate(loser);
        table.emit(Event::Out { seat: loser });
        pass_the_turn(table);
    }
}

/// The round is void. Its dice are shown, so that every throw of a match can be checked.
pub(super) fn resign(table: &mut Table, seat: Seat) {
    table.emit(Event::Resigned { seat, hands: table.hands.clone() });
    table.hands[seat].clear();
    table.bids.clear();
    table.showdown = None;
    if table.turn == seat {
        pass_the_turn(table);
    }
}

fn pass_the_turn(table: &mut Table) {
    table.turn = table.standing().after(table.turn).next().expect("a seat is still standing");
}
