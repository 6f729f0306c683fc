//! What only the program that runs the server can do. No route leads here: a client must never
//! choose a seed, or put in a match that was played elsewhere.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use futures_util::{Stream, StreamExt};
use rondel_engine::erased::AnyGame;
use rondel_engine::{Record, Terms};
use rondel_protocol::{Clock, Code, Frame, SeatSpec};
use rondel_referee::errors::match_failed;
use rondel_referee::limits::NAME_CHARS;
use rondel_referee::seating::seat_row;
use rondel_referee::text::check_name;
use rondel_referee::{Command, Event, Plan, Referee, Viewpoints};
use rondel_store::{Author, Entry, EntryKind, NewMatch, Player, SeatRow};
use serde_json::Value;
use uuid::Uuid;

use crate::accounts::Accounts;
use crate::context::Context;
use crate::errors::{Result, store_failed, unconfirmed};
use crate::host::{Host, Outbox, Socket, ViewRequest, Watch, default_plan, new_row};
use crate::pool::Payer;
use crate::steady_time::now;

/// A running server, from the inside.
#[derive(Clone)]
pub struct Local {
    context: Arc<Context>,
    host: Arc<Host>,
    accounts: Arc<Accounts>,
}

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
    /// The record shows whether a clock answered for a seat, and which seats were resigned.
    Finished(Box<Record>),
    /// It reached its `max_entries`, and is still going on.
    Endless,
    /// Its guests have paused it, which stops their clocks.
    Paused,
}

impl Local {
    pub(crate) fn new(context: Arc<Context>, host: Arc<Host>, accounts: Arc<Accounts>) -> Self {
        Self { context, host, accounts }
    }

    /// Returns the guest and its token. A name that a guest may not have is made to fit.
    pub async fn add_guest(&self, name: &str, bot: bool) -> Result<(Player, String)> {
        self.accounts.add_guest(&fitted(name), bot).await
    }

    /// Whether the guest has a socket open.
    pub fn is_connected(&self, guest: &Player) -> bool {
        self.host.sockets.includes(guest.id)
    }

    /// Starts the match, and follows it as a spectator. Its guests are sent `seated`. A guest's seat
    /// is resigned once it has run out of time, or when `quitters` gives its number.
    pub async fn play(
        &self,
        creator: &Player,
        fixture: Fixture,
        quitters: impl Stream<Item = u8>,
    ) -> Result<Ending> {
        let Fixture { rules, terms, seats, ask_seconds, max_entries } = fixture;
        let rows = seats.iter().map(|contestant| match contestant {
            Contestant::Guest(guest) => seat_row(&SeatSpec::Me, guest, &*rules),
            Contestant::Bot(name) => seat_row(&SeatSpec::Bot(name.clone()), creator, &*rules),
        });
        let rows = rows.collect::<Result<_>>()?;
        let clock = Clock { ask_seconds, bank_seconds: 0 };
        let referee = self.lay_out(creator, rules, terms, rows, Some(clock)).await?;
        let id = self.host.lobby.launch(referee, Vec::new()).await?.ok_or_else(unconfirmed)?.id;

        let (socket, matches) =
            (Socket { player: None, outbox: Arc::default() }, &self.host.matches);
        let from = IpAddr::from(Ipv4Addr::LOCALHOST).into();
        let watch = Watch { socket: socket.clone(), seat: None, since: None, from };
        matches.call(|reply| matches.wake(id).send_view(ViewRequest::Watch(watch, reply))).await?;
        let resigning = async {
            quitters.for_each(|seat| self.resign(id, &seats, seat)).await;
            std::future::pending().await
        };
        let ending = tokio::select! {
            ending = self.follow(id, &seats, &socket.outbox, max_entries) => ending,
            never = resigning => never,
        };
        matches.forget_socket(&socket);
        ending
    }

    /// It is refused if the seat is out or the match is over, and then nothing is left to do.
    async fn resign(&self, id: Uuid, seats: &[Contestant], seat: u8) {
        let Contestant::Guest(guest) = &seats[usize::from(seat)] else { return };
        let (matches, command) = (&self.host.matches, Command::Resign { seat });
        let inbox = matches.wake(id);
        let send = |reply| matches.send((id, &inbox), guest.clone().into(), command, reply);
        let _ = matches.call(send).await;
    }

    async fn follow(
        &self,
        id: Uuid,
        seats: &[Contestant],
        frames: &Outbox,
        max_entries: u32,
    ) -> Result<Ending> {
        loop {
            // A miss and a change of status are both told with the seats.
            let mut has_news = false;
            for message in frames.next().await.ok_or_else(unconfirmed)? {
                let Ok(frame) = serde_json::from_slice::<Frame>(&message.into_text()) else {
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
            if has_news && let Some(ending) = self.ending(id, seats).await? {
                return Ok(ending);
            }
        }
    }

    async fn ending(&self, id: Uuid, seats: &[Contestant]) -> Result<Option<Ending>> {
        let stored = self.context.find_match(id).await?;
        if let Some(failure) = &stored.progress.failure {
            return Err(match_failed(failure.entry));
        }
        if stored.progress.status.is_unfinished() {
            for (seat, _) in (0..=u8::MAX).zip(&stored.seats).filter(|(_, row)| row.misses > 0) {
                self.resign(id, seats, seat).await;
            }
            return Ok(None);
        }
        let record =
            self.host.history.record(id, Payer::Replays(stored.header.creator), |it| it).await?;
        Ok(Some(Ending::Finished(Box::new(record))))
    }

    /// Stores a verified record as a match that is over, and returns its new id.
    pub async fn import(&self, record: &Record) -> Result<Uuid> {
        let unsound = |error: &dyn std::error::Error| Code::BadRequest.because(error.to_string());
        let rules = record.rules(&self.context.library).map_err(|error| unsound(&error))?;
        let terms = record.terms().map_err(|error| unsound(&error))?;
        let (owner, _) = self.add_guest("Replay", false).await?;
        let seat = |name: &String| seat_row(&SeatSpec::Beside(fitted(name)), &owner, &*rules);
        let seats = record.seats.iter().map(seat).collect::<Result<_>>()?;
        let mut referee = self.lay_out(&owner, rules.clone(), terms, seats, None).await?;
        let mut entries = Vec::new();
        for entry in &record.entries {
            let no_kind =
                || Code::BadRequest.because(format!("entry {} is of no known kind", entry.seq));
            let kind = EntryKind::from_name(&entry.kind).ok_or_else(no_kind)?;
            let command = (kind == EntryKind::Answer).then(|| entry.command.to_string());
            let input = (kind, entry.seat.map(|seat| seat.number()), command.as_deref());
            let author =
                entry.author.as_deref().and_then(Author::from_name).unwrap_or(Author::Player);
            entries.push(referee.play_unstored(input, author, now()).map_err(|it| unsound(&it))?);
        }
        let _ = referee.handle(Event::Abandon, now());
        self.store(referee, entries).await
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
        let mut referee = self.lay_out(&guests[0], rules, terms, seats, Some(clock)).await?;
        let mut journal = Vec::new();
        while let Some(game) = referee.game().filter(|game| game.outcome().is_none()) {
            if game.seq() == entries {
                return self.store(referee, journal).await.map(Some);
            }
            let broke = |cause: String| Code::Internal.because(cause);
            let played = match game.waiting().iter().next() {
                Some(seat) => {
                    let command = game.bot_command("random", seat).map_err(broke)?;
                    let input = (EntryKind::Answer, Some(seat.number()), command.as_deref());
                    referee.play_unstored(input, Author::Player, now())
                }
                None => referee.play_unstored((EntryKind::Timer, None, None), Author::Clock, now()),
            };
            journal.push(played.map_err(|rejected| broke(rejected.to_string()))?);
        }
        Ok(None)
    }

    async fn store(&self, mut referee: Box<Referee>, entries: Vec<Entry>) -> Result<Uuid> {
        let _ = referee.handle(Event::Sleep, now());
        referee.take_update(Viewpoints::default(), now());
        let row = NewMatch { entries, ..new_row(&referee) };
        let id = row.header.id;
        self.context.store.add_match(row).await.map(|_| id).map_err(store_failed)
    }

    async fn lay_out(
        &self,
        creator: &Player,
        rules: Arc<dyn AnyGame>,
        terms: Terms<Value>,
        seats: Vec<SeatRow>,
        clock: Option<Clock>,
    ) -> Result<Box<Referee>> {
        let plan = Plan {
            seed: terms.seed.reveal(),
            options: terms.options,
            practice: terms.practice,
            clock,
            bot_pace_ms: 0,
            ..default_plan(&self.context.library, creator.id, rules, seats)
        };
        self.host.lobby.lay_out(plan).await
    }
}

fn fitted(name: &str) -> String {
    let short: String = name.chars().take(*NAME_CHARS.end()).collect();
    check_name(&short).unwrap_or_else(|_| "?".to_owned())
}
