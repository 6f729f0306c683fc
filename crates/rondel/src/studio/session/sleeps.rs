//! A `sleep` is a move in the journal, but nobody chose it. So new rules may have more or fewer.

use rondel_lua::debugger::Depth;
use rondel_referee::limits::ENTRIES;

use super::playback::Playback;
use crate::studio::rules::Rules;
use crate::studio::timeline::{Action, Branch, Move};

/// Gives a branch the sleeps that these rules take, as far as its other moves fit them.
pub(super) fn refit(branch: &mut Branch, rules: &Rules) {
    let game = rules.debugged(branch.start.position.as_deref(), Depth::Stacks);
    let Some(mut playback) = game.ok().and_then(|it| Playback::open(it, &branch.start).ok()) else {
        return;
    };
    let (mut old, mut at) = (std::mem::take(&mut branch.moves).into_iter(), None);
    let (moves, ahead) = (&mut branch.moves, old.len() - branch.at);
    while let Some(next) =
        old.as_slice().first().filter(|_| moves.len() + old.len() < ENTRIES as usize)
    {
        at = at.or((old.len() == ahead).then_some(moves.len()));
        let is_asleep = playback.is_asleep();
        if next.is_sleep && !is_asleep {
            old.next();
            continue;
        }
        let is_missing = is_asleep && matches!(next.action, Action::Answer(..));
        let played = if is_missing { Some(Move::new(Action::Timer)) } else { old.next() };
        let mut played = played.expect("it has been looked at");
        played.is_sleep = is_asleep && played.action == Action::Timer;
        let fits = playback.apply(&played).is_ok();
        moves.push(played);
        if !fits {
            break;
        }
    }
    moves.extend(old);
    branch.at = at.unwrap_or_else(|| moves.len() - ahead);
}
