//! Turning a request to play on from a position into a plan.

use std::sync::Arc;

use rondel_engine::Seed;
use rondel_engine::erased::AnyGame;
use rondel_protocol::{NewMatch, PlayOn, PlayOnSeats, SeatSpec, Summary};
use rondel_referee::play_on::{self, Position, check_entry};
use rondel_referee::roster::board_of;
use rondel_referee::{Journal, Plan};
use rondel_store::{Player, StoredMatch};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{Lobby, create};
use crate::errors::Result;
use crate::host::journals::with_journal;
use crate::limits::Who;
use crate::pool::Payer;
use crate::secrets::{entropy, sha256};

/// A position of a stored match, with a new seed, and the rules that the match pinned.
pub(super) struct Origin {
    pub rules: Arc<dyn AnyGame>,
    pub position: Position,
}

impl Origin {
    pub(super) async fn find(
        lobby: &Lobby,
        stored: &StoredMatch,
        entry: u32,
        asker: Who,
    ) -> Result<Self> {
        let replay = |journal: Journal| {
            let position = play_on::position(&journal, Seed::new(entropy()))?;
            Ok(Self { rules: journal.rules, position })
        };
        let journal = (stored.clone(), 1..=entry);
        with_journal(&lobby.context, Payer::Visitor(asker), journal, replay).await?
    }

    /// Has the plan start from here. `stored` is the match in which the position was found.
    pub(super) fn apply_to(self, mut plan: Plan, stored: &StoredMatch) -> Result<Plan> {
        self.position.fill_out_seats(&mut plan.seats, self.rules.bot_names()[0])?;
        let terms = self.position.terms;
        Ok(Plan {
            seed: terms.seed.reveal(),
            options: terms.options,
            practice: terms.practice,
            board: board_of(&stored.header),
            ..plan
        })
    }
}

async fn find_origin(
    lobby: &Lobby,
    id: Uuid,
    entry: u32,
    asker: Who,
) -> Result<(StoredMatch, Origin)> {
    let stored = lobby.context.find_match(id).await?;
    check_entry(&stored, entry)?;
    let origin = Origin::find(lobby, &stored, entry, asker).await?;
    Ok((stored, origin))
}

pub(super) async fn seats(lobby: &Lobby, id: Uuid, entry: u32, asker: Who) -> Result<PlayOnSeats> {
    let (_, Origin { position, .. }) = find_origin(lobby, id, entry, asker).await?;
    let out = (0..position.terms.seats).filter(|seat| position.is_out(*seat));
    Ok(PlayOnSeats { out: out.collect() })
}

pub(super) async fn create(
    lobby: &Lobby,
    creator: &Player,
    (id, wanted): (Uuid, PlayOn),
    key: Option<&[u8]>,
) -> Result<Summary> {
    let request = key.map(|key| (sha256(key), sha256(json!([id, wanted]).to_string())));
    // This saves a replay, and the earlier match may have been deleted since.
    if let Some(first) = create::repeat(lobby, creator, request).await? {
        return Ok(first);
    }
    let PlayOn { entry, mut seats, clock, bot_pace_ms, listed, join_code } = wanted;
    let (stored, origin) = find_origin(lobby, id, entry, Who::Player(creator.id)).await?;
    // A seat in which nobody is awaited is no reason for a clock.
    for (seat, spec) in (0..origin.position.terms.seats).zip(&mut seats) {
        if matches!(spec, SeatSpec::Open | SeatSpec::Invite(_)) && origin.position.is_out(seat) {
            *spec = SeatSpec::Bot(origin.rules.bot_names()[0].to_owned());
        }
    }
    let new = NewMatch {
        game: stored.header.game.clone(),
        board: None,
        seats: seats.clone(),
        options: Value::Null,
        clock,
        bot_pace_ms,
        listed,
        rated: false,
        join_code,
        practice: None,
    };
    let plan = create::plan(lobby, creator, new, origin.rules.clone())?;
    let plan = Plan { request, ..origin.apply_to(plan, &stored)? };
    create::add_inviting(lobby, creator, plan, &seats).await
}
