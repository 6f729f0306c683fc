//! The face of this crate.

use std::sync::Arc;

use rondel_engine::erased::{self, AnyGame, AnyMatch};
use rondel_engine::{Fault, Rejected, Seat};
use rondel_model::{
    Author, Change, Entry, EntryKind, Millis, NewTerms, Progress, Status, StoredMatch,
};

use crate::errors::{Result, match_failed};
use crate::frames::Moment;
use crate::play_on::played_on_from;
use crate::roster::{check_seat, holder, is_played_by_bot, occupant, seat_infos};
use crate::state::{Move, State, Unsaved};
use crate::{
    Command, Config, Cost, Due, Event, FrameText, Frames, Journal, Missed, Outages, Plan, Refused,
    Update, Viewpoints, bots, commands, consent, journal, orders, plan, schedule,
};

/// One match in memory. It changes here first, and must be dropped if the store does not follow.
pub struct Referee(State);

/// Making one.
impl Referee {
    /// A new match, which starts at once if it has no open seat. It is stored whole, as
    /// [`Self::stored`] gives it, so it has no update.
    pub fn create(config: Arc<Config>, plan: Plan, now: Millis) -> Result<Self> {
        let mut referee = Self(plan::lay_out(config, plan, now)?);
        referee.take_change();
        referee.0.unsaved = Unsaved::default();
        Ok(referee)
    }

    /// Tells a new match the number under which it was stored.
    pub fn set_number(&mut self, number: i64) {
        self.0.stored.number = number;
    }

    /// A stored match that has not started, or that is to be left as failed.
    pub fn dormant(config: Arc<Config>, stored: StoredMatch, rules: Arc<dyn AnyGame>) -> Self {
        let mut state = State::dormant(config, stored, rules);
        state.unsaved.tell = Some(true);
        Self(state)
    }

    /// Rebuilds the coroutine and the clocks. A match that no longer replays fails, and a failed one
    /// that does plays on. Either way, its update has that change.
    pub fn recover(
        config: Arc<Config>,
        journal: Journal,
        missed: &mut Missed,
        outages: Outages,
        now: Millis,
    ) -> Self {
        let (mut state, fault) = replay(config, &journal, missed, outages);
        if let Some(fault) = fault {
            *missed = Missed::default();
            state.fail(&fault);
        }
        if state.game.is_some() && state.stored.progress.failure.take().is_some() {
            let id = state.stored.header.id;
            tracing::info!(r#match = %id, "a failed match replays under this build");
            state.excuse(state.last_entry_at, now);
            state.set_status(Status::Playing);
        }
        Self(state)
    }

    /// The same, only to be looked at, so a journal that does not replay is an error.
    pub fn try_recover(
        config: Arc<Config>,
        journal: Journal,
        outages: Outages,
    ) -> Result<Self, Fault> {
        let (state, fault) = replay(config, &journal, &mut Missed::default(), outages);
        fault.map_or(Ok(Self(state)), Err)
    }

    /// Moves on to a later revision, which these entries led to. After a fault it must be dropped.
    pub fn advance(
        &mut self,
        stored: StoredMatch,
        entries: &[Entry],
        missed: &mut Missed,
    ) -> Result<(), Fault> {
        let state = &mut self.0;
        let astray = |seq| erased::fault(seq, "it does not follow from the match in memory");
        let mut game = state.game.take().ok_or_else(|| astray(0))?;
        let (old, new) = (&state.stored, &stored);
        let with_seats = new.seats != old.seats || new.progress.status != old.progress.status;
        let new_orders = orders::differing(&old.orders, &new.orders);
        let shown = |it: &Progress| (it.seq, it.paused_at, it.resumed_at);
        let is_private = new_orders != 0 && shown(&new.progress) == shown(&old.progress);
        let is_news = with_seats || (new.progress.revision != old.progress.revision && !is_private);
        (state.unsaved.tell, state.unsaved.tell_orders) =
            (is_news.then_some(with_seats), new_orders);
        state.stored = stored;
        for entry in entries {
            journal::replay_entry(&mut *game, entry)?;
            state.follow(&*game, Some(entry));
            missed.note(&*game, Some(entry))?;
        }
        if game.seq() != state.seq() {
            return Err(astray(game.seq()));
        }
        state.game = Some(game);
        state.restore_clocks();
        state.ordered.clear();
        orders::review(state);
        Ok(())
    }
}

/// Changing it.
impl Referee {
    /// The update must be taken before the next event, even after a refusal, since the request may
    /// have made the match fail.
    pub fn handle(&mut self, event: Event, now: Millis) -> Result<u32, Refused> {
        let state = &mut self.0;
        match event {
            Event::Request(request) => return commands::handle(state, &request, now),
            Event::Due(due) => schedule::act(state, due, now),
            Event::BotMove(decided) => bots::play_decided(state, decided, now),
            Event::Fault(fault) => state.fail(&fault),
            Event::Abandon if state.status().is_unfinished() => state.abandon(),
            Event::Abandon => {}
            Event::Sleep => state.unsaved.progress = true,
        }
        match state.stored.progress.failure.as_ref().filter(|_| state.unsaved.has_failed) {
            Some(failure) => Err(match_failed(failure.entry).into()),
            None => Ok(state.seq()),
        }
    }

    /// What has come of the last event, with a frame for each of the `watched`.
    pub fn take_update(&mut self, watched: Viewpoints, now: Millis) -> Update {
        let is_public = self.0.unsaved.entry.is_some() || self.0.unsaved.roster;
        let change = self.take_change();
        bots::forget_if_outdated(&mut self.0);
        let Unsaved { tell, notices, follow_up, has_failed, orders, tell_orders, .. } =
            std::mem::take(&mut self.0.unsaved);
        let changed = change.as_ref().filter(|_| is_public).map(|it| it.seats.is_some());
        let frames = match (tell.max(changed), orders | tell_orders) {
            (Some(with_seats), _) => Some(self.frames(watched, with_seats, now)),
            (None, 0) => None,
            (None, seats) => {
                let frames = self.frames(watched.only(seats), false, now);
                Some(frames.map(|frames| Frames { is_private: true, ..frames }))
            }
        };
        Update { change, frames, notices, follow_up, has_failed }
    }

    /// Dates the entry of an update that took long to make. The asks that it opened could not be
    /// answered meanwhile, so their clocks start only `now`.
    pub fn restamp(&mut self, update: &mut Update, now: Millis) {
        let entry = update.change.as_mut().and_then(|change| change.entry.as_mut());
        if let Some(entry) = entry.filter(|entry| entry.at < now) {
            (entry.at, self.0.last_entry_at) = (now, now);
            self.0.clocks.restart_opened_by(entry.seq, now);
        }
    }

    /// Plays an entry of a match that is yet to be stored, with no seat or turn checked.
    pub fn play_unstored(
        &mut self,
        (kind, seat, command): (EntryKind, Option<u8>, Option<&str>),
        author: Author,
        now: Millis,
    ) -> Result<Entry, Rejected> {
        self.0.play(Move { kind, seat, command, author }, now, now)?;
        let entry = self.take_change().and_then(|change| change.entry);
        self.0.unsaved = Unsaved::default();
        Ok(entry.expect("an input that is played makes an entry"))
    }

    /// Has the clocks leave these out.
    pub fn set_outages(&mut self, outages: Outages) {
        self.0.clocks.outages = outages;
    }

    /// Gives back a time in which the store failed this match alone.
    pub fn excuse(&mut self, since: Millis, now: Millis) {
        if self.0.game.is_some() {
            self.0.excuse(since, now);
        }
    }

    /// Notes which node has claimed the match, which takes no new revision.
    pub fn set_node(&mut self, node: i64) {
        self.0.stored.progress.node = node;
    }

    /// Moves on to the next revision if anything has changed.
    fn take_change(&mut self) -> Option<Box<Change>> {
        let state = &mut self.0;
        let Unsaved { entry, progress, roster, orders, .. } = &state.unsaved;
        if entry.is_none() && !progress && !roster && *orders == 0 {
            return None;
        }
        state.abandon_if_pointless();
        if state.status().has_ended() {
            orders::cancel_all(state);
        }
        let entry = state.unsaved.entry.take().map(|entry| *entry);
        let due_at = schedule::next_due(state, true).map(|(at, _)| at);
        let playing = state.game.as_ref().filter(|_| state.status() == Status::Playing);
        let waiting = playing.iter().flat_map(|game| game.waiting());
        let waiting = waiting.map(|seat| 1 << seat.number()).sum();

        let StoredMatch { number, header, progress, seats, orders, .. } = &mut state.stored;
        (progress.revision, progress.waiting) = (progress.revision + 1, waiting);
        if !progress.used_ms.is_empty()
            && state.game.is_some()
            && !progress.resumed_at.is_some_and(|at| state.clocks.is_any_open_since(at))
        {
            progress.used_ms.clear();
        }
        // Most moves put a deadline off by a little, which is not worth a write to its index. A match
        // that leaves memory is saved with no entry, and so with the exact time.
        let is_near = |(stored, due): (Millis, Millis)| {
            (due - (due - state.last_entry_at) / 8..=due).contains(&stored)
        };
        let moves_due = entry.is_none() || !progress.due_at.zip(due_at).is_some_and(is_near);
        if moves_due {
            progress.due_at = due_at;
        }
        // Bots and clocks give way to a node that has claimed the match for a person.
        let last_node = std::mem::replace(&mut progress.node, state.config.node);
        let is_unasked = entry.as_ref().is_some_and(|entry| entry.author != Author::Player);
        let terms = state.unsaved.terms.then(|| {
            let source = state.rules.source().map(str::to_owned);
            Box::new(NewTerms { header: header.clone(), source })
        });
        Some(Box::new(Change {
            number: *number,
            id: header.id,
            is_rated: header.rated,
            tournament: header.tournament.as_ref().map(|it| it.id),
            progress: progress.clone(),
            moves_due,
            seats: state.unsaved.roster.then(|| seats.clone()),
            terms,
            orders: (state.unsaved.orders != 0).then(|| orders.clone()),
            entry,
            if_node: is_unasked.then_some(last_node),
            bulletin: None,
        }))
    }
}

/// Looking at it.
impl Referee {
    pub fn stored(&self) -> &StoredMatch {
        &self.0.stored
    }

    pub fn rules(&self) -> &Arc<dyn AnyGame> {
        &self.0.rules
    }

    /// Absent before the start and after a failure.
    pub fn game(&self) -> Option<&dyn AnyMatch> {
        self.0.game.as_deref()
    }

    pub fn last_entry_at(&self) -> Millis {
        self.0.last_entry_at
    }

    /// What happens next if nobody sends anything, and when. While a bot is thinking, the bots have
    /// nothing due.
    pub fn next_due(&self) -> Option<(Millis, Due)> {
        schedule::next_due(&self.0, self.0.thinking.is_none())
    }

    /// Whether it would take away a person's chance to answer.
    pub fn closes_an_ask(&self, due: Due) -> bool {
        let is_asked = |seat| self.game().is_some_and(|it| it.ask(Seat::new(seat)).is_some());
        let mut seats = (0..).zip(&self.0.stored.seats);
        match due {
            Due::Timeout(_) => true,
            Due::Timer => seats.any(|(seat, row)| !is_played_by_bot(row) && is_asked(seat)),
            _ => false,
        }
    }

    /// Whether the last [`BotTask`](crate::BotTask) is still wanted.
    pub fn is_thinking(&self) -> bool {
        self.0.thinking.is_some()
    }

    /// When the seat's time and bank are both spent, if a person plays it against the clock.
    pub fn runs_out(&self, seat: u8) -> Option<Millis> {
        let row = self.0.stored.seats.get(usize::from(seat))?;
        self.0.clocks.runs_out(seat).filter(|_| !is_played_by_bot(row))
    }

    pub fn timer_ends(&self) -> Option<Millis> {
        self.0.clocks.timer_ends()
    }

    /// The seat's player, if the match is competitive and they have not acted in it.
    pub fn newcomer(&self, seat: u8) -> Option<uuid::Uuid> {
        self.0.forfeits.as_ref().filter(|forfeits| !forfeits.has_acted(seat))?;
        holder(&self.0.stored.seats[usize::from(seat)])
    }

    /// What it takes to handle the event and make its update.
    pub fn cost_of(&self, event: &Event) -> Cost {
        let state = &self.0;
        let step = if state.rules.is_slow() { Cost::SlowStep } else { Cost::Quick };
        let Event::Request(request) = event else { return step };
        // A change to a table may start it, and so play its prologue.
        let has_prologue_to_play =
            state.status() == Status::Waiting && played_on_from(&state.stored.header).is_some();
        let step = if has_prologue_to_play { Cost::Replay } else { step };
        let (stored, sender) = (&state.stored, request.player.id);
        let is_at_table = || {
            stored.host() == sender || stored.seats.iter().any(|it| occupant(it) == Some(sender))
        };
        let is_own = |seat: &u8| check_seat(stored, Some(sender), Some(*seat)).is_ok();
        // A slow request holds the match while it waits for its sender's share of a pool. So one that
        // runs no rules must not count as slow, or it would be a way to stall the others.
        match &request.command {
            Command::Takeback { seat, seq, wanted: true }
                if is_own(seat) && consent::completes_takeback(state, sender, *seat, *seq) =>
            {
                Cost::Replay
            }
            Command::Terms { rules: Some(new), .. } if new.rules.is_slow() => Cost::SlowStep,
            Command::Answer { seat, ask, .. } if is_own(seat) && state.is_open(*seat, *ask) => step,
            Command::Resign { seat } if is_own(seat) && !stored.seats[usize::from(*seat)].out => {
                step
            }
            Command::Orders { seat, .. } if is_own(seat) => step,
            Command::Withdraw | Command::HandOver { .. } => step,
            Command::Join { .. } if state.status() == Status::Waiting => step,
            _ if state.status() == Status::Waiting && is_at_table() => step,
            _ => Cost::Quick,
        }
    }

    /// Whether [`Self::frame`] would run slow rules.
    pub fn is_slow_to_show(&self, seat: Option<u8>) -> bool {
        self.0.game.is_some() && self.0.views.lacks(seat)
    }

    /// The present, with the seats and the last entry's events, as `seat` or a spectator sees it.
    pub fn frame(&self, seat: Option<u8>, now: Millis) -> Result<FrameText, Fault> {
        Moment::present(&self.0, now).frame(seat, Some(&seat_infos(&self.0.stored.seats)))
    }

    /// The seq whose events a frame of the present carries, or -1 if it has none.
    pub fn shown_seq(&self) -> i64 {
        self.0.game.as_ref().map_or(-1, |game| game.seq().into())
    }

    fn frames(&self, watched: Viewpoints, with_seats: bool, now: Millis) -> Result<Frames, Fault> {
        let (moment, rows) = (Moment::present(&self.0, now), &self.0.stored.seats);
        let seats = (with_seats && !watched.is_empty()).then(|| seat_infos(rows));
        let list = watched.among(rows.len() as u8).map(|seat| moment.frame(seat, seats.as_deref()));
        Ok(Frames { list: list.collect::<Result<_, _>>()?, with_seats, is_private: false })
    }
}

fn replay(
    config: Arc<Config>,
    journal: &Journal,
    missed: &mut Missed,
    outages: Outages,
) -> (State, Option<Fault>) {
    let Referee(mut state) =
        Referee::dormant(config, journal.stored.clone(), journal.rules.clone());
    state.clocks.outages = outages;
    let first_wanted = missed.first_wanted();
    for entry in journal.unobserved(first_wanted) {
        state.clocks.refill_allowances();
        state.note_entry(entry);
    }
    let replayed = journal.replay(first_wanted, |game, entry| {
        state.follow(game, entry);
        missed.note(game, entry)
    });
    state.restore_clocks();
    let fault = replayed.map(|game| state.game = Some(game)).err();
    orders::review(&mut state);
    (state, fault)
}
