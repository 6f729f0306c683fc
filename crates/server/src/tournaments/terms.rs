//! Turning a request for a tournament into its terms.

use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_protocol::{self as wire, Clock, Code, NewTournament};
use rondel_referee::text::one_line;
use rondel_referee::{Plan, check_clock};
use rondel_store::{Player, SeatRow, TournamentFormat, TournamentTerms};
use uuid::Uuid;

use crate::boards::Boards;
use crate::context::Context;
use crate::errors::{Result, check_range, rules_missing, store_failed};
use crate::host::{DEFAULT_BOT_PACE_MS, DEFAULT_CLOCK, Host, default_plan};
use crate::limits::{self, Who};
use crate::pool::Payer;

const UNTIMED_SHOW_UP_SECONDS: u32 = 600;

/// The game lays out a table at once, so that terms which it would refuse are refused now.
pub(super) async fn check(
    context: &Context,
    host: &Host,
    organiser: &Player,
    new: &NewTournament,
) -> Result<(TournamentTerms, Arc<dyn AnyGame>)> {
    let name = one_line("name", &new.name, limits::TOURNAMENT_NAME_CHARS)?.to_owned();
    let (format, most_entrants) = match new.format {
        wire::TournamentFormat::RoundRobin => {
            (TournamentFormat::RoundRobin, limits::ROUND_ROBIN_ENTRANTS)
        }
        wire::TournamentFormat::Swiss => (TournamentFormat::Swiss, limits::ENTRANTS),
        wire::TournamentFormat::Knockout => (TournamentFormat::Knockout, limits::ENTRANTS),
    };
    if let Some(rounds) = new.rounds {
        if format != TournamentFormat::Swiss {
            let message = "rounds: only a Swiss tournament has a set number of them";
            return Err(Code::BadRequest.because(message).keyed("rounds_swiss"));
        }
        check_range("rounds", rounds, limits::SWISS_ROUNDS)?;
    }
    let clock = new.clock.unwrap_or(Some(DEFAULT_CLOCK));
    check_clock(clock)?;
    let (games, break_seconds) = (new.games.unwrap_or(1), new.break_seconds.unwrap_or(0));
    let show_up_seconds = new.show_up_seconds.unwrap_or_else(|| default_show_up_seconds(clock));
    let bot_pace_ms = new.bot_pace_ms.unwrap_or(DEFAULT_BOT_PACE_MS);
    check_range("games", games, limits::GAMES_A_TABLE)?;
    check_range("break_seconds", break_seconds, limits::BREAK_SECONDS)?;
    check_range("show_up_seconds", show_up_seconds, limits::SHOW_UP_SECONDS)?;
    check_range("bot_pace_ms", bot_pace_ms, limits::BOT_PACE_MS)?;

    let asker = Who::Player(organiser.id);
    let rules = Boards(context).rules_on(&new.game, new.board.as_deref(), asker).await?;
    let (fewest, table_size) = table_sizes(&*rules, new.table_size)?;
    let lay_out = |size: u8| {
        let seats = (0..size).map(|_| somebody()).collect();
        let plan = default_plan(&context.library, organiser.id, rules.clone(), seats);
        host.lobby.lay_out(Plan { options: new.options.clone(), clock, rated: new.rated, ..plan })
    };
    let header = lay_out(table_size).await?.stored().header.clone();
    let mut least_seats = table_size;
    while least_seats > fewest && lay_out(least_seats - 1).await.is_ok() {
        least_seats -= 1;
    }
    let terms = TournamentTerms {
        name,
        format,
        game: header.game.clone(),
        version: header.version,
        source: header.source,
        board: header.board.clone(),
        options: header.options.clone(),
        ask_seconds: header.ask_seconds,
        bank_seconds: header.bank_seconds,
        bot_pace_ms,
        table_size,
        least_seats,
        rounds: new.rounds,
        games,
        show_up_seconds,
        break_seconds,
        rated: new.rated,
        roster_only: new.roster_only,
        most_entrants,
    };
    Ok((terms, rules))
}

/// Loading them may mean parsing a board or running a Lua file.
pub(super) async fn pinned_rules(
    context: &Context,
    terms: &TournamentTerms,
    payer: Payer,
) -> Result<Arc<dyn AnyGame>> {
    let (game, version) = (terms.game.clone(), terms.version);
    if let Some(rules) = context.library.in_memory(&game, version, terms.source) {
        return Ok(rules);
    }
    let source = match &terms.source {
        Some(sha256) => Some(context.store.source(sha256).await.map_err(store_failed)?),
        None => None,
    };
    let library = context.library.clone();
    let load = move || library.pinned(&game, version, source.as_deref());
    context.pools.rules.run(payer, load).await?.ok_or_else(|| rules_missing(&terms.game, version))
}

pub(super) fn clock(terms: &TournamentTerms) -> Option<Clock> {
    terms.ask_seconds.map(|ask_seconds| Clock { ask_seconds, bank_seconds: terms.bank_seconds })
}

/// Long enough for a person to find the table, and never less than the time for any other move.
fn default_show_up_seconds(clock: Option<Clock>) -> u32 {
    clock.map_or(UNTIMED_SHOW_UP_SECONDS, |Clock { ask_seconds, bank_seconds }| {
        (ask_seconds + bank_seconds).clamp(30, 120).max(ask_seconds)
    })
}

/// The fewest seats that a tournament of this game can have at a table, and the size to play with.
fn table_sizes(rules: &dyn AnyGame, wanted: Option<u8>) -> Result<(u8, u8)> {
    let (game, seats) = (&rules.about().id, &rules.about().seats);
    let (least, most) = (2.max(*seats.start()), *seats.end());
    let size = wanted.unwrap_or(least);
    let message = match most {
        _ if (least..=most).contains(&size) => return Ok((least, size)),
        1 => format!("{game} is played alone, so it has no tournaments"),
        _ => format!("table_size must be {least} to {most} for {game}, not {size}"),
    };
    Err(Code::BadRequest
        .because(message)
        .keyed("table_size")
        .with("least", least)
        .with("most", most))
}

/// An account that stands for any entrant.
fn somebody() -> SeatRow {
    let id = Uuid::new_v4();
    let player = Player { id, name: String::new(), bot: false, account: Some(id) };
    SeatRow { player: Some(player), ..SeatRow::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_to_show_up_follows_the_clock() {
        let timed = |ask_seconds, bank_seconds| Some(Clock { ask_seconds, bank_seconds });
        let clocks = [timed(1, 0), timed(15, 60), timed(60, 300), timed(86_400, 86_400), None];
        assert_eq!(clocks.map(default_show_up_seconds), [30, 75, 120, 86_400, 600]);
    }
}
