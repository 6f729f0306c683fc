//! Turning a request for a match into a plan.

use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_engine::{Library, Practice};
use rondel_protocol::{Clock, Code, NewMatch, SeatSpec, Summary};
use rondel_referee::roster::summary;
use rondel_referee::seating::{join_code, reminders, seat_row};
use rondel_referee::{Plan, check_clock};
use rondel_store::{Digest, Player, SeatRow, Selection};
use serde_json::{Value, json};
use uuid::Uuid;

use super::Lobby;
use crate::boards::{self, Boards};
use crate::errors::{Result, check_range, store_failed, unconfirmed};
use crate::limits::{self, Who};
use crate::secrets::{entropy, sha256};

pub(crate) const DEFAULT_CLOCK: Clock = Clock { ask_seconds: 60, bank_seconds: 300 };
/// Somebody who is invited by name may accept at any hour, which starts the host's clock too.
const INVITATION_CLOCK: Clock = Clock { ask_seconds: 24 * 60 * 60, bank_seconds: 0 };
pub(crate) const DEFAULT_BOT_PACE_MS: u32 = 600;

/// An untimed, unlisted match with a fresh id and seed, and the default options.
pub(crate) fn default_plan(
    library: &Library,
    creator: Uuid,
    rules: Arc<dyn AnyGame>,
    seats: Vec<SeatRow>,
) -> Plan {
    Plan {
        id: Uuid::new_v4(),
        seed: entropy(),
        creator,
        board: boards::describe(library, &rules),
        rules,
        seats,
        options: Value::Null,
        practice: None,
        clock: None,
        bot_pace_ms: DEFAULT_BOT_PACE_MS,
        listed: false,
        rated: false,
        join_code: None,
        request: None,
        rematch_of: None,
        tournament: None,
    }
}

pub(super) async fn create(
    lobby: &Lobby,
    creator: &Player,
    new: NewMatch,
    key: Option<&[u8]>,
) -> Result<Summary> {
    let request = key.map(|key| (sha256(key), sha256(json!(new).to_string())));
    let rules = Boards(&lobby.context)
        .rules_on(&new.game, new.board.as_deref(), Who::Player(creator.id))
        .await;
    match rules {
        Ok(rules) => {
            let specs = new.seats.clone();
            let plan = Plan { request, ..plan(lobby, creator, new, rules)? };
            add_inviting(lobby, creator, plan, &specs).await
        }
        // The board's file may have gone since this request was first sent.
        Err(refusal) => repeat(lobby, creator, request).await?.ok_or(refusal),
    }
}

/// As [`add_once`], with seats kept for those whom the `specs` invite.
pub(super) async fn add_inviting(
    lobby: &Lobby,
    creator: &Player,
    mut plan: Plan,
    specs: &[SeatSpec],
) -> Result<Summary> {
    if !specs.iter().any(is_invitation) {
        return add_once(lobby, creator, plan).await;
    }
    // A request that is sent again invites nobody again.
    if let Some(first) = repeat(lobby, creator, plan.request).await? {
        return Ok(first);
    }
    let invitations = lobby.invitations();
    let invitees = invitations.keep_seats(creator, specs, &mut plan).await?;
    let (id, add) = (plan.id, Box::pin(add_once(lobby, creator, plan)));
    let created = invitations.within_limits((creator, &invitees), id, add).await?;
    invitations.ask_bots(&created, creator, |_| true);
    Ok(created)
}

fn is_invitation(spec: &SeatSpec) -> bool {
    matches!(spec, SeatSpec::Invite(_))
}

/// Adds the match, or finds the one that the plan's request has made before.
async fn add_once(lobby: &Lobby, creator: &Player, plan: Plan) -> Result<Summary> {
    let request = plan.request;
    let otherwise = match lobby.add(plan).await {
        Ok(Some(created)) => return Ok(created),
        Ok(None) => unconfirmed(),
        // It may be this very request, sent before, that has filled the quota.
        Err(refusal) if refusal.code == Code::RateLimited => refusal,
        Err(refusal) => return Err(refusal),
    };
    repeat(lobby, creator, request).await?.ok_or(otherwise)
}

pub(super) fn plan(
    lobby: &Lobby,
    creator: &Player,
    new: NewMatch,
    rules: Arc<dyn AnyGame>,
) -> Result<Plan> {
    let seats = new.seats.iter().map(|spec| seat_row(spec, creator, &*rules));
    let seats = seats.collect::<Result<Vec<_>>>()?;
    let people = seats.iter().filter(|seat| seat.bot.is_none()).count();
    let usual = if new.seats.iter().any(is_invitation) { INVITATION_CLOCK } else { DEFAULT_CLOCK };
    let clock = new.clock.unwrap_or((people > 1).then_some(usual));
    let bot_pace_ms = new.bot_pace_ms.unwrap_or(DEFAULT_BOT_PACE_MS);
    check_clock(clock)?;
    if let Some(code) = &new.join_code {
        check_range("the length of join_code", code.chars().count(), limits::JOIN_CODE_CHARS)?;
    }
    check_range("bot_pace_ms", bot_pace_ms, limits::BOT_PACE_MS)?;
    Ok(Plan {
        options: new.options,
        practice: new.practice.map(|it| Practice::new(it.position, it.dice)),
        clock,
        bot_pace_ms,
        listed: new.listed,
        rated: new.rated,
        join_code: new.join_code.as_deref().map(join_code::hash),
        ..default_plan(&lobby.context.library, creator.id, rules, seats)
    })
}

/// The match that this request has made before, if any.
pub(super) async fn repeat(
    lobby: &Lobby,
    creator: &Player,
    request: Option<(Digest, Digest)>,
) -> Result<Option<Summary>> {
    let Some(request) = request else { return Ok(None) };
    let selection = Selection::Request { creator: creator.id, key: request.0 };
    let first = lobby.context.store.matches(selection).await.map_err(store_failed)?.pop();
    let Some(first) = first else { return Ok(None) };
    if first.header.request != Some(request) {
        return Err(Code::BadRequest.because("that Idempotency-Key was used for another request"));
    }
    // The first may have been stored without anyone being told.
    lobby.cluster.broadcast(reminders(&first, creator.id).into_iter().map(Into::into));
    Ok(Some(summary(&first)))
}
