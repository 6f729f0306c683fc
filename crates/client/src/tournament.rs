//! Staying in a tournament until it is over. Its seats come over the socket, like any others.

use std::time::Duration;

use rondel_protocol::{EntrantStatus, Player, Tournament, TournamentStatus};
use serde::de::IgnoredAny;
use serde_json::json;
use url::{Position, Url};
use uuid::Uuid;

use crate::api::Api;
use crate::{Error, Standing};

/// Every entrant reads the whole standings, so each reads less often the longer they are.
const PAUSE_FOR_AN_ENTRANT: Duration = Duration::from_millis(20);

/// The server's address, if `tournament` is a link, and the id.
pub(crate) fn locate(tournament: &str) -> Result<(Option<String>, Uuid), Error> {
    let of_link = || {
        let link = Url::parse(tournament).ok()?;
        let (before, id) = link[..Position::AfterPath].trim_end_matches('/').rsplit_once('/')?;
        let server = before.strip_suffix("/t").or(before.strip_suffix("/api/tournaments"))?;
        Some((Some(server.to_owned()), id.parse().ok()?))
    };
    let of_id = tournament.trim().parse().ok().map(|id| (None, id));
    of_id.or_else(of_link).ok_or_else(|| Error::Tournament(tournament.to_owned()))
}

/// Joins, and returns once the tournament is over or the bot is no longer in it.
pub(crate) async fn follow(api: &Api, id: Uuid) -> Result<Standing, Error> {
    let (path, join) = (format!("tournaments/{id}"), format!("tournaments/{id}/join"));
    match api.post::<IgnoredAny>(&join, json!({})).await {
        Err(Error::Refused(it)) if it.key.as_deref() == Some("tournament_over") => {}
        joined => _ = joined?,
    }
    let mut state: Tournament = api.get(&path).await?;
    let me: Player = api.get("players/me").await?;
    let mut forfeits = standing(&state, me.id)?.forfeits;
    loop {
        let now = standing(&state, me.id)?;
        if matches!(state.info.status, TournamentStatus::Finished | TournamentStatus::Cancelled)
            || matches!(now.status, EntrantStatus::Withdrawn | EntrantStatus::Removed)
        {
            return Ok(now);
        }
        if now.forfeits > forfeits || now.status == EntrantStatus::Absent {
            // The server takes it to have gone, until it joins again.
            (api.warn)(&format!("tournament {id}: a game was forfeited; joining again"));
            forfeits = now.forfeits;
            match api.post::<IgnoredAny>(&join, json!({})).await {
                Err(Error::Refused(refusal)) => {
                    (api.warn)(&format!("cannot join tournament {id} again: {refusal}"));
                }
                joined => _ = joined?,
            }
        }
        tokio::time::sleep(PAUSE_FOR_AN_ENTRANT * now.entrants).await;
        state = api.get(&format!("{path}?after={}", state.revision)).await?;
    }
}

fn standing(state: &Tournament, me: Uuid) -> Result<Standing, Error> {
    let line = state.standings.iter().find(|line| line.player.id == me);
    let line = line.ok_or(Error::NotEntered(state.info.id))?;
    Ok(Standing {
        tournament: state.info.id,
        is_final: state.info.status == TournamentStatus::Finished,
        status: line.status,
        rank: line.rank,
        entrants: state.standings.len() as u32,
        points: line.points,
        wins: line.wins,
        draws: line.draws,
        losses: line.losses,
        forfeits: line.forfeits,
    })
}
