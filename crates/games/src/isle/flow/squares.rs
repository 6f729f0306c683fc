//! What happens on a square: to all who reach it, and to those who stop there.

use rondel_engine::{Menu, Out, Seat};

use super::announce;
use crate::isle::figures::FIGURES;
use crate::isle::map::Kind;
use crate::isle::questions::{Bank, Purchase, Sell, Shop, Ware};
use crate::isle::rules::money::{self, gain_points, pay};
use crate::isle::rules::{cards, land, shares, tools};
use crate::isle::scripts::ScriptEvent;
use crate::isle::state::Debt;
use crate::isle::{Card, Event, Money, Reason, Square, Table, Tool};

pub(super) async fn reach(table: &mut Table, seat: Seat, square: Square) -> Result<(), Out> {
    let player = &table.players[seat];
    match table.map.space(square).kind {
        Kind::Harbour => {
            pay(table, None, seat, table.salary(), Reason::Salary);
            gain_points(table, seat, FIGURES.harbour_points);
        }
        Kind::Bank if player.cash + player.savings > 0 => {
            let amount = table.ask_until_answered(seat, Bank.into_question()).await?;
            money::save(table, seat, amount);
        }
        Kind::Shop => shop(table, seat).await?,
        _ => {}
    }
    Ok(())
}

pub(super) async fn stop(table: &mut Table, seat: Seat) -> Result<(), Out> {
    let square = table.players[seat].square;
    table.emit(Event::Stopped { seat, square, shortfall: table.shortfall(seat, square) });
    if tools::trigger(table, seat, Tool::Mine) {
        tools::hospitalise(table, seat, FIGURES.mine_turns);
        return Ok(());
    }
    announce(table, ScriptEvent::StoppedAt(square)).await;
    match table.map.space(square).kind {
        Kind::Plot => visit_plot(table, seat, square).await?,
        Kind::Well => gain_points(table, seat, FIGURES.well_points),
        Kind::Chest => cards::open_chest(table, seat),
        Kind::Market => shares::give_one(table, seat),
        Kind::Cave => {
            let hoard = std::mem::take(&mut table.hoard);
            pay(table, None, seat, hoard, Reason::Hoard);
        }
        Kind::Harbour | Kind::Bank | Kind::Shop | Kind::Hospital | Kind::Park => {}
    }
    Ok(())
}

async fn visit_plot(table: &mut Table, seat: Seat, square: Square) -> Result<(), Out> {
    match table.plot(square).owner {
        None => {
            if table.afford(seat, table.price(square)).is_ok()
                && table.ask_until_answered(seat, Purchase::PLOT.into_question()).await?
            {
                land::buy(table, seat, square);
            }
        }
        Some(owner) if owner == seat => {
            let cost = table.building_cost(square);
            if table.can_rise(square)
                && table.afford(seat, cost).is_ok()
                && table.ask_until_answered(seat, Purchase::LEVEL.into_question()).await?
            {
                land::raise(table, square);
                pay(table, seat, None, cost, Reason::Building);
            }
        }
        Some(creditor) => match table.toll_for(seat, square) {
            Ok(amount) => settle(table, seat, creditor, amount).await?,
            Err(because) => table.emit(Event::TollWaived { seat, square, because }),
        },
    }
    Ok(())
}

/// Savings and shares go first, and then the debtor chooses land to sell. If even all of that falls
/// short, the creditor gets what it fetches and the debtor is bankrupt.
async fn settle(table: &mut Table, seat: Seat, creditor: Seat, amount: Money) -> Result<(), Out> {
    let (cash, savings) = (table.players[seat].cash, table.players[seat].savings);
    money::gather(table, seat, amount);
    let from_savings = savings - table.players[seat].savings;
    let from_shares = table.players[seat].cash - cash - from_savings;
    let plots: Vec<_> = table.plots_of(seat).collect();
    let in_land: Money = plots.iter().map(|square| table.sale_price(*square)).sum();
    if table.players[seat].cash + in_land < amount {
        plots.into_iter().for_each(|square| land::sell(table, seat, square));
        money::go_bankrupt(table, seat, creditor, amount);
        return Err(Out);
    }
    while table.players[seat].cash < amount {
        let short = amount - table.players[seat].cash;
        table.debt = Some(Debt { creditor, amount, from_savings, from_shares, short });
        let answer = table.ask_involving(seat, creditor, Sell.into_question()).await;
        table.debt = None;
        // A creditor who resigns forgives the debt.
        let Ok(square) = answer else { return table.require_standing(seat) };
        land::sell(table, seat, square);
    }
    pay(table, seat, creditor, amount, Reason::Toll);
    Ok(())
}

async fn shop(table: &mut Table, seat: Seat) -> Result<(), Out> {
    table.offer = (0..FIGURES.cards_on_offer).map(|_| Card::draw(table.dice())).collect();
    table.offer.sort();
    while Shop::tempts(table, seat) {
        match table.ask_until_answered(seat, Shop.into_question()).await? {
            Some(Ware::Card(card)) => {
                cards::take_one(&mut table.offer, card);
                cards::gain(table, seat, card, None, FIGURES.card_points);
            }
            Some(Ware::Tool(tool)) => tools::gain(table, seat, tool, tool.points()),
            None => break,
        }
    }
    table.offer.clear();
    Ok(())
}
