//! Games between a game's own bots, which need no server.

use std::collections::BTreeMap;
use std::sync::Mutex;

use anyhow::anyhow;

use super::contest::Contest;
use super::standings::Standings;
use crate::balance::Survey;

/// Games are handed out in order and those in hand are finished, so the error that is reported is
/// that of the first game to have one, on any number of threads.
pub(super) fn play(
    contest: &Contest,
    threads: usize,
    standings: &mut Standings,
) -> anyhow::Result<()> {
    let (mut errors, is_surveyed) = (BTreeMap::new(), standings.tally.is_some());
    let desk = Mutex::new((1..=contest.games, standings, &mut errors));
    let lock = || desk.lock().expect("no game is played under the lock");
    let next = || {
        let (games, standings, errors) = &mut *lock();
        games.next().filter(|_| errors.is_empty()).map(|game| (game, standings.wants_records()))
    };
    on_threads(threads, || {
        while let Some((game, recorded)) = next() {
            let mut survey = is_surveyed.then(Survey::default);
            let played = contest.play(game, recorded, survey.as_mut().map(|it| it as _));
            let (_, standings, errors) = &mut *lock();
            match played {
                Ok(played) => standings.add(game, played, survey),
                Err(broken) => _ = errors.insert(game, broken.cause),
            }
        }
    });
    match errors.pop_first() {
        Some((game, cause)) => Err(anyhow!(cause).context(contest.locate(game))),
        None => Ok(()),
    }
}

/// Runs `work` once on each of that many threads, and waits for them all.
pub(crate) fn on_threads(threads: usize, work: impl Fn() + Sync) {
    std::thread::scope(|scope| (0..threads).for_each(|_| _ = scope.spawn(&work)));
}
