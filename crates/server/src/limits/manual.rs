//! Keeps the table in `docs/limits.md` in step with the code.

use std::fmt::Display;

use rondel_referee::limits::{
    ASK_SECONDS, ENTRIES, NAME_CHARS, REMOVED_GUESTS, TIMEOUTS_IN_A_TURN, UNTIMED_ABSENCE,
};

use super::*;
use crate::Timing;

/// Asserts that the row which mentions `name` has this limit, however its digits are grouped.
#[track_caller]
fn states(name: &str, limit: impl Display) {
    let row = include_str!("../../../../docs/limits.md").lines().filter(|it| it.starts_with('|'));
    let row = row.into_iter().find(|row| row.contains(name)).expect(name);
    let plain = |text: &str| format!(" {} ", text.replace([',', ';'], ""));
    let (cell, limit) = (plain(row.split('|').nth(2).unwrap()), plain(&limit.to_string()));
    assert!(cell.contains(&limit), "{row} should state{limit}");
}

fn span<T: Display>(range: RangeInclusive<T>) -> String {
    format!("{} to {}", range.start(), range.end())
}

#[test]
fn the_table_states_every_rate_and_quota() {
    let all = Allowances::default();
    all.rates.iter().for_each(|rate| states(&format!("`{}`", rate.key), rate.amount()));
    states("`address_connections`", all.address_connections);
    states("`address_sockets`", all.address_sockets);
    states("`player_sockets`", all.player_sockets);
    states("`node_sockets`", all.node_sockets);
    states("`live_matches`", all.live_matches);
    states("`bot_matches`", all.bot_matches);
    states("`too_many_tournaments`", all.tournaments);
    states("`address_generations`", all.address_generations);
    states("`node_generations`", all.node_generations);
    states("`address_trials`", all.address_trials);
    states("`node_trials`", all.node_trials);
    states("`address_board_requests`", all.address_board_requests);
    states("`player_boards`", all.player_boards);
    states("`server_boards`", all.server_boards);
}

#[test]
fn the_table_states_the_sizes_and_times() {
    let (timing, seconds) = (Timing::default(), |time: Duration| format!("{} s", time.as_secs()));
    let days = |time: Duration| format!("{} days", time.as_secs() / 86_400);
    states("A body or", format!("{} KiB", rondel_protocol::MAX_MESSAGE_BYTES >> 10));
    states("`board_too_large`", format!("{} KiB", rondel_protocol::MAX_BOARD_BYTES >> 10));
    states("carries a board", format!("{} KiB", rondel_protocol::MAX_BOARD_BODY_BYTES >> 10));
    states("Mistakes listed", BOARD_REMARKS);
    states("Mistakes listed", BOARD_REMARK_CHARS);
    states("Games in a trial", span(TRIAL_GAMES));
    states("Bots try a board", seconds(timing.trial));
    states("Saved boards in a player's list", OWN_BOARDS_LISTED);
    states("A name", span(NAME_CHARS));
    states("A password", span(PASSWORD_CHARS));
    states("Sessions", SESSIONS);
    states("`too_many_bots`", OWNED_BOTS);
    states("A quick-match ticket", span(TICKET_CHARS));
    states("`too_many_tickets`", TICKETS);
    states("`invited_enough`", INVITATIONS_FROM_ONE);
    states("`invitee_swamped`", INVITATIONS_FROM_STRANGERS);
    states("People played with", PLAYED_WITH_LISTED);
    states("People played with", PLAYED_WITH_MATCHES);
    states("`orders_too_large`", format!("{} KiB", rondel_referee::limits::ORDERS_BYTES >> 10));
    states("takes any rating", seconds(timing.any_rating));
    states("`too_many_webhooks`", WEBHOOKS);
    states("The address of a webhook", format!("{URL_BYTES} bytes {PAGE_URL_BYTES}"));
    states("Attempts to send an alert", ALERT_ATTEMPTS);
    states("An outgoing request", seconds(OUTGOING_TIME));
    states("An outgoing request", format!("{} KiB", OUTGOING_HEAD_BYTES >> 10));
    states("Alerts under way", OUTGOING_AT_ONCE);
    for (name, (burst, every)) in [
        ("Alerts to one address", OUTGOING_TO_ADDRESS),
        ("Alerts for one", OUTGOING_BY_PLAYER),
        ("Alerts of pauses", ALERTS_OF_A_REQUEST),
    ] {
        states(name, format!("{burst} at once, then one every {}", seconds(every)));
    }
    states("A leaderboard", LEADERS);
    states("A tournament's name", span(TOURNAMENT_NAME_CHARS));
    states("`tournament_full`", ENTRANTS);
    states("`tournament_full`", ROUND_ROBIN_ENTRANTS);
    states("Server bots in a tournament", TOURNAMENT_BOTS);
    states("Rounds of a Swiss", format!("{} {}", span(SWISS_ROUNDS), span(GAMES_A_TABLE)));
    states("`show_up_seconds`", days(Duration::from_secs((*SHOW_UP_SECONDS.end()).into())));
    states("`break_seconds`", days(Duration::from_secs((*BREAK_SECONDS.end()).into())));
    states("`roster_long`", ROSTER_CELLS);
    states("Tournaments in a page", TOURNAMENTS_A_PAGE);
    states("A reader of a tournament", seconds(WAIT_FOR_A_REVISION));
    states("An entrant of an untimed", days(UNTIMED_ABSENCE));
    states("stays open or paused", days(timing.deserted));
    states("A join code", span(JOIN_CODE_CHARS));
    states("idempotency key", span(IDEMPOTENCY_KEY_BYTES));
    states("of a socket message", REQUEST_ID_BYTES.to_string());
    states("`ask_seconds`", days(Duration::from_secs((*ASK_SECONDS.end()).into())));
    states("`bot_pace_ms`", span(BOT_PACE_MS));
    states("A line of chat", span(CHAT_CHARS));
    states("`chat_full`", CHAT_LINES);
    states("`too_long`", ENTRIES);
    states("Entries by one seat", ENTRIES);
    states("Timeouts in a row", TIMEOUTS_IN_A_TURN);
    states("to be accepted", BACKLOG);
    states("A page", format!("{MATCHES_A_PAGE} matches or {FRAMES_A_PAGE} frames"));
    states("Games in a bot", format!("{} {BOTS_LISTED}", BOT_GAMES.end()));
    states("Removed guests", REMOVED_GUESTS);
    states("no match has used", SPARE_BOARDS);
    states("`socket_watches`", SOCKET_WATCHES);
    states("waiting for one match", INBOX);
    states("waiting for one match", INBOX_BYTES_A_REQUEST);
    states("Slow jobs under way", format!("{JOBS_OF_A_PAYER} {JOBS_OF_VISITORS}"));
    states("for a slow job to begin", seconds(WAIT_FOR_A_JOB));
    states("for its match", seconds(REPLY));
    states("Unanswered messages", SOCKET_IN_FLIGHT);
    states("to be written", format!("{OUTBOX_MESSAGES} messages {} MiB", OUTBOX_BYTES >> 20));
    states("to be written", seconds(timing.stalled));
    states("request's headers", seconds(timing.headers));
    states("request's body", seconds(BODY));
    states("say hello", seconds(timing.hello));
    states("answer pings", seconds(3 * timing.ping));
    states("stays in memory", seconds(timing.idle));
    states("not polled", seconds(timing.ticket));
    states("does not fill", days(timing.unfilled));
    states("A paused match", days(timing.deserted));
    states("stand-ins", format!("{} minutes", timing.left_to_stand_ins.as_secs() / 60));
}
