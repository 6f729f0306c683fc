//! How the matches are shared out among the sockets.

use anyhow::ensure;
use rondel_protocol::Clock;
use serde_json::{Value, json};

use super::Arguments;

pub(super) const MAX_SOCKETS: u32 = 50_000;
/// The server's limit.
const WATCHES_A_SOCKET: u32 = 1024;
/// Clocks run, as they do between people, but none runs out.
pub(super) const CLOCK: Clock = Clock { ask_seconds: 24 * 60 * 60, bank_seconds: 0 };

#[derive(Clone)]
pub(super) struct Plan {
    pub game: String,
    pub options: Value,
    pub seats: u8,
    /// Otherwise the server's bots play, and the sockets only watch.
    pub has_players: bool,
    pub spectators: u32,
    pub matches: u32,
    /// A party is one socket for each seat and spectator, and plays its share of the matches.
    pub parties: u32,
}

impl Plan {
    pub(super) fn new(arguments: &Arguments, game: String, seats: u8) -> anyhow::Result<Self> {
        let Arguments { matches, spectators, .. } = *arguments;
        let viewers = u32::from(seats) + spectators;
        let parties = matches.min(arguments.sockets.unwrap_or(MAX_SOCKETS) / viewers);
        let needed = matches.div_ceil(WATCHES_A_SOCKET);
        ensure!(
            parties >= needed,
            "that takes at least {} sockets: a match has {viewers} viewers, and a socket watches \
             {WATCHES_A_SOCKET} matches at most",
            needed * viewers
        );
        let options = arguments.options.clone().unwrap_or_default();
        Ok(Self { game, options, seats, has_players: true, spectators, matches, parties })
    }

    /// The same game, played by search bots.
    pub(super) fn searching(&self, matches: u32) -> Self {
        let parties = matches.min(1);
        Self { has_players: false, spectators: 1, matches, parties, ..self.clone() }
    }

    pub(super) fn players(&self) -> u8 {
        if self.has_players { self.seats } else { 0 }
    }

    pub(super) fn viewers(&self) -> usize {
        usize::from(self.players()) + self.spectators as usize
    }

    pub(super) fn share_of(&self, party: u32) -> u32 {
        self.matches / self.parties + u32::from(party < self.matches % self.parties)
    }

    /// The body that creates a match.
    pub(super) fn request(&self) -> Value {
        let seat = |number| match (self.has_players, number) {
            (false, _) => "bot:search",
            (true, 0) => "me",
            (true, _) => "open",
        };
        let seats = Vec::from_iter((0..self.seats).map(seat));
        json!({"game": self.game, "options": self.options, "seats": seats, "clock": CLOCK,
               "bot_pace_ms": 0})
    }
}
