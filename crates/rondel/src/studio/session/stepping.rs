//! Stopping inside a move. The move is played to its end with each line noted, and then again to
//! look at the line that is wanted, so a step can go backwards as well as forwards.

use rondel_lua::debugger::{Depth, Inspection, Line, MAX_LINES, Place, Print, Watch, watch};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::playback::{Playback, prints_of};
use crate::studio::rules::Rules;
use crate::studio::timeline::Branch;

/// The lines that one move ran.
pub(super) struct Trace {
    pub lines: Vec<Line>,
    /// Those from here on belong to the views and asks of the position that it led to.
    looks_from: usize,
    /// The move met an error.
    has_failed: bool,
}

pub(super) struct Pause {
    pub trace: Trace,
    pub shown: PausedAt,
}

/// A moment inside a move.
#[derive(Clone, Serialize, JsonSchema)]
pub(super) struct PausedAt {
    /// The number of the move; 0 is the opening.
    pub at: usize,
    /// The line that is about to run.
    pub place: Place,
    /// How many lines of the move have run.
    pub lines_run: usize,
    /// The move runs more lines than can be stepped through.
    pub is_cut_short: bool,
    pub inspection: Inspection,
    /// All that the move prints, before this line and after.
    pub prints: Vec<Print>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::studio) enum Stride {
    Into,
    Over,
    Out,
    Back,
    /// To the next breakpoint.
    Continue,
}

impl Trace {
    pub(super) fn first_of(&self, places: &[Place]) -> Option<usize> {
        self.lines.iter().position(|line| line.stops_at(places))
    }

    /// Where to stay paused, when a move is played again under other rules. A mended one goes on.
    pub(super) fn nearest_to(&self, old: &Pause, breakpoints: &[Place]) -> Option<usize> {
        if old.trace.has_failed && !self.has_failed {
            return self.first_of(breakpoints);
        }
        let old = &old.shown;
        let is_same = self.lines.get(old.lines_run).is_some_and(|line| line.place == old.place);
        let as_far = self.lines.len().checked_sub(1).map(|last| last.min(old.lines_run));
        as_far.filter(|_| is_same).or(self.first_of(breakpoints)).or(as_far)
    }

    pub(super) fn last_of(&self, place: &Place) -> Option<usize> {
        self.lines.iter().rposition(|line| line.place == *place)
    }

    /// The first line, unless only views ran, as they do after a sealed answer.
    pub(super) fn first_of_its_own(&self) -> Option<usize> {
        (self.looks_from > 0).then_some(0)
    }

    /// Where a `stride` leads from the line `from`, or nothing if that is past the move's end.
    pub(super) fn after(&self, from: usize, stride: Stride, stops: &[Place]) -> Option<usize> {
        let here = &self.lines[from];
        // Views are entered only by a breakpoint.
        let end = if from < self.looks_from { self.looks_from } else { self.lines.len() };
        let first = |is_wanted: &dyn Fn(&Line) -> bool| {
            (from + 1..end).find(|at| is_wanted(&self.lines[*at]))
        };
        let is_within =
            |line: &Line, calls| line.coroutine == here.coroutine && line.calls <= calls;
        // A coroutine that waits or ends hands over to another.
        let last_here = (from..end).rfind(|at| self.lines[*at].coroutine == here.coroutine);
        let handed_over = last_here.map(|at| at + 1).filter(|at| *at < end);
        let reached = match stride {
            Stride::Back => return Some(from.saturating_sub(1)),
            Stride::Continue => None,
            Stride::Into => first(&|_| true),
            Stride::Over => first(&|line| is_within(line, here.calls)).or(handed_over),
            Stride::Out => first(&|line| is_within(line, here.calls - 1)).or(handed_over),
        };
        let stop = (from + 1..self.lines.len()).find(|at| self.lines[*at].stops_at(stops));
        reached.into_iter().chain(stop).min()
    }
}

/// Plays a branch with its lines in sight.
pub(super) struct Tracer<'a> {
    pub rules: &'a Rules,
    pub branch: &'a Branch,
}

type Traced = (Trace, Option<Inspection>, Vec<Print>);

impl Tracer<'_> {
    /// The first of the moves with these numbers that runs one of the `places`.
    pub(super) fn first_move_at(
        &self,
        places: &[Place],
        numbers: std::ops::RangeInclusive<usize>,
    ) -> Option<usize> {
        let mut playback = self.before(*numbers.start())?;
        numbers
            .into_iter()
            .find(|number| self.trace(&mut playback, *number, None).0.first_of(places).is_some())
    }

    /// Stops in a move at the line that `pick` finds, if it finds one.
    pub(super) fn pause(
        &self,
        number: usize,
        pick: impl FnOnce(&Trace) -> Option<usize>,
    ) -> Option<Pause> {
        let (trace, ..) = self.trace(&mut self.before(number)?, number, None);
        self.pause_at(number, pick(&trace)?)
    }

    pub(super) fn pause_at(&self, number: usize, index: usize) -> Option<Pause> {
        let (trace, inspection, prints) =
            self.trace(&mut self.before(number)?, number, Some(index));
        let shown = PausedAt {
            at: number,
            place: trace.lines.get(index)?.place.clone(),
            lines_run: index,
            is_cut_short: trace.lines.len() >= MAX_LINES,
            inspection: self.rules.with_names(inspection?),
            prints,
        };
        Some(Pause { trace, shown })
    }

    /// The match just before that move. Before the opening there is none.
    fn before(&self, number: usize) -> Option<Option<Playback>> {
        self.rules.runs_lua().then_some(())?;
        let Some(played) = number.checked_sub(1) else { return Some(None) };
        let so_far = (&self.branch.start, &self.branch.moves[..played]);
        let (playback, stop) = Playback::replay(self.rules, so_far, Depth::Lines);
        stop.is_none().then_some(playback)
    }

    fn trace(&self, playback: &mut Option<Playback>, number: usize, at: Option<usize>) -> Traced {
        let start = &self.branch.start;
        let opening =
            (number == 0).then(|| self.rules.debugged(start.position.as_deref(), Depth::Lines));
        let what = Watch { lines: true, top_level: number == 0, inspect_at: at };
        let (has_failed, mut seen) = watch(what, || match opening {
            Some(rules) => {
                *playback = rules.ok().and_then(|it| Playback::open(it, start).ok());
                playback.is_none()
            }
            None => {
                playback.as_mut().is_none_or(|it| it.apply(&self.branch.moves[number - 1]).is_err())
            }
        });
        let looks_from = seen.lines.len();
        let inspect_at = at.and_then(|at| at.checked_sub(looks_from));
        let look = || playback.iter().for_each(Playback::look_all_round);
        let ((), looks) = watch(Watch { lines: true, top_level: false, inspect_at }, look);
        let mut lines = std::mem::take(&mut seen.lines);
        lines.extend(looks.lines);
        (
            Trace { lines, looks_from, has_failed },
            seen.inspection.take().or(looks.inspection),
            prints_of(seen),
        )
    }
}
