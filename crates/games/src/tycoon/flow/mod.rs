//! A match of Tycoon, from the first throw to the standings.
//!
//! `?` ends the turn of a mover who has gone bankrupt or resigned, however deep in it that was.

mod asking;
mod auction;
mod debt;
mod landing;

use rondel_engine::{Out, Outcome, Seat};

use super::Table;
use super::event::{Arrest, Release};
use super::questions::{EndTurn, Opening, Roll};
use super::rules::movement::{
    Throw, advance, go_to_jail, pay_fine, release, stay_in_jail, throw_dice, use_release_card,
};
use super::rules::turns::{begin_turn, end_round, end_turn};
use asking::ask_mover;
use debt::{owe, settle_estates};
use landing::{Rent, land};

pub(super) async fn play(table: &mut Table) -> Outcome {
    while table.round_to_play() {
        while let Some(seat) = table.next_mover() {
            table.checkpoint();
            begin_turn(table, seat);
            if let Err(Out) = take_turn(table, seat).await {
                settle_estates(table).await;
            }
            end_turn(table, seat);
        }
        end_round(table);
    }
    table.ranked_by(|seat| table.net_worth(seat))
}

/// A double throws again, and the third goes to jail unmoved. Jail ends the throws.
async fn take_turn(table: &mut Table, seat: Seat) -> Result<(), Out> {
    for nth in 1.. {
        let throw = next_throw(table, seat).await?;
        if table.is_jailed(seat) {
            throw_in_jail(table, seat, throw).await?;
            break;
        }
        if throw.is_double() && nth >= table.board.rules.doubles_to_jail {
            go_to_jail(table, seat, Arrest::Doubles);
            break;
        }
        move_and_land(table, seat, throw).await?;
        if !throw.is_double() || table.is_jailed(seat) {
            break;
        }
    }
    ask_mover(table, seat, EndTurn).await
}

/// A prisoner may first buy or play a way out, and the turn is then an ordinary one.
async fn next_throw(table: &mut Table, seat: Seat) -> Result<Throw, Out> {
    loop {
        match ask_mover(table, seat, Roll).await? {
            Opening::Throw => return Ok(throw_dice(table, seat)),
            Opening::PayFine => pay_fine(table, seat),
            Opening::UseRelease => use_release_card(table, seat),
        }
    }
}

/// A double frees the prisoner. The third miss owes the fine. Either then moves by that throw.
async fn throw_in_jail(table: &mut Table, seat: Seat, throw: Throw) -> Result<(), Out> {
    if throw.is_double() {
        release(table, seat, Release::Double);
    } else if table.is_last_throw_in_jail(seat) {
        owe(table, seat, table.jail_fine()).await?;
        release(table, seat, Release::Fine);
    } else {
        stay_in_jail(table, seat);
        return Ok(());
    }
    move_and_land(table, seat, throw).await
}

async fn move_and_land(table: &mut Table, seat: Seat, throw: Throw) -> Result<(), Out> {
    advance(table, seat, throw);
    land(table, seat, throw, Rent::Usual).await
}
