//! The tasks that concern players.

use std::io::{BufRead, Read};

use rondel_server::admin::{Admin, new_password};
use rondel_store::{Player, PlayerDetails};

use super::words::ago;
use super::{Limit, Result};
use crate::operate::output::{counted, say, table};

/// More than the longest password, so that one that is too long is refused and not cut short.
const MOST_INPUT: u64 = 64 << 10;

/// A password is never an argument, since other users of the computer can see those.
#[derive(clap::Args)]
pub(super) struct PasswordSource {
    /// Read the password from a line of standard input; otherwise one is made up, and printed
    #[arg(long)]
    password_stdin: bool,
}

impl PasswordSource {
    async fn password(&self) -> Result<String> {
        if !self.password_stdin {
            return Ok(new_password());
        }
        let line = tokio::task::spawn_blocking(|| {
            std::io::stdin().lock().take(MOST_INPUT).lines().next().transpose()
        });
        Ok(line.await??.ok_or("there is no password on standard input")?)
    }

    fn tell(&self, password: &str) {
        if !self.password_stdin {
            say(format!("Password: {password}"));
        }
    }
}

fn named(player: &Player) -> String {
    format!("{} ({})", player.name, player.id)
}

pub(super) async fn list(admin: &Admin, text: &str, banned: bool, limit: Limit) -> Result {
    let found = limit.apply(admin.players(text, banned, limit.to_fetch()).await?);
    let rows = found.into_iter().map(|player_details| {
        let PlayerDetails { player, created_at, banned, owner_banned, unfinished } = player_details;
        let kind = match (player.account, player.bot) {
            (Some(owner), true) => format!("bot of {owner}"),
            (Some(_), false) => "account".to_owned(),
            (None, true) => "guest bot".to_owned(),
            (None, false) => "guest".to_owned(),
        };
        let ban = match (banned, owner_banned) {
            (true, _) => "yes",
            (_, true) => "its owner",
            _ => "no",
        };
        let (id, ban) = (player.id.to_string(), ban.to_owned());
        [id, kind, ago(created_at), unfinished.to_string(), ban, player.name]
    });
    table(["PLAYER", "KIND", "CREATED", "LIVE MATCHES", "BANNED", "NAME"], rows);
    Ok(())
}

pub(super) async fn ban(admin: &Admin, who: &str) -> Result {
    let PlayerDetails { player, unfinished, .. } = admin.player(who).await?;
    admin.set_banned(player.id, true).await?;
    say(format!("{} is banned.", named(&player)));
    if unfinished > 0 {
        let (matches, id) = (counted(unfinished.into(), "live match", "live matches"), player.id);
        say(format!(
            "They keep their seats in {matches}: see `rondel admin matches --player {id}`."
        ));
    }
    Ok(())
}

pub(super) async fn unban(admin: &Admin, who: &str) -> Result {
    let PlayerDetails { player, owner_banned, .. } = admin.player(who).await?;
    admin.set_banned(player.id, false).await?;
    let but = if owner_banned { ", but stays shut out while its owner is" } else { "" };
    say(format!("{} is not banned{but}.", named(&player)));
    Ok(())
}

pub(super) async fn reset_password(admin: &Admin, who: &str, source: PasswordSource) -> Result {
    let player = admin.player(who).await?.player;
    let password = source.password().await?;
    admin.reset_password(player.id, &password).await?;
    say(format!("{} has a new password, and is signed out everywhere.", named(&player)));
    source.tell(&password);
    Ok(())
}

pub(super) async fn add_account(admin: &Admin, name: &str, source: PasswordSource) -> Result {
    let password = source.password().await?;
    say(format!("{} can sign in.", named(&admin.add_account(name, &password).await?)));
    source.tell(&password);
    Ok(())
}
