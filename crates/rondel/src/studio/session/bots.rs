//! Which move the bots make next.

use std::rc::Rc;

use rondel_engine::erased::AnyMatch;
use rondel_engine::{Seat, Seats, pacing};
use rondel_lua::debugger::{Print, Watch, watch};

use super::playback::prints_of;
use crate::studio::rules::{Mistake, Rules};
use crate::studio::timeline::{Action, Move};

pub(super) enum Decided {
    /// With what the bot printed as it thought.
    Move(Move, Vec<Print>),
    /// The match waits for a person, or is over.
    Nothing,
    Interrupted,
    Failed(Mistake),
}

/// `bots` has the bot of each seat, and `last` is the seat that moved last. A timer runs out as soon
/// as no person could answer before it.
pub(super) fn decide(
    (game, rules): (&dyn AnyMatch, &Rules),
    bots: &[Option<&str>],
    last: Option<Seat>,
    is_interrupted: &Rc<dyn Fn() -> bool>,
) -> Decided {
    let asked =
        Seats::from_iter(Seats::all(bots.len() as u8).iter().filter(|it| game.ask(*it).is_some()));
    let waiting = game.waiting();
    // Otherwise a bot that always takes up an optional ask would keep the match for ever.
    let volunteers =
        asked.without(waiting).iter().filter(|it| Some(*it) != last || waiting.is_empty());
    for seat in volunteers.chain(waiting.iter()) {
        let Some(bot) = bots[seat.index()] else { continue };
        let think =
            || pacing::with_deadline(is_interrupted.clone(), || game.bot_command(bot, seat));
        let (command, seen) = watch(Watch::default(), think);
        if is_interrupted() {
            return Decided::Interrupted;
        }
        let command = command.and_then(|command| match command {
            None if waiting.contains(seat) => game.default_command(seat).map_err(|it| it.cause),
            command => Ok(command),
        });
        match command.map(|text| text?.parse().ok()) {
            Ok(None) => {}
            Ok(Some(command)) => {
                let made =
                    Move { bot: Some(bot.to_owned()), ..Move::new(Action::Answer(seat, command)) };
                // Those of a search come from all the moves that it tried.
                return Decided::Move(
                    made,
                    if bot == "search" { Vec::new() } else { prints_of(seen) },
                );
            }
            Err(cause) => {
                let (mistake, number) = (rules.mistake(&cause), seat.number() + rules.first_seat());
                let message = format!("the bot {bot} in seat {number} failed: {}", mistake.message);
                return Decided::Failed(Mistake { message, ..mistake });
            }
        }
    }
    let is_left_to_bots = asked.iter().all(|seat| bots[seat.index()].is_some());
    match game.timer() {
        Some(_) if is_left_to_bots => Decided::Move(Move::new(Action::Timer), Vec::new()),
        _ => Decided::Nothing,
    }
}
