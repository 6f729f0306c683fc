//! What a square, or the card drawn on it, does to whoever lands there.

use rondel_engine::{Out, Seat};

use super::asking::next_command;
use super::auction::auction;
use super::debt::owe;
use crate::tycoon::board::{Effect, Kind};
use crate::tycoon::event::Arrest;
use crate::tycoon::questions::{Buy, OrOrder};
use crate::tycoon::rules::movement::{Throw, advance_to, go_to_jail, move_back, throw_for_rent};
use crate::tycoon::rules::orders::May;
use crate::tycoon::rules::{cards, cash, property};
use crate::tycoon::state::Bill;
use crate::tycoon::{Event, Money, Reason, Square, Table};

/// What a card makes of the rent where it leads.
#[derive(Clone, Copy)]
pub(super) enum Rent {
    Usual,
    Times(Money),
    NewThrowTimes(Money),
}

pub(super) async fn land(
    table: &mut Table,
    seat: Seat,
    throw: Throw,
    rent: Rent,
) -> Result<(), Out> {
    let square = table.players[seat].at;
    match table.board.kind(square) {
        Kind::Street { .. } | Kind::Railway { .. } | Kind::Utility { .. } => {
            match table.deed(square).owner {
                None => offer_for_sale(table, seat, square).await?,
                Some(owner) if owner == seat => {}
                Some(owner) => {
                    let amount = reckon_rent(table, seat, square, throw, rent);
                    owe(table, seat, Bill::new(amount, Reason::Rent).to(owner).on(square)).await?;
                }
            }
        }
        Kind::Card { deck } => {
            let deck = table.board.deck_index(deck).expect("a sound board has its decks");
            let effect = cards::draw(table, seat, deck);
            if let Some(rent) = obey_card(table, seat, effect).await? {
                Box::pin(land(table, seat, throw, rent)).await?;
            }
        }
        &Kind::Tax { amount } => {
            owe(table, seat, Bill::new(amount, Reason::Tax).on(square)).await?
        }
        Kind::GoToJail => go_to_jail(table, seat, Arrest::Square),
        Kind::Rest => cash::win_jackpot(table, seat),
        Kind::Start | Kind::Jail => {}
    }
    Ok(())
}

/// The mover may buy at the printed price. If not, the deed is auctioned.
async fn offer_for_sale(table: &mut Table, seat: Seat, square: Square) -> Result<(), Out> {
    let buys = loop {
        table.still_playing(seat)?;
        let question = OrOrder::new(Buy(square), May::RaiseAndTrade);
        if let Some(buys) = next_command(table, seat, question).await {
            break buys;
        }
    };
    if buys {
        property::buy(table, seat, square, None);
    } else {
        table.emit(Event::Declined { seat, square });
        if table.options.auctions {
            Box::pin(auction(table, square)).await;
        }
    }
    table.still_playing(seat)
}

fn reckon_rent(table: &mut Table, seat: Seat, square: Square, throw: Throw, rent: Rent) -> Money {
    match (table.rent(square, throw.pips()), rent) {
        (0, _) => 0,
        (usual, Rent::Usual) => usual,
        (usual, Rent::Times(times)) => usual * times,
        (_, Rent::NewThrowTimes(times)) => throw_for_rent(table, seat).pips() * times,
    }
}

/// If the card moves the token to a new landing, returns the rent that holds there.
async fn obey_card(table: &mut Table, seat: Seat, effect: Effect) -> Result<Option<Rent>, Out> {
    let here = table.players[seat].at;
    let others = table.in_play().without(seat).after(seat);
    let bill = |amount| Bill::new(amount, Reason::Card);
    match effect {
        Effect::AdvanceTo { square } => {
            advance_to(table, seat, square);
            return Ok(Some(Rent::Usual));
        }
        Effect::AdvanceToRailway { rent_multiplier } => {
            advance_to(
                table,
                seat,
                table.board.next(here, |it| matches!(it, Kind::Railway { .. })),
            );
            return Ok(Some(Rent::Times(rent_multiplier)));
        }
        Effect::AdvanceToUtility { throw_multiplier } => {
            advance_to(
                table,
                seat,
                table.board.next(here, |it| matches!(it, Kind::Utility { .. })),
            );
            return Ok(Some(Rent::NewThrowTimes(throw_multiplier)));
        }
        Effect::MoveBack { squares } => {
            move_back(table, seat, squares);
            return Ok(Some(Rent::Usual));
        }
        Effect::GoToJail => go_to_jail(table, seat, Arrest::Card),
        Effect::KeepJailRelease => {}
        Effect::Collect { amount } => cash::collect(table, seat, bill(amount)),
        Effect::Pay { amount } => owe(table, seat, bill(amount)).await?,
        Effect::PayPerBuilding { house, hotel } => {
            let built = table.deeds.buildings_on(table.owned_by(seat));
            let amount = house * Money::from(built.houses) + hotel * Money::from(built.hotels);
            owe(table, seat, bill(amount)).await?;
        }
        Effect::PayEachPlayer { amount } => {
            for other in others {
                if !table.players[other].out {
                    owe(table, seat, bill(amount).to(other)).await?;
                }
            }
        }
        Effect::CollectFromEachPlayer { amount } => {
            for other in others {
                // Another's bankruptcy does not end the mover's turn.
                let _ = owe(table, other, bill(amount).to(seat)).await;
                table.still_playing(seat)?;
            }
        }
    }
    Ok(None)
}
