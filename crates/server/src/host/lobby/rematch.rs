//! The match after a match. There is one at a time, however many ask for it at once.

use std::sync::Arc;

use rondel_engine::Library;
use rondel_engine::erased::AnyGame;
use rondel_protocol::{Code, Summary};
use rondel_referee::Plan;
use rondel_referee::errors::{at_a_tournament, not_seated};
use rondel_referee::journal::terms;
use rondel_referee::play_on::played_on_from;
use rondel_referee::roster::{clock, seat_of};
use rondel_referee::seating::fit_seats;
use rondel_store::{Header, Player, SeatRow, StoredMatch};
use serde_json::{Map, Value, json};
use uuid::Uuid;

use super::play_on::Origin;
use super::{Lobby, default_plan};
use crate::boards::Boards;
use crate::errors::{Result, rules_broke, unconfirmed};
use crate::limits::Who;

pub(super) async fn rematch(lobby: &Lobby, id: Uuid, player: Player) -> Result<Summary> {
    let context = &lobby.context;
    let last = context.find_match(id).await?;
    seat_of(&last, player.id).ok_or_else(not_seated)?;
    if last.header.tournament.is_some() {
        return Err(at_a_tournament("has no rematch"));
    }
    if !last.progress.status.has_ended() {
        return Err(Code::MatchNotOver.because("a rematch has to wait for the match's end"));
    }
    if last.rematch.is_none()
        && let Some(created) = lobby.add(plan(lobby, &last, &player).await?).await?
    {
        lobby.invitations().ask_bots(&created, &player, |_| true);
        return Ok(created);
    }
    let next = context.find_match(id).await?.rematch.ok_or_else(unconfirmed)?;
    // If it has started without them, its summary says so.
    match lobby.tables().join(next, player, None).await {
        Err(error) if matches!(error.code, Code::Unavailable | Code::RateLimited) => Err(error),
        _ => lobby.summary(next).await,
    }
}

/// A match that played on from a position is followed by another from there, under the same rules.
async fn plan(lobby: &Lobby, last: &StoredMatch, creator: &Player) -> Result<Plan> {
    let (context, header, asker) = (&lobby.context, &last.header, Who::Player(creator.id));
    if played_on_from(header).is_some() {
        let origin = Origin::find(lobby, last, 0, asker).await?;
        let plan = plan_under(&context.library, last, creator, origin.rules.clone());
        return origin.apply_to(plan, last);
    }
    let rules = Boards(context).rules_for_rematch(last, asker).await?;
    let terms = terms(last).map_err(|fault| rules_broke(&header.game, &fault))?;
    Ok(Plan {
        // A rated match has the default options, whatever those now are.
        options: if header.rated { Value::Null } else { still_allowed(terms.options, &*rules) },
        practice: terms.practice,
        ..plan_under(&context.library, last, creator, rules)
    })
}

/// The same terms, with the other people's seats kept for them if they can come. The seats move on
/// by one, unless a practice position depends on them. Bots and seats that the rules no longer take
/// are made to fit. The options and the practice are left to the caller.
fn plan_under(
    library: &Library,
    last: &StoredMatch,
    creator: &Player,
    rules: Arc<dyn AnyGame>,
) -> Plan {
    let Header { bot_pace_ms, listed, rated, join_code, .. } = *last.header;
    let again = |seat: &SeatRow| {
        let person = seat.player.clone();
        // To keep a seat again that was never taken would repeat an invitation past its limits.
        if seat.kept_for.is_some() || person.as_ref().is_some_and(|it| last.gone.contains(&it.id)) {
            return SeatRow::default();
        }
        let (player, kept_for) = match person {
            Some(person) if person.id == creator.id => (Some(person), None),
            person => (None, person),
        };
        SeatRow {
            player,
            kept_for,
            bot: seat.bot.clone(),
            label: seat.label.clone(),
            ..SeatRow::default()
        }
    };
    let mut seats: Vec<_> = last.seats.iter().map(again).collect();
    if last.header.practice.is_none() {
        seats.rotate_left(1);
    }
    let seats = fit_seats(seats, &*rules);
    Plan {
        clock: clock(&last.header),
        bot_pace_ms,
        listed,
        rated,
        join_code,
        rematch_of: Some(last.header.id),
        ..default_plan(library, creator.id, rules, seats)
    }
}

/// Those of an earlier match's options that these rules still take. The rest get their defaults.
fn still_allowed(options: Value, rules: &dyn AnyGame) -> Value {
    if rules.full_options(&options).is_ok() {
        return options;
    }
    let mut kept = Map::new();
    for (name, value) in options.as_object().into_iter().flatten() {
        kept.insert(name.clone(), value.clone());
        if rules.full_options(&json!(kept)).is_err() {
            kept.remove(name);
        }
    }
    kept.into()
}
