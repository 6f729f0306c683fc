//! Games between a game's own bots, which need no server.

use std::collections::BTreeMap;

use anyhow::{anyhow, ensure};
use parking_lot::Mutex;
use rondel_engine::bout::{Broken, Played};

use super::contest::Contest;
use super::standings::Standings;
use crate::balance::{Progress, Survey};

/// Games are handed out in order and those in hand are finished, so the error that is reported is
/// that of the first game to have one, on any number of threads.
pub(super) fn play(
    contest: &Contest,
    threads: usize,
    progress: &Progress,
    standings: &mut Standings,
) -> anyhow::Result<()> {
    let is_surveyed = standings.tally.is_some();
    while let Some(games) = standings.next_games() {
        let desk = Mutex::new((&mut *standings, BTreeMap::new()));
        let count = games.end() - games.start() + 1;
        progress.share_out(("Playing games", count), threads, None, |number| {
            let game = games.start() + (number - 1);
            let (seating, recorded) = {
                let (standings, _) = &*desk.lock();
                (standings.seating(game), standings.wants_records())
            };
            let mut survey = is_surveyed.then(Survey::default);
            let played = play_one(contest, (game, &seating), recorded, survey.as_mut());
            let (standings, errors) = &mut *desk.lock();
            match played {
                _ if progress.is_cancelled() => {}
                Ok(played) => standings.add(game, played, survey),
                Err(broken) => _ = errors.insert(game, broken.cause),
            }
            errors.is_empty()
        });
        if let Some((game, cause)) = desk.into_inner().1.pop_first() {
            return Err(anyhow!(cause).context(contest.locate(game)));
        }
        ensure!(!progress.is_cancelled(), "interrupted");
    }
    Ok(())
}

fn play_one(
    contest: &Contest,
    game: (u32, &[usize]),
    recorded: bool,
    survey: Option<&mut Survey>,
) -> Result<Played, Broken> {
    let is_surveyed = survey.is_some();
    let played = contest.judge(game, recorded, survey.map(|it| it as _))?;
    // A report needs the record of a game that was forfeited.
    if is_surveyed && !recorded && played.conduct.iter().any(|seat| seat.forfeit.is_some()) {
        return contest.judge(game, true, None);
    }
    Ok(played)
}

/// Runs `work` once on each of that many threads, and waits for them all.
pub(crate) fn on_threads(threads: usize, work: impl Fn() + Sync) {
    std::thread::scope(|scope| (0..threads).for_each(|_| _ = scope.spawn(&work)));
}
