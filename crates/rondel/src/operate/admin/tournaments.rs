//! The tasks that concern tournaments.

use rondel_server::admin::Admin;
use uuid::Uuid;

use super::words::ago;
use super::{Limit, Result};
use crate::operate::output::{say, table};

pub(super) async fn list(admin: &Admin, limit: Limit) -> Result {
    let found = limit.apply(admin.store.newest_tournaments(limit.to_fetch()).await?);
    let rows = found.into_iter().map(|it| {
        let (status, organiser) = (it.status.name().to_owned(), it.organiser.id.to_string());
        [it.id.to_string(), it.terms.game, status, organiser, ago(it.created_at), it.terms.name]
    });
    table(["TOURNAMENT", "GAME", "STATUS", "ORGANISER", "MADE", "NAME"], rows);
    Ok(())
}

pub(super) async fn cancel(admin: &Admin, id: Uuid) -> Result {
    admin.cancel_tournament(id).await?;
    say(format!("Cancelled tournament {id}. Its results so far stand."));
    Ok(())
}

pub(super) async fn rename(admin: &Admin, id: Uuid, name: &str) -> Result {
    admin.rename_tournament(id, name).await?;
    say(format!("Renamed tournament {id}."));
    Ok(())
}
