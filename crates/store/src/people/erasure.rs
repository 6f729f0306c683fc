//! Deleting a player. Its row and its seats stay, nameless, so that others' matches stay whole.

use uuid::Uuid;

use super::ratings;
use crate::sql::sql;
use crate::{BoardFilter, Result, Store, boards, with_timeout};

/// What a deleted player is called.
pub const DELETED_NAME: &str = "Deleted player";

const ANONYMISE: &str = "UPDATE players SET name = $2, deleted = TRUE, account = NULL,
    name_key = NULL, password = NULL WHERE id = $1";
const BLANK_CHAT: &str = "UPDATE chat SET name = $2, text = '', removed = TRUE WHERE player = $1";

const TRACES: &[&str] = &[
    "DELETE FROM invitations WHERE invitee = $1 OR inviter = $1",
    "DELETE FROM standing_orders
     WHERE (match_number, seat) IN (SELECT match_number, seat FROM seats WHERE player = $1)",
    "DELETE FROM destinations WHERE owner = $1",
    "DELETE FROM tokens WHERE player = $1",
    "DELETE FROM tickets WHERE player = $1",
    "DELETE FROM ratings WHERE player = $1",
    "DELETE FROM rating_changes
     WHERE (match_number, seat) IN (SELECT match_number, seat FROM seats WHERE player = $1)",
    "UPDATE seats SET label = NULL WHERE player = $1 AND label IS NOT NULL",
    "UPDATE seats SET label = NULL WHERE kept_for = $1 AND label IS NOT NULL",
];

impl Store {
    /// Deletes the player, the bots that it owns, and their saved boards.
    pub async fn delete_player(&self, player: Uuid, bulletin: Option<&str>) -> Result<()> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            // Otherwise a match that ends now could write a rating after they have been removed.
            ratings::lock(&mut link).await?;
            // The owner goes first, so that no bot can be added behind the list.
            let (mut doomed, mut gone) = (vec![player], Vec::new());
            while let Some(player) = doomed.pop() {
                for statement in [ANONYMISE, BLANK_CHAT] {
                    sql(statement).bind(player).bind(DELETED_NAME).run(&mut link).await?;
                }
                gone.push(player);
                let bots = sql("SELECT id FROM players WHERE account = $1").bind(player);
                for bot in bots.rows(&mut link).await? {
                    doomed.push(bot.get("id")?);
                }
            }
            // A quick match locks tickets in this order.
            gone.sort();
            for player in gone {
                for &statement in TRACES {
                    sql(statement).bind(player).run(&mut link).await?;
                }
                boards::delete(&mut link, BoardFilter { id: None, owner: Some(player) }).await?;
            }
            self.commit_and_tell(link, bulletin).await
        })
        .await?;
        self.database.scrub().await;
        Ok(())
    }
}
