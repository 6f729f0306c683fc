//! A match in memory, and the few ways in which it changes. The other modules decide, and call these.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use rondel_engine::erased::{self, AnyGame, AnyMatch};
use rondel_engine::{Fault, Rejected, Seat, pacing};
use rondel_model::{Author, Entry, EntryKind, Failure, Millis, Status, StoredMatch};
use serde_json::json;

use crate::bots::Thinking;
use crate::clocks::Clocks;
use crate::errors::for_the_log;
use crate::forfeits::Forfeits;
use crate::frames::{Mover, ViewCache};
use crate::journal::FailedInput;
use crate::limits::ENTRIES;
use crate::roster::{has_only_bots_standing, has_stand_in, is_played_by_bot};
use crate::{FollowUp, Notice, consent, journal, orders};

/// What is the same for all of a server's matches.
pub struct Config {
    /// Names the executable. A match that failed under one build is tried again under any other.
    pub build: String,
    /// Names the process among those that share the database.
    pub node: i64,
    /// A match that has not filled is abandoned after this.
    pub unfilled: Duration,
    /// So is a paused match, or an untimed one in which nobody moves.
    pub deserted: Duration,
    /// So is a match in which stand-ins have played for all its people.
    pub left_to_stand_ins: Duration,
}

pub(crate) struct State {
    pub config: Arc<Config>,
    /// As the store will have it, once `unsaved` is saved.
    pub stored: StoredMatch,
    pub rules: Arc<dyn AnyGame>,
    /// Absent before the start and after a failure.
    pub game: Option<Box<dyn AnyMatch>>,
    pub clocks: Clocks,
    /// Only in a competitive match that has started.
    pub forfeits: Option<Box<Forfeits>>,
    /// When the bots with optional asks next get a look at the table.
    pub bots_look_at: Option<Millis>,
    pub thinking: Option<Thinking>,
    /// By seat, what standing orders answer to the asks that are open.
    pub ordered: BTreeMap<u8, String>,
    pub last_entry_at: Millis,
    pub last_mover: Option<Mover>,
    /// When a person last acted or was timed out.
    pub people_last_seen_at: Millis,
    pub views: ViewCache,
    pub unsaved: Unsaved,
}

/// What has happened since the last update was taken.
#[derive(Default)]
pub(crate) struct Unsaved {
    pub entry: Option<Box<Entry>>,
    /// Something in `stored.progress` has changed.
    pub progress: bool,
    /// The seats or the status have.
    pub roster: bool,
    /// The header has.
    pub terms: bool,
    /// Watchers need a frame though nothing is to be stored, with the seats if it is true.
    pub tell: Option<bool>,
    /// A bit for each seat whose standing orders have changed.
    pub orders: u32,
    /// The same for changes that another node has stored, which need only a frame.
    pub tell_orders: u32,
    pub notices: Vec<Notice>,
    pub follow_up: Option<FollowUp>,
    pub has_failed: bool,
}

/// An input, and who makes it.
#[derive(Clone, Copy)]
pub(crate) struct Move<'a> {
    pub kind: EntryKind,
    pub seat: Option<u8>,
    pub command: Option<&'a str>,
    pub author: Author,
}

impl<'a> Move<'a> {
    pub(crate) const TIMER: Self =
        Self { kind: EntryKind::Timer, seat: None, command: None, author: Author::Clock };

    pub(crate) fn answer(seat: u8, command: &'a str, author: Author) -> Self {
        Self { kind: EntryKind::Answer, seat: Some(seat), command: Some(command), author }
    }

    pub(crate) fn leave(seat: u8, author: Author) -> Self {
        Self { kind: EntryKind::Leave, seat: Some(seat), command: None, author }
    }

    pub(crate) fn takeback(seat: u8) -> Self {
        Self { kind: EntryKind::Takeback, seat: Some(seat), command: None, author: Author::Player }
    }
}

impl State {
    /// The match with no coroutine.
    pub(crate) fn dormant(
        config: Arc<Config>,
        stored: StoredMatch,
        rules: Arc<dyn AnyGame>,
    ) -> Self {
        let header = &stored.header;
        let mut clocks = Clocks::new(stored.seats.len(), header.ask_seconds, header.bank_seconds);
        if let Some(tournament) = &header.tournament {
            clocks.await_first_moves(&tournament.show_up_ms);
        }
        Self {
            clocks,
            last_entry_at: stored.progress.started_at.unwrap_or(header.created_at),
            game: None,
            last_mover: None,
            forfeits: None,
            bots_look_at: None,
            thinking: None,
            ordered: BTreeMap::new(),
            people_last_seen_at: 0,
            views: ViewCache::new(rules.is_slow()),
            unsaved: Unsaved::default(),
            config,
            stored,
            rules,
        }
    }

    pub(crate) fn status(&self) -> Status {
        self.stored.progress.status
    }

    pub(crate) fn seq(&self) -> u32 {
        self.stored.progress.seq
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.stored.progress.paused_at.is_some() && self.status() == Status::Playing
    }

    /// Whether the seat can answer the ask with that id.
    pub(crate) fn is_open(&self, seat: u8, ask: u32) -> bool {
        let open = self.game.as_ref().and_then(|game| game.ask(Seat::new(seat)));
        self.status() == Status::Playing && open.is_some_and(|open| open.id == ask)
    }

    /// Opens play, now that every seat is taken.
    pub(crate) fn start(&mut self, game: Box<dyn AnyMatch>, now: Millis) {
        let (host, creator) = (self.stored.host(), self.stored.header.creator);
        self.stored.progress.host_queue = Vec::from_iter((host != creator).then_some(host));
        self.stored.progress.started_at = Some(now);
        self.set_status(Status::Playing);
        self.last_entry_at = now;
        self.follow(&*game, None);
        self.adopt(game);
    }

    /// Plays an input, and returns its seq. Clocks are charged up to `arrived_at`.
    pub(crate) fn play(
        &mut self,
        input: Move<'_>,
        arrived_at: Millis,
        now: Millis,
    ) -> Result<u32, Rejected> {
        let Move { kind, seat, command, author } = input;
        // Another node's time may be a little ahead.
        let now = now.max(self.last_entry_at).max(self.stored.progress.resumed_at.unwrap_or(0));
        let stopped_at = self.stored.progress.paused_at.unwrap_or(arrived_at);
        let game = self.game.as_mut().ok_or(Rejected::Over)?;
        let answerer = seat.filter(|_| kind == EntryKind::Answer);
        let ask = answerer.and_then(|seat| game.ask(Seat::new(seat))).map(|ask| ask.id);
        let command = match answerer.zip(command) {
            Some((seat, command)) => Some(game.answer(Seat::new(seat), command)?),
            None => game.apply(journal::input(game.seq() + 1, kind, seat, None)?).map(|_| None)?,
        };
        let on_the_clock = answerer.filter(|_| !matches!(author, Author::Bot | Author::StandIn));
        let clock_ms = on_the_clock.map_or(0, |seat| self.clocks.used(seat, stopped_at));
        let (seq, fingerprint) = (game.seq(), game.fingerprint()?);
        let entry = Entry { seq, kind, seat, ask, command, author, at: now, clock_ms, fingerprint };

        let game = self.game.take().ok_or(Rejected::Over)?;
        let has_charged = self.charge_unanswered(&*game, answerer, stopped_at);
        // An order's move is no miss, and no sign that its player is back.
        if let Some(seat) = on_the_clock.filter(|_| author != Author::Order) {
            // A competitive match has no stand-ins, so its misses do not add up to one.
            let earlier = self.stored.seats[usize::from(seat)].misses;
            let missed = if self.stored.header.is_competitive() { 1 } else { earlier + 1 };
            self.set_misses(seat, if author == Author::Clock { missed } else { 0 });
        }
        self.follow(&*game, Some(&entry));
        self.adopt(game);
        // A replay would not see such a charge, nor the answers that a takeback has undone.
        let is_timed_takeback = kind == EntryKind::Takeback && self.clocks.is_timed();
        if has_charged || is_timed_takeback || !self.stored.progress.bank_ms.is_empty() {
            self.stored.progress.bank_ms = self.clocks.banks();
        }
        consent::settle_pause(self, now);
        consent::forget_takeback(self);
        // Otherwise an order would at once make the move that was taken back.
        if kind == EntryKind::Takeback {
            orders::cancel_all(self);
        }
        orders::review(self);
        self.unsaved.entry = Some(Box::new(entry));
        Ok(seq)
    }

    /// A person whose ask has just closed unanswered keeps only what they had left of their bank.
    /// Returns whether any bank fell.
    fn charge_unanswered(&mut self, game: &dyn AnyMatch, answerer: Option<u8>, at: Millis) -> bool {
        let mut has_charged = false;
        for (seat, row) in (0..).zip(&self.stored.seats) {
            if Some(seat) != answerer
                && !is_played_by_bot(row)
                && let Some(awaited) = self.clocks.awaited_ask(seat)
                && game.ask(Seat::new(seat)).is_none_or(|ask| ask.id != awaited)
                && game.standing().contains(Seat::new(seat))
            {
                has_charged |= self.clocks.charge(seat, self.clocks.used(seat, at));
            }
        }
        has_charged
    }

    /// Keeps time. It is the same for an entry that was just played as for one that is replayed.
    pub(crate) fn follow(&mut self, game: &dyn AnyMatch, entry: Option<&Entry>) {
        self.views.clear();
        if self.stored.header.is_competitive() {
            let (seats, turn) = (self.stored.seats.len(), game.turn().unwrap_or_default());
            let forfeits = self.forfeits.get_or_insert_with(|| Forfeits::new(seats, turn).into());
            if let Some(entry) = entry {
                let awaited = entry.seat.and_then(|seat| self.clocks.awaited_ask(seat));
                forfeits.note(entry, awaited.is_some(), turn);
            }
        }
        entry.into_iter().for_each(|entry| self.note_entry(entry));
        self.clocks.follow(|seat| game.ask(Seat::new(seat)), game.timer(), self.last_entry_at);
        let look_at = self.last_entry_at + Millis::from(self.stored.header.bot_pace_ms);
        self.bots_look_at.get_or_insert(look_at);
    }

    /// The part of [`Self::follow`] that needs no game.
    pub(crate) fn note_entry(&mut self, entry: &Entry) {
        self.last_entry_at = entry.at;
        self.last_mover = Mover::of(entry);
        if let Some(seat) = entry.seat {
            self.clocks.charge(seat, entry.clock_ms);
            if matches!(entry.author, Author::Player | Author::Bot) {
                self.clocks.note_move(seat);
            }
            if matches!(entry.author, Author::Player | Author::Clock) {
                self.people_last_seen_at = entry.at;
            }
        }
    }

    /// After a replay, gives the clocks what the store knows and the journal does not.
    pub(crate) fn restore_clocks(&mut self) {
        let progress = &self.stored.progress;
        self.clocks.set_banks(&progress.bank_ms);
        if let Some(at) = progress.resumed_at {
            self.clocks.resume(at, &progress.used_ms);
        }
    }

    /// Takes the game back, and copies what the store keeps of it.
    fn adopt(&mut self, game: Box<dyn AnyMatch>) {
        self.stored.progress.seq = game.seq();
        for (seat, row) in (0..).zip(&mut self.stored.seats) {
            let out = !game.standing().contains(Seat::new(seat));
            self.unsaved.roster |= row.out != out;
            row.out = out;
        }
        if let Some(outcome) = game.outcome() {
            self.stored.progress.ranks = Some(outcome.ranks().to_vec());
            self.set_status(Status::Finished);
        }
        self.game = Some(game);
    }

    pub(crate) fn set_misses(&mut self, seat: u8, misses: u8) {
        let row = &mut self.stored.seats[usize::from(seat)];
        self.unsaved.roster |= row.misses != misses;
        row.misses = misses;
        // Otherwise the last person to walk away would complete a pause that nobody is there to end.
        row.wants_pause &= !has_stand_in(row);
    }

    /// Has the clocks go on from `now`, with that much `used`; see [`Clocks::all_used`].
    pub(crate) fn resume(&mut self, now: Millis, used: Vec<Millis>) {
        let progress = &mut self.stored.progress;
        // Later than every open ask and the last resumption, which tells them from those to come.
        let at = now.max(self.last_entry_at.max(progress.resumed_at.unwrap_or(0)) + 1);
        self.clocks.resume(at, &used);
        (progress.resumed_at, progress.used_ms) = (Some(at), used);
    }

    /// Gives back a time in which this match alone could not be played. A pause covers it already.
    pub(crate) fn excuse(&mut self, since: Millis, now: Millis) {
        if self.stored.progress.paused_at.is_none() {
            let (outages, own) = (self.clocks.outages.clone(), Some(since..now));
            self.clocks.outages = outages.with(own);
            self.resume(now, self.clocks.all_used(now));
            self.clocks.outages = outages;
        }
    }

    pub(crate) fn set_status(&mut self, status: Status) {
        self.stored.progress.status = status;
        self.unsaved.roster = true;
    }

    pub(crate) fn abandon(&mut self) {
        let follows = self.stored.header.rematch_of.filter(|_| self.status() == Status::Waiting);
        self.unsaved.notices.extend(follows.map(Notice::RematchChanged));
        self.set_status(Status::Abandoned);
    }

    pub(crate) fn fail(&mut self, fault: &Fault) {
        let (header, entry) = (&self.stored.header, fault.entry);
        let (id, game, (cause, traceback)) = (header.id, &header.game, for_the_log(&fault.cause));
        if !pacing::is_cancelled() {
            tracing::error!(r#match = %id, game, entry, cause, traceback, "a match failed");
        }
        let had_ended = self.status().has_ended();
        self.game = None;
        let build = self.config.build.clone();
        self.stored.progress.failure = Some(Failure { entry, build, input: None });
        self.set_status(Status::Failed);
        // A result that has been told stands in the store, even if this build cannot show it.
        self.unsaved.roster = !had_ended;
        (self.unsaved.tell, self.unsaved.has_failed) = (Some(true), true);
    }

    /// Fails the match, since the rules broke on an input, or refuse one that they gave or must take.
    /// The input is kept for the match's record, and not in the journal, which must go on replaying.
    pub(crate) fn fail_for(&mut self, input: Move<'_>, rejected: Rejected) {
        let cause = format!("the rules refuse their own default: {rejected}");
        match rejected {
            Rejected::Failed(fault) => self.fail(&fault),
            _ => self.fail(&erased::fault(self.seq() + 1, cause)),
        }
        let Move { kind, seat, command, author } = input;
        let command = command.and_then(|text| self.rules.canonical(text).ok());
        let input = json!(FailedInput::new(kind, seat, command, author)).to_string();
        self.stored.progress.failure.as_mut().expect("it has just failed").input = Some(input);
    }

    /// Ends a match that may not go on. Its last entry and its end are stored together.
    pub(crate) fn abandon_if_pointless(&mut self) {
        if self.status() != Status::Playing {
            return;
        }
        let had_people = || self.stored.seats.iter().any(|seat| seat.bot.is_none());
        // In a tournament the bots play on, for their own results.
        let is_left_to_bots = self.unsaved.roster
            && self.stored.header.tournament.is_none()
            && has_only_bots_standing(&self.stored)
            && had_people();
        // A person whom the rules put out wants to see the end, and one who resigns does not.
        let has_resigned =
            self.unsaved.entry.as_ref().is_some_and(|it| it.kind == EntryKind::Leave);
        if self.seq() >= ENTRIES || (is_left_to_bots && has_resigned) {
            self.set_status(Status::Abandoned);
        } else if is_left_to_bots && self.stored.header.practice.is_some() {
            self.unsaved.follow_up = Some(FollowUp::CheckBotQuota);
        }
    }
}
