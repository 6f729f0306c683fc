//! Finding a script's mistakes by having bots play its map.

use std::collections::BTreeMap;
use std::sync::Arc;

use rondel_engine::{
    BoardError, Bot, Dice, Game, Input, Match, RandomBot, Rejected, Seed, Terms, play_out,
};
use rondel_games::isle::Isle;
use rondel_games::isle::scripted::{self, Failure};

/// Each number of seats is played by `steady` bots, and then by random ones.
const MATCHES: u64 = 10;
/// A seat resigns after the first part of a match, which leaves scripts waiting for it.
const ENTRIES: [u32; 2] = [200, 600];

/// The failures of a sound map's scripts in some seeded matches, each at its line of the map's file.
pub fn failures_in_play(map: &str) -> Vec<BoardError> {
    let (Ok(isle), Ok(sources)) = (super::isle(map, None), scripted::sources(map)) else {
        return Vec::new();
    };
    let (isle, mut causes) = (Arc::new(isle), BTreeMap::new());
    for nth in 0..MATCHES {
        let failures = match play(&isle, nth) {
            Ok(failures) => failures,
            Err(cause) => return vec![BoardError::new(1, format!("a trial match broke: {cause}"))],
        };
        for Failure { object, line, message, .. } in failures {
            let source = &sources[object];
            let cause = format!("{} fails when bots play the map: {message}", source.object);
            causes.entry(source.line_in_map(line)).or_insert(cause);
        }
    }
    causes.into_iter().map(|(line, cause)| BoardError::new(line, cause)).collect()
}

fn play(isle: &Arc<Isle>, nth: u64) -> Result<Vec<Failure>, Rejected> {
    let (seed, seats, own) = (Seed::from_number(nth), 2 + (nth % 5) as u8, isle.bots());
    let bot: &dyn Bot<Isle> = if nth < MATCHES / 2 { &*own[0] } else { &RandomBot };
    let (bots, mut dice) = (vec![bot; seats.into()], Dice::new(seed.derive("bots", 0)));
    let mut game = Match::start(isle.clone(), Terms::new(seats, seed))?;
    for entries in ENTRIES {
        play_out(&mut game, &bots, &mut dice, entries, |_, _| {})?;
        if let Some(seat) = game.waiting().iter().next().filter(|_| game.standing().len() > 2) {
            game.apply(Input::Leave(seat))?;
        }
    }
    Ok(game.state().map_scripts().map(|it| it.failures().to_vec()).unwrap_or_default())
}
