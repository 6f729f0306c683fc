//! What a rated match must be, so that its result says something about its players.

use rondel_model::{Player, SeatRow};
use rondel_protocol::{Code, Error};
use serde_json::Value;

use crate::Plan;
use crate::errors::Result;

/// `options` are the plan's, with the defaults written out.
pub(crate) fn check_plan(plan: &Plan, options: &Value) -> Result<()> {
    let (key, cause) = if plan.clock.is_none() {
        ("rated_clock", "needs a clock")
    } else if plan.practice.is_some() {
        ("rated_practice", "cannot have a set position or set dice")
    } else if plan.board.as_ref().is_some_and(|board| !board.shipped) {
        ("rated_board", "is played on a shipped board")
    } else if plan.rules.full_options(&Value::Null).ok().as_ref() != Some(options) {
        ("rated_options", "is played with the default options")
    } else {
        return check_seats(&plan.seats, &[]);
    };
    Err(refusal(Code::BadRequest, key, cause))
}

/// Whoever was in `before` was an account then. If they have since been deleted, that must not
/// keep the others from coming and going.
pub(crate) fn check_seats(seats: &[SeatRow], before: &[SeatRow]) -> Result<()> {
    if seats.len() < 2 {
        return Err(refusal(Code::BadRequest, "rated_alone", "needs two seats or more"));
    }
    if seats.iter().any(|seat| seat.bot.is_some()) {
        return Err(refusal(Code::BadRequest, "rated_server_bot", "cannot seat a server bot"));
    }
    let mut accounts = Vec::new();
    for player in players(seats) {
        if !players(before).any(|it| it.id == player.id) {
            check_account(player)?;
        }
        if player.account.is_some_and(|account| accounts.contains(&account)) {
            let cause = "has one seat for each person, with the bots that they own";
            return Err(refusal(Code::Forbidden, "rated_same_owner", cause));
        }
        accounts.extend(player.account);
    }
    Ok(())
}

pub fn check_account(player: &Player) -> Result<()> {
    let guest = || refusal(Code::Forbidden, "rated_guest", "seats only accounts, and no guest");
    player.account.map(drop).ok_or_else(guest)
}

pub(crate) fn no_takebacks() -> Error {
    refusal(Code::IllegalCommand, "rated_takeback", "has no takebacks")
}

fn players(seats: &[SeatRow]) -> impl Iterator<Item = &Player> {
    seats.iter().filter_map(|seat| seat.player.as_ref().or(seat.kept_for.as_ref()))
}

fn refusal(code: Code, key: &str, cause: &str) -> Error {
    code.because(format!("a rated match {cause}")).keyed(key)
}
