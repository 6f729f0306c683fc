//! Accounts, their bots, their ratings, and finding them somebody to play.

mod accounts;
mod bots;
mod deletion;
pub(super) mod names;
pub(super) mod passwords;
mod profiles;
mod quick;
pub(super) mod rated;

use rondel_protocol::{self as wire, Code, Error};
use rondel_store::Player;

/// What anyone may know of a player.
pub(crate) fn public(player: Player) -> wire::Player {
    let Player { id, name, bot, account } = player;
    wire::Player { id, name, bot, account: account.is_some(), token: None }
}

pub(super) fn banned() -> Error {
    Code::Forbidden.because("this player is banned from the server").keyed("banned")
}

fn check_persons_account(player: &Player) -> Result<(), Error> {
    if player.account != Some(player.id) {
        return Err(Code::Forbidden
            .because("this needs a person's account")
            .keyed("needs_account"));
    }
    Ok(())
}
