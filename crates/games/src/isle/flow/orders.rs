//! Carrying out what the scripts order. One order, the lottery, asks the seats.

use rondel_engine::scripts::AnyReply;
use rondel_engine::{Menu, Seat, Seats};

use crate::isle::event::Figure;
use crate::isle::figures::FIGURES;
use crate::isle::questions::Lottery;
use crate::isle::rules::money::{self, pay, skim};
use crate::isle::rules::{haunting, land, shares, tools};
use crate::isle::scripts::{Order, Owner};
use crate::isle::{Event, Money, Reason, Square, Table, Wanderer, Weather};

pub(super) async fn run_scripts(table: &mut Table) {
    while let Some((script, order)) = table.scripts.next_order() {
        let reply = carry_out(table, order).await;
        table.scripts.reply(script, reply);
    }
}

async fn carry_out(table: &mut Table, order: Order) -> AnyReply {
    match order {
        Order::Draw(bound, reply) => return reply.with(table.dice().below(bound)),
        Order::WhoMoves(reply) => return reply.with(table.turn),
        Order::WhereIs(kind, reply) => return reply.with(table.map.the(kind)),
        Order::Anywhere(reply) => {
            let count = table.map.squares.len() as u32;
            return reply.with(Square(table.dice().below(count) as u8));
        }
        Order::Trail(reply) => {
            let thief = *table.square_of(Figure::Wanderer(Wanderer::Thief));
            return reply.with(thief.filter(|_| table.loot > 0));
        }
        Order::Stroll(figure, steps, reply) => {
            return reply.with(haunting::roam(table, figure, steps, |table, here| {
                let (state, dice) = table.state_and_dice();
                dice.pick(&state.map.space(here).to).copied()
            }));
        }
        Order::Head { figure, toward, steps, reply } => {
            let next = |table: &mut Table, here| table.map.toward(here, toward);
            return reply.with(haunting::roam(table, figure, steps, next));
        }
        Order::Rob(reply) => return reply.with(rob(table)),

        Order::Appear(figure, square) => haunting::appear(table, figure, square),
        Order::Vanish(figure) => haunting::vanish(table, figure),
        Order::Possess(spirit, seat) => haunting::possess(table, seat, spirit),
        Order::Stay(spirit, turns) => table.spirits[spirit as usize].turns = turns,
        Order::Gift(seat, sum) => pay(table, None, seat, table.indexed(sum), Reason::Spirit),
        Order::Skim(seat, percent) => table.pot += skim(table, seat, None, percent, Reason::Spirit),
        Order::RaiseLowest(seat) => {
            let lowest = table.plots_of(seat).min_by_key(|square| table.plot(*square).level);
            lowest.into_iter().for_each(|square| land::raise(table, square));
        }
        Order::ToppleUnder(seat) => land::topple(table, table.players[seat].square, 1),
        Order::GiveTool(seat) => tools::give_any(table, seat),
        Order::Stash => {
            let loot = std::mem::take(&mut table.loot);
            table.hoard += loot;
            table.emit(Event::Stashed { loot });
        }
        Order::Arrest => {
            let loot = std::mem::take(&mut table.loot);
            table.pot += loot;
            table.emit(Event::Arrested { loot });
        }
        Order::Weather(weather) => {
            table.weather = weather;
            table.emit(Event::WeatherTurned { weather });
            match weather {
                Weather::Storm => table.scripts.pause_all(&Owner::Wanderers),
                _ => table.scripts.resume_all(&Owner::Wanderers),
            }
        }
        Order::Outlook(company, outlook) => {
            if std::mem::replace(&mut table.stocks[company as usize].outlook, outlook) != outlook {
                table.emit(Event::OutlookChanged { company, outlook });
            }
        }
        Order::Drift(company) => shares::drift(table, company),
        Order::PayDay => {
            for seat in table.standing() {
                money::pay_interest(table, seat);
                shares::pay_dividends(table, seat);
            }
        }
        Order::Lottery => lottery(table).await,
        Order::CharmWanes { seat, charm, left } => {
            let charms = &mut table.players[seat].charms;
            charms.iter_mut().filter(|it| it.kind == charm).for_each(|it| it.left = left);
            if left == 0 {
                charms.retain(|it| it.kind != charm);
                table.emit(Event::Charmed { seat, charm, turns: 0 });
            }
        }
        Order::SpellWanes { street, left } => {
            let spell = &mut table.spells[usize::from(street)];
            spell.iter_mut().for_each(|it| it.left = left);
            if let Some(over) = spell.take_if(|_| left == 0) {
                table.emit(Event::SpellCast { street, spell: over.kind, days: 0 });
            }
        }
    }
    AnyReply::NONE
}

/// Returns how many were robbed.
fn rob(table: &mut Table) -> u32 {
    let Some(here) = *table.square_of(Figure::Wanderer(Wanderer::Thief)) else { return 0 };
    let mut robbed = 0;
    for seat in table.standing() {
        let player = &table.players[seat];
        if player.hospital == 0 && table.map.apart(here, player.square) <= FIGURES.theft_reach {
            let amount = skim(table, seat, None, FIGURES.theft_percent, Reason::Theft);
            table.loot += amount;
            robbed += u32::from(amount > 0);
        }
    }
    robbed
}

/// All who can afford a ticket pick at once, unseen. Winners share the pot, or it rolls over.
async fn lottery(table: &mut Table) {
    let ticket = table.indexed(FIGURES.ticket);
    table.pot += table.indexed(FIGURES.pot_seed);
    let answers = loop {
        let players: Seats =
            table.standing().iter().filter(|seat| table.afford(*seat, ticket).is_ok()).collect();
        if let Ok(answers) = table.ask_all(players, Lottery.into_question()).await {
            break answers;
        }
    };
    let picks = answers.into_iter().filter_map(|(seat, number)| Some((seat, number?)));
    let picks: Vec<(Seat, u8)> = picks.collect();
    for (seat, _) in &picks {
        pay(table, *seat, None, ticket, Reason::Ticket);
        table.pot += ticket;
    }
    let number = 1 + table.dice().below(FIGURES.lottery_numbers.into()) as u8;
    let winners: Vec<_> = picks.iter().filter(|it| it.1 == number).map(|it| it.0).collect();
    let prize = table.pot.checked_div(winners.len() as Money).unwrap_or(0);
    table.emit(Event::LotteryDrawn { picks, number, winners: winners.clone(), prize });
    for seat in winners {
        table.pot -= prize;
        pay(table, None, seat, prize, Reason::Prize);
    }
}
