//! A match in memory. It changes here first, and must be dropped if the store does not follow.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rondel_engine::erased::{self, AnyGame, AnyMatch};
use rondel_engine::{Fault, Input, Rejected, Seat};
use rondel_store::{
    Author, Change, Entry, EntryKind, Failure, Millis, NewTerms, Status, StoredMatch,
};

use super::backlog::Mover;
use super::clocks::Clocks;
use super::forfeits::Forfeits;
use super::frames::Moment;
use super::journal::{self, Journal};
use super::news::News;
use super::roster::{has_stand_in, is_played_by_bot};
use super::uptime::Outages;
use super::watchers::Missed;
use crate::Timing;

pub(super) struct Live {
    pub stored: StoredMatch,
    pub rules: Arc<dyn AnyGame>,
    /// Absent before the start and after a failure.
    pub game: Option<Box<dyn AnyMatch>>,
    pub clocks: Clocks,
    /// Only in a rated match that has started.
    pub forfeits: Option<Box<Forfeits>>,
    /// When the bots with optional asks next get a look at the table.
    pub bots_look_at: Option<Millis>,
    pub last_entry_at: Millis,
    pub last_mover: Option<Mover>,
    /// When a person last acted or was timed out.
    pub people_last_seen_at: Millis,
    /// Whether the seats or the status differ from what the store has.
    pub roster_changed: bool,
    /// Whether the header does.
    pub terms_changed: bool,
    /// To be told once the next change is stored.
    pub news: Vec<News>,
    /// A view that fails is logged once.
    pub has_logged_view: AtomicBool,
}

impl Live {
    /// The match with no coroutine.
    pub(super) fn dormant(stored: StoredMatch, rules: Arc<dyn AnyGame>) -> Self {
        let header = &stored.header;
        Self {
            clocks: Clocks::new(stored.seats.len(), header.ask_seconds, header.bank_seconds),
            last_entry_at: stored.progress.started_at.unwrap_or(header.created_at),
            game: None,
            last_mover: None,
            forfeits: None,
            bots_look_at: None,
            people_last_seen_at: 0,
            roster_changed: false,
            terms_changed: false,
            news: Vec::new(),
            has_logged_view: AtomicBool::new(false),
            stored,
            rules,
        }
    }

    /// Rebuilds the coroutine and the clocks. After a fault the match is dormant.
    pub(super) fn recover(journal: &Journal, missed: &mut Missed) -> (Self, Option<Fault>) {
        let mut live = Self::dormant(journal.stored.clone(), journal.rules.clone());
        let replayed = journal.replay(|game, entry| {
            live.keep_time(game, entry);
            missed.note(game, entry)
        });
        match replayed {
            Ok(game) => (Self { game: Some(game), ..live }, None),
            Err(fault) => (live, Some(fault)),
        }
    }

    /// Moves on to a later revision, which these entries led to. After a fault it must be dropped.
    pub(super) fn advance(
        &mut self,
        stored: StoredMatch,
        entries: &[Entry],
        missed: &mut Missed,
    ) -> Result<(), Fault> {
        let astray = |seq| erased::fault(seq, "it does not follow from the match in memory");
        let mut game = self.game.take().ok_or_else(|| astray(0))?;
        self.stored = stored;
        for entry in entries {
            game.replay(journal::input(entry)?, entry.fingerprint)?;
            self.keep_time(&*game, Some(entry));
            missed.note(&*game, Some(entry))?;
        }
        if game.seq() != self.stored.progress.seq {
            return Err(astray(game.seq()));
        }
        self.game = Some(game);
        Ok(())
    }

    /// Opens play, now that every seat is taken.
    pub(super) fn start(&mut self, now: Millis) -> Result<(), Fault> {
        let (host, creator) = (self.stored.host(), self.stored.header.creator);
        self.stored.progress.host_queue = Vec::from_iter((host != creator).then_some(host));
        self.stored.progress.started_at = Some(now);
        self.set_status(Status::Playing);
        let terms = journal::terms(&self.stored)?;
        let game = erased::reopen(self.rules.clone(), terms, self.stored.progress.opening)?;
        self.last_entry_at = now;
        self.keep_time(&*game, None);
        self.adopt(game);
        Ok(())
    }

    /// Plays an input, and returns the entry that records it.
    pub(super) fn play(
        &mut self,
        input: Input<&str>,
        author: Author,
        now: Millis,
    ) -> Result<Entry, Rejected> {
        // Another node's time may be a little ahead.
        let now = now.max(self.last_entry_at).max(self.stored.progress.resumed_at.unwrap_or(0));
        let game = self.game.as_mut().ok_or(Rejected::Over)?;
        let (kind, seat, command) = match input {
            Input::Answer(seat, command) => (EntryKind::Answer, Some(seat), Some(command)),
            Input::Leave(seat) => (EntryKind::Leave, Some(seat), None),
            Input::Takeback(seat) => (EntryKind::Takeback, Some(seat), None),
            _ => (EntryKind::Timer, None, None),
        };
        let answerer = seat.filter(|_| kind == EntryKind::Answer);
        let ask = answerer.and_then(|seat| game.ask(seat)).map(|ask| ask.id);
        let on_the_clock = answerer.filter(|_| matches!(author, Author::Player | Author::Clock));
        let entry = Entry {
            seq: game.apply(input)?,
            kind,
            seat: seat.map(Seat::number),
            ask,
            command: command.map(str::to_owned),
            author,
            at: now,
            clock_ms: on_the_clock.map_or(0, |seat| self.clocks.used(seat.number(), now)),
            fingerprint: game.fingerprint()?,
        };
        if let Some(seat) = on_the_clock {
            // A rated match has no stand-ins, so its misses do not add up to one.
            let earlier = self.stored.seats[seat.index()].misses;
            let missed = if self.stored.header.rated { 1 } else { earlier + 1 };
            self.set_misses(seat.number(), if author == Author::Clock { missed } else { 0 });
        }
        let game = self.game.take().ok_or(Rejected::Over)?;
        self.keep_time(&*game, Some(&entry));
        self.adopt(game);
        self.settle_pause(now);
        self.forget_takeback();
        Ok(entry)
    }

    pub(super) fn set_misses(&mut self, seat: u8, misses: u8) {
        let row = &mut self.stored.seats[usize::from(seat)];
        self.roster_changed |= row.misses != misses;
        row.misses = misses;
        // Otherwise the last person to walk away would complete a pause that nobody is there to end.
        row.wants_pause &= !has_stand_in(row);
    }

    /// Has the clocks leave out these outages, and whatever the match has stored of its own.
    pub(super) fn leave_out(&mut self, outages: Outages) {
        self.clocks.outages = outages;
        if let Some(at) = self.stored.progress.resumed_at {
            self.clocks.resume(at, &self.stored.progress.used_ms);
        }
    }

    /// Has the clocks go on from `now`, with that much `used`; see [`Clocks::all_used`].
    pub(super) fn resume(&mut self, now: Millis, used: Vec<Millis>) {
        let progress = &mut self.stored.progress;
        // Later than every open ask and the last resumption, which tells them from those to come.
        let at = now.max(self.last_entry_at.max(progress.resumed_at.unwrap_or(0)) + 1);
        self.clocks.resume(at, &used);
        (progress.resumed_at, progress.used_ms) = (Some(at), used);
    }

    /// Gives back a time in which this match alone could not be played. A pause covers it already.
    pub(super) fn excuse(&mut self, since: Millis, now: Millis) {
        if self.stored.progress.paused_at.is_none() {
            let (outages, own) = (self.clocks.outages.clone(), Some(since..now));
            self.clocks.outages = outages.with(own);
            self.resume(now, self.clocks.all_used(now));
            self.clocks.outages = outages;
        }
    }

    pub(super) fn status(&self) -> Status {
        self.stored.progress.status
    }

    pub(super) fn has_ended(&self) -> bool {
        matches!(self.status(), Status::Finished | Status::Abandoned)
    }

    pub(super) fn set_status(&mut self, status: Status) {
        self.stored.progress.status = status;
        self.roster_changed = true;
    }

    pub(super) fn mark_failed(&mut self, entry: u32, build: &str) {
        self.game = None;
        self.stored.progress.failure = Some(Failure { entry, build: build.to_owned() });
        self.set_status(Status::Failed);
    }

    /// Moves on to the next revision, and returns what the store must be told.
    pub(super) fn revise(&mut self, entry: Option<Entry>, timing: &Timing) -> Change {
        let progress = &mut self.stored.progress;
        progress.revision += 1;
        if !progress.used_ms.is_empty()
            && self.game.is_some()
            && !progress.resumed_at.is_some_and(|at| self.clocks.is_any_open_since(at))
        {
            progress.used_ms.clear();
        }
        // Most moves put a deadline off by a little, which is not worth a write to its index. A match
        // that leaves memory is saved with no entry, and so with the exact time.
        let (stored, due_at) = (self.stored.progress.due_at, self.due_at(timing));
        let is_near = |(stored, due): (Millis, Millis)| {
            (due - (due - self.last_entry_at) / 8..=due).contains(&stored)
        };
        let moves_due = entry.is_none() || !stored.zip(due_at).is_some_and(is_near);
        if moves_due {
            self.stored.progress.due_at = due_at;
        }
        let playing = self.game.as_ref().filter(|_| self.status() == Status::Playing);
        let waiting = playing.iter().flat_map(|game| game.waiting());
        self.stored.progress.waiting = waiting.map(|seat| 1 << seat.number()).sum();
        let seats = std::mem::take(&mut self.roster_changed).then(|| self.stored.seats.clone());
        let terms = std::mem::take(&mut self.terms_changed).then(|| {
            let source = self.rules.source().map(str::to_owned);
            Box::new(NewTerms { header: self.stored.header.clone(), source })
        });
        let StoredMatch { number, ref header, ref progress, .. } = self.stored;
        let (id, is_rated, progress) = (header.id, header.rated, progress.clone());
        Change {
            number,
            id,
            is_rated,
            progress,
            moves_due,
            seats,
            terms,
            entry,
            if_node: None,
            bulletin: None,
        }
    }

    pub(super) fn moment(&self, now: Millis) -> Moment<'_> {
        let status = self.status();
        let people = (0..).zip(&self.stored.seats).filter(|(_, row)| !is_played_by_bot(row));
        let timed = people.filter(|_| status == Status::Playing && !self.is_paused());
        let clocks = timed.filter_map(|(seat, _)| self.clocks.read(seat, now)).collect();
        Moment {
            stored: &self.stored,
            status,
            game: self.game.as_deref(),
            clocks,
            paused: self.is_paused(),
            mover: self.last_mover.filter(|_| self.game.is_some()),
            has_logged_view: &self.has_logged_view,
        }
    }

    /// The same for an entry that was just played as for one that is replayed.
    fn keep_time(&mut self, game: &dyn AnyMatch, entry: Option<&Entry>) {
        if self.stored.header.rated {
            self.note_conduct(game, entry);
        }
        if let Some(entry) = entry {
            self.last_entry_at = entry.at;
            self.last_mover = Mover::of(entry);
            if let Some(seat) = entry.seat {
                self.clocks.charge(seat, entry.clock_ms);
                if matches!(entry.author, Author::Player | Author::Clock) {
                    self.people_last_seen_at = entry.at;
                }
            }
        }
        self.clocks.follow(|seat| game.ask(Seat::new(seat)), game.timer(), self.last_entry_at);
        let look_at = self.last_entry_at + Millis::from(self.stored.header.bot_pace_ms);
        self.bots_look_at.get_or_insert(look_at);
    }

    fn note_conduct(&mut self, game: &dyn AnyMatch, entry: Option<&Entry>) {
        let (seats, turn) = (self.stored.seats.len(), game.turn().unwrap_or_default());
        let forfeits = self.forfeits.get_or_insert_with(|| Forfeits::new(seats, turn).into());
        if let Some(entry) = entry {
            let awaited = entry.seat.and_then(|seat| self.clocks.asked_since(seat));
            forfeits.note(entry, awaited.is_some(), turn);
        }
    }

    /// Takes the game back, and copies what the store keeps of it.
    fn adopt(&mut self, game: Box<dyn AnyMatch>) {
        self.stored.progress.seq = game.seq();
        for (seat, row) in (0..).zip(&mut self.stored.seats) {
            let out = !game.standing().contains(Seat::new(seat));
            self.roster_changed |= row.out != out;
            row.out = out;
        }
        if let Some(outcome) = game.outcome() {
            self.stored.progress.ranks = Some(outcome.ranks().to_vec());
            self.set_status(Status::Finished);
        }
        self.game = Some(game);
    }
}
