//! Ending a token reaches the other nodes, whatever becomes of the node that ended it.

use serde_json::{Value, json};

use super::PASSWORD;
use crate::harness::*;

#[tokio::test]
async fn sockets_elsewhere_close_though_the_node_never_posts_again() {
    let (first, second) = Server::pair().await;
    let (ada, bo) = (first.account("Ada").await, first.account("Bo").await);
    let (cy, guest) = (first.account("Cy").await, first.player("Di").await);
    let (owner, doomed) = (first.account("Eve").await, first.account("Flo").await);
    let (revoked, orphan) =
        (first.bot_of(&owner, "Gear").await, first.bot_of(&doomed, "Cog").await);
    let mut sockets = Vec::new();
    for player in [&ada, &bo, &cy, &guest, &revoked, &doomed, &orphan] {
        sockets.push(second.serving(player).socket().await);
    }
    // What a node posts from its memory goes with a heartbeat, and from now on is lost.
    let setting = "
        CREATE FUNCTION lose() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
        CREATE TRIGGER silence BEFORE INSERT ON bulletins FOR EACH ROW
            WHEN (NEW.body LIKE '%\"alive\"%') EXECUTE FUNCTION lose();
        INSERT INTO tokens (sha256, player) SELECT sha256(int4send(n)), id
            FROM generate_series(1, 49) AS n, players WHERE name = 'Cy'";
    first.sql(setting).await;

    ada.post("/sessions/end", Value::Null).await.unwrap();
    let change = json!({"password": PASSWORD, "new_password": PASSWORD});
    bo.post("/players/me/password", change).await.unwrap();
    first.device_of("Cy").await;
    guest.post("/players/me/delete", json!({})).await.unwrap();
    owner.post(&revoked.bot_path("revoke"), Value::Null).await.unwrap();
    doomed.post("/players/me/delete", json!({"password": PASSWORD})).await.unwrap();
    for socket in &mut sockets {
        tokio::time::timeout(PATIENCE, socket.closed()).await.expect("it stayed open");
    }
}
