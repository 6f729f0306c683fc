//! What only the program that runs the server can do. No route leads here: a client must never
//! choose a seed, or put in a match that was played elsewhere.

use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_engine::{Input, Record, Terms};
use rondel_protocol::{Clock, Code, Frame, SeatSpec};
use rondel_store::{Author, Entry, NewMatch, Player, SeatRow, Status};
use serde_json::Value;
use uuid::Uuid;

use super::create::{Plan, new_row, seat_row};
use super::live::Live;
use super::players::check_name;
use super::{Host, Outbox, Request, Viewer, now};
use crate::errors::{Result, match_failed, store_failed, unconfirmed};
use crate::limits::NAME_CHARS;

/// A running server, from the inside.
#[derive(Clone)]
pub struct Local(Arc<Host>);

/// Who takes a seat in a [`Fixture`].
#[derive(Clone, Debug)]
pub enum Contestant {
    Guest(Player),
    Bot(String),
}

/// A match with every seat and the seed given, in which bots do not wait.
pub struct Fixture {
    pub rules: Arc<dyn AnyGame>,
    pub terms: Terms<Value>,
    pub seats: Vec<Contestant>,
    pub ask_seconds: u32,
    pub max_entries: u32,
}

/// What became of a [`Fixture`].
pub enum Ending {
    /// Every seat made all its own moves.
    Finished(Box<Record>),
    /// The clock answered for this seat. The match may still be going on.
    OutOfTime(u8),
    /// It reached its `max_entries`, and is still going on.
    Endless,
    /// Its guests have paused it, which stops their clocks.
    Paused,
}

impl Local {
    pub(crate) fn new(host: Arc<Host>) -> Self {
        Self(host)
    }

    /// Returns the guest and its token. A name that a guest may not have is made to fit.
    pub async fn add_guest(&self, name: &str, bot: bool) -> Result<(Player, String)> {
        self.0.add_guest(&fitted(name), bot).await
    }

    /// Whether the guest has a socket open.
    pub fn is_connected(&self, guest: &Player) -> bool {
        self.0.online.lock().contains_key(&guest.id)
    }

    /// Starts the match, and follows it as a spectator. Its guests are sent `seated`.
    pub async fn play(&self, creator: &Player, fixture: Fixture) -> Result<Ending> {
        let (host, Fixture { rules, terms, seats, ask_seconds, max_entries }) = (&self.0, fixture);
        let seats = seats.into_iter().map(|contestant| match contestant {
            Contestant::Guest(guest) => seat_row(&SeatSpec::Me, &guest, &*rules),
            Contestant::Bot(name) => seat_row(&SeatSpec::Bot(name), creator, &*rules),
        });
        let seats = seats.collect::<Result<_>>()?;
        let clock = Clock { ask_seconds, bank_seconds: 0 };
        let live = self.prepare(creator, rules, terms, seats, Some(clock))?;
        let id = host.admit(live, Vec::new()).await?.ok_or_else(unconfirmed)?.id;

        let (viewer, frames) = (Viewer { player: None, seat: None }, Arc::<Outbox>::default());
        let outbox = frames.clone();
        host.call(id, |reply| Request::Watch { viewer, since: None, outbox, reply }).await?;
        loop {
            // A miss and a change of status are both told with the seats.
            let mut has_news = false;
            for letter in frames.next().await.ok_or_else(unconfirmed)? {
                let Ok(frame) = serde_json::from_slice::<Frame>(&letter.into_text()) else {
                    continue;
                };
                if frame.seq >= max_entries && frame.result.is_none() {
                    return Ok(Ending::Endless);
                }
                if frame.paused {
                    return Ok(Ending::Paused);
                }
                has_news |= frame.seats.is_some();
            }
            if has_news && let Some(ending) = self.ending(id).await? {
                return Ok(ending);
            }
        }
    }

    async fn ending(&self, id: Uuid) -> Result<Option<Ending>> {
        let stored = self.0.find(id).await?;
        if let Some(failure) = &stored.progress.failure {
            return Err(match_failed(failure.entry));
        }
        if let Some((seat, _)) = (0..).zip(&stored.seats).find(|(_, row)| row.misses > 0) {
            return Ok(Some(Ending::OutOfTime(seat)));
        }
        if stored.progress.status.is_unfinished() {
            return Ok(None);
        }
        // The seat's next answer wipes a miss out, and may have come before the look above.
        let record = self.0.record(id).await?;
        let mut entries = record.entries.iter();
        let late = entries.find_map(|entry| {
            entry.seat.filter(|_| entry.author.as_deref() == Some(Author::Clock.name()))
        });
        Ok(Some(match late {
            Some(seat) => Ending::OutOfTime(seat.number()),
            None => Ending::Finished(Box::new(record)),
        }))
    }

    /// Stores a verified record as a match that is over, and returns its new id.
    pub async fn import(&self, record: &Record) -> Result<Uuid> {
        let unsound = |error: &dyn std::error::Error| Code::BadRequest.because(error.to_string());
        let rules = record.rules(&self.0.library).map_err(|error| unsound(&error))?;
        let terms = record.terms().map_err(|error| unsound(&error))?;
        let (owner, _) = self.add_guest("Replay", false).await?;
        let seat = |name: &String| seat_row(&SeatSpec::Beside(fitted(name)), &owner, &*rules);
        let seats = record.seats.iter().map(seat).collect::<Result<_>>()?;
        let mut live = self.prepare(&owner, rules.clone(), terms, seats, None)?;
        let mut entries = Vec::new();
        for entry in &record.entries {
            let mut input = entry.input().map_err(|fault| unsound(&fault))?;
            if let Input::Answer(_, command) = &mut input {
                *command = rules.canonical(command).map_err(|refusal| unsound(&refusal))?;
            }
            let author = [Author::Bot, Author::StandIn, Author::Clock]
                .into_iter()
                .find(|author| entry.author.as_deref() == Some(author.name()));
            let played =
                live.play(input.map(String::as_str), author.unwrap_or(Author::Player), now());
            entries.push(played.map_err(|rejected| unsound(&rejected))?);
        }
        if !live.has_ended() {
            live.set_status(Status::Abandoned);
        }
        self.store(live, entries).await
    }

    /// Stores a match in which `guests` have made `entries` random moves, and leaves it asleep.
    /// Returns nothing if it ended sooner.
    pub async fn stock(
        &self,
        rules: Arc<dyn AnyGame>,
        terms: Terms<Value>,
        guests: &[Player],
        clock: Clock,
        entries: u32,
    ) -> Result<Option<Uuid>> {
        let seats = guests.iter().map(|guest| seat_row(&SeatSpec::Me, guest, &*rules));
        let seats = seats.collect::<Result<_>>()?;
        let mut live = self.prepare(&guests[0], rules, terms, seats, Some(clock))?;
        let mut journal = Vec::new();
        while let Some(game) = live.game.as_ref().filter(|game| game.outcome().is_none()) {
            if game.seq() == entries {
                return self.store(live, journal).await.map(Some);
            }
            let broke = |cause: String| Code::Internal.because(cause);
            let (input, author) = match game.waiting().iter().next() {
                Some(seat) => {
                    let command = game.bot_command("random", seat).map_err(broke)?;
                    (Input::Answer(seat, command.unwrap_or_default()), Author::Player)
                }
                None => (Input::Timer, Author::Clock),
            };
            let played = live.play(input.map(String::as_str), author, now());
            journal.push(played.map_err(|rejected| broke(rejected.to_string()))?);
        }
        Ok(None)
    }

    async fn store(&self, mut live: Live, entries: Vec<Entry>) -> Result<Uuid> {
        live.revise(None, &self.0.settings.timing);
        let row = NewMatch { entries, ..new_row(&live) };
        self.0.store.add_match(row).await.map_err(store_failed)?;
        Ok(live.stored.header.id)
    }

    fn prepare(
        &self,
        creator: &Player,
        rules: Arc<dyn AnyGame>,
        terms: Terms<Value>,
        seats: Vec<SeatRow>,
        clock: Option<Clock>,
    ) -> Result<Live> {
        let plan = Plan {
            game: rules.about().id.clone(),
            seats,
            options: terms.options,
            practice: terms.practice,
            clock,
            bot_pace_ms: 0,
            listed: false,
            rated: false,
            join_code: None,
            request: None,
            rematch_of: None,
        };
        self.0.prepare(creator, plan, rules, terms.seed.reveal())
    }
}

fn fitted(name: &str) -> String {
    let short: String = name.chars().take(*NAME_CHARS.end()).collect();
    check_name(&short).unwrap_or_else(|_| "?".to_owned())
}
