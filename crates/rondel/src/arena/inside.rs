//! Games between a game's own bots, which need no server.

use std::collections::BTreeMap;
use std::sync::Mutex;

use anyhow::anyhow;
use rondel_engine::bout::Bout;

use super::contest::{Contest, MAX_ENTRIES};
use super::standings::Standings;

/// Games are handed out in order and those in hand are finished, so the error that is reported is
/// that of the first game to have one, on any number of threads.
pub(super) fn play(
    contest: &Contest,
    threads: usize,
    standings: &mut Standings,
) -> anyhow::Result<()> {
    let mut errors = BTreeMap::new();
    let desk = Mutex::new((1..=contest.games, standings, &mut errors));
    let lock = || desk.lock().expect("no game is played under the lock");
    let next = || {
        let (games, standings, errors) = &mut *lock();
        games.next().filter(|_| errors.is_empty()).map(|game| (game, standings.wants_records()))
    };
    let work = || {
        while let Some((game, recorded)) = next() {
            let seating = contest.seating(game).into_iter();
            let bots: Vec<_> = seating.map(|who| contest.entrants[who].name.as_str()).collect();
            let bout = Bout { bots: &bots, max_entries: MAX_ENTRIES, recorded };
            let played = contest.rules.play_bout(contest.terms(game), bout);
            let (_, standings, errors) = &mut *lock();
            match played {
                Ok(played) => standings.add(game, played),
                Err(cause) => _ = errors.insert(game, cause),
            }
        }
    };
    std::thread::scope(|scope| (0..threads).for_each(|_| _ = scope.spawn(work)));
    match errors.pop_first() {
        Some((game, cause)) => Err(anyhow!(cause).context(contest.locate(game))),
        None => Ok(()),
    }
}
