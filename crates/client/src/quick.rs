//! Waiting for strangers to play.

use std::time::Duration;

use rondel_protocol::{HeldSeat, QuickRequest, QuickStatus};
use serde_json::json;
use uuid::Uuid;

use crate::Error;
use crate::api::Api;

/// A run of quick matches, one after another, for [`Bot::quick`](crate::Bot::quick).
#[derive(Clone, Debug)]
#[must_use]
pub struct Quick {
    request: QuickRequest,
    /// `None` is for ever.
    pub(crate) left: Option<u32>,
}

impl Quick {
    /// One unrated match of this game, for the fewest who can play it.
    pub fn new(game: impl Into<String>) -> Self {
        let request = QuickRequest {
            ticket: String::new(),
            game: game.into(),
            seats: None,
            rated: false,
            people_only: false,
            accept_bots: false,
        };
        Self { request, left: Some(1) }
    }

    /// How many are to play.
    pub fn seats(mut self, seats: u8) -> Self {
        self.request.seats = Some(seats);
        self
    }

    /// Whether to wait for rated matches, which needs a bot account's [token](crate::Bot::token).
    pub fn rated(mut self, rated: bool) -> Self {
        self.request.rated = rated;
        self
    }

    /// Whether to play the server's bots, unrated, when nobody comes.
    pub fn accept_bots(mut self, accept: bool) -> Self {
        self.request.accept_bots = accept;
        self
    }

    /// How many matches to play. `None` is for ever.
    pub fn matches(self, count: impl Into<Option<u32>>) -> Self {
        Self { left: count.into(), ..self }
    }

    /// Polls until there is a match, and counts it.
    pub(crate) async fn wait(&mut self, api: &Api) -> Result<HeldSeat, Error> {
        loop {
            self.request.ticket = Uuid::new_v4().to_string();
            let mut status = api.post("quick", json!(self.request)).await?;
            while let QuickStatus::Waiting { poll_ms, .. } = status {
                tokio::time::sleep(Duration::from_millis(poll_ms.into())).await;
                status = api.post("quick", json!(self.request)).await?;
            }
            if let QuickStatus::Matched { match_id, seat } = status {
                self.left = self.left.map(|left| left - 1);
                return Ok(HeldSeat { match_id, seat });
            }
        }
    }
}
