//! One game in the studio: its rules as they are on the disk, and the match in hand.

mod bots;
mod orders;
mod playback;
mod request;
mod sleeps;
mod snapshot;
mod stepping;

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, anyhow};
use parking_lot::{Mutex, MutexGuard};
use rondel_lua::debugger::{Depth, Place};

use super::Studio;
use super::rules::{Mistake, Rules};
use super::timeline::{Branch, Start, Timeline};
use playback::{Playback, Stop};
pub(super) use request::{Known, MatchRequest};
pub(super) use snapshot::Snapshot;
use stepping::{Pause, Tracer};

/// A session, and how many requests wait for it. A bot stops thinking when any does.
pub(super) struct SharedSession {
    session: Mutex<Session>,
    waiting: Arc<AtomicUsize>,
}

impl SharedSession {
    pub(super) fn lock(&self) -> MutexGuard<'_, Session> {
        self.waiting.fetch_add(1, Relaxed);
        let session = self.session.lock();
        self.waiting.fetch_sub(1, Relaxed);
        session
    }
}

pub(super) struct Session {
    id: String,
    waiting: Arc<AtomicUsize>,
    /// The game's own rules, as they last were without a mistake.
    latest: Option<Rules>,
    /// What keeps its files from loading.
    mistake: Option<Mistake>,
    timeline: Timeline,
    /// The branch in hand, as far as it has been played.
    shown: Option<Shown>,
    /// For the next move.
    set_dice: Option<Vec<u32>>,
    /// A step went past the end of a move, so the next move stops at its first line.
    is_stepping: bool,
    /// See [`Known::epoch`].
    epoch: u32,
    /// Counts replies, so that the page can tell which is the latest.
    serial: u64,
}

struct Shown {
    rules: Rules,
    /// Absent if the match does not open.
    playback: Option<Playback>,
    stop: Option<Stop>,
    pause: Option<Pause>,
    /// The first move that leads to another position than it did before.
    changed_from: Option<usize>,
}

impl Studio {
    pub(super) fn session(&self, id: &str) -> anyhow::Result<Arc<SharedSession>> {
        if let Some(session) = self.sessions.lock().get(id) {
            return Ok(session.clone());
        }
        let timeline = Timeline::load(&self.workspace, id);
        if timeline.current().is_none() && self.workspace.game(id).is_none() {
            self.games.offered_as(id).map_err(|_| anyhow!("there is no game {id:?}"))?;
        }
        Ok(self.session_with(id, timeline))
    }

    /// For a record, whose game need be nowhere else.
    pub(super) fn any_session(&self, id: &str) -> Arc<SharedSession> {
        self.session_with(id, Timeline::load(&self.workspace, id))
    }

    fn session_with(&self, id: &str, timeline: Timeline) -> Arc<SharedSession> {
        let waiting = Arc::<AtomicUsize>::default();
        let session = Mutex::new(Session {
            id: id.to_owned(),
            waiting: waiting.clone(),
            latest: None,
            mistake: None,
            timeline,
            shown: None,
            set_dice: None,
            is_stepping: false,
            epoch: 0,
            serial: 0,
        });
        let mut sessions = self.sessions.lock();
        sessions
            .entry(id.to_owned())
            .or_insert(Arc::new(SharedSession { session, waiting }))
            .clone()
    }
}

impl Session {
    /// The game's own rules as they are now, or what is wrong with its files.
    pub(super) fn own_rules(&mut self, studio: &Studio) -> anyhow::Result<Rules> {
        self.read_rules(studio);
        match &self.mistake {
            Some(Mistake { place: Some(Place { file, line }), message, .. }) => {
                Err(anyhow!("mend this first: {file}:{line}: {message}"))
            }
            Some(mistake) => Err(anyhow!("mend this first: {}", mistake.message)),
            None => self.latest.clone().context("only a record has this game"),
        }
    }

    /// The branch in hand, its rules, and how many of its moves are on show.
    pub(super) fn in_hand(&self) -> anyhow::Result<(&Branch, &Rules, usize)> {
        let shown = self.shown.as_ref().zip(self.timeline.current());
        let found =
            shown.and_then(|(it, branch)| Some((branch, &it.rules, it.playback.as_ref()?.at())));
        found.context("there is no match in hand")
    }

    /// Makes a branch the one in hand. It plays the folder's game, if the folder has it.
    pub(super) fn open(&mut self, studio: &Studio, mut branch: Branch) {
        self.read_rules(studio);
        let own = self.latest.as_ref().map(|it| (it.plain.about().version, it.plain.source()));
        let is_in_folder = studio.workspace.game(&self.id).is_some();
        branch.start.pinned.take_if(|(version, source)| {
            is_in_folder || own == Some((*version, source.as_deref()))
        });
        self.timeline.add(&studio.workspace, branch);
        self.turn_to_other_branch();
        self.catch_up(studio, &[]);
        // The next order says so, if it cannot be kept.
        let _ = self.timeline.save_current(&studio.workspace);
    }

    fn turn_to_other_branch(&mut self) {
        (self.shown, self.set_dice, self.is_stepping) = (None, None, false);
    }

    fn read_rules(&mut self, studio: &Studio) {
        let Studio { workspace, games, .. } = studio;
        let read = match workspace.game(&self.id) {
            Some(path) => Rules::read(studio, &path, None, self.latest.as_ref()).map(Some),
            None if self.latest.as_ref().is_some_and(|it| it.is_editable) => {
                Err(Mistake::new("the game is no longer in the folder"))
            }
            None if self.latest.is_some() => return,
            None => Ok(games.offered_as(&self.id).ok().map(|it| Rules::fixed(it, games))),
        };
        match read {
            Ok(rules) => (self.latest, self.mistake) = (rules, None),
            Err(mistake) => self.mistake = Some(mistake),
        }
    }

    fn rules_for(&self, studio: &Studio, start: &Start) -> Option<Rules> {
        let games = &studio.games;
        let fixed = match (&start.pinned, &start.board) {
            (Some((version, source)), _) => games.pinned(&self.id, *version, source.as_deref()),
            (_, Some(id)) => {
                games.boards(&self.id).into_iter().find(|it| it.id == *id).map(|it| it.rules)
            }
            _ => None,
        };
        // If this build lacks them, the moves are tried under the game's own.
        fixed.map(|it| Rules::fixed(it, games)).or_else(|| self.latest.clone())
    }

    /// Reads the files, and plays the branch again if they have changed.
    fn catch_up(&mut self, studio: &Studio, breakpoints: &[Place]) {
        self.read_rules(studio);
        let seats = self.latest.as_ref().map(|it| it.plain.about().seats.clone());
        // A match in which nothing has been played follows a change in the number of seats.
        let is_outgrown = |it: &Branch| {
            it.moves.is_empty() && seats.as_ref().is_some_and(|all| !all.contains(&it.start.seats))
        };
        if let Some(seats) =
            seats.as_ref().filter(|_| self.timeline.current().is_none_or(is_outgrown))
        {
            let first =
                Branch::new("New match".to_owned(), Start::fresh(*seats.start()), Vec::new());
            self.timeline.add(&studio.workspace, first);
            self.turn_to_other_branch();
        }
        let Some(start) = self.timeline.current().map(|it| &it.start) else { return };
        let is_fixed = start.pinned.is_some() || start.board.is_some();
        let latest = self.latest.as_ref().map(Rules::key);
        if self.shown.as_ref().is_some_and(|it| is_fixed || Some(it.rules.key()) == latest) {
            return;
        }
        let Some(rules) = self.rules_for(studio, start) else { return };
        let pause = self.shown.take().and_then(|it| it.pause);
        let branch = self.timeline.current_mut().expect("it has a start");
        sleeps::refit(branch, &rules);
        let number = branch.at;
        self.replay(rules);
        if let Some(pause) = pause {
            self.pause_in(number, |trace| trace.nearest_to(&pause, breakpoints));
        }
    }

    /// Plays the branch from its start to where the author wants it.
    fn replay(&mut self, rules: Rules) {
        let branch = self.timeline.current_mut().expect("there is a branch to play");
        let wanted = (&branch.start, &branch.moves[..branch.at]);
        let (playback, stop) = Playback::replay(&rules, wanted, Depth::Stacks);
        let mut changed_from = None;
        let steps = playback.iter().flat_map(|it| &it.steps[1..]);
        for (number, (played, step)) in (1..).zip(branch.moves.iter_mut().zip(steps)) {
            if played
                .fingerprint
                .replace(step.fingerprint)
                .is_some_and(|old| old != step.fingerprint)
            {
                changed_from.get_or_insert(number);
            }
        }
        // Those ahead would only tell of the same change again.
        if changed_from.is_some() {
            branch.moves[branch.at..].iter_mut().for_each(|it| it.fingerprint = None);
        }
        self.shown = Some(Shown { rules, playback, stop, pause: None, changed_from });
        self.epoch = fastrand::u32(1..);
    }

    fn replay_to(&mut self, at: usize) {
        let Some((shown, branch)) = self.shown.take().zip(self.timeline.current_mut()) else {
            return;
        };
        branch.at = at.min(branch.moves.len());
        self.replay(shown.rules);
    }

    fn tracer(&self) -> Option<Tracer<'_>> {
        Some(Tracer { rules: &self.shown.as_ref()?.rules, branch: self.timeline.current()? })
    }

    /// Stops in a move, if `pick` finds a line there, and returns whether it did.
    fn pause_in(
        &mut self,
        number: usize,
        pick: impl FnOnce(&stepping::Trace) -> Option<usize>,
    ) -> bool {
        let Some(pause) = self.tracer().and_then(|it| it.pause(number, pick)) else { return false };
        // The tables show the position before the move, and a save goes on to the one after it.
        self.replay_to(number.saturating_sub(1));
        self.timeline.current_mut().into_iter().for_each(|branch| branch.at = number);
        self.shown.as_mut().expect("it has just been played").pause = Some(pause);
        true
    }

    fn is_interrupted(&self) -> Rc<dyn Fn() -> bool> {
        let waiting = self.waiting.clone();
        Rc::new(move || waiting.load(Relaxed) > 0)
    }
}
