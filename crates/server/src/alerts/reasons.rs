//! Which alerts a match calls for as it stands. Nothing here does I/O.
//!
//! This is asked twice: to raise an alert, and again before it is sent, by when it may be outdated.

use rondel_protocol::RunningClock;
use rondel_referee::roster::{has_stand_in, holder};
use rondel_store::{
    Author, Consent, Destination, Entry, EntryKind, Millis, SeatRow, Status, StoredMatch,
};
use serde::Deserialize;
use serde_json::Value;
use uuid::Uuid;

/// A clock shorter than this many delays gets no warning, which could not arrive in time.
const DELAYS_WORTH_A_WARNING: Millis = 20;
const EARLIEST_WARNING_MS: Millis = 12 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Turn,
    LowTime,
    Offer,
    Takeback,
    Pause,
    Invitation,
    Rematch,
    Round,
    End,
}

impl Kind {
    /// As the store and webhooks have it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Turn => "turn",
            Self::LowTime => "low_time",
            Self::Offer => "offer",
            Self::Takeback => "takeback",
            Self::Pause => "pause",
            Self::Invitation => "invitation",
            Self::Rematch => "rematch",
            Self::Round => "round",
            Self::End => "end",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Reason {
    pub kind: Kind,
    /// Whom it is about. It is nil if that is everybody.
    pub player: Uuid,
    /// It rises when there is a new reason of the same kind.
    pub cause: i64,
    /// When it is worth telling, if that is not at once.
    pub at: Option<Millis>,
    /// The player knows it already, so it is only remembered.
    pub is_known: bool,
}

/// The part of a seat's frame that alerts depend on. None of it is ever sent on.
#[derive(Deserialize)]
pub(super) struct Sight {
    ask: Option<Ask>,
    #[serde(default)]
    clocks: Vec<RunningClock>,
}

#[derive(Deserialize)]
struct Ask {
    id: u32,
    optional: bool,
    choices: Vec<Value>,
}

pub(super) struct Situation {
    pub stored: StoredMatch,
    /// The latest of them, oldest first.
    pub entries: Vec<Entry>,
    /// For the seats whose players have a destination.
    pub sights: Vec<(u8, Sight)>,
    pub now: Millis,
    pub delay_ms: Millis,
}

impl Ask {
    /// The highest `offer` among the choices that accept one, or none if those name no offer.
    fn offer(&self) -> Option<Option<i64>> {
        let answers = self
            .choices
            .iter()
            .filter(|choice| choice.as_str().or(choice["type"].as_str()) == Some("accept"));
        answers.map(|choice| choice["offer"].as_i64()).max()
    }
}

impl Situation {
    pub(super) fn reasons(&self, to: &Destination) -> Vec<Reason> {
        let (stored, owner) = (&self.stored, to.owner);
        let is_kept = |row: &SeatRow| row.kept_for.as_ref().is_some_and(|it| it.id == owner);
        match stored.progress.status {
            Status::Playing if to.match_id.is_some() => self.for_channel(to),
            Status::Playing => self.for_player(to),
            status if to.match_id.is_some() => {
                Vec::from_iter(status.has_ended().then(|| plain(Kind::End, Uuid::nil(), 0)))
            }
            Status::Waiting if stored.seats.iter().any(is_kept) => {
                let kind = stored.header.rematch_of.map_or(Kind::Invitation, |_| Kind::Rematch);
                vec![plain(kind, owner, 0)]
            }
            _ => Vec::new(),
        }
    }

    /// The seats that the player is playing in person.
    pub(super) fn seats_of(&self, player: Uuid) -> impl Iterator<Item = (u8, &SeatRow)> {
        let seats = (0..).zip(&self.stored.seats);
        seats.filter(move |(_, row)| holder(row) == Some(player) && !row.out && !has_stand_in(row))
    }

    /// Only what a spectator knows.
    fn for_channel(&self, to: &Destination) -> Vec<Reason> {
        let players = self.stored.seats.iter().filter_map(|row| row.player.as_ref());
        players.filter(|it| !it.bot).filter_map(|it| self.turn(it.id, to)).collect()
    }

    fn for_player(&self, to: &Destination) -> Vec<Reason> {
        let (player, StoredMatch { seats, progress, .. }) = (to.owner, &self.stored);
        let (mut reasons, mut turn) = (Vec::new(), self.turn(player, to));
        let own = || self.seats_of(player);
        let sights = self.sights.iter().filter(|(seat, _)| own().any(|(it, _)| it == *seat));
        if let Some(turn) = turn {
            let at = sights.clone().filter_map(|(seat, sight)| self.warning(*seat, sight)).min();
            let warning = Reason { kind: Kind::LowTime, at, is_known: false, ..turn };
            reasons.extend(at.map(|_| warning));
        }
        if let Some(round) = self.round(to) {
            // A first turn that comes with the round needs no alert, until after a pause.
            let moved_at = self.entries.last().map(|entry| entry.at).max(progress.resumed_at);
            let is_at_once = moved_at <= progress.started_at.map(|at| at + self.delay_ms / 3);
            turn.iter_mut().for_each(|turn| turn.is_known |= is_at_once);
            reasons.push(round);
        }
        let asks = sights.filter_map(|(_, sight)| sight.ask.as_ref());
        if let Some((ask, offer)) = asks.filter_map(|ask| Some((ask, ask.offer()?))).next() {
            // An ask that is nothing but the offer is told as that, and not as a turn too.
            let told = turn.take_if(|_| offer.is_none() && !ask.optional);
            let cause = offer.unwrap_or(ask.id.into());
            let is_known = told.is_some_and(|it| it.is_known);
            reasons.push(Reason { is_known, ..plain(Kind::Offer, player, cause) });
        }
        reasons.extend(turn);
        if seats.iter().any(|row| row.takeback == Some(Consent::Asks))
            && own().any(|(_, row)| row.takeback.is_none())
        {
            reasons.push(plain(Kind::Takeback, player, progress.seq.into()));
        }
        if progress.paused_at.is_none()
            && seats.iter().any(|row| row.wants_pause && !row.out)
            && own().any(|(_, row)| !row.wants_pause)
        {
            reasons.push(plain(Kind::Pause, player, 0));
        }
        reasons
    }

    /// A tournament's match at which the player has yet to turn up.
    fn round(&self, to: &Destination) -> Option<Reason> {
        let StoredMatch { header, progress, .. } = &self.stored;
        header.tournament.as_ref().zip(self.seats_of(to.owner).next())?;
        let is_new = self.entries.len() == progress.seq as usize && self.last_move(to.owner) == 0;
        let is_known = progress.started_at < Some(to.created_at);
        is_new.then(|| Reason { is_known, ..plain(Kind::Round, to.owner, 0) })
    }

    /// The seq of the player's last answer, or of their clock's. It is 0 if none is recent.
    fn last_move(&self, player: Uuid) -> u32 {
        self.last_answer(player, &[Author::Player, Author::Clock])
    }

    fn last_answer(&self, player: Uuid, authors: &[Author]) -> u32 {
        let is_own = |entry: &&Entry| {
            let row = entry.seat.and_then(|seat| self.stored.seats.get(usize::from(seat)));
            entry.kind == EntryKind::Answer
                && authors.contains(&entry.author)
                && row.and_then(holder) == Some(player)
        };
        self.entries.iter().rfind(is_own).map_or(0, |entry| entry.seq)
    }

    /// A wait for the player. Its cause is their last move, so there is one alert for each time that
    /// they have to come back. An ask that their own move has opened calls for none.
    fn turn(&self, player: Uuid, to: &Destination) -> Option<Reason> {
        let progress = &self.stored.progress;
        let is_awaited = self.seats_of(player).any(|(seat, _)| progress.waiting >> seat & 1 == 1);
        if !is_awaited || progress.paused_at.is_some() {
            return None;
        }
        let own = self.last_move(player);
        let moved_at = self.entries.last().map(|entry| entry.at).or(progress.started_at);
        let goes_on = own > 0 && own == progress.seq;
        // After a pause, even a turn that was under way is news.
        let is_resumed = progress.resumed_at > moved_at;
        let is_old = moved_at.max(progress.resumed_at) < Some(to.created_at);
        let is_known = is_old || (goes_on && !is_resumed);
        // Orders can go from one turn to the next between two reviews, so their moves count too.
        let cause = own.max(self.last_answer(player, &[Author::Order]));
        Some(Reason { is_known, ..plain(Kind::Turn, player, cause.into()) })
    }

    /// When a fifth of the clock is left, but not in the first half of an ask's own time.
    fn warning(&self, seat: u8, sight: &Sight) -> Option<Millis> {
        let header = &self.stored.header;
        let ask_ms = Millis::from(header.ask_seconds?) * 1000;
        let whole_ms = ask_ms + Millis::from(header.bank_seconds) * 1000;
        let clock = sight.clocks.iter().find(|clock| clock.seat == seat)?;
        let (remaining, bank) = (clock.remaining_ms as Millis, clock.bank_ms as Millis);
        let wait = remaining + bank - (whole_ms / 5).min(EARLIEST_WARNING_MS);
        let wait = wait.max(remaining - ask_ms / 2);
        (whole_ms >= self.delay_ms * DELAYS_WORTH_A_WARNING).then_some(self.now + wait)
    }

    /// The least that any of the player's running clocks has left.
    pub(super) fn time_left(&self, player: Uuid) -> Option<u64> {
        let clocks = self.sights.iter().flat_map(|(_, sight)| &sight.clocks);
        let own = clocks.filter(|it| self.seats_of(player).any(|(seat, _)| seat == it.seat));
        own.map(|it| it.remaining_ms + it.bank_ms).min()
    }
}

fn plain(kind: Kind, player: Uuid, cause: i64) -> Reason {
    Reason { kind, player, cause, at: None, is_known: false }
}
