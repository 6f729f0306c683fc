//! How a match of Isle goes.

mod attack;
mod orders;
mod squares;

use rondel_engine::{Menu, Out, Outcome, Seat};

use super::questions::{Fork, Move, Turn};
use super::rules::{cards, money, shares, tools};
use super::scripted::flow::{self as map_scripts, Happening, tell};
use super::scripts::ScriptEvent;
use super::{Event, Table, Target, Tool};
use orders::run_scripts;

pub(super) async fn play(table: &mut Table) -> Outcome {
    let has_scripts = table.scripted.is_some();
    loop {
        run_scripts(table).await;
        if has_scripts {
            map_scripts::run(table).await;
            // A seat that resigned as they asked may have set a spirit free.
            run_scripts(table).await;
        }
        table.checkpoint();
        if has_scripts {
            map_scripts::begin_turn(table);
        }
        let seat = table.turn;
        let _ = take_turn(table, seat).await;
        if has_scripts && table.standing().len() > 1 {
            map_scripts::run(table).await;
        }
        if let Some(outcome) = table.last_one_standing() {
            return outcome;
        }

        let next = table.standing().after(seat).next().expect("two seats are standing");
        if next < seat {
            if table.round == table.max_rounds {
                return table.ranked_by(|seat| table.worth(seat));
            }
            table.round += 1;
            table.emit(Event::DayBegan { round: table.round });
            money::review_index(table);
            table.scripts.tick();
            tell(table, Happening::Morning);
        }
        table.turn = next;
    }
}

async fn take_turn(table: &mut Table, seat: Seat) -> Result<(), Out> {
    table.require_standing(seat)?;
    if misses_the_turn(table, seat) {
        return Ok(());
    }
    table.emit(Event::TurnBegan { seat });

    let mut turn = Turn::default();
    let steps = loop {
        match table.ask_until_answered(seat, turn.into_question()).await? {
            Move::Roll(dice) => break tools::throw(table, seat, dice),
            Move::Use(tool, on) => {
                if let Some(steps) = tools::wield(table, seat, tool, on) {
                    break steps;
                }
            }
            Move::Trade(company, count) => {
                turn.trades += 1;
                shares::trade(table, seat, company, count);
            }
            Move::Play(card, on) => {
                turn.has_played = true;
                cards::lay(table, seat, card, on);
                match on {
                    Some(Target::Seat(rival)) => attack::launch(table, card, seat, rival).await,
                    _ => cards::cast(table, seat, card, on),
                }
                run_scripts(table).await;
                if table.scripted.is_some() {
                    map_scripts::run(table).await;
                }
                // A lullaby that came back ends the turn, and this is the first that is lost.
                if misses_the_turn(table, seat) {
                    return Ok(());
                }
            }
        }
    };
    walk(table, seat, steps).await?;
    announce(table, ScriptEvent::TurnEnded(seat)).await;
    tell(table, Happening::TurnEnded(seat));
    Ok(())
}

async fn walk(table: &mut Table, seat: Seat, steps: u8) -> Result<(), Out> {
    table.steps = steps;
    while table.steps > 0 {
        let to = match table.map.space(table.players[seat].square).to[..] {
            [only] => only,
            _ => table.ask_until_answered(seat, Fork.into_question()).await?,
        };
        table.steps -= 1;
        table.players[seat].square = to;
        table.emit(Event::Stepped { seat, to });
        if tools::carry_bomb(table, seat) {
            table.steps = 0;
            return Ok(());
        }
        if tools::trigger(table, seat, Tool::Roadblock) {
            table.steps = 0;
        }
        squares::reach(table, seat, to).await?;
        if table.scripted.is_some() {
            let_scripts_act(table, seat, Happening::Passed(seat, to)).await?;
        }
    }
    squares::stop(table, seat).await?;
    if table.scripted.is_some() && table.players[seat].hospital == 0 {
        let square = table.players[seat].square;
        let_scripts_act(table, seat, Happening::Stopped(seat, square)).await?;
    }
    Ok(())
}

/// The map's scripts may carry the mover elsewhere or end its walk, and it may resign as they ask.
async fn let_scripts_act(table: &mut Table, seat: Seat, happening: Happening) -> Result<(), Out> {
    tell(table, happening);
    map_scripts::run(table).await;
    table.require_standing(seat)
}

/// Spends the turn in hospital or asleep, if the seat must.
fn misses_the_turn(table: &mut Table, seat: Seat) -> bool {
    let player = &mut table.players[seat];
    let hospital = player.hospital > 0;
    let turns = if hospital { &mut player.hospital } else { &mut player.asleep };
    let Some(left) = turns.checked_sub(1) else { return false };
    *turns = left;
    table.emit(Event::TurnMissed { seat, hospital, left });
    true
}

/// Tells the scripts that wait for this, and lets them act.
async fn announce(table: &mut Table, event: ScriptEvent) {
    table.scripts.announce(event);
    run_scripts(table).await;
}
